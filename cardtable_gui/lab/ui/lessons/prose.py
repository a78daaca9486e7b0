"""A lesson's text, with its figures picked out."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QLabel

from cardtable_gui.lab.lessons.texts import Passage
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels import theme
from cardtable_gui.panels.theme import px


class Prose(Guarded, QLabel):
    def __init__(self, passage: Passage | None = None, size: int = 16, role: str = "") -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.passage, self._size = passage or Passage(), size
        self.setProperty("role", role)
        self.show_passage(self.passage)

    def show_passage(self, passage: Passage) -> None:
        self.passage = passage
        paragraphs = passage.paragraphs(theme.colours().accent)
        body = "".join(f'<p style="margin: {px(12)}px 0">{text}</p>' for text in paragraphs)
        self.setText(f'<div style="font-size: {px(self._size)}px">{body}</div>')
        self.setAccessibleName(str(passage))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.FontChange):
            self.show_passage(self.passage)
