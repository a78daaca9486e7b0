"""What happens after an exception that nobody expected."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic
from types import TracebackType

from PySide6.QtCore import QObject, QTimer

_LOG_BYTES = 2**20
# Recovery may itself fail, and must not then run in a loop.
_QUIET_SECONDS = 2


class Mishaps(QObject):
    """Logs it, tells the user, and redraws the committed table, which no exception can harm."""

    def __init__(
        self, log: Path, notify: Callable[[str], None], recover: Callable[[], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._log = log
        self._notify = notify
        self._recover = recover
        self._quiet_until = 0.0

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`, which Qt calls for exceptions in slots and event handlers."""
        from traceback import format_exception

        is_logged = self.log("".join(format_exception(kind, error, trace)))
        where = f" Details are in {self._log}." if is_logged else ""
        if monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + _QUIET_SECONDS
            text = f"Something went wrong ({kind.__name__}: {error}). Your table is safe.{where}"
            QTimer.singleShot(0, self, self._recover)
            QTimer.singleShot(0, self, lambda: self._notify(text))

    def log(self, text: str) -> bool:
        """To the terminal, if there is one, and to the file. Returns whether that was written."""
        import logging
        from logging.handlers import RotatingFileHandler

        print(text, file=sys.stderr)
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(self._log, "a", _LOG_BYTES, 1, "utf-8")
        except OSError:
            return False
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.handle(logging.makeLogRecord({"msg": text}))
        with suppress(OSError):
            handler.close()
        return True
