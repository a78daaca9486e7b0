"""The Lessons window: choose a lesson, and go through it."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QSizePolicy, QStackedWidget

from cardtable_gui.lab.ui import loading
from cardtable_gui.lab.ui.chips import offer
from cardtable_gui.lab.ui.classroom import LabWindow
from cardtable_gui.lab.ui.lessons.keeping import FINISHED, LESSONS, WORK_OUT
from cardtable_gui.models.preferences import BETTING, PROJECTOR
from cardtable_gui.panels.file_dialogs import ask_to_open, attempt, complain
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import button, column, label, row

# The window shows first, and these load a piece at a time.
if TYPE_CHECKING:
    from cardtable_gui.lab.lessons.model import Lesson
    from cardtable_gui.lab.lessons.working import WorkedLesson
    from cardtable_gui.lab.ui.lessons.player import Player
    from cardtable_gui.lab.ui.lessons.shelf_page import ShelfPage

_CHANNEL = "lab/lessons"


def open_file(host: Host, path: Path) -> None:
    LessonsWindow.open(host).read(path)


class LessonsWindow(LabWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Lessons")
        self.player: Player | None = None
        self._lesson: Lesson | None = None
        self._path: Path | None = None
        self._pages = QStackedWidget()
        self.heading, self.status = label("", "heading"), label("", "body")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.place = label("", "body")
        self.home = button("All lessons", self.show_shelf)
        self.back, self.forward = (
            button("‹", lambda: self.turn(-1)),
            button("›", lambda: self.turn(1)),
        )
        self.back.setAccessibleName("Previous question")
        self.forward.setAccessibleName("Next question")
        self.teacher = button("For teachers", self._offer)
        self._new = button("Write a lesson", partial(loading.start_editor, host, "write_new"))
        self._open = button("Open a file…", self._ask_for_file)
        self._steps = self.home, self.back, self.place, self.forward, self.teacher
        top = row(self.home, self.heading, self.status, *self._steps[1:], self._open, self._new)
        top.addWidget(self.close_button)
        top.setStretch(1, 1)
        self.setLayout(column(top, self._pages, spacing=12, margin=14))
        for key, by in (("Ctrl+PgUp", -1), ("Ctrl+PgDown", 1), ("Alt+Left", -1), ("Alt+Right", 1)):
            QShortcut(QKeySequence(key), self, partial(self.turn, by))
        host.preferences.changed.connect(self._on_preference)
        self._show_place()
        self.chores.add(*loading.imports(loading.SHELF), lambda: self.shelf.fill())

    @cached_property
    def shelf(self) -> "ShelfPage":
        from cardtable_gui.lab.ui.lessons.shelf_page import ShelfPage

        shelf = ShelfPage(self.host)
        shelf.chosen.connect(self.play)
        shelf.refused.connect(self._refuse)
        self._pages.addWidget(shelf)
        return shelf

    def show_shelf(self) -> None:
        self._drop_player()
        self.shelf.fill()
        self._show_place()

    def read(self, path: Path) -> None:
        self.host.worker.run(
            "cardtable_gui.lab.lessons.files:read_lesson",
            path,
            on_result=partial(self.play, name=path.name),
            on_error=partial(self._refuse, path.name),
            owner=self,
            channel=_CHANNEL,
        )

    def play(
        self, lesson: "Lesson", path: Path | None = None, step: int = 0, name: str = ""
    ) -> None:
        """`path` is given for one of the teacher's own lessons, which is edited in place."""

        def report(number: int) -> None:
            self.status.setText(f"Working out question {number} of {len(lesson.steps)}…")

        def refuse(why: str) -> None:
            if path is None:
                self._refuse(name or "The lesson", why)
            else:
                self.status.clear()
                self._edit(lesson, path)

        def start(worked: "WorkedLesson") -> None:
            self.chores.add(partial(self._start, lesson, path, step, worked))

        self.status.setText("Opening…")
        self.host.worker.run(
            WORK_OUT,
            lesson,
            self._betting,
            on_result=start,
            on_progress=report,
            on_error=refuse,
            owner=self,
            channel=_CHANNEL,
        )
        self.chores.add(*loading.imports(loading.PLAYER))

    def turn(self, by: int) -> None:
        if self.player:
            self.player.go_to(self.player.index + by)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            hurries = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if isinstance(focused, QAbstractButton) and not hurries:
                focused.click()
            elif self.player and self.player.page:
                self.player.page.advance()
        else:
            super().keyPressEvent(event)

    @property
    def _betting(self) -> bool:
        return self.host.preferences.get(BETTING)

    def _start(
        self, lesson: "Lesson", path: Path | None, step: int, worked: "WorkedLesson"
    ) -> None:
        from cardtable_gui.lab.lessons.model import title_of
        from cardtable_gui.lab.lessons.shelf import built_in
        from cardtable_gui.lab.ui.lessons.player import Player

        self._drop_player()
        self._lesson, self._path = lesson, path
        names, lessons = list(built_in()), list(built_in().values())
        following = lessons[lessons.index(lesson) + 1] if lesson in lessons[:-1] else None
        onward = f"Next: {title_of(following, self._betting)}" if following else "All lessons"
        self.player = Player(self.host, worked, onward)
        self.player.moved.connect(self._show_place)
        self.player.left.connect(lambda: self.play(following) if following else self.show_shelf())
        if lesson in lessons:
            self.player.completed.connect(partial(self._finish, names[lessons.index(lesson)]))
        self._pages.addWidget(self.player)
        self._pages.setCurrentWidget(self.player)
        self.player.go_to(step)

    def _finish(self, name: str) -> None:
        finished = {*self.host.preferences.get(FINISHED).split(), name}
        self.host.preferences.set(FINISHED, " ".join(sorted(finished)))

    def _drop_player(self) -> None:
        if self.player:
            self._pages.removeWidget(self.player)
            self.player.deleteLater()
        self.player = self._lesson = self._path = None

    def _show_place(self) -> None:
        player = self.player
        self.status.clear()
        for part in self._steps:
            part.setVisible(player is not None)
        for part in (self._new, self._open):
            part.setVisible(player is None)
        if player is None:
            self.heading.setText("Lessons: predict, deal, then see why")
            return
        steps = len(player.lesson.steps)
        self.heading.setText(player.lesson.title)
        is_step = player.index < steps
        self.place.setText(f"Question {player.index + 1} of {steps}" if is_step else "Summary")
        self.back.setEnabled(player.index > 0)
        self.forward.setEnabled(is_step)

    def _edit(self, lesson: "Lesson", path: Path | None) -> None:
        loading.start_editor(self.host, "edit", lesson, path)

    def _offer(self) -> None:
        from cardtable_gui.lab.ui.lessons.sharing import ways_to_share

        lesson, path = self._lesson, self._path
        assert lesson is not None
        ways = ways_to_share(self.host, self, lesson, self.status.setText)
        ways["Edit" if path else "Edit a copy"] = partial(self._edit, lesson, path)
        if path:
            ways["Delete…"] = partial(self._ask_to_delete, path)
        offer(self.teacher, "This lesson", ways)

    def _ask_to_delete(self, path: Path) -> None:
        answers = QMessageBox.StandardButton
        text = "Delete this lesson? Files that you have handed out are not affected."
        box = QMessageBox(
            QMessageBox.Icon.Question, "Card Table", text, answers.Yes | answers.No, self
        )
        box.setDefaultButton(answers.No)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.accepted.connect(lambda: attempt(self, "The lesson cannot be deleted", delete))

        def delete() -> None:
            path.unlink(missing_ok=True)
            self.show_shelf()

        box.open()

    def _ask_for_file(self) -> None:
        preferences = self.host.preferences
        ask_to_open(self, preferences, "Open a lesson", LESSONS, lambda paths: self.read(paths[0]))

    def _refuse(self, name: str, why: str) -> None:
        self.status.clear()
        complain(self, f"{name} cannot be opened: {why.rstrip('.')}.")

    def _on_preference(self, changed: object) -> None:
        if changed == BETTING and self._lesson and self.player:
            self.play(self._lesson, self._path, self.player.index)
        elif changed == BETTING and not self.player:
            self.show_shelf()
        elif changed == PROJECTOR and self.player and self.host.preferences.get(PROJECTOR):
            self.player.conceal()
