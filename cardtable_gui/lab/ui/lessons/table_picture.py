"""A step's table: the cards that have been seen, on the felt, over those that can be drawn."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.lessons.tables import Spread
from cardtable_gui.lab.ui.card_grid import CardGrid
from cardtable_gui.lab.ui.drawing import FELT_RADIUS, card_at, paint_card
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.lab.wording import sentence
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels.cloth import Cloth, appearance
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import column, label
from cardtable_gui.scene import style
from cardtable_gui.scene.art import CARD_ASPECT
from cardtable_gui.scene.style import Appearance

Seen = Mapping[str, Sequence[BaseCard | None]]

MOST_SHOWN = 16
_LABEL, _GAP = 22, 26


def places(seen: Seen, rect: QRectF) -> Iterator[tuple[str, QRectF, list[QRectF]]]:
    """Each group's label and room, and where the last `MOST_SHOWN` of its cards lie."""
    sizes = [max(1, min(len(cards), MOST_SHOWN)) for cards in seen.values()]
    overlaps, room = sum(sizes) - len(sizes), rect.width() - px(_GAP) * (len(sizes) - 1)
    width = min((rect.height() - px(_LABEL)) / CARD_ASPECT, room / (len(sizes) + overlaps * 0.3))
    step = min(width * 0.75, (room - width * len(sizes)) / max(1, overlaps))
    left = rect.left() + (room - width * len(sizes) - step * overlaps) / 2
    for (name, cards), size in zip(seen.items(), sizes, strict=True):
        span = QRectF(left, rect.top(), width + step * (size - 1), rect.height())
        yield (
            name,
            span,
            [card_at(left + n * step, rect.top(), width) for n in range(len(cards[:size]))],
        )
        left = span.right() + px(_GAP)


def paint_seen(painter: QPainter, rect: QRectF, seen: Seen, ink: str, look: Appearance) -> None:
    for name, span, faces in places(seen, rect):
        cards = seen[name]
        for card, face in zip(cards[-MOST_SHOWN:], faces, strict=True):
            paint_card(painter, face, card, look)
        caption = (
            f"{name}: {len(faces)} of {len(cards):,} shown" if len(faces) < len(cards) else name
        )
        under = span.adjusted(-px(_GAP) / 2, span.height() - px(_LABEL) + 2, px(_GAP) / 2, 0)
        write(painter, under, caption, 14, ink, bold=True)


class SeenFelt(Cloth):
    clicked = Signal(str, int)
    """A card's group, and its place in it."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, "Cards on the table", FELT_RADIUS)
        self.seen: Seen = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(150))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(110))

    def show_seen(self, seen: Seen) -> None:
        self.seen = seen
        groups = (
            f"{name}: {', '.join(c.name if c else 'face down' for c in cards[-MOST_SHOWN:])}"
            for name, cards in seen.items()
        )
        self.setAccessibleDescription(". ".join(groups))
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        look = appearance(self.preferences)
        if self.seen:
            paint_seen(painter, _inner(rect), self.seen, style.CHALK.name(), look)
        else:
            write(painter, rect, "No cards are on the table", 15, style.CHALK.name())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for name, _, faces in places(self.seen, _inner(QRectF(self.rect()))) if self.seen else ():
            under = [place for place, face in enumerate(faces) if face.contains(event.position())]
            if under:
                self.clicked.emit(name, len(self.seen[name]) - len(faces) + under[-1])
                return


def _inner(rect: QRectF) -> QRectF:
    return rect.adjusted(px(16), px(12), -px(16), -px(6))


class TablePicture(QWidget):
    def __init__(self, preferences: Preferences, clickable: bool = False) -> None:
        super().__init__()
        self.felt, self.grid = SeenFelt(preferences), CardGrid("Cards to draw from", clickable)
        self.caption = label("", "body", wrap=True)
        layout = column(self.felt, self.caption, Reader(self.grid))
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_table(self, table: Spread) -> None:
        self.felt.show_seen(table.seen)
        self.felt.setVisible(bool(table.seen))
        self.grid.show_cards(table.cards, ())
        self.caption.setText(sentence(str(table)))
