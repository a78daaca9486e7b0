"""Where lessons are kept and worked out, which the shelf, the editor and sharing all need."""

from pathlib import Path

from cardtable_gui.models.preferences import Preference
from cardtable_gui.panels.host import Host

FINISHED = Preference("lessons/finished", "")
"""The ids of built-in lessons, with spaces between."""
WORK_OUT = "cardtable_gui.lab.lessons.working:work_out"
LESSONS = {"Lessons": (".cardlesson", ".toml")}
"""What is handed out has a suffix of its own, so that a double-click opens it."""


def own_folder(host: Host) -> Path:
    return host.data_dir / "lessons"
