"""The chance of the next card, from one seat's unseen pool."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from msgspec import Struct

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine.view import View


class Question(Struct, frozen=True):
    """Is the next card one of these?"""

    title: str
    cards: frozenset[BaseCard]


class Chance(Struct, frozen=True):
    value: Fraction
    hits: int
    unseen: int
    fresh: Fraction
    """The same question of a full deck."""
    note: str = ""
    """Why the value is not simply the share of all the unseen cards."""
    bounds: tuple[Fraction, Fraction] | None = None
    """Set when the value is an estimate. The true chance lies within them."""


class RuledOut(Struct, frozen=True):
    """A public fact: one hidden card, outside the draw pile, is none of these."""

    cards: frozenset[BaseCard]
    note: str


def next_card_chance(
    view: View[Any], zone: str, cards: Collection[BaseCard], ruled_out: RuledOut | None = None
) -> Chance | None:
    """The chance that the top card of `zone` is one of `cards`; None if the zone is empty."""
    if not view.zones[zone]:
        return None
    hits, unseen = _among(view.unseen, cards), sum(view.unseen.values())
    fresh = Fraction(_among(view.full, cards), sum(view.full.values()))
    top = view.remembered[zone][-1]
    if top is not None:
        return Chance(Fraction(top in cards), hits, unseen, fresh, "you have seen the top card")
    if zone in view.pools and ruled_out is None:
        hits, unseen = _among(view.pools[zone], cards), sum(view.pools[zone].values())
        note = "you know which cards were shuffled into this pile"
        return Chance(Fraction(hits, unseen), hits, unseen, fresh, note)
    if view.batches is not None:
        batch = view.batches[zone]
        bounds = Fraction(max(0, hits - (unseen - batch)), batch), Fraction(min(hits, batch), batch)
        note = "cards you saw were shuffled in while others lay hidden"
        exact = bounds[0] == bounds[1]
        return Chance(Fraction(hits, unseen), hits, unseen, fresh, note, None if exact else bounds)
    if ruled_out is None:
        return Chance(Fraction(hits, unseen), hits, unseen, fresh)
    possible = {card: n for card, n in view.unseen.items() if card not in ruled_out.cards}
    hidden_is_hit = Fraction(_among(possible, cards), sum(possible.values()))
    return Chance((hits - hidden_is_hit) / (unseen - 1), hits, unseen, fresh, ruled_out.note)


def _among(pool: Mapping[BaseCard, int], cards: Collection[BaseCard]) -> int:
    return sum(copies for card, copies in pool.items() if card in cards)
