"""How far `beats`, which gives each opponent a pack of its own, is from play with one pack."""

import numpy as np

from cardtable_gui.games.poker.hands import CARDS, best_hand
from cardtable_gui.games.poker.odds.bulk import rank_hands
from cardtable_gui.games.poker.odds.finishes import rank_discards

LOWEST_STRAIGHT = best_hand("As 2d 3c 4h 5s").rank


def usual_discards(hands):
    ranks = hands >> 2
    kept = (ranks[:, :, None] == ranks[:, None, :]).sum(2) > 1
    kept |= ~kept.any(1, keepdims=True) & (ranks == ranks.max(1, keepdims=True))
    return ~kept & (rank_hands(hands) < LOWEST_STRAIGHT)[:, None]


def played_share(own, positions, opponents, deals, random):
    pack = random.permuted(np.tile(np.setdiff1d(range(52), own), (deals, 1)), axis=1)
    others = np.hsplit(pack[:, : 5 * opponents], opponents)
    hands = [np.tile(own, (deals, 1)), *others]
    discards = [np.tile(np.isin(range(5), positions), (deals, 1)), *map(usual_discards, others)]
    drawn, finals = np.full((deals, 1), 5 * opponents), []
    for hand, thrown in zip(hands, discards, strict=True):
        places = (drawn + thrown.cumsum(1) - 1) % 47
        finals.append(np.where(thrown, np.take_along_axis(pack, places, 1), hand))
        drawn += thrown.sum(1, keepdims=True)
    ranks = np.array([rank_hands(hand[drawn[:, 0] <= 47]) for hand in finals])
    winners = ranks == ranks.max(0)
    return (winners[0] / winners.sum(0)).mean()


def test_it_is_mostly_within_three_points(effort):
    random, errors = np.random.default_rng(1), []
    for number in range(effort(quick=10, long=500)):
        own, opponents = random.permutation(52)[:5], 1 + number % 5
        ranked = rank_discards([CARDS[code] for code in own], opponents=opponents)
        for discard in ranked[0], ranked[random.integers(32)]:
            share = played_share(own, discard.positions, opponents, 20_000, random)
            errors.append(100 * abs(share - discard.beats))
    median, most, worst = np.percentile(errors, [50, 95, 100])
    print(f"error in points: median {median:.1f}, 95% under {most:.1f}, worst {worst:.1f}")
    assert np.mean(np.array(errors) < 3) >= 0.9
