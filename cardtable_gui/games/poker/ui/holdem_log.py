"""The story of a hold'em hand, with what a hand history says about it."""

from cardtable_gui.engine import View
from cardtable_gui.engine.figures import money
from cardtable_gui.games.poker.phh.record import Record
from cardtable_gui.games.poker.state import STREETS, Deal
from cardtable_gui.games.poker.ui.histories import Histories, export_hands
from cardtable_gui.games.poker.ui.log_panel import LogPanel, show_text
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row

_LONGEST_COMMENT = 600


class HoldemLogPanel(LogPanel):
    game_id = "holdem"
    rounds = STREETS

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._histories = Histories.of(host)
        self.title = label("", "muted", wrap=True)
        self.comment = label("", "note", wrap=True)
        self.export = button("Export…", lambda: export_hands(host), "quiet")
        self.earlier = button("‹ Previous", lambda: self._turn(-1), "quiet")
        self.later = button("Next ›", lambda: self._turn(1), "quiet")
        self.earlier.setAccessibleName("Previous hand")
        self.later.setAccessibleName("Next hand")
        heading = row(self.heading, STRETCH, self.earlier, self.later, self.export, spacing=2)
        self.setLayout(column(heading, self.title, self.comment, self.log, spacing=5))
        self.refresh()

    def show_view(self, view: View[Deal]) -> bool:
        has_moves = super().show_view(view)
        deal, game, histories = view.data, self.host.model.controller, self._histories
        record = None if deal.step is None else game.options.history
        pages = len(histories.hands or ())
        has_pages = record is not None and histories.is_on_table and pages > 1
        if has_pages:
            self.heading.setText(f"Hand {histories.index + 1:,} of {pages:,}")
        elif record is not None:
            self.heading.setText("Hand history")
        for turner, end in ((self.earlier, 0), (self.later, pages - 1)):
            turner.setVisible(has_pages)
            turner.setEnabled(histories.index != end)
        self.export.setVisible(deal.phase == "over" and deal.stakes is not None and record is None)
        show_text(self.title, record.title if record else "")
        show_text(self.comment, _comment(deal, record, game.betting) if record else "")
        return has_moves or record is not None

    def _turn(self, pages: int) -> None:
        self._histories.turn(pages)
        self.refresh()


def _comment(deal: Deal, record: Record, with_chips: bool) -> str:
    step = deal.step or 0
    if step < len(record.steps):
        return record.steps[step - 1].comment[:_LONGEST_COMMENT] if step else ""
    if deal.phase != "over":
        return "The history ends before it is known who wins."
    recorded = zip(deal.seats, deal.players, record.recorded_stacks or (), strict=False)
    others = [
        f"{seat.name} {money(cents)}"
        for seat, player, cents in recorded
        if seat.stack_is_known and cents != player.stack
    ]
    if others and with_chips:
        return f"The file records other final stacks, as after a rake: {', '.join(others)}."
    return ""
