"""What the lab's windows share in a classroom: the class code, hidden answers, the projector."""

import secrets

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QPushButton

from cardtable_gui.lab.class_codes import seed_of
from cardtable_gui.models.chores import Chores
from cardtable_gui.models.preferences import PROJECTOR, Preference, Preferences
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import button

CLASS_CODE = Preference("classroom/code", "")
STUDENT = Preference("classroom/student", "")


def class_seed(preferences: Preferences) -> int | None:
    """None outside a class."""
    try:
        return seed_of(preferences.get(CLASS_CODE))
    except ValueError:
        return None


def seed_and_student(preferences: Preferences) -> tuple[int, str]:
    """The seed and the student for a new experiment."""
    seed = class_seed(preferences)
    if seed is None:
        return secrets.randbits(63), ""
    return seed, " ".join(preferences.get(STUDENT).casefold().split())


class Curtain(QObject):
    """Whether answers are hidden. The projector, or having chosen Hide, hides each new one."""

    changed = Signal(bool)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._by_choice = False
        self.is_down = False
        self.button: QPushButton = button("", self._toggle)
        preferences.changed.connect(self._on_preference)
        self.lower()

    def lower(self) -> None:
        """For a new question."""
        self._set(self._by_choice or self._preferences.get(PROJECTOR))

    def _toggle(self) -> None:
        self._by_choice = not self.is_down
        self._set(not self.is_down)

    def _on_preference(self, changed: object) -> None:
        if changed == PROJECTOR:
            self.lower()

    def _set(self, down: bool) -> None:
        self.is_down = down
        self.button.setText("Reveal answer" if down else "Hide answer")
        self.button.setProperty("role", "primary" if down else "")
        self.button.style().polish(self.button)
        self.changed.emit(down)


class LabWindow(ToolWindow):
    """Fills the screen in projector mode. F11 turns that on and off, and Escape off."""

    def __init__(self, host: Host, title: str, width: int = 1220, height: int = 690) -> None:
        super().__init__(host, title, width, height)
        preferences = host.preferences
        self.chores = Chores(self)
        """What the window can show without. They start once it does."""
        self.close_button = button("Close", self.close)
        self.close_button.setParent(self)
        QShortcut(QKeySequence("F11"), self, self._flip_projector)
        QShortcut(QKeySequence("Escape"), self, lambda: preferences.set(PROJECTOR, False))
        preferences.changed.connect(self._follow_projector)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow_projector(PROJECTOR)
        self.chores.start()

    def _flip_projector(self) -> None:
        self.host.preferences.set(PROJECTOR, not self.host.preferences.get(PROJECTOR))
        self.raise_()
        self.activateWindow()

    def _follow_projector(self, changed: object) -> None:
        if changed != PROJECTOR:
            return
        is_on = self.host.preferences.get(PROJECTOR)
        # A full screen has no title bar to close it by.
        self.close_button.setVisible(is_on)
        if is_on != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
