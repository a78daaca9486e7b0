"""Opening hand histories on the table, and exporting the hands played there."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from cardtable_gui.engine import Action, View
from cardtable_gui.engine.figures import counted
from cardtable_gui.engine.files import write_atomically
from cardtable_gui.engine.session import new_game
from cardtable_gui.games.poker.holdem import Holdem
from cardtable_gui.games.poker.options import PokerOptions
from cardtable_gui.games.poker.state import Deal
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.file_dialogs import ask_to_save, attempt, complain
from cardtable_gui.panels.host import Host

# The reader and the writer are imported when used, so that hold'em opens without them.
if TYPE_CHECKING:
    from cardtable_gui.games.poker.phh.reader import Hands

_READ = "cardtable_gui.games.poker.phh.reader:Hands"


class Histories(QObject):
    """The hands of the open file, and those played since the window opened. One per window."""

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._played: dict[tuple[str, int], str] = {}
        self._key = ""
        self.hands: Hands | None = None
        self.index = 0
        host.driver.acted.connect(self._on_acted)

    @classmethod
    def of(cls, host: Host) -> "Histories":
        return host.window.findChild(cls) or cls(host)

    @property
    def is_on_table(self) -> bool:
        return self._host.model.view.key == self._key

    def show_hand(self, hands: "Hands", index: int) -> None:
        host, record = self._host, hands.record(index)
        old, state = host.table(Holdem.id)
        previous = old.view(state)
        options: PokerOptions = replace(old.options, history=record)
        game = Holdem(options, host.preferences.get(BETTING))
        game.played_out()
        snapshot = new_game(game, arrange=lambda table: game.carry_over(table, previous))
        self.hands, self.index, self._key = hands, index, snapshot.state.key
        host.set_table(snapshot)
        host.driver.submit(Action("go", count=1))

    def try_hand(self, hands: "Hands", index: int) -> None:
        """A hand that cannot be shown is named, and then passed over by the next step."""
        if self.is_on_table and hands is self.hands:
            self.index = index
        headline = f"Hand {index + 1:,} cannot be shown"
        attempt(self._host.window, headline, lambda: self.show_hand(hands, index))

    def turn(self, pages: int) -> None:
        if self.hands is not None:
            self.try_hand(self.hands, self.index + pages)

    def played(self) -> list[str]:
        """The finished hands, without any that have been undone."""
        game, state = self._host.table(Holdem.id)
        view = game.view(state)
        self._keep(view)
        last = view.data.number - (view.data.phase != "over")
        return [text for (key, n), text in self._played.items() if key != view.key or n <= last]

    def _on_acted(self, before: object, action: object, after: View[Deal]) -> None:
        if self._host.driver.controller.id == Holdem.id:
            self._keep(after)

    def _keep(self, view: View[Deal]) -> None:
        deal = view.data
        if deal.phase == "over" and deal.stakes and deal.step is None:
            from cardtable_gui.games.poker.phh.writer import phh_text

            self._played[view.key, deal.number] = phh_text(view)


def open_history(host: Host, path: Path) -> None:
    histories = Histories.of(host)
    if path.suffix.lower() == ".phh":
        from cardtable_gui.games.poker.phh.reader import Hands

        histories.show_hand(Hands(path), 0)
        return

    host.notify(f"Reading {path.name}…")
    host.worker.run(
        _READ,
        path,
        on_result=lambda hands: histories.try_hand(hands, hands.first_holdem),
        on_error=lambda cause: complain(host.window, f"{path.name} cannot be opened: {cause}."),
        owner=histories,
        channel="hand history",
    )


def export_hands(host: Host) -> None:
    hands = Histories.of(host).played()
    if not hands:
        host.notify("Finish a hand of hold'em with chips first. PHH has no five-card draw.")
        return

    def write(path: Path) -> None:
        from cardtable_gui.games.poker.phh.writer import phhs_text

        chosen = hands if path.suffix.lower() == ".phhs" else hands[-1:]
        text = phhs_text(chosen) if path.suffix.lower() == ".phhs" else chosen[0]
        write_atomically(path, text.encode())
        host.notify(f"Exported {counted(len(chosen), 'hand')} as {path.name}")

    kinds = {"The last hand": [".phh"], f"All {counted(len(hands), 'hand')}": [".phhs"]}
    ask_to_save(host.window, host.preferences, "Export hands", "holdem", kinds, write)
