"""The lesson editor. Every change is saved among the teacher's own lessons."""

from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QStackedWidget

from cardtable_gui.lab.lessons import editing
from cardtable_gui.lab.lessons.files import write_lesson
from cardtable_gui.lab.lessons.model import MAX_STEPS, Lesson, OwnDeck, Table
from cardtable_gui.lab.lessons.shelf import new_path
from cardtable_gui.lab.lessons.tables import table_of
from cardtable_gui.lab.lessons.working import WorkedLesson
from cardtable_gui.lab.sources import Fresh
from cardtable_gui.lab.ui.chips import grid, offer
from cardtable_gui.lab.ui.lessons.keeping import WORK_OUT, own_folder
from cardtable_gui.lab.ui.lessons.question_form import QuestionForm
from cardtable_gui.lab.ui.lessons.table_form import TableForm
from cardtable_gui.lab.ui.lessons.words_form import LESSON_FIELDS, STEP_FIELDS, WordsForm
from cardtable_gui.lab.wording import sentence
from cardtable_gui.panels.file_dialogs import complain
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.lazy_tabs import LazyTabs
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import button, column, label, row

_TABLE, _QUESTION, _WORDS = range(3)
_PAUSE_MS = 400
_WINDOW = "cardtable_gui.lab.ui.lessons.window:LessonsWindow"


