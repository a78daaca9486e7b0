"""The record of practice: every run's accuracy and speed, and when each flash card is due."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cardtable_gui.games.blackjack.history.schema import Schema
from cardtable_gui.games.blackjack.history.store import Store

FILE_NAME = "trainer.sqlite"
_FIRST_TABLES = (
    """CREATE TABLE IF NOT EXISTS runs (
        drill TEXT NOT NULL, variant TEXT NOT NULL, began REAL NOT NULL,
        asked INTEGER NOT NULL, correct INTEGER NOT NULL, speed REAL, PRIMARY KEY (drill, began)
    )""",
    """CREATE TABLE IF NOT EXISTS cards (
        card TEXT PRIMARY KEY, box INTEGER NOT NULL, due REAL NOT NULL
    )""",
)
# The window waits for what it reads, so a lock gets little patience.
_SCHEMA = Schema("practice record", [_FIRST_TABLES], busy_seconds=0.2)


@dataclass(frozen=True)
class Score:
    drill: str
    variant: str
    began: float
    """In seconds since 1970, as is a card's `due`."""
    asked: int = 0
    right: int = 0
    speed: float | None = None
    """The median over the right answers, in the drill's own unit."""

    @property
    def date(self) -> datetime:
        return datetime.fromtimestamp(self.began)


class Memory(NamedTuple):
    box: int
    due: float


class Record:
    """Writing waits for no disk. If the file fails, practice goes on and `trouble` says why."""

    def __init__(self, folder: Path) -> None:
        self._store = _store_in(folder)

    @property
    def trouble(self) -> str:
        """What is wrong with the file now, or else that a damaged one was put aside."""
        return self._store.trouble or self._store.damage

    def keep(self, score: Score) -> None:
        self._write("REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?)", *astuple(score))

    def scores(self, drill: str) -> list[Score]:
        """Oldest first."""
        rows = self._read("SELECT * FROM runs WHERE drill = ? ORDER BY began", drill)
        return [Score(*row) for row in rows]

    def remember(self, card: str, memory: Memory) -> None:
        self._write("REPLACE INTO cards VALUES (?, ?, ?)", card, *memory)

    def memories(self) -> dict[str, Memory]:
        return {card: Memory(box, due) for card, box, due in self._read("SELECT * FROM cards")}

    def csv_rows(self, speed_titles: dict[str, str]) -> Iterator[tuple[object, ...]]:
        yield "Date", "Drill", "Variant", "Asked", "Right", "Speed", "Unit of speed"
        for drill, unit in speed_titles.items():
            for score in self.scores(drill):
                date = score.date.isoformat(" ", "seconds")
                yield date, drill, score.variant, score.asked, score.right, score.speed, unit

    def _write(self, statement: str, *values: object) -> None:
        self._store.write(lambda db: db.execute(statement, values))

    def _read(self, query: str, *values: object) -> list[Any]:
        return self._store.read(lambda db: db.execute(query, values).fetchall()).result() or []


@lru_cache(maxsize=1)
def _store_in(folder: Path) -> Store:
    """One for the trainer and the table, which outlives their windows with anything it holds."""
    return Store(folder / FILE_NAME, lambda _: None, _SCHEMA)
