"""The scene's items, and the mapping from board to pixels."""

from enum import IntEnum
from math import cos, pi
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from cardtable_gui.engine import Board, Spot
from cardtable_gui.engine.board import card_centres
from cardtable_gui.scene.animator import Animator, ease
from cardtable_gui.scene.sprites import Sprite, card_rect


class Layer(IntEnum):
    """Z values. A card adds its place in its zone, so layers lie far apart."""

    MAT = -1
    PRINT = 0
    PILE = 100_000
    CHIPS = 200_000
    CARDS = 300_000
    WORDS = 400_000
    FLYING = 500_000
    HELD = 900_000


class Frame(Struct, frozen=True):
    """The board as it lies in the window, on whole device pixels."""

    unit: float
    origin: QPointF
    ratio: float

    @classmethod
    def fitting(cls, board: Board, size: QSizeF, ratio: float) -> "Frame":
        unit = min(size.width() / board.width, size.height() / board.height)
        spare = QPointF(size.width() - board.width * unit, size.height() - board.height * unit)
        return cls(unit, spare / 2, ratio)

    def point(self, x: float, y: float) -> QPointF:
        left, top = self.origin.x() + x * self.unit, self.origin.y() + y * self.unit
        return QPointF(round(left * self.ratio) / self.ratio, round(top * self.ratio) / self.ratio)

    def card_width(self, scale: float = 1.0) -> int:
        return max(8, 2 * round(self.unit * scale / 2))

    def area(self, spot: Spot, cards: int) -> QRectF:
        """What a spot's cards cover, or one card would."""
        xs, ys = zip(*(card_centres(spot, cards) or [(spot.x, spot.y)]), strict=True)
        card = card_rect(self.card_width(spot.scale))
        first, last = self.point(min(xs), min(ys)), self.point(max(xs), max(ys))
        return card.translated(first).united(card.translated(last))


class SpriteItem(QGraphicsPixmapItem):
    def __init__(self, layer: float) -> None:
        super().__init__()
        self.sprite: Sprite | None = None
        self.setZValue(layer)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def show_sprite(self, sprite: Sprite) -> None:
        if sprite is not self.sprite:
            self.sprite = sprite
            self.setPixmap(sprite.pixmap)
            self.setOffset(sprite.offset)

    def slide(self, animator: Animator, to: QPointF, milliseconds: float) -> None:
        start = self.pos()
        animator.play(self, milliseconds, lambda t: self.setPos(start + (to - start) * ease(t)))


class Pose(NamedTuple):
    """How a card should lie."""

    centre: QPointF
    z: float
    width: int
    face: object
    sprite: Sprite


class CardItem(SpriteItem):
    def __init__(self, pose: Pose) -> None:
        super().__init__(pose.z)
        self.rest(pose)

    def rect(self) -> QRectF:
        return card_rect(self.pose.width).translated(self.pos())

    def rest_rect(self) -> QRectF:
        return card_rect(self.pose.width).translated(self.pose.centre)

    def is_at_rest(self) -> bool:
        return (self.pos(), self.zValue()) == (self.pose.centre, self.pose.z)

    def rest(self, pose: Pose) -> None:
        self.pose, self._face_shown, self._width_shown = pose, pose.face, pose.width
        self.setTransformationMode(Qt.TransformationMode.FastTransformation)
        self.resetTransform()
        self.show_sprite(pose.sprite)
        self.setPos(pose.centre)
        self.setZValue(pose.z)

    def reprint(self, old: Sprite, new: Sprite) -> None:
        if self.pose.sprite is old:
            self.pose = self.pose._replace(sprite=new)
        if self.sprite is old:
            self.show_sprite(new)

    def go(
        self, animator: Animator, pose: Pose, milliseconds: float, z: float, delay: float = 0
    ) -> None:
        """Travel to a pose at height `z`, turning over on the way if the face differs."""
        self.pose = pose
        start, growth = self.pos(), self._width_shown / pose.width
        flips = pose.face != self._face_shown
        # Only a card that travels shows its face early; one that stays turns at an even rate.
        turn_rate = 1.5 if start != pose.centre else 1

        def show(progress: float) -> None:
            travelled, turned = ease(progress), min(1.0, progress * turn_rate)
            if not flips or turned >= 0.5:
                self._face_shown, self._width_shown = pose.face, pose.width
                self.show_sprite(self.pose.sprite)
            size = (growth + (1 - growth) * travelled) * pose.width / self._width_shown
            edge_on = abs(cos(turned * pi)) if flips else 1
            self.setTransform(QTransform.fromScale(size * edge_on, size))
            self.setPos(start + (pose.centre - start) * travelled)

        if flips:
            self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setZValue(z)
        animator.play(self, milliseconds, show, lambda: self.rest(self.pose), delay)
