"""The table as a tree: zones, chips and signs are top-level rows, and cards are their children."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import count, groupby
from typing import Any, overload

from msgspec import Struct
from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine import Board, Piece, Sign, Spot, Stack, Tone, View
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.events import Event, Moved, Settled, Shuffled
from cardtable_gui.engine.figures import counted, money

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Role(IntEnum):
    PIECE = Qt.ItemDataRole.UserRole
    TOTAL = Qt.ItemDataRole.UserRole + 1
    ROWS = Qt.ItemDataRole.UserRole + 2
    """All of a zone's `CardRow`s at once."""
    CARD = Qt.ItemDataRole.UserRole + 3


class CardRow(Struct, eq=False):
    """One card on screen. It keeps its identity through moves, and loses it in a shuffle."""

    card: BaseCard | None


class _Node(Struct, eq=False):
    id: int
    piece: Piece
    place: int
    rows: list[CardRow] = []


class TableModel(QAbstractItemModel):
    """An event arrives in two halves. `begin` moves rows; `land` lets totals and `view` follow."""

    began = Signal(object, int)
    """The event, and how many milliseconds it has to be shown in."""
    landed = Signal()
    """`view` has changed, by a landing or a reset."""

    def __init__(self, controller: AnyController, view: View[Any], parent: QObject | None = None):
        super().__init__(parent)
        self._aspect = 1.4
        self._ids = count(1)
        self._nodes: list[_Node] = []
        self._by_id: dict[int, _Node] = {}
        self._by_key: dict[str, _Node] = {}
        self.reset(controller, view)

    def reset(self, controller: AnyController, view: View[Any]) -> None:
        self.beginResetModel()
        self.controller = controller
        self._boards_in_flight: deque[tuple[View[Any], Board]] = deque()
        self.view = self.moving_view = view
        self.board = self._landed_board = controller.board(view, self._aspect)
        self._nodes = [
            _Node(next(self._ids), piece, place, list(map(CardRow, _cards_of(piece, view))))
            for place, piece in enumerate(self.board.pieces)
        ]
        self._reindex()
        self.endResetModel()
        self.landed.emit()

    def set_aspect(self, aspect: float) -> None:
        self._aspect = aspect
        self._arrange(Settled())
        self.began.emit(Settled(), 0)

    def begin(self, event: Event, view: View[Any], milliseconds: int) -> None:
        self.moving_view = view
        self._arrange(event)
        self._boards_in_flight.append((view, self.board))
        self.began.emit(event, milliseconds)

    def land(self, view: View[Any]) -> None:
        self.view = view
        while self._boards_in_flight:
            begun, self._landed_board = self._boards_in_flight.popleft()
            if begun is view:
                break
        self._update_pieces()
        self.landed.emit()

    def contents(self) -> list[tuple[Piece, tuple[CardRow, ...]]]:
        """The PIECE and ROWS of every top-level row, without the cost of an index for each."""
        return [(node.piece, tuple(node.rows)) for node in self._nodes]

    def zone_index(self, key: str) -> QModelIndex:
        return self._index_of(self._by_key[key]) if key in self._by_key else QModelIndex()

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if column or not 0 <= row < self.rowCount(parent):
            return QModelIndex()
        return self.createIndex(row, 0, self._nodes[parent.row()].id if parent.isValid() else 0)

    @overload
    def parent(self, /) -> QObject | None: ...
    @overload
    def parent(self, child: Index, /) -> QModelIndex: ...
    def parent(self, child: Index | None = None, /) -> QObject | QModelIndex | None:
        if child is None:
            return QObject.parent(self)
        node = self._by_id.get(child.internalId())
        return QModelIndex() if node is None else self._index_of(node)

    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return len(self._nodes)
        return 0 if parent.internalId() else len(self._nodes[parent.row()].rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        is_text = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        if index.internalId():
            card = self._by_id[index.internalId()].rows[index.row()].card
            if is_text:
                return "Face-down card" if card is None else card.name
            return card if role == Role.CARD else None
        node = self._nodes[index.row()]
        if is_text:
            return _describe(node.piece, len(node.rows))
        if role == Role.PIECE:
            return node.piece
        if role == Role.TOTAL and isinstance(node.piece, Spot):
            return node.piece.total
        return tuple(node.rows) if role == Role.ROWS else None

    def _arrange(self, event: Event) -> None:
        self.board = self.controller.board(self.moving_view, self._aspect)
        for piece in self.board.pieces:
            if piece.key not in self._by_key:
                place = len(self._nodes)
                self.beginInsertRows(ROOT, place, place)
                self._nodes.append(_Node(next(self._ids), _held_back(piece, None), place))
                self._reindex()
                self.endInsertRows()
        if isinstance(event, Moved):
            self._move(event)
        elif isinstance(event, Shuffled) and event.zone in self._by_key:
            self._resize(self._by_key[event.zone], ())
        keys = {piece.key for piece in self.board.pieces}
        for node in [node for node in self._nodes if node.piece.key not in keys]:
            self.beginRemoveRows(ROOT, node.place, node.place)
            del self._nodes[node.place]
            self._reindex()
            self.endRemoveRows()
        for node in self._nodes:
            self._show_faces(node, _cards_of(node.piece, self.moving_view))
        self._update_pieces()

    def _move(self, event: Moved) -> None:
        if not {event.target, *(zone for zone, _ in event.sources)} <= self._by_key.keys():
            return
        target = self._by_key[event.target]
        sources = [
            (self._by_key[zone], self._by_key[zone].rows[row]) for zone, row in event.sources
        ]
        moving = [row for _, row in sources]
        leaving = set(moving)
        order = [row for row in target.rows if row not in leaving]
        order[event.row : event.row] = moving
        for node, group in groupby(sources, key=lambda source: source[0]):
            if node is not target:
                for first, length in _runs(node.rows, [row for _, row in group]):
                    self._move_rows(node, first, length, target, len(target.rows))
        done = 0
        for first, length in _runs(target.rows, order):
            if first != done:
                self._move_rows(target, first, length, target, done)
            done += length

    def _move_rows(self, source: _Node, first: int, length: int, target: _Node, to: int) -> None:
        last = first + length - 1
        self.beginMoveRows(self._index_of(source), first, last, self._index_of(target), to)
        rows = source.rows[first : last + 1]
        del source.rows[first : last + 1]
        target.rows[to:to] = rows
        self.endMoveRows()

    def _show_faces(self, node: _Node, cards: tuple[BaseCard | None, ...]) -> None:
        self._resize(node, cards)
        changed = [n for n, row in enumerate(node.rows) if row.card is not cards[n]]
        for n in changed:
            node.rows[n].card = cards[n]
        if changed:
            parent = self._index_of(node)
            self.dataChanged.emit(*(self.index(changed[end], 0, parent) for end in (0, -1)))

    def _resize(self, node: _Node, cards: tuple[BaseCard | None, ...]) -> None:
        have, want = len(node.rows), len(cards)
        if want < have:
            self.beginRemoveRows(self._index_of(node), want, have - 1)
            del node.rows[want:]
            self.endRemoveRows()
        elif want > have:
            self.beginInsertRows(self._index_of(node), have, want - 1)
            node.rows += map(CardRow, cards[have:])
            self.endInsertRows()

    def _update_pieces(self) -> None:
        landed = {piece.key: piece for piece in self._landed_board.pieces}
        at_rest = self.view is self.moving_view
        for piece in self.board.pieces:
            node, before = self._by_key[piece.key], landed.get(piece.key)
            shown = piece if at_rest or piece == before else _held_back(piece, before)
            if shown != node.piece:
                node.piece = shown
                self.dataChanged.emit(self._index_of(node), self._index_of(node))

    def _reindex(self) -> None:
        for place, node in enumerate(self._nodes):
            node.place = place
        self._by_id = {node.id: node for node in self._nodes}
        self._by_key = {node.piece.key: node for node in self._nodes}

    def _index_of(self, node: _Node) -> QModelIndex:
        return self.createIndex(node.place, 0, 0)


def _runs(rows: list[CardRow], wanted: list[CardRow]) -> Iterator[tuple[int, int]]:
    """(first, length) of each stretch of `rows` that continues `wanted`. `rows` may change."""
    done = 0
    while done < len(wanted):
        first, length = rows.index(wanted[done]), 1
        limit = min(len(wanted) - done, len(rows) - first)
        while length < limit and rows[first + length] is wanted[done + length]:
            length += 1
        yield first, length
        done += length


def _cards_of(piece: Piece, view: View[Any]) -> tuple[BaseCard | None, ...]:
    return view.zones[piece.key] if isinstance(piece, Spot) else ()


def _held_back(piece: Piece, landed: Piece | None) -> Piece:
    """The piece in its new place, saying no more than it did when the last card landed."""
    if isinstance(piece, Spot):
        if not isinstance(landed, Spot):
            return replace(piece, total="", result="", caption="", tone=Tone.PLAIN)
        return replace(
            piece,
            total=landed.total,
            result=landed.result,
            caption=landed.caption,
            tone=landed.tone,
            colour=landed.colour,
        )
    if isinstance(piece, Stack):
        before = landed if isinstance(landed, Stack) else replace(piece, cents=0, caption="")
        if before.cents < piece.cents:
            return replace(piece, cents=before.cents, caption=before.caption)
    if isinstance(piece, Sign):
        return replace(piece, name=landed.name if landed else "")
    return piece


def _describe(piece: Piece, cards: int) -> str:
    if isinstance(piece, Spot):
        size = counted(cards, "card")
        verdict = "" if piece.verdict in (size, str(cards)) else piece.verdict
        return ", ".join(filter(None, (piece.name, size, verdict)))
    if isinstance(piece, Stack) and piece.name:
        return f"{piece.name}: {money(piece.cents)}"
    return piece.spoken if isinstance(piece, Sign) and piece.spoken is not None else piece.name
