"""The picture of the unseen cards: one bar per card in columns, and a grid by row and column."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from cardtable_gui.domain import BaseCard, Suit
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.arrows import ARROWS, neighbour
from cardtable_gui.panels.picture import paint_focus
from cardtable_gui.panels.pool_layout import HEADER, SHORT, Kind, Part, lay_out
from cardtable_gui.panels.tally import Cards, Tally, copies
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import announce
from cardtable_gui.scene import art
from cardtable_gui.scene.style import tooltip

_SUITS = {suit.symbol: suit for suit in Suit}
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class _Count(NamedTuple):
    lit: int
    unseen: int
    full: int


class PoolChart(Guarded, QWidget):
    """Cards that answer the question are warm and their labels underlined; the rest are cool."""

    picked = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.tally = Tally({})
        self._unseen: Mapping[BaseCard, int] = {}
        self._lit: Cards = frozenset()
        self._bars = self._grid = True
        self._four_colour = False
        self._cursor = 0
        self._look: object = None
        self._drawn: list[Part] = []
        self._stale = QRegion()
        self._counts: dict[Cards, _Count] = {}
        self._layouts: dict[object, list[Part]] = {}
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName("Unseen cards")

    def show_pool(self, tally: Tally, unseen: Mapping[BaseCard, int], lit: Cards) -> None:
        if tally is not self.tally:
            self._cursor, self._look = 0, None
            self.updateGeometry()
            self.update()
        else:
            # A card at a time changes, and painting every part would cost a frame.
            changed = lit ^ self._lit | {card for card, _ in unseen.items() - self._unseen.items()}
            for part in self._drawn:
                if not changed.isdisjoint(part.cards):
                    self._stale += part.rect.toAlignedRect()
            self.update(self._stale)
        self.tally, self._unseen, self._lit = tally, unseen, lit
        self._counts.clear()
        counts = (f"{name}: {copies(unseen, cards)}" for name, cards in tally.columns.items())
        self.setAccessibleDescription(", ".join(counts))

    def set_style(self, bars: bool, grid: bool, four_colour: bool) -> None:
        if (bars, grid, four_colour) == (self._bars, self._grid, self._four_colour):
            return
        self._bars, self._grid, self._four_colour, self._cursor = bars, grid, four_colour, 0
        self.updateGeometry()
        self.update()

    def parts(self, width: int | None = None) -> list[Part]:
        width = self.width() if width is None else width
        key = (self.tally, width, self._bars, self._grid, px(100))
        if key not in self._layouts:
            # Qt asks about a few widths in turn on every layout.
            recent = list(self._layouts.items())[-5:]
            self._layouts = dict([*recent, (key, list(self._lay_out(width)))])
        return self._layouts[key]

    def heightForWidth(self, width: int) -> int:
        parts = self.parts(width)
        return ceil(parts[-1].rect.bottom()) if parts else 0

    def sizeHint(self) -> QSize:
        return QSize(px(300), self.heightForWidth(self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # A layout keeps the last hint as the greatest height, which a narrower chart may outgrow.
        if self.heightForWidth(self.width()) != self.height():
            self.updateGeometry()

    def _lay_out(self, width: int) -> Iterator[Part]:
        return lay_out(self.tally, width, self._bars, self._grid)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Every change of the panel's layout exposes the whole chart, so its picture is kept.
        parts, ratio = self.parts(), self.devicePixelRatioF()
        look = parts, self.size(), ratio, theme.colours(), self._four_colour
        if look != self._look:
            self._look, self._drawn, self._stale = look, parts, QRegion(self.rect())
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
        if not self._stale.isEmpty():
            self._paint_stale()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            if self.hasFocus() and parts:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_focus(painter, parts[self._cursor].rect)

    def _paint_stale(self) -> None:
        stale, self._stale = self._stale, QRegion()
        with QPainter(self._picture) as painter:
            painter.setClipRegion(stale)
            painter.fillRect(self.rect().adjusted(0, 0, 1, 1), QColor(theme.colours().panel))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for part in (p for p in self._drawn if stale.intersects(p.rect.toAlignedRect())):
                if part.kind is Kind.COLUMN:
                    self._paint_bars(painter, part)
                    self._paint_header(painter, part)
                elif part.kind is Kind.ROW:
                    self._paint_row_name(painter, part)
                else:
                    self._paint_cell(painter, part)

    def _paint_bars(self, painter: QPainter, part: Part) -> None:
        area, colours = part.rect.adjusted(1.5, 0, -1.5, -px(HEADER)), theme.colours()
        if area.height() <= 0:
            return
        (lit, unseen, full), pitch = self._count(part), area.height() / self.tally.tallest
        ratio = self.devicePixelRatioF()
        # On whole pixels every bar is equally thick. Bars too thin to part run together.
        if pitch * ratio >= 2:
            pitch = int(pitch * ratio) / ratio
        gap = 0 if pitch * ratio < 2 else max(1, round(pitch * ratio * 0.14)) / ratio
        left, right, floor = round(area.left()), round(area.right()), round(area.bottom())
        painter.setPen(Qt.PenStyle.NoPen)
        for low, high, colour in (
            (0, lit, colours.warm),
            (lit, unseen, colours.cool),
            (unseen, full, colours.raised),
        ):
            painter.setBrush(QColor(colour))
            levels = [(n + 1, 1) for n in range(low, high)] if gap else [(high, high - low)]
            bars = [
                QRectF(left, floor - level * pitch, right - left, thick * pitch - gap)
                for level, thick in levels
            ]
            if pitch > 8:
                for bar in bars:
                    painter.drawRoundedRect(bar, 3, 3)
            else:
                painter.drawRects(bars)

    def _paint_header(self, painter: QPainter, part: Part) -> None:
        colours, half = theme.colours(), px(HEADER) / 2
        below = QRectF(part.rect.left(), part.rect.bottom() - half, part.rect.width(), half)
        name = SHORT.get(part.name, part.name)
        size = 17 if name in _SUITS else 13
        self._write(painter, below.translated(0, 2 - half), name, size, colours.text, part)
        self._write(painter, below, str(self._count(part).unseen), 12, colours.muted)

    def _paint_row_name(self, painter: QPainter, part: Part) -> None:
        if part.name not in _SUITS:
            self._write(painter, part.rect, part.name, 12, theme.colours().text, part)
            return
        suit, box = _SUITS[part.name], QRectF(0, 0, px(14), px(14))
        box.moveCenter(part.rect.center())
        colour = art.suit_colour(suit, self._four_colour, theme.colours().is_dark)
        art.paint_suit(painter, box, suit, colour)

    def _paint_cell(self, painter: QPainter, part: Part) -> None:
        colours, (_, unseen, full) = theme.colours(), self._count(part)
        is_lit = bool(part.cards & self._lit)
        fill = QColor(colours.warm if is_lit else colours.cool)
        fill.setAlphaF(0.06 + 0.3 * unseen / full)
        painter.setBrush(fill)
        painter.setPen(QPen(QColor(colours.warm), 1.5) if is_lit else QPen(Qt.PenStyle.NoPen))
        painter.drawRoundedRect(part.rect.adjusted(1.5, 1.5, -1.5, -1.5), 3, 3)
        self._write(painter, part.rect, str(unseen), 12, colours.text if unseen else colours.muted)

    def _write(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        size: int,
        colour: str,
        names: Part | None = None,
    ) -> None:
        is_lit = names is not None and names.cards <= self._lit
        font, fitted = _fitted(text, size, names is not None, is_lit, rect.width(), theme.scale())
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(rect, _CENTRED, fitted)

    def _count(self, part: Part) -> _Count:
        if (cards := part.cards) not in self._counts:
            lit, unseen = copies(self._unseen, cards & self._lit), copies(self._unseen, cards)
            self._counts[cards] = _Count(lit, unseen, copies(self.tally.full, cards))
        return self._counts[cards]

    def _words(self, part: Part) -> str:
        _, unseen, full = self._count(part)
        return f"{part.name}: {unseen} unseen of {full}"

    def _part_at(self, point: QPointF) -> Part | None:
        return next((part for part in self.parts() if part.rect.contains(point)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if part := self._part_at(event.position()):
            self.picked.emit(part.name, part.cards)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (part := self._part_at(event.pos().toPointF())):
            QToolTip.showText(event.globalPos(), tooltip(self._words(part)), self)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        parts, key = self.parts(), Qt.Key(event.key())
        here = parts[self._cursor]
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.picked.emit(here.name, here.cards)
        elif key in ARROWS:
            self._cursor = neighbour(dict(enumerate(p.rect for p in parts)), self._cursor, key)
            announce(self, self._words(parts[self._cursor]))
            self.update()
        else:
            event.ignore()


@lru_cache(maxsize=256)
def _fitted(
    text: str, size: int, bold: bool, underlined: bool, width: float, scale: float
) -> tuple[QFont, str]:
    """Shrunk a little to fit, and then elided. The theme's `scale` tells cached answers apart."""
    for smaller in range(size, size - 4, -1):
        font = theme.font(smaller, bold)
        if QFontMetricsF(font).horizontalAdvance(text) <= width - 2:
            break
    font.setUnderline(underlined)
    return font, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)
