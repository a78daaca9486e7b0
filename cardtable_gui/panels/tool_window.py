"""The base of a tool's own window."""

from typing import Self

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px


class ToolWindow(Guarded, QWidget):
    """At most one of each subclass is open. Closing deletes it, which cancels the jobs it owns.

    A manifest points at `"module:Subclass.open"`, which needs `Subclass(host)` to work.
    """

    def __init__(self, host: Host, title: str = "", width: int = 1180, height: int = 680) -> None:
        super().__init__(host.window, Qt.WindowType.Window)
        self.host = host
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(QSize(px(width), px(height)).boundedTo(self.screen().availableSize() * 0.96))
        QShortcut(QKeySequence("Ctrl+W"), self, self.close)

    @classmethod
    def prepare(cls, host: Host) -> Self:
        """The window that `open` will show."""
        for window in host.window.findChildren(cls):
            was_shown = window.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide)
            if window.isVisible() or not was_shown:
                return window
        window = cls(host)
        window.ensurePolished()
        return window

    @classmethod
    def open(cls, host: Host) -> Self:
        window = cls.prepare(host)
        window.show()
        window.raise_()
        window.activateWindow()
        return window
