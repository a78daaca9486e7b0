"""One session for each game that has been visited."""

from typing import Any

from cardtable_gui.app.autosave import Autosave, table_name
from cardtable_gui.domain import Seed
from cardtable_gui.engine import Session, registry
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.session import Snapshot, new_game


class Tables:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._sessions: dict[str, Session] = {}

    def is_visited(self, game_id: str, betting: bool) -> bool:
        return table_name(game_id, betting) in self._sessions

    def session(self, game_id: str, betting: bool) -> Session:
        """The game as it was left, or a first table with its opening played."""
        name = table_name(game_id, betting)
        if name not in self._sessions:
            saved = self._autosave.load(name)
            self._sessions[name] = (
                Session(saved) if saved else opened(registry.game(game_id).load()(None, betting))
            )
        return self._sessions[name]


def opened(controller: AnyController, seed: Seed | None = None) -> Session:
    session = Session(controller, seed)
    if controller.opening is not None and session.refusal(controller.opening) is None:
        session.play(controller.opening, replies=False)
    return session


def successor(session: Session) -> AnyController:
    """A controller for another game like this one, with the seats as they now are."""
    old = session.controller
    return type(old)(old.live_options(session.data), old.betting)


def restarted(session: Session, options: Any = None) -> Snapshot:
    """A new game like this one. With other `options`, the game may carry chips or scores over."""
    if options is None:
        return new_game(successor(session))
    new = type(session.controller)(options, session.controller.betting)
    return new_game(new, arrange=lambda table: new.carry_over(table, session.view()))
