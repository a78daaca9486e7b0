"""Starts Qt and the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QStandardPaths
from PySide6.QtGui import QFileOpenEvent, QIcon, QPainter, QPixmap, Qt
from PySide6.QtWidgets import QApplication

from cardtable_gui import __version__
from cardtable_gui.app.mishaps import Mishaps
from cardtable_gui.app.window import MainWindow
from cardtable_gui.app.workers import Workers
from cardtable_gui.models.guard import Guarded
from cardtable_gui.scene import art


class _FileOpener(Guarded, QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            window, path = self._window, Path(event.file())
            window.when_open(lambda: window.files.open_path(path))
        return isinstance(event, QFileOpenEvent)


def run(file: Path | None, game: str | None, seed: int | None) -> int:
    # As an argument, since `setStyle` would have PySide set up the large QStyle class.
    app = QApplication([*sys.argv[:1], "-style", "Fusion"])
    app.setApplicationName("cardtable")
    app.setApplicationDisplayName("Card Table")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("cardtable")
    # Or macOS would tab only to text boxes and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    # Python's own handler would wait for an event that a window at rest never gets.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    places = QStandardPaths.StandardLocation
    data_dir = Path(QStandardPaths.writableLocation(places.AppDataLocation))
    cache_dir = Path(QStandardPaths.writableLocation(places.CacheLocation))
    worker = Workers(cache_dir, app)
    app.aboutToQuit.connect(worker.close)
    window = MainWindow(data_dir, worker, game, seed)
    mishaps = Mishaps(data_dir / "errors.log", window.notify, window.driver.redraw, window)
    sys.excepthook = mishaps.report
    worker.failed.connect(window.notify)
    worker.traced.connect(mishaps.log)
    if file is not None:
        window.when_open(lambda: window.files.open_path(file))
    window.when_open(lambda: app.setWindowIcon(_icon()))
    window.when_open(collect_garbage_from_now)
    if sys.platform == "darwin":
        app.installEventFilter(_FileOpener(window))
    window.show()
    return app.exec()


def collect_garbage_from_now() -> None:
    # What start-up made is here to stay, and scanning it again and again would drop frames.
    gc.freeze()
    gc.enable()


def _icon() -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        art.paint_icon(painter, pixmap.rect().toRectF())
    return QIcon(pixmap)
