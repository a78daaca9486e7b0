"""The widget that shows the scene pixel for pixel, and hands on mouse and keys."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QToolTip, QWidget

from cardtable_gui.engine import Position, Sign
from cardtable_gui.models.driver import Driver
from cardtable_gui.models.guard import Guarded
from cardtable_gui.scene.gestures import Gestures
from cardtable_gui.scene.keyboard import Keyboard
from cardtable_gui.scene.mouse import Mouse
from cardtable_gui.scene.style import Appearance, felt_brush, tooltip
from cardtable_gui.scene.table_scene import TableScene

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class TableView(Guarded, QGraphicsView):
    first_painted = Signal()
    cursor_moved = Signal(str)
    """What the keyboard's cursor is now on, in words."""

    def __init__(self, driver: Driver, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # To wrap a widget that Qt made, PySide would first set up every widget class.
        self.setViewport(QWidget())
        self.table = TableScene(driver.model, self)
        self.gestures = Gestures(self.table, driver)
        self.keyboard = Keyboard(self.table, self.gestures)
        self._mouse = Mouse(self.table, driver, self.gestures)
        self._appearance = Appearance()
        self._painted = False
        self.setScene(self.table)
        self.setAccessibleName("Table")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.setMinimumSize(320, 240)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def selection(self) -> tuple[Position, ...]:
        return self.table.positions(self.table.selected)

    def select_all(self) -> None:
        table = self.table
        table.select({row for s in table.spots() if s.selectable for row in table.rows[s.key]})

    def set_appearance(self, appearance: Appearance) -> None:
        if appearance != self._appearance:
            self._appearance = appearance
            if self.isVisible():
                self._lay_out()

    def _lay_out(self) -> None:
        self._mouse.cancel()
        size = QSizeF(self.viewport().size())
        self.resetCachedContent()
        self.viewport().update()
        self.table.set_canvas(size, self.devicePixelRatioF(), self._appearance)
        self.setSceneRect(QRectF(self.viewport().rect()))
        self.keyboard.refresh()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(self.viewport().rect(), felt_brush(self._appearance.felt))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self._lay_out()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        target = self.gestures.target_at(event.pos().toPointF())
        text = ""
        if target and target.card and target.card.card:
            text = target.card.card.name
        elif target and isinstance(piece := self.table.pieces[target.key], Sign):
            text = piece.hint
        QToolTip.showText(event.globalPos(), tooltip(text), self)
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.keyboard.hide()
        if event.button() == Qt.MouseButton.LeftButton:
            self._mouse.press(event.position(), bool(event.modifiers() & _ADDING))
        else:
            self._mouse.cancel()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        target = self.gestures.target_at(event.position())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if not (is_left and target and self.gestures.double_click(target)):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._mouse.move(event.position())
            return
        target = self.gestures.target_at(event.position())
        live = target is not None and self.gestures.is_live(target)
        shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._mouse.release(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._mouse.cancel()
            self.keyboard.hide()
            self.table.select(set())
            event.ignore()
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.select_all()
        elif not self.keyboard.press(event.key()):
            event.ignore()
        else:
            self.cursor_moved.emit(self.keyboard.describe())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keyboard.show()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._mouse.cancel()
        self.keyboard.hide()
        super().focusOutEvent(event)
