"""The figures behind the lab's charts, as CSV."""

from pathlib import Path
from typing import TYPE_CHECKING

from cardtable_gui.engine.files import csv_bytes, write_atomically

if TYPE_CHECKING:
    from cardtable_gui.lab.exact import Distribution
    from cardtable_gui.lab.tallies import Tally

CSV = {"CSV table": [".csv"]}


def write_series(path: Path, tally: "Tally", is_event: bool) -> None:
    """The points of the convergence plot."""
    heading = ("trials", "kept", "frequency" if is_event else "mean")
    rows = [(point.trials, point.kept, point.average) for point in tally.series]
    write_atomically(path, csv_bytes([heading, *rows]))


def write_distribution(path: Path, spread: "Distribution") -> None:
    """Exact chances are in words too, since a spreadsheet would take 1/13 for a date."""
    rows: list[list[object]] = [["value", "chance", "basis"]]
    for value, chance in spread.chances.items():
        exact = f"exactly {chance.numerator} out of {chance.denominator}"
        basis = f"estimate from {spread.trials} trials" if spread.trials else exact
        rows.append([value, float(chance), basis])
    if spread.open_ended:
        rows[-1][0] = f"{rows[-1][0]} or more"
    write_atomically(path, csv_bytes(rows))
