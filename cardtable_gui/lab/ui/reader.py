"""Scrolling for a text or a picture."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.widgets import Scroller


class Reader(Guarded, Scroller):
    """Its content has no controls, so Tab stops on it while there is more to scroll to."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidget(content)
        self.setAccessibleName(content.accessibleName())
        for part in (content, self.viewport()):
            part.setAutoFillBackground(False)
        self.verticalScrollBar().rangeChanged.connect(self._on_range)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        lit = f"QScrollBar::handle {{ background: {theme.colours().accent}; }}"
        self.verticalScrollBar().setStyleSheet(lit)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.verticalScrollBar().setStyleSheet("")

    def _on_range(self, least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)
