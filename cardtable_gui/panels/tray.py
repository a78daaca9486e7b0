"""A grid of buttons that floats on the felt."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.engine import Action, Button, Tray
from cardtable_gui.panels.overlay import Overlay
from cardtable_gui.panels.play_button import PlayButton, Size
from cardtable_gui.panels.widgets import column, label, row


def shape_of(tray: Tray) -> tuple[int, ...]:
    return tuple(map(len, tray.rows))


class TrayWidget(Overlay):
    """It serves every tray of one shape, since making a bidding box anew would drop a frame."""

    def __init__(
        self, felt: QWidget, shape: tuple[int, ...], press: Callable[[Button], None]
    ) -> None:
        super().__init__(felt)
        self._tray = Tray("", ())
        self._press = press
        self._title = label("", "body")
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        lines = [[PlayButton() for _ in range(length)] for length in shape]
        self.buttons = list(chain.from_iterable(lines))
        for number, widget in enumerate(self.buttons):
            widget.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            widget.clicked.connect(partial(self._on_click, number))
        rows = (row(*line, spacing=3) for line in lines)
        self.setLayout(column(self._title, *rows, spacing=3, margin=8))

    def show_tray(self, tray: Tray, refusal: Callable[[Action], str | None]) -> None:
        self._tray = tray
        self._title.setText(tray.title)
        self.setAccessibleName(tray.title)
        size = Size.CELL if len(tray.rows) > 2 else Size.FULL
        for widget, spec in zip(self.buttons, chain.from_iterable(tray.rows), strict=True):
            widget.show_button(spec, refusal(spec.action), size)
        self.place()
        self.show()

    def place(self) -> None:
        self.ensurePolished()
        if layout := self.layout():
            layout.activate()
        self.resize(self.sizeHint().boundedTo(self.felt.size()))
        room = self.felt.size() - self.size()
        left = round(self.felt.width() * self._tray.x - self.width() / 2)
        top = round(self.felt.height() * self._tray.y - self.height() / 2)
        self.move(max(0, min(left, room.width())), max(0, min(top, room.height())))

    def _on_click(self, number: int) -> None:
        self._press(self.buttons[number].spec)
