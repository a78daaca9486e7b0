"""Widgets that can paint themselves on any device."""

from math import ceil
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from cardtable_gui.engine.files import write_atomically
from cardtable_gui.models.guard import Guarded
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels import theme

KINDS = {"PNG picture": [".png"], "SVG drawing": [".svg"], "PDF document": [".pdf"]}


class Picture(Guarded, QWidget):
    """Subclasses implement `paint`."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter, QRectF(self.rect()))

    def ask_to_export(self, preferences: Preferences, stem: str) -> None:
        from cardtable_gui.panels.file_dialogs import ask_to_save

        ask_to_save(self.window(), preferences, "Export picture", stem, KINDS, self.export)

    def export(self, path: Path) -> None:
        """In the format that the suffix names, and in light colours, for paper."""
        from cardtable_gui.panels.picture_files import picture_bytes

        write_atomically(path, picture_bytes(self, path.suffix))


def paint_focus(painter: QPainter, rect: QRectF, radius: float = 4, colour: str = "") -> None:
    """The ring round whatever has the keyboard, just inside `rect`."""
    half = theme.px(2) / 2
    painter.setPen(QPen(QColor(colour or theme.colours().text), 2 * half))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(
        rect.adjusted(half, half, -half, -half), theme.px(radius), theme.px(radius)
    )


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float = 13,
    colour: str = "",
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    """One line of plain text, centred vertically and elided to fit."""
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour or theme.colours().text))
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, ceil(rect.width()))
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
