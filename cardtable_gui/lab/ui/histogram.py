"""A variable's distribution, with what an experiment found laid over it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable_gui.engine.figures import percent
from cardtable_gui.lab.tallies import Tally
from cardtable_gui.lab.ui.drawing import box, text_width
from cardtable_gui.lab.wording import digits
from cardtable_gui.panels import theme
from cardtable_gui.panels.axis import Axis, as_percent
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.plot import Mark, Plot, Series
from cardtable_gui.panels.theme import px

if TYPE_CHECKING:
    from cardtable_gui.lab.exact import Distribution

_MOST_BARS = 120


class Histogram(Plot):
    """A few exact bars carry their figures. More are read against an axis."""

    def __init__(
        self, name: str = "Histogram", placeholder: str = "Deal some trials to fill the histogram."
    ) -> None:
        super().__init__(name, placeholder, least_height=110)
        self._labelled: list[tuple[str, Fraction]] = []

    def show_distribution(self, exact: "Distribution | None", tally: Tally | None = None) -> None:
        if exact is None:
            self.show_chances({}, tally)
        else:
            last = max(exact.chances) if exact.open_ended else None
            self.show_chances(exact.chances, tally, last, bool(exact.trials))

    def show_chances(
        self,
        chances: Mapping[int, Fraction],
        tally: Tally | None,
        last: int | None = None,
        estimated: bool = False,
    ) -> None:
        """`last`, if given, stands for that value or more."""
        found: Counter[int] = Counter()
        for value, count in tally.counts.items() if tally else ():
            found[value if last is None else min(value, last)] += count
        kept, values = found.total(), [*chances, *found] or [0]
        width = ceil((max(values) - min(values) + 1) / _MOST_BARS)
        name = "Estimate" if estimated else "Exact"
        series = [
            Series(
                *_binned(chances, width),
                Mark.BARS,
                "neutral" if kept else "warm",
                name if tally or estimated else "",
            )
        ]
        if kept:
            shares = _binned({value: count / kept for value, count in found.items()}, width)
            series.append(Series(*shares, Mark.DOTS if chances else Mark.BARS, "cool", "Dealt"))
        title = "Value" + (f", in groups of {width:,}" if width > 1 else "")
        title += "" if last is None else f" (the last bar is {last} or more)"
        self.show_series(series, Axis(title, whole=True), Axis("", as_percent, low=0))
        self._labelled = []
        if chances and width == 1 and not (tally or estimated):
            self._labelled = [
                (digits(value) + "+" * (value == last), chances.get(value, Fraction(0)))
                for value in range(min(values), max(values) + 1)
            ]
        told = list(chances.items())[:_MOST_BARS]
        if told:
            self.setAccessibleDescription(", ".join(f"{v}: {percent(p)}" for v, p in told))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        step = rect.width() / max(1, len(self._labelled))
        widest = max((text_width(percent(chance), 13) for _, chance in self._labelled), default=0)
        if not self._labelled or widest > step - 2:
            super().paint(painter, rect)
            return
        line, tallest = px(22), max(chance for _, chance in self._labelled)
        floor = rect.bottom() - line
        for place, (name, chance) in enumerate(self._labelled):
            left, height = rect.left() + place * step, chance / tallest * (rect.height() - 2 * line)
            bar = QRectF(left + step * 0.1, floor - height, step * 0.8, height)
            box(painter, bar, theme.colours().warm, None, 3)
            write(painter, QRectF(left, bar.top() - line, step, line), percent(chance), 13)
            write(painter, QRectF(left, floor, step, line), name, 15, bold=True)


def _binned(shares: Mapping[int, Fraction | float], width: int) -> tuple[list[float], list[float]]:
    bins: dict[int, float] = {}
    for value, share in sorted(shares.items()):
        bins[value // width] = bins.get(value // width, 0) + float(share)
    return [index * width + (width - 1) / 2 for index in bins], list(bins.values())
