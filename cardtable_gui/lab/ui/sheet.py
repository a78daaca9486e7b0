"""Pictures that are as high as their width needs."""

from math import ceil
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.panels.picture import Picture

_ZOOMS = (1.45, 1.3, 1.15)
_TALLEST_EXPORT = 8_000


class Sheet(Picture):
    """Put it in a `Reader`. If it `grows`, it is enlarged to use any height that is spare."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.grows = False
        self.setAccessibleName(name)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def height_at(self, width: float) -> float:
        raise NotImplementedError

    def least_width(self) -> float:
        """It is not enlarged so far as to leave less width than this."""
        return 0

    def paint_sheet(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def heightForWidth(self, width: int) -> int:
        return ceil(self.height_at(width))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        zoom = next((zoom for zoom in _ZOOMS if self.grows and self._fits(rect, zoom)), 1)
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(zoom, zoom)
        self.paint_sheet(painter, QRectF(0, 0, rect.width() / zoom, rect.height() / zoom))
        painter.restore()

    def export(self, path: Path) -> None:
        if self.height() > _TALLEST_EXPORT:
            raise ValueError(f"the picture is more than {_TALLEST_EXPORT:,} pixels high")
        super().export(path)

    def _fits(self, rect: QRectF, zoom: float) -> bool:
        width = rect.width() / zoom
        return width >= self.least_width() and self.height_at(width) * zoom <= rect.height()

    def part_in_view(self, painter: QPainter, rect: QRectF) -> QRectF:
        """The part worth painting: on the screen, only what is scrolled into view."""
        on_screen = isinstance(painter.device(), QWidget) and not self.grows
        return QRectF(self.visibleRegion().boundingRect()) if on_screen else rect

    def redraw(self, description: str) -> None:
        self.setAccessibleDescription(description)
        self.updateGeometry()
        self.update()
