"""Choosing a game by a picture of its table."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton, QDialog, QGridLayout, QWidget

from cardtable_gui.app.tables import opened
from cardtable_gui.engine import Session, registry
from cardtable_gui.models.guard import Guarded
from cardtable_gui.models.table_model import TableModel
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import paint_focus, write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import Scroller, column
from cardtable_gui.scene.style import Appearance, felt_brush
from cardtable_gui.scene.table_scene import TableScene

_ACROSS = 4
_TILE = QSize(232, 226)
_PICTURE = QSize(660, 440)
_PICTURE_SEED = 7
_MOVES_ON_A_BARE_TABLE = 5


_pictures: dict[tuple[str, bool], QPixmap] = {}


def _draw_table(game: registry.Game, betting: bool) -> Iterator[None]:
    """The real scene of a fresh deal, so that a plug-in gets its picture for nothing.

    It yields between pieces of work, each short enough for one pass of the event loop.
    """
    kind = game.load()
    yield
    session = opened(kind(None, betting), _PICTURE_SEED)
    if not any(map(any, session.view().zones.values())):
        _show_some_cards(session)
    scene, look = TableScene(TableModel(session.controller, session.view())), Appearance()
    yield
    scene.set_canvas(QSizeF(_PICTURE), 1, look)
    yield
    while scene.busy:
        yield
    picture = QPixmap(_PICTURE)
    with QPainter(picture) as painter:
        painter.fillRect(picture.rect(), felt_brush(look.felt))
        scene.render(painter)
    _pictures[game.id, betting] = picture


def _show_some_cards(session: Session) -> None:
    for _ in range(_MOVES_ON_A_BARE_TABLE):
        for action in session.legal_actions()[:1]:
            if session.refusal(action) is None:
                session.play(action, replies=False)


class GameTile(Guarded, QAbstractButton):
    def __init__(self, game: registry.Game) -> None:
        super().__init__()
        self.game = game
        self._picture: QPixmap | None = None
        self.setAccessibleName(game.name)
        self.setAccessibleDescription(game.summary)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(px(_TILE.width()), px(_TILE.height()))

    def show_picture(self, picture: QPixmap) -> None:
        width = round(self.width() * self.devicePixelRatioF())
        self._picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        felt = QRectF(1, 1, rect.width(), rect.width() * _PICTURE.height() / _PICTURE.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.raised if self.underMouse() else colours.tile))
            painter.drawRoundedRect(rect, px(9), px(9))
            if self._picture is not None:
                brush = QBrush(self._picture)
                brush.setTransform(
                    QTransform.fromScale(*[self.width() / self._picture.width()] * 2)
                )
                painter.setBrush(brush)
                painter.drawRoundedRect(felt, px(9), px(9))
            name = QRectF(px(10), felt.bottom() + px(6), rect.width() - px(18), px(24))
            write(painter, name, self.game.name, 16, bold=True, align=Qt.AlignmentFlag.AlignLeft)
            painter.setFont(theme.font(12))
            painter.setPen(QColor(colours.muted))
            summary = QRectF(name.bottomLeft(), rect.bottomRight()).adjusted(0, 0, -px(8), -px(4))
            painter.drawText(summary, Qt.TextFlag.TextWordWrap, self.game.summary)
            if self.hasFocus():
                paint_focus(painter, QRectF(self.rect()), 9, colours.accent)


class Chooser(Guarded, QDialog):
    def __init__(
        self, parent: QWidget, current: str, betting: bool, play: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose a game")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tiles = [GameTile(game) for game in registry.games()]
        self._drawing = self._draw_tables(betting)
        self.timer = QTimer(self, interval=0)
        room = self.screen().availableSize() * 0.96
        across = max(1, min(_ACROSS, (room.width() - px(40)) // px(_TILE.width() + 8)))
        scroller = Scroller()
        grid = QGridLayout(scroller.content)
        grid.setSpacing(px(8))
        for number, tile in enumerate(self.tiles):
            grid.addWidget(tile, *divmod(number, across))
            tile.clicked.connect(self.accept)
            tile.clicked.connect(partial(play, tile.game.id))
        self.setLayout(column(scroller))
        self.resize((grid.sizeHint() + QSize(px(12), px(4))).boundedTo(room))
        next(tile for tile in self.tiles if tile.game.id == current).setFocus()
        self.timer.timeout.connect(self._draw_more)
        self.timer.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        tile = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(tile, GameTile):
            tile.click()
        else:
            super().keyPressEvent(event)

    def _draw_tables(self, betting: bool) -> Iterator[None]:
        for tile in self.tiles:
            if (tile.game.id, betting) not in _pictures:
                yield from _draw_table(tile.game, betting)
            tile.show_picture(_pictures[tile.game.id, betting])
            yield

    def _draw_more(self) -> None:
        if next(self._drawing, True):
            self.timer.stop()
