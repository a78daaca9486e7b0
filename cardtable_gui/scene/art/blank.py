"""The card itself, before anything is printed on it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from math import hypot

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardtable_gui.scene.art.pen import PAPER, canvas, device_width, line, placed

CARD_ASPECT = 1.4
"""Height over width."""
CORNER = 0.07
"""Corner radius as a fraction of the width."""

# Card units, in which all faces and backs are drawn.
WIDTH = 100
HEIGHT = WIDTH * CARD_ASPECT

SMALL_PIXELS = 56


@contextmanager
def blank_card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Paint the blank, then go on painting in card units."""
    with canvas(painter, rect, WIDTH, HEIGHT):
        edge = max(0.3, WIDTH / max(device_width(painter, WIDTH), 10))
        radius = CORNER * WIDTH - edge / 2
        painter.setPen(line("#c4bfb0", edge))
        painter.setBrush(QColor(PAPER))
        outline = QRectF(edge / 2, edge / 2, WIDTH - edge, HEIGHT - edge)
        painter.drawRoundedRect(outline, radius, radius)
        yield


def paint_blank(painter: QPainter, rect: QRectF) -> None:
    with blank_card(painter, rect):
        pass


def is_small(painter: QPainter) -> bool:
    """Whether the card being painted is too small for detail, however sharp the screen."""
    scale = painter.worldTransform()
    return WIDTH * hypot(scale.m11(), scale.m12()) < SMALL_PIXELS - 0.01


def upside_down(painter: QPainter) -> AbstractContextManager[None]:
    """Paint for a while from the card's other end."""
    return placed(painter, WIDTH, HEIGHT, angle=180)
