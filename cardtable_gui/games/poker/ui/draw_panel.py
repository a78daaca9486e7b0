"""The odds of the selected discard, beside the best of all 32."""

from PySide6.QtCore import Qt

from cardtable_gui.engine import View
from cardtable_gui.engine.figures import counted, percent
from cardtable_gui.games.poker.draw import is_yet_to_draw
from cardtable_gui.games.poker.hands import best_hand
from cardtable_gui.games.poker.odds.results import Discard
from cardtable_gui.games.poker.state import Deal, hand_zone, seen_elsewhere, shown
from cardtable_gui.games.poker.ui.endings import Endings
from cardtable_gui.games.poker.ui.panel import JOBS, PENDING, Answer, OddsPanel, pot_odds
from cardtable_gui.games.poker.wording import card_list
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import STRETCH, Figures, button, column, label, row
from cardtable_gui.scene.table_view import TableView


class DrawPanel(OddsPanel):
    game_id = "five-card-draw"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        assert isinstance(host.felt, TableView)
        self._felt = host.felt
        self._discards = Answer(host, self, f"{JOBS}:discards", self.refresh)
        self._best: tuple[int, ...] = ()
        self.figures = Figures()
        self.note = label("", "note", wrap=True)
        self.bars = Endings()
        self.ending = label("", "heading")
        self._draws = label("", "muted")
        self._draws.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.choose = button("Select the best", self._select_best, "quiet")
        heading = row(label("Your chances", "heading"), STRETCH, self.veil.button, self.choose)
        ending = row(self.ending, STRETCH, self._draws)
        self.setLayout(column(heading, self.figures, self.note, ending, self.bars))
        self._felt.table.selection_changed.connect(self.refresh)
        self.refresh()

    def show_view(self, view: View[Deal]) -> bool:
        deal, zone = view.data, hand_zone(view.seat)
        hand, rivals = shown(view, zone), len(deal.live) - 1
        if len(hand) < 5 or deal.phase == "over" or deal.awards or rivals < 1:
            return False
        is_choosing = deal.phase == "drawing" and deal.acting_seat() == view.seat
        can_draw = is_yet_to_draw(view)
        is_hidden = self.veil.hides((view.key, deal.number, hand))
        ranked = self._discards.to(hand, seen_elsewhere(view, zone), rivals)
        self.choose.setVisible(is_choosing and not is_hidden and bool(ranked))
        for part in (self.ending, self._draws, self.bars):
            part.setVisible(can_draw and not is_hidden and bool(ranked))
        figures, working = pot_odds(view)
        if is_hidden or not ranked:
            self.figures.show_figures(
                dict.fromkeys(["Equity", *figures], "?" if is_hidden else PENDING)
            )
            self.note.setText("How good is this hand?" if is_hidden else PENDING)
            return True
        best, self._best = ranked[0], ranked[0].positions
        selected = tuple(row for _, row in self._felt.selection())
        wanted = selected if is_choosing else best.positions if can_draw else ()
        place, chosen = next((n, d) for n, d in enumerate(ranked, 1) if d.positions == wanted)
        share = f"≈{percent(chosen.beats)}"
        if is_choosing:
            rank = 1 + sum(other.beats > chosen.beats + 1e-12 for other in ranked[:place])
            rank_text = f"{rank} of {len(ranked)}"
            figures = {"Equity": share, "Best equity": f"≈{percent(best.beats)}", "Rank": rank_text}
        else:
            figures = {"Equity": share, **figures}
        self.figures.show_figures(figures)
        advice = f"Best of all {len(ranked)}: {_named(best, 'discard', 'stand pat')}. " * can_draw
        model = (
            f"Equity is an estimate, mostly within 3 points, for {counted(rivals, 'rival')}"
            " with random cards and a usual draw."
        )
        self.note.setText(f"{advice}{model} {working}".strip())
        self.ending.setText(_named(chosen))
        # The heading of a discard of four leaves no room for the number.
        draws = "" if len(wanted) in (0, 4) else f", {counted(chosen.odds.total, 'draw')}"
        self._draws.setText(f"exact{draws}")
        self.bars.show_odds(chosen.odds, best_hand(hand).category)
        return True

    def _select_best(self) -> None:
        scene = self._felt.table
        rows = scene.rows[hand_zone(self.host.model.view.seat)]
        scene.select({rows[position] for position in self._best})


def _named(discard: Discard, verb: str = "Discard", pat: str = "Stand pat") -> str:
    if len(discard.cards) == 5:
        return f"{verb} all five"
    return f"{verb} {card_list(discard.cards)}" if discard.cards else pat
