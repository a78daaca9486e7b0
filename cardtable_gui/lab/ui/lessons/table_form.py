"""Setting a step's table by clicking: the deck, and the cards that lie seen."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.lessons.model import FACE_DOWN, MAX_GROUPS, OwnDeck, Table
from cardtable_gui.lab.lessons.tables import name_of, source_of, spread, table_in_view, table_of
from cardtable_gui.lab.ui.lessons.table_picture import TablePicture
from cardtable_gui.lab.ui.source_chip import SourceChip
from cardtable_gui.lab.wording import sentence
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row

_LABELS = ("You", "Dealer", "Drawn", "Seen earlier")
_LONGEST_LABEL = 40


class TableForm(QWidget):
    changed = Signal(object, object)
    """The `Table`, and the `OwnDeck` if it uses one."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._table = host, Table()
        self._deck: OwnDeck | None = None
        self.source = SourceChip(host)
        self.group = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.group.setLineEdit(QLineEdit(maxLength=_LONGEST_LABEL))
        self.group.setAccessibleName("Whose cards they are")
        self.group.setMinimumWidth(px(150))
        self.group.addItems(_LABELS)
        self.picture = TablePicture(host.preferences, clickable=True)
        self.face_down = button("Add one face down", lambda: self._lay(None))
        self.take_back = button("Take one back", lambda: self._take(self._label, -1))
        self.clear = button("Clear", lambda: self._set_seen({}))
        deck = row(label("Draw from", "body"), self.source, STRETCH)
        tools = self.group, self.face_down, self.take_back, self.clear, STRETCH
        self.setLayout(
            column(deck, row(label("Click a card to give it to", "body"), *tools), self.picture)
        )
        self.source.changed.connect(self._on_source)
        self.picture.grid.clicked.connect(self._lay)
        self.picture.felt.clicked.connect(self._take)

    def show_table(self, table: Table, deck: OwnDeck | None) -> None:
        self._table, self._deck = table, deck
        with QSignalBlocker(self.source):
            self.source.choose(source_of(table, deck))
        self.group.addItems([name for name in table.seen if self.group.findText(name) < 0])
        try:
            self.picture.show_table(spread(table, deck))
        except ValueError as error:
            self.picture.show_table(spread(replace(table, seen={}), deck))
            self.picture.caption.setText(f"{sentence(str(error))} Choose Clear.")
        self.picture.felt.show()

    @property
    def _label(self) -> str:
        return self.group.currentText().strip() or _LABELS[0]

    def _on_source(self) -> None:
        fresh = self.source.fresh
        if fresh is None:
            self.changed.emit(*table_in_view(self._host.model.view))
            return
        table, deck = table_of(fresh)
        kept = replace(table, seen=self._table.seen)
        self.changed.emit(table if _fault(kept, deck) else kept, deck)

    def _lay(self, card: BaseCard | None) -> None:
        seen = self._table.seen
        if self._label not in seen and len(seen) == MAX_GROUPS:
            self.picture.caption.setText(f"A table has at most {MAX_GROUPS} groups of cards.")
            return
        name = FACE_DOWN if card is None else name_of(card)
        self._set_seen(seen | {self._label: (*seen.get(self._label, ()), name)})

    def _take(self, group: str, place: int) -> None:
        if cards := list(self._table.seen.get(group, ())):
            del cards[place]
            self._set_seen(self._table.seen | {group: tuple(cards)})

    def _set_seen(self, seen: Mapping[str, tuple[str, ...]]) -> None:
        table = replace(self._table, seen={name: cards for name, cards in seen.items() if cards})
        if fault := _fault(table, self._deck):
            self.picture.caption.setText(sentence(f"No: {fault}"))
        else:
            self.changed.emit(table, self._deck)


def _fault(table: Table, deck: OwnDeck | None) -> str:
    try:
        spread(table, deck)
    except ValueError as error:
        return str(error)
    return ""
