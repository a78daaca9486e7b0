"""Widgets set like words: in lines that wrap."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import Scroller

_GAP = 5
_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.StyleChange)


class Flow(Guarded, QWidget):
    def __init__(self, *lines: Sequence[QWidget], indent: int = 0) -> None:
        super().__init__()
        self._lines: Sequence[Sequence[QWidget]] = ()
        self._indent = indent
        self._sizes: list[list[QSize]] = []
        """Of the words, kept since a layout asks for the height dozens of times."""
        self._corner: QWidget | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.set_lines(lines)

    @property
    def words(self) -> list[QWidget]:
        return [word for line in self._lines for word in line]

    def set_lines(self, lines: Sequence[Sequence[QWidget]]) -> None:
        """Widgets of the old lines that are not in the new ones are deleted."""
        old, self._lines = self.words, lines
        for gone in set(old) - set(self.words):
            gone.hide()
            gone.deleteLater()
        for word in self.words:
            if word.parent() is not self:
                word.setParent(self)
            word.show()
        self._arrange()

    def set_corner(self, corner: QWidget) -> None:
        """At the top right, where the first line makes room for it."""
        self._corner = corner
        corner.setParent(self)
        corner.show()
        self._arrange()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self._arrange()
        return super().event(event)

    def _arrange(self) -> None:
        self._sizes = [[word.sizeHint() for word in line] for line in self._lines if line]
        for word, place in zip(self.words, self._places(self.width()), strict=True):
            word.setGeometry(place)
        if self._corner is not None:
            self._corner.resize(self._corner.sizeHint())
            self._corner.move(self.width() - self._corner.width(), 0)
        self.updateGeometry()

    def _places(self, width: int) -> list[QRect]:
        places, top = [], 0
        taken = 0 if self._corner is None else self._corner.sizeHint().width() + px(_GAP)
        for sizes in self._sizes:
            left, height = 0, max(size.height() for size in sizes)
            for size in sizes:
                if left and left + size.width() > width - (0 if top else taken):
                    left, top = px(self._indent), top + height + px(_GAP)
                places.append(QRect(left, top, min(size.width(), width - left), height))
                left += size.width() + px(_GAP)
            top += height + px(_GAP)
        return places


class FlowScroller(Guarded, Scroller):
    """As high as its flow, which scrolls once it passes `tallest`."""

    def __init__(self, flow: Flow, tallest: int) -> None:
        self._flow, self._tallest, self._wanted = flow, tallest, 0
        super().__init__()
        self.setWidget(flow)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(60))

    def sizeHint(self) -> QSize:
        return QSize(px(200), self._wanted)

    def fit(self) -> None:
        wanted = min(self._flow.heightForWidth(self.viewport().width()), px(self._tallest))
        if wanted != self._wanted:
            self._wanted = wanted
            self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.fit()
        return super().viewportEvent(event)
