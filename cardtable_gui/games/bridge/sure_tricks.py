"""A short cut for judging claims: a game that is smaller than Bridge, and never easier.

One foe holds every hostile card. It never discards, follows with just one card a trick, may ruff
any suit, and sees both of the claimer's cards before it plays. What can be taken against it can be
taken against any lie of the cards. A card here is a mask of one bit.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product

from cardtable_gui.games.bridge.cards import SUIT_MASKS, lowest

_SUITS = SUIT_MASKS[:4]
Pair = tuple[int, int]
"""A card from each of the claimer's hands. A defender has one hand, so the second is 0."""


class SureTricks:
    def __init__(self, trump: int) -> None:
        self._trumps = SUIT_MASKS[trump]
        self._known: dict[tuple[int, int, int, int, bool], bool] = {}
        self.steps = 0
        """How many more positions it may look at. With none left, nothing is sure."""

    def takes(self, need: int, first: int, second: int, foe: int, has_lead: bool) -> bool:
        """`first` is the hand that leads, if the claimer has the lead."""
        if need <= 0 or need > first.bit_count():
            return need <= 0
        key = need, first, second, foe, has_lead
        if key in self._known or self.steps <= 0:
            return self._known.get(key, False)
        self.steps -= 1

        def works(suit: int, pair: Pair) -> bool:
            return all(self._outcomes(need, first, second, foe, suit, pair))

        if has_lead:
            is_sure = any(works(*lead) for lead in self._leads(need, first, second, foe))
        else:
            is_sure = all(
                any(works(suit, pair) for pair in self._pairs(first, second, foe, suit))
                for suit in _SUITS
                if foe & suit
            )
        if is_sure or self.steps > 0:
            self._known[key] = is_sure
        return is_sure

    def _outcomes(
        self, need: int, first: int, second: int, foe: int, suit: int, pair: Pair
    ) -> Iterator[bool]:
        """Whether the claim stands when the foe ruffs, when it wins, and when it ducks."""
        trumps = self._trumps & ~suit
        first, second, cards = first ^ pair[0], second ^ pair[1], sum(pair)
        ruff, best = _highest(cards & trumps), _highest(cards & suit)
        after_following = foe ^ lowest(foe & suit)
        if overruff := _above(foe & trumps, ruff):
            yield self.takes(need, first, second, after_following ^ overruff, False)
        if not ruff and (winner := _above(foe & suit, best)):
            yield self.takes(need, first, second, foe ^ winner, False)
        if ruff or best:
            hands = (first, second) if (ruff or best) == pair[0] else (second, first)
            yield self.takes(need - 1, *hands, after_following, True)

    def _leads(self, need: int, first: int, second: int, foe: int) -> Iterator[tuple[int, Pair]]:
        """Trumps while any are out; then winners if there are enough, or else suits to set up."""
        tops, to_come = {}, {}
        for suit in _SUITS:
            ours, theirs = (first | second) & suit, foe & suit
            length = max((first & suit).bit_count(), (second & suit).bit_count())
            masters = (ours & -(_highest(theirs) or 1)).bit_count()
            tops[suit] = length if masters >= theirs.bit_count() else min(masters, length)
            to_come[suit] = ours.bit_count() * (tops[suit] < length)
        merits = tops if sum(tops.values()) >= need else to_come
        for suit in sorted(_SUITS, key=lambda s: (not s & foe & self._trumps, -merits[s])):
            if first & suit:
                yield from ((suit, pair) for pair in self._pairs(first, second, foe, suit))

    def _pairs(self, first: int, second: int, foe: int, suit: int) -> Iterable[Pair]:
        """One hand tries for the trick, the shorter first; or both play low."""
        tries, lows = self._choices(first, second | foe, suit)
        other_tries, other_lows = self._choices(second, first | foe, suit)
        pairs = [product(tries, other_lows), product(lows, other_tries)]
        if 0 < (second & suit).bit_count() < ((first & suit).bit_count() or 14):
            pairs.reverse()
        return dict.fromkeys(chain(*pairs, product(lows, other_lows)))

    def _choices(self, hand: int, others: int, suit: int) -> tuple[list[int], list[int]]:
        """The cards with which a hand might try for the trick, and those that it can spare."""
        if hand & suit:
            return [_top(hand & suit, others)], [lowest(hand & suit)]
        trumps = hand & self._trumps
        ruffs = [lowest(trumps), _top(trumps, others)] if trumps else []
        spare = [lowest(hand & side) for side in _SUITS if hand & side & ~trumps]
        spare.sort(key=lambda card: (card.bit_length() - 1) % 13)
        return ruffs, spare or [lowest(trumps)]


def _top(cards: int, others: int) -> int:
    """The lowest card of the highest run, whose cards are equals."""
    return _above(cards, _highest(others & _highest(cards) - 1))


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def _above(cards: int, card: int) -> int:
    """The lowest of the cards that beats `card`, which may be 0."""
    return lowest(cards & -(card or 1))
