"""Editing questions a click at a time, so that each click leaves one that can be asked."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from msgspec.structs import asdict, replace

from cardtable_gui.domain import BaseCard, Card
from cardtable_gui.lab.card_sets import CardSet, attribute_values, picked, trait
from cardtable_gui.lab.questions import (
    Alike,
    And,
    At,
    Count,
    Event,
    Leaf,
    Not,
    Or,
    Poker,
    Question,
    Sum,
    Until,
    leaves,
)

Deck = Collection[BaseCard]

_PARTS = ("event", "variable", "given")


def members(wanted: CardSet, deck: Deck) -> Iterator[BaseCard]:
    allowed = {attribute: set(values) for attribute, values in wanted.items()}
    return (c for c in deck if all(trait(c, a) in values for a, values in allowed.items()))


def described(cards: Iterable[BaseCard], deck: Deck) -> CardSet:
    """These cards by one attribute or two if that can be done, and otherwise by name."""
    chosen = set(cards)
    in_order = [card for card in deck if card in chosen]
    shared = list(attribute_values(in_order).items())
    candidates = [dict([one]) for one in sorted(shared, key=lambda entry: len(entry[1]))]
    for wanted in (*candidates, dict(shared[:2])) if len(chosen) > 1 else ():
        if set(members(wanted, deck)) == chosen:
            return wanted
    return picked(in_order) if chosen else {}


def toggled(wanted: CardSet, attribute: str, value: str, deck: Deck) -> CardSet:
    """With one value added or taken away. Older choices go if they would leave no card."""
    before = wanted.get(attribute, ())
    chosen = set(before) ^ {value}
    values = tuple(v for v in attribute_values(deck)[attribute] if v in chosen)
    others = {key: kept for key, kept in wanted.items() if key not in (attribute, "name")}
    if not values:
        return others
    narrowed = others | {attribute: values}
    return narrowed if any(members(narrowed, deck)) else {attribute: values}


def number_attributes(deck: Deck) -> list[str]:
    """The attributes whose values are all whole numbers."""
    return [
        attribute
        for attribute, values in attribute_values(deck).items()
        if all(not value or value.lstrip("+-−").isdecimal() for value in values)
    ]


def has_ranks(deck: Deck) -> bool:
    return any(isinstance(card, Card) for card in deck)


def samples(deck: Deck, draws: int, cards: CardSet | None = None) -> dict[type[Leaf], Leaf]:
    """A first condition of each kind that suits the deck."""
    attributes = attribute_values(deck)
    first = next(iter(attributes), "name")
    if cards is None:
        cards = {first: (attributes[first][0] if attributes else next(iter(deck)).name,)}
    found: list[Leaf] = [Count(cards, at_least=1), At(1, cards)]
    if has_ranks(deck):
        found.append(Sum(at_least=7 * draws))
    elif numbers := number_attributes(deck):
        found.append(Sum("number", numbers[0], at_least=1))
    found += [Alike(first, at_least=2), Until(cards, at_most=draws)]
    if all(isinstance(card, Card) for card in deck):
        found.append(Poker("pair", positions=(1, 2, 3, 4, 5) if draws > 7 else ()))
    return {type(leaf): leaf for leaf in found}


def starter(deck: Deck, draws: int = 2) -> Question:
    return Question(min(draws, len(deck)), samples(deck, draws)[Count])


def fits(question: Question, deck: Deck) -> bool:
    """Whether the deck has all that the question speaks of."""
    known = attribute_values(deck) | picked(deck)

    def is_known(leaf: Leaf) -> bool:
        if isinstance(leaf, Count | At | Until):
            return all(set(values) <= set(known.get(a, ())) for a, values in leaf.cards.items())
        if isinstance(leaf, Sum) and isinstance(leaf.points, str):
            return (
                leaf.attribute in number_attributes(deck)
                if leaf.points == "number"
                else has_ranks(deck)
            )
        return has_ranks(deck) if isinstance(leaf, Poker) else leaf.attribute in known

    return all(map(is_known, _all_leaves(asdict(question))))


def edited(question: Question, **changes: Any) -> Question:
    """With these fields changed, and with more draws if a new condition needs them."""
    fields = asdict(question) | changes
    if "draws" not in changes:
        known = _all_leaves(asdict(question))
        had_poker = any(isinstance(leaf, Poker) for leaf in known)
        for leaf in _all_leaves(fields):
            if isinstance(leaf, At):
                needed = leaf.position
            elif isinstance(leaf, Until):
                needed = leaf.draws_needed
            elif isinstance(leaf, Poker):
                needed = 1 if had_poker else 5
            else:
                needed = 2 if isinstance(leaf, Alike) and leaf not in known else 1
            fields["draws"] = max(fields["draws"], needed)
    return Question(**fields)


def joined(kind: type[And] | type[Or], first: Event | None, second: Event) -> Event:
    if first is None:
        return second
    return kind((*first.events, second) if isinstance(first, kind) else (first, second))


def with_part(group: And | Or, index: int, part: Event | None) -> Event | None:
    """The group with one part replaced, or with None removed."""
    parts = (*group.events[:index], *([] if part is None else [part]), *group.events[index + 1 :])
    return type(group)(parts) if len(parts) > 1 else next(iter(parts), None)


def negated(event: Event) -> Event:
    return event.event if isinstance(event, Not) else Not(event)


def with_leaves(question: Question, change: Callable[[Leaf], Leaf]) -> Question:
    def mapped(event: Any) -> Any:
        if isinstance(event, And | Or):
            return type(event)(tuple(map(mapped, event.events)))
        if isinstance(event, Not):
            return Not(mapped(event.event))
        return None if event is None else change(event)

    return replace(question, **{name: mapped(getattr(question, name)) for name in _PARTS})


def _all_leaves(fields: dict[str, Any]) -> list[Leaf]:
    return [leaf for name in _PARTS for leaf in leaves(fields[name])]
