"""One hold'em hand as a history tells it. Amounts are in cents."""

from typing import Literal

from msgspec import Struct

from cardtable_gui.games.poker.state import Stakes

UNKNOWN = "??"
UNKNOWN_STACK = 10**17
"""Stands in for a stack of `inf`, far above any amount that a file may hold."""

Kind = Literal["hands", "board", "fold", "call", "raise", "show", "muck", "remark", "end"]


class Step(Struct, frozen=True):
    kind: Kind
    position: int = -1
    amount: int = 0
    cards: tuple[str, ...] = ()
    """Those shown, as codes such as "As"."""
    comment: str = ""
    source: str = ""
    """Where it is in the file, for messages."""


class Record(Struct, frozen=True):
    title: str
    names: tuple[str, ...]
    stakes: Stakes
    stacks: tuple[int, ...]
    dealt: tuple[tuple[str, ...], ...]
    """Each player's cards as the deal gives them."""
    hands: tuple[tuple[str, ...], ...]
    """The same, with those that are shown later."""
    board: tuple[str, ...]
    steps: tuple[Step, ...]
    recorded_stacks: tuple[int, ...] | None = None
