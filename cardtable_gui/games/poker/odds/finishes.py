"""The exact odds of how one hand ends: in hold'em from any street, in draw for any discard."""

from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cardtable_gui.domain.poker import CATEGORIES, category_of
from cardtable_gui.games.poker.hands import CARDS, Cards, check_distinct, read_codes
from cardtable_gui.games.poker.odds import tables
from cardtable_gui.games.poker.odds.checks import (
    check_board,
    check_enough,
    check_opponents,
    read_apart,
)
from cardtable_gui.games.poker.odds.results import CategoryOdds, Discard
from cardtable_gui.games.poker.odds.tables import ALL_RANKS, PLAIN, Ints, bits_of, slot

_STRAIGHT = tables.CATEGORY_STARTS[CATEGORIES.index("straight")]


def category_odds(hand: Cards, board: Cards = "", dead: Cards = "") -> CategoryOdds:
    """The chance that a hold'em hand ends in each category by the river."""
    own, shared, gone = read_apart(hand, board, dead)
    check_board(shared)
    if len(own) != 2:
        raise ValueError(f"a hold'em hand has 2 cards, not {len(own)}")
    return _by_category(_finishes(own + shared, gone, 5 - len(shared)))


def discard_odds(
    hand: Cards, discard: Cards = "", dead: Cards = "", *, opponents: int = 1
) -> Discard:
    """What comes of replacing the cards `discard` of a five-card hand."""
    own, gone = _read_draw(hand, dead)
    thrown = read_codes(discard)
    check_distinct(thrown)
    if strays := [CARDS[code].code for code in thrown if code not in own]:
        raise ValueError(f"cannot discard what is not in the hand: {', '.join(strays)}")
    return _discard(own, tuple(sorted(map(own.index, thrown))), gone, opponents)


def rank_discards(hand: Cards, dead: Cards = "", *, opponents: int = 1) -> list[Discard]:
    """All 32 discards, the highest `beats` first, and of equals the one of fewest cards.

    Each opponent has a pack of its own. It stands on a straight or better, and otherwise keeps its
    matched cards, or else its highest, shuffles the others back and draws.
    """
    own, gone = _read_draw(hand, dead)
    sizes = range(min(5, 47 - len(gone)) + 1)
    choices = [positions for size in sizes for positions in combinations(range(5), size)]
    options = [_discard(own, positions, gone, opponents) for positions in choices]
    return sorted(options, key=lambda option: option.beats, reverse=True)


def _read_draw(hand: Cards, dead: Cards) -> tuple[list[int], list[int]]:
    own, gone = read_apart(hand, dead)
    if len(own) != 5:
        raise ValueError(f"a hand in five-card draw has 5 cards, not {len(own)}")
    return own, gone


def _discard(
    own: list[int], positions: tuple[int, ...], gone: list[int], opponents: int
) -> Discard:
    thrown = [own[position] for position in positions]
    ways = _finishes([code for code in own if code not in thrown], gone + thrown, len(thrown))
    odds = _by_category(ways)
    beats = float(ways @ _pot_shares(opponents)) / odds.total
    return Discard(positions, tuple(CARDS[code] for code in thrown), odds, beats)


@cache
def _pot_shares(opponents: int) -> NDArray[np.float64]:
    """By strength, the expected share of the pot at the showdown."""
    check_opponents(opponents)
    at_most = np.cumsum(_opponent_finishes())
    below = at_most - _opponent_finishes()
    # The mean of x**opponents for x from `below` to `at_most`, which settles ties by lot.
    terms = [below**power * at_most ** (opponents - power) for power in range(opponents + 1)]
    shares: NDArray[np.float64] = np.mean(terms, axis=0)
    return shares


@cache
def _opponent_finishes() -> NDArray[np.float64]:
    """By strength, the chance that an opponent of `rank_discards` ends with it."""
    dealt = _finishes([], [], 5)
    keeping: Counter[tuple[int, int]] = Counter()
    ranks, counts = tables.HAND_RANKS[1:_STRAIGHT].tolist(), dealt[1:_STRAIGHT].tolist()
    for rank, count in zip(ranks, counts, strict=True):
        matched = rank >> 13 & ALL_RANKS
        copies = {"high_card": 1, "three_of_a_kind": 3}.get(category_of(rank), 2)
        keeping[matched or 1 << rank.bit_length() - 1, copies] += count
    final = np.where(np.arange(len(dealt)) >= _STRAIGHT, dealt, 0.0)
    for (kept_ranks, copies), count in keeping.items():
        kept = [code for code in range(52) if kept_ranks >> (code >> 2) & 1 and code & 3 < copies]
        ways = _finishes(kept, [], 5 - len(kept))
        final += count * ways / ways.sum()
    chances: NDArray[np.float64] = final / dealt.sum()
    return chances


def _by_category(ways: Ints) -> CategoryOdds:
    counts = np.add.reduceat(ways, tables.CATEGORY_STARTS).tolist()
    return CategoryOdds(dict(zip(CATEGORIES, counts, strict=False)), sum(counts))


def _finishes(held: list[int], gone: list[int], to_come: int) -> Ints:
    """By strength, the number of sets of `to_come` unseen cards that bring `held` to it."""
    check_enough(to_come, 52 - len(held) - len(gone))
    unseen = np.ones((13, 4), np.int64)
    unseen.flat[held + gone] = 0
    per_rank = unseen.sum(1)
    key = tables.RANK_KEYS[[code >> 2 for code in held]].sum()
    keys, ways = _patterns(per_rank, to_come)
    strengths, weights = [PLAIN[slot(key + keys)]], [ways]
    # Each flush has just been counted as what its ranks alone make, so move it.
    for suit in range(4):
        have = bits_of(held) >> 16 * suit & ALL_RANKS
        blocked = bits_of(held + gone) >> 16 * suit & ALL_RANKS
        for size in range(max(0, 5 - have.bit_count()), to_come + 1):
            suited = tables.SUITED_SETS[tables.SUITED_STARTS[size] : tables.SUITED_STARTS[size + 1]]
            suited = suited[suited & blocked == 0]
            keys, ways = _patterns(per_rank - unseen[:, suit], to_come - size)
            mistaken = PLAIN[slot(np.add.outer(tables.SUITED_KEYS[suited], key + keys))]
            strengths += [mistaken.ravel(), tables.FLUSH[suited | have]]
            weights += [np.tile(-ways, len(suited)), np.full(len(suited), ways.sum())]
    totals = np.bincount(np.concatenate(strengths), np.concatenate(weights), len(tables.HAND_RANKS))
    return totals.astype(np.int64)


def _patterns(per_rank: Ints, size: int) -> tuple[Ints, Ints]:
    """The keys of the patterns of `size` cards that can be dealt, and in how many ways."""
    span = slice(tables.PATTERN_STARTS[size], tables.PATTERN_STARTS[size + 1])
    ways = tables.CHOOSE[per_rank].ravel()[tables.PATTERN_PARTS[span].T].prod(0)
    return tables.PATTERN_KEYS[span][ways > 0], ways[ways > 0]
