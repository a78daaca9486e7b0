"""One set-up's accounts: logged rounds go in, and a result comes out."""

import math
from dataclasses import replace

import numpy as np

from cardtable_gui.games.blackjack.simulator.automaton import COUNTS
from cardtable_gui.games.blackjack.simulator.bets import new_bettor, place_bets, trips_of
from cardtable_gui.games.blackjack.simulator.dealing import Log
from cardtable_gui.games.blackjack.simulator.moments import ROUNDS, Moments, estimate
from cardtable_gui.games.blackjack.simulator.native import LEAN, Array, unsigned
from cardtable_gui.games.blackjack.simulator.results import CountRow, Estimate, Result
from cardtable_gui.games.blackjack.simulator.setups import Setup
from cardtable_gui.games.blackjack.systems import MAX_COUNT
from cardtable_gui.kernels import kernel

# A shoe's totals, in chips.
PLAYED, BET, WAGERED, NET, SQUARES = range(ROUNDS + 1, ROUNDS + 6)
TOTALS = SQUARES + 1

# A shoe's totals at one count, for a bet of 1, after its ROUNDS at any count.
_AT_COUNT, _COUNT_NET, _COUNT_SQUARES = range(ROUNDS + 1, ROUNDS + 4)
_COUNT_TOTALS = _COUNT_SQUARES + 1

_SCORE_SCALE = 1e6


def edge(totals: Array) -> Array:
    return np.asarray(totals[NET] / totals[BET])


def per_round(totals: Array) -> Array:
    return np.asarray(totals[NET] / totals[ROUNDS])


def _variance(totals: Array) -> Array:
    return np.asarray(totals[SQUARES] / totals[ROUNDS] - per_round(totals) ** 2)


class Ledger:
    def __init__(self, setup: Setup, seed: int, rounds_wanted: int) -> None:
        self.setup = setup
        self._seed, self._rounds_wanted = seed, rounds_wanted
        self._bettor = new_bettor(setup.betting)
        self._bets = np.empty(0)
        self._moments = Moments(TOTALS, edge)
        self._count_shoes = np.zeros(COUNTS, np.int64)
        self._count_totals = np.zeros((COUNTS, _COUNT_TOTALS))
        self._count_products = np.zeros((COUNTS, _COUNT_TOTALS, _COUNT_TOTALS))
        self._shoe_counts = np.zeros((COUNTS, _COUNT_TOTALS))
        self._squared_rounds = 0.0

    @property
    def rounds(self) -> int:
        return int(self._moments.totals[ROUNDS])

    def enter(self, log: Log, shoe_ends: Array) -> Array:
        """Bet on the log's rounds up to the last of these ends. Returns each shoe's totals."""
        if len(self._bets) < len(log.net):
            self._bets = np.empty(len(log.net))
        place_bets(self._bettor, log, int(shoe_ends[-1]), self._bets)
        totals = np.empty((TOTALS, len(shoe_ends)))
        _total_shoes(log, shoe_ends, self._bets, totals)
        self._moments.add(totals)
        if self.setup.counting:
            sums = self._count_shoes, self._count_totals, self._count_products
            self._squared_rounds += _total_counts(log, shoe_ends, self._shoe_counts, *sums)
        return totals

    def result(self) -> Result:
        betting, of = self.setup.betting, self._moments.estimate
        unit, hour, bankroll = betting.unit, betting.rounds_per_hour, betting.bankroll
        result = Result(
            self.setup,
            self._seed,
            self.rounds,
            self._rounds_wanted,
            self._moments.shoes,
            edge=of(edge),
            edge_on_action=of(lambda t: t[NET] / t[WAGERED]),
            win_per_round=of(lambda t: per_round(t) / unit),
            deviation=of(lambda t: np.sqrt(_variance(t)) / unit),
            win_per_hour=of(lambda t: per_round(t) * hour),
            deviation_per_hour=of(lambda t: np.sqrt(_variance(t) * hour)),
            average_bet=of(lambda t: t[BET] / t[PLAYED]),
            share_played=of(lambda t: t[PLAYED] / t[ROUNDS]),
            risk_of_ruin=None,
            n0=None,
            score=None,
            kelly_unit=None,
            convergence=self._moments.trace(),
            by_count=tuple(map(self._count_row, np.flatnonzero(self._count_shoes).tolist())),
            trips=trips_of(self._bettor),
        )
        if betting.progression != "none" or not result.share_played.value:
            return result
        if result.mean <= 0:
            # Ruin is certain in a losing game, but this one may only seem to lose.
            doubt = 2 * bankroll * result.win_per_round.error / unit
            sure = result.mean + 3 * result.standard_error < 0 or not result.standard_deviation
            error = 0.0 if sure else -math.expm1(-doubt / result.standard_deviation**2)
            return replace(result, risk_of_ruin=Estimate(1.0, error))
        return replace(
            result,
            risk_of_ruin=of(lambda t: np.exp(-2 * bankroll * per_round(t) / _variance(t))),
            n0=of(lambda t: _variance(t) / per_round(t) ** 2),
            score=of(lambda t: _SCORE_SCALE * per_round(t) ** 2 / _variance(t)),
            kelly_unit=of(lambda t: unit * bankroll * per_round(t) / _variance(t)),
        )

    def _count_row(self, row: int) -> CountRow:
        totals, products = self._count_totals[row].copy(), self._count_products[row].copy()
        # The shoes that never reached this count have rounds too.
        totals[ROUNDS], products[ROUNDS, ROUNDS] = self.rounds, self._squared_rounds
        shoes, bankroll = int(self._count_shoes[row]), self.setup.betting.bankroll
        frequency = estimate(
            lambda t: t[_AT_COUNT] / t[ROUNDS], totals, products, self._moments.shoes
        )
        mean = estimate(lambda t: t[_COUNT_NET] / t[_AT_COUNT], totals, products, shoes)
        kelly = estimate(
            lambda t: bankroll * t[_COUNT_NET] / t[_COUNT_SQUARES], totals, products, shoes
        )
        kelly = Estimate(max(0.0, kelly.value), kelly.error)
        return CountRow(row - MAX_COUNT, int(totals[_AT_COUNT]), frequency, mean, kelly)


