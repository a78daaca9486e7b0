"""A class's results: a dot for each student, or one histogram of all their trials."""

from cardtable_gui.lab.results import Pooled
from cardtable_gui.lab.tallies import band
from cardtable_gui.lab.ui.histogram import Histogram
from cardtable_gui.panels.axis import Axis, as_percent
from cardtable_gui.panels.plot import Mark, Series


class ClassChart(Histogram):
    def __init__(self) -> None:
        super().__init__("The class's results", "No trial met the condition.")

    def show_pool(self, pooled: Pooled, concealed: bool) -> None:
        exact = {} if concealed else pooled.total.exact
        if not pooled.total.is_event:
            self.show_chances(exact, pooled.total.tally)
            return
        self.show_chances({}, None)
        kept = [(n, r.tally) for n, (_, r) in enumerate(pooled.used, 1) if r.tally.kept]
        if not kept:
            return
        series = []
        if 1 in exact:
            edges = [n + side for n, _ in kept for side in (-0.5, 0.5)]
            bands = [band(exact[1], tally.kept) for _, tally in kept for _ in range(2)]
            lows, highs = zip(*bands, strict=True)
            series += [
                Series(edges, highs, Mark.BAND, "neutral", "95% band for one student", lows),
                Series((), [float(exact[1])], Mark.LEVEL, "warm", "Exact"),
            ]
        ends, places = [0.5, len(pooled.used) + 0.5], [n for n, _ in kept]
        series += [
            Series(ends, [pooled.total.tally.average or 0] * 2, Mark.LINE, "accent", "The class"),
            Series(places, [t.average or 0 for _, t in kept], Mark.DOTS, "cool", "Each student"),
        ]
        across = Axis("Students, in the table's order", low=ends[0], high=ends[1], whole=True)
        self.show_series(series, across, Axis("", as_percent))
