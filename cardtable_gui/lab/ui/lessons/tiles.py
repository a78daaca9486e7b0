"""A lesson as a tile, and a shelf of them."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from cardtable_gui.lab.ui.chips import Chip, Faces
from cardtable_gui.lab.ui.drawing import (
    FELT_RADIUS,
    LEFT,
    box,
    look_of,
    paint_fan,
    paint_verdict,
    paragraph,
    paragraph_height,
)
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import empty
from cardtable_gui.scene.style import felt_brush

_COLUMNS = 3


class LessonTile(Chip):
    def __init__(
        self, title: str, about: str, faces: Faces, act: Callable[[], object], done: bool = False
    ) -> None:
        super().__init__(title, "", lambda _: act(), faces)
        self._about, self.done = about, done
        self.setAccessibleDescription(about + " Finished." * done)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(124))

    def paint_content(self, painter: QPainter, rect: QRectF) -> None:
        colours, inner = theme.colours(), rect.adjusted(px(8), px(8), -px(10), -px(8))
        cloth = QRectF(inner.topLeft(), inner.size())
        cloth.setWidth(min(px(124), inner.width() * 0.33))
        look = look_of(self)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(felt_brush(look.felt))
        painter.drawRoundedRect(cloth, px(FELT_RADIUS), px(FELT_RADIUS))
        paint_fan(painter, cloth.adjusted(px(8), px(16), -px(8), -px(16)), self.faces, look)
        if self.done:
            badge = QRectF(cloth.left() - px(4), cloth.top() - px(4), px(24), px(24))
            box(painter, badge, colours.accent, None, 12)
            paint_verdict(painter, QPointF(badge.center()), px(14), True, colours.on_accent)
        words = inner.adjusted(cloth.width() + px(12), 0, 0, 0)
        painter.setClipRect(words)
        title = paragraph_height(self.words, words.width(), 16, bold=True)
        about = paragraph_height(self._about, words.width(), 14)
        words.setTop(words.top() + max(0, words.height() - title - about - px(3)) / 2)
        if title > inner.height() / 2:
            title = px(20)
            line = QRectF(words.left(), words.top(), words.width(), title)
            write(painter, line, self.words, 16, bold=True, align=LEFT)
        else:
            paragraph(painter, words, self.words, 16, bold=True)
        paragraph(painter, words.translated(0, title + px(3)), self._about, 14, colours.muted)


class Shelf(QGridLayout):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[LessonTile] = []
        self.setSpacing(px(10))
        for place in range(_COLUMNS):
            self.setColumnStretch(place, 1)

    def add(self, lesson: LessonTile) -> None:
        self.addWidget(lesson, *divmod(len(self.tiles), _COLUMNS))
        self.tiles.append(lesson)
        lesson.show()

    def clear(self) -> None:
        empty(self)
        self.tiles = []
