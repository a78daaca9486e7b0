"""Past rounds as a table, read a page at a time."""

from datetime import datetime
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from cardtable_gui.domain import Card
from cardtable_gui.engine.figures import money, signed
from cardtable_gui.games.blackjack.coach.trend import counts_of
from cardtable_gui.games.blackjack.coach.words import play_name
from cardtable_gui.games.blackjack.history.reading import PAGE, Rows
from cardtable_gui.games.blackjack.history.records import Round
from cardtable_gui.models.table_model import ROOT, Index
from cardtable_gui.panels import theme

COLUMNS = ("When", "Your cards", "Dealer", "Plays", "True count", "Bet", "Result", "Mistakes")
_FIRST_FIGURE = 4
_Role = Qt.ItemDataRole


class RoundList(QAbstractTableModel):
    wants_more = Signal(int)
    """The last row that it has."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Rows = []
        self._cells: dict[int, tuple[str, ...]] = {}
        self._judge = "exact"
        self._has_more = False

    def show_rows(self, rows: Rows, judge: str, paged: bool) -> None:
        self.beginResetModel()
        self.rows, self._judge, self._cells = rows, judge, {}
        self._has_more = paged and len(rows) == PAGE
        self.endResetModel()

    def extend(self, after: int, rows: Rows | None) -> None:
        if rows and self.rows and self.rows[-1][0] == after:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
            self.rows, self._has_more = self.rows + rows, len(rows) == PAGE
            self.endInsertRows()

    def canFetchMore(self, parent: Index) -> bool:
        return self._has_more

    def fetchMore(self, parent: Index) -> None:
        self._has_more = False
        self.wants_more.emit(self.rows[-1][0])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == _Role.TextAlignmentRole:
            return _alignment(section)
        return COLUMNS[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> Any:
        if role in (_Role.DisplayRole, _Role.ToolTipRole):
            if index.row() not in self._cells:
                self._cells[index.row()] = _cells(self.rows[index.row()][1], self._judge)
            return self._cells[index.row()][index.column()]
        if role == _Role.ForegroundRole and index.column() in (0, len(COLUMNS) - 1):
            return QColor(theme.colours().warm if index.column() else theme.colours().muted)
        return _alignment(index.column()) if role == _Role.TextAlignmentRole else None


def _alignment(column: int) -> Qt.AlignmentFlag:
    flag = Qt.AlignmentFlag
    return flag.AlignVCenter | (flag.AlignRight if column >= _FIRST_FIGURE else flag.AlignLeft)


def _cells(played: Round, judge: str) -> tuple[str, ...]:
    plays = (
        play_name(move.play, move.situation.phase) + " ✗" * bool(move.mistake(judge))
        for move in played.moves
    )
    cost = round(sum(played.costs(judge)))
    return (
        datetime.fromtimestamp(played.time).strftime("%d %b %H:%M"),
        " | ".join(_cards(hand.cards) for hand in played.hands),
        _cards(played.dealer),
        ", ".join(plays),
        "" if played.shoe is None else signed(counts_of(played.shoe)[1], 1),
        money(played.bet),
        money(played.net, signed=True),
        money(-cost) if played.mistakes(judge) else "",
    )


def _cards(text: str) -> str:
    return " ".join(map(str, Card.parse_many(text)))
