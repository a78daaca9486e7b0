"""Putting together what a drill teaches, from the table, the user's count and the worker."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from cardtable_gui.games.blackjack import systems
from cardtable_gui.games.blackjack.training.drill import Course, Drill
from cardtable_gui.games.blackjack.training.flash_drills import IndexCards
from cardtable_gui.games.blackjack.ui.shared import table_options
from cardtable_gui.games.blackjack.ui.trainer.chosen_count import chosen_count
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.host import Host

_BLACKJACK = "cardtable_gui.games.blackjack"


def course_for(host: Host, drill: type[Drill], level: str) -> Course:
    """All but what `complete` computes. Raises ValueError if the level has nothing to teach."""
    counting = chosen_count(host.preferences)
    if drill is IndexCards and level == "published":
        plays = systems.ILLUSTRIOUS_18 + systems.FAB_4
        counting = systems.Counting(index_plays=plays, insure_at=systems.HI_LO_INSURANCE)
    elif drill is IndexCards and level == "own":
        # Only here, since loading the simulator would slow the trainer's opening.
        from cardtable_gui.games.blackjack.ui.simulator.stored import LAST_COUNTED, read_setup

        path = host.data_dir / LAST_COUNTED
        own = read_setup(path).counting if path.exists() else None
        if not (own and own.index_plays):
            raise ValueError("The simulator's set-up has no index plays. Add some there first.")
        counting = own
    options, betting = table_options(host), host.preferences.get(BETTING)
    return Course(replace(options, rules=options.rules_in_force(betting)), counting, betting)


def complete(
    host: Host,
    course: Course,
    drill: type[Drill],
    level: str,
    owner: QObject,
    ready: Callable[[Course], object],
    failed: Callable[[str], object],
) -> None:
    """Add the strategy and the indices, if the drill needs them."""
    game = course.options.rules, course.options.decks

    def ask(target: str, *more: object, then: Callable[..., object]) -> None:
        name = f"{_BLACKJACK}.{target}"
        host.worker.run(name, *game, *more, on_result=then, on_error=failed, owner=owner)

    def add_strategy(counting: systems.Counting) -> None:
        ask(
            "exact:basic_strategy",
            then=lambda strategy: ready(replace(course, counting=counting, strategy=strategy)),
        )

    if drill is IndexCards and level == "computed":
        count = course.counting
        ask("simulator:analyse", count, then=lambda found: add_strategy(found.applied_to(count)))
    elif drill.needs_strategy:
        add_strategy(course.counting)
    else:
        ready(course)
