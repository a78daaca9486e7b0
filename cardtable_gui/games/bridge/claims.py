"""Judging a claim: can the tricks be taken however the hidden cards lie and are played?

The judge knows only what the claimer knows. So it never credits a guess, such as a finesse that
happens to work, and its answer tells nothing of the hidden cards. The search is a game in which
the hidden hands choose their cards from one pool as they go, within their shown voids.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache

from cardtable_gui.games.bridge.cards import (
    SUIT_MASKS,
    beats,
    distinct,
    lowest,
    numbers_in,
    winning_place,
)
from cardtable_gui.games.bridge.sight import Sight
from cardtable_gui.games.bridge.sure_tricks import SureTricks

STEPS = 15_000
"""Keeps the longest wait for a verdict to about a second."""
_GLANCE = 40
"""The steps that the short cut gets in each later position."""

Masks = tuple[int, ...]


class Verdict(Enum):
    SURE = "sure"
    UNSURE = "unsure"
    TOO_EARLY = "too early"
    """The search ran out of steps."""


class _OutOfSteps(Exception):
    pass


def judge(sight: Sight, own: tuple[int, ...], tricks: int, steps: int = STEPS) -> Verdict:
    """`own` are the seats that the claimer plays. Every other plays its worst for the claim."""
    search = _Search(sight, own, steps)
    try:
        sure = search.takes(tricks, sight.hands, sight.pool, sight.voids, sight.turn, sight.trick)
    except _OutOfSteps:
        return Verdict.TOO_EARLY
    return Verdict.SURE if sure else Verdict.UNSURE


class _Search:
    def __init__(self, sight: Sight, own: tuple[int, ...], steps: int) -> None:
        self._own, self._hidden, self._trump = own, sight.hidden, sight.trump
        self._steps = steps
        self._sure = SureTricks(sight.trump)
        # The first leads to come are the likeliest to settle it, so they share steps of their own.
        self._whole_tricks = min(sight.counts)
        self._long_look, self._shares = steps, 3 if sight.trick else 1
        self._counts = list(sight.counts)
        self._known: dict[object, bool] = {}

    def takes(
        self, need: int, hands: Masks, pool: int, voids: Masks, seat: int, trick: Masks
    ) -> bool:
        if len(trick) == 4:
            seat, trick = (seat + winning_place(trick, self._trump)) % 4, ()
            need -= seat % 2 == self._own[0] % 2
        if need <= 0 or need > self._counts[seat]:
            return need <= 0
        if trick:
            return self._choose(need, hands, pool, voids, seat, trick)
        key = need, seat, self._shape(hands, pool, voids)
        if key not in self._known:
            self._known[key] = self._is_plain(need, hands, pool, seat) or self._choose(
                need, hands, pool, voids, seat, ()
            )
        return self._known[key]

    def _shape(self, hands: Masks, pool: int, voids: Masks) -> tuple[Masks, ...]:
        """Positions are the same if each suit's cards have the same owners in the same order."""
        known = list(hands)
        for seat, other in zip(self._hidden, self._hidden[::-1], strict=True):
            known[seat] = pool & voids[other]
        places = (*known, pool)
        return tuple(_owners(*[cards & suit for cards in places]) for suit in SUIT_MASKS[:4])

    def _choose(
        self, need: int, hands: Masks, pool: int, voids: Masks, seat: int, trick: Masks
    ) -> bool:
        self._step()
        is_own = seat in self._own
        self._counts[seat] -= 1
        results = (
            self.takes(need, held, rest, lacking, (seat + 1) % 4, (*trick, card))
            for card, held, rest, lacking in self._plays(hands, pool, voids, seat, trick)
        )
        is_sure = any(results) if is_own else all(results)
        self._counts[seat] += 1
        return is_sure

    def _plays(
        self, hands: Masks, pool: int, voids: Masks, seat: int, trick: Masks
    ) -> Iterator[tuple[int, Masks, int, Masks]]:
        """Each different card that the seat may play, with the hands, pool and voids after it."""
        live = pool + sum(hands) + sum(1 << card for card in trick)
        led = SUIT_MASKS[trick[0] // 13] if trick else 0
        if seat not in self._hidden:
            for card in self._ordered(hands[seat] & led or hands[seat], live, trick):
                yield card, _with(hands, seat, hands[seat] ^ 1 << card), pool, voids
            return
        [other] = (hidden for hidden in self._hidden if hidden != seat)
        cards = pool & ~voids[seat]
        choices = self._ordered(cards, live, trick)
        if (other - seat) % 4 + len(trick) < 4:
            # Of equal cards, the one played decides which hidden hand can win the trick.
            tops = (_top_of_run(card, cards, live) for card in choices)
            choices += [card for card in tops if card not in choices and self._leads(card, trick)]
        for card in choices:
            rest, lacks = pool ^ 1 << card, voids[seat] | (0 if led >> card & 1 else led)
            if (
                not rest & lacks & voids[other]
                and (rest & lacks).bit_count() <= self._counts[other]
                and (rest & voids[other]).bit_count() <= self._counts[seat]
            ):
                yield card, hands, rest, _with(voids, seat, lacks)

    def _ordered(self, cards: int, live: int, trick: Masks) -> list[int]:
        choices = distinct(cards, live)
        if not trick:
            return sorted(choices, key=lambda card: (card // 13 != self._trump, -(card % 13)))
        place = winning_place(trick, self._trump)
        wants_it = len(trick) - place != 2
        return sorted(
            choices,
            key=lambda card: (beats(card, trick[place], self._trump) != wants_it, card % 13),
        )

    def _leads(self, card: int, trick: Masks) -> bool:
        return winning_place((*trick, card), self._trump) == len(trick)

    def _is_plain(self, need: int, hands: Masks, pool: int, leader: int) -> bool:
        """Whether the short cut settles it."""
        first, *others = sorted(self._own, key=lambda seat: seat != leader)
        second = sum(hands[seat] for seat in others)
        foe = pool + sum(hands) - hands[first] - second
        is_first = self._counts[leader] == self._whole_tricks
        allowed = max(_GLANCE, is_first * self._long_look // self._shares)
        self._sure.steps = allowed
        is_sure = self._sure.takes(need, hands[first], second, foe, leader == first)
        if is_first:
            self._long_look -= allowed - self._sure.steps
        else:
            self._step(allowed - self._sure.steps)
        return is_sure

    def _step(self, count: int = 1) -> None:
        self._steps -= count
        if self._steps < 0:
            raise _OutOfSteps


@lru_cache(maxsize=4096)
def _owners(*places: int) -> Masks:
    everything = places[-1] | sum(places[:-1])
    return tuple(
        next(place for place, cards in enumerate(places) if cards >> card & 1)
        for card in numbers_in(everything)
    )


def _top_of_run(card: int, cards: int, live: int) -> int:
    above = live & ~cards & -(1 << card)
    return (cards & SUIT_MASKS[card // 13] & lowest(above) - 1).bit_length() - 1


def _with(masks: Masks, seat: int, mask: int) -> Masks:
    return (*masks[:seat], mask, *masks[seat + 1 :])
