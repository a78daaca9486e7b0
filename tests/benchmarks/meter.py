"""Times the window's event loop from outside. Import it before making the QApplication."""

import os
import time

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

# GLib's loop does not report waking and sleeping pass by pass.
os.environ["QT_NO_GLIB"] = "1"
_PATIENCE_MS = 10_000


def now():
    return time.perf_counter() * 1000


class Meter(QObject):
    """A stall is the gap between two beats of a 1 ms timer.

    A frame is all that the loop does from one sleep to the next, if the felt is painted in it.
    Qt runs timers before it says that it is awake, so that part of a frame is taken in CPU time.
    """

    def __init__(self, window):
        super().__init__()
        self.window = window
        self.frames, self.stalls = [], []
        self._painted = False
        self._slept = self._woke = self._beat = None
        window.table_view.viewport().installEventFilter(self)
        dispatcher = QAbstractEventDispatcher.instance()
        dispatcher.awake.connect(self._on_awake)
        dispatcher.aboutToBlock.connect(self._on_sleep)
        self._heart = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._on_beat)

    def wait(self, milliseconds, beating=True):
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        self._slept = self._woke = None
        self._painted, self._beat = False, now()
        if beating:
            self._heart.start()
        loop.exec()
        self._heart.stop()
        self._on_beat()

    def start_afresh(self):
        self.stalls.clear()
        self._beat = now()

    def settle(self):
        driver, scene = self.window.driver, self.window.table_view.table
        self.wait(100)
        while driver.playback.busy or driver.thinking or scene.busy:
            self.wait(100)

    def until_painted(self, work):
        """From the call to the end of the pass that paints the felt; None if none soon does."""
        start, self._painted = now(), False
        work()
        for _ in range(3):
            QApplication.processEvents()
            if self._painted:
                return now() - start
        return None

    def timed(self, work, is_done=lambda: True):
        """(milliseconds until what `work` changes is done and painted, its longest stall)."""
        self.start_afresh()
        start = now()
        work()
        quiet_passes = 0
        while quiet_passes < 3:
            assert now() - start < _PATIENCE_MS, "the work is never done"
            self._on_beat()
            QApplication.processEvents()
            quiet_passes = quiet_passes + 1 if is_done() else 0
        self._on_beat()
        taken = now() - start
        self.wait(300)
        return taken, max(self.stalls)

    def eventFilter(self, watched, event):
        self._painted |= event.type() == QEvent.Type.Paint
        return False

    def _on_beat(self):
        before, self._beat = self._beat, now()
        self.stalls.append(self._beat - before)

    def _on_awake(self):
        if self._woke is None and self._slept is not None:
            self._woke = now() - (time.thread_time() - self._slept) * 1000

    def _on_sleep(self):
        if self._woke is not None and self._painted:
            self.frames.append(now() - self._woke)
        self._woke, self._painted, self._slept = None, False, time.thread_time()
