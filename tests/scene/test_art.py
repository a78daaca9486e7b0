"""The art, checked by its pixels."""

import re
from dataclasses import dataclass
from importlib.resources import files
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from scipy import ndimage

from cardtable_gui.domain import BaseCard, Card, CustomCard, Joker, Rank, Suit
from cardtable_gui.scene import art
from cardtable_gui.scene.art.generated import corner_index

pytestmark = pytest.mark.usefixtures("qapp")

PACK = Card.pack()
JOKERS = [Joker(is_red=True), Joker(is_red=False)]
COURTS = [card for card in PACK if card.rank >= Rank.JACK]
NUMBERS = [card for card in PACK if Rank.TWO <= card.rank <= Rank.TEN]


def render(paint, width, *args, ratio=1, margin=0):
    """RGBA rows. The rectangle is `width` logical pixels wide."""
    height = round(width * art.CARD_ASPECT)
    size = (width + 2 * margin) * ratio, (height + 2 * margin) * ratio
    image = QImage(*size, QImage.Format.Format_RGBA8888)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    with QPainter(image) as painter:
        before = painter.transform(), painter.pen(), painter.brush(), painter.renderHints()
        paint(painter, QRectF(margin, margin, width, height), *args)
        after = painter.transform(), painter.pen(), painter.brush(), painter.renderHints()
        assert after == before
        assert not painter.hasClipping()
    return np.array(image.constBits()).reshape(size[1], size[0], 4).astype(int)


def face(card, width=200, four_colour=False, **options):
    return render(art.paint_face, width, card, four_colour, **options)


def inked(pixels):
    return (pixels[..., 3] == 255) & (pixels[..., :3].min(axis=2) < 150)


def share_of(pixels, colour):
    return (pixels == QColor(colour).getRgb()).all(axis=2).mean()


def difference(first, second):
    """The share of pixels that clearly differ."""
    return (abs(first - second).max(axis=2) > 60).mean()


def custom(name, **traits):
    return CustomCard(name, tuple(traits.items()))


@pytest.mark.parametrize("width", [32, 60, 130])
def test_every_face_differs_from_every_other(width):
    assert len({face(card, width).tobytes() for card in PACK + JOKERS}) == 54


@pytest.mark.parametrize("card", NUMBERS, ids=str)
def test_a_number_card_has_that_many_separate_pips_clear_of_the_indices(card):
    labels, _ = ndimage.label(inked(face(card, 300)), np.ones((3, 3)))
    boxes = ndimage.find_objects(labels)
    top_index = [(y, x) for y, x in boxes if x.stop <= 0.27 * 300 and y.stop <= 0.40 * 420]
    assert len(top_index) == len(card.rank.symbol) + 1
    assert len(boxes) - 2 * len(top_index) == card.rank


@pytest.mark.parametrize("width", [32, 60])
def test_the_strip_that_shows_in_a_fan_tells_cards_apart(width):
    strips = {face(card, width)[:, : int(0.27 * width)].tobytes() for card in PACK + JOKERS}
    assert len(strips) == 54


@pytest.mark.parametrize("card", COURTS, ids=str)
def test_a_court_is_double_headed_and_has_a_face(card):
    pixels = face(card)
    assert difference(pixels, pixels[::-1, ::-1]) < 0.005
    red, green, blue = pixels[58:80, 88:116, :3].transpose(2, 0, 1)
    assert ((red > 170) & (red > green + 20) & (green > blue + 15)).mean() > 0.4
    assert (pixels[58:70, 84:118, :3].max(axis=2) < 60).any()


def test_no_two_courts_share_a_drawing():
    def edges(card):
        grey = face(card)[14:135, 58:186, :3].mean(axis=2)
        return ndimage.gaussian_gradient_magnitude(grey, 1).ravel()

    for first, second in combinations(map(edges, COURTS), 2):
        assert np.corrcoef(first, second)[0, 1] < 0.7


def test_every_part_that_a_figure_uses_is_drawn_somewhere():
    folder = files("cardtable_resources") / "art"
    texts = {file.name: file.read_text(encoding="utf-8") for file in folder.glob("*.svg")}
    parts, layout = texts.pop("parts.svg"), texts.pop("court.svg")
    del texts["chevron.svg"]
    assert len(texts) == 13
    for name, text in texts.items():
        whole = parts + text + ("" if name == "joker.svg" else layout)
        assert set(re.findall('href="#(.+?)"', whole)) <= set(re.findall(' id="(.+?)"', whole))


@pytest.mark.parametrize("code", ["Ad", "7d", "Kd", "Ac", "7c", "Kc"])
@pytest.mark.parametrize("width", [40, 130])
def test_four_colours_give_blue_diamonds_and_green_clubs(code, width):
    card = Card.parse(code)
    colour = art.suit_colour(card.suit, four_colour=True)
    assert np.argmax(colour.getRgb()[:3]) == (2 if card.suit is Suit.DIAMONDS else 1)
    assert share_of(face(card, width, four_colour=True), colour) > 0.01
    assert share_of(face(card, width), colour) == 0


def luminance(colour):
    channels = np.array(QColor(colour).getRgbF()[:3])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("suit", Suit)
