"""Heavy maths in another process, so that the window never waits for it.

The process does one step at a time and the GUI thread picks each step. So a job that is cancelled
while it waits never reaches the process, and no job reports faster than the window can listen.
"""

import pickle
import threading
import weakref
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from cardtable_gui.app.worker_process import Outcome, Reply, WorkerProcess

Callback = Callable[[Any], object]

_job_numbers = count()


class Job:
    """One call of a function in the worker. Its private fields are shared within this module."""

    def __init__(
        self,
        call: bytes,
        callbacks: dict[Outcome, Callback | None],
        owner: QObject | None,
        channel: str,
    ) -> None:
        self._number = next(_job_numbers)
        self._call = call
        self._callbacks = callbacks
        self._owner = None if owner is None else weakref.ref(owner)
        self._channel = channel
        self._ended = False
        self._retried = False

    def cancel(self) -> None:
        """No callback runs after this. Cancelling a finished job does nothing."""
        self._ended = True
        self._callbacks = {}

    @property
    def active(self) -> bool:
        """Whether a result or an error is still to come."""
        if self._ended or self._owner is None:
            return not self._ended
        owner = self._owner()
        return owner is not None and shiboken6.isValid(owner)


class Worker(QObject):
    """Runs jobs in one process, which starts with the first of them."""

    failed = Signal(str)
    """The message of a failed job that has no `on_error`."""
    traced = Signal(str)
    """The traceback or exit code of a job that failed unexpectedly, for the log."""

    _queued = Signal()
    _replied = Signal(object)

    def __init__(self, cache_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[Job] = deque()
        self._paused: deque[Job] = deque()
        self._running: Job | None = None
        self._closed = False
        courier = self._courier = _Courier(WorkerProcess(cache_dir))
        self.destroyed.connect(lambda: courier.close())
        self._queued.connect(self._dispatch, Qt.ConnectionType.QueuedConnection)
        self._replied.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        target: str,
        *args: object,
        on_result: Callback,
        on_progress: Callback | None = None,
        on_error: Callable[[str], object] | None = None,
        owner: QObject | None = None,
        channel: str = "",
    ) -> Job:
        """Call "module:function" with a copy of `args`, and the callbacks in the GUI thread.

        A generator is a long job: it takes turns with other jobs at each yield, which goes to
        `on_progress`. If the process dies, the job starts again from its beginning, once.
        A job may use threads, but not processes of its own.
        The job is cancelled when `owner` is destroyed or another job is run on its `channel`.

        The window imports the module of each class in a result, so that module must not
        import Numba.
        """
        callbacks = {
            Outcome.RESULT: on_result,
            Outcome.PROGRESS: on_progress,
            Outcome.ERROR: on_error or self.failed.emit,
        }
        job = Job(pickle.dumps((target, args)), callbacks, owner, channel)
        if self._closed:
            job.cancel()
            return job
        for other in self._jobs():
            if channel and other._channel == channel:
                other.cancel()
        self._waiting = deque(other for other in (*self._waiting, job) if other.active)
        self._queued.emit()
        return job

    def close(self) -> None:
        """Cancel every job and end the process, without waiting for either."""
        self._closed = True
        for job in self._jobs():
            job.cancel()
        self._courier.close()

    def _jobs(self) -> list[Job]:
        return [job for job in (self._running, *self._waiting, *self._paused) if job]

    def _dispatch(self) -> None:
        if self._running is None and not self._closed and (self._waiting or self._paused):
            # New jobs go first: most are short questions that someone is waiting on. But a long
            # job that is cancelled must be dropped, or such jobs would pile up behind them.
            dropped = next((job for job in self._paused if not job.active), None)
            queue = self._paused if dropped or not self._waiting else self._waiting
            job = self._running = dropped or queue[0]
            queue.remove(job)
            if not job.active:
                job.cancel()
            self._courier.carry(job, self._replied.emit)

    def _receive(self, reply: Reply) -> None:
        job, self._running = self._running, None
        assert job is not None
        outcome = reply.outcome
        if reply.details:
            self.traced.emit(f"A job failed in the worker:\n{reply.details}")
        if outcome is Outcome.LOST and job._retried:
            outcome = Outcome.ERROR
        callback = job._callbacks.get(outcome) if job.active else None
        if outcome is Outcome.LOST:
            job._retried = True
            self._waiting.append(job)
        elif outcome is Outcome.PROGRESS:
            self._paused.append(job)
        else:
            job.cancel()
        # First, so that the process works while the callback paints or shows a dialog.
        self._dispatch()
        if callback is not None:
            callback(reply.value)


class _Courier:
    """The thread that does all the waiting: for the spawn, on the pipe and for each reply."""

    def __init__(self, process: WorkerProcess) -> None:
        self._process = process
        self._errands: SimpleQueue[tuple[Job, Callable[[Reply], object]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="worker courier", daemon=True)
        self._delivering = threading.Lock()
        self._closed = False

    def carry(self, job: Job, deliver: Callable[[Reply], object]) -> None:
        self._errands.put((job, deliver))
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        # The lock keeps a reply from being emitted by a Worker that is half destroyed.
        with self._delivering:
            self._closed = True
        self._errands.put(None)
        self._process.kill()

    def _work(self) -> None:
        while errand := self._errands.get():
            self._run(*errand)
            del errand  # Waiting must not keep the last job's arguments alive.
        self._process.stop()

    def _run(self, job: Job, deliver: Callable[[Reply], object]) -> None:
        reply = self._process.advance(job._number, job._call, lambda: job._ended or self._closed)
        # Qt invalidates a child's wrapper just before it says that the child is destroyed.
        with self._delivering, suppress(RuntimeError):
            if not self._closed:
                deliver(reply)
