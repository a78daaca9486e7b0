"""The whole truth about a table at one moment, hidden cards included."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine.events import Event

# A set of seats is a bit mask.
EVERYONE = -1
NOBODY = 0
ONLOOKER = 60
"""A seat that is dealt nothing, and so knows only what is public."""


def only(*seats: int) -> int:
    """The set of these seats."""
    return sum(1 << seat for seat in set(seats))


class Slot(NamedTuple):
    """A card as it lies."""

    card: BaseCard
    shown_to: int = NOBODY
    seen_by: int = NOBODY
    """Seats that have been shown it since it was last shuffled."""
    batch: int = 0
    """The number of that shuffle."""


class Zone(NamedTuple):
    slots: tuple[Slot, ...] = ()
    shown_to: int | None = None
    """Who sees a card that arrives. None leaves it facing as it was."""


class State(Struct, frozen=True):
    """A snapshot. Undo, redo and saves keep these."""

    zones: Mapping[str, Zone]
    chips: Mapping[str, int]
    """Cents in each account. They sum to zero: a bank or house goes negative."""
    data: bytes
    """The game's own public facts, encoded so that no one can change them in place."""
    seed: str
    key: str
    """Tells this game from every other, even one with the same seed."""
    shuffles: int = 0
    actions: int = 0
    uneven_for: int = NOBODY
    """Seats that know some of their unseen cards to be likelier in one place than another."""
    known_batches: Mapping[int, int] = {}
    """For a shuffle's number, the seats that know which of its cards they have yet to see."""

    def known_batch(self, slot: Slot, seat: int) -> int | None:
        """The card's batch, if the seat knows what is in that."""
        return slot.batch if self.known_batches.get(slot.batch, NOBODY) & only(seat) else None


class Step(NamedTuple):
    event: Event
    state: State
