"""The value of a decision, of insurance and of a round, and where the dealer ends.

A shoe counts A, 2, ..., 9, T before the player's cards and the upcard are taken from it. Values
are the mean net win for each unit of the first bet.
"""

from collections.abc import Iterable, Iterator

import numpy as np

from cardtable_gui.games.blackjack import rules as rulebook
from cardtable_gui.games.blackjack.exact.dealer import OUTCOMES
from cardtable_gui.games.blackjack.exact.hands import BUST_TOTAL, EMPTY, OPENINGS, number_of
from cardtable_gui.games.blackjack.exact.inputs import (
    RANK_NAMES,
    CardLike,
    read_card,
    read_cards,
    read_shoe,
    without,
)
from cardtable_gui.games.blackjack.exact.matchup import (
    Matchup,
    ShoeTooSmall,
    legal_openings,
    legal_plays,
)
from cardtable_gui.games.blackjack.exact.player import SPLIT
from cardtable_gui.games.blackjack.rules import ACE, TEN, Rules
from cardtable_gui.games.blackjack.strategy import PLAYS

_ROUNDING = 1e-14


def action_values(
    shoe: Iterable[int],
    cards: Iterable[CardLike],
    upcard: CardLike,
    rules: Rules,
    *,
    peeked: bool = True,
    hands: int = 1,
    waiting: int = 0,
) -> dict[str, float]:
    """The value of each legal play: "stand", "hit", "double", "split", "surrender".

    `peeked=False` gives the values before the dealer looks for blackjack. `hands` is how many
    hands the seat holds: above 1, this hand came from a split of its first card, and the other
    hands' cards must be out of the shoe. `waiting` of those still lack their second card.
    """
    counts, held, up = read_shoe(shoe), read_cards(cards), read_card(upcard)
    without(counts, [up, *held])
    _check_hand(held, rules, peeked, hands, waiting)

    legal = np.array([legal_plays(held, rules, hands)]).T
    hand = np.array([number_of(held)], np.uint16)
    root = number_of(held[:1] if legal[SPLIT, 0] else held)
    matchup = Matchup(without(counts, [up]), up, rules, root)
    values = matchup.play_values(hand, legal, hands, waiting)
    if peeked:
        values /= _require_no_blackjack(matchup.survives_peek(hand)[0])
    else:
        values += matchup.peek_results(hand)
    return {play: float(values[row, 0]) for row, play in enumerate(PLAYS) if legal[row, 0]}


def _check_hand(cards: list[int], rules: Rules, peeked: bool, hands: int, waiting: int) -> None:
    if len(cards) < 2:
        raise ValueError(f"a hand has at least two cards, not {len(cards)}")
    if sum(cards) >= BUST_TOTAL:
        raise ValueError(f"the hand has bust with {sum(cards)}, so it has no play left")
    if hands not in range(1, rules.max_hands + 1):
        raise ValueError(f"hands must be 1 to {rules.max_hands} under these rules, not {hands!r}")
    if waiting not in range(hands):
        raise ValueError(f"waiting must be 0 to {hands - 1} with {hands} held, not {waiting!r}")
    if hands > 1 and rules.hole_card and not peeked:
        raise ValueError("no hand is split before the peek")


def _require_no_blackjack(chance: float) -> float:
    if chance == 0:
        raise ValueError("every card left gives the dealer blackjack, so no hand outlasts the peek")
    return chance


def dealer_odds(
    shoe: Iterable[int],
    upcard: CardLike,
    rules: Rules,
    *,
    cards: Iterable[CardLike] = (),
    peeked: bool = False,
) -> dict[str, float]:
    """The chance of "17" to "21", "blackjack" and "bust", with the player's `cards` also dealt.

    `peeked=True` rules out a blackjack wherever the rules have the dealer peek.
    """
    up = read_card(upcard)
    matchup = Matchup(without(read_shoe(shoe), [up, *read_cards(cards)]), up, rules)
    nothing = np.array([EMPTY], np.uint16)
    matchup.require_cards(nothing, drawing=False)
    odds = {}
    for outcome, pays_on_it in zip(OUTCOMES, np.eye(len(OUTCOMES)), strict=True):
        chance = matchup.standing(nothing, pays_on_it[np.newaxis])[0]
        odds[outcome] = float(chance)
    if odds["bust"] < _ROUNDING:
        odds["bust"] = 0.0
    if peeked and matchup.peeks:
        odds["blackjack"] = 0.0
        survives = _require_no_blackjack(float(matchup.survives_peek(nothing)[0]))
        odds = {outcome: chance / survives for outcome, chance in odds.items()}
    return odds


def insurance_value(shoe: Iterable[int], cards: Iterable[CardLike] = ()) -> float:
    """What insuring for half a bet adds. The dealer's ace and `cards` are taken from the shoe."""
    left = without(read_shoe(shoe), [ACE, *read_cards(cards)])
    if not any(left):
        raise ShoeTooSmall("too few cards: none is left for the dealer's second card")
    chance = left[TEN - 1] / sum(left)
    won, lost = rulebook.insurance_payout(True), rulebook.insurance_payout(False)
    return chance * won + (1 - chance) * lost


def round_value(shoe: Iterable[int], rules: Rules) -> float:
    """The value of the next round, with the best play and no insurance."""
    value = 0.0
    for chance, matchup in matchups(read_shoe(shoe), rules):
        dealt, chances = matchup.dealt_openings()
        hands = OPENINGS[dealt]
        values = matchup.play_values(hands, legal_openings(rules)[:, dealt])
        value += chance * float(chances @ (values + matchup.peek_results(hands)).max(axis=0))
    return value


def effects_of_removal(shoe: Iterable[int], rules: Rules) -> dict[str, float]:
    """How the round's value moves when one card is taken out, for each rank that the shoe has."""
    counts = read_shoe(shoe)
    whole = round_value(counts, rules)
    return {
        name: round_value(without(counts, [rank + 1]), rules) - whole
        for rank, name in enumerate(RANK_NAMES)
        if counts[rank]
    }


def matchups(shoe: list[int], rules: Rules) -> Iterator[tuple[float, Matchup]]:
    """Each upcard that the shoe can deal, with its chance."""
    if not any(shoe):
        raise ShoeTooSmall("too few cards: the shoe is empty")
    for upcard, count in enumerate(shoe, start=1):
        if count:
            yield count / sum(shoe), Matchup(without(shoe, [upcard]), upcard, rules)
