"""One button of the action bar."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from cardtable_gui.engine import Action, Button, Look
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import paint_focus, write
from cardtable_gui.panels.theme import px
from cardtable_gui.scene import sprites, style
from cardtable_gui.scene.style import tooltip

_CENTRED = Qt.AlignmentFlag.AlignCenter


class _Measures(NamedTuple):
    width: int
    height: int
    label: int
    key: int


class Size(Enum):
    FULL = _Measures(112, 54, 16, 12)
    COMPACT = _Measures(104, 34, 13, 11)
    CELL = _Measures(46, 28, 14, 0)


class PlayButton(Guarded, QAbstractButton):
    """A refused button is greyed but still takes a click, so that it can say why."""

    def __init__(self) -> None:
        super().__init__()
        self.spec = Button("", Action(""))
        self.refusal: str | None = None
        self.advised = False
        self._size = Size.FULL.value
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_button(self, spec: Button, refusal: str | None, size: Size) -> None:
        if (spec, refusal, size.value) == (self.spec, self.refusal, self._size):
            return
        self.spec, self.refusal, self._size = spec, refusal, size.value
        self.setText(spec.label.replace("&", "&&"))
        self.setAccessibleName(spec.label)
        self._describe()
        self.setToolTip(tooltip(refusal or spec.hint))
        self.updateGeometry()
        self.update()

    def set_advised(self, advised: bool) -> None:
        if advised != self.advised:
            self.advised = advised
            self._describe()
            self.update()

    def _describe(self) -> None:
        """What the button paints beside its label, for a screen reader."""
        advice = "Best play." if self.advised else ""
        key = f"Key: {self.spec.key}." if self.spec.key else ""
        words = filter(None, (advice, self.refusal or self.spec.hint, key))
        self.setAccessibleDescription(" ".join(words))

    def minimumSizeHint(self) -> QSize:
        if self.spec.look is Look.CHIP:
            return QSize(px(36), px(54))
        width = QFontMetrics(theme.font(self._size.label, bold=True)).horizontalAdvance(
            self.spec.label
        )
        return QSize(width + px(14), px(self._size.height))

    def sizeHint(self) -> QSize:
        least = self.minimumSizeHint()
        usual = 46 if self.spec.look is Look.CHIP else self._size.width
        return QSize(max(px(usual), least.width() + px(14)), least.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.spec.look is Look.CHIP:
                self._paint_chip(painter, rect)
            else:
                self._paint_plate(painter, rect)
            if self.hasFocus() or self.advised:
                ring = "" if self.hasFocus() else theme.colours().accent
                paint_focus(painter, QRectF(self.rect()), 9, ring)
            if self.advised:
                corner = QRectF(rect.right() - px(22), rect.bottom() - px(24), px(18), px(20))
                write(painter, corner, "✓", 13, theme.colours().accent, bold=True)

    def _paint_chip(self, painter: QPainter, rect: QRectF) -> None:
        size = min(rect.width(), rect.height() - px(12))
        rise = -1 if self.isDown() else 1 if self.underMouse() else 0
        disc = QRectF(rect.center().x() - size / 2, rect.top() + 1 - rise, size, size)
        sprites.paint_chip(painter, disc, self.spec.cents, self.devicePixelRatioF())
        if self.refusal:
            veil = QColor(theme.colours().bar)
            veil.setAlpha(175)
            painter.setPen(veil)
            painter.setBrush(veil)
            painter.drawEllipse(disc)
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.colours().muted))
        painter.drawText(rect.adjusted(0, size + 1, 0, 2), _CENTRED, self.spec.key)

    def _paint_plate(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours()
        if self.refusal:
            plate, ink, faint = colours.panel, colours.disabled, colours.disabled
        elif self.spec.colour:
            plate = self.spec.colour
            ink = faint = style.ink_on(plate)
        elif self.spec.look is Look.PRIMARY:
            plate, ink, faint = colours.accent, colours.on_accent, colours.on_accent
        else:
            plate, ink, faint = colours.raised, colours.text, colours.muted
        shade = 100 if self.refusal else 88 if self.isDown() else 112 if self.underMouse() else 100
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(plate).lighter(shade))
        painter.drawRoundedRect(rect, px(9), px(9))
        shows_key = bool(self.spec.key and self._size.key)
        split = rect.height() * 0.58
        words = (
            rect.adjusted(0, rect.height() * 0.08, 0, split - rect.height()) if shows_key else rect
        )
        write(painter, words, self.spec.label, self._size.label, ink, bold=True)
        if shows_key:
            write(painter, rect.adjusted(0, split - 2, 0, -2), self.spec.key, self._size.key, faint)
