"""A kind of SQLite file, and how one is opened and brought up to date."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path


class NewerFile(ValueError):
    """The file is left as it is."""


@dataclass(frozen=True)
class Schema:
    name: str
    """What messages call the file."""
    migrations: Sequence[Sequence[str]]
    """Step n brings version n to version n + 1. A released step never changes."""
    busy_seconds: float
    """How long to wait for another program's lock."""

    @contextmanager
    def opened(self, path: Path, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. No lock outlasts it, so several copies of the app can share the file."""
        path.parent.mkdir(parents=True, exist_ok=True)
        latest = len(self.migrations)
        with closing(sqlite3.connect(path, self.busy_seconds, isolation_level=None)) as db, db:
            # A reader that turns writer fails at once if the file is busy, instead of waiting.
            db.execute("BEGIN IMMEDIATE" if writing or _version(db) < latest else "BEGIN")
            version = _version(db)
            if version > latest:
                raise NewerFile(f"it was written by a newer Card Table (format {version})")
            for number, statements in enumerate(self.migrations[version:], start=version + 1):
                for statement in (*statements, f"PRAGMA user_version = {number}"):
                    db.execute(statement)
            yield db


def is_damage(error: Exception) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
