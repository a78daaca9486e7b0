"""The history as CSV, one line for each round."""

import sqlite3
from codecs import BOM_UTF8
from collections.abc import Generator
from datetime import datetime
from operator import itemgetter
from pathlib import Path

from cardtable_gui.engine.figures import CENTS
from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.games.blackjack.coach.trend import counts_of
from cardtable_gui.games.blackjack.coach.words import play_name, rules_line
from cardtable_gui.games.blackjack.history import database, reading
from cardtable_gui.games.blackjack.history.records import Round

_BATCH = 500
_ONLY_WITH_BETS = ("bet", "insurance_net")
COLUMNS = (
    *("time", "round", "seat", "rules", "true_count", "edge", "bet", "hands", "dealer", "plays"),
    *("best_plays", "outcomes", "insurance_net", "net", "expected"),
    *("cost_against_exact", "cost_against_basic"),
)


def write_csv(source: Path, betting: bool, target: Path) -> Generator[int, None, int]:
    """Yields and returns how many rounds are done. The file appears whole or not at all."""
    columns = [name for name in COLUMNS if betting or name not in _ONLY_WITH_BETS]
    # Encoded a batch at a time, so that the coach's questions never wait long for the worker.
    parts, last, done = [csv_bytes([columns])], 0, 0
    try:
        while True:
            with database.opened(source) as db:
                rows = reading.following(db, betting, last, _BATCH)
            if not rows:
                break
            last, done = rows[-1][0], done + len(rows)
            lines = map(itemgetter(*columns), (_cells(played) for _, played in rows))
            parts.append(csv_bytes(lines).removeprefix(BOM_UTF8))
            yield done
        write_atomically(target, b"".join(parts))
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise ValueError(f"{target.name} cannot be saved: {cause}.") from None
    return done


def _cells(played: Round) -> dict[str, object]:
    moves, expected = played.moves, played.expected
    best = (play_name(m.advice.best if m.advice else "", m.situation.phase) for m in moves)
    cells = (
        datetime.fromtimestamp(played.time).isoformat(" "),
        played.number,
        played.seat + 1,
        rules_line(played.house).replace(" · ", ", "),
        None if played.shoe is None else round(counts_of(played.shoe)[1], 2),
        None if played.edge is None else round(played.edge, 8),
        played.bet / CENTS,
        " | ".join(hand.cards for hand in played.hands),
        played.dealer,
        ", ".join(play_name(move.play, move.situation.phase) for move in moves),
        ", ".join(name or "?" for name in best),
        " | ".join(hand.outcome for hand in played.hands),
        played.insurance_net / CENTS,
        played.net / CENTS,
        None if expected is None else round(expected / CENTS, 4),
        round(sum(played.costs("exact")) / CENTS, 4),
        round(sum(played.costs("basic")) / CENTS, 4),
    )
    return dict(zip(COLUMNS, cells, strict=True))
