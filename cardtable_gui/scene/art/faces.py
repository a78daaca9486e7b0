"""Card faces: which kind a card gets, and the indices and pips of the standard ones."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cardtable_gui.domain import BaseCard, Card, Joker, Rank, Suit
from cardtable_gui.scene.art.aces import paint_ace
from cardtable_gui.scene.art.blank import HEIGHT, WIDTH, blank_card, is_small, upside_down
from cardtable_gui.scene.art.glyphs import paint_glyphs
from cardtable_gui.scene.art.pen import PAPER, placed, stamp
from cardtable_gui.scene.art.suits import paint_pip, suit_colour

_CENTRE_X, _CENTRE_Y = WIDTH / 2, HEIGHT / 2

# For each rank: the pip size, then the heights of the pairs and of the single pips, from the
# centre of the card. Those below the centre are upside down.
_PIPS: dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    2: (31, (), (-36, 36)),
    3: (29, (), (-40, 0, 40)),
    4: (22, (-41, 41), ()),
    5: (22, (-41, 41), (0,)),
    6: (22, (-43, 0, 43), ()),
    7: (21, (-45, 0, 45), (-22.5,)),
    8: (21, (-45, 0, 45), (-22.5, 22.5)),
    9: (19.5, (-49, -18, 18, 49), (0,)),
    10: (18, (-50, -15, 15, 50), (-32.5, 32.5)),
}
_STAR = (
    "M0 -1 L.26 -.36 L.95 -.31 L.43 .14 L.59 .81 L0 .45 L-.59 .81 L-.43 .14 L-.95 -.31 L-.26 -.36 Z"
)


def paint_face(painter: QPainter, rect: QRectF, card: BaseCard, four_colour: bool = False) -> None:
    """The whole card, face up."""
    with blank_card(painter, rect):
        if not card.art:
            _paint_built_in(painter, card, four_colour)
    if card.art:
        _paint_own_art(painter, rect, card, four_colour)


def _paint_own_art(painter: QPainter, rect: QRectF, card: BaseCard, four_colour: bool) -> None:
    import logging
    from inspect import signature
    from pkgutil import resolve_name

    try:
        with placed(painter, 0, 0):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint = resolve_name(card.art)
            has_suits = "four_colour" in signature(paint).parameters
            paint(painter, rect, card, **({"four_colour": four_colour} if has_suits else {}))
    except Exception:
        # A plug-in's broken art must not make its game unplayable.
        logging.getLogger(__name__).exception("%r could not paint %s", card.art, card.name)
        with blank_card(painter, rect):
            _paint_built_in(painter, card, four_colour)


# Figures and generated faces are imported on first use, which keeps start-up short.
def _paint_built_in(painter: QPainter, card: BaseCard, four_colour: bool) -> None:
    if isinstance(card, Card):
        _paint_standard(painter, card, four_colour)
    elif isinstance(card, Joker):
        _paint_joker(painter, card)
    else:
        from cardtable_gui.scene.art.generated import paint_generated

        paint_generated(painter, card)


def _paint_standard(painter: QPainter, card: Card, four_colour: bool) -> None:
    colour = suit_colour(card.suit, four_colour)
    if is_small(painter):
        paint_small(painter, card.rank.symbol, card.suit, colour)
        return
    if card.rank is Rank.ACE:
        paint_ace(painter, card.suit, colour)
    elif card.rank in _PIPS:
        _paint_pips(painter, card, colour)
    else:
        from cardtable_gui.scene.art.figures import paint_court

        paint_court(painter, card, four_colour)
    paint_indices(painter, card.rank.symbol, card.suit, colour)


def paint_indices(painter: QPainter, symbol: str, suit: Suit, colour: QColor) -> None:
    for end in (placed(painter, 0, 0), upside_down(painter)):
        with end:
            paint_glyphs(painter, QRectF(3.5, 6.5, 20, 21.5), symbol, colour)
            paint_pip(painter, suit, colour, 13.5, 39.5, 16)


def _paint_pips(painter: QPainter, card: Card, colour: QColor) -> None:
    size, pairs, singles = _PIPS[card.rank]
    # The wide index of a ten needs more room.
    spread = 14.2 if card.rank is Rank.TEN else 15.2
    places = [(x, y) for y in pairs for x in (-spread, spread)]
    for x, y in places + [(0, y) for y in singles]:
        paint_pip(painter, card.suit, colour, _CENTRE_X + x, _CENTRE_Y + y, size, 180 * (y > 0))


def paint_small(painter: QPainter, symbol: str, suit: Suit, colour: QColor) -> None:
    paint_glyphs(painter, QRectF(3.5, 5, 36 if len(symbol) > 1 else 25, 35), symbol, colour)
    # The small pip tells the suit when the next card or line of a fan hides the large one.
    paint_pip(painter, suit, colour, 16, 52, 20)
    paint_pip(painter, suit, colour, 60, 98, 64)


def _paint_joker(painter: QPainter, card: Joker) -> None:
    from cardtable_gui.scene.art.figures import paint_jester

    suit = Suit.HEARTS if card.is_red else Suit.SPADES
    colour = suit_colour(suit, four_colour=False)
    # The star is solid on the red joker and hollow on the black, so colour is not the only clue.
    if is_small(painter):
        with placed(painter, 2, 12):
            paint_jester(painter, suit)
        _paint_star(painter, colour, 19, 22, 16, solid=card.is_red)
        return
    paint_jester(painter, suit)
    for end in (placed(painter, 0, 0), upside_down(painter)):
        with end:
            _paint_star(painter, colour, 18.5, 10.5, 5, solid=card.is_red)
            for row, letter in enumerate("JOKER"):
                paint_glyphs(painter, QRectF(4, 6 + 10 * row, 9, 8.6), letter, colour)


def _paint_star(
    painter: QPainter, colour: QColor, x: float, y: float, radius: float, solid: bool
) -> None:
    stamp(painter, _STAR, colour, x, y, radius)
    if not solid:
        stamp(painter, _STAR, PAPER, x, y, radius / 2)