@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize(("on_dark", "ground"), [(True, "#1b2321"), (False, "#fffdf7")])
def test_suit_colours_have_enough_contrast(suit, four_colour, on_dark, ground):
    dark, light = sorted(map(luminance, (art.suit_colour(suit, four_colour, on_dark), ground)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_a_small_card_keeps_its_large_index_on_a_sharp_screen():
    king = Card.parse("Ks")
    assert difference(face(king, 40, ratio=2), face(king, 20, ratio=4)) < 0.001
    assert difference(face(king, 40, ratio=2), face(king, 80)) > 0.1
    assert difference(face(king, 55), face(king, 55)[::-1, ::-1]) > 0.2
    assert difference(face(king, 60), face(king, 60)[::-1, ::-1]) < 0.02


@pytest.mark.parametrize(
    "call",
    [
        *[(art.paint_face, card) for card in (PACK[0], PACK[9], PACK[12], JOKERS[0], custom("Ox"))],
        *[(art.paint_back, style) for style in art.BACKS],
        (art.paint_chip, 2500),
        (art.paint_suit, Suit.CLUBS, QColor("red")),
        (art.paint_icon,),
    ],
    ids=lambda call: "-".join([call[0].__name__, *map(str, call[1:2])]),
)
@pytest.mark.parametrize("width", [30, 150])
def test_art_fills_its_rectangle_and_stays_inside(call, width):
    alpha = render(call[0], width, *call[1:], margin=10)[..., 3]
    assert alpha[10:-10, 10:-10].mean() > 90
    assert alpha[10, 10] < 32
    alpha[10:-10, 10:-10] = 0
    assert alpha.max() < 32


def test_backs_differ_and_do_not_tell_which_way_up_a_card_is():
    assert next(iter(art.BACKS)) == "blue"
    backs = [render(art.paint_back, 200, style) for style in art.BACKS]
    assert all(abs(first - second).mean() > 10 for first, second in combinations(backs, 2))
    assert all(difference(back, back[::-1, ::-1]) < 0.005 for back in backs)


def test_chips_have_their_own_colours_and_labels():
    assert art.CHIP_VALUES == (50, 100, 500, 2500, 10000, 50000, 100000, 500000)
    chips = {cents: render(art.paint_chip, 100, cents) for cents in art.CHIP_VALUES}
    for cents, pixels in chips.items():
        assert max(chips, key=lambda other: share_of(pixels, art.chip_colour(other))) == cents
    assert len({inked(pixels[50:90, 30:70]).tobytes() for pixels in chips.values()}) == 8


def test_an_unknown_chip_or_back_is_named():
    with pytest.raises(ValueError, match="no chip of 75 cents"):
        art.chip_colour(75)
    with pytest.raises(ValueError, match="no card back 'tartan'"):
        render(art.paint_back, 100, "tartan")


@pytest.mark.parametrize(
    "name",
    [
        "Ox",
        "The High Priestess",
        "W" * 22,
        "W" * 90,
        "word " * 5000,
        "青眼の白龍" * 9,
        "ملكة القلوب",
    ],
    ids=lambda name: ascii(name[:8]) + str(len(name)),
)
def test_a_generated_name_fits_its_box(name):
    ink = inked(face(custom(name), 300))
    assert ink[213:324, 21:279].any()
    assert not ink[208:330, :18].any()
    assert not ink[208:330, 282:].any()
    assert not ink[327:338].any()


def test_markup_in_a_name_stays_text():
    assert difference(face(custom("<b>Ox</b>"))[140:220], face(custom("Ox"))[140:220]) > 0.03
    assert difference(face(custom("R&D"))[140:220], face(custom("RD"))[140:220]) > 0.02


@pytest.mark.parametrize(
    ("key", "value", "colour"), [("colour", "Teal", "teal"), ("Color", "#123456", "#123456")]
)
def test_a_generated_face_takes_a_named_colour(key, value, colour):
    assert share_of(face(custom("Ox", **{key: value})), colour) > 0.15


def test_cards_of_one_family_share_a_panel():
    def panel(name, suit):
        return face(custom(name, rank=name, suit=suit))[12:136, 56:188]

    assert difference(panel("2", "Cups"), panel("King", "Cups")) == 0
    assert difference(panel("2", "Cups"), panel("2", "Wands")) > 0.03


@pytest.mark.parametrize(
    ("name", "attributes", "index"),
    [
        ("Red 7", {}, "7"),
        ("The Fool", {"Number": "0"}, "0"),
        ("Knight of Cups", {"rank": "Knight"}, "KC"),
        ("青眼の白龍", {}, "青"),
        ("e\u0301clair", {}, "E\u0301"),
        ("🐉 dragon", {}, "🐉"),
        ("", {}, ""),
    ],
)
def test_corner_index(name, attributes, index):
    assert corner_index(name, attributes) == index


def paint_dot(painter, rect, card):
    painter.translate(rect.center())
    painter.fillRect(QRectF(-10, -10, 20, 20), QColor(card.name))


@dataclass(frozen=True)
class Dotted(BaseCard):
    art = f"{__name__}:paint_dot"
    name = "magenta"


def test_a_card_class_paints_its_own_art_on_the_blank():
    pixels = face(Dotted(), 100)
    assert tuple(pixels[70, 50]) == (255, 0, 255, 255)
    assert inked(pixels).sum() == 400


def test_broken_art_is_logged_and_the_card_stays_readable(caplog):
    class Broken(Dotted):
        art = "no_such_module:paint"

    assert difference(face(Broken()), face(custom("magenta"))) < 0.001
    assert "no_such_module:paint" in caplog.text
