"""The coach's sums, which the window asks of the worker. This module loads Numba."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cardtable_gui.games.blackjack import exact, rules
from cardtable_gui.games.blackjack.coach.advice import Advice, Tilt
from cardtable_gui.games.blackjack.coach.situation import House, Shoe, Situation, with_cards
from cardtable_gui.games.blackjack.coach.trend import counts_of
from cardtable_gui.games.blackjack.exact import ShoeTooSmall
from cardtable_gui.games.blackjack.state import Phase
from cardtable_gui.games.blackjack.strategy import TIE, Strategy, Values, best_play
from cardtable_gui.games.blackjack.systems import DECK, ILLUSTRIOUS_18, PER_DECK, Counting

TOO_FEW = "Too few cards are left for exact figures: the shoe could run out in this round."
NO_SPLIT = "Too few cards are left to value the split: the shoe could run out."
UNEVEN = "The discards were shuffled back in while a card lay hidden, so no figure would be exact."
LASTS = "The figures assume that the shoe lasts the round."
SHORT = "The split's value assumes chips for every double and resplit."

_HI_LO = Counting(index_plays=ILLUSTRIOUS_18)
_FEWEST_DECKS_FOR_INDICES = 4


def chart(house: House, shoe: Shoe | None = None) -> Strategy:
    """Basic strategy, or the chart for a shoe."""
    whole = (
        exact.basic_strategy(house.rules, house.decks)
        if shoe is None
        else exact.shoe_strategy(shoe, house.rules)
    )
    if house.betting:
        return whole
    return Strategy({cell: _offered(house, values) for cell, values in whole.cells.items()})


def charts(house: House, shoe: Shoe | None) -> tuple[Strategy, Strategy | None]:
    """Basic strategy and the shoe's chart, if the shoe is large enough for one."""
    with suppress(ShoeTooSmall):
        return chart(house), None if shoe is None else chart(house, shoe)
    return chart(house), None


@lru_cache(maxsize=512)
def edge(house: House, shoe: Shoe) -> float | None:
    """The value of the next round, or None if the shoe could run out in it."""
    try:
        if house.betting:
            return exact.round_value(shoe, house.rules)
        return exact.strategy_value(shoe, house.rules, chart(house, shoe))
    except ShoeTooSmall:
        return None


@lru_cache(maxsize=64)
def fresh_edges(house: House) -> tuple[float, float | None]:
    """The first round of a shoe, by basic strategy and by exact play."""
    shoe = tuple(exact.full_shoe(house.decks))
    return exact.strategy_value(shoe, house.rules, chart(house)), edge(house, shoe)


@lru_cache(maxsize=512)
def advise(situation: Situation) -> Advice:
    advice = Advice(_basic_play(situation))
    if not situation.even:
        return replace(advice, caveat=UNEVEN)
    with suppress(ShoeTooSmall):
        advice = replace(advice, dealer=_dealer(situation))
    try:
        ideal = _values(situation)
        values = _within_means(situation, ideal)
    except ShoeTooSmall:
        return _without_split(situation, advice)
    best = _best(values, situation.allowed)
    is_short = "split" in situation.allowed and 1 < situation.spare_bets < _most_bets(situation)
    caveat = LASTS if situation.crowded else SHORT * is_short
    advice = replace(advice, values=values, ideal=ideal, best=best, caveat=caveat)
    if situation.phase is Phase.PLAYING:
        advice = replace(advice, bust=_bust_chance(situation))
    # The reasons come from neighbouring shoes, which may be too small where this one is not.
    with suppress(ShoeTooSmall):
        advice = _with_reasons(situation, advice)
    return advice


def _offered(house: House, values: Values) -> dict[str, float]:
    return {play: value for play, value in values.items() if house.offers(play)}


def _best(values: Values, allowed: tuple[str, ...]) -> str:
    if "decline" not in values:
        return best_play(values, allowed)
    return next((play for play in allowed if values[play] > values["decline"] + TIE), "decline")


def _basic_play(situation: Situation) -> str:
    if situation.phase is Phase.INSURANCE:
        return "decline"
    basic = exact.basic_strategy(situation.house.rules, situation.house.decks)
    if situation.phase is Phase.EARLY_SURRENDER:
        gives_up = basic.surrenders_early(situation.cards, situation.upcard)
        return "surrender" if gives_up else "decline"
    return basic.play(situation.cards, situation.upcard, situation.allowed)


def _dealer(situation: Situation) -> dict[str, float]:
    return exact.dealer_odds(
        situation.shoe,
        situation.upcard,
        situation.house.rules,
        cards=situation.cards,
        peeked=situation.phase is Phase.PLAYING,
    )


def _values(situation: Situation) -> dict[str, float]:
    if situation.phase is Phase.INSURANCE:
        return {"insure": exact.insurance_value(situation.shoe, situation.cards), "decline": 0.0}
    if situation.phase is Phase.EARLY_SURRENDER:
        return _before_the_peek(situation, can_raise=True)
    values = exact.action_values(
        situation.shoe,
        situation.cards,
        situation.upcard,
        situation.house.rules,
        hands=situation.hands,
        waiting=situation.waiting,
    )
    return _offered(situation.house, values)


