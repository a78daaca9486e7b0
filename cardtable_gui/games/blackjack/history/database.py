"""The history's file and its tables."""

from cardtable_gui.games.blackjack.history.schema import Schema

FILE_NAME = "blackjack-history.sqlite"

_MIGRATIONS = (
    (
        # `mark` is the moment at which the round ended, and `parent` that of the round before.
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            mark INTEGER NOT NULL,
            parent INTEGER,
            stands INTEGER NOT NULL DEFAULT 0,
            betting INTEGER NOT NULL,
            bet INTEGER NOT NULL,
            net INTEGER NOT NULL,
            decisions INTEGER NOT NULL,
            priced INTEGER NOT NULL DEFAULT 0,
            expected REAL,
            exact_cost REAL NOT NULL DEFAULT 0,
            exact_mistakes INTEGER NOT NULL DEFAULT 0,
            basic_cost REAL NOT NULL DEFAULT 0,
            basic_mistakes INTEGER NOT NULL DEFAULT 0,
            UNIQUE (mark, seat)
        )""",
        # Apart, so that totals read narrow rows.
        "CREATE TABLE details (id INTEGER PRIMARY KEY REFERENCES rounds, json BLOB NOT NULL)",
        # For each moment that undo or a save can return to: the last round, and the moves since.
        "CREATE TABLE places (mark INTEGER PRIMARY KEY, last INTEGER, moves BLOB NOT NULL)",
        "CREATE INDEX standing ON rounds (game, number) WHERE stands",
        "CREATE INDEX unpriced ON rounds (id) WHERE NOT priced",
    ),
)
HISTORY = Schema("history", _MIGRATIONS, busy_seconds=2.0)
opened = HISTORY.opened
