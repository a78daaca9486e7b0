"""The shuffle lab's pictures: the coloured deck, the heat map and the rising sequences."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from cardtable_gui.lab.shuffling import Order, rising_sequences
from cardtable_gui.lab.ui.drawing import FELT_RADIUS, LEFT, RIGHT, text_width
from cardtable_gui.lab.ui.motion import Motion, eased
from cardtable_gui.lab.wording import rounded_distance
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels import theme
from cardtable_gui.panels.bars import Bar
from cardtable_gui.panels.cloth import Cloth
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.theme import px
from cardtable_gui.scene import style

# From never to twice the fair chance. Lightness rises all the way, so hue is not needed.
_HEAT = ("#10142e", "#3b2a80", "#b0437a", "#f59b4a", "#fff6c2")
_LINE = 18


def rainbow(card: int, cards: int) -> QColor:
    return QColor.fromHsvF(0.8 * card / cards, 0.62, 0.98)


class _Chart(Picture):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(130))

    def paint_axes(self, painter: QPainter, rect: QRectF, across: str, up: str) -> QRectF:
        """Returns the room that is left."""
        muted, line = theme.colours().muted, px(_LINE)
        area = rect.adjusted(line + 2, 0, 0, -line)
        below = QRectF(area.left(), area.bottom(), area.width(), line)
        write(painter, below, across, 12, muted)
        painter.save()
        painter.translate(rect.left(), area.bottom())
        painter.rotate(-90)
        write(painter, QRectF(0, 0, area.height(), line), up, 12, muted)
        painter.restore()
        return area


class DeckStrip(Cloth):
    """A numbered, coloured deck, spread with its top card on the left."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, "The deck, from the top", FELT_RADIUS)
        self._orders: Sequence[Order] = [()]
        self._halves = False
        self.motion = Motion(self, preferences)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(130))

    @property
    def order(self) -> Order:
        return self._orders[-1]

    def play(self, orders: Sequence[Order], milliseconds: float, halves: bool = False) -> None:
        """Move through these orders. With `halves`, the deck parts in two and falls together."""
        self._orders, self._halves = orders, halves
        self.setAccessibleDescription(" ".join(str(card + 1) for card in self.order))
        self.motion.play(milliseconds if len(orders) > 1 else 0)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        done, share = divmod(self.motion.progress * (len(self._orders) - 1), 1)
        before = self._orders[int(done)]
        after = self._orders[min(int(done) + 1, len(self._orders) - 1)]
        room = rect.adjusted(px(14), px(8), -px(14), -px(8))
        height = room.height() * 0.44
        width = min(height / 1.4, room.width() / 3)
        step = min(width + px(4), (room.width() - width) / max(1, len(after) - 1))
        left = room.center().x() - (width + step * (len(after) - 1)) / 2
        origins = {card: place for place, card in enumerate(before)}
        # In a riffle, the cards that go down the deck are those of the top half.
        cut = max((origins[c] + 1 for end, c in enumerate(after) if end > origins[c]), default=0)
        slide = eased((share - 0.2) / 0.6)
        lift = eased(min(share, 1 - share) / 0.2) if self._halves else sin(pi * share)
        placed = []
        for end, card in enumerate(after):
            start = origins[card]
            side = (1 if start >= cut else -1) if self._halves else (end < start) - (end > start)
            placed.append((start + (end - start) * slide, side * lift, card))
        strip, widest = min(step, width), str(len(after))
        size = 15 if step > text_width(widest, 15, True) + 4 else 12
        is_narrow = step < text_width(widest, size, True)
        is_numbered = step >= text_width("8", size, True)
        for place, rise, card in sorted(placed):
            top = room.center().y() - height / 2 + rise * room.height() * 0.27
            face = QRectF(left + place * step, top, width, height)
            painter.setPen(QPen(style.INK, px(1)))
            painter.setBrush(rainbow(card, len(after)))
            painter.drawRoundedRect(face, px(4), px(4))
            # On a narrow strip of card, the digits stand one above another.
            lines = list(str(card + 1)) if is_narrow else [str(card + 1)]
            for down, digits in enumerate(lines if is_numbered else ()):
                line = QRectF(face.left() - 4, top + px(3 + 12 * down), strip + 8, px(16))
                write(painter, line, digits, size, style.INK.name(), bold=True)
        if not self.motion.busy:
            for word, side in (("Top", LEFT), ("Bottom", RIGHT)):
                under = QRectF(room.left(), room.bottom() - px(20), room.width(), px(18))
                write(painter, under, word, 13, style.FAINT_CHALK.name(), align=side)


