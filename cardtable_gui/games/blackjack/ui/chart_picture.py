"""A strategy chart as a picture: hard totals, soft totals and pairs, side by side."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy

from cardtable_gui.games.blackjack.coach.words import card_name
from cardtable_gui.games.blackjack.rules import ACE
from cardtable_gui.games.blackjack.strategy import Cell, Strategy
from cardtable_gui.panels import theme
from cardtable_gui.panels.arrows import ARROWS, neighbour
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import announce

_UPCARDS = (*range(2, 11), ACE)
_BLOCKS = (
    ("Hard totals", [Cell("hard", total, 0) for total in range(4, 21)]),
    ("Soft totals", [Cell("soft", total, 0) for total in range(13, 21)]),
    ("Pairs", [Cell("pair", card, 0) for card in _UPCARDS]),
)
_LINES = 19
_ACROSS = 11.5
_COLOURS = {
    "hit": "neutral",
    "stand": "accent",
    "double": "cool",
    "split": "good",
    "surrender": "warm",
}
_MEANINGS = {
    "H": ("hit", "Hit"),
    "S": ("stand", "Stand"),
    "D": ("double", "Double, else hit"),
    "Ds": ("double", "Double, else stand"),
    "P": ("split", "Split"),
    "R": ("surrender", "Surrender, else hit"),
    "Rs": ("surrender", "Surrender, else stand"),
    "Rp": ("surrender", "Surrender, else split"),
}
_LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
_LEFT = Qt.AlignmentFlag.AlignLeft
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


def code_of(chart: Strategy, cell: Cell) -> str:
    """Such as "H", or "Ds" for a double that stands where it may not double."""
    best = chart.best(cell)
    if best not in ("double", "surrender"):
        return _LETTERS[best]
    fallbacks = ("hit", "stand", "split") if best == "surrender" else ("hit", "stand")
    second = next(play for play in chart.ranking(cell) if play in fallbacks)
    return _LETTERS[best] + ("" if second == "hit" else _LETTERS[second].lower())


class ChartPicture(Picture):
    pointed = Signal()
    """`cursor_cell` has changed, by the mouse or the arrow keys."""

    def __init__(self) -> None:
        super().__init__()
        self.cursor_cell: Cell | None = None
        self.codes: dict[Cell, str] = {}
        self.changed: Collection[Cell] = ()
        self.present: Cell | None = None
        self._title, self._subtitle = "Basic strategy", ""
        self._exposed = QRectF()
        self._laid_out: object = None
        self._places: dict[Cell, QRectF] = {}
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Strategy chart")

    def minimumSizeHint(self) -> QSize:
        return QSize(px(520), px(440))

    def show_chart(
        self,
        chart: Strategy,
        titles: tuple[str, str],
        changed: Collection[Cell],
        present: Cell | None,
    ) -> None:
        drawn = self.places(QRectF(self.rect())).keys()
        self.codes = {cell: code_of(chart, cell) for cell in drawn & chart.cells.keys()}
        self._title, self._subtitle = titles
        self.changed, self.present = drawn & changed, present
        self.update()

    def places(self, rect: QRectF) -> dict[Cell, QRectF]:
        if self._laid_out != (rect, px(100)):
            self._laid_out = rect, px(100)
            self._places = {
                Cell(row.kind, row.number, upcard): _box(block, 1.5 + across, 2 + line)
                for _, rows, block in self._blocks(rect)
                for line, row in enumerate(rows)
                for across, upcard in enumerate(_UPCARDS)
            }
        return self._places

    def _blocks(self, rect: QRectF) -> Iterator[tuple[str, list[Cell], QRectF]]:
        """Each block's title and rows, and its top left cell. Pairs lie under the soft totals."""
        area = rect.adjusted(0, px(56), 0, 0)
        width = (area.width() - px(16)) / 2 / _ACROSS
        height = area.height() / (len(_BLOCKS[1][1]) + len(_BLOCKS[2][1]) + 4.3)
        right = area.right() - width * _ACROSS
        corners = ((area.left(), 0), (right, 0), (right, len(_BLOCKS[1][1]) + 2.3))
        for (title, rows), (left, line) in zip(_BLOCKS, corners, strict=True):
            yield title, rows, QRectF(left, area.top() + line * height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Moving the pointer exposes two cells, and painting all of them would cost a frame.
        self._exposed = QRectF(event.rect())
        super().paintEvent(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours()
        heading = QRectF(rect.left(), rect.top(), rect.width(), px(26))
        write(painter, heading, self._title, 19, bold=True, align=_LEFT)
        painter.setFont(theme.font(12))
        painter.setPen(QColor(colours.muted))
        painter.drawText(rect.adjusted(0, px(26), 0, 0), Qt.TextFlag.TextWordWrap, self._subtitle)
        blocks = list(self._blocks(rect))
        for title, rows, block in blocks:
            top = _box(block, 0, 0, _ACROSS)
            write(painter, top, title, 14, bold=True, align=_LEFT)
            write(
                painter, top, "Dealer shows", 11, colours.muted, align=Qt.AlignmentFlag.AlignRight
            )
            for across, upcard in enumerate(_UPCARDS):
                write(painter, _box(block, 1.5 + across, 1), card_name(upcard), 12, bold=True)
            for line, row in enumerate(rows):
                write(painter, _box(block, 0, 2 + line, 1.5), _row_name(row), 12, bold=True)
        places = self.places(rect)
        is_on_screen = painter.device() is self
        alike = defaultdict(list)
        for cell, box in places.items():
            if box.intersects(self._exposed if is_on_screen else rect):
                alike[self.codes.get(cell, ""), cell in self.changed].append(box)
        for (code, changed), boxes in alike.items():
            _paint_cells(painter, boxes, code, changed)
        if self.present in places:
            _paint_ring(painter, places[self.present], Qt.PenStyle.SolidLine)
        if is_on_screen and (self.cursor_cell or self.hasFocus()):
            _paint_ring(painter, places[self._start], Qt.PenStyle.DotLine)
        self._paint_legend(painter, blocks[0][2], self.present in places)

    def _paint_legend(self, painter: QPainter, block: QRectF, has_present: bool) -> None:
        entries = [(c, text) for c, (_, text) in _MEANINGS.items() if c in self.codes.values()]
        entries += [("changed", "This shoe changes it")] * bool(self.changed)
        entries += [("present", "Your hand")] * has_present
        room, metrics = _box(block, 0, _LINES + 0.3, _ACROSS), QFontMetricsF(theme.font(11))
        left, top, line = room.left(), room.top(), block.height() * 0.75
        for code, text in entries:
            width = px(26) + metrics.horizontalAdvance(text) + 2
            if left + width > room.right():
                left, top = room.left(), top + line
            swatch = QRectF(left, top, px(22), line)
            _paint_cells(painter, [swatch], code * (code in _MEANINGS), code == "changed", 10)
            if code == "present":
                _paint_ring(painter, swatch.adjusted(2, 2, -2, -2), Qt.PenStyle.SolidLine)
            write(painter, QRectF(left + px(26), top, width, line), text, 11, align=_LEFT)
            left += width + px(10)

    def point_at(self, cell: Cell | None) -> None:
        if cell != self.cursor_cell:
            places = self.places(QRectF(self.rect()))
            reach = px(4)
            before, self.cursor_cell = self._start, cell
            for moved in (before, self._start):
                self.update(places[moved].toAlignedRect().adjusted(-reach, -reach, reach, reach))
            self.pointed.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        places = self.places(QRectF(self.rect())).items()
        self.point_at(next((cell for cell, box in places if box.contains(event.position())), None))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self.point_at(neighbour(self.places(QRectF(self.rect())), self._start, event.key()))
            announce(self, self.accessibleDescription())
        else:
            event.ignore()

    @property
    def _start(self) -> Cell:
        """Where the arrow keys move from."""
        first = _BLOCKS[0][1][0]._replace(upcard=_UPCARDS[0])
        return self.cursor_cell or (self.present if self.present in self.codes else None) or first


def _box(block: QRectF, across: float, line: float, wide: float = 1) -> QRectF:
    box = block.translated(across * block.width(), line * block.height())
    box.setWidth(block.width() * wide)
    return box


def _row_name(row: Cell) -> str:
    if row.kind == "pair":
        return f"{card_name(row.number)},{card_name(row.number)}"
    return f"A,{row.number - 11}" if row.kind == "soft" else str(row.number)


def _paint_cells(
    painter: QPainter, boxes: Sequence[QRectF], code: str, changed: bool, size: int = 13
) -> None:
    """Cells that look alike go together, since changing the pen and font costs most."""
    colours, radius = theme.colours(), px(3)
    inners = [box.adjusted(1, 1, -1, -1) for box in boxes]
    play = _MEANINGS[code][0] if code else ""
    # The light theme's colours are dark, for text, so fills always come from the dark one.
    fill = QColor(
        getattr(theme.DARK, _COLOURS[play]) if play not in ("", "hit") else colours.raised
    )
    ink = colours.text if play in ("", "hit") else theme.DARK.on_accent
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    for inner in inners:
        painter.drawRoundedRect(inner, radius, radius)
    painter.setBrush(QColor(ink))
    for inner in inners if changed else ():
        corner, side = inner.topRight(), inner.height() * 0.5
        painter.drawPolygon(
            QPolygonF([corner, corner - QPointF(side, 0), corner + QPointF(0, side)])
        )
    painter.setFont(theme.font(size, bold=True))
    painter.setPen(QColor(ink))
    for box in boxes if code else ():
        painter.drawText(box, _CENTRED, code)


def _paint_ring(painter: QPainter, box: QRectF, style: Qt.PenStyle) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width, line in (
        (theme.colours().panel, 6, Qt.PenStyle.SolidLine),
        (theme.colours().text, 3, style),
    ):
        painter.setPen(QPen(QColor(colour), px(width), line))
        painter.drawRoundedRect(box, px(4), px(4))
