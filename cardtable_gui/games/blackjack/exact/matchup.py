"""One shoe against one upcard: the value of every play of every hand."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from cardtable_gui.games.blackjack import rules as rulebook
from cardtable_gui.games.blackjack.exact.dealer import (
    dealer_hands,
    dealer_program,
    for_shoe,
    payoff_table,
    stand_values,
)
from cardtable_gui.games.blackjack.exact.hands import (
    BUST_TOTAL,
    CARDS,
    COUNTS,
    DRAW,
    EMPTY,
    HANDS,
    MAY_HIT,
    OPENINGS,
    RANKS,
    SIZE,
    Floats,
    Indices,
    number_of,
)
from cardtable_gui.games.blackjack.exact.inputs import RANK_NAMES
from cardtable_gui.games.blackjack.exact.player import (
    DOUBLE,
    HIT,
    SPLIT,
    STAND,
    SURRENDER,
    Policy,
    best_values,
    follow,
    hands_from,
)
from cardtable_gui.games.blackjack.exact.splits import second_cards, split_plan
from cardtable_gui.games.blackjack.rules import ACE, TEN, Rules
from cardtable_gui.games.blackjack.strategy import PLAYS, TIE

Flags = NDArray[np.bool_]

_NATURAL = number_of((ACE, TEN))
_POINTS = np.arange(1.0, RANKS + 1)
_ALWAYS_STAND = np.full(HANDS, STAND, np.uint8)
_DEALER_STANDS = 17
_SECOND_CARDS = list(DRAW[DRAW[EMPTY]])


class ShoeTooSmall(ValueError):
    """The shoe could run out, and the answer would then depend on the discards."""


def legal_plays(cards: Sequence[int], rules: Rules, hands: int = 1) -> list[bool]:
    """For each of PLAYS. With several hands held, the first card is the one that was split."""
    total = rulebook.total(sum(cards), ACE in cards)
    from_split = hands > 1
    split_aces = from_split and cards[0] == ACE
    may_hit = rulebook.may_hit(total, split_aces)
    return [
        True,
        may_hit,
        rulebook.may_double(
            total, len(cards), from_split, split_aces, *rules.double_range, rules.double_after_split
        ),
        len(cards) == 2
        and rulebook.may_split(cards[0], cards[1], hands, rules.max_hands, rules.resplit_aces),
        may_hit and rulebook.may_surrender(len(cards), from_split, rules.surrender != "none"),
    ]


@lru_cache(maxsize=64)
def legal_openings(rules: Rules, hands: int = 1) -> Flags:
    """`legal_plays` by opening. Split aces follow no policy, so an ace comes second here."""
    return np.array([legal_plays(CARDS[hand][::-1], rules, hands) for hand in OPENINGS]).T


class Matchup:
    """The shoe has lost the upcard but not yet the player's cards.

    Under a peek, values count a dealer blackjack as 0. Add `peek_results` for the value before
    the peek, or divide by `survives_peek` for the value after it.
    """

    def __init__(self, shoe: Sequence[int], upcard: int, rules: Rules, root: int = EMPTY) -> None:
        """Only hands that hold the cards of `root` are solved."""
        self.shoe = np.array(shoe, np.float64)
        self.cards = sum(shoe)
        self.points = float(self.shoe @ _POINTS)
        self.upcard, self.rules, self.root = upcard, rules, root
        self.peeks = rulebook.dealer_peeks(upcard, rules.hole_card)
        self.dealer = for_shoe(dealer_program(upcard, rules.hit_soft_17), self.shoe)
        self.payoffs = payoff_table(self.peeks)
        self.hole = (TEN if upcard == ACE else ACE) - 1

    def blackjack_chance(self, hands: Indices) -> Floats:
        if self.upcard not in (ACE, TEN):
            return np.zeros(len(hands))
        holes: Floats = self.shoe[self.hole] - COUNTS[hands, self.hole]
        return holes / (float(self.cards) - SIZE[hands])

    def dealt_openings(self) -> tuple[Flags, Floats]:
        """Which openings the shoe can deal, and the chance of each of those."""
        if self.cards <= 2:
            raise self.too_small()
        first, second, paired = _OPENING_RANKS
        ways = self.shoe[first] * (self.shoe[second] - paired) * (2 - paired)
        dealt = ways > 0
        return dealt, ways[dealt] / (self.cards * (self.cards - 1))

    @cached_property
    def hands(self) -> Indices:
        hands = hands_from(self.shoe, self.root)
        self.require_cards(hands, drawing=True)
        return hands

    @cached_property
    def solution(self) -> Floats:
        """Rows STAND, HIT and DOUBLE, by hand, with the best play after a hit."""
        standing = self.standing(self.hands, self.payoffs)
        return best_values(self.shoe, self.hands, standing, self.payoffs, self.hole)

    @cached_property
    def split_policy(self) -> Policy:
        """A split hand takes the play that is best for the same cards unsplit."""
        stand, hit, double = self.solution
        policy: Policy = np.where(MAY_HIT & (hit > stand + TIE), np.uint8(HIT), np.uint8(STAND))
        able = OPENINGS[legal_openings(self.rules, hands=2)[DOUBLE]]
        policy[able[double[able] > np.maximum(stand[able], hit[able]) + TIE]] = DOUBLE
        return policy

    def play_values(self, hands: Indices, legal: Flags, held: int = 1, waiting: int = 0) -> Floats:
        """A row for each of PLAYS and a column for each hand; -inf where a play is not legal."""
        values = np.empty(legal.shape)
        values[:SPLIT] = self.solution[:, hands]
        for column in legal[SPLIT].nonzero()[0].tolist():
            pair = CARDS[hands[column]][0]
            values[SPLIT, column] = self.split_value(pair, self.split_policy, held, waiting)
        values[SURRENDER] = self.surrender_values(hands)
        if held == 1:
            natural = hands == _NATURAL
            values[STAND, natural] = self.natural_values(hands[natural])
        return np.where(legal, values, -np.inf)

    def surrender_values(self, hands: Indices) -> Floats:
        early = self.rules.surrender == "early"
        return self._settle(hands, *(rulebook.surrender_payout(early, bj) for bj in (False, True)))

    def natural_values(self, hands: Indices) -> Floats:
        pays = self.rules.blackjack_pays
        return self._settle(
            hands, *(rulebook.payout(21, True, 21, bj, pays) for bj in (False, True))
        )

    def _settle(self, hands: Indices, usually: float, against_blackjack: float) -> Floats:
        chance = self.blackjack_chance(hands)
        return (1 - chance) * usually + chance * (0.0 if self.peeks else against_blackjack)

    def peek_results(self, hands: Indices) -> Floats:
        """What the peek adds to each play: it ends the round with only the first bet at stake."""
        results = np.zeros((len(PLAYS), len(hands)))
        if self.peeks:
            pays = self.rules.blackjack_pays
            results[:] = rulebook.payout(21, False, 21, True, pays)
            results[STAND, hands == _NATURAL] = rulebook.payout(21, True, 21, True, pays)
            results[SURRENDER] = rulebook.surrender_payout(self.rules.surrender == "early", True)
            results *= self.blackjack_chance(hands)
        return results

    def survives_peek(self, hands: Indices) -> Floats:
        return 1 - self.peeks * self.blackjack_chance(hands)

    def standing(self, hands: Indices, payoffs: Floats) -> Floats:
        return stand_values(self.dealer, payoffs, self.shoe, hands, 0, np.zeros_like(hands))

    def policy_value(self, starts: Indices, chances: Floats, policy: Policy) -> float:
        """The value of playing on from these hands, each held with its chance."""
        table = self.dealer, self.payoffs, self.hole
        return follow(*table, self.shoe, 0, starts, chances[np.newaxis], policy)[0]

    def split_value(self, pair: int, policy: Policy, held: int = 1, waiting: int = 0) -> float:
        rank = pair - 1
        weights, resplits = split_plan(pair, self.rules, held, waiting)
        if not rulebook.may_hit(pair, split_aces=pair == ACE):
            policy = _ALWAYS_STAND
        shoe = self.shoe.copy()
        shoe[rank] -= 1
        chances = second_cards(shoe, rank, weights)
        table = self.dealer, self.payoffs, self.hole
        value, heaviest = follow(*table, shoe, rank, _SECOND_CARDS[rank], chances, policy)

        # Cautious: every hand is taken to use as many points as any one of them can.
        spare = int(shoe[rank]) - 1
        most_hands = 2 + waiting + min(resplits, spare)
        taken = most_hands * max(heaviest, 2 * pair) - waiting * pair
        if self.upcard + self.points - taken < _DEALER_STANDS:
            raise self.too_small(f" after a split of {RANK_NAMES[rank]},{RANK_NAMES[rank]}")
        return value

    def require_cards(self, hands: Indices, drawing: bool) -> None:
        """Refuse a shoe that could leave the dealer, or one of these hands, without a card."""
        if self.points >= BUST_TOTAL + _DEALER_STANDS:
            return
        _, unfinished = dealer_hands(self.upcard, self.rules.hit_soft_17)
        for hand in hands:
            counts = (self.shoe - COUNTS[hand]).astype(int)
            left = tuple(np.repeat(np.arange(1, RANKS + 1), counts).tolist())
            if left in unfinished or (drawing and MAY_HIT[hand] and len(left) < 2):
                raise self.too_small()

    def too_small(self, when: str = "") -> ShoeTooSmall:
        return ShoeTooSmall(
            f"too few cards: a shoe of {self.cards + 1} could run out{when}"
            f" against a dealer's {RANK_NAMES[self.upcard - 1]}"
        )


_OPENING_RANKS = np.array(
    [(low - 1, high - 1, low == high) for low, high in (CARDS[hand] for hand in OPENINGS)]
).T
