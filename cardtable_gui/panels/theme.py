"""Colours and sizes of everything but the felt.

Widgets that paint themselves read `colours()`, `px()` and `font()` as they paint. Stock widgets
take a "role" property, which the style sheet knows.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QDir, QSize
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QBoxLayout, QGridLayout, QWidget

from cardtable_gui.scene import style


class Colours(Struct, frozen=True):
    bar: str
    panel: str
    tile: str
    raised: str
    hover: str
    line: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    note: str
    cool: str
    warm: str
    good: str
    neutral: str
    is_dark: bool = True


DARK = Colours(
    bar="#151a19",
    panel="#1b2321",
    tile="#242f2c",
    raised="#2f3c38",
    hover="#3c4b46",
    line="#3c4b46",
    text="#f1f5f3",
    muted="#a9b9b3",
    disabled="#6d7b76",
    accent="#e8c568",
    on_accent="#1a1607",
    note="#302f22",
    cool="#6cb6f0",
    warm="#f08a6c",
    good="#7fd6a0",
    neutral="#62736d",
)
LIGHT = Colours(
    bar="#e6eae7",
    panel="#f6f8f6",
    tile="#e7ece9",
    raised="#d8e0db",
    hover="#c6d1cb",
    line="#b9c5bf",
    text="#141b19",
    muted="#4a5853",
    disabled="#8b9792",
    accent="#7a5700",
    on_accent="#ffffff",
    note="#f5ecd0",
    cool="#1664a8",
    warm="#b03a17",
    good="#17693c",
    neutral="#8a9a94",
    is_dark=False,
)
HIGH_CONTRAST = Colours(
    bar="#121514",
    panel="#000000",
    tile="#1c1f1e",
    raised="#303634",
    hover="#4a5350",
    line="#8a9691",
    text="#ffffff",
    muted="#e6ece9",
    disabled="#8a9691",
    accent="#ffd84d",
    on_accent="#000000",
    note="#33300f",
    cool="#7cc7ff",
    warm="#ff9d7d",
    good="#8ff0b2",
    neutral="#93a39d",
)


class _Current(Struct):
    colours: Colours = DARK
    scale: float = 1.0


_current = _Current()
_ANY = 2**24 - 1
"""Qt's QWIDGETSIZE_MAX."""
_ANY_SIZE = QSize(_ANY, _ANY)


def colours() -> Colours:
    return _current.colours


def scale() -> float:
    return _current.scale


@contextmanager
def on_paper() -> Iterator[None]:
    """Paint in light colours for a while, whatever the screen shows."""
    shown, _current.colours = _current.colours, LIGHT
    try:
        yield
    finally:
        _current.colours = shown


def px(length: float) -> int:
    """A length designed for a small window, at the present scale."""
    return round(length * _current.scale)


def font(size: float = 13, bold: bool = False) -> QFont:
    return style.font(px(size), bold)


def apply(app: QApplication, palette: Colours, scale: float) -> None:
    if app.styleSheet() and (palette, scale) == (_current.colours, _current.scale):
        return
    if scale != _current.scale:
        _rescale(app, _current.scale, scale)
    _current.colours, _current.scale = palette, scale
    # Replacing a sheet restyles each widget once for every ancestor. Clearing it first is quicker.
    app.setStyleSheet("")
    app.setPalette(_qt_palette(palette))
    app.setFont(font())
    resources = files("cardtable_resources")
    QDir.setSearchPaths("resources", [str(resources)])
    sheet = resources.joinpath("theme.qss").read_text(encoding="utf-8")
    # "@accent;" is a colour and "12dp" a scaled length.
    named = asdict(palette)
    sheet = re.sub(r"@(\w+)", lambda match: named[match[1]], sheet)
    app.setStyleSheet(re.sub(r"(\d+)dp", lambda match: f"{px(int(match[1]))}px", sheet))


def _rescale(app: QApplication, old: float, new: float) -> None:
    """Gaps and limits on size were set in pixels when their widgets were made."""
    for window in (widget for widget in app.topLevelWidgets() if widget.parent() is None):
        for layout in (*window.findChildren(QBoxLayout), *window.findChildren(QGridLayout)):
            # The first sizes are kept, or rounding would wear small gaps away.
            if layout.property("designed") is None:
                layout.setProperty("designed", layout.contentsMargins().toMarginsF() / old)
                layout.setProperty("gap", layout.spacing() / old)
            layout.setContentsMargins((layout.property("designed") * new).toMargins())
            if (gap := layout.property("gap")) > 0:
                layout.setSpacing(round(gap * new))
        for widget in window.findChildren(QWidget):
            least, most = widget.minimumSize(), widget.maximumSize()
            if not widget.isWindow() and (not least.isNull() or most != _ANY_SIZE):
                widget.setMinimumSize(least * (new / old))
                limits = (
                    n if n == _ANY else round(n * new / old) for n in (most.width(), most.height())
                )
                widget.setMaximumSize(*limits)


def _qt_palette(palette: Colours) -> QPalette:
    qt = QPalette(QColor(palette.raised), QColor(palette.panel))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), palette.text),
        ((role.Base, role.ToolTipBase), palette.tile),
        ((role.AlternateBase,), palette.panel),
        ((role.Highlight, role.Accent, role.Link), palette.accent),
        ((role.HighlightedText,), palette.on_accent),
        ((role.PlaceholderText,), palette.muted),
    ):
        for each in roles:
            qt.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        qt.setColor(QPalette.ColorGroup.Disabled, each, QColor(palette.disabled))
    return qt
