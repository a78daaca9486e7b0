"""A variable's distribution as a table."""

from fractions import Fraction
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardtable_gui.engine.figures import percent
from cardtable_gui.lab.exact import Distribution
from cardtable_gui.lab.notation import number
from cardtable_gui.lab.ui.drawing import LEFT, RIGHT, box
from cardtable_gui.lab.ui.sheet import Sheet
from cardtable_gui.lab.ui.typeset import fitted, typeset
from cardtable_gui.lab.wording import digits
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px

_ROW, _HEADING = 42, 24
_MOST_ROWS = 600


class ValuesView(Sheet):
    def __init__(self) -> None:
        super().__init__("Table of values")
        self._rows: list[tuple[str, Fraction]] = []
        self._heading = ""
        self._is_exact = True

    def show_distribution(self, spread: Distribution) -> None:
        self._rows = [(digits(value), chance) for value, chance in spread.chances.items()]
        if len(self._rows) > _MOST_ROWS:
            rest = 1 - sum((chance for _, chance in self._rows[: _MOST_ROWS - 1]), Fraction(0))
            self._rows[_MOST_ROWS - 1 :] = [(self._rows[_MOST_ROWS - 1][0], rest)]
        if spread.open_ended or len(self._rows) < len(spread.chances):
            self._rows[-1] = f"{self._rows[-1][0]} or more", self._rows[-1][1]
        self._is_exact = not spread.trials
        self._heading = f"Estimates, each ± {percent(spread.error)}" if spread.trials else "Exactly"
        self.redraw(", ".join(f"{value}: {percent(chance)}" for value, chance in self._rows))

    def height_at(self, width: float) -> float:
        return px(_HEADING) + px(_ROW) * len(self._rows)

    def paint_sheet(self, painter: QPainter, rect: QRectF) -> None:
        colours, width, pitch = theme.colours(), rect.width(), px(_ROW)

        def cells(top: float, height: float) -> list[QRectF]:
            spans = ((0.02, 0.2), (0.22, 0.2), (0.48, 0.5))
            return [QRectF(width * left, top, width * wide, height) for left, wide in spans]

        titles = ("Value", "Chance", self._heading)
        for cell, title, side in zip(
            cells(0, px(_HEADING)), titles, (LEFT, RIGHT, LEFT), strict=True
        ):
            write(painter, cell, title, 13, colours.muted, align=side)
        seen = self.part_in_view(painter, rect).translated(0, -px(_HEADING))
        first = max(0, int(seen.top() / pitch))
        for index, (value, chance) in enumerate(
            self._rows[first : ceil(seen.bottom() / pitch)], first
        ):
            top = px(_HEADING) + index * pitch
            box(painter, QRectF(0, top, width, pitch), None if index % 2 else colours.tile)
            name, share, exact = cells(top, pitch)
            write(painter, name, value, 16, bold=True, align=LEFT)
            write(painter, share, "≈" * (not self._is_exact) + percent(chance), 16, align=RIGHT)
            if self._is_exact:
                painter.setPen(QColor(colours.text))
                fraction = fitted(typeset(number(chance), 14), exact.width())
                fraction.paint(painter, exact.left(), exact.center().y())
