"""Where a student shuffles, in a step about shuffling. It tells no more than has been found."""

from statistics import fmean

from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.engine.figures import counted
from cardtable_gui.lab.lessons.model import Shuffle
from cardtable_gui.lab.shuffling import rising_sequences, shuffle_orders
from cardtable_gui.lab.ui.classroom import seed_and_student
from cardtable_gui.lab.ui.shuffle_pictures import DeckStrip, RisingView, distance_bar
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels.bars import UprightBars
from cardtable_gui.panels.widgets import announce, button, column, label, row

_BARS = 12
_METHODS = {
    "riffle": ("Riffle", "riffle"),
    "perfect-out": ("Perfect shuffle", "perfect shuffle"),
    "fisher-yates": ("Deal a random order", "random order"),
}


class ShuffleStage(QWidget):
    def __init__(
        self, preferences: Preferences, shuffle: Shuffle, distances: tuple[float, ...]
    ) -> None:
        super().__init__()
        self._shuffle, self._distances = shuffle, distances
        self._method = "perfect-out" if shuffle.find == "restore" else "riffle"
        if shuffle.riffles is None and shuffle.find not in ("restore", "enough"):
            self._method = "fisher-yates"
        self._seed, self._turns, self._concealed = seed_and_student(preferences), 0, True
        self._runs: list[int] = []
        self.strip, self.rising = DeckStrip(preferences), RisingView()
        self.bars = UprightBars("Distance from random after each riffle")
        self.bars.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.button = button(_METHODS[self._method][0], self.shuffle, "primary")
        self._again = button("New deck", self.reset)
        self.readout = label("", "heading", wrap=True)
        actions = row(self.button, self._again, self.readout)
        actions.setStretch(2, 1)
        caption = "Each dot is a card. A line joins the cards of one rising sequence."
        if distances:
            caption = "The exact distance from random, after each number of riffles."
        picture = self.bars if distances else self.rising
        layout = column(self.strip, actions, label(caption, "body", wrap=True), picture)
        layout.setStretch(0, 2)
        layout.setStretch(3, 3)
        self.setLayout(layout)
        self.strip.motion.finished.connect(self._show)
        self.reset()
        self.strip.motion.finished.connect(lambda: announce(self, self.readout.text()))

    def set_concealed(self, concealed: bool) -> None:
        self._concealed = concealed
        self._show()

    def allow(self, allowed: bool) -> None:
        for action in (self.button, self._again):
            action.setEnabled(allowed)

    def reset(self) -> None:
        self._runs = []
        self.strip.play([tuple(range(self._shuffle.cards))], 0)

    def shuffle(self) -> None:
        self._turns += 1
        before = self.strip.order
        move = shuffle_orders(self._method, len(before), 1, f"{self._seed}/{self._turns}")[-1]
        after = tuple(before[place] for place in move)
        self._runs.append(len(rising_sequences(after)))
        self.strip.play([before, after], 1200, halves=self._method != "fisher-yates")

    def _show(self) -> None:
        done, runs = len(self._runs), len(rising_sequences(self.strip.order))
        made = counted(done, _METHODS[self._method][1]) if done else "A new deck"
        found = "back in order!" if done and runs == 1 else counted(runs, "rising sequence")
        if done > 1 and self._method == "fisher-yates":
            found = f"{runs} sequences in this one, {fmean(self._runs):.1f} on average"
        self.readout.setText(f"{made}: {found}")
        self.rising.show_order(self.strip.order)
        last = min(len(self._distances) - 1, max(_BARS, done, self._shuffle.riffles or 0))
        shown = range(max(1, last - _BARS + 1), last + 1)
        self.bars.show_bars(
            [distance_bar(k, self._distances[k], done, self._concealed) for k in shown]
        )
