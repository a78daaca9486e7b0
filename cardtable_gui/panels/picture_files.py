"""A picture as PNG, SVG or PDF."""

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import Picture

_MARGIN = 16
_PNG_RATIO = 2


def picture_bytes(picture: Picture, suffix: str) -> bytes:
    write = {".png": _write_png, ".svg": _write_svg, ".pdf": _write_pdf}.get(suffix.lower())
    if write is None:
        raise ValueError("the name must end in .png, .svg or .pdf")
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    write(picture, QRectF(picture.rect()).adjusted(0, 0, 2 * _MARGIN, 2 * _MARGIN), buffer)
    return bytes(buffer.data().data())


def _write_png(picture: Picture, page: QRectF, buffer: QBuffer) -> None:
    image = QImage((page.size() * _PNG_RATIO).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_PNG_RATIO)
    _paint(picture, page, image)
    QImageWriter(buffer, b"png").write(image)


def _write_svg(picture: Picture, page: QRectF, buffer: QBuffer) -> None:
    drawing = QSvgGenerator()
    drawing.setOutputDevice(buffer)
    drawing.setSize(page.size().toSize())
    drawing.setViewBox(page)
    drawing.setTitle(picture.accessibleName())
    drawing.setDescription("")
    _paint(picture, page, drawing)


def _write_pdf(picture: Picture, page: QRectF, buffer: QBuffer) -> None:
    document = QPdfWriter(buffer)
    document.setResolution(72)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    document.setPageSize(QPageSize(page.size(), QPageSize.Unit.Point, "", exactly))
    document.setPageMargins(QMarginsF())
    _paint(picture, page, document)


def _paint(picture: Picture, page: QRectF, device: QPaintDevice) -> None:
    with theme.on_paper(), QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(page, Qt.GlobalColor.white)
        painter.translate(_MARGIN, _MARGIN)
        picture.paint(painter, QRectF(picture.rect()))
