"""The cards that would improve a hand."""

from cardtable_gui.domain.cards import Card
from cardtable_gui.domain.poker import CATEGORY_SHIFT, category_of
from cardtable_gui.games.poker.hands import CARDS, Cards, best_rank
from cardtable_gui.games.poker.odds.checks import check_board, read_apart

_MATCHED_RANKS = ("pair", "two_pair", "three_of_a_kind", "four_of_a_kind")


def outs(hand: Cards, board: Cards = "", dead: Cards = "") -> dict[Card, str]:
    """Each unseen card that, dealt next, lifts this hand to a higher category, and to which.

    A gain that every player shares does not count: a pair, two pair, three or four of a kind
    must match a card in `hand`, and any other category must beat the board alone.
    In draw, `hand` is the cards kept and `dead` the discards.
    """
    own, shared, gone = read_apart(hand, board, dead)
    check_board(shared)
    if len(own) > 5 or (shared and len(own) != 2):
        raise ValueError(f"a hand has 2 cards in hold'em and up to 5 in draw, not {len(own)}")
    if not own or len(own) == 5 or len(shared) == 5:
        return {}
    held = own + shared
    now = best_rank(held) >> CATEGORY_SHIFT
    found = {}
    for code in sorted(set(range(52)).difference(held, gone), reverse=True):
        rank = best_rank([*held, code])
        if rank >> CATEGORY_SHIFT > now:
            if category_of(rank) in _MATCHED_RANKS:
                is_own = any(code >> 2 == card >> 2 for card in own)
            else:
                is_own = rank > best_rank([*shared, code])
            if is_own:
                found[CARDS[code]] = category_of(rank)
    return found
