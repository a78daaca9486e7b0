"""A game in progress: commits actions, asks the bots, and keeps snapshots for undo."""

import hashlib
import os
from collections import deque
from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from cardtable_gui.domain import Seed, Shuffle
from cardtable_gui.engine.actions import Action, IllegalAction
from cardtable_gui.engine.controller import AnyController, Bot
from cardtable_gui.engine.events import Settled
from cardtable_gui.engine.state import State, Step
from cardtable_gui.engine.table import Table
from cardtable_gui.engine.view import View

UNDO_DEPTH = 500
NOT_YOUR_TURN = "Wait for your turn."


class Snapshot(NamedTuple):
    controller: AnyController
    state: State


class BotTurn(Struct, frozen=True):
    """All that a bot gets. It can be pickled."""

    bot: Bot[Any]
    view: View[Any]
    actions: list[Action]
    seed: bytes

    def choose(self) -> Action:
        return self.bot.choose(self.view, self.actions, Random(self.seed))


def new_game(
    controller: AnyController,
    seed: Seed | None = None,
    shuffle: Shuffle | None = None,
    arrange: Callable[[Table[Any]], None] | None = None,
) -> Snapshot:
    """A fresh table, which `arrange` may go on to change. With no seed, 256 random bits."""
    secret = os.urandom(32).hex() if seed is None else str(seed)
    table = Table(State({}, {}, b"", secret, os.urandom(8).hex()), controller.data_type(), shuffle)
    controller.start(table)
    if arrange is not None:
        arrange(table)
    return Snapshot(controller, table.snapshot())


class Session:
    """`shuffle` replaces every seeded shuffle, to stack a deck for a test or a lesson."""

    def __init__(
        self,
        game: AnyController | Snapshot,
        seed: Seed | None = None,
        shuffle: Shuffle | None = None,
    ) -> None:
        self.snapshot = game if isinstance(game, Snapshot) else new_game(game, seed, shuffle)
        self._shuffle = shuffle
        self._past: deque[Snapshot] = deque(maxlen=UNDO_DEPTH)
        self._future: list[Snapshot] = []
        self._judged: tuple[Snapshot, View[Any]] | None = None

    @property
    def controller(self) -> AnyController:
        return self.snapshot.controller

    @property
    def state(self) -> State:
        return self.snapshot.state

    @property
    def data(self) -> Any:
        return self.controller.data_of(self.state)

    def view(self, seat: int | None = None) -> View[Any]:
        return self.controller.view(self.state, seat)

    def acting_view(self) -> View[Any]:
        return self.view(self.controller.to_act(self.data))

    def legal_actions(self) -> list[Action]:
        return self.controller.legal_actions(self._view_to_judge())

    def refusal(self, action: Action) -> str | None:
        """Why a person may not play this action now, or None."""
        view = self._view_to_judge()
        if self.controller.bot(view.data) is not None:
            return NOT_YOUR_TURN
        return self.controller.refusal(view, action)

    def _view_to_judge(self) -> View[Any]:
        """Made once for all of a turn's buttons. Callers and bots never get it, to change it."""
        if self._judged is None or self._judged[0] is not self.snapshot:
            self._judged = self.snapshot, self.acting_view()
        return self._judged[1]

    def play(self, action: Action, replies: bool = True) -> list[Step]:
        """Play a person's action and then the bots' replies, which make one undo step."""
        if reason := self.refusal(action):
            raise IllegalAction(reason)
        before = self.snapshot
        steps = self._commit(action)
        self._remember(before)
        return steps + self.play_bots() if replies else steps

    def play_bots(self) -> list[Step]:
        """Let the bots play until it is a person's turn."""
        steps = []
        while turn := self.bot_turn():
            steps += self.reply(turn.choose())
        return steps

    def bot_turn(self) -> BotTurn | None:
        bot = self.controller.bot(self.data)
        if bot is None:
            return None
        view = self.acting_view()
        # Hashed, since the seed itself would tell a bot the order of the deck.
        seed = hashlib.sha256(f"{self.state.seed}/bot/{self.state.actions}".encode()).digest()
        return BotTurn(bot, view, self.controller.legal_actions(view), seed)

    def reply(self, action: Action) -> list[Step]:
        """Play a bot's action, within the present undo step."""
        if reason := self.controller.refusal(self._view_to_judge(), action):
            raise IllegalAction(reason)
        return self._commit(action)

    def _commit(self, action: Action) -> list[Step]:
        table = Table(self.state, self.data, self._shuffle)
        self.controller.apply(table, action)
        state = replace(table.snapshot(), actions=self.state.actions + 1)
        self.snapshot = Snapshot(self.controller, state)
        return [*table.steps, Step(Settled(), state)]

    def replace_game(self, snapshot: Snapshot) -> None:
        """Put another table in this one's place. Undo brings this one back."""
        self._remember(self.snapshot)
        self.snapshot = snapshot

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        if not self._past:
            raise IllegalAction("There is nothing to undo.")
        self._future.append(self.snapshot)
        self.snapshot = self._past.pop()

    def redo(self) -> None:
        if not self._future:
            raise IllegalAction("There is nothing to redo.")
        self._past.append(self.snapshot)
        self.snapshot = self._future.pop()

    def _remember(self, snapshot: Snapshot) -> None:
        self._past.append(snapshot)
        self._future.clear()
