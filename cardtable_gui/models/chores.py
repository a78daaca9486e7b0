"""Work in pieces, so that the window answers between them."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class Chores(QObject):
    """Runs functions in order, each in its own pass of the event loop. It starts on hold."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[Callable[[], object]] = deque()
        self._is_started = False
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
            self._timer.start()

    def clear(self) -> None:
        self._waiting.clear()
        self._timer.stop()

    def _do_one(self) -> None:
        chore = self._waiting.popleft()
        # First, so that a chore that fails does not hold up the rest.
        self.add()
        chore()
