"""What the odds functions return. Importing this loads neither NumPy nor Numba."""

from fractions import Fraction

from msgspec import Struct

from cardtable_gui.domain.cards import Card


class Equity(Struct, frozen=True):
    """Each player's prospects at a showdown, in the order in which the hands were given."""

    shares: list[float]
    """The expected part of the pot."""
    wins: list[int]
    """On how many of `boards` the player wins alone."""
    ties: list[int]
    """On how many of `boards` the player splits the pot."""
    boards: int
    """The run-outs, times the ways to deal any unknown hands. For an estimate, the samples."""
    exact: bool
    standard_errors: list[float]
    """Of `shares`. All zero when `exact`."""

    def __str__(self) -> str:
        if self.exact:
            shares = ", ".join(f"{share:.2%}" for share in self.shares)
            return f"{shares} (exact, {self.boards:,} showdowns)"
        pairs = zip(self.shares, self.standard_errors, strict=True)
        shares = ", ".join(f"{share:.2%} ± {error:.2%}" for share, error in pairs)
        return f"{shares} (estimate ± standard error, {self.boards:,} samples)"


class Estimate(Struct, frozen=True):
    """One player's sampled share of the pot."""

    share: float
    standard_error: float


class CategoryOdds(Struct, frozen=True):
    """How a hand ends, over all the equally likely sets of cards to come."""

    ways: dict[str, int]
    """For each of the nine categories, worst first."""
    total: int

    def chance(self, category: str) -> Fraction:
        return Fraction(self.ways[category], self.total)


class Discard(Struct, frozen=True):
    """One way to draw in five-card draw."""

    positions: tuple[int, ...]
    """Where in the hand the discarded cards are, from 0. Empty to stand pat."""
    cards: tuple[Card, ...]
    """The discarded cards."""
    odds: CategoryOdds
    beats: float
    """The expected share of the pot against opponents who draw as `rank_discards` says."""
