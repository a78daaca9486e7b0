"""The strategy chart for the table's rules, beside the values of the cell under the pointer."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardtable_gui.engine.figures import counted
from cardtable_gui.games.blackjack.coach import JOBS, trend
from cardtable_gui.games.blackjack.coach.situation import House, Shoe, with_cards
from cardtable_gui.games.blackjack.coach.words import cell_name, rules_line
from cardtable_gui.games.blackjack.counting import by_points
from cardtable_gui.games.blackjack.legality import play_refusal
from cardtable_gui.games.blackjack.state import BlackjackView, cards_of, upcard
from cardtable_gui.games.blackjack.strategy import Cell, Strategy, cell_of, total_cell
from cardtable_gui.games.blackjack.ui import shared
from cardtable_gui.games.blackjack.ui.advice_view import value_bars
from cardtable_gui.games.blackjack.ui.chart_picture import ChartPicture
from cardtable_gui.panels.bars import LevelBars
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import STRETCH, Segments, button, column, label, row, tile

_CHARTS = ("Basic strategy", "This shoe")


class ChartWindow(ToolWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Strategy chart", 1080, 680)
        self._asked: object = None
        self._house: House | None = None
        self._charts: tuple[Strategy, Strategy | None] | None = None
        self._present: Cell | None = None
        self.picture = ChartPicture()
        self.which = Segments(dict(enumerate(_CHARTS)), "Chart")
        self.which.set_value(0)
        self.status = label(shared.PREPARING, "note", wrap=True)
        self.cell_name = label("", "heading", wrap=True)
        self.values = [LevelBars(f"Values in: {name}") for name in _CHARTS]
        self._tiles = [
            tile(column(label(name, "muted"), bars, spacing=4, margin=10))
            for name, bars in zip(("In a fresh shoe", "In this shoe"), self.values, strict=True)
        ]
        self._basis = label("", "muted", wrap=True)
        self.export = button("Export as a picture…", self._export)
        self.export.setEnabled(False)
        side = QWidget()
        side.setFixedWidth(px(290))
        parts = (self.which, self.status, self.cell_name, *self._tiles, self._basis)
        side.setLayout(column(*parts, STRETCH, self.export))
        self.setLayout(row(self.picture, side, spacing=16, margin=14))
        self.which.changed.connect(self._draw)
        self.picture.pointed.connect(self._show_values)
        host.driver.ready.connect(self._ask)
        self._show_values()
        self._ask()

    def _ask(self) -> None:
        if self.host.driver.playback.busy and self._asked:
            return
        house, view = shared.seat_view(self.host)
        question = (house, *_shoe_and_cell(house, view))
        if question != self._asked:
            self._asked = question
            self.host.worker.run(
                f"{JOBS}:charts",
                *question[:2],
                on_result=partial(self._receive, *question),
                on_error=self.status.setText,
                owner=self,
                channel="strategy chart",
            )

    def _receive(
        self,
        house: House,
        shoe: Shoe | None,
        present: Cell | None,
        charts: tuple[Strategy, Strategy | None],
    ) -> None:
        self._house, self._present, self._charts = house, present, charts
        self.export.setEnabled(True)
        self._draw()
        if charts[1] is None:
            cause = (
                "Too few cards are left" if shoe else "The discards were reshuffled in mid-round"
            )
            self.status.setText(f"{cause}, so this shoe has no exact chart.")
        elif changes := len(self.picture.changed):
            self.status.setText(f"This shoe changes {counted(changes, 'cell')}: see their corners.")
        else:
            self.status.setText("This shoe changes no cell of basic strategy.")

    def _draw(self) -> None:
        if self._charts is None or self._house is None:
            return
        basic, own = self._charts
        if own is None:
            self.which.set_value(0)
        self.which.setEnabled(own is not None)
        chart, title = (
            (own, "Strategy for this shoe") if own and self.which.value() else (basic, _CHARTS[0])
        )
        changed = own.changes_from(basic) if own else ()
        self.picture.show_chart(chart, (title, rules_line(self._house)), changed, self._present)
        self._show_values()

    def _show_values(self) -> None:
        cell = self.picture.cursor_cell or self._present
        self.cell_name.setText(cell_name(cell) if cell else "Point at a cell for its values")
        early = False
        for chart, bars, frame in zip(
            self._charts or (None, None), self.values, self._tiles, strict=True
        ):
            frame.setVisible(chart is not None and cell in chart.cells)
            if chart and cell and cell in chart.cells:
                early = cell in chart.before_peek
                values = (chart.before_peek if early else chart.cells)[cell]
                bars.show_bars(value_bars(values, chart.best(cell)))
        basis = "Each value is the mean over the two-card hands that make the cell"
        self._basis.setText(f"{basis}{', before any peek' * early}." if cell else "")
        self.picture.setAccessibleDescription(
            f"{self.cell_name.text()}. {self.values[0].accessibleDescription() * bool(cell)}"
        )

    def _export(self) -> None:
        self.picture.ask_to_export(self.host.preferences, "strategy-chart")


def _shoe_and_cell(house: House, view: BlackjackView) -> tuple[Shoe | None, Cell | None]:
    """In a round, the shoe has the hand and the upcard back, so that their cell is about them."""
    data = view.data
    if data.between_rounds:
        return trend.next_shoe(view), None
    shoe, cell = tuple(by_points(view.unseen)), None
    if data.deciding:
        hand = cards_of(view, data.active_hand)
        cards = [card.points for card in hand]
        splits = play_refusal(house.rules, hand, len(data.active_seat.hands), "split") is None
        place = cell_of if splits or cards == [1, 1] else total_cell
        shoe, cell = with_cards(shoe, [*cards, upcard(view)]), place(cards, upcard(view))
    return shoe if view.batches is None else None, cell
