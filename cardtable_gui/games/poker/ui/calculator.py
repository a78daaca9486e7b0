"""The equity calculator: hands or ranges, a board and dead cards, clicked or typed."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from cardtable_gui.domain import Card
from cardtable_gui.engine.figures import counted
from cardtable_gui.games.poker.odds.checks import MOST_PLAYERS
from cardtable_gui.games.poker.odds.results import Equity
from cardtable_gui.games.poker.ranges import cell_of, range_text
from cardtable_gui.games.poker.ui.entries import Entry, Share, range_size, with_cell
from cardtable_gui.games.poker.ui.grids import CardGrid, RangeGrid
from cardtable_gui.games.poker.ui.panel import JOBS, PENDING
from cardtable_gui.models.jobs import Job
from cardtable_gui.panels.cloth import appearance
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.veil import Veil
from cardtable_gui.panels.widgets import STRETCH, Scroller, button, column, label, row

_EXAMPLE = ("As Kd", "QQ+, AKs")
_PAUSE_MS = 90
"""Lets typing or a sweep over the grid go on before the worker is asked."""


class _Hand(Entry):
    def __init__(self) -> None:
        super().__init__("", 2, "Unknown: any two cards", 2)
        self.share = Share()
        self.remove = QPushButton("×")
        self.remove.setProperty("role", "quiet")
        self.line.addWidget(self.share)
        self.line.addWidget(self.remove)

    def holding(self) -> str:
        text = self.text.text().strip()
        is_half = len(self.cards()) == 1 and "?" not in text
        return f"{text} ??" if is_half else text or "?? ??"


class Calculator(ToolWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Poker calculator", 1120, 680)
        self.hands: list[_Hand] = []
        self.result: Equity | None = None
        self._job: Job | None = None
        self._veil = Veil(host.preferences, self._show_result)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.board = Entry("Board", 5, "Up to five cards", 5)
        self.dead = Entry("Dead cards", 52, "Cards that cannot come", 5)
        self.cards, self.grid = CardGrid(), RangeGrid()
        self.status = label("", "body", wrap=True)
        self.error = label("", "error", wrap=True)
        self.add = button("Add a hand", self._add_hand)
        self._picking, self._range = label("", "heading"), label("", "muted")
        self._active: Entry = self.board
        self._rows = column(spacing=6)
        self._lay_out()
        for entry in (self.board, self.dead):
            self._connect(entry)
        self._pause.timeout.connect(self._calculate)
        self.cards.switched.connect(self._switch_card)
        self.grid.switched.connect(self._switch_cell)
        host.preferences.changed.connect(self._show_pickers)
        host.preferences.changed.connect(self._show_result)
        self.ask(_EXAMPLE)

    def ask(self, hands: Sequence[str], board: str = "", dead: str = "") -> None:
        while len(self.hands) < len(hands):
            self._add_hand()
        for hand in self.hands[len(hands) :]:
            self._remove_hand(hand)
        for entry, text in zip(self._entries(), (*hands, board, dead), strict=True):
            entry.text.setText(text.replace("?? ??", ""))
        self._activate(self.hands[0])

    def _lay_out(self) -> None:
        self._scroller = Scroller(column(self._rows, STRETCH, spacing=0))
        clear = button("Clear", lambda: self.ask(["", ""]))
        top = row(label("Hold'em equity", "title"), STRETCH, self._veil.button, self.add, clear)
        left = column(top, self.status, self.error, self._scroller, self.board, self.dead)
        heading = row(label("Or a range", "heading"), STRETCH, self._range)
        right = column(self._picking, self.cards, heading, self.grid, spacing=6)
        right.setStretch(1, 3)
        right.setStretch(3, 7)
        whole = row(left, right, spacing=18, margin=14)
        whole.setStretch(0, 11)
        whole.setStretch(1, 9)
        self.setLayout(whole)

    def _entries(self) -> list[Entry]:
        return [*self.hands, self.board, self.dead]

    def _connect(self, entry: Entry) -> None:
        entry.chosen.connect(partial(self._activate, entry))
        entry.edited.connect(self._on_edit)

    def _add_hand(self) -> None:
        hand = _Hand()
        self.hands.append(hand)
        self._rows.addWidget(hand)
        self._connect(hand)
        hand.remove.clicked.connect(lambda: self._remove_hand(hand))
        self._renumber()
        self._activate(hand)
        QTimer.singleShot(0, hand, lambda: self._scroller.ensureWidgetVisible(hand))

    def _remove_hand(self, hand: _Hand) -> None:
        self.hands.remove(hand)
        hand.hide()
        hand.deleteLater()
        self._renumber()
        self._activate(self.hands[0] if self._active is hand else self._active)

    def _renumber(self) -> None:
        order: list[QWidget] = [self.add]
        for number, hand in enumerate(self.hands, start=1):
            hand.rename(f"Hand {number}")
            hand.remove.setAccessibleName(f"Remove hand {number}")
            hand.remove.setEnabled(len(self.hands) > 2)
            order += [hand.text, hand.remove]
        order += [self.board.text, self.dead.text]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.add.setEnabled(len(self.hands) < MOST_PLAYERS)
        self._on_edit()

    def _activate(self, entry: Entry) -> None:
        self._active = entry
        for each in self._entries():
            each.is_active = each is entry
        # The pickers come straight after the chosen line, so Tab reaches them without leaving it.
        self.setTabOrder(entry.text, self.cards)
        self.setTabOrder(self.cards, self.grid)
        if not (self.cards.hasFocus() or self.grid.hasFocus()):
            entry.text.setFocus()
        self._show_pickers()

    def _show_pickers(self) -> None:
        look = appearance(self.host.preferences)
        owners: dict[str, str] = {}
        tags = [*(f"#{number + 1}" for number in range(len(self.hands))), "board", "dead"]
        for entry, tag in zip(self._entries(), tags, strict=True):
            owners |= {card.code: tag for card in entry.picture.cards}
            entry.picture.look = look
            entry.update()
        combos = self._active.picture.combos
        self.cards.show_owners(owners, look.four_colour)
        self.grid.show_counts(Counter(map(cell_of, combos)))
        self.grid.setEnabled(self._active in self.hands)
        self._picking.setText(f"Click cards for: {self._active.name.text()}")
        self._range.setText(range_size(combos) if combos else "Click, drag, or type QQ+, AKs")

    def _switch_card(self, code: str, is_on: bool) -> None:
        card, entries = Card.parse(code), self._entries()
        if not is_on:
            owner = next(entry for entry in entries if card in entry.cards())
            owner.set_cards([other for other in owner.cards() if other != card])
            self._activate(owner)
            return
        entry = self._active
        entry.set_cards([*entry.cards(), card][-entry.capacity :])
        if len(entry.cards()) == entry.capacity and entry in self.hands:
            later = entries[entries.index(entry) + 1 :]
            self._activate(next((e for e in later if not e.text.text()), self.board))

    def _switch_cell(self, name: str, is_on: bool) -> None:
        self._active.text.setText(range_text(with_cell(self._active.picture.combos, name, is_on)))
        self._active.text.home(False)

    def _on_edit(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._take(None)
        self._show_pickers()
        self._pause.start()

    def _question(self) -> tuple[list[str], str, str]:
        hands = [hand.holding() for hand in self.hands]
        return hands, self.board.text.text(), self.dead.text.text()

    def _calculate(self) -> None:
        self._job = self.host.worker.run(
            f"{JOBS}:calculate",
            *self._question(),
            on_result=self._take,
            on_progress=partial(self._take, is_final=False),
            on_error=self._fail,
            owner=self,
        )

    def _take(self, result: Equity | None, is_final: bool = True) -> None:
        self.result = result
        if result is None:
            status = "Counting…"
        elif result.exact:
            status = f"Exact, over all {counted(result.boards, 'showdown')}."
        else:
            so_far = "" if is_final else " so far"
            status = f"Estimated from {result.boards:,} random deals{so_far}, ± one standard error."
        self.status.setText(status)
        self.status.show()
        self.error.hide()
        self._show_result()

    def _fail(self, message: str) -> None:
        self.result = None
        self.error.setText(f"{message[:1].upper()}{message[1:300]}.")
        self.status.hide()
        self.error.show()
        self._show_result()

    def _show_result(self) -> None:
        is_hidden = self._veil.hides(self._question())
        blank = "–" if not self.error.isHidden() else "?" if is_hidden else PENDING
        for place, hand in enumerate(self.hands):
            hand.share.show_share(None if is_hidden else self.result, place, blank)
