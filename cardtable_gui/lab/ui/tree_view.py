"""The tree diagram of up to three draws."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable_gui.lab.notation import Over, number
from cardtable_gui.lab.pictures import Branch
from cardtable_gui.lab.questions import ordinal
from cardtable_gui.lab.ui.drawing import LEFT, box, paint_verdict, text_width
from cardtable_gui.lab.ui.sheet import Sheet
from cardtable_gui.lab.ui.typeset import fitted, typeset
from cardtable_gui.lab.wording import digits
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px

_ROW, _HEADING, _RESULTS, _LEVEL = 33, 20, 104, 165


class TreeView(Sheet):
    """The paths on which the event happens are bold, and end in a tick."""

    def __init__(self) -> None:
        super().__init__("Tree diagram")
        self.branches: Sequence[Branch] = ()
        self._is_event = True

    def show_tree(self, branches: Sequence[Branch], is_event: bool = True) -> None:
        self.branches, self._is_event = branches, is_event
        paths = (f"{' then '.join(b.label for b in p)}: {p[-1].reached}" for p in _paths(branches))
        self.redraw("; ".join(paths))

    def height_at(self, width: float) -> float:
        return px(_HEADING + _ROW * len(_paths(self.branches)))

    def least_width(self) -> float:
        return px(_RESULTS + _LEVEL * max(map(len, _paths(self.branches)), default=0))

    def paint_sheet(self, painter: QPainter, rect: QRectF) -> None:
        if not (paths := _paths(self.branches)):
            return
        muted, depth = theme.colours().muted, len(paths[0])
        step = (rect.width() - px(_RESULTS)) / depth
        pitch = min(px(76), (rect.height() - px(_HEADING)) / len(paths))
        for level in range(depth):
            above = QRectF(
                rect.left() + step * (level + 0.45), rect.top(), step * 0.55, px(_HEADING)
            )
            write(painter, above, f"{ordinal(level + 1)} card", 12, muted)
        above = QRectF(rect.right() - px(_RESULTS), rect.top(), px(_RESULTS), px(_HEADING))
        write(painter, above, "Whole path", 12, muted)
        area = QRectF(rect.left(), above.bottom(), step, pitch * len(paths))
        self._paint_fork(painter, self.branches, area, pitch)

    def _paint_fork(
        self, painter: QPainter, branches: Sequence[Branch], area: QRectF, pitch: float
    ) -> None:
        colours, root, top = theme.colours(), QPointF(area.left(), area.center().y()), area.top()
        for branch in branches:
            paths = _paths([branch])
            own = QRectF(area.right(), top, area.width(), pitch * len(paths))
            top, y = own.bottom(), own.center().y()
            wins = self._is_event and any(path[-1].value == 1 for path in paths)
            node = QRectF(
                area.left() + area.width() * 0.45, y - px(14), area.width() * 0.55, px(28)
            )
            end = QPointF(node.left(), y)
            painter.setPen(
                QPen(QColor(colours.accent if wins else colours.neutral), px(1.4 + 1.4 * wins))
            )
            knee = QPointF(area.left() + area.width() * 0.18, y)
            painter.drawPolyline([root, knee, end])
            chance = fitted(typeset(Over(branch.ways, branch.out_of), 12, wins), (end - knee).x())
            middle = (knee + end) / 2
            plate = QRectF(0, 0, chance.width + 2, chance.height - 2)
            plate.moveCenter(middle)
            box(painter, plate, colours.panel, None, 4)
            painter.setPen(QColor(colours.text))
            chance.paint(painter, middle.x() - chance.width / 2, middle.y())
            box(painter, node, colours.accent if wins else colours.raised)
            _paint_label(painter, node, branch.label, wins)
            if branch.branches:
                self._paint_fork(painter, branch.branches, own, pitch)
            else:
                self._paint_result(painter, branch, QPointF(own.left(), y), wins)

    def _paint_result(self, painter: QPainter, leaf: Branch, start: QPointF, wins: bool) -> None:
        colours = theme.colours()
        ink = colours.accent if wins else colours.muted
        painter.setPen(QColor(ink))
        reached = fitted(typeset(number(leaf.reached), 12, wins), px(52))
        reached.paint(painter, start.x() + px(32) - reached.width / 2, start.y())
        rest = QRectF(start.x() + px(62), start.y() - px(10), px(_RESULTS - 62), px(20))
        if leaf.value is None:
            write(painter, rest, "left out", 11, ink, align=LEFT)
        elif self._is_event:
            paint_verdict(painter, rest.center(), px(15), wins, ink)
        else:
            write(painter, rest, f"X = {digits(leaf.value)}", 12, bold=True, align=LEFT)


def _paint_label(painter: QPainter, node: QRectF, text: str, wins: bool) -> None:
    """On two smaller lines if one is too long."""
    ink = theme.colours().on_accent if wins else ""
    if " " not in text or text_width(text, 13, wins) < node.width() - px(6):
        write(painter, node, text, 13, ink, bold=wins)
        return
    spaces = (place for place, symbol in enumerate(text) if symbol == " ")
    cut = min(spaces, key=lambda place: abs(2 * place - len(text)))
    for words, drop in ((text[:cut], -6), (text[cut + 1 :], 6)):
        write(painter, node.translated(0, px(drop)), words, 11, ink, bold=wins)


def _paths(branches: Sequence[Branch]) -> list[tuple[Branch, ...]]:
    return [(branch, *rest) for branch in branches for rest in _paths(branch.branches) or [()]]
