"""Getting a lesson to a class: as a file, or on paper."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardtable_gui.lab.lessons.files import write_lesson
from cardtable_gui.lab.lessons.model import Lesson, title_of
from cardtable_gui.lab.lessons.working import WorkedLesson
from cardtable_gui.lab.ui.lessons.keeping import LESSONS, WORK_OUT
from cardtable_gui.lab.ui.lessons.worksheet import Parts, write_worksheet
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.file_dialogs import ask_to_save, attempt, complain
from cardtable_gui.panels.host import Host

_PRINTS = {
    "Worksheet and answer key (PDF)…": (Parts.QUESTIONS | Parts.KEY, "worksheet and key"),
    "Worksheet alone (PDF)…": (Parts.QUESTIONS, "worksheet"),
    "Answer key alone (PDF)…": (Parts.KEY, "key"),
}


def ways_to_share(
    host: Host, window: QWidget, lesson: Lesson, done: Callable[[str], object]
) -> dict[str, Callable[[], object]]:
    """Choices for a menu. `done` is given a message once a file is written."""
    stem = " ".join(re.findall(r"\w+", title_of(lesson, host.preferences.get(BETTING))))[:80]
    save = partial(ask_to_save, window, host.preferences)
    ways: dict[str, Callable[[], object]] = {
        "Hand out as a file…": partial(
            save, "Hand out", stem, LESSONS, partial(export, host, window, lesson, None, done)
        )
    }
    for text, (parts, name) in _PRINTS.items():
        write = partial(export, host, window, lesson, parts, done)
        ways[text] = partial(save, "Export", f"{stem} {name}", {"PDF document": [".pdf"]}, write)
    return ways


def export(
    host: Host,
    window: QWidget,
    lesson: Lesson,
    parts: Parts | None,
    done: Callable[[str], object],
    path: Path,
) -> None:
    """As a lesson file, or with `parts` a PDF. A lesson with a fault is not handed out."""
    failure = f"{path.name} cannot be saved"

    def proceed(pieces: Iterator[bool]) -> None:
        if next(pieces, False):
            QTimer.singleShot(0, window, partial(attempt, window, failure, lambda: proceed(pieces)))
        else:
            done(f"Saved as {path.name}")

    def write(worked: WorkedLesson) -> None:
        if parts is None:
            write_lesson(lesson, path)
        proceed(iter(()) if parts is None else write_worksheet(worked, parts, path))

    host.worker.run(
        WORK_OUT,
        lesson,
        host.preferences.get(BETTING),
        True,
        on_result=lambda worked: attempt(window, failure, partial(write, worked)),
        on_error=lambda why: complain(window, f"{failure}: {why.rstrip('.')}."),
        owner=window,
    )
