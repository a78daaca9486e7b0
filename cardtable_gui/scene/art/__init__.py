"""The vector art: card faces and backs, chips, suits and the app icon.

Each function paints into a rectangle of any size, casts no shadow and leaves the painter as it
found it. Callers cache the result as a pixmap.
"""

from cardtable_gui.scene.art.backs import BACKS, paint_back
from cardtable_gui.scene.art.blank import CARD_ASPECT, CORNER, paint_blank
from cardtable_gui.scene.art.chips import CHIP_VALUES, chip_colour, paint_chip
from cardtable_gui.scene.art.faces import paint_face
from cardtable_gui.scene.art.icon import paint_icon
from cardtable_gui.scene.art.suits import paint_suit, suit_colour

__all__ = [
    "BACKS", "CARD_ASPECT", "CHIP_VALUES", "CORNER", "chip_colour", "paint_back", "paint_blank",
    "paint_chip", "paint_face", "paint_icon", "paint_suit", "suit_colour",
]  # fmt: skip
