"""Accuracy and speed, run after run."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, nan
from statistics import median

from PySide6.QtWidgets import QGridLayout, QWidget

from cardtable_gui.engine.figures import counted
from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.games.blackjack.training.catalogue import DRILLS
from cardtable_gui.games.blackjack.training.drill import IN_PLAY, SECONDS_AN_ANSWER
from cardtable_gui.games.blackjack.training.record import Record, Score
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels.axis import Axis, as_percent
from cardtable_gui.panels.file_dialogs import ask_to_save
from cardtable_gui.panels.plot import Mark, Plot, Series
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row, tile

_MOST_BARS = 50
_LEAST_ANSWERS = 5
_KINDS = {drill.id: (drill.title, drill.speed_title) for drill in DRILLS} | {
    IN_PLAY: ("Asked at the table", SECONDS_AN_ANSWER)
}


def accuracies(scores: Sequence[Score]) -> list[float]:
    """A run of fewer than five answers is pooled with those before it."""
    shares = []
    for last in range(len(scores)):
        asked = right = 0
        for score in scores[last::-1][:_LEAST_ANSWERS]:
            if asked < _LEAST_ANSWERS:
                asked, right = asked + score.asked, right + score.right
        shares.append(right / asked)
    return shares


def pooled(scores: Sequence[Score]) -> list[Score]:
    """Neighbouring runs share a bar once there are too many to tell apart."""
    size, bars = ceil(len(scores) / _MOST_BARS) or 1, []
    for start in range(0, len(scores), size):
        runs = scores[start : start + size]
        speeds = [run.speed for run in runs if run.speed is not None]
        asked, right = sum(run.asked for run in runs), sum(run.right for run in runs)
        speed = median(speeds) if speeds else None
        bars.append(replace(runs[-1], asked=asked, right=right, speed=speed))
    return bars


class HistoryPlot(Plot):
    def __init__(self, least_height: int = 150) -> None:
        super().__init__("Accuracy and speed", "No runs yet.", least_height)
        self.setMinimumWidth(px(150))

    def show_scores(self, scores: Sequence[Score], speed_title: str) -> None:
        scores = pooled(scores)
        runs, shares = range(len(scores)), accuracies(scores)
        speeds = [nan if score.speed is None else round(score.speed, 2) for score in scores]
        one_day = len({score.date.date() for score in scores}) == 1

        def when(run: float) -> str:
            if round(run) not in runs:
                return ""
            date = scores[round(run)].date
            return f"{date:%H:%M}" if one_day else f"{date.day} {date:%b}"

        series = [
            Series(runs, shares, Mark.BARS, "neutral", "Right"),
            Series(runs, speeds, Mark.LINE, "accent", speed_title, on_right=True),
            Series(runs, speeds, Mark.DOTS, "accent", on_right=True),
        ]
        self.show_series(
            series,
            Axis(text=when, low=-0.5, high=max(len(scores), 6) - 0.5, whole=True),
            Axis(text=as_percent, low=0, high=1),
            Axis(low=0),
        )


class ProgressPage(QWidget):
    def __init__(self, record: Record, preferences: Preferences) -> None:
        super().__init__()
        self._record, self._preferences = record, preferences
        self.plots = {drill: HistoryPlot(100) for drill in _KINDS}
        self._totals = {drill: label("", "muted") for drill in _KINDS}
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for place, (drill, (title, _)) in enumerate(_KINDS.items()):
            self.plots[drill].setAccessibleName(f"{title}: accuracy and speed")
            parts = label(title, "body"), self._totals[drill], self.plots[drill]
            grid.addWidget(tile(column(*parts, spacing=1, margin=8)), *divmod(place, 3))
            grid.setColumnStretch(place % 3, 1)
        heading = row(label("Progress", "title"), STRETCH, button("Export CSV…", self._export))
        self.setLayout(column(heading, grid, margin=14))

    def refresh(self) -> None:
        for drill, (_, speed_title) in _KINDS.items():
            scores = self._record.scores(drill)
            self.plots[drill].show_scores(scores, speed_title)
            asked, right = sum(s.asked for s in scores), sum(s.right for s in scores)
            self._totals[drill].setText(
                f"{counted(len(scores), 'run')}, {right:,} of {asked:,} right" if scores else ""
            )

    def _export(self) -> None:
        rows = self._record.csv_rows({drill: unit for drill, (_, unit) in _KINDS.items()})
        content = csv_bytes(rows)
        ask_to_save(
            self.window(),
            self._preferences,
            "Export progress",
            "practice",
            {"CSV table": [".csv"]},
            lambda path: write_atomically(path, content),
        )
