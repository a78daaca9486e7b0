"""Watch a shuffle mix a coloured deck, and see how far it has to go."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from cardtable_gui.engine.figures import counted, percent
from cardtable_gui.lab.shuffling import (
    MAX_SHUFFLES,
    SHUFFLES,
    Order,
    rising_sequences,
    shuffle_orders,
    swap_orders,
)
from cardtable_gui.lab.ui.classroom import CLASS_CODE, seed_and_student
from cardtable_gui.lab.ui.shuffle_pictures import DeckStrip, HeatMap, RisingView, distance_bar
from cardtable_gui.lab.wording import rounded_distance
from cardtable_gui.panels.bars import UprightBars
from cardtable_gui.panels.form import Stepper
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, Segments, button, column, label, row, say

_MOST_CARDS = 208
_BARS = 10
_BY_SWAPS = ("fisher-yates", "naive")
_ABOUT = {
    "riffle": "Cut near the middle, then let the two halves fall together, as hands do.",
    "overhand": "Slide small packets off the top, each onto the last. Neighbours stay together.",
    "perfect-out": "Cut exactly in half and interleave one by one, keeping the top card on top. "
    "Nothing is left to chance.",
    "perfect-in": "Cut exactly in half and interleave one by one, so that the top card goes "
    "second. Nothing is left to chance.",
    "fisher-yates": "Swap each card with itself or one before it. One pass makes every order "
    "equally likely.",
    "naive": "Swap each card with any card at all. It looks fair, but the heat map shows its bias.",
}


class ShuffleLab(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.shuffles = self._seed = 0
        self._concealed = False
        self.distances: Sequence[float] = ()
        self.chances: Sequence[Sequence[float]] = ()
        self.method = Segments(
            {key: name.removesuffix("-shuffle") for key, name in SHUFFLES.items()}, "Shuffle"
        )
        self.method.set_value("riffle")
        self.cards = Stepper(3, _MOST_CARDS, "Cards")
        self.cards.set_value(52)
        self.strip, self.heat, self.rising = DeckStrip(host.preferences), HeatMap(), RisingView()
        self.distance = UprightBars("Distance from random after each riffle")
        self.distance.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.once = button("Shuffle once", lambda: self.shuffle(1), "primary")
        self.seven = button("Seven times", lambda: self.shuffle(7))
        self.count, self._about = label("", "figure"), label("", "body", wrap=True)
        self.heat_note, self.rising_note, self.distance_note = (
            label("", "muted", wrap=True) for _ in range(3)
        )
        self._lay_out()
        self.method.changed.connect(self.reset)
        self.cards.changed.connect(self.reset)
        self.strip.motion.finished.connect(self._on_landed)
        host.preferences.changed.connect(self._on_preference)
        self.reset()

    def _lay_out(self) -> None:
        self.choices = row(self.method, label("Cards", "body"), self.cards, STRETCH)
        """The top row, which has room for a window's own buttons."""
        again = button("New deck", self.reset)
        actions = row(self.once, self.seven, again, self.count, self._about, spacing=10)
        actions.setStretch(4, 1)
        pictures = QGridLayout()
        pictures.setHorizontalSpacing(px(20))
        for place, (title, note, picture) in enumerate(
            (
                ("Where each card may be", self.heat_note, self.heat),
                ("Rising sequences", self.rising_note, self.rising),
                ("Distance from random after riffles", self.distance_note, self.distance),
            )
        ):
            for line, part in enumerate((label(title, "heading"), note, picture)):
                pictures.addWidget(part, line, place)
            pictures.setColumnStretch(place, 5 if picture is self.distance else 4)
        pictures.setRowStretch(2, 1)
        layout = column(self.choices, self.strip, actions, pictures, spacing=10)
        layout.setStretch(1, 2)
        layout.setStretch(3, 4)
        self.setLayout(layout)

    def set_concealed(self, concealed: bool) -> None:
        """Show the distances only as far as the riffles made."""
        self._concealed = concealed
        self._show_distances()

    def reset(self) -> None:
        self.shuffles, self._seed, self.distances = (
            0,
            seed_and_student(self._host.preferences)[0],
            (),
        )
        code = self._host.preferences.get(CLASS_CODE)
        self._about.setText(_ABOUT[self.method.value()] + (code and f" Class {code}."))
        self.strip.play([tuple(range(self.cards.value()))], 0)

    def shuffle(self, times: int = 1) -> None:
        method, cards = self.method.value(), self.cards.value()
        orders: list[Order] = [self.strip.order]
        times = min(times, MAX_SHUFFLES - self.shuffles)
        for _ in range(times):
            self.shuffles += 1
            seed, last = f"{self._seed}/{self.shuffles}", orders[-1]
            if method in _BY_SWAPS and times == 1:
                moves = swap_orders(method, cards, seed)
            else:
                moves = shuffle_orders(method, cards, 1, seed)
            orders += [tuple(last[place] for place in move) for move in moves[1:]]
        steps = len(orders) - 1
        self.strip.play(
            orders, min(4500, 700 + 700 * steps), method not in (*_BY_SWAPS, "overhand")
        )

    def _on_preference(self, changed: object) -> None:
        if changed == CLASS_CODE:
            self.reset()

    def _on_landed(self) -> None:
        order, cards = self.strip.order, self.cards.value()
        is_back = self.shuffles and order == tuple(range(cards))
        say(self.count, counted(self.shuffles, "shuffle") + (": in order!" if is_back else ""))
        for action in (self.once, self.seven):
            action.setEnabled(self.shuffles < MAX_SHUFFLES)
        self.rising.show_order(order)
        self.rising_note.setText(
            f"This deck has {counted(len(rising_sequences(order)), 'run')} of cards still in "
            f"order. A random deck has {(cards + 1) / 2:g} on average."
        )
        self._host.worker.run(
            "cardtable_gui.lab.mixing:mixing",
            self.method.value(),
            cards,
            self.shuffles,
            on_result=self._on_mixing,
            owner=self,
            channel=f"lab/shuffle/{id(self)}",
        )

    def _on_mixing(self, found: tuple[list[list[float]], list[float]]) -> None:
        chances, self.distances = found
        self.chances = chances
        self.heat.show_chances(chances)
        low, high = (round(pick(map(pick, chances)), 12) for pick in (min, max))
        self.heat_note.setText(
            f"Over all such shuffles, chances run from {percent(low)} to {percent(high)}. "
            f"Fair is {percent(1 / len(chances))} everywhere."
        )
        self._show_distances()

    def _show_distances(self) -> None:
        riffles = self.shuffles if self.method.value() == "riffle" else 0
        distances, first = self.distances, max(1, riffles - _BARS + 2)
        shown = range(first, min(first + _BARS, len(distances)))
        self.distance.show_bars(
            [distance_bar(k, distances[k], riffles, self._concealed) for k in shown]
        )
        now = (
            f" After {riffles}: {rounded_distance(distances[riffles], 3)}."
            if 0 < riffles < len(distances)
            else ""
        )
        self.distance_note.setText(f"Exact. 1 is as far as can be, and 0 is random.{now}")
