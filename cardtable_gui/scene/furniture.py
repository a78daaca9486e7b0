"""Everything on the felt but the cards: outlines, pile edges, labels, chips and print."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsScene

from cardtable_gui.engine import Arc, Lettering, Mat, Piece, Sign, Spot, Spread, Stack, Tone
from cardtable_gui.scene import art, labels, sprites, style
from cardtable_gui.scene.animator import Animator
from cardtable_gui.scene.items import Frame, Layer, SpriteItem
from cardtable_gui.scene.labels import Metrics
from cardtable_gui.scene.sprites import Sprite

RING_SIZE = 0.68
_LABEL_GAP = 0.11


class _Part(NamedTuple):
    name: str
    layer: Layer
    at: QPointF
    sprite: Sprite


class Furniture:
    def __init__(self, scene: QGraphicsScene, animator: Animator) -> None:
        self._scene = scene
        self._animator = animator
        self._items: dict[str, dict[str, SpriteItem]] = {}
        self._shown: dict[str, object] = {}

    def update(
        self, pieces: list[tuple[Piece, int]], frame: Frame, text_scale: float, milliseconds: int
    ) -> None:
        """Show these pieces, each with its number of cards, and no others."""
        felt_size = min(self._scene.width(), self._scene.height())
        metrics = Metrics(frame.card_width(), frame.ratio, text_scale, felt_size)
        for key in self._items.keys() - {piece.key for piece, _ in pieces}:
            self._show(key, [], 0)
            del self._items[key], self._shown[key]
        for piece, cards in pieces:
            if self._shown.get(piece.key) != (piece, cards, frame, metrics):
                self._shown[piece.key] = (piece, cards, frame, metrics)
                self._show(piece.key, list(_parts(piece, cards, frame, metrics)), milliseconds)

    def rects(self, key: str) -> dict[str, QRectF]:
        return {name: item.sceneBoundingRect() for name, item in self._items.get(key, {}).items()}

    def _show(self, key: str, parts: list[_Part], milliseconds: int) -> None:
        items = self._items.setdefault(key, {})
        for name in items.keys() - {part.name for part in parts}:
            self._animator.stop(items[name])
            self._scene.removeItem(items.pop(name))
        for part in parts:
            if part.name not in items:
                items[part.name] = SpriteItem(part.layer)
                items[part.name].setPos(part.at)
                self._scene.addItem(items[part.name])
            item = items[part.name]
            item.show_sprite(part.sprite)
            if item.pos() != part.at or self._animator.is_running(item):
                item.slide(self._animator, part.at, milliseconds)


def _parts(piece: Piece, cards: int, frame: Frame, metrics: Metrics) -> Iterator[_Part]:
    centre = frame.point(piece.x, piece.y)
    match piece:
        case Spot():
            yield from _spot_parts(piece, cards, frame, metrics)
        case Stack():
            yield from _stack_parts(piece, frame, metrics)
        case Sign() if piece.name:
            yield _Part("words", Layer.PRINT, centre, labels.sign(piece, metrics))
        case Arc():
            yield _Part("line", Layer.PRINT, centre, _arc(piece.span, piece.sag, metrics))
        case Mat():
            yield _Part("line", Layer.MAT, centre, _mat(piece, metrics))


def _spot_parts(spot: Spot, cards: int, frame: Frame, metrics: Metrics) -> Iterator[_Part]:
    centre, width = frame.point(spot.x, spot.y), frame.card_width(spot.scale)
    if spot.outlined and not cards:
        yield _Part("outline", Layer.PRINT, centre, _outline(width, spot.tone, frame.ratio))
    edges = sprites.pile_edges(cards, width) if spot.spread is Spread.PILE else 0
    if edges:
        ahead = cards - spot.cut_card
        cut_edge = ceil(edges * ahead / cards) if spot.cut_card and ahead > 0 else 0
        yield _Part("pile", Layer.PILE, centre, sprites.pile(edges, cut_edge, width, frame.ratio))
    texts = spot.total, spot.result, spot.caption, spot.hint
    if any(texts):
        bottom = (frame.area(spot, cards).bottom() - frame.origin.y()) / frame.unit
        gap = _LABEL_GAP + (0.06 if spot.spread is Spread.PILE else 0)
        sprite = labels.under_cards(*texts, spot.tone, spot.colour, max(spot.span, 1.3), metrics)
        yield _Part("words", Layer.WORDS, frame.point(spot.x, bottom + gap), sprite)


def _stack_parts(stack: Stack, frame: Frame, metrics: Metrics) -> Iterator[_Part]:
    centre = frame.point(stack.x, stack.y)
    if stack.ring:
        yield _Part("ring", Layer.PRINT, centre, labels.ring("", stack.tone, RING_SIZE, metrics))
    if stack.cents:
        yield _Part(
            "chips", Layer.CHIPS, centre, sprites.chips(stack.cents, metrics.unit, frame.ratio)
        )
    if stack.caption:
        start = RING_SIZE / 2 + 0.06
        room = max(0.55, stack.span / 2 - start)
        sprite = labels.words(stack.caption, Lettering.NAME, stack.tone, room, metrics)
        x = stack.x + start - sprite.offset.x() / frame.unit
        yield _Part("words", Layer.WORDS, frame.point(x, stack.y), sprite)


@lru_cache(maxsize=8)
def _outline(width: int, tone: Tone, ratio: float) -> Sprite:
    rect, radius = sprites.card_rect(width), width * art.CORNER
    with sprites.canvas(rect.adjusted(-3, -3, 3, 3), ratio) as (sprite, painter):
        colour = style.GOLD if tone is Tone.ACTIVE else QColor(255, 255, 255, 90)
        painter.setPen(QPen(colour, max(1.5, width * 0.015)))
        painter.setBrush(QColor(0, 0, 0, 28))
        painter.drawRoundedRect(rect, radius, radius)
    return sprite


@lru_cache(maxsize=2)
def _mat(mat: Mat, metrics: Metrics) -> Sprite:
    unit = metrics.unit
    rect = QRectF(-mat.span * unit / 2, -mat.depth * unit / 2, mat.span * unit, mat.depth * unit)
    with sprites.canvas(rect.adjusted(-3, -3, 3, 3), metrics.ratio) as (sprite, painter):
        painter.setPen(QPen(QColor(232, 197, 104, 120), max(1.5, unit * 0.016)))
        painter.setBrush(QColor(0, 0, 0, 34))
        painter.drawRoundedRect(rect, mat.radius * unit, mat.radius * unit)
    return sprite


@lru_cache(maxsize=4)
def _arc(span: float, sag: float, metrics: Metrics) -> Sprite:
    half, depth = span * metrics.unit / 2, sag * metrics.unit
    curve = QPainterPath(QPointF(-half, 0))
    curve.quadTo(0, 2 * depth, half, 0)
    bounds = QRectF(-half - 3, -3, 2 * half + 6, depth + 6)
    with sprites.canvas(bounds, metrics.ratio) as (sprite, painter):
        painter.strokePath(curve, QPen(QColor(232, 197, 104, 120), max(1.5, metrics.unit * 0.016)))
    return sprite
