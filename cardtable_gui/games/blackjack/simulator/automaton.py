"""The rules and the strategy, tabulated so that playing a card is one look-up.

A processor cannot foresee the cards, so each `if` on one costs as much as playing several. Here a
hand is a state, and `draw[state + card]` is the next. Every answer comes from rules.py and from
the chart. States are multiples of ROW, in three ranges:

- below SPLIT, a finished hand;
- from SPLIT to below DRAWING, a hand that stops for a split or a look at the count;
- from DRAWING, a hand that takes another card.

A hand that takes no card is left as it is by `draw`.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, lru_cache
from itertools import compress, product
from typing import NamedTuple

import numpy as np

from cardtable_gui.games.blackjack import rules
from cardtable_gui.games.blackjack.exact import basic_strategy
from cardtable_gui.games.blackjack.exact.matchup import legal_plays
from cardtable_gui.games.blackjack.rules import ACE, MAX_HANDS, TEN, Rules
from cardtable_gui.games.blackjack.simulator.native import Array
from cardtable_gui.games.blackjack.strategy import PLAYS
from cardtable_gui.games.blackjack.systems import MAX_COUNT, Counting, IndexPlay

ROW = 16
COUNTS = 2 * MAX_COUNT + 1

_BUST = 22
BLACKJACK = 23 * ROW
SURRENDERED = 24 * ROW
_DOUBLED = 25
ENDINGS = _DOUBLED + _BUST + 1
SPLIT = ENDINGS * ROW
FIRST_QUESTION = SPLIT + ROW
# Each upcard has 55 openings with 4 sets of allowed plays, and under 30 longer hands.
DRAWING = FIRST_QUESTION + 2_500 * ROW

NEEDS_SECOND_CARD, NEEDS_TOTAL = 1, 2
"""What a finished hand asks of the dealer."""

AT_PEEK = 0
"""In place of the number of hands held: the hand as it stands when the dealer peeks."""

Cards = tuple[int, ...]
_POINTS = range(ACE, TEN + 1)


class Automaton(NamedTuple):
    draw: Array
    opening: Array
    """Flat, by whether it is the player's seat, hands held, upcard, first card, second card."""
    dealer: Array
    """Flat, by upcard and hole card or 0."""
    second_card: Array
    """By upcard: NEEDS_SECOND_CARD if a card that is yet to be drawn could make a blackjack."""
    answer: Array
    """By question and count: the state in which the hand goes on."""
    needs: Array
    stake: Array
    payout: Array
    """Flat, by the hand's ending and the dealer's, in initial bets."""


@lru_cache(maxsize=16)
def automaton(house: Rules, decks: int, index_plays: tuple[IndexPlay, ...]) -> Automaton:
    return _Builder(house, decks).build(Counting(index_plays=index_plays))


def _total(cards: Cards) -> int:
    return min(rules.total(sum(cards), ACE in cards), _BUST)


def _standing(cards: Cards, from_split: bool = False) -> int:
    total = _total(cards)
    return BLACKJACK if rules.is_blackjack(total, len(cards), from_split) else total * ROW


