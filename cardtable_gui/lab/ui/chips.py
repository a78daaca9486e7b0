"""The clickable words of a question, and the pop-ups that they open."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLayout, QPushButton, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.ui.drawing import LEFT, box, look_of, paint_fan, text_width
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.form import Stepper
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row

Faces = Sequence[BaseCard | None]

_TEXT = 15
_HEIGHT = 33
_WIDEST = 330


class Word(Picture):
    """A fixed word among chips."""

    def __init__(self, text: str, lead: bool = False) -> None:
        super().__init__()
        self.text, self._lead = text, lead
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        width = ceil(text_width(self.text, _TEXT, self._lead)) + px(3)
        return QSize(max(width, px(50) * self._lead), px(_HEIGHT))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colour = theme.colours().accent if self._lead else ""
        write(painter, rect, self.text, _TEXT, colour, bold=self._lead, align=LEFT)


class Chip(Guarded, QPushButton):
    """A word to click, with a few cards beside it. `act` gets the chip, to hang a pop-up on."""

    def __init__(
        self,
        text: str,
        name: str,
        act: Callable[["Chip"], object],
        faces: Faces = (),
        opens: bool = True,
        quiet: bool = False,
    ) -> None:
        super().__init__(autoDefault=False)
        self.faces, self._name, self._opens, self._quiet = faces, name, opens, quiet
        self.ink: QColor | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: act(self))
        self.say(text)

    def say(self, text: str) -> None:
        self.words = text
        self.setAccessibleName(f"{self._name}: {text}" if self._name else text)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        words = min(px(_WIDEST), text_width(self.words, _TEXT, not self._quiet))
        extras = self._fan_width() + px(14) * self._opens + px(20)
        return QSize(max(px(_HEIGHT), ceil(words + extras)), px(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        fill = None if self._quiet else colours.raised
        edge = colours.accent if self.underMouse() else colours.raised if self._quiet else None
        outline = colours.text if self.hasFocus() else edge
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box(painter, rect, colours.accent if self.isChecked() else fill, outline)
            self.paint_content(painter, rect)

    def paint_content(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours()
        ink = self.ink.name() if self.ink else colours.muted if self._quiet else colours.text
        ink = colours.on_accent if self.isChecked() else ink
        if self.faces:
            fan = QRectF(rect.left() + px(4), rect.top() + px(2), self._fan_width() - px(3), px(27))
            paint_fan(painter, fan, self.faces, look_of(self))
        words = rect.adjusted(self._fan_width() + px(6), 0, -px(6) - px(14) * self._opens, 0)
        write(painter, words, self.words, _TEXT, ink, bold=not self._quiet)
        if self._opens:
            tip = QPointF(rect.right() - px(13), rect.center().y() + px(3))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.accent))
            painter.drawPolygon([tip, tip + QPointF(-px(4), -px(5)), tip + QPointF(px(4), -px(5))])

    def _fan_width(self) -> int:
        return px(9 + 14 * len(self.faces)) if self.faces else 0


class Tile(Chip):
    """A large choice: a fan of cards, a title and a line about it."""

    def __init__(self, title: str, about: str, faces: Faces, act: Callable[[], object]) -> None:
        super().__init__(title, "", lambda _: act(), faces)
        self._about = about
        self.setAccessibleDescription(about)

    def sizeHint(self) -> QSize:
        words = max(text_width(self.words, 14, True), text_width(self._about, 12))
        return QSize(ceil(min(words, px(_WIDEST))) + px(124), px(58))

    def paint_content(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours()
        ink = colours.on_accent if self.isChecked() else ""
        fan = QRectF(rect.left() + px(8), rect.top() + px(7), px(96), px(42))
        paint_fan(painter, fan, self.faces, look_of(self))
        line = QRectF(rect.left() + px(112), rect.top() + px(9), rect.width() - px(116), px(20))
        title = line if self._about else line.translated(0, px(9))
        write(painter, title, self.words, 14, ink, bold=True, align=LEFT)
        write(
            painter, line.translated(0, px(19)), self._about, 12, ink or colours.muted, align=LEFT
        )


def choice(text: str, name: str, chosen: bool, act: Callable[[], object]) -> Chip:
    return marked(Chip(text, name, lambda _: act(), opens=False), chosen)


def marked(chip: Chip, chosen: bool) -> Chip:
    chip.setCheckable(True)
    chip.setChecked(chosen)
    return chip


def grid(parts: Iterable[QWidget], columns: int) -> QGridLayout:
    cells = QGridLayout()
    cells.setSpacing(px(5))
    for index, part in enumerate(parts):
        cells.addWidget(part, *divmod(index, columns))
    return cells


class Popup(Guarded, QFrame):
    """Opens under a chip and outlives it. Escape or a click outside closes it."""

    def __init__(self, chip: QWidget, title: str) -> None:
        super().__init__(chip.window(), Qt.WindowType.Popup)
        self._corner = chip.mapToGlobal(QPoint(0, chip.height() + px(3)))
        self._title, self._window_area = title, chip.window().geometry()
        # The pop-up takes the mouse, so the chip would never hear that it has left.
        chip.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        chip.update()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(title)

    def then(self, act: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """For a choice that ends the pop-up."""

        def close_and_act() -> None:
            self.close()
            act(*arguments)

        return close_and_act

    def open(self, *parts: QWidget | QLayout, done: bool = False) -> None:
        """With `done`, it has a button to close it."""
        heading = row(label(self._title, "body"), STRETCH)
        if done:
            heading.addWidget(button("Done", self.close, "primary"))
        self.setLayout(column(heading, *parts, margin=12))
        self.adjustSize()
        room, size = self.screen().availableGeometry(), self.size()
        within_window = room.intersected(self._window_area)
        if within_window.size().boundedTo(size) == size:
            room = within_window
        self.move(
            max(room.left(), min(self._corner.x(), room.right() - size.width())),
            max(room.top(), min(self._corner.y(), room.bottom() - size.height())),
        )
        self.show()
        chips = self.findChildren(Chip)
        if first := next((chip for chip in chips if chip.isChecked()), next(iter(chips), None)):
            first.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            colours, rect = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
            box(painter, rect, colours.tile, colours.neutral, 0)


def menu(name: str, choices: dict[str, Callable[[], object]], current: str) -> Chip:
    """A chip that reads `current` and offers the others."""
    return Chip(current, name, lambda chip: offer(chip, name, choices, current))


def offer(
    chip: QWidget, title: str, choices: dict[str, Callable[[], object]], current: str = ""
) -> None:
    popup = Popup(chip, title)
    options = [choice(text, "", text == current, popup.then(act)) for text, act in choices.items()]
    popup.open(grid(options, ceil(len(options) / 10)))


def number(
    name: str, value: int, usual: range, limits: tuple[int, int], put: Callable[[int], object],
    text: Callable[[int], str] = "{:,}".format,
) -> Chip:  # fmt: skip
    """A chip that offers the `usual` numbers at a click, and any within `limits` by typing."""

    def ask(chip: Chip) -> None:
        popup = Popup(chip, name)
        options = [choice(str(n), "", n == value, popup.then(put, n)) for n in usual]
        other = Stepper(*limits, name)
        other.set_value(value)
        other.changed.connect(lambda: put(other.value()))
        other.changed.connect(partial(_unmark, options))
        popup.open(grid(options, 7), row(label("Any number", "muted"), other), done=True)

    return Chip(text(value), name, ask)


def _unmark(chips: Iterable[Chip]) -> None:
    for chip in chips:
        chip.setChecked(False)
