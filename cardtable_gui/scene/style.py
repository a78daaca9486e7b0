"""Colours and type on the felt."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QRadialGradient, Qt

from cardtable_gui.engine import Tone

FONT_FAMILIES = ["Inter", "Segoe UI", "Helvetica Neue", "Liberation Sans", "Arial", "Noto Sans"]
SMALLEST_TEXT = 11

GOLD = QColor("#f5d880")
INK = QColor("#15191a")
CHALK = QColor("#f4f7f5")
FAINT_CHALK = QColor("#d5ebe0")
SELECTED = QColor("#6fc0ff")

BADGES = {
    Tone.PLAIN: (QColor(8, 26, 20, 215), CHALK),
    Tone.ACTIVE: (GOLD, INK),
    Tone.GOOD: (QColor("#b9f0c9"), INK),
    Tone.BAD: (QColor("#8f2f24"), CHALK),
}
"""Background and text."""

FELTS = {
    "green": ("Green", "#196c4b", "#0c3d2b"),
    "blue": ("Blue", "#215f96", "#0e2a49"),
    "wine": ("Wine", "#8a2c42", "#3f121d"),
    "slate": ("Slate", "#4a565f", "#1b2126"),
}
"""Label, centre and edge."""


class Appearance(NamedTuple):
    four_colour: bool = False
    back: str = "blue"
    felt: str = "green"
    text_scale: float = 1.0


def felt_brush(felt: str) -> QRadialGradient:
    """It stretches over whatever shape it fills."""
    _, centre, edge = FELTS.get(felt, FELTS["green"])
    light = QRadialGradient(0.5, 0.48, 0.75)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(centre))
    light.setColorAt(1, QColor(edge))
    return light


def ink_on(background: str) -> str:
    """Black or white, whichever has more contrast."""
    colour = QColor(background)
    red, green, blue = (part**2.2 for part in (colour.redF(), colour.greenF(), colour.blueF()))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#ffffff"


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so give it markup that shows the text as it is."""
    return text and Qt.convertFromPlainText(text, Qt.WhiteSpaceMode.WhiteSpaceNormal)


def font(pixels: float, bold: bool = False) -> QFont:
    # A copy shares the original's typeface, which a new font would have to look up again.
    return QFont(_font(round(pixels), bold))


@cache
def _font(pixels: int, bold: bool) -> QFont:
    face = QFont(FONT_FAMILIES)
    face.setPixelSize(pixels)
    face.setBold(bold)
    return face
