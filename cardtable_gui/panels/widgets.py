"""Small widgets in the theme's style."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable_gui.panels.theme import px

STRETCH = None
_DEEPEST_NESTING = 8


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """A label that never takes its text for markup."""
    made = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    return made


def set_tone(words: QLabel, tone: str) -> None:
    """Colour a label "good" or "warm", whatever the theme; "" leaves it to its role."""
    if (words.property("tone") or "") != tone:
        words.setProperty("tone", tone)
        words.style().polish(words)
        words.update()


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say this."""
    # PySide takes some milliseconds to set these up, which the first paint can do without.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


def say(words: QLabel, text: str) -> None:
    words.setText(text)
    announce(words, text)


def button(text: str, clicked: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text.replace("&", "&&"), autoDefault=False)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: clicked())
    return made


def row(*parts: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margin)


def column(*parts: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margin)


def tile(layout: QLayout, role: str = "tile") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def empty(layout: QLayout) -> None:
    """Delete the widgets of a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def finish_layout() -> None:
    """Qt lays out one level of widgets at a time, and would paint each half-done state."""
    for _ in range(_DEEPEST_NESTING):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _filled(
    box: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int
) -> QBoxLayout:
    box.setSpacing(px(spacing))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if part is STRETCH:
            box.addStretch()
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box


class AnswerTile(QFrame):
    """A question over its working, and the answer as a large figure."""

    def __init__(self, *beside: QWidget, title_role: str = "body") -> None:
        super().__init__()
        self.title = label("", title_role, wrap=True)
        self.working = label("", "muted", wrap=True)
        self.answer = label("", "answer")
        words = column(self.title, self.working, spacing=3)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        line = row(words, self.answer, *beside, margin=10)
        line.setStretch(0, 1)
        self.setProperty("role", "tile")
        self.setLayout(line)


class Scroller(QScrollArea):
    """Tab passes to what is in it, which then scrolls into view."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__(widgetResizable=True)
        self.content = QWidget()
        self.setWidget(self.content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if layout is not None:
            self.content.setLayout(layout)


class Segments(QWidget):
    """A choice of one, with every option in sight."""

    changed = Signal()

    def __init__(
        self, choices: Mapping[Any, str], name: str, role: str = "segment", upright: bool = False
    ) -> None:
        super().__init__()
        self._values = list(choices)
        self._group = QButtonGroup(self)
        self.setAccessibleName(name)
        for number, text in enumerate(choices.values()):
            option = button(text, self.changed.emit, role)
            option.setCheckable(True)
            option.setAccessibleName(f"{name}: {text}")
            self._group.addButton(option, number)
        options = self._group.buttons()
        self.setLayout(column(*options, spacing=6) if upright else row(*options, spacing=3))

    def value(self) -> Any:
        """None while nothing is chosen."""
        chosen = self._group.checkedId()
        return self._values[chosen] if chosen >= 0 else None

    def set_value(self, value: object) -> None:
        if value == self.value():
            return
        self._group.setExclusive(False)
        for option, own in zip(self._group.buttons(), self._values, strict=True):
            option.setChecked(own == value)
        self._group.setExclusive(True)


class Figures(QWidget):
    """A row of tiles, each a caption over a number."""

    def __init__(self) -> None:
        super().__init__()
        self._values: dict[str, QLabel] = {}
        self._row = row()
        self.setLayout(self._row)

    def show_figures(self, figures: Mapping[str, str]) -> None:
        if list(figures) != list(self._values):
            empty(self._row)
            self._values = {caption: label("", "figure") for caption in figures}
            for caption, value in self._values.items():
                heading = label(caption, "muted")
                for part in (heading, value):
                    part.setAlignment(Qt.AlignmentFlag.AlignCenter)
                self._row.addWidget(tile(column(heading, value, spacing=0, margin=6)), 1)
        for caption, text in figures.items():
            self._values[caption].setText(text)
            self._values[caption].setAccessibleName(f"{caption}: {text}")
        if self.parent():
            self.setHidden(not figures)
