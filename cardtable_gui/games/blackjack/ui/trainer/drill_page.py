"""A drill's front page: what it teaches, how the last runs went, and Start."""

from random import Random

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import delete

from cardtable_gui.games.blackjack.coach.situation import House
from cardtable_gui.games.blackjack.coach.words import rules_line
from cardtable_gui.games.blackjack.training.drill import Course, Drill
from cardtable_gui.games.blackjack.training.record import Record, Score
from cardtable_gui.games.blackjack.ui.trainer.answers import ENTER
from cardtable_gui.games.blackjack.ui.trainer.courses import complete, course_for
from cardtable_gui.games.blackjack.ui.trainer.felt import Felt
from cardtable_gui.games.blackjack.ui.trainer.history import HistoryPlot
from cardtable_gui.games.blackjack.ui.trainer.stage import Stage
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import STRETCH, Figures, Segments, button, column, label, row, say

_START = "Start (Enter)"


class DrillPage(Guarded, QStackedWidget):
    def __init__(self, host: Host, record: Record, drill: type[Drill]) -> None:
        super().__init__()
        self._host, self._record, self._drill = host, record, drill
        self._waiting: QObject | None = None
        self.stage: Stage | None = None
        self.random = Random()
        self.levels = Segments(drill.levels, drill.level_name)
        self.levels.set_value(next(iter(drill.levels)))
        if len(drill.levels) == 1:
            self.levels.hide()
        self.felt, self.plot, self.figures = Felt(host.preferences), HistoryPlot(110), Figures()
        self.message, self._terms = label("", "error", wrap=True), label("", "muted", wrap=True)
        self.start_button = button(_START, self.start, "primary")
        words = label(drill.title, "title"), label(drill.summary, "body", wrap=True), self._terms
        choices = row(label(drill.level_name), self.levels, STRETCH, self.start_button)
        below = column(choices, self.message, self.figures, self.plot, margin=14)
        whole = self._whole = column(
            column(*words, spacing=3, margin=14), self.felt, below, spacing=0
        )
        whole.setStretch(1, 1)
        front = QWidget()
        front.setLayout(whole)
        self.addWidget(front)
        self.levels.changed.connect(self.refresh)

    def refresh(self) -> Course | None:
        """Show the course as it would be started now, and return it."""
        self._stop_waiting()
        drill, level = self._drill, self.levels.value()
        try:
            course = course_for(self._host, drill, level)
        except (ValueError, OSError) as error:
            self._say(str(error))
            return None
        variant = drill.variant(course, level)
        scores = [score for score in self._record.scores(drill.id) if score.variant == variant]
        self.felt.show_frame(drill.cover(course))
        self.plot.show_scores(scores, drill.speed_title)
        self.plot.setVisible(bool(scores))
        self._whole.setStretch(2, bool(scores))
        self.figures.show_figures(self._figures(scores))
        self._terms.setText(_terms(course, drill))
        self._say(self._record.trouble)
        return course

    def start(self) -> None:
        if self.stage is None and (course := self.refresh()):
            self._waiting = QObject(self)
            self.start_button.setText("Working out the plays…")
            level, owner = self.levels.value(), self._waiting
            complete(self._host, course, self._drill, level, owner, self._begin, self._say)

    def leave(self) -> None:
        self._stop_waiting()
        if self.stage:
            self.stage.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self.start()
        else:
            super().keyPressEvent(event)

    def _begin(self, course: Course) -> None:
        self._stop_waiting()
        try:
            drill = self._drill(course, self.levels.value(), self._record, self.random)
        except ValueError as error:
            self._say(str(error))
            return
        self.stage = Stage(drill, self._host.preferences)
        self.stage.ended.connect(self._end)
        self.setCurrentIndex(self.addWidget(self.stage))
        self.stage.ask()

    def _end(self) -> None:
        assert self.stage is not None
        self.removeWidget(self.stage)
        self.stage.deleteLater()
        self.stage = None
        self.refresh()
        self.setFocus()

    def _stop_waiting(self) -> None:
        if self._waiting is not None:
            delete(self._waiting)
            self._waiting = None
        self.start_button.setText(_START)

    def _say(self, trouble: str) -> None:
        self._stop_waiting()
        say(self.message, trouble)
        self.message.setVisible(bool(trouble))

    def _figures(self, scores: list[Score]) -> dict[str, str]:
        if not scores:
            return {}
        last, unit = scores[-1], self._drill.speed_title
        whole = [s.speed for s in scores if s.speed and s.asked >= self._drill.length]
        best = (max if self._drill.faster_is_more else min)(whole, default=None)
        return {
            "Last run": f"{last.right} of {last.asked} right",
            unit: f"{last.speed:.1f}" if last.speed else "–",
            "Best of a whole run": f"{best:.1f}" if best else "–",
        }


def _terms(course: Course, drill: type[Drill]) -> str:
    parts = [course.counting.system.name] if drill.uses_tags else []
    if drill.needs_strategy:
        parts.append(f"The table's rules: {rules_line(House.of(course.options, course.betting))}")
    return " · ".join(parts)
