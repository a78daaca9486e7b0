"""A result as headline figures, a sentence and tables. With betting off, none speaks of chips."""

from collections.abc import Iterator, Sequence

from cardtable_gui.engine.figures import percent
from cardtable_gui.games.blackjack.simulator.results import (
    FIGURES,
    TRIP_FIGURES,
    Comparison,
    Estimate,
    Result,
    Row,
)
from cardtable_gui.games.blackjack.simulator.setups import Setup
from cardtable_gui.games.blackjack.simulator.text import (
    count_cells,
    describe,
    figure_text,
    with_error,
)
from cardtable_gui.games.blackjack.training.counts import count_text
from cardtable_gui.games.blackjack.ui.simulator.fields import typeset

Outcome = Result | Comparison
Table = tuple[Sequence[str], Sequence[Sequence[str]]]

NAMES = "AB"
_CLEAR = 2
"""So many standard errors from zero settle a sign."""
_WITHOUT_BETS = {"edge": "Edge", "deviation": "Standard deviation per round, units"}
_RAREST = 1e-4


def results_of(outcome: Outcome) -> tuple[Result, ...]:
    return (outcome,) if isinstance(outcome, Result) else (outcome.first, outcome.second)


def summary(setup: Setup, betting: bool) -> str:
    parts = describe(setup).split(", ")
    wagers = ("unit ", "bankroll ", "blackjack pays")
    return ", ".join(part for part in parts if betting or not part.startswith(wagers))


def about(outcome: Outcome, betting: bool) -> str:
    """What was run. Of two set-ups, what they share is said once."""
    first, *others = (summary(r.setup, betting).split(", ") for r in results_of(outcome))
    if not others:
        return ", ".join(first)
    shared = [part for part in first if part in others[0]]
    own = (", ".join(p for p in parts if p not in shared) for parts in (first, *others))
    differences = " ".join(f"{n}: {text}." for n, text in zip(NAMES, own, strict=True) if text)
    return f"{differences} Both: {', '.join(shared)}".strip()


def headlines(outcome: Outcome, betting: bool) -> dict[str, str]:
    tiles: dict[str, tuple[Estimate, bool]]
    if isinstance(outcome, Comparison):
        edges = outcome.first.edge, outcome.second.edge, outcome.edge
        tiles = {
            t: (e, True) for t, e in zip(("Edge of A", "Edge of B", "B less A"), edges, strict=True)
        }
        if betting:
            tiles["B less A, hourly"] = outcome.win_per_hour, False
    else:
        tiles = {
            "Your edge": (outcome.edge, True),
            "Standard deviation": (outcome.deviation, False),
        }
        if betting:
            tiles["Chips an hour"] = outcome.win_per_hour, False
        if betting and outcome.risk_of_ruin:
            tiles["Risk of ruin"] = outcome.risk_of_ruin, True
        elif betting and outcome.trips:
            tiles["Trips ruined"] = outcome.trips.ruined, True
    return {title: typeset(with_error(*figure)) for title, figure in tiles.items()}


def verdict(outcome: Outcome, betting: bool) -> str:
    words: Sequence[str]
    if isinstance(outcome, Result):
        figure, words = outcome.edge, ("The house has the edge.", "You have the edge.")
    elif betting:
        figure, words = outcome.win_per_hour, [f"{n} does better by the hour." for n in NAMES]
    else:
        figure, words = outcome.edge, [f"{name} has the better edge." for name in NAMES]
    if not (figure.value or figure.error):
        return (
            "Nothing was won or lost." if isinstance(outcome, Result) else "A and B did the same."
        )
    is_clear = abs(figure.value) > _CLEAR * figure.error
    sentences = [words[figure.value > 0] if is_clear else "Too close to call on these rounds."]
    for name, result in zip(NAMES, results_of(outcome), strict=False):
        if betting and (trips := result.trips):
            whose = "" if isinstance(outcome, Result) else f"{name}: "
            ahead, ruined = percent(trips.ahead.value), percent(trips.ruined.value)
            sentences.append(
                f"{whose}{ahead} of {trips.rounds[-1]:,}-round trips ended ahead, {ruined} broke."
            )
    return " ".join(sentences)


def figures_table(outcome: Outcome, betting: bool) -> Table:
    results = results_of(outcome)
    columns = [_figures(result, betting) for result in results]
    titles = [*FIGURES.values(), *TRIP_FIGURES.values()] if betting else _WITHOUT_BETS.values()
    rows = [
        [title, *(typeset(figure_text(title, c[title])) if title in c else "–" for c in columns)]
        for title in titles
    ]
    rows.append(["Rounds", *(f"{result.rounds:,}" for result in results)])
    rows.append(["Shoes", *(f"{result.shoes:,}" for result in results)])
    return ["Figure", *(NAMES if len(results) > 1 else ["Value"])], rows


def counts_table(outcome: Outcome, betting: bool) -> Table:
    results, rows = results_of(outcome), []
    named = ((n, row) for n, result in zip(NAMES, results, strict=False) for row in result.by_count)
    for name, row in sorted(named, key=lambda pair: pair[1].count):
        if row.frequency.value >= _RAREST:
            cells = count_cells(row) if betting else count_cells(row)[:-1]
            count = count_text(row.count) + f" in {name}" * (len(results) > 1)
            rows.append([count, *map(typeset, cells)])
    return ["Count", "Share of rounds", "Edge", *["Kelly bet, chips"] * betting], rows


def csv_rows(outcome: Outcome, betting: bool) -> Iterator[Row]:
    if betting:
        yield from outcome.csv_rows()
        return
    if isinstance(outcome, Comparison):
        yield "Edge, B less A", *outcome.edge.cells
    for result in results_of(outcome):
        yield from (
            (summary(result.setup, False),),
            ("Rounds", result.rounds),
            ("Seed", result.seed),
        )
        yield "Figure", "Value", "Standard error"
        yield from ((title, *figure.cells) for title, figure in _figures(result, False).items())
        yield "Count", "Frequency", "Standard error", "Edge", "Standard error"
        yield from ((row.count, *row.frequency.cells, *row.edge.cells) for row in result.by_count)
        yield ()


def _figures(result: Result, betting: bool) -> dict[str, Estimate]:
    if betting:
        return result.figures()
    return {title: getattr(result, name) for name, title in _WITHOUT_BETS.items()}
