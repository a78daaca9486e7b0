"""Imports the lab a module at a time, since all at once would stall the window."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from pkgutil import resolve_name

from cardtable_gui.models.chores import Chores
from cardtable_gui.panels.host import Host

# Each list is in order of dependence, so that no one import brings in many others.
ANSWER = ("plan", "notation", "exact", "solutions", "ui.histogram", "ui.answer_panel")
EXPERIMENT = ("ui.felt", "ui.experiment_panel")
SHELF = ("lessons.model", "lessons.tables", "lessons.files", "lessons.shelf")
PLAYER = (*ANSWER, *EXPERIMENT, "lessons.working", "ui.lessons.shuffle_stage", "ui.lessons.player")
EDITOR = (*SHELF, "ui.builder", *PLAYER, "ui.lessons.question_form", "ui.lessons.starting")


def imports(modules: Iterable[str]) -> list[Callable[[], object]]:
    """A chore for each of these modules of the lab that is not yet loaded."""
    names = (f"cardtable_gui.lab.{module}" for module in modules)
    return [partial(import_module, name) for name in names if name not in sys.modules]


def start_editor(host: Host, way: str = "save_present", *arguments: object) -> None:
    """Load the editor, then call the function `way` of `lessons.starting`."""

    def start() -> None:
        resolve_name(f"cardtable_gui.lab.ui.lessons.starting:{way}")(host, *arguments)

    chores = Chores(host.window)
    chores.add(*imports(EDITOR), start, chores.deleteLater)
    chores.start()
