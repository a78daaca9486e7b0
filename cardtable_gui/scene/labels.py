"""Words on the felt, as sprites. Text is always drawn plain, never as markup."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from cardtable_gui.engine import Lettering, Sign, Tone
from cardtable_gui.scene import style
from cardtable_gui.scene.sprites import Sprite, canvas

_CENTRED = Qt.AlignmentFlag.AlignCenter
_LEADING = 1.28
_FELT_FOR_SMALLEST_TEXT = 720


class Metrics(NamedTuple):
    """What lettering depends on. `unit` is a card's width in pixels."""

    unit: int
    ratio: float
    text_scale: float
    felt_size: float
    """Its shorter side."""

    def size(self, share: float) -> float:
        # On a large screen, small cards must not bring small words.
        least = (style.SMALLEST_TEXT + 1) * max(1, self.felt_size / _FELT_FOR_SMALLEST_TEXT)
        return max(least, self.unit * share * self.text_scale)


class _Line(NamedTuple):
    text: str
    font: QFont
    width: float

    @property
    def height(self) -> float:
        return self.font.pixelSize() * _LEADING

    def paint(self, painter: QPainter, top: float, colour: QColor) -> None:
        painter.setFont(self.font)
        painter.setPen(colour)
        painter.drawText(QRectF(-self.width, top, 2 * self.width, self.height), _CENTRED, self.text)


@lru_cache(maxsize=256)
def _fitted(text: str, pixels: float, bold: bool, room: float) -> _Line:
    """Shrunk to fit, and elided if that would make it too small to read."""
    font = style.font(pixels, bold)
    while (width := QFontMetricsF(font).horizontalAdvance(text)) > room:
        if font.pixelSize() <= style.SMALLEST_TEXT - 1:
            elided = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)
            return _Line(elided, font, room)
        font = style.font(font.pixelSize() - 1, bold)
    return _Line(text, font, width)


@lru_cache(maxsize=128)
def under_cards(
    total: str,
    result: str,
    caption: str,
    hint: str,
    tone: Tone,
    plate: str,
    span: float,
    metrics: Metrics,
) -> Sprite:
    """A badge, a caption and a hint, hanging from the top centre."""
    room, size = span * metrics.unit, metrics.size(0.16)
    padding = min(size * 0.9, room * 0.08)
    badge = [_fitted(text, size, True, room - 2 * padding) for text in (total, result) if text]
    if total and result:
        joined = _fitted(f"{total} · {result}", size, True, room - 2 * padding)
        small = [_fitted(text, metrics.size(0.13), True, room - 6) for text in (total, result)]
        is_whole = joined.text.endswith(result)
        is_readable = joined.font.pixelSize() >= min(round(size), max(13, size * 0.8))
        badge = [joined] if is_whole and is_readable else small
    inset = size * (0.24 if len(badge) == 1 else 0.08)
    badge_height = sum(line.height for line in badge) + 2 * inset if badge else 0
    words = [
        (_fitted(text, metrics.size(share), bold, room), colour)
        for text, share, bold, colour in (
            (caption, 0.145, True, style.GOLD if tone is Tone.ACTIVE else style.CHALK),
            (hint, 0.115, False, style.FAINT_CHALK),
        )
        if text
    ]
    badge_width = min(room, max((line.width for line in badge), default=0) + 2 * padding)
    width = max([badge_width, *(line.width for line, _ in words)]) + 2
    height = badge_height + sum(line.height for line, _ in words) + 2
    with canvas(QRectF(-width / 2, 0, width, height), metrics.ratio) as (sprite, painter):
        top = 0.0
        if badge:
            background, ink = (
                (QColor(plate), QColor(style.ink_on(plate))) if plate else style.BADGES[tone]
            )
            radius = badge_height / 2 if len(badge) == 1 else size * 0.45
            painter.setBrush(background)
            pill = QRectF(-badge_width / 2, 0, badge_width, badge_height)
            painter.drawRoundedRect(pill, radius, radius)
            for number, line in enumerate(badge):
                line.paint(painter, inset + number * badge[0].height, ink)
            top = badge_height + 2
        for line, colour in words:
            line.paint(painter, top, colour)
            top += line.height
    return sprite


@lru_cache(maxsize=64)
def words(text: str, lettering: Lettering, tone: Tone, span: float, metrics: Metrics) -> Sprite:
    """One line, centred."""
    share = {Lettering.TITLE: 0.175, Lettering.NAME: 0.135}.get(lettering, 0.12)
    line = _fitted(text, metrics.size(share), lettering is not Lettering.NOTE, span * metrics.unit)
    colour = style.FAINT_CHALK if lettering is Lettering.NOTE else style.CHALK
    if lettering is Lettering.TITLE or tone is Tone.ACTIVE:
        colour = style.GOLD
    bounds = QRectF(-line.width / 2 - 1, -line.height / 2, line.width + 2, line.height)
    with canvas(bounds, metrics.ratio) as (sprite, painter):
        line.paint(painter, -line.height / 2, colour)
    return sprite


@lru_cache(maxsize=16)
def ring(text: str, tone: Tone, span: float, metrics: Metrics) -> Sprite:
    """A circle with a word on each line inside it."""
    size = span * metrics.unit
    circle = QRectF(-size / 2, -size / 2, size, size)
    lines = [_fitted(word, metrics.size(0.12), False, size * 0.8) for word in text.split()]
    active = tone is Tone.ACTIVE
    with canvas(circle.adjusted(-4, -4, 4, 4), metrics.ratio) as (sprite, painter):
        thickness = max(1.5, metrics.unit * 0.015) * (2 if active else 1)
        painter.setPen(QPen(style.GOLD if active else QColor(255, 255, 255, 110), thickness))
        painter.drawEllipse(circle)
        for number, line in enumerate(lines):
            line.paint(painter, (number - len(lines) / 2) * line.height, style.FAINT_CHALK)
    return sprite


@lru_cache(maxsize=2)
def puck(text: str, span: float, metrics: Metrics) -> Sprite:
    size = span * metrics.unit
    disc = QRectF(-size / 2, -size / 2, size, size)
    line = _fitted(text, size * 0.58, True, size * 0.8)
    with canvas(disc.adjusted(-2, -2, 2, size * 0.1 + 2), metrics.ratio) as (sprite, painter):
        for colour, drop in ((QColor(0, 0, 0, 90), size * 0.09), (style.CHALK, 0.0)):
            painter.setBrush(colour)
            painter.drawEllipse(disc.translated(0, drop))
        line.paint(painter, -line.height / 2, style.INK)
    return sprite


def sign(piece: Sign, metrics: Metrics) -> Sprite:
    if piece.lettering is Lettering.PUCK:
        return puck(piece.name, piece.span, metrics)
    if piece.lettering is Lettering.RING:
        return ring(piece.name, piece.tone, piece.span, metrics)
    return words(piece.name, piece.lettering, piece.tone, piece.span, metrics)
