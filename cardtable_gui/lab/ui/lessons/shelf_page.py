"""The lessons to choose from."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from cardtable_gui.lab.lessons.model import Lesson, title_of, wording
from cardtable_gui.lab.lessons.shelf import Kept, built_in_files, built_in_lesson
from cardtable_gui.lab.lessons.tables import cover_of
from cardtable_gui.lab.lessons.texts import unwrapped
from cardtable_gui.lab.ui.lessons.keeping import FINISHED, own_folder
from cardtable_gui.lab.ui.lessons.tiles import LessonTile, Shelf
from cardtable_gui.models.chores import Chores
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import STRETCH, Scroller, column, label


class ShelfPage(Scroller):
    """A tile is read and painted in each pass of the event loop."""

    chosen = Signal(object, object)
    """A `Lesson`, and its path if it is one of the teacher's own."""
    refused = Signal(str, str)
    """A file that cannot be opened, and why."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.built_in, self.own = Shelf(), Shelf()
        self._own_heading = label("Your own lessons", "heading")
        self.content.setLayout(
            column(self.built_in, self._own_heading, self.own, STRETCH, spacing=10)
        )
        self._own_heading.hide()
        self.setAccessibleName("Lessons")
        self.chores = Chores(self)
        self.chores.start()

    def fill(self) -> None:
        self.chores.clear()
        self.built_in.clear()
        self._clear_own()
        finished, names = self._host.preferences.get(FINISHED).split(), list(built_in_files())
        next_up = next((name for name in names if name not in finished), names[0])
        for name in names:
            self.chores.add(partial(self._add_built_in, name, name in finished, name == next_up))
        self.chores.add(self.list_own)

    def list_own(self) -> None:
        target, folder = "cardtable_gui.lab.lessons.shelf:kept_in", own_folder(self._host)
        self._host.worker.run(target, folder, on_result=self._show_own, owner=self)

    def _add_built_in(self, name: str, done: bool, takes_focus: bool) -> None:
        tile = self._tile(built_in_lesson(name), None, f"{len(self.built_in.tiles) + 1}. ", done)
        self.built_in.add(tile)
        if takes_focus and self.isVisible():
            tile.setFocus()

    def _show_own(self, kept: list[Kept]) -> None:
        self.chores.add(self._clear_own, *(partial(self._add_own, own) for own in kept))

    def _clear_own(self) -> None:
        self.own.clear()
        self._own_heading.hide()

    def _add_own(self, own: Kept) -> None:
        self._own_heading.show()
        if own.lesson:
            self.own.add(self._tile(own.lesson, own.path))
        else:
            refuse = partial(self.refused.emit, str(own.path), own.fault)
            self.own.add(LessonTile(own.path.name, own.fault, [None], refuse))

    def _tile(
        self, lesson: Lesson, path: Path | None, number: str = "", done: bool = False
    ) -> LessonTile:
        betting = self._host.preferences.get(BETTING)
        about = unwrapped(wording(lesson, "summary", betting)) or str(lesson.steps[0].asked)
        choose = partial(self.chosen.emit, lesson, path)
        return LessonTile(number + title_of(lesson, betting), about, cover_of(lesson), choose, done)
