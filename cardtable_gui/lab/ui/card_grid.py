"""A deck laid out face up, with some cards lit."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from math import ceil, inf

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.ui.drawing import box, card_at, look_of, paint_card, text_width
from cardtable_gui.lab.ui.sheet import Sheet
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.scene.art import CARD_ASPECT
from cardtable_gui.scene.press import Order, Press
from cardtable_gui.scene.sprites import Sprite
from cardtable_gui.scene.style import Appearance

_WIDE, _NARROW = 13, 7
_MOST_NAMED = 30
_SMALLEST_TO_FIT = 38


class CardGrid(Sheet):
    """Cards that are not lit fade."""

    clicked = Signal(object)
    """The card, if the grid is `clickable`."""

    def __init__(self, name: str, clickable: bool = False) -> None:
        super().__init__(name)
        self.cards: list[BaseCard] = []
        self.lit: Collection[BaseCard] = ()
        self._in_view: list[Sprite] = []
        """The press keeps a print only while something holds it."""
        self._press = Press(self)
        self._press.printed.connect(lambda: self.update())
        self._copies: Mapping[BaseCard, int] = {}
        self._possible: Collection[BaseCard] | None = None
        self._cursor, self._columns = 0, _WIDE
        self._clickable = clickable
        if clickable:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_cards(
        self,
        copies: Mapping[BaseCard, int],
        lit: Collection[BaseCard],
        possible: Collection[BaseCard] | None = None,
    ) -> None:
        """A card with no copies leaves a gap. One that is not `possible` is turned face down."""
        self.cards, self._copies, self.lit, self._possible = list(copies), copies, lit, possible
        self._columns = _columns(self.cards)
        names = islice((card.name for card in self.cards if card in lit), _MOST_NAMED)
        self.redraw(f"{len(lit)} lit: {', '.join(names)}")

    def sizeHint(self) -> QSize:
        return QSize(px(520), self.heightForWidth(px(520)))

    def height_at(self, width: float) -> float:
        cell = self._cell(0, width)
        return cell.height() * ceil(len(self.cards) / self._columns)

    def place_of(self, card: BaseCard) -> QRectF:
        return self._cell(self.cards.index(card), self.width())

    def paint_sheet(self, painter: QPainter, rect: QRectF) -> None:
        colours, look = theme.colours(), look_of(self)
        seen = self.part_in_view(painter, rect)
        height, columns = self._cell(0, rect.width()).height(), self._columns
        first, last = int(seen.top() / height) * columns, ceil(seen.bottom() / height) * columns
        last_painted, self._in_view = self._in_view, []
        several = max(self._copies.values(), default=0) > 1
        for index, card in enumerate(self.cards[first:last], first):
            cell = self._cell(index, rect.width())
            face = card_at(cell.left() + px(3), cell.top() + px(3), cell.width() - px(6))
            if not self._copies[card]:
                box(painter, face, None, colours.raised, 3)
                continue
            is_out = self._possible is not None and card not in self._possible
            is_lit = card in self.lit and not is_out
            if is_lit:
                glow = face.adjusted(-px(2.4), -px(2.4), px(2.4), px(2.4))
                box(painter, glow, colours.accent, None, 4)
            painter.setOpacity(1 if is_lit or not (self.lit or is_out) else 0.42)
            self._paint_card(painter, face, None if is_out else card, look)
            painter.setOpacity(1)
            if several:
                count = f"×{self._copies[card]}"
                badge = QRectF(0, 0, text_width(count, 11, True) + px(5), px(14))
                badge.moveBottomRight(face.bottomRight())
                box(painter, badge, colours.bar, None, 3)
                write(painter, badge, count, 11, bold=True)
            if self.hasFocus() and index == self._cursor:
                box(painter, cell.adjusted(1, 1, -1, -1), None, colours.text, 4)
        last_painted.clear()

    def _paint_card(
        self, painter: QPainter, face: QRectF, card: BaseCard | None, look: Appearance
    ) -> None:
        """A whole deck is too much to print in one frame."""
        if not isinstance(painter.device(), QWidget):
            paint_card(painter, face, card, look)
            return
        sprite = self._press.sprite(Order(card, int(face.width()), self.devicePixelRatioF(), look))
        self._in_view.append(sprite)
        painter.drawPixmap(face.center() + sprite.offset, sprite.pixmap)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell, point = self._cell(0, self.width()), event.position()
        across, down = int(point.x() / cell.width()), int(point.y() / cell.height())
        index = down * self._columns + across
        if self._clickable and across < self._columns and 0 <= index < len(self.cards):
            self._cursor = index
            self.clicked.emit(self.cards[index])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, columns = Qt.Key, self._columns
        moves = {key.Key_Left: -1, key.Key_Right: 1, key.Key_Up: -columns, key.Key_Down: columns}
        if event.key() in (key.Key_Space, key.Key_Return):
            self.clicked.emit(self.cards[self._cursor])
        elif step := moves.get(key(event.key())):
            self._cursor = max(0, min(self._cursor + step, len(self.cards) - 1))
            self.setAccessibleDescription(self.cards[self._cursor].name)
            self._scroll_to_cursor()
            self.update()
        else:
            super().keyPressEvent(event)

    def _scroll_to_cursor(self) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None and (content := area.widget()):
            centre = self.mapTo(content, self._cell(self._cursor, self.width()).center().toPoint())
            area.ensureVisible(centre.x(), centre.y())

    def _widest_to_fit(self) -> float:
        """Alone in a scroller, cards shrink a little if that brings them all into view."""
        viewport = self.parentWidget()
        if viewport is None or not isinstance(viewport.parentWidget(), QScrollArea):
            return inf
        high = (viewport.height() - 1) / max(1, ceil(len(self.cards) / self._columns))
        wide = (high - px(7)) / CARD_ASPECT + px(6)
        return wide if wide >= px(_SMALLEST_TO_FIT) else inf

    def _cell(self, index: int, width: float) -> QRectF:
        down, across = divmod(index, self._columns)
        wide = max(px(12), min(width / self._columns, self._widest_to_fit()))
        high = (wide - px(6)) * CARD_ASPECT + px(7)
        return QRectF(across * wide, down * high, wide, high)


def _columns(cards: Sequence[BaseCard]) -> int:
    """A row for each suit, if there are suits. A generated face needs room for its name."""
    if len(cards) < 2 * _WIDE or not (cards[0].art or "rank" in cards[0].attributes):
        return _NARROW
    for attribute, value in cards[0].attributes.items():
        run = next((n for n, c in enumerate(cards) if c.attributes.get(attribute) != value), 0)
        if abs(run - _WIDE) <= 3:
            return run
    return _WIDE
