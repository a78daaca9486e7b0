"""Follows the Blackjack table into the history, and has the worker price what was played."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal

from cardtable_gui.engine import Action
from cardtable_gui.games.blackjack.history import JOBS, reading, writing
from cardtable_gui.games.blackjack.history.database import FILE_NAME
from cardtable_gui.games.blackjack.history.records import Place, move_of, rounds_of
from cardtable_gui.games.blackjack.history.store import Errand, Store
from cardtable_gui.games.blackjack.state import BlackjackView
from cardtable_gui.games.blackjack.ui import shared
from cardtable_gui.games.blackjack.ui.last_retry import LastRetry
from cardtable_gui.panels.host import Host

T = TypeVar("T")


class Recorder(QObject):
    """A round is written as it ends and priced later, so closing the app early loses nothing."""

    changed = Signal()
    _from_thread = Signal(object)

    def __init__(self, host: Host) -> None:
        super().__init__(host.window)
        self._host = host
        self._is_pricing = self._has_more = False
        self.store = Store(
            host.data_dir / FILE_NAME, lambda text: self._post(partial(host.notify, text))
        )
        self._from_thread.connect(self._call, Qt.ConnectionType.QueuedConnection)
        host.driver.acted.connect(self.note)
        host.driver.jumped.connect(self._on_jumped)
        LastRetry(host.window, self.store, self._post)
        self._on_jumped()

    @classmethod
    def of(cls, host: Host) -> Self:
        return host.window.findChild(cls) or cls(host)

    def read(
        self, question: Errand[T], answered: Callable[[T | None], object], owner: QObject
    ) -> None:
        """`answered` is called in the window's thread, if `owner` is still there."""

        def deliver(answer: Future[T | None]) -> None:
            self._post(lambda: shiboken6.isValid(owner) and answered(answer.result()))

        self.store.read(question).add_done_callback(deliver)

    def _post(self, call: Callable[[], object]) -> None:
        # The window may have been closed and deleted while the thread was at work.
        with suppress(RuntimeError):
            self._from_thread.emit(call)

    def _call(self, call: Callable[[], object]) -> None:
        call()

    def note(self, before: BlackjackView, action: Action, after: BlackjackView) -> None:
        """Noting an action twice changes nothing."""
        if not shared.is_shown(self._host) or after.data.what_if:
            return
        start, end = Place.of(before), Place.of(after)
        situation = shared.situation_in(self._host, before)
        move = move_of(before, situation, action.name) if situation else None
        is_over = end.rounds_over > start.rounds_over
        ended = rounds_of(shared.seat_view(self._host)[0], after) if is_over else []
        change = partial(writing.advance, before=start, after=end, move=move, ended=ended)
        self.store.write(change, rounds=len(ended))
        if ended:
            self._price()

    def _on_jumped(self) -> None:
        if shared.is_shown(self._host) and not (view := self._host.model.view).data.what_if:
            is_over = view.data.between_rounds
            ended = rounds_of(shared.seat_view(self._host)[0], view) if is_over else []
            self.store.write(partial(writing.jump, place=Place.of(view), ended=ended))
        self._price()

    def _price(self) -> None:
        self._has_more = self._is_pricing
        if not self._is_pricing:
            self._is_pricing = True
            self.read(reading.unpriced, self._on_unpriced, self)

    def _on_unpriced(self, rows: reading.Rows | None) -> None:
        self.changed.emit()
        if rows and not self.store.trouble:
            self._host.worker.run(
                f"{JOBS}:price", rows, on_result=self._on_priced, on_error=self._rest, owner=self
            )
        else:
            self._rest()

    def _on_priced(self, rows: reading.Rows) -> None:
        self.store.write(partial(writing.set_prices, rounds=rows))
        self._has_more = True
        self._rest()

    def _rest(self, _error: str = "") -> None:
        self._is_pricing = False
        if self._has_more:
            self._price()