class _Builder:
    def __init__(self, house: Rules, decks: int) -> None:
        self._house = house
        self._strategy = basic_strategy(house, decks)
        self._drawing: dict[Hashable, int] = {}
        self._rows: dict[int, list[int]] = {}
        self._questions: dict[tuple[int, ...], int] = {}

    def build(self, player: Counting) -> Automaton:
        basic = self._openings(Counting())
        opening = np.array([basic, self._openings(player) if player.index_plays else basic])
        dealer, second_card = np.zeros((ROW, ROW), np.uint16), np.zeros(ROW, np.uint8)
        for upcard in _POINTS:
            if self._house.hole_card:
                dealer[upcard, _POINTS] = [self._dealer((upcard, hole)) for hole in _POINTS]
            else:
                dealer[upcard, 0] = self._dealer((upcard,))
                second_card[upcard] = NEEDS_SECOND_CARD * rules.dealer_peeks(upcard, hole_card=True)
        states = np.arange(0, DRAWING + ROW * len(self._rows), ROW, dtype=np.uint16)
        draw = states.repeat(ROW)
        for state, row in self._rows.items():
            draw[state + ACE : state + TEN + 1] = row
        answer = np.array(list(self._questions), np.uint16).reshape(-1, COUNTS)
        needs_of, stake, payout = zip(*self._endings(), strict=True)
        return Automaton(
            draw,
            opening.ravel(),
            dealer.ravel(),
            second_card,
            answer,
            np.array(needs_of, np.uint8),
            np.array(stake, np.float64),
            np.array(payout).ravel(),
        )

    def _openings(self, player: Counting) -> Array:
        house = self._house
        states = np.zeros((MAX_HANDS + 1, ROW, ROW, ROW), np.uint16)

        @cache
        def decide(cards: Cards, upcard: int, allowed: tuple[str, ...]) -> int:
            return self._decide(player, cards, upcard, allowed)

        for first, second in product(_POINTS, repeat=2):
            cards = min(first, second), max(first, second)
            dealt = _standing(cards)
            for hands in range(1, house.max_hands + 1):
                allowed = tuple(compress(PLAYS, legal_plays((first, second), house, hands)))
                states[hands, ACE : TEN + 1, first, second] = (
                    [decide(cards, upcard, allowed) for upcard in _POINTS]
                    if "hit" in allowed or "split" in allowed
                    else _standing(cards, from_split=hands > 1)
                )
            states[AT_PEEK, :, first, second] = dealt
            for upcard in _POINTS if house.surrender == "early" and dealt != BLACKJACK else ():
                peeks = rules.dealer_peeks(upcard, house.hole_card)
                if peeks and self._strategy.surrenders_early(cards, upcard):
                    states[[AT_PEEK, 1], upcard, first, second] = SURRENDERED
        return states

    def _decide(self, player: Counting, cards: Cards, upcard: int, allowed: tuple[str, ...]) -> int:
        """The state after the player's choice, or a question if the count has a say in it."""
        starts = sorted({-MAX_COUNT, *(entry.index for entry in player.entries(cards, upcard))})
        plays = [player.play(self._strategy, cards, upcard, allowed, count) for count in starts]
        states = [self._after(play, player, cards, upcard) for play in plays]
        if len(set(states)) == 1:
            return states[0]
        spans = np.diff([*starts, MAX_COUNT + 1])
        answers = tuple(np.repeat(states, spans).tolist())
        return self._questions.setdefault(answers, FIRST_QUESTION + ROW * len(self._questions))

    def _after(self, play: str, player: Counting, cards: Cards, upcard: int) -> int:
        def after_hit(more: Cards) -> int:
            if not rules.may_hit(_total(more), split_aces=False):
                return _standing(more)
            return self._decide(player, more, upcard, ("stand", "hit"))

        match play:
            case "hit":
                return self._draws((bool(player.index_plays), upcard), cards, after_hit)
            case "double":
                return self._draws(play, cards, lambda more: (_DOUBLED + _total(more)) * ROW)
        return {"split": SPLIT, "surrender": SURRENDERED, "stand": _total(cards) * ROW}[play]

    def _dealer(self, cards: Cards) -> int:
        if rules.dealer_draws(sum(cards), ACE in cards, self._house.hit_soft_17):
            return self._draws(("dealer", len(cards) == 1), cards, self._dealer)
        return _standing(cards)

    def _draws(self, purpose: Hashable, cards: Cards, then: Callable[[Cards], int]) -> int:
        """The state that takes a card. Hands with the same purpose and total share it."""
        key = purpose, sum(cards), rules.is_soft(sum(cards), ACE in cards)
        if key not in self._drawing:
            state = self._drawing[key] = DRAWING + ROW * len(self._drawing)
            self._rows[state] = [then((*cards, card)) for card in _POINTS]
        return self._drawing[key]

    def _endings(self) -> Iterator[tuple[int, int, list[float]]]:
        """For each finished hand: what it needs of the dealer, its stake, and its payouts."""
        house = self._house
        dealers = [(ending, ending * ROW == BLACKJACK) for ending in range(ENDINGS)]
        for ending in range(ENDINGS):
            stake, total = (2, ending - _DOUBLED) if ending >= _DOUBLED else (1, ending)
            if ending * ROW == SURRENDERED:
                early = house.surrender == "early"
                payouts = [rules.surrender_payout(early, blackjack) for _, blackjack in dealers]
                yield 0 if early else NEEDS_SECOND_CARD, stake, payouts
                continue
            natural = ending * ROW == BLACKJACK
            needs = NEEDS_SECOND_CARD if natural else 0 if total == _BUST else NEEDS_TOTAL
            pays = house.blackjack_pays
            yield needs, stake, [stake * rules.payout(total, natural, *d, pays) for d in dealers]
