"""Two events as a two-way table and as a Venn diagram, with a verdict on independence."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable_gui.engine.figures import percent
from cardtable_gui.lab.pictures import TwoWay
from cardtable_gui.lab.ui.drawing import LEFT, box, paragraph, paragraph_height, tint
from cardtable_gui.lab.ui.sheet import Sheet
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px

_MOST_COUNTED = 9_999_999
_DIAGRAM, _KEY = 150, 22


class TwoWayView(Sheet):
    def __init__(self) -> None:
        super().__init__("Two-way table and Venn diagram")
        self.table: TwoWay | None = None

    def show_table(self, table: TwoWay | None) -> None:
        self.table = table
        if table is not None:
            cells = {"Both": table.both, "Only A": table.only_first, "Only B": table.only_second}
            told = ", ".join(f"{name} {percent(chance)}" for name, chance in cells.items())
            self.redraw(f"A: {table.first}. B: {table.second}. {told}. {table.verdict}")

    def least_width(self) -> float:
        return px(490)

    def height_at(self, width: float) -> float:
        if (table := self.table) is None:
            return 0
        keys = (paragraph_height(str(e), width - px(_KEY), 13) for e in (table.first, table.second))
        return sum(keys) + paragraph_height(_verdict(table), width, 14, True) + px(_DIAGRAM + 24)

    def paint_sheet(self, painter: QPainter, rect: QRectF) -> None:
        if (table := self.table) is None:
            return
        colours, top = theme.colours(), rect.top()
        for name, event, colour in (
            ("A", table.first, colours.warm),
            ("B", table.second, colours.cool),
        ):
            key = QRectF(rect.left(), top, px(_KEY), px(16))
            write(painter, key, name, 15, colour, bold=True, align=LEFT)
            room = QRectF(rect.left() + px(_KEY), top, rect.width() - px(_KEY), 0)
            top = paragraph(painter, room, str(event), 13) + px(4)
        spare = rect.height() - self.height_at(rect.width())
        area = QRectF(rect.left(), top + px(4), rect.width(), px(_DIAGRAM) + min(spare, px(70)))
        _paint_table(painter, area.adjusted(0, 0, -area.width() * 0.46, 0), table)
        _paint_venn(painter, area.adjusted(area.width() * 0.56, 1, -1, 0), table)
        below = QRectF(rect.left(), area.bottom() + px(10), rect.width(), 0)
        paragraph(painter, below, _verdict(table), 14, bold=True)


def _verdict(table: TwoWay) -> str:
    product = table.chance_of_first * table.chance_of_second
    if table.trials:
        return f"{table.verdict} Each is within {percent(table.error)} with 95% confidence."
    if max(product.denominator, table.both.denominator) <= _MOST_COUNTED:
        return table.verdict
    if table.independent:
        return "A and B are independent: P(A) × P(B) equals P(A and B) exactly."
    return (
        f"A and B are not independent: P(A) × P(B) is about {percent(product)}, and is not equal "
        f"to P(A and B), which is about {percent(table.both)}."
    )


def _is_counted(table: TwoWay) -> bool:
    return table.out_of <= _MOST_COUNTED and not table.trials


def _paint_share(painter: QPainter, cell: QRectF, table: TwoWay, chance: Fraction) -> None:
    share = "≈" * bool(table.trials and chance != 1) + percent(chance)
    if not _is_counted(table):
        write(painter, cell, share, 13, bold=True)
        return
    count = f"{int(chance * table.out_of):,}"
    write(painter, cell.translated(0, -px(7)), count, 16 if len(count) < 6 else 12, bold=True)
    write(painter, cell.translated(0, px(10)), share, 11, theme.colours().muted)


def _paint_table(painter: QPainter, rect: QRectF, table: TwoWay) -> None:
    colours, first, second = theme.colours(), table.chance_of_first, table.chance_of_second
    rows = {
        "A": (table.both, table.only_first, first),
        "not A": (table.only_second, table.neither, 1 - first),
        "Total": (second, 1 - second, Fraction(1)),
    }
    side, head = px(44), px(20)
    wide, high = (rect.width() - side) / 3, (rect.height() - head) / 3
    for across, name in enumerate(("B", "not B", "Total")):
        above = QRectF(rect.left() + side + across * wide, rect.top(), wide, head)
        write(painter, above, name, 13, colours.muted if across else colours.cool, bold=True)
    for down, (name, chances) in enumerate(rows.items()):
        left = QRectF(rect.left(), rect.top() + head + down * high, side, high)
        write(
            painter, left, name, 13, colours.muted if down else colours.warm, bold=True, align=LEFT
        )
        for across, chance in enumerate(chances):
            cell = QRectF(left.right() + across * wide, left.top(), wide - 3, high - 3)
            box(painter, cell, colours.tile if 2 in (across, down) else colours.raised, None, 5)
            _paint_share(painter, cell, table, chance)


def _paint_venn(painter: QPainter, rect: QRectF, table: TwoWay) -> None:
    colours = theme.colours()
    box(painter, rect, None, colours.line)
    radius = min(rect.width() / 3.3, (rect.height() - px(44)) / 2)
    middle = QPointF(rect.center().x(), rect.center().y() - px(12))
    for way, name, colour in ((-1, "A", colours.warm), (1, "B", colours.cool)):
        painter.setPen(QPen(QColor(colour), px(2)))
        painter.setBrush(tint(colour, 55))
        painter.drawEllipse(middle + QPointF(way * radius * 0.52, 0), radius, radius)
        corner = middle + QPointF(way * radius * 1.42, -radius * 0.86)
        write(painter, _around(corner, px(20)), name, 15, colour, bold=True)
    for way, chance in ((-1, table.only_first), (0, table.both), (1, table.only_second)):
        _paint_share(painter, _around(middle + QPointF(way * radius, 0), px(70)), table, chance)
    outside = QPointF(rect.right() - px(36), rect.bottom() - px(20))
    _paint_share(painter, _around(outside, px(70)), table, table.neither)


def _around(centre: QPointF, width: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - px(10), width, px(20))
