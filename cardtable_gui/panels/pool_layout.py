"""Where the columns, rows and cells of the counter's picture lie."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from cardtable_gui.panels import theme
from cardtable_gui.panels.tally import Cards, Tally
from cardtable_gui.panels.theme import px

SHORT = {"Joker": "Jk"}
HEADER = 32
_MOST_ACROSS = 15
_NEVER_WRAPPED = 6
_CELL = 24


class Kind(Enum):
    COLUMN = auto()
    ROW = auto()
    CELL = auto()


class Part(NamedTuple):
    kind: Kind
    name: str
    cards: Cards
    rect: QRectF


def lay_out(tally: Tally, width: int, bars: bool, grid: bool) -> Iterator[Part]:
    """Top to bottom. Columns that do not fit across go on in another band."""
    columns = list(tally.columns.items())
    rows = tally.rows if grid else {}

    def widest(names: Mapping[str, Cards], size: int) -> float:
        metrics = QFontMetricsF(theme.font(size, bold=True))
        return max((metrics.horizontalAdvance(SHORT.get(n, n)) for n in names), default=0)

    left = min(max(widest(rows, 12), px(14)) + px(8), width / 4) if rows else 0
    # A column's name shrinks a little before another band is begun.
    fit = int((width - left) / min(px(76), max(px(18), widest(tally.columns, 10) + px(2))))
    bands = max(1, ceil(len(columns) / max(_NEVER_WRAPPED, min(_MOST_ACROSS, fit))))
    across = max(1, ceil(len(columns) / bands))
    step = (width - left) / across
    tall = px(112 if bands == 1 else 52) if bars or not rows else 0
    cell = px(_CELL) if bars else px(max(_CELL, 112 / max(1, len(rows)) / bands))
    top = 0.0
    for first in range(0, len(columns), across):
        band = columns[first : first + across]
        for place, (name, cards) in enumerate(band):
            rect = QRectF(left + place * step, top, step, tall + px(HEADER))
            yield Part(Kind.COLUMN, name, cards, rect)
        top += tall + px(HEADER)
        for row_name, in_row in rows.items():
            shared = [cards & in_row for _, cards in band]
            if not any(shared):
                continue
            yield Part(Kind.ROW, row_name, in_row, QRectF(0, top, left, cell))
            for place, ((name, _), cards) in enumerate(zip(band, shared, strict=True)):
                title = str(next(iter(cards))) if len(cards) == 1 else f"{row_name} {name}"
                if cards:
                    yield Part(
                        Kind.CELL, title, cards, QRectF(left + place * step, top, step, cell)
                    )
            top += cell
        top += px(8)
