"""The unit, the ramp, sitting out, a progression and the bankroll."""

from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardtable_gui.engine import Number
from cardtable_gui.games.blackjack.options import MAX_CHIPS
from cardtable_gui.games.blackjack.simulator.setups import MAX_TRIP_ROUNDS, PROGRESSIONS, Betting
from cardtable_gui.games.blackjack.systems import MAX_COUNT
from cardtable_gui.games.blackjack.training.counts import count_text
from cardtable_gui.games.blackjack.ui.simulator.fields import OptionalCount
from cardtable_gui.panels.axis import Axis
from cardtable_gui.panels.form import Form, NumberBox, combo
from cardtable_gui.panels.plot import Mark, Plot, Series
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, empty, label, row

_SETTINGS = (
    Number("unit", "Unit, chips", 1, MAX_CHIPS),
    Number("table_limit", "Table limit", 1, MAX_CHIPS),
    Number("bankroll", "Bankroll", 1, 1_000 * MAX_CHIPS),
    Number("rounds_per_hour", "Rounds an hour", 1, 10_000),
    Number("trip_rounds", "Rounds a trip", 1, MAX_TRIP_ROUNDS),
)


class _Step(QWidget):
    def __init__(self, count: int, units: float) -> None:
        super().__init__()
        self.count = NumberBox("From count", -MAX_COUNT, MAX_COUNT)
        self.units = NumberBox("Units to bet", 0, MAX_CHIPS, 2)
        for box, value in ((self.count, count), (self.units, units)):
            box.setValue(value)
            box.setFixedWidth(px(64))
        self.remove = button("Remove", lambda: None, "quiet")
        self.remove.setAccessibleName("Remove this step")
        parts = label("From"), self.count, label("bet"), self.units, label("units")
        self.setLayout(row(*parts, STRETCH, self.remove))


class BetsEditor(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.form, self.progression = Form(_SETTINGS, Betting()), combo(PROGRESSIONS, "Progression")
        self.sit_out = OptionalCount("Sit out below a count", -1, MAX_COUNT)
        self.steps: list[_Step] = []
        self.add_step = button("Add a step", self._add_step, "quiet")
        self._steps, self._ramp = column(spacing=3), QWidget()
        self._picture = Plot("Bet ramp", least_height=96)
        self._picture.setFixedHeight(px(100))
        self._no_ramp = label("A bet ramp needs a count: see the Count tab.", "muted", wrap=True)
        heading = row(label("Bet ramp", "heading"), STRETCH, self.add_step)
        # In a widget of their own, the steps keep their place in the Tab order.
        steps = QWidget()
        steps.setLayout(self._steps)
        self._ramp.setLayout(column(heading, self._picture, steps, self.sit_out, spacing=5))
        progression = row(label("Progression"), self.progression)
        self.setLayout(column(self._ramp, progression, self.form, self._no_ramp))
        for signal in (self.form.changed, self.sit_out.changed, self.progression.activated):
            signal.connect(self.changed)

    def betting(self, counts: bool) -> Betting:
        ramp = tuple((round(step.count.value()), step.units.value()) for step in self.steps)
        return Betting(
            ramp=ramp if counts else (),
            sit_out_below=self.sit_out.whole() if counts else None,
            progression=list(PROGRESSIONS)[self.progression.currentIndex()],
            **self.form.values(),
        )

    def show_betting(self, betting: Betting) -> None:
        self.form.set_values(vars(betting))
        self.progression.setCurrentText(PROGRESSIONS[betting.progression])

    def show_steps(self, betting: Betting) -> None:
        self.sit_out.set_value(betting.sit_out_below)
        empty(self._steps)
        self.steps = []
        for count, units in betting.ramp:
            self._append(count, units)

    def show_ramp(self, betting: Betting, count_name: str) -> None:
        """With no name there is no count, and so no ramp."""
        self._ramp.setVisible(bool(count_name))
        self._no_ramp.setVisible(not count_name)
        marks = [0, *(count for count, _ in betting.ramp), betting.sit_out_below or 0]
        counts = range(min(marks) - 2, max(marks) + 3)
        bars = Series(counts, [betting.units(count) for count in counts], Mark.BARS, "accent")
        self._picture.show_series(
            [bars], Axis(text=count_text, whole=True), Axis(f"Units, by {count_name}", low=0)
        )

    def _add_step(self) -> None:
        last = self.steps[-1] if self.steps else None
        count, units = (round(last.count.value()), last.units.value()) if last else (0, 0)
        self._append(count + 1, units + 2)
        self.steps[-1].count.setFocus()
        self.changed.emit()

    def _append(self, count: int, units: float) -> None:
        step = _Step(count, units)
        step.count.valueChanged.connect(self.changed)
        step.units.valueChanged.connect(self.changed)
        step.remove.clicked.connect(lambda: self._remove(step))
        before = self.steps[-1].remove if self.steps else self.add_step
        self.steps.append(step)
        self._steps.addWidget(step)
        # A new widget would join the end of the window's Tab order.
        for first, second in pairwise((before, step.count, step.units, step.remove)):
            self.setTabOrder(first, second)

    def _remove(self, step: _Step) -> None:
        self.steps.remove(step)
        if step.isAncestorOf(self.focusWidget() or self):
            self.add_step.setFocus()
        step.hide()
        step.deleteLater()
        self.changed.emit()
