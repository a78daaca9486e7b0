"""Text has a contrast of 4.5:1 with whatever it is written on, as WCAG 2 measures it."""

from itertools import product

import pytest
from msgspec.structs import asdict
from PySide6.QtGui import QColor

from cardtable_gui.panels import theme
from cardtable_gui.scene import style

THEMES = {"dark": theme.DARK, "light": theme.LIGHT, "projector": theme.HIGH_CONTRAST}
PAIRS = [
    *product(("text", "muted", "accent", "cool", "warm", "good"), ("bar", "panel", "tile", "note")),
    *product(("text", "muted"), ("raised",)),
    ("text", "hover"),
    ("on_accent", "accent"),
]


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def over(top, bottom):
    *parts, alpha = top.getRgbF()
    under = QColor(bottom).getRgbF()[:3]
    return QColor.fromRgbF(
        *(a * alpha + b * (1 - alpha) for a, b in zip(parts, under, strict=True))
    )


def test_the_measure():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#777777", "white") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_panels(name):
    colours = asdict(THEMES[name])
    ratios = {pair: contrast(*map(colours.get, pair)) for pair in PAIRS}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


@pytest.mark.parametrize("name", style.FELTS)
def test_felt(name):
    pairs = []
    for cloth in style.FELTS[name][1:]:
        pairs += [(ink, QColor(cloth)) for ink in (style.CHALK, style.FAINT_CHALK, style.GOLD)]
        pairs += [(ink, over(plate, cloth)) for plate, ink in style.BADGES.values()]
    ratios = {(ink.name(), ground.name()): contrast(ink, ground) for ink, ground in pairs}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_ink_on_any_plate():
    plates = [QColor(*rgb).name() for rgb in product(range(0, 256, 17), repeat=3)]
    assert min(contrast(style.ink_on(plate), plate) for plate in plates) >= 4.5