@kernel(**LEAN)
def _total_shoes(log: Log, shoe_ends: Array, bets: Array, totals: Array) -> None:
    start = 0
    for shoe in range(len(shoe_ends)):
        played, bet, wagered, net, squares = 0, 0.0, 0.0, 0.0, 0.0
        for row in range(unsigned(start), unsigned(shoe_ends[shoe])):
            won = bets[row] * log.net[row]
            played += bets[row] > 0
            bet += bets[row]
            wagered += bets[row] * log.wagered[row]
            net += won
            squares += won * won
        totals[ROUNDS, shoe], totals[PLAYED, shoe] = shoe_ends[shoe] - start, played
        totals[BET, shoe], totals[WAGERED, shoe] = bet, wagered
        totals[NET, shoe], totals[SQUARES, shoe] = net, squares
        start = shoe_ends[shoe]


@kernel(**LEAN)
def _total_counts(
    log: Log, shoe_ends: Array, this_shoe: Array, shoes: Array, totals: Array, products: Array
) -> float:
    """Add each shoe to the sums of the counts that it reached. Returns the sum of rounds²."""
    start, squared_rounds = 0, 0.0
    for end in shoe_ends:
        lowest, highest = unsigned(COUNTS), unsigned(0)
        for row in range(unsigned(start), unsigned(end)):
            count, net = unsigned(log.counts[row]), log.net[row]
            lowest, highest = min(lowest, count), max(highest, count)
            this_shoe[count, _AT_COUNT] += 1
            this_shoe[count, _COUNT_NET] += net
            this_shoe[count, _COUNT_SQUARES] += net * net
        for count in range(lowest, highest + unsigned(1)):
            shoes[count] += this_shoe[count, _AT_COUNT] > 0
            row_of_shoe = (
                float(end - start),
                this_shoe[count, _AT_COUNT],
                this_shoe[count, _COUNT_NET],
                this_shoe[count, _COUNT_SQUARES],
            )
            for one in range(_COUNT_TOTALS):
                totals[count, one] += row_of_shoe[one]
                this_shoe[count, one] = 0
                for other in range(_COUNT_TOTALS):
                    products[count, one, other] += row_of_shoe[one] * row_of_shoe[other]
        squared_rounds += (end - start) ** 2
        start = end
    return squared_rounds
