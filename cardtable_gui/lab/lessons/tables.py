"""From a step's table to real cards, and from a game's table to a step's."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cardtable_gui.domain import BaseCard, Card, CustomCard, DeckList, Joker
from cardtable_gui.domain.cards import parse_card
from cardtable_gui.engine import View, registry
from cardtable_gui.engine.figures import counted
from cardtable_gui.lab.lessons.model import (
    FACE_DOWN,
    MAX_GROUPS,
    OWN_PACK,
    Lesson,
    OwnDeck,
    Table,
)
from cardtable_gui.lab.sources import MAX_DECKS, MAX_JOKERS, Fresh

SEEN_EARLIER = "Seen earlier"
_LARGEST_HAND = 26
_MOST_LISTED = 30


@dataclass(frozen=True)
class Spread:
    """`cards` can still be drawn. A None in `seen` is face down, and so is one of `cards`."""

    source: Fresh
    cards: dict[BaseCard, int]
    seen: dict[str, tuple[BaseCard | None, ...]]

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def contents(self) -> list[str]:
        """A line for each card of a small deck, or for each attribute of a large one."""
        held = +Counter(self.cards)
        if len(held) <= _MOST_LISTED:
            return [
                "; ".join([f"{n} × {card.name}", *map(" ".join, card.attributes.items())])
                for card, n in held.items()
            ]
        totals: dict[str, Counter[str]] = {}
        for card, copies in held.items():
            for attribute, value in card.attributes.items():
                totals.setdefault(attribute, Counter())[value] += copies
        return [
            f"By {attribute}: {', '.join(f'{value} ×{n}' for value, n in counts.items())}"
            for attribute, counts in totals.items()
            if len(counts) <= _MOST_LISTED
        ]

    def __str__(self) -> str:
        unseen = any(self.seen.values())
        return f"{self.source}: {counted(self.size, 'unseen card' if unseen else 'card')}"


def source_of(table: Table, deck: OwnDeck | None) -> Fresh:
    pack = table.pack or (OWN_PACK if deck else registry.STANDARD_PACK.id)
    if pack != OWN_PACK:
        return Fresh(pack, table.decks, table.jokers)
    if deck is None:
        raise ValueError(f'the pack is "{OWN_PACK}", but the lesson has no [deck]')
    return Fresh(deck.deck_list, table.decks, table.jokers)


def spread(table: Table, deck: OwnDeck | None) -> Spread:
    source = source_of(table, deck)
    cards = source.cards()
    seen = {label: find_cards(names, cards) for label, names in table.seen.items()}
    for card, times in Counter(c for group in seen.values() for c in group if c).items():
        if times > cards[card]:
            raise ValueError(f"{card.name} is seen {times} times, but the deck has {cards[card]}")
        cards[card] -= times
    if not any(cards.values()):
        raise ValueError("every card is seen, so none is left to draw")
    return Spread(source, cards, seen)


def find_cards(names: Iterable[str], deck: Iterable[BaseCard]) -> tuple[BaseCard | None, ...]:
    """By name in any letter case, or for standard cards by a code such as "10h"."""
    exact = {card.name: card for card in deck}
    loose = {name.casefold(): card for name, card in exact.items()}

    def find(name: str) -> BaseCard | None:
        card = exact.get(name) or loose.get(name.strip().casefold())
        if card or name == FACE_DOWN:
            return card
        with suppress(ValueError, KeyError):
            return exact[parse_card(name).name]
        raise ValueError(f"the deck has no card {name[:60]!r}")

    return tuple(map(find, names))


def cover_of(lesson: Lesson) -> tuple[BaseCard | None, ...]:
    """The lesson's own choice if its deck has those cards, and otherwise any three."""
    cards = list(source_of(lesson.steps[0].table, lesson.deck).cards())
    chosen: tuple[BaseCard | None, ...] = ()
    with suppress(ValueError):
        chosen = find_cards(lesson.cover, cards)
    return chosen or tuple(cards[len(cards) * third // 3] for third in range(3))


def name_of(card: BaseCard | None) -> str:
    return FACE_DOWN if card is None else card.code if isinstance(card, Card) else card.name


def table_of(source: Fresh) -> tuple[Table, OwnDeck | None]:
    if source.decks > MAX_DECKS or source.jokers > MAX_JOKERS:
        raise ValueError(f"a lesson takes at most {MAX_DECKS} decks and {MAX_JOKERS} jokers")
    if isinstance(source.pack, str):
        return Table(source.pack, source.decks, source.jokers), None
    return Table(OWN_PACK, source.decks, source.jokers), OwnDeck.of(source.pack)


def table_in_view(view: View[Any]) -> tuple[Table, OwnDeck | None]:
    """What the seat knows, and no more: a hidden card is saved as a card back."""
    table, deck = table_of(_source_with(view.full))
    earlier = Counter(view.full) - Counter(view.unseen)
    seen: dict[str, tuple[str, ...]] = {}
    for zone, cards in view.zones.items():
        if any(cards) and len(cards) <= _LARGEST_HAND and len(seen) < MAX_GROUPS - 1:
            seen[_label(zone, seen)] = tuple(map(name_of, cards))
            earlier -= Counter(view.shown(zone))
    if earlier:
        seen[SEEN_EARLIER] = tuple(map(name_of, earlier.elements()))
    return Table(table.pack, table.decks, table.jokers, seen), deck


def _label(zone: str, taken: Mapping[str, object]) -> str:
    """A zone's id, such as "hand/0/1", without its numbering."""
    word = " ".join("".join(c if c.isalpha() else " " for c in zone).split()).capitalize()
    labels = (f"{word} {number}" if number > 1 else word for number in range(1, MAX_GROUPS + 1))
    return next(label for label in labels if label not in taken)


def _source_with(full: Mapping[BaseCard, int]) -> Fresh:
    jokers = sum(copies for card, copies in full.items() if isinstance(card, Joker))
    for pack in registry.packs():
        decks = (sum(full.values()) - jokers) // len(pack.cards())
        if decks and Fresh(pack.id, decks, jokers).cards() == dict(full):
            return Fresh(pack.id, decks, jokers)
    entries = ((CustomCard(c.name, tuple(c.attributes.items())), n) for c, n in full.items())
    return Fresh(DeckList("Class", tuple(entries)))
