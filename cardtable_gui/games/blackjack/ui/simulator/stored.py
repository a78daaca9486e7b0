"""Where a set-up comes from: the table, or a file."""

from dataclasses import replace
from pathlib import Path

import msgspec

from cardtable_gui.engine.files import abridged, read_limited, write_atomically
from cardtable_gui.games.blackjack.options import BlackjackOptions
from cardtable_gui.games.blackjack.simulator.setups import Setup

LAST_SETUP = "simulator-setup.json"
LAST_COUNTED = "simulator-count.json"
"""In the data folder: the last set-up A, and the last that had a count."""
KINDS = {"Simulator set-up": [".json"]}
FORMAT, VERSION = "card-table-simulator-setup", 1
_LARGEST_FILE = 2**20


class _File(msgspec.Struct):
    format: str
    version: int
    setup: msgspec.Raw


def write_setup(path: Path, setup: Setup) -> None:
    content = msgspec.json.encode(_File(FORMAT, VERSION, msgspec.Raw(msgspec.json.encode(setup))))
    write_atomically(path, msgspec.json.format(content))


def read_setup(path: Path) -> Setup:
    text = read_limited(path, _LARGEST_FILE).decode("utf-8-sig", "replace")
    try:
        file = msgspec.json.decode(text, type=_File, strict=False)
        if file.format != FORMAT:
            raise ValueError("it is not a simulator set-up")
        if file.version > VERSION:
            raise ValueError("the set-up is from a later release of Card Table")
        given = msgspec.json.decode(file.setup)
        setup = msgspec.convert(given, Setup, strict=False)
        _refuse_unknown(given, msgspec.to_builtins(setup))
        return setup
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(abridged(f"it is not a valid simulator set-up ({error})")) from None
    except ValueError as error:
        raise ValueError(abridged(str(error))) from None


def _refuse_unknown(given: object, known: object) -> None:
    """A misspelt option would otherwise be simulated at its default."""
    if isinstance(given, dict) and isinstance(known, dict):
        for name, value in given.items():
            if name not in known:
                raise ValueError(f"a set-up has no option {name!r}")
            _refuse_unknown(value, known[name])
    elif isinstance(given, list) and isinstance(known, list | tuple):
        for pair in zip(given, known, strict=False):
            _refuse_unknown(*pair)


def at_table(setup: Setup, table: BlackjackOptions) -> Setup:
    """The same count and bets, with a table's rules, shoe and seats."""
    players = [seat for seat in table.seats if seat != "open"]
    return replace(
        setup,
        rules=table.rules,
        decks=table.decks,
        penetration=table.penetration,
        seats=len(players),
        seat=players.index("person") + 1 if "person" in players else 1,
    )
