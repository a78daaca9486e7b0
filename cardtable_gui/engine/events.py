"""What happened on the table. An event holds no card, so it can be shown to any seat."""

from typing import NamedTuple

from msgspec import Struct

from cardtable_gui.engine.actions import Position


class Moved(Struct, frozen=True):
    """Cards left `sources` together, and lie in that order from `row` of `target`."""

    sources: tuple[Position, ...]
    target: str
    row: int


class Turned(Struct, frozen=True):
    cards: tuple[Position, ...]


class Shuffled(Struct, frozen=True):
    zone: str


class Peeked(Struct, frozen=True):
    """Someone checked a card without showing it."""

    card: Position


class Transfer(NamedTuple):
    source: str
    target: str
    cents: int


class Paid(Struct, frozen=True):
    transfers: tuple[Transfer, ...]


class Said(Struct, frozen=True):
    text: str


class Paused(Struct, frozen=True):
    """A moment to look."""


class Settled(Struct, frozen=True):
    """The action is over. Its step holds the committed state."""


Event = Moved | Turned | Shuffled | Peeked | Paid | Said | Paused | Settled
