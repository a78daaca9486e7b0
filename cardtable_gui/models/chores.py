"""Work in pieces, so that the window answers between them."""

from collections import deque
from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

_QUIET_PASS = 0.002
_MOST_RESTS = 3


class Chores(QObject):
    """Runs functions in order, each in its own pass of the event loop. It starts on hold."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_started = False
        self._due = 0.0
        self._rests = 0
        self._timer = QTimer(self, interval=0, singleShot=True)
        self._timer.timeout.connect(self._do_one)

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def start(self) -> None:
        self._is_started = True
        self.add()

    def add(self, *chores: Callable[[], object]) -> None:
        self._waiting += chores
        if self._is_started and self._waiting:
            self._due = perf_counter()
            self._timer.start()

    def clear(self) -> None:
        self._waiting.clear()
        self._timer.stop()

    def _do_one(self) -> None:
        # The layout and painting that the last chore caused must not share a pass with the next.
        if perf_counter() - self._due > _QUIET_PASS and self._rests < _MOST_RESTS:
            self._rests += 1
            self.add()
            return
        self._rests = 0
        chore = self._waiting.popleft()
        # First, so that a chore that fails does not hold up the rest.
        self.add()
        chore()
