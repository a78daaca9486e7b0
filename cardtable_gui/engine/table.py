"""The working copy that a controller changes. Each operation records a step for playback."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from cardtable_gui.domain import BaseCard, FisherYates, NotEnoughCards, Shuffle
from cardtable_gui.domain.shuffles import RandomWords
from cardtable_gui.engine.actions import Position
from cardtable_gui.engine.events import (
    Event,
    Moved,
    Paid,
    Paused,
    Peeked,
    Said,
    Shuffled,
    Transfer,
    Turned,
)
from cardtable_gui.engine.state import EVERYONE, NOBODY, Slot, State, Step, Zone

D = TypeVar("D")


class Table(Generic[D]):
    """Zones of cards, accounts of chips, and the game's own `data`, which is public."""

    def __init__(self, state: State, data: D, shuffle: Shuffle | None = None) -> None:
        self.data = data
        self.steps: list[Step] = []
        self._state = state
        self._zones = dict(state.zones)
        self._chips = dict(state.chips)
        self._shuffle = shuffle

    def add_zone(
        self, name: str, shown_to: int | None = None, cards: Iterable[BaseCard] = ()
    ) -> None:
        """`shown_to` is who sees the cards put there; None leaves them facing as they come."""
        if name in self._zones:
            raise ValueError(f"there is already a zone {name!r}")
        seats = shown_to or NOBODY
        self._zones[name] = Zone(tuple(Slot(card, seats, seats) for card in cards), shown_to)

    def remove_zone(self, name: str) -> None:
        if self._zones[name].slots:
            raise ValueError(f"zone {name!r} still holds cards")
        del self._zones[name]

    def count(self, zone: str) -> int:
        return len(self._zones[zone].slots)

    def cards(self, zone: str) -> list[BaseCard]:
        """The true cards, bottom first."""
        return [slot.card for slot in self._zones[zone].slots]

    def card(self, position: Position) -> BaseCard:
        return self._zones[position.zone].slots[position.row].card

    def is_face_up(self, position: Position) -> bool:
        return self._zones[position.zone].slots[position.row].shown_to == EVERYONE

    def positions(self, *zones: str) -> list[Position]:
        return [Position(zone, row) for zone in zones for row in range(self.count(zone))]

    def draw(self, source: str, target: str, count: int = 1, shown_to: int | None = None) -> None:
        """Move cards from the top of one zone to the top of another."""
        size = self.count(source)
        if count > size:
            raise NotEnoughCards(f"cannot draw {count}: {source} has {size} left")
        self.move([Position(source, size - 1 - n) for n in range(count)], target, shown_to=shown_to)

    def deal(self, source: str, targets: Sequence[str], count: int) -> None:
        """Deal `count` cards to each target, one at a time round the table."""
        for _ in range(count):
            for target in targets:
                self.draw(source, target)

    def move(
        self,
        cards: Sequence[Position],
        target: str,
        row: int | None = None,
        shown_to: int | None = None,
    ) -> None:
        """Move cards together, to the top of `target` or to `row` among the cards that stay."""
        if not cards:
            return
        leaving = set(cards)
        if len(leaving) < len(cards) or any(position.row < 0 for position in cards):
            raise ValueError("each card to move needs its own position, counted from 0")
        if shown_to is None:
            shown_to = self._zones[target].shown_to
        moving = tuple(_facing(self._zones[zone].slots[at], shown_to) for zone, at in cards)
        for zone in {position.zone for position in cards}:
            slots = list(self._zones[zone].slots)
            for at in sorted((at for name, at in cards if name == zone), reverse=True):
                del slots[at]
            self._fill(zone, slots)
        staying = self._zones[target].slots
        row = len(staying) if row is None else max(0, min(row, len(staying)))
        self._fill(target, staying[:row] + moving + staying[row:])
        self._record(Moved(tuple(cards), target, row))

    def turn(self, cards: Sequence[Position], shown_to: int = EVERYONE) -> None:
        """Turn cards up, down (NOBODY), or towards some seats."""
        if not cards:
            return
        changed = {zone: list(self._zones[zone].slots) for zone in {zone for zone, _ in cards}}
        for zone, row in cards:
            changed[zone][row] = _facing(changed[zone][row], shown_to)
        for zone, slots in changed.items():
            self._fill(zone, slots)
        self._record(Turned(tuple(cards)))

    def shuffle(self, zone: str) -> None:
        """Shuffle a zone face down. The order follows from the seed, so undo cannot reroll it."""
        number = self._state.shuffles + 1
        cards = self.cards(zone)[::-1]
        (self._shuffle or FisherYates(f"{self._state.seed}/{number}"))(cards)
        self._state = replace(
            self._state,
            shuffles=number,
            uneven_for=self._uneven_after(zone),
            known_batches=self._known_after(zone, number),
        )
        self._fill(zone, [Slot(card, batch=number) for card in reversed(cards)])
        self._record(Shuffled(zone))

    def pick(self, choices: range) -> int:
        """A public roll of the dice, such as where to cut. Undo cannot reroll it."""
        self._state = replace(self._state, shuffles=self._state.shuffles + 1)
        [word] = RandomWords(f"{self._state.seed}/{self._state.shuffles}").take(1)
        return choices[word % len(choices)]

    def peek(self, card: Position) -> None:
        self._record(Peeked(card))

    def chips(self, account: str) -> int:
        return self._chips.get(account, 0)

    def pay(self, *transfers: tuple[str, str, int]) -> None:
        """Move chips together: (source, target, cents) each."""
        made = tuple(Transfer(*transfer) for transfer in transfers if transfer[2])
        for source, target, cents in made:
            self._chips[source] = self.chips(source) - cents
            self._chips[target] = self.chips(target) + cents
        if made:
            self._chips = {account: cents for account, cents in self._chips.items() if cents}
            self._record(Paid(made))

    def say(self, text: str) -> None:
        """Announce something to everyone."""
        self._record(Said(text))

    def pause(self) -> None:
        """Leave the table in view for a moment, as it now lies."""
        self._record(Paused())

    def snapshot(self) -> State:
        data = msgspec.json.encode(self.data)
        return replace(self._state, zones=dict(self._zones), chips=dict(self._chips), data=data)

    def _uneven_after(self, zone: str) -> int:
        # Cards that a seat saw going in cannot be among those hidden from it elsewhere.
        saw_some_inside, saw_all_outside = NOBODY, EVERYONE
        for name, (slots, _) in self._zones.items():
            for slot in slots:
                if name == zone:
                    saw_some_inside |= slot.seen_by
                else:
                    saw_all_outside &= slot.seen_by
        return (self._state.uneven_for | saw_some_inside) & ~saw_all_outside

    def _known_after(self, zone: str, number: int) -> dict[int, int]:
        # For each batch, the seats that saw all of its cards inside the zone, and outside it.
        inside: dict[int, int] = {}
        outside: dict[int, int] = {}
        for name, (slots, _) in self._zones.items():
            saw_all = inside if name == zone else outside
            for slot in slots:
                saw_all[slot.batch] = saw_all.get(slot.batch, EVERYONE) & slot.seen_by
        before = self._state.known_batches
        # An old batch stays known unless cards leave it unseen.
        known = {old: before.get(old, NOBODY) & inside.get(old, EVERYONE) for old in outside}
        # The new one is known from all that goes in, or from all that stays out.
        going_in = (
            seats | before.get(old, NOBODY) & outside.get(old, EVERYONE)
            for old, seats in inside.items()
        )
        known[number] = reduce(and_, going_in, EVERYONE) | reduce(and_, outside.values(), EVERYONE)
        return {batch: seats for batch, seats in known.items() if seats}

    def _fill(self, zone: str, slots: Iterable[Slot]) -> None:
        self._zones[zone] = Zone(tuple(slots), self._zones[zone].shown_to)

    def _record(self, event: Event) -> None:
        self.steps.append(Step(event, self.snapshot()))


def _facing(slot: Slot, shown_to: int | None) -> Slot:
    if shown_to is None:
        return slot
    return Slot(slot.card, shown_to, slot.seen_by | shown_to, slot.batch)
