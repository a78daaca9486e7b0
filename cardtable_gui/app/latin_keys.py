"""Makes the games' letter keys work on a Cyrillic, Greek or other non-Latin keyboard."""

from functools import partial
from string import ascii_lowercase

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget


def pass_latin_letters(within: QWidget) -> None:
    """A key event has the layout's own letter. Only a shortcut knows the key's Latin one."""
    for letter in ascii_lowercase:
        shortcut = QShortcut(QKeySequence(letter), within)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(partial(_type, shortcut, within, letter))


def _type(shortcut: QShortcut, within: QWidget, letter: str) -> None:
    plain = Qt.KeyboardModifier.NoModifier
    press = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), plain, letter)
    # Or the shortcut would take this event too.
    shortcut.setEnabled(False)
    QApplication.sendEvent(within.focusWidget() or within, press)
    shortcut.setEnabled(True)
