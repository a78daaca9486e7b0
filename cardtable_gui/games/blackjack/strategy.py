"""A strategy chart as plain data. Bots, the coach and the simulator all play from one of these."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardtable_gui.games.blackjack import rules

PLAYS = ("stand", "hit", "double", "split", "surrender")
"""Of two plays that are worth the same, the earlier is taken."""

TIE = 1e-12
"""Values closer than this differ only by rounding."""

Values = Mapping[str, float]


class Cell(NamedTuple):
    """A place in the chart. Cards are points, with an ace as 1."""

    kind: Literal["hard", "soft", "pair"]
    number: int
    """The hand's total, or the card that is paired."""
    upcard: int


def total_cell(cards: Sequence[int], upcard: int) -> Cell:
    hard, has_ace = sum(cards), rules.ACE in cards
    return Cell(
        "soft" if rules.is_soft(hard, has_ace) else "hard", rules.total(hard, has_ace), upcard
    )


def cell_of(cards: Sequence[int], upcard: int) -> Cell:
    """Where a hand is looked up. A pair keeps its own row even when it may not be split."""
    if len(cards) == 2 and cards[0] == cards[1]:
        return Cell("pair", cards[0], upcard)
    return total_cell(cards, upcard)


def best_play(values: Values, allowed: Collection[str] = PLAYS) -> str:
    """The allowed play that is worth most."""
    plays = [play for play in PLAYS if play in values and play in allowed]
    if not plays:
        raise ValueError(f"none of the plays {list(allowed)} is among {list(values)}")
    most = max(values[play] for play in plays)
    return next(play for play in plays if values[play] >= most - TIE)


@dataclass(frozen=True)
class Strategy:
    """A total-dependent chart. Each cell holds the value of every play, which ranks the fallbacks.

    A hand that the chart's shoe cannot deal has no cell.
    """

    cells: Mapping[Cell, Values]
    """Once the dealer has peeked, where the rules have a peek."""
    before_peek: Mapping[Cell, Values] = field(default_factory=dict)
    """The first decision under early surrender; empty under other rules."""

    def play(self, cards: Sequence[int], upcard: int, allowed: Collection[str]) -> str:
        """The chart's choice among the allowed plays. A hand with no cell draws to 17."""
        values = self.cells.get(cell_of(cards, upcard)) or self.cells.get(total_cell(cards, upcard))
        if values is None:
            draws = rules.dealer_draws(sum(cards), rules.ACE in cards, hit_soft_17=True)
            values = {"stand": 0.0, "hit": 1.0 if draws else -1.0}
        return best_play(values, allowed)

    def surrenders_early(self, cards: Sequence[int], upcard: int) -> bool:
        values = self.before_peek.get(cell_of(cards, upcard))
        return len(cards) == 2 and values is not None and best_play(values) == "surrender"

    def best(self, cell: Cell) -> str:
        """The head of the cell's ranking."""
        early = self.before_peek.get(cell)
        if early and best_play(early) == "surrender":
            return "surrender"
        return best_play(self.cells[cell])

    def ranking(self, cell: Cell) -> list[str]:
        """The cell's plays, best first, with a surrender before the peek at the head."""
        values = dict(self.cells[cell])
        plays = [self.best(cell)]
        values.pop(plays[0], None)
        while values:
            plays.append(best_play(values))
            del values[plays[-1]]
        return plays

    def changes_from(self, other: "Strategy") -> set[Cell]:
        """The cells of both charts in which the best play differs."""
        shared = self.cells.keys() & other.cells.keys()
        return {cell for cell in shared if self.best(cell) != other.best(cell)}
