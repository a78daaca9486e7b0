"""Steps the model through committed events at a pace that a person can follow."""

from collections import deque
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardtable_gui.engine import View
from cardtable_gui.engine.events import (
    Event,
    Moved,
    Paid,
    Paused,
    Peeked,
    Said,
    Settled,
    Shuffled,
    Turned,
)
from cardtable_gui.engine.state import Step
from cardtable_gui.models.table_model import TableModel

# Milliseconds at normal pace: how long an event takes, and how soon the next may begin.
_TIMING: dict[type, tuple[int, int]] = {
    Moved: (340, 270),
    Turned: (300, 420),
    Shuffled: (950, 950),
    Peeked: (480, 480),
    Paid: (340, 340),
    Said: (0, 500),
    Paused: (0, 550),
    Settled: (200, 0),
}
_SWEEP = (460, 460)
_LONGEST_RUN = 2600
_HURRIED_LEAD = 40


class Playback(QObject):
    """Flights may overlap, but they land in order."""

    idle = Signal()
    said = Signal(str)
    moved_on = Signal()
    """All of the player's actions have been shown, and a bot's follows."""

    def __init__(self, model: TableModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = 1.0
        """Scales every duration. At 0 nothing is animated."""
        self._model = model
        self._waiting: deque[tuple[Step, float]] = deque()
        self._flying: deque[tuple[float, View[Any]]] = deque()
        self._next_begin = 0.0
        self._is_hurried = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._flying)

    def enqueue(self, actions: list[list[Step]]) -> None:
        """Takes the steps of all committed actions at once, as `idle` must follow the last."""
        for steps in actions:
            longest_lead = max(_HURRIED_LEAD, _LONGEST_RUN / len(steps))
            for step in steps:
                is_deal = isinstance(step.event, Moved) and len(step.event.sources) == 1
                lead = _timing(step.event)[1]
                self._waiting.append((step, min(lead, longest_lead) if is_deal else lead))
        if self.pace:
            self._advance()
        else:
            self.finish()

    def hurry(self) -> None:
        """The player is ahead of the table, so catch up."""
        self._waiting = deque((step, min(lead, _HURRIED_LEAD)) for step, lead in self._waiting)
        self._next_begin = 0.0
        self._is_hurried = bool(self._waiting)

    def finish(self) -> None:
        """Bring the model to the committed state now."""
        if self.busy:
            steps = [step for step, _ in self._waiting]
            self.clear()
            for step in steps:
                self._begin(step, 0)
            self._model.land(self._model.moving_view)
            self.idle.emit()

    def clear(self) -> None:
        self._timer.stop()
        self._waiting.clear()
        self._flying.clear()
        self._is_hurried = False
        self._next_begin = 0.0

    def _begin(self, step: Step, milliseconds: int) -> View[Any]:
        view = self._model.controller.view(step.state, self._model.view.seat)
        self._model.begin(step.event, view, milliseconds)
        if isinstance(step.event, Said):
            self.said.emit(step.event.text)
        elif isinstance(step.event, Settled) and self._waiting and not self._is_hurried:
            self.moved_on.emit()
        return view

    def _advance(self) -> None:
        now = monotonic() * 1000
        while self._waiting and self._next_begin <= now:
            step, lead = self._waiting.popleft()
            duration = round(_timing(step.event)[0] * self.pace)
            view = self._begin(step, duration)
            # Settling only tidies the layout: there is nothing in it to wait for.
            self._flying.append((now + (0 if isinstance(step.event, Settled) else duration), view))
            self._next_begin = now + lead * self.pace
        latest = None
        while self._flying and self._flying[0][0] <= now:
            _, latest = self._flying.popleft()
        if latest is not None:
            self._model.land(latest)
        due = [self._next_begin] if self._waiting else []
        due += [self._flying[0][0]] if self._flying else []
        if due:
            self._timer.start(max(1, round(min(due) - monotonic() * 1000)))
        else:
            self.clear()
            self.idle.emit()


def _timing(event: Event) -> tuple[int, int]:
    return _SWEEP if isinstance(event, Moved) and len(event.sources) > 1 else _TIMING[type(event)]
