"""The story of the hand so far."""

from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from cardtable_gui.engine import View
from cardtable_gui.engine.figures import money
from cardtable_gui.games.poker.state import Deal, Move
from cardtable_gui.games.poker.wording import move_label, results
from cardtable_gui.panels.game_panel import GamePanel
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import column, label

_PAST = {"check": "checked", "call": "called", "raise": "raised", "stays": "stayed"}


class LogPanel(GamePanel):
    """A subclass names the `rounds`, lays out `heading` and `log`, and calls `refresh`."""

    rounds: ClassVar[tuple[str, ...]]

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.heading = label("", "heading")
        self.lines = [(label("", "muted"), label(wrap=True)) for _ in range(len(self.rounds) + 1)]
        self.log = QGridLayout()
        self.log.setColumnStretch(1, 1)
        self.log.setHorizontalSpacing(px(10))
        for number, (name, moves) in enumerate(self.lines):
            self.log.addWidget(name, number, 0, Qt.AlignmentFlag.AlignTop)
            self.log.addWidget(moves, number, 1)

    def show_view(self, view: View[Deal]) -> bool:
        self.heading.setText(f"Hand {view.data.number:,}")
        told = self._told(view.data, self.host.model.controller.betting)
        captions = (*self.rounds, "Result")
        for (name, moves), caption, text in zip(self.lines, captions, told, strict=True):
            show_text(name, caption if text else "")
            show_text(moves, text)
        return any(told)

    def _told(self, deal: Deal, with_chips: bool) -> list[str]:
        """What happened in each round, and then the result."""
        rounds: list[list[str]] = [[] for _ in self.rounds]
        for move in deal.log:
            if move.verb not in ("deal", "show"):
                words = f"{deal.seat_at(move.position).name} {_in_the_past(move, with_chips)}"
                rounds[move.street].append(words.replace(" ", "\N{NBSP}"))
        won = (". ".join(filter(None, result)) for result in results(deal, with_chips))
        return [*map(", ".join, rounds), "\n".join(won)]


class DrawLogPanel(LogPanel):
    game_id = "five-card-draw"
    rounds = ("Deal", "Draw")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setLayout(column(self.heading, self.log, spacing=5))
        self.refresh()


def show_text(words: QLabel, text: str) -> None:
    """An empty label takes no room."""
    words.setText(text)
    words.setVisible(bool(text))


def _in_the_past(move: Move, with_chips: bool) -> str:
    if move.all_in and with_chips:
        return f"went all in for {money(move.amount)}"
    verb, *rest = move_label(move, with_chips).lower().split()
    return " ".join((_PAST.get(verb, verb), *rest))
