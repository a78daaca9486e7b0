"""One line of the calculator: a hand, the board or the dead cards, as text and as a picture."""

from contextlib import suppress

from PySide6.QtCore import QEvent, QMarginsF, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLineEdit

from cardtable_gui.domain import Card
from cardtable_gui.engine.figures import percent
from cardtable_gui.games.poker.hands import CARDS, read_codes
from cardtable_gui.games.poker.odds.results import Equity
from cardtable_gui.games.poker.ranges import (
    ALL_COMBOS,
    CELLS,
    GRID,
    LONGEST_RANGE,
    Combo,
    cell_of,
    parse_range,
)
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import column, label, row
from cardtable_gui.scene import sprites
from cardtable_gui.scene.style import Appearance

_CARD_WIDTH, _CARD_STEP, _HEIGHT = 40, 43, 56


class Entry(Guarded, QFrame):
    chosen = Signal()
    edited = Signal()

    def __init__(self, name: str, size: int, hint: str, shown: int) -> None:
        """It holds up to `size` cards, and its picture has room for `shown`."""
        super().__init__()
        self.capacity = size
        self.is_active = False
        self.name = label("", "body")
        self.text = QLineEdit(placeholderText=hint, maxLength=LONGEST_RANGE)
        self.picture = _Cards(shown, backs=size == 2)
        self.rename(name)
        self.line = row(self.picture, column(self.name, self.text, spacing=2), margin=8, spacing=10)
        self.line.setStretch(1, 1)
        self.setLayout(self.line)
        self.setProperty("role", "tile")
        self.text.installEventFilter(self)
        self.text.textChanged.connect(self._on_edit)

    def rename(self, name: str) -> None:
        self.name.setText(name)
        self.text.setAccessibleName(name)
        self.picture.setAccessibleName(f"{name}: picture")

    def cards(self) -> list[Card]:
        """Empty for a range, or for text that cannot be read."""
        with suppress(ValueError):
            cards = [CARDS[code] for code in read_codes(self.text.text().replace("?", " "))]
            if len(cards) <= self.capacity:
                return cards
        return []

    def set_cards(self, cards: list[Card]) -> None:
        self.text.setText(" ".join(card.code for card in cards))

    def combos(self) -> frozenset[Combo]:
        with suppress(ValueError):
            if self.capacity == 2:
                return parse_range(self.text.text())
        return frozenset()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.chosen.emit()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.text.setFocus()
        self.chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.is_active:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.colours().accent), px(2)))
                painter.drawRoundedRect(
                    QRectF(self.rect()).marginsRemoved(QMarginsF() + px(1)), px(9), px(9)
                )

    def _on_edit(self) -> None:
        self.picture.cards = self.cards()
        self.picture.combos = frozenset() if self.picture.cards else self.combos()
        self.edited.emit()


class _Cards(Picture):
    def __init__(self, places: int, backs: bool) -> None:
        super().__init__()
        self._places, self._backs = places, backs
        self.cards: list[Card] = []
        self.combos: frozenset[Combo] = frozenset()
        self.look = Appearance()
        self.setFixedSize(px(_CARD_STEP * (places - 1) + _CARD_WIDTH) + 2, px(_HEIGHT) + 2)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.combos:
            self._paint_range(painter, rect)
            return
        count = max(self._places, len(self.cards))
        step = (rect.width() - px(_CARD_WIDTH) - 2) / (count - 1)
        for place in range(count):
            card = QRectF(1 + place * step, 1, px(_CARD_WIDTH), px(_HEIGHT))
            if place < len(self.cards) or self._backs:
                face = self.cards[place] if place < len(self.cards) else None
                sprite = sprites.card(face, px(_CARD_WIDTH), self.devicePixelRatioF(), self.look)
                painter.drawPixmap(QPointF(card.center().toPoint()) + sprite.offset, sprite.pixmap)
            else:
                painter.setPen(QPen(QColor(theme.colours().line), px(3) / 2))
                painter.drawRoundedRect(card, px(4), px(4))

    def _paint_range(self, painter: QPainter, rect: QRectF) -> None:
        colours, held = theme.colours(), set(map(cell_of, self.combos))
        step = px(_HEIGHT) / len(GRID)
        corner = rect.center() - QPointF(1, 1) * px(_HEIGHT) / 2
        for down, names in enumerate(GRID):
            for across, name in enumerate(names):
                cell = QRectF(across * step, down * step, step - 0.6, step - 0.6)
                colour = colours.accent if name in held else colours.line
                painter.fillRect(cell.translated(corner), QColor(colour))


class Share(Picture):
    """One hand's result: its share of the pot, large, over a bar and its wins and ties."""

    def __init__(self) -> None:
        super().__init__()
        self.figure, self._detail, self._share = "", "", 0.0
        self.setFixedSize(px(176), px(_HEIGHT))

    def show_share(self, equity: Equity | None, place: int, blank: str = "–") -> None:
        self.figure, self._detail, self._share = blank, "", 0.0
        if equity is not None:
            self._share = equity.shares[place]
            wins, ties = (percent(n[place] / equity.boards) for n in (equity.wins, equity.ties))
            self.figure, self._detail = percent(self._share), f"wins {wins} · ties {ties}"
            if not equity.exact:
                self.figure = f"≈{self.figure} ±{equity.standard_errors[place] * 100:.2f}"
        self.setAccessibleName(f"Equity {self.figure}")
        self.setAccessibleDescription(self._detail)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours, right = theme.colours(), Qt.AlignmentFlag.AlignRight
        figure = QRectF(0, 0, rect.width(), px(29))
        write(
            painter, figure, self.figure, 20 if "±" in self.figure else 25, bold=True, align=right
        )
        track = QRectF(0, px(31), rect.width(), px(7))
        painter.setPen(Qt.PenStyle.NoPen)
        for share, colour in ((1, colours.raised), (self._share, colours.cool)):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(
                track.adjusted(0, 0, (share - 1) * track.width(), 0), px(3), px(3)
            )
        detail = QRectF(0, px(40), rect.width(), px(16))
        write(painter, detail, self._detail, 12, colours.muted, align=right)


def range_size(combos: frozenset[Combo]) -> str:
    return f"{len(combos):,} of {len(ALL_COMBOS):,} hands, {percent(len(combos) / len(ALL_COMBOS))}"


def with_cell(combos: frozenset[Combo], name: str, is_on: bool) -> frozenset[Combo]:
    return combos.union(CELLS[name]) if is_on else combos.difference(CELLS[name])
