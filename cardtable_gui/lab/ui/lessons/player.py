"""A lesson, step by step, and what it came to."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from cardtable_gui.lab.lessons.working import WorkedLesson
from cardtable_gui.lab.ui.experiment_panel import warm_up
from cardtable_gui.lab.ui.lessons.prose import Prose
from cardtable_gui.lab.ui.lessons.step_page import Phase, StepPage
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, announce, button, column, label, row, tile


class Player(QStackedWidget):
    """`index` is the step on show, or their number for the summary."""

    moved = Signal()
    completed = Signal()
    """Every answer has been revealed."""
    left = Signal()

    def __init__(self, host: Host, lesson: WorkedLesson, onward: str) -> None:
        super().__init__()
        self._host, self.lesson, self._onward = host, lesson, onward
        self.pages: dict[int, StepPage] = {}
        self._summary: QWidget | None = None
        self.index = 0
        self.go_to(0)
        # While the student reads and predicts.
        if (first := lesson.steps[0]).step.question:
            warm_up(host, first.step.question, first.table.cards, self)

    @property
    def page(self) -> StepPage | None:
        return self.pages.get(self.index)

    def go_to(self, index: int) -> None:
        steps = self.lesson.steps
        self.index = index = max(0, min(index, len(steps)))
        if index == len(steps):
            self._show_summary()
        else:
            if index not in self.pages:
                onward = "Next question" if index + 1 < len(steps) else "Finish"
                page = self.pages[index] = StepPage(self._host, steps[index], onward)
                page.finished.connect(lambda: self.go_to(self.index + 1))
                page.revealed.connect(self._on_revealed)
                self.addWidget(page)
            self.setCurrentWidget(self.pages[index])
            self.pages[index].take_focus()
        self.moved.emit()

    def conceal(self) -> None:
        for page in self.pages.values():
            page.conceal()
        self.go_to(self.index)

    def _waiting(self) -> list[int]:
        done = {index for index, page in self.pages.items() if page.phase == Phase.EXPLAIN}
        return [index for index in range(len(self.lesson.steps)) if index not in done]

    def _on_revealed(self) -> None:
        if not self._waiting():
            self.completed.emit()

    def _show_summary(self) -> None:
        if self._summary is not None:
            self._summary.deleteLater()
        waiting = self._waiting()
        if waiting:
            words: QWidget = label("The summary shows once every answer is revealed.", "body")
            self.onward = button(
                f"Go to question {waiting[0] + 1}", lambda: self.go_to(waiting[0]), "primary"
            )
        else:
            words = Prose(self.lesson.takeaway, 19, "note")
            self.onward = button(self._onward, self.left.emit, "primary")
        has_words = bool(waiting or self.lesson.takeaway)
        heading = [label("What to remember", "title"), words] if has_words else []
        content = QWidget()
        content.setAccessibleName("Summary")
        content.setLayout(column(*heading, tile(self._recap(waiting)), STRETCH, spacing=14))
        middle = row(STRETCH, column(Reader(content), row(self.onward, STRETCH)), STRETCH)
        for place, share in enumerate((1, 7, 1)):
            middle.setStretch(place, share)
        self._summary = QWidget()
        self._summary.setLayout(middle)
        self.addWidget(self._summary)
        self.setCurrentWidget(self._summary)
        self.onward.setFocus()
        if not waiting:
            announce(self.onward, str(self.lesson.takeaway))

    def _recap(self, waiting: list[int]) -> QGridLayout:
        cells = QGridLayout()
        cells.setContentsMargins(*[px(14)] * 4)
        cells.setSpacing(px(12))
        for place, heading in enumerate(("Question", "You predicted", "The answer", "")):
            cells.addWidget(label(heading, "muted"), 0, place)
            cells.setColumnStretch(place, (4, 2, 3, 1)[place])
        for index, step in enumerate(self.lesson.steps):
            page = self.pages.get(index)
            texts = [f"{index + 1}. {step.title}", (page.guess if page else "") or "–", "?", ""]
            if page and index not in waiting:
                texts[2:] = step.answer.written(), page.verdict
            for place, text in enumerate(texts):
                cells.addWidget(label(text, "heading", wrap=place < 3), index + 1, place)
        return cells
