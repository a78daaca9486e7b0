"""Results in words, for a terminal or a label."""

import math
from collections.abc import Iterator

from cardtable_gui.engine.figures import counted
from cardtable_gui.games.blackjack.simulator.results import (
    DIFFERENCES,
    Analysis,
    Comparison,
    CountRow,
    Estimate,
    Result,
)
from cardtable_gui.games.blackjack.simulator.setups import PROGRESSIONS, Setup

_RARE = 0.001


def with_error(estimate: Estimate, percent: bool = False) -> str:
    """Such as "-0.641% ± 0.036%". The error keeps two digits, and the value as many places."""
    scale, sign = (100, "%") if percent else (1, "")
    value, error = estimate.value * scale, estimate.error * scale
    if not math.isfinite(error):
        return f"{value:,.2f}{sign} ± ?"
    if error < 1e-6:
        return f"{round(value, 6):,.10g}{sign}"
    places = 1 - math.floor(math.log10(float(f"{error:.2g}")))
    return " ± ".join(f"{round(n, places):z,.{max(0, places)}f}{sign}" for n in (value, error))


def figure_text(title: str, estimate: Estimate) -> str:
    """One of `Result.figures()`: a percentage, unless its title names another unit."""
    return with_error(estimate, percent=not title.endswith(("units", "chips", "rounds", "SCORE")))


def count_cells(row: CountRow) -> tuple[str, ...]:
    """The frequency, the edge and the Kelly bet."""
    shares = (with_error(figure, percent=True) for figure in (row.frequency, row.edge))
    return *shares, with_error(row.kelly_bet) if row.kelly_bet.value else "0"


def describe(setup: Setup) -> str:
    rules, counting, betting = setup.rules, setup.counting, setup.betting
    parts = [
        counted(setup.decks, "deck"),
        f"{setup.penetration:.0%} dealt" if setup.penetration else "shuffled every round",
        "H17" if rules.hit_soft_17 else "S17",
        "DAS" if rules.double_after_split else "no DAS",
        rules.double_on != "any" and f"double on {rules.double_on}",
        f"split to {rules.max_hands}" if rules.max_hands > 1 else "no splits",
        rules.resplit_aces and "resplit aces",
        f"{rules.surrender.replace('none', 'no')} surrender",
        not rules.hole_card and "no hole card",
        f"blackjack pays {rules.blackjack_pays:g}",
        setup.seats > 1 and f"seat {setup.seat} of {setup.seats}",
        counting.system.name if counting else "basic strategy",
        counting and counting.index_plays and counted(len(counting.index_plays), "index play"),
        counting and counting.insure_at is not None and f"insure from {counting.insure_at:+}",
        betting.ramp and "ramp " + " ".join(f"{at}:{units:g}" for at, units in betting.ramp),
        betting.sit_out_below is not None and f"sit out below {betting.sit_out_below:+}",
        betting.progression != "none" and PROGRESSIONS[betting.progression],
        f"unit {betting.unit:,}",
        f"bankroll {betting.bankroll:,}",
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


def outcome_lines(outcome: Result | Comparison) -> Iterator[str]:
    if isinstance(outcome, Result):
        yield from _result_lines(outcome)
        return
    for heading, result in (("First", outcome.first), ("Second", outcome.second)):
        yield from (f"{heading} set-up", *_result_lines(result), "")
    yield "Second less first, on the same shoes"
    yield from (_figure_line(title, getattr(outcome, name)) for name, title in DIFFERENCES.items())


def _result_lines(result: Result) -> Iterator[str]:
    yield describe(result.setup)
    size = f"{counted(result.rounds, 'round')} from {counted(result.shoes, 'shoe')}"
    if result.trips:
        size += f", in {counted(result.trips.trips, 'trip')} of {result.trips.rounds[-1]:,}"
    yield from (f"{size}; seed {result.seed}; ± is one standard error", "")
    yield from (_figure_line(title, figure) for title, figure in result.figures().items())
    if rows := [row for row in result.by_count if row.frequency.value >= _RARE]:
        yield from ("", f"Count{'Frequency':>22}{'Edge':>22}{'Kelly bet, chips':>22}")
        for row in rows:
            yield f"{row.count:+5}" + "".join(f"{cell:>22}" for cell in count_cells(row))


def _figure_line(title: str, estimate: Estimate) -> str:
    return f"{title:<38}{figure_text(title, estimate)}"


def analysis_lines(analysis: Analysis) -> Iterator[str]:
    yield "Effect of removing one card from the full shoe"
    yield from (f"  {rank}  {effect:+.4%}" for rank, effect in analysis.effects_of_removal.items())
    yield from ("", f"Betting correlation  {analysis.betting_correlation:.3f}", "")
    yield f"{'Play':<32}{'Index':>6}{'Break-even':>12}"
    if analysis.insure_at is not None:
        yield f"{'insure from':<32}{analysis.insure_at:+6}{analysis.insurance_break_even:+12.1f}"
    for number in analysis.indices:
        entry = number.entry
        play = f"{entry.situation} {entry.play} {'below' if entry.reverse else 'from'}"
        yield f"{play:<32}{entry.index:+6}{number.break_even:+12.1f}"
