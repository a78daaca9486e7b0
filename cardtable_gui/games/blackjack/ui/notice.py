"""A message with buttons that floats over the felt, clear of the hands, until it is dealt with."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QBoxLayout, QWidget

from cardtable_gui.panels.overlay import Overlay
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import announce, button, label, row


class Notice(Overlay):
    def __init__(self, felt: QWidget, choices: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(felt)
        self._level: float | None = None
        self._gives_way = False
        self.words = label("", "body", wrap=True)
        self.buttons = {
            text: button(text, act, "segment" if number else "primary")
            for number, (text, act) in enumerate(choices.items())
        }
        self._box = row(self.words, row(*self.buttons.values(), spacing=4), margin=10)
        self._box.setStretch(0, 1)
        self.setLayout(self._box)

    def say(self, text: str, level: float | None = None) -> None:
        """Across the felt at this share of its height, or else over the discards. "" hides it."""
        is_new = text != self.words.text()
        if not is_new and level == self._level:
            return
        self._level = level
        self.words.setText(text)
        self.setAccessibleName(text)
        if not text:
            self.put_away()
            return
        self.setHidden(self._gives_way)
        self.place()
        if is_new:
            self.raise_()
            announce(self, text)

    def give_way(self, gives_way: bool) -> None:
        """Stay out of sight while a question takes the same place."""
        self._gives_way = gives_way
        self.setHidden(gives_way or not self.words.text())
        self.place()

    def place(self) -> None:
        felt, ways = self.felt.size(), QBoxLayout.Direction
        self._box.setDirection(ways.TopToBottom if self._level is None else ways.LeftToRight)
        self.ensurePolished()
        if self._level is None:
            width = max(round(felt.width() * 0.22), self._box.minimumSize().width(), px(170))
            self.setGeometry(px(8), px(8), width, self.heightForWidth(width))
        else:
            width = min(px(540), felt.width() - px(24))
            height = self.heightForWidth(width)
            top = round(felt.height() * self._level - height / 2)
            self.setGeometry((felt.width() - width) // 2, top, width, height)
