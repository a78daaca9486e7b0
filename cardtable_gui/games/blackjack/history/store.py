"""A database behind a thread of its own, so that no caller waits for the disk."""

import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple, TypeVar

import msgspec

from cardtable_gui.games.blackjack.history.database import HISTORY
from cardtable_gui.games.blackjack.history.schema import NewerFile, Schema, is_damage

T = TypeVar("T")
Errand = Callable[[sqlite3.Connection], T]

_MOST_HELD = 20_000
_FAILURES = (sqlite3.Error, OSError, NewerFile, msgspec.DecodeError)


class _Change(NamedTuple):
    make: Errand[object]
    rounds: int


class Store:
    """Errands run in order. Changes that cannot be written are held and tried with the next."""

    def __init__(
        self, path: Path, complain: Callable[[str], object], schema: Schema = HISTORY
    ) -> None:
        """`complain` is called in the store's thread, once for each spell of trouble."""
        self.path = path
        self.trouble = ""
        self.damage = ""
        """Says so, once a damaged file has been put aside."""
        self.unsaved_rounds = 0
        self._complain, self._schema = complain, schema
        self._held: deque[_Change] = deque(maxlen=_MOST_HELD)
        self._next_write: Future[None] | None = None
        self._guard = Lock()
        self._thread = ThreadPoolExecutor(1, schema.name)

    def write(self, change: Errand[object], rounds: int = 0) -> None:
        """`rounds` is how many would be missing if the change were never made."""
        with self._guard:
            self._held.append(_Change(change, rounds))
            self.unsaved_rounds += rounds
        self.flush()

    def flush(self) -> "Future[None]":
        """Try what is held. Tries do not queue up, since each can wait seconds for a lock."""
        with self._guard:
            self._next_write = self._next_write or self._thread.submit(self._write_held)
            return self._next_write

    def read(self, question: Errand[T]) -> "Future[T | None]":
        """The answer after every earlier change, or None if the file cannot be read."""
        return self._thread.submit(self._attempt, question, False)

    def _write_held(self) -> None:
        with self._guard:
            changes, self._next_write = list(self._held), None
            self._held.clear()

        def make_all(db: sqlite3.Connection) -> bool:
            for change in changes:
                change.make(db)
            return True

        is_written = bool(changes) and self._attempt(make_all, writing=True)
        with self._guard:
            if is_written:
                self.unsaved_rounds -= sum(change.rounds for change in changes)
                self.trouble = ""
            else:
                self._held = deque((*changes, *self._held), _MOST_HELD)

    def _attempt(self, errand: Errand[T], writing: bool, mend: bool = True) -> T | None:
        try:
            with self._schema.opened(self.path, writing=writing) as db:
                return errand(db)
        except _FAILURES as error:
            is_damaged = is_damage(error)
            cause = error.strerror if isinstance(error, OSError) else str(error)
        # Not in the handler: its traceback can keep the file open, which stops a rename on Windows.
        if mend and is_damaged and self._set_aside():
            return self._attempt(errand, writing, mend=False)
        was_well = not self.trouble
        if was_well or writing:
            done = "saved" if writing else "read"
            self.trouble = f"The {self._schema.name} cannot be {done}: {cause}."
        if was_well:
            self._complain(f"{self.trouble} You can play on.")
        return None

    def _set_aside(self) -> bool:
        names = (self.path.with_suffix(f".damaged-{n}{self.path.suffix}") for n in count(1))
        try:
            kept = self.path.rename(next(name for name in names if not name.exists()))
        except OSError:
            return False
        self.damage = (
            f"The {self._schema.name} was damaged, so a new one starts. The old is kept as {kept}."
        )
        self._complain(self.damage)
        return True
