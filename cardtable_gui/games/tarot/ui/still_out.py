"""The trumps, oudlers and kings still out."""

from collections.abc import Callable
from enum import Enum

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from cardtable_gui.engine import View
from cardtable_gui.games.tarot import sight
from cardtable_gui.games.tarot.cards import EXCUSE, PACK, SUITS, TRUMPS, TarotCard, named, of_suit
from cardtable_gui.games.tarot.scoring import HANDFUL_NAMES
from cardtable_gui.games.tarot.state import Data
from cardtable_gui.models.preferences import FOUR_COLOUR, Preferences
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.veil import Veil
from cardtable_gui.panels.widgets import STRETCH, Figures, column, label, row
from cardtable_gui.scene import art

_TRUMPS = of_suit(PACK, TRUMPS)[::-1]
_KINGS = [card for card in PACK if card.is_king]
_GROUPS = {"Trumps": _TRUMPS, "Oudlers": [c for c in PACK if c.is_oudler], "Kings": _KINGS}
_WATCHED = [*_TRUMPS, EXCUSE, *_KINGS]
_ACROSS = 9
_CELL = 27


class Place(Enum):
    OUT = "still out"
    HELD = "yours"
    GONE = "gone"


class WatchedCards(Picture):
    """A card still out is filled, one's own is outlined, and one that has gone is struck out."""

    def __init__(self) -> None:
        super().__init__()
        self.places: dict[TarotCard, Place] = {}
        self._four_colour = False
        self.setAccessibleName("Trumps, Excuse and kings")

    def show_places(self, places: dict[TarotCard, Place], four_colour: bool) -> None:
        self.setFixedHeight(3 * px(_CELL))
        if (places, four_colour) != (self.places, self._four_colour):
            self.places, self._four_colour = places, four_colour
            out = [card.name for card, place in places.items() if place is Place.OUT]
            self.setAccessibleDescription(f"Still out: {', '.join(out) or 'none'}")
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width, gap = rect.width() / _ACROSS, px(3) / 2
        for number, (card, place) in enumerate(self.places.items()):
            down, across = divmod(number + card.is_king, _ACROSS)
            cell = QRectF(across * width, down * px(_CELL), width, px(_CELL))
            self._paint_cell(painter, cell.adjusted(gap, gap, -gap, -gap), card, place)

    def _paint_cell(self, painter: QPainter, cell: QRectF, card: TarotCard, place: Place) -> None:
        colours = theme.colours()
        fill = QColor(colours.warm if card.is_oudler else colours.cool)
        painter.setPen(QPen(fill, px(3) / 2) if place is Place.HELD else QPen(Qt.PenStyle.NoPen))
        fill.setAlphaF(0.38 if place is Place.OUT else 0)
        painter.setBrush(fill)
        painter.drawRoundedRect(cell, px(4), px(4))
        ink, words = colours.muted if place is Place.GONE else colours.text, cell
        if card.is_king:
            suit, pip = SUITS[card.suit], QRectF(0, 0, px(12), px(12))
            pip.moveCenter(cell.center())
            colour = art.suit_colour(suit, self._four_colour, colours.is_dark)
            art.paint_suit(painter, pip.translated(px(6), 0), suit, colour)
            words = cell.translated(-px(6), 0)
        write(painter, words, card.symbol, 13, ink, bold=place is not Place.GONE)
        if place is Place.GONE:
            inner = cell.adjusted(px(6), px(4), -px(6), -px(4))
            painter.setPen(QPen(QColor(colours.muted), px(6) / 5))
            painter.drawLine(QLineF(inner.bottomLeft(), inner.topRight()))


class StillOut(QWidget):
    def __init__(self, preferences: Preferences, refresh: Callable[[], None]) -> None:
        super().__init__()
        self._preferences = preferences
        self.cards, self.counts = WatchedCards(), Figures()
        self.shown = label("", "muted", wrap=True)
        self.veil = Veil(preferences, refresh)
        self._key = label("Filled: out. Outlined: yours.", "muted")
        title = row(label("Still out", "heading"), STRETCH, self._key, self.veil.button)
        self.setLayout(column(title, self.counts, self.cards, self.shown, spacing=6))

    def show_view(self, view: View[Data]) -> None:
        known = dict.fromkeys(sight.gone(view), Place.GONE)
        known |= dict.fromkeys(sight.held(view), Place.HELD)
        places = {card: known.get(card, Place.OUT) for card in _WATCHED}
        is_hidden = self.veil.hides((view.key, view.unseen))
        self.counts.show_figures(
            {
                name: "?" if is_hidden else str(sum(card not in known for card in cards))
                for name, cards in _GROUPS.items()
            }
        )
        self.cards.show_places(places, self._preferences.get(FOUR_COLOUR))
        for answer in (self.cards, self._key):
            answer.setHidden(is_hidden)
        self.shown.setText(_shown_to_all(view.data))
        self.shown.setVisible(bool(self.shown.text()))


def _shown_to_all(data: Data) -> str:
    """A reminder of the cards that lay face up only for a moment."""
    groups = {"Dog": data.deal.dog}
    for handful in data.deal.handfuls:
        owner = data.format.names[handful.seat]
        groups[f"{owner}'s {HANDFUL_NAMES[handful.level].lower()}"] = handful.cards
    return "\n".join(
        f"{title}: {' '.join(map(str, sorted(named(names), key=PACK.index, reverse=True)))}"
        for title, names in groups.items()
        if names
    )
