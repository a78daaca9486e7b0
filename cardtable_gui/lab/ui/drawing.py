"""Strokes that the lab's pictures share."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.panels import theme
from cardtable_gui.panels.cloth import appearance
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.scene import art, sprites, style
from cardtable_gui.scene.style import Appearance

LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
FELT_RADIUS = 9
_LEAST_SHOWING = 0.45
"""The share of a card's width that holds its index."""
_WRAPPED = Qt.TextFlag.TextWordWrap


def card_at(left: float, top: float, width: float) -> QRectF:
    """On whole pixels, and the size of the sprite for that width."""
    return QRectF(QPointF(round(left), round(top)), sprites.card_rect(int(width)).size())


def look_of(widget: QWidget) -> Appearance:
    """The user's cards and felt, for a widget anywhere in a tool's window or its pop-ups."""
    window: QWidget | None = widget
    while window is not None and not isinstance(window, ToolWindow):
        window = window.parentWidget()
    return Appearance() if window is None else appearance(window.host.preferences)


def paint_card(painter: QPainter, rect: QRectF, card: BaseCard | None, look: Appearance) -> None:
    """A face, or for None a back: the table's sprite on the screen, and vectors in an export."""
    device = painter.device()
    if isinstance(device, QWidget):
        sprite = sprites.card(card, int(rect.width()), device.devicePixelRatioF(), look)
        painter.drawPixmap(rect.center() + sprite.offset, sprite.pixmap)
    elif card is None:
        art.paint_back(painter, rect, look.back)
    else:
        art.paint_face(painter, rect, card, look.four_colour)


def paint_fan(
    painter: QPainter, rect: QRectF, cards: Sequence[BaseCard | None], look: Appearance
) -> None:
    """Cards as high as `rect`, or smaller if they would overlap too far to be read."""
    overlaps = len(cards) - 1
    width = min(rect.height() / art.CARD_ASPECT, rect.width() / (1 + _LEAST_SHOWING * overlaps))
    step = min(width * 0.8, (rect.width() - width) / max(1, overlaps))
    left = rect.center().x() - (width + step * overlaps) / 2
    top = rect.center().y() - width * art.CARD_ASPECT / 2
    for place, card in enumerate(cards):
        paint_card(painter, card_at(left + place * step, top, width), card, look)


def box(
    painter: QPainter,
    rect: QRectF,
    fill: QColor | str | None,
    outline: QColor | str | None = None,
    radius: float = 7,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if outline is None else QPen(QColor(outline), px(2)))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(rect, px(radius), px(radius))


def tint(colour: str, alpha: int) -> QColor:
    tinted = QColor(colour)
    tinted.setAlpha(alpha)
    return tinted


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _advance(text, px(size), bold)


@lru_cache(maxsize=512)
def _advance(text: str, pixels: int, bold: bool) -> float:
    """Kept, since laying out a window asks for each word's width dozens of times."""
    return QFontMetricsF(style.font(pixels, bold)).horizontalAdvance(text)


def paragraph_height(text: str, width: float, size: float, bold: bool = False) -> float:
    metrics = QFontMetricsF(theme.font(size, bold))
    return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text).height()


def paragraph(
    painter: QPainter, rect: QRectF, text: str, size: float, colour: str = "", bold: bool = False
) -> float:
    """Wrapped text from the top of `rect`. Returns where it ends."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour or theme.colours().text))
    height = paragraph_height(text, rect.width(), size, bold)
    painter.drawText(QRectF(rect.left(), rect.top(), rect.width(), height), _WRAPPED, text)
    return rect.top() + height


def paint_verdict(painter: QPainter, centre: QPointF, size: float, yes: bool, colour: str) -> None:
    """A tick or a cross, drawn because not every font has them."""
    pen = QPen(QColor(colour), max(1.5, size / 6))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    tick = ((-0.45, 0.05, -0.12, 0.38), (-0.12, 0.38, 0.45, -0.38))
    cross = ((-0.33, -0.33, 0.33, 0.33), (-0.33, 0.33, 0.33, -0.33))
    for x1, y1, x2, y2 in tick if yes else cross:
        painter.drawLine(centre + QPointF(x1, y1) * size, centre + QPointF(x2, y2) * size)