class LessonEditor(ToolWindow):
    checked = Signal()
    """The lesson has been worked out, or found at fault."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Lesson editor", 1220, 690)
        self.lesson = self._saved = editing.new_lesson(*table_of(Fresh()))
        self.path = new_path(own_folder(host))
        self._history: list[Lesson] = []
        self._typing = self._warned = False
        self._worked: WorkedLesson | None = None
        self.pages = QListWidget()
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.setAccessibleName("The lesson and its steps")
        self.pages.setSpacing(px(3))
        self.tabs, self._forms = LazyTabs("The step", self), QStackedWidget()
        self.status, self.fault = label("", "muted", wrap=True), label("", "error", wrap=True)
        self.buttons = {
            "add": button("Add a step", self._add),
            "remove": button("Remove", self._remove),
            "up": button("Move up", partial(self._move, -1)),
            "down": button("Move down", partial(self._move, 1)),
            "undo": button("Undo", self.undo),
            "share": button("Hand out or print", self._offer),
            "try": button("Try it", self._try, "primary"),
        }
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out()
        self._connect()

    @cached_property
    def table(self) -> TableForm:
        form = TableForm(self.host)
        form.changed.connect(self._on_table)
        self.tabs.fill(_TABLE, form)
        return form

    @cached_property
    def question(self) -> QuestionForm:
        form = QuestionForm(self.host)
        form.changed.connect(lambda new: self.change(self._with(new)))
        self.tabs.fill(_QUESTION, form)
        return form

    @cached_property
    def words(self) -> WordsForm:
        form = WordsForm(STEP_FIELDS)
        form.changed.connect(lambda new: self._type(self._with(new)))
        form.wording_changed.connect(self._show)
        self.tabs.fill(_WORDS, form)
        return form

    @cached_property
    def about(self) -> WordsForm:
        form = WordsForm(LESSON_FIELDS)
        form.changed.connect(lambda new: self._type(replace(self.lesson, **new)))
        form.wording_changed.connect(self._show)
        self._forms.addWidget(form)
        return form

    def _lay_out(self) -> None:
        self.tabs.add_page("Table", lambda: self.table)
        self.tabs.add_page("Question", lambda: self.question)
        self.tabs.add_page("Words", lambda: self.words)
        self._forms.addWidget(self.tabs)
        actions = list(self.buttons.values())
        self.pages.setFixedWidth(px(230))
        middle = row(column(self.pages, grid(actions[:4], 2)), self._forms, spacing=16)
        middle.setStretch(1, 1)
        foot = row(column(self.fault, self.status, spacing=0), *actions[4:])
        foot.setStretch(0, 1)
        layout = column(middle, foot, margin=14)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        self._pause.timeout.connect(self._settle)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._can_leave)
        self.pages.currentRowChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._show)
        QShortcut(QKeySequence("Ctrl+Z"), self, self.undo)
        QShortcut(QKeySequence("Ctrl+S"), self, self.save)

    @property
    def index(self) -> int:
        """The step on show, or -1 for the lesson's own page."""
        return max(0, self.pages.currentRow()) - 1

    def load(self, lesson: Lesson, path: Path | None) -> None:
        if path == self.path or not self._can_leave():
            return
        self.lesson = self._saved = lesson
        self.path, self._history, self._worked = path or new_path(own_folder(self.host)), [], None
        self.status.setText("Changes are saved as you go, under Lessons, Your own lessons.")
        self._list(0)

    def change(self, lesson: Lesson, index: int | None = None) -> None:
        self._history.append(self.lesson)
        self.lesson, self._typing = lesson, False
        self._list(self.index if index is None else index)

    def undo(self) -> None:
        if self._history:
            self.lesson, self._typing = self._history.pop(), False
            self._list(self.index)

    def save(self) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_lesson(self.lesson, self.path)
        except (ValueError, OSError) as error:
            self.status.setText(sentence(f"Not saved: {error}"))
            return False
        self._saved, self._warned = self.lesson, False
        self.status.setText("Saved under Lessons, Your own lessons.")
        for window in self.host.window.findChildren(resolve_name(_WINDOW)):
            window.shelf.list_own()
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._can_leave())

    def _can_leave(self) -> bool:
        if self.lesson == self._saved or self.save() or self._warned:
            return True
        self._warned = True
        complain(self, f"{self.status.text()} If you leave again, the last changes are lost.")
        return False

    def _with(self, changes: dict[str, Any]) -> Lesson:
        return editing.with_step(self.lesson, self.index, **changes)

    def _on_table(self, table: Table, deck: OwnDeck | None) -> None:
        self.change(editing.with_table(self.lesson, max(0, self.index), table, deck))

    def _type(self, lesson: Lesson) -> None:
        """A spell of typing is one step to undo."""
        if not self._typing:
            self._history.append(self.lesson)
        self.lesson, self._typing = lesson, True
        self._words_form.follow(*self._words())
        self._label_pages()
        self._pause.start()

    def _add(self) -> None:
        steps = list(self.lesson.steps)
        place = self.index + 1 or len(steps)
        steps.insert(place, editing.following(steps[place - 1]))
        self.change(editing.with_steps(self.lesson, steps), place)

    def _remove(self) -> None:
        steps = [step for index, step in enumerate(self.lesson.steps) if index != self.index]
        self.change(editing.with_steps(self.lesson, steps))

    def _move(self, by: int) -> None:
        steps = list(self.lesson.steps)
        steps.insert(self.index + by, steps.pop(self.index))
        self.change(editing.with_steps(self.lesson, steps), self.index + by)

    def _list(self, index: int) -> None:
        steps = len(self.lesson.steps)
        with QSignalBlocker(self.pages):
            self.pages.clear()
            self.pages.addItems([""] * (steps + 1))
            self.pages.setCurrentRow(min(index + 1, steps))
        self._show()

    def _label_pages(self) -> None:
        steps, index = self.lesson.steps, self.index
        self.pages.item(0).setText(f"Lesson: {self.lesson.title}")
        for number, step in enumerate(steps, 1):
            self.pages.item(number).setText(f"{number}. {step.title or f'Question {number}'}")
        allowed = {
            "add": len(steps) < MAX_STEPS,
            "remove": index >= 0 and len(steps) > 1,
            "up": index > 0,
            "down": 0 <= index < len(steps) - 1,
            "undo": bool(self._history),
        }
        for name, is_allowed in allowed.items():
            self.buttons[name].setEnabled(is_allowed)

    @property
    def _words_form(self) -> WordsForm:
        return self.about if self.index < 0 else self.words

    def _words(self) -> tuple[Any, dict[str, tuple[str, ...]]]:
        if self.index < 0:
            return self.lesson, editing.quotable(self.lesson, None)
        return self.lesson.steps[self.index], editing.quotable(self.lesson, self.index)

    def _show(self) -> None:
        index, tab, self._typing = self.index, self.tabs.currentIndex(), False
        self._label_pages()
        self._forms.setCurrentWidget(self.about if index < 0 else self.tabs)
        if index < 0 or tab == _WORDS:
            self._words_form.show_words(*self._words())
            self._preview()
        elif tab == _TABLE:
            self.table.show_table(self.lesson.steps[index].table, self.lesson.deck)
        else:
            self.question.show_step(self.lesson, index)
        self._pause.start()

    def _settle(self) -> None:
        if self.lesson != self._saved:
            self.save()
        self.host.worker.run(
            WORK_OUT,
            self.lesson,
            self._words_form.wording.value(),
            on_result=self._on_checked,
            on_error=partial(self._on_checked, None),
            owner=self,
            channel="lab/lessons/editor",
        )

    def _on_checked(self, worked: WorkedLesson | None, fault: str = "") -> None:
        self._worked = worked
        self.fault.setText(sentence(fault))
        self.fault.setVisible(bool(fault))
        self.buttons["try"].setEnabled(not fault)
        self._preview()
        self.checked.emit()

    def _preview(self) -> None:
        worked, index = self._worked, self.index
        steps = dict(enumerate(worked.steps)) if worked else {}
        self._words_form.show_preview(worked if index < 0 else steps.get(index))

    def _try(self) -> None:
        if self.save():
            resolve_name(_WINDOW).open(self.host).play(self.lesson, self.path, max(0, self.index))

    def _offer(self) -> None:
        from cardtable_gui.lab.ui.lessons.sharing import ways_to_share

        ways = ways_to_share(self.host, self, self.lesson, self.status.setText)
        offer(self.buttons["share"], "This lesson", ways)