def _heat(ratio: float) -> QColor:
    place, share = divmod(min(ratio / 2, 0.9999) * (len(_HEAT) - 1), 1)
    low, high = QColor(_HEAT[int(place)]), QColor(_HEAT[int(place) + 1])
    channels = ((low.red(), high.red()), (low.green(), high.green()), (low.blue(), high.blue()))
    red, green, blue = (round(a + (b - a) * share) for a, b in channels)
    return QColor(red, green, blue)


class HeatMap(_Chart):
    """Always on one scale, so that a fair shuffle is one flat colour."""

    def __init__(self) -> None:
        super().__init__("Heat map of positions")
        self._image = QImage()
        self._shades = [_heat(level / 127.5).rgb() for level in range(256)]

    def show_chances(self, chances: Sequence[Sequence[float]]) -> None:
        """`[start][end]`, as from `heat_map`."""
        cards = len(chances)
        levels = bytes(min(255, round(p * cards * 127.5)) for row in chances[::-1] for p in row)
        self._image = self._shaded(levels, cards)
        self.update()

    def _shaded(self, levels: bytes, width: int) -> QImage:
        image = QImage(levels, width, len(levels) // width, width, QImage.Format.Format_Indexed8)
        image.setColorTable(self._shades)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        area = self.paint_axes(
            painter, rect.adjusted(0, 0, -px(62), 0), "Where it ends →", "Where a card starts →"
        )
        if not self._image.isNull():
            # Enlarged here, since an SVG viewer would blur the cells.
            painter.drawImage(area.topLeft(), self._image.scaled(area.size().toSize()))
        key = QRectF(area.right() + px(8), area.top(), px(10), area.height())
        painter.drawImage(key, self._shaded(bytes(range(255, -1, -1)), 1))
        for share, word in ((0, "twice"), (0.5, "fair"), (1, "never")):
            top = key.top() + share * (key.height() - px(_LINE))
            write(
                painter, QRectF(key.right() + px(4), top, px(44), px(_LINE)), word, 12, align=LEFT
            )


class RisingView(_Chart):
    """A dot for each card. A line joins the cards of each rising sequence."""

    def __init__(self) -> None:
        super().__init__("Rising sequences")
        self._order: Order = ()

    def show_order(self, order: Order) -> None:
        self._order = order
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, cards = theme.colours(), len(self._order)
        area = self.paint_axes(painter, rect, "Where it is now →", "Where a card started →")
        painter.fillRect(area, QColor(colours.tile))
        inner = area.adjusted(px(6), px(6), -px(6), -px(6))
        across, up = inner.width() / max(1, cards - 1), inner.height() / max(1, cards - 1)
        dots = {
            card: QPointF(inner.left() + place * across, inner.bottom() - card * up)
            for place, card in enumerate(self._order)
        }
        painter.setPen(QPen(QColor(colours.muted), 1.2 * theme.scale()))
        for run in rising_sequences(self._order):
            for low, high in pairwise(run):
                painter.drawLine(QLineF(dots[low], dots[high]))
        painter.setPen(Qt.PenStyle.NoPen if colours.is_dark else QPen(QColor(colours.text), 0.7))
        for card, dot in dots.items():
            painter.setBrush(rainbow(card, cards))
            painter.drawEllipse(dot, px(3.5), px(3.5))


def distance_bar(riffles: int, distance: float, made: int, concealed: bool) -> Bar:
    """While `concealed`, only the riffles that have been `made` show their distance."""
    if concealed and riffles > made:
        return Bar(str(riffles), 0, "?")
    colour = "accent" if riffles == made else "cool"
    return Bar(str(riffles), distance, rounded_distance(distance, 2), colour)
