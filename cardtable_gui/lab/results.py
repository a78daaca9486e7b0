"""Result files, which students export and a teacher pools."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

import msgspec

from cardtable_gui.domain import Seed
from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.lab.card_sets import Cards, Pool
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.tables import Form, Row, read_table
from cardtable_gui.lab.tallies import Point, Tally

FORMAT = 1

# Every cell is a plain number or text that no spreadsheet takes for a date, such as 1/13.
_HEADINGS = ("outcome", "count", "trials", "exact", "question", "experiment", "run", "format")
_FORM = Form("experiment", "outcome", most_rows=110_000, most_cells=1_000_000)
_EVENT_VALUES = {"yes": 1, "no": 0}
_POOLED = "pooled"
_NOT_KEPT = "condition not met"
_EXACT = re.compile(r"(\d{1,4000}) out of ([1-9]\d{0,3999})")


@dataclass(frozen=True)
class Result:
    """One run, as exported.

    `experiment` stands for the question and its cards, and `run` for the deals. `exact` has the
    exact chance of each value, where one is known.
    """

    question: str
    is_event: bool
    tally: Tally
    exact: dict[int, Fraction]
    experiment: str
    run: str

    def outcome(self, value: int) -> str | int:
        return ("yes" if value else "no") if self.is_event else value


@dataclass(frozen=True)
class Pooled:
    """`total.tally.series` grows file by file. `left_out` has each other file and the reason."""

    total: Result
    used: tuple[tuple[Path, Result], ...]
    left_out: tuple[tuple[Path, str], ...]


def result_of(
    question: Question, cards: Cards, tally: Tally, seed: Seed, student: str = ""
) -> Result:
    """The result of `run_experiment` with these arguments. This computes the exact answer too."""
    # Imported here, since pooling needs none of the counting.
    from cardtable_gui.lab.answers import answer, distribution

    pool = Pool(cards)
    held = dict(zip(pool.cards, pool.copies, strict=True))
    if question.event is not None:
        found = answer(question, held)
        exact = {0: 1 - found.chance, 1: found.chance} if found.is_exact else {}
    else:
        spread = distribution(question, held)
        exact = {} if spread.trials else dict(spread.chances)
        if spread.open_ended:
            del exact[max(exact)]
    deck = [[card.name, dict(card.attributes), copies] for card, copies in held.items()]
    experiment = _fingerprint("exp", [_in_order(msgspec.to_builtins(question)), deck])
    run = _fingerprint("run", [str(seed), student])
    bare = Tally(tally.trials, tally.counts)
    return Result(str(question), question.event is not None, bare, exact, experiment, run)


def write_result(path: Path, result: Result) -> None:
    """Save as CSV, one row for each outcome."""
    tally = result.tally
    values = [1, 0] if result.is_event else sorted(tally.counts.keys() | result.exact.keys())
    rows: list[list[object]] = []
    for value in values:
        chance = result.exact.get(value)
        exact = "" if chance is None else f"{chance.numerator} out of {chance.denominator}"
        rows.append([result.outcome(value), tally.counts.get(value, 0), tally.trials, exact])
    if tally.kept < tally.trials:
        rows.append([_NOT_KEPT, tally.trials - tally.kept, tally.trials, ""])
    for row in rows:
        row += [result.question if row is rows[0] else "", result.experiment, result.run, FORMAT]
    write_atomically(path, csv_bytes([_HEADINGS, *rows]))


def read_result(path: Path) -> Result:
    # A row with no experiment and no run is a student's own note or total.
    table = read_table(path, _FORM)
    rows = [row for row in table if "experiment" in row.cells or "run" in row.cells]
    if not rows:
        raise ValueError("there are no results below the header")
    first = rows[0]
    counts: dict[int | None, int] = {}
    exact: dict[int, Fraction] = {}
    for row in rows:
        if FORMAT not in row.readings("format"):
            raise row.error(f"format {row.text('format')} needs a newer Card Table")
        if _identity(row) != _identity(first):
            raise row.error(f"this is from another run than row {first.number}: keep one per file")
        if (value := _value(row)) in counts:
            raise row.error(f"the outcome {row.text('outcome')!r} is there twice")
        counts[value] = row.readings("count")[-1]
        if value is not None and (match := _EXACT.fullmatch(row.cells.get("exact", "").lower())):
            exact[value] = Fraction(int(match[1]), int(match[2]))
    experiment, run, trials = _identity(first)
    if not 0 < sum(counts.values()) == trials:
        raise ValueError(f"the counts add up to {sum(counts.values()):,}, not {trials:,} trials")
    kept = {value: count for value, count in counts.items() if value is not None and count}
    is_event = any(row.text("outcome").lower() in _EVENT_VALUES for row in rows)
    tally = Tally(trials, dict(sorted(kept.items())))
    question = max(row.cells.get("question", "") for row in rows)
    return Result(question, is_event, tally, exact, experiment, run)


def pool_results(paths: Iterable[Path]) -> Pooled:
    """Add up the files of the experiment that most runs are from (the first, in a tie).

    Runs with the same deals are not independent, so only the longest of them is used.
    """
    results, left_out = [], []
    for path in paths:
        try:
            if (result := read_result(path)).run == _POOLED:
                left_out.append((path, "is a pooled total, which may repeat the other files"))
            else:
                results.append((path, result))
        except (ValueError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            left_out.append((path, f"cannot be read: {cause}"))
    if not results:
        causes = "; ".join(f"{path} {reason}" for path, reason in left_out)
        raise ValueError(f"no results to pool: {causes or 'no file was given'}")
    longest: dict[tuple[str, str], tuple[Path, Result]] = {}
    for entry in results:
        key = entry[1].experiment, entry[1].run
        longest[key] = max(longest.get(key, entry), entry, key=lambda e: e[1].tally.trials)
    [(experiment, _)] = Counter(experiment for experiment, _ in longest).most_common(1)
    used = [entry for key, entry in longest.items() if key[0] == experiment]
    for entry in results:
        path, result = entry
        if result.experiment != experiment:
            same_words = result.question == used[0][1].question
            what = "the same question about other cards" if same_words else result.question
            left_out.append((path, f"is from another experiment: {what}"))
        elif (original := longest[experiment, result.run]) is not entry:
            left_out.append((path, f"is a duplicate: its deals are already in {original[0]}"))
    return Pooled(_sum([result for _, result in used]), tuple(used), tuple(left_out))


def _sum(results: list[Result]) -> Result:
    counts: Counter[int] = Counter()
    trials, series, first = 0, [], results[0]
    for result in results:
        counts.update(result.tally.counts)
        trials += result.tally.trials
        if (average := Tally(trials, counts).average) is not None:
            series.append(Point(trials, counts.total(), average))
    tally = Tally(trials, dict(sorted(counts.items())), tuple(series))
    exact = {value: chance for result in results for value, chance in result.exact.items()}
    return Result(first.question, first.is_event, tally, exact, first.experiment, _POOLED)


def _identity(row: Row) -> tuple[str, str, int]:
    return row.text("experiment").lower(), row.text("run").lower(), row.readings("trials")[-1]


def _value(row: Row) -> int | None:
    outcome = row.text("outcome").lower().replace("−", "-")
    if outcome == _NOT_KEPT or outcome in _EVENT_VALUES:
        return _EVENT_VALUES.get(outcome)
    size = Row(row.number, {"outcome": outcome.removeprefix("-")}).readings("outcome")[-1]
    return -size if outcome.startswith("-") else size


def _in_order(data: Any) -> Any:
    """No list in a question depends on its order, so clicks in any order ask the same thing."""
    if isinstance(data, dict):
        return {key: _in_order(value) for key, value in sorted(data.items())}
    if isinstance(data, list | tuple):
        return sorted(map(_in_order, data), key=json.dumps)
    return data


def _fingerprint(prefix: str, data: object) -> str:
    return f"{prefix}-{hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]}"
