"""The worker process, and the handle that starts it and talks to it. No Qt here."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

# The window imports this module as it starts, so the slower imports wait until they are used.
if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_STOPPED = "The calculation stopped unexpectedly, twice. The computer may be short of memory."
# Exit codes after SIGKILL and SIGTERM. Any other death may come from damaged machine code.
_KILLED = (-9, -15)


class Outcome(Enum):
    PROGRESS = auto()
    RESULT = auto()
    ERROR = auto()
    CANCELLED = auto()
    LOST = auto()
    """The process died or met a damaged kernel cache, so another try may succeed."""


class Reply(NamedTuple):
    outcome: Outcome
    value: Any = None
    details: str = ""
    """For the log, when the failure is the program's and not the user's."""


class WorkerProcess:
    """The window's end. Everything but `kill` blocks, and belongs to one thread."""

    def __init__(self, cache_dir: Path) -> None:
        self._cache_dir = cache_dir
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._paused: set[int] = set()
        self._wipe_cache = False

    def advance(self, number: int, call: bytes, is_cancelled: Callable[[], bool]) -> Reply:
        """Run job `number` to its next yield or its end, or close it if it is cancelled."""
        try:
            if self._process is not None and not self._process.is_alive():
                self.stop()
            if self._process is None and not is_cancelled():
                self._start()
            begun = number in self._paused
            self._paused.discard(number)
            cancelled = is_cancelled()
            if cancelled and not begun:
                return Reply(Outcome.CANCELLED)
            self._pipe.send((number, b"" if begun else call, cancelled))
            reply = _decode(self._pipe.recv_bytes())
        except (EOFError, OSError) as error:
            code = self.stop()
            self._wipe_cache |= code is not None and code not in _KILLED
            return Reply(Outcome.LOST, _STOPPED, f"The process ended with code {code}: {error!r}")
        if reply.outcome is Outcome.PROGRESS:
            self._paused.add(number)
        elif reply.outcome is Outcome.LOST:
            self.stop()
            self._wipe_cache = True
        return reply

    def kill(self) -> None:
        if (process := self._process) is not None:
            process.kill()

    def stop(self) -> int | None:
        """End the process, and return its exit code."""
        process, self._process = self._process, None
        self._paused.clear()
        if process is None or process.pid is None:
            return None
        process.kill()
        process.join()
        self._pipe.close()
        return process.exitcode

    def _start(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = far_end, self._cache_dir, self._wipe_cache
        process = context.Process(target=_serve, args=arguments, name="worker", daemon=True)
        with far_end:
            process.start()
        self._process = process
        # Until it is ready, a job can still be cancelled without ever being sent.
        self._pipe.recv_bytes()
        self._wipe_cache = False


def _decode(data: bytes) -> Reply:
    try:
        reply: Reply = pickle.loads(data)
    except Exception as error:
        return _failure(error)
    return reply


def _serve(pipe: Any, cache_dir: Path, wipe_cache: bool) -> None:
    from cardtable_gui.app.kernel_cache import prepare_kernel_cache

    _end_with_parent()
    # Ctrl+C in a terminal reaches this process too. It ends with the app, and with no traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))
    os.environ["NUMBA_CACHE_DIR"] = str(prepare_kernel_cache(cache_dir, wipe=wipe_cache))
    paused: dict[int, Generator[object, None, object]] = {}
    with suppress(EOFError, ConnectionError):
        pipe.send_bytes(b"ready")
        while True:
            pipe.send_bytes(_step(paused, *pipe.recv()))
    os._exit(0)


def _step(
    paused: dict[int, Generator[object, None, object]], number: int, call: bytes, cancelled: bool
) -> bytes:
    from pkgutil import resolve_name

    try:
        if call:
            target, args = pickle.loads(call)
            job = resolve_name(target)(*args)
        else:
            job = paused.pop(number)
        if not isinstance(job, Generator):
            return pickle.dumps(Reply(Outcome.RESULT, job))
        if cancelled:
            job.close()
            return pickle.dumps(Reply(Outcome.CANCELLED))
        try:
            progress = pickle.dumps(Reply(Outcome.PROGRESS, next(job)))
        except StopIteration as finished:
            return pickle.dumps(Reply(Outcome.RESULT, finished.value))
        paused[number] = job
        return progress
    except Exception as error:
        return pickle.dumps(_failure(error))


def _failure(error: Exception) -> Reply:
    import traceback

    details = "".join(traceback.format_exception(error))
    # A damaged file can raise anything as it is unpickled, so go by where it was raised.
    if ", in load_overload\n" in details:
        return Reply(Outcome.LOST, "The compiled maths could not be read from disk.", details)
    if isinstance(error, ValueError):
        return Reply(Outcome.ERROR, str(error))
    summary = traceback.format_exception_only(error)[0].splitlines()[0]
    return Reply(Outcome.ERROR, f"The calculation failed ({summary}).", details)


def _end_with_parent() -> None:
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent is not None
    if sys.platform == "linux":
        import fcntl

        # Linux kills this process when the app's end of this pipe closes. Unlike the
        # thread below, that works while a job holds the GIL.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
