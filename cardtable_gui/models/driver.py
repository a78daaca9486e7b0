"""Takes the player's input to the session, and the session's events to the playback."""

from collections.abc import Callable
from operator import is_
from typing import Any

from PySide6.QtCore import QObject, Signal

from cardtable_gui.engine import ONLOOKER, Action, Session, View
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.engine.state import Step
from cardtable_gui.models.jobs import Job, Jobs
from cardtable_gui.models.playback import Playback
from cardtable_gui.models.table_model import TableModel


class Driver(QObject):
    """The only holder of the true state in the window. Input never waits for an animation."""

    acted = Signal(object, object, object)
    """The view before, the action and the view after, for people and bots, as it is committed."""
    jumped = Signal()
    """Undo, redo or another game replaced the table."""
    committed = Signal(object)
    """The new snapshot, after either of the above. For saving only: it holds hidden cards."""
    refused = Signal(str)
    ready = Signal()
    """Nothing is moving: the model shows the committed state."""

    def __init__(self, session: Session, worker: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._worker = worker
        self._view: tuple[tuple[Snapshot, int], View[Any]] | None = None
        self._bot_job: Job | None = None
        self._finished_turn_actions: set[str] = set()
        self.covered_for = ""
        """The name of the person who must take the screen before their cards are shown."""
        self._seat = self._seat_to_show(None)
        self.model = TableModel(session.controller, self.committed_view(), self)
        self.playback = Playback(self.model, self)
        self.playback.idle.connect(self._on_idle)
        self._ask_bots()

    @property
    def controller(self) -> AnyController:
        return self._session.controller

    @property
    def thinking(self) -> bool:
        """Whether a bot has yet to answer."""
        return self._bot_job is not None

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    def committed_view(self) -> View[Any]:
        """Where the model will be once every card has landed. Show nothing from it till then."""
        made_from = self._session.snapshot, self._seat
        if self._view is None or not all(map(is_, made_from, self._view[0])):
            self._view = made_from, self._session.view(self._seat)
        return self._view[1]

    def uncover(self) -> None:
        """Show the cards of the person who was named, unless a bot has since passed the turn on."""
        named, data = self.covered_for, self._session.data
        if not named:
            return
        self.playback.finish()
        is_theirs = self.controller.cover(data) == named
        self._seat = self._seat_to_show(self.controller.viewer(data) if is_theirs else None)
        self.model.reset(self.controller, self.committed_view())
        self.ready.emit()

    def refusal(self, action: Action) -> str | None:
        data = self._session.data
        next_viewer = self.controller.cover(data)
        if next_viewer and self._seat != self.controller.viewer(data) and not self.thinking:
            return f"Pass the screen to {next_viewer} first."
        return self._session.refusal(action)

    def is_late(self, action: Action) -> bool:
        """Whether the player can only have meant this for a decision that is over."""
        return action.name in self._finished_turn_actions

    def submit(self, action: Action) -> bool:
        """Play an action now, or say why not. Returns whether it was played."""
        self.playback.hurry()
        if self.is_late(action):
            return False
        if reason := self.refusal(action):
            # The reason may speak of cards that have not landed.
            self.playback.finish()
            self.refused.emit(reason)
            return False
        controller, before = self.controller, self.committed_view()
        offered = {action.name, *(legal.name for legal in self._session.legal_actions())}
        steps = self._session.play(action, replies=False)
        if controller.turn(self._session.data) != controller.turn(before.data):
            self._finished_turn_actions |= offered
        self._show(before, action, steps)
        return True

    def undo(self) -> None:
        if self.can_undo:
            self._jump(self._session.undo)

    def redo(self) -> None:
        if self.can_redo:
            self._jump(self._session.redo)

    def redraw(self) -> None:
        """Show the committed table afresh."""
        self.attach(self._session)

    def attach(self, session: Session, replacement: Snapshot | None = None) -> None:
        """Show another session, after putting `replacement` on its table as an undoable step."""
        self._session = session
        self._jump(lambda: session.replace_game(replacement) if replacement else None)

    def _jump(self, change: Callable[[], None]) -> None:
        if self._bot_job is not None:
            self._bot_job.cancel()
            self._bot_job = None
        self.playback.clear()
        change()
        self._seat = self._seat_to_show(
            self._seat if self._session.state.key == self.model.view.key else None
        )
        self.model.reset(self.controller, self.committed_view())
        self.jumped.emit()
        self.committed.emit(self._session.snapshot)
        self._ask_bots()
        if not self.playback.busy:
            self._on_idle()

    def _show(self, before: View[Any], action: Action, steps: list[Step]) -> None:
        self.acted.emit(before, action, self.committed_view())
        self._ask_bots(steps)
        self.committed.emit(self._session.snapshot)

    def _ask_bots(self, steps: list[Step] | None = None) -> None:
        """Let quick bots reply and hand a slow bot its turn; then show `steps` and theirs."""
        batches = [steps] if steps else []
        while (turn := self._session.bot_turn()) and not turn.bot.slow:
            before, action = self.committed_view(), turn.choose()
            batches.append(self._session.reply(action))
            self.acted.emit(before, action, self.committed_view())
        if turn:
            self._bot_job = self._worker.run(
                "cardtable_gui.engine.session:BotTurn.choose",
                turn,
                on_result=self._on_bot_choice,
                owner=self,
            )
        if batches:
            self.playback.enqueue(batches)

    def _on_bot_choice(self, action: Action) -> None:
        self._bot_job = None
        before = self.committed_view()
        self._show(before, action, self._session.reply(action))

    def _on_idle(self) -> None:
        if not self.thinking:
            self._finished_turn_actions.clear()
            seat = self._seat_to_show(self._seat)
            if seat != self._seat:
                self._seat = seat
                self.model.reset(self.controller, self.committed_view())
        self.ready.emit()

    def _seat_to_show(self, shown: int | None) -> int:
        data = self._session.data
        viewer = self.controller.viewer(data)
        self.covered_for = "" if viewer == shown else self.controller.cover(data)
        return ONLOOKER if self.covered_for else viewer
