"""Keeps the window's size, theme and felt in step with the preferences."""

from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtWidgets import QApplication, QWidget

from cardtable_gui.models import preferences as prefer
from cardtable_gui.panels import cloth, theme
from cardtable_gui.scene.style import Appearance

_GEOMETRY = "window/geometry"
_SMALLEST = QSize(1024, 640)
_USUAL = QSize(1440, 900)
_SCALES = (1.0, 1.15, 1.3, 1.6, 2.0, 2.6)
_LARGE_TEXT = 1.2


class Dressing:
    def __init__(self, window: QWidget, preferences: prefer.Preferences) -> None:
        self._window = window
        self._preferences = preferences
        preferences.set(prefer.PROJECTOR, False)
        screen = window.screen().availableSize()
        window.setMinimumSize(_SMALLEST.boundedTo(screen))
        # The title bar comes on top of this size.
        window.resize(_USUAL.boundedTo(screen * 0.94))
        geometry = preferences.settings.value(_GEOMETRY)
        if isinstance(geometry, QByteArray):
            # Qt moves a window that would be off every screen back onto one.
            window.restoreGeometry(geometry)
        self.apply_theme()

    def remember_geometry(self) -> None:
        self._preferences.set(prefer.PROJECTOR, False)
        self._preferences.settings.setValue(_GEOMETRY, self._window.saveGeometry())

    def appearance(self) -> Appearance:
        return cloth.appearance(self._preferences)._replace(text_scale=self._text_scale())

    def follow_projector(self) -> None:
        full = Qt.WindowState.WindowFullScreen
        state = self._window.windowState() & ~full
        self._window.setWindowState(
            state | full if self._preferences.get(prefer.PROJECTOR) else state
        )

    def is_outgrown(self) -> bool:
        """Whether the window's size now calls for another scale."""
        return self._scale() != theme.scale()

    def apply_theme(self) -> None:
        colours = theme.LIGHT if self._preferences.get(prefer.PANELS) == "light" else theme.DARK
        if self._preferences.get(prefer.PROJECTOR):
            colours = theme.HIGH_CONTRAST
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        theme.apply(app, colours, self._scale())

    def _scale(self) -> float:
        """Panels grow with the window in steps, since restyling on every pixel would be slow."""
        room = min(self._window.width() / 1280, self._window.height() / 800)
        step = max(0, sum(scale <= room for scale in _SCALES) - 1)
        return _SCALES[step] * self._text_scale()

    def _text_scale(self) -> float:
        get = self._preferences.get
        return _LARGE_TEXT if get(prefer.LARGE_TEXT) or get(prefer.PROJECTOR) else 1.0
