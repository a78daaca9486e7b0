"""Pixmaps at device resolution with their shadows baked in, since scaling and effects are slow."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from cardtable_gui.domain import BaseCard
from cardtable_gui.scene import art, style

CHIP_SIZE = 0.5
"""In card widths."""
_TALLEST_STACK = 9


class Sprite(Struct, eq=False, weakref=True):
    pixmap: QPixmap
    offset: QPointF
    """From the item's position to the pixmap's top left."""


@contextmanager
def canvas(bounds: QRectF, ratio: float) -> Iterator[tuple[Sprite, QPainter]]:
    """A clear sprite that covers `bounds`, and a painter in the same coordinates."""
    pixmap = QPixmap(ceil(bounds.width() * ratio) + 1, ceil(bounds.height() * ratio) + 1)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    corner = QPointF(round(bounds.x() * ratio), round(bounds.y() * ratio)) / ratio
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-corner)
        painter.setPen(Qt.PenStyle.NoPen)
        yield Sprite(pixmap, corner), painter


def card_rect(width: float) -> QRectF:
    height = 2 * round(width * art.CARD_ASPECT / 2)
    return QRectF(-width / 2, -height / 2, width, height)


@lru_cache(maxsize=160)
def card(face: BaseCard | None, width: int, ratio: float, appearance: style.Appearance) -> Sprite:
    with _card_canvas(_shadow(width, ratio), width, ratio) as (sprite, painter):
        if face is None:
            art.paint_back(painter, card_rect(width), appearance.back)
        else:
            art.paint_face(painter, card_rect(width), face, appearance.four_colour)
    return sprite


@lru_cache(maxsize=4)
def blank(width: int, ratio: float) -> Sprite:
    with _card_canvas(_shadow(width, ratio), width, ratio) as (sprite, painter):
        art.paint_blank(painter, card_rect(width))
    return sprite


def marked(plain: Sprite, width: int, ratio: float, selected: bool, dimmed: bool) -> Sprite:
    rect, radius = card_rect(width), width * art.CORNER
    with _card_canvas(plain, width, ratio) as (sprite, painter):
        if dimmed:
            painter.setBrush(QColor(10, 25, 20, 95))
            painter.drawRoundedRect(rect, radius, radius)
        if selected:
            painter.setBrush(QColor(111, 192, 255, 45))
            painter.setPen(QPen(style.SELECTED, max(2.5, width * 0.04)))
            painter.drawRoundedRect(rect, radius, radius)
    return sprite


def stretched(sprite: Sprite, factor: float) -> Sprite:
    """The same pixels over another area: quick to make, but rough."""
    pixmap = QPixmap(sprite.pixmap)
    pixmap.setDevicePixelRatio(pixmap.devicePixelRatio() / factor)
    return Sprite(pixmap, sprite.offset * factor)


@contextmanager
def _card_canvas(under: Sprite, width: int, ratio: float) -> Iterator[tuple[Sprite, QPainter]]:
    with canvas(_with_margin(card_rect(width), width * 0.07), ratio) as (sprite, painter):
        painter.drawPixmap(under.offset, under.pixmap)
        yield sprite, painter


@lru_cache(maxsize=4)
def _shadow(width: int, ratio: float) -> Sprite:
    rect = card_rect(width)
    with canvas(_with_margin(rect, width * 0.07), ratio) as (sprite, painter):
        _paint_shadow(painter, rect, width)
    return sprite


def pile_edges(cards: int, width: int) -> int:
    """How many edges show for a pile of this many cards."""
    return 0 if cards < 3 else min(ceil(cards**0.5 * 0.8), max(1, round(width * 0.115)))


@lru_cache(maxsize=16)
def pile(edges: int, cut_edge: int, width: int, ratio: float) -> Sprite:
    """The edges under a pile's top card. Edge `cut_edge`, counted from the top, is red."""
    rect, radius = card_rect(width), width * art.CORNER
    slant = QPointF(min(2.0, width / 55), min(2.0, width / 55) * 0.4) * max(1, width / 150)
    bottom = rect.translated(slant * edges)
    with canvas(_with_margin(rect.united(bottom), width * 0.07), ratio) as (sprite, painter):
        _paint_shadow(painter, bottom, width)
        for edge in range(edges, 0, -1):
            is_cut = edge == cut_edge
            painter.setBrush(QColor("#e2543e" if is_cut else "#efeadb"))
            painter.setPen(QPen(QColor("#e2543e" if is_cut else "#b9b3a1"), 0.7))
            painter.drawRoundedRect(rect.translated(slant * edge), radius, radius)
    return sprite


@lru_cache(maxsize=64)
def chips(cents: int, width: int, ratio: float) -> Sprite:
    """A stack for an amount, with its smallest chips underneath."""
    size = width * CHIP_SIZE
    values = []
    for value in reversed(art.CHIP_VALUES):
        copies, cents = divmod(cents, value)
        values += [value] * min(copies, _TALLEST_STACK)
    values = (values or [art.CHIP_VALUES[0]])[:_TALLEST_STACK]
    rise = size * min(0.085, 0.26 / len(values))
    disc = QRectF(-size / 2, -size / 2 + rise * (len(values) - 1) / 2, size, size)
    bounds = _with_margin(disc.adjusted(0, -rise * len(values), 0, 0), size * 0.12)
    with canvas(bounds, ratio) as (sprite, painter):
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawEllipse(_with_margin(disc, size * 0.02).translated(0, size * 0.07))
        for level, value in enumerate(reversed(values)):
            face = disc.translated(0, -rise * level)
            painter.setBrush(art.chip_colour(value).darker(190))
            painter.drawEllipse(face.translated(0, size * 0.04))
            paint_chip(painter, face, value, ratio)
    return sprite


def paint_chip(painter: QPainter, disc: QRectF, cents: int, ratio: float) -> None:
    """As `art.paint_chip`, from a kept picture on whole pixels."""
    sprite = _chip(cents, round(disc.width() * ratio) / ratio, ratio)
    painter.drawPixmap(disc.topLeft() + sprite.offset, sprite.pixmap)


@lru_cache(maxsize=32)
def _chip(cents: int, size: float, ratio: float) -> Sprite:
    disc = QRectF(0, 0, size, size)
    with canvas(_with_margin(disc, 1), ratio) as (sprite, painter):
        art.paint_chip(painter, disc, cents)
    return sprite


def _paint_shadow(painter: QPainter, rect: QRectF, width: float) -> None:
    painter.setBrush(QColor(0, 0, 0, 17))
    for layer in range(1, 6):
        spread = width * 0.008 * layer
        radius = width * art.CORNER + spread
        soft = _with_margin(rect, spread).translated(0, width * 0.018)
        painter.drawRoundedRect(soft, radius, radius)


def _with_margin(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)
