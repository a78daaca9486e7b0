"""Keeps the window open until its rounds are in the history, or the user gives them up."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from cardtable_gui.engine.figures import counted
from cardtable_gui.games.blackjack.history.store import Store
from cardtable_gui.models.guard import Guarded

_Role = QMessageBox.ButtonRole


class LastRetry(Guarded, QObject):
    def __init__(
        self, window: QWidget, store: Store, post: Callable[[Callable[[], object]], None]
    ) -> None:
        """`post` runs a call in the window's thread."""
        super().__init__(window)
        self._window, self._store, self._post = window, store, post
        self._is_asking = self._gave_up = False
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._gave_up:
            return False
        store = self._store
        if store.unsaved_rounds and not store.trouble:
            store.flush().result()
        if not store.unsaved_rounds:
            return False
        event.ignore()
        if not self._is_asking:
            self._is_asking = True
            store.flush().add_done_callback(lambda _: self._post(self._close_or_ask))
        return True

    def _close_or_ask(self) -> None:
        if not self._store.unsaved_rounds:
            self._act_on(_Role.AcceptRole)
            return
        rounds = counted(self._store.unsaved_rounds, "round")
        text = f"{self._store.trouble}\n\nIf you quit now, {rounds} of Blackjack will be missing."
        box = QMessageBox(QMessageBox.Icon.Warning, "Card Table", text, parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.setDefaultButton(box.addButton("Try again", _Role.AcceptRole))
        box.addButton("Quit anyway", _Role.DestructiveRole)
        box.addButton("Play on", _Role.RejectRole)
        box.finished.connect(lambda: self._act_on(box.buttonRole(box.clickedButton())))
        box.open()

    def _act_on(self, choice: QMessageBox.ButtonRole) -> None:
        self._is_asking, self._gave_up = False, choice is _Role.DestructiveRole
        if choice in (_Role.AcceptRole, _Role.DestructiveRole):
            self._window.close()
