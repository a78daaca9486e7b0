"""School notation set in type: stacked fractions, binomial brackets and powers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath, QPen

from cardtable_gui.engine.figures import MINUS
from cardtable_gui.lab.notation import Choose, Expression, Minus, Over, Plus, Power, Times
from cardtable_gui.lab.wording import digits
from cardtable_gui.panels import theme
from cardtable_gui.panels.theme import px


@dataclass(frozen=True)
class Box:
    """`paint` draws in the pen's colour, from a point on the line of the fraction bars."""

    width: float
    above: float
    below: float
    paint: Callable[[QPainter, float, float], None]

    @property
    def height(self) -> float:
        return self.above + self.below


def words(text: str, size: float, bold: bool = False) -> Box:
    font = theme.font(size, bold)
    metrics = QFontMetricsF(font)

    def paint(painter: QPainter, x: float, y: float) -> None:
        painter.setFont(font)
        painter.drawText(QPointF(x, y + metrics.capHeight() / 2), text)

    half = px(size) * 0.6
    return Box(metrics.horizontalAdvance(text), half, half, paint)


def beside(boxes: Sequence[Box]) -> Box:
    def paint(painter: QPainter, x: float, y: float) -> None:
        for part in boxes:
            part.paint(painter, x, y)
            x += part.width

    above, below = max(b.above for b in boxes), max(b.below for b in boxes)
    return Box(sum(b.width for b in boxes), above, below, paint)


def fitted(box: Box, width: float) -> Box:
    """Shrunk, if it is wider than `width`."""
    if box.width <= width:
        return box
    scale = max(width, 1) / box.width

    def paint(painter: QPainter, x: float, y: float) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(scale, scale)
        box.paint(painter, 0, 0)
        painter.restore()

    return Box(width, box.above * scale, box.below * scale, paint)


def wrapped(boxes: Iterable[Box], width: float, indent: float = 0) -> list[Box]:
    """The boxes in lines. Lines after the first leave room to be indented."""
    lines: list[list[Box]] = [[]]
    room = width
    for part in (fitted(box, width - indent) for box in boxes):
        if lines[-1] and part.width > room:
            lines.append([])
            room = width - indent
        lines[-1].append(part)
        room -= part.width
    return [beside(line) for line in lines if line]


def typeset(expression: Expression, size: float, bold: bool = False) -> Box:
    return beside(pieces(expression, size, bold))


def pieces(expression: Expression, size: float, bold: bool = False) -> list[Box]:
    """The expression, cut wherever a line may break."""

    def bracketed(part: Expression, *kinds: type) -> list[Box]:
        is_negative = isinstance(part, int) and part < 0
        if is_negative or isinstance(part, kinds):
            return [_brackets(typeset(part, size, bold), size)]
        return pieces(part, size, bold)

    def joined(sign: str, parts: Iterable[list[Box]]) -> list[Box]:
        found: list[Box] = []
        for first, *rest in parts:
            found += [beside([words(f" {sign} ", size), first]) if found else first, *rest]
        return found

    match expression:
        case Choose(n, k):
            return [_brackets(_stack(typeset(n, size), typeset(k, size), size, False), size)]
        case Over(top, bottom):
            return [_stack(typeset(top, size, bold), typeset(bottom, size, bold), size, True)]
        case Power(base, exponent):
            raised = words(digits(exponent), size * 0.7)
            return [_power(beside(bracketed(base, Over, Plus, Minus, Times, Power)), raised)]
        case Times(factors):
            return joined("×", (bracketed(factor, Plus, Minus) for factor in factors))
        case Plus(terms):
            # A short product stays on one line.
            parts = (pieces(term, size, bold) for term in terms)
            return joined("+", ([beside(part)] if len(part) <= 3 else part for part in parts))
        case Minus(left, right):
            return joined(MINUS, (pieces(left, size, bold), bracketed(right, Plus, Minus)))
        case _:
            return [words(digits(expression), size, bold)]


def _stack(top: Box, bottom: Box, size: float, ruled: bool) -> Box:
    gap = px(size) * 0.14 * ruled
    width = max(top.width, bottom.width) + 3 * gap

    def paint(painter: QPainter, x: float, y: float) -> None:
        top.paint(painter, x + (width - top.width) / 2, y - gap - top.below)
        bottom.paint(painter, x + (width - bottom.width) / 2, y + gap + bottom.above)
        if ruled:
            painter.setPen(QPen(painter.pen().color(), px(size) / 13))
            painter.drawLine(QLineF(x + gap / 2, y, x + width - gap / 2, y))

    return Box(width, top.height + gap, bottom.height + gap, paint)


def _brackets(inner: Box, size: float) -> Box:
    side = px(size) * 0.5

    def paint(painter: QPainter, x: float, y: float) -> None:
        top, bottom = y - inner.above, y + inner.below
        for tip, way in ((x + side * 0.9, -1), (x + side * 1.1 + inner.width, 1)):
            moon = QPainterPath(QPointF(tip, top))
            moon.quadTo(tip + way * side * 1.45, (top + bottom) / 2, tip, bottom)
            moon.quadTo(tip + way * side * 0.95, (top + bottom) / 2, tip, top)
            painter.fillPath(moon, painter.pen().color())
        inner.paint(painter, x + side, y)

    return Box(inner.width + 2 * side, inner.above, inner.below, paint)


def _power(base: Box, exponent: Box) -> Box:
    lift = base.above - exponent.below * 0.4

    def paint(painter: QPainter, x: float, y: float) -> None:
        base.paint(painter, x, y)
        exponent.paint(painter, x + base.width, y - lift)

    return Box(base.width + exponent.width, lift + exponent.above, base.below, paint)