def _before_the_peek(situation: Situation, can_raise: bool) -> dict[str, float]:
    blackjack = situation.unseen[_ruled_out(situation) - 1] / sum(situation.unseen)
    play_on = -blackjack
    if blackjack < 1:
        later = _values(replace(situation, phase=Phase.PLAYING))
        plays = [play for play in later if can_raise or play not in ("double", "split")]
        play_on += (1 - blackjack) * max(later[play] for play in plays)
    return {"surrender": rules.surrender_payout(True, False), "decline": play_on}


def _within_means(situation: Situation, ideal: dict[str, float]) -> dict[str, float]:
    if situation.phase is Phase.EARLY_SURRENDER and not situation.spare_bets:
        return _before_the_peek(situation, can_raise=False)
    if "split" in ideal and situation.spare_bets == 1:
        # The split takes the last bet, so nothing can double or resplit after it.
        last = _under(situation, double_after_split=False, max_hands=situation.hands + 1)
        return ideal | {"split": _values(last)["split"]}
    return ideal


def _most_bets(situation: Situation) -> int:
    """How many more bets a split could come to need."""
    house, aces = situation.house.rules, situation.cards[0] == rules.ACE
    new_hands = 1 if aces and not house.resplit_aces else house.max_hands - situation.hands
    return new_hands + (new_hands + 1 if house.double_after_split and not aces else 0)


def _under(situation: Situation, *, double_after_split: bool, max_hands: int) -> Situation:
    house = situation.house
    changed = replace(house.rules, double_after_split=double_after_split, max_hands=max_hands)
    return replace(situation, house=replace(house, rules=changed))


def _without_split(situation: Situation, advice: Advice) -> Advice:
    if situation.phase is Phase.PLAYING:
        after_split = situation.house.rules.double_after_split
        with suppress(ShoeTooSmall):
            values = _values(
                _under(situation, double_after_split=after_split, max_hands=situation.hands)
            )
            if "split" in situation.allowed:
                return replace(advice, values=values, caveat=NO_SPLIT)
            best = best_play(values, situation.allowed)
            return replace(advice, values=values, best=best, bust=_bust_chance(situation))
    return replace(advice, caveat=TOO_FEW)


def _ruled_out(situation: Situation) -> int:
    return rules.TEN if situation.upcard == rules.ACE else rules.ACE


def _bust_chance(situation: Situation) -> float:
    unseen, safe = situation.unseen, 21 - sum(situation.cards)
    busting, cards = sum(unseen[safe:]), sum(unseen)
    if not rules.dealer_peeks(situation.upcard, situation.house.rules.hole_card):
        return busting / cards
    holes = list(unseen)
    holes[_ruled_out(situation) - 1] = 0
    return (busting - sum(holes[safe:]) / sum(holes)) / max(1, cards - 1)


def _with_reasons(situation: Situation, advice: Advice) -> Advice:
    best, house = advice.best, situation.house
    if advice.mistake(advice.basic, "exact"):
        seen = (*situation.cards, situation.upcard)
        fresh = replace(situation, unseen=with_cards(exact.full_shoe(house.decks), seen, -1))
        if _best(_within_means(fresh, _values(fresh)), situation.allowed) == best:
            return replace(advice, by_cards=True)
        pulls = _pulls(situation, best, advice.basic)
        return replace(advice, tilt=max(pulls, key=pulls.__getitem__, default=None))
    if situation.phase is Phase.PLAYING and house.decks >= _FEWEST_DECKS_FOR_INDICES:
        count = _HI_LO.count(counts_of(situation.unseen)[0], sum(situation.unseen))
        basic = exact.basic_strategy(house.rules, house.decks)
        play = _HI_LO.play(basic, situation.cards, situation.upcard, situation.allowed, count)
        if advice.mistake(play, "exact"):
            pulls = _pulls(situation, best, play)
            untagged = sum(pull for tilt, pull in pulls.items() if not rules.HI_LO[tilt.card - 1])
            lead = advice.values[best] - advice.values[play]
            return replace(advice, by_count=play, count_is_blind=untagged > lead)
    return advice


def _pulls(situation: Situation, play: str, rival: str) -> dict[Tilt, float]:
    """How much of one play's lead over another is owed to each rank's surplus, to first order."""

    def lead(unseen: Shoe) -> float:
        values = _values(replace(situation, unseen=unseen))
        return values[play] - values[rival]

    here, pulls = lead(situation.unseen), {}
    for card, (count, per_deck) in enumerate(zip(situation.unseen, PER_DECK, strict=True), start=1):
        usual = sum(situation.unseen) * per_deck / DECK
        effect = lead(with_cards(situation.unseen, [card])) - here
        pulls[Tilt(card, count, usual)] = effect * (count - usual)
    return pulls
