"""What Blackjack's panels and windows have in common."""

from collections import deque
from typing import Any

from cardtable_gui.engine import Controller
from cardtable_gui.games.blackjack.coach.advice import JUDGES
from cardtable_gui.games.blackjack.coach.situation import House, Situation, situation_of
from cardtable_gui.games.blackjack.options import BlackjackOptions
from cardtable_gui.games.blackjack.state import BlackjackView
from cardtable_gui.models.preferences import Preference
from cardtable_gui.panels.host import Host

GAME = "blackjack"
MODES = {
    "always": "Always",
    "request": "On request",
    "mistake": "On a mistake",
    "hidden": "Hide all",
}
MODE = Preference("coach/mode", "always")
JUDGE = Preference("coach/judge", "exact")
PREPARING = "Preparing the exact odds. The first start compiles them, which takes some seconds."

_recent: deque[tuple[object, Situation | None]] = deque(maxlen=2)


def judge(host: Host) -> str:
    chosen = host.preferences.get(JUDGE)
    return chosen if chosen in JUDGES else JUDGE.default


def is_shown(host: Host) -> bool:
    return host.driver.controller.id == GAME


def seat_view(host: Host) -> tuple[House, BlackjackView]:
    controller, view = _table(host)
    return House.of(controller.options, controller.betting), view


def table_options(host: Host) -> BlackjackOptions:
    """With the seats as they are now."""
    controller, view = _table(host)
    options: BlackjackOptions = controller.live_options(view.data)
    return options


def _table(host: Host) -> tuple[Controller[Any, Any], BlackjackView]:
    """The Blackjack table as it is on screen, or as it was left for another game."""
    if is_shown(host):
        return host.model.controller, host.model.view
    controller, state = host.table(GAME)
    return controller, controller.view(state)


def situation_in(host: Host, view: BlackjackView) -> Situation | None:
    """The coach and the history ask about the same view in turn, so the last few are kept."""
    controller = host.driver.controller
    question = controller.options, controller.betting, view
    for asked, situation in _recent:
        if asked == question:
            return situation
    _recent.append((question, situation := situation_of(*question)))
    return situation
