"""Rough equity in about a millisecond, for bots. It needs no Numba, so any process may call it."""

import numpy as np

from cardtable_gui.games.poker.hands import Cards
from cardtable_gui.games.poker.odds.checks import (
    check_board,
    check_enough,
    check_opponents,
    read_apart,
)
from cardtable_gui.games.poker.odds.results import Estimate
from cardtable_gui.games.poker.odds.tables import (
    ALL_RANKS,
    CARD_BITS,
    CARD_KEYS,
    FLUSH,
    PLAIN,
    Ints,
    slot,
)


def quick_equity(
    hand: Cards,
    board: Cards = "",
    dead: Cards = "",
    *,
    opponents: int = 1,
    seed: int = 0,
    samples: int = 2000,
) -> Estimate:
    """A hold'em hand's share of the pot against unknown hands."""
    own, shared, gone = read_apart(hand, board, dead)
    check_board(shared)
    if len(own) != 2:
        raise ValueError(f"a hold'em hand has 2 cards, not {len(own)}")
    check_opponents(opponents)
    if not 2 <= samples <= 1_000_000:
        raise ValueError(f"a quick estimate takes 2 to 1,000,000 samples, not {samples}")
    unseen = sorted(set(range(52)).difference(own, shared, gone))
    seats = opponents + 1
    needed = 2 * opponents + 5 - len(shared)
    check_enough(needed, len(unseen))
    # A column for each sample: our hand, the other hands, the board.
    cards = np.empty((2 * seats + 5, samples), np.intp)
    cards[:2] = np.array(own)[:, None]
    cards[2 + needed :] = np.array(shared)[:, None]
    _deal(unseen, cards[2 : 2 + needed], seed)

    def totals(table: Ints) -> Ints:
        values = table[cards]
        hands = values[: 2 * seats].reshape(seats, 2, samples)
        summed: Ints = hands.sum(1) + values[2 * seats :].sum(0)
        return summed

    strengths, bits = PLAIN[slot(totals(CARD_KEYS))], totals(CARD_BITS)
    for suit in range(4):
        np.maximum(strengths, FLUSH[bits >> 16 * suit & ALL_RANKS], out=strengths)
    winners = strengths == strengths.max(0)
    shares = winners[0] / winners.sum(0)
    return Estimate(float(shares.mean()), float(shares.std(ddof=1) / samples**0.5))


def _deal(unseen: list[int], into: Ints, seed: int) -> None:
    """Fill each column from a deck of its own, by the first steps of a Fisher-Yates shuffle."""
    samples = into.shape[1]
    random = np.random.default_rng(abs(seed))
    decks = np.repeat(np.array(unseen, np.int8), samples)
    columns = np.arange(samples)
    for row in range(len(into)):
        picks = random.integers(row, len(unseen), samples) * samples + columns
        into[row] = decks[picks]
        decks[picks] = decks[row * samples : (row + 1) * samples]
