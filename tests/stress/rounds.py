"""Random play, a whole round at a time, in any game."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from cardtable_gui.engine import Action, Table
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.engine.view import view_of
from tests.conformance.options import random_controller

# A figure that rises just when a round is finished. Deals that are passed out do not count.
FINISHED = {
    "blackjack": lambda data: data.round - (not data.between_rounds),
    "holdem": lambda data: data.number - (data.phase != "over"),
    "five-card-draw": lambda data: data.number - (data.phase != "over"),
    "uno": lambda data: data.result is not None,
    "tarot": lambda data: data.phase.value == "over",
    "bridge": lambda data: data.phase.value == "over" and data.contract is not None,
}
FREE_TABLE_ROUND = 5
"""The free table has no rounds, so this many actions count as one."""
LONGEST_ROUND = 20_000

# With all actions as likely, Uno would hardly end, and auctions would all end in a grand slam.
WEIGHTS = {
    "blackjack": {"deal": 8, "clear": 0.05},
    "holdem": {"call": 2},
    "five-card-draw": {"call": 2},
    "uno": {"play": 200, "call": 1000},
    "tarot": {"pass": 2, "begin": 10, "announce": 3},
    "bridge": {"play": 60},
}
PASSING = 0.65
_CLEAR = Action("bet")


def random_table(game, seed):
    """Random options, and no betting at one table in eight."""
    controller = random_controller(game, seed)
    return type(controller)(controller.options, seed % 8 != 7)


def random_action(game, legal, random: Random):
    """First a kind of action, by weight, and then one of that kind."""
    if len(legal) == 1 or (legal[0].target == "Pass" and random.random() < PASSING):
        return legal[0]
    kinds, weights = {}, WEIGHTS.get(game, {})
    for action in legal:
        kinds.setdefault("clear" if action == _CLEAR else action.name, []).append(action)
    [kind] = random.choices(list(kinds), [weights.get(name, 1) for name in kinds])
    return random.choice(kinds[kind])


def play_round(snapshot, random, played: Counter):
    """Every seat plays at random until a round ends. Unlike a session, it makes each view once."""
    controller, state = snapshot
    finished, data = FINISHED.get(controller.id), controller.data_of(state)
    mark = finished and finished(data)
    for actions in range(1, LONGEST_ROUND):
        view = view_of(state, controller.to_act(data), controller.full_deck, data)
        legal = controller.legal_actions(view)
        assert legal, "no one can act"
        action = random_action(controller.id, legal, random)
        assert controller.refusal(view, action) is None, f"{action} is listed, yet refused"
        if random.random() < 0.2:
            # The check that refuses impossible saves must pass whatever play can reach.
            controller.check(view)
        table = Table(state, data)
        controller.apply(table, action)
        state = table.snapshot()
        data = controller.data_of(state)
        played[action.name] += 1
        assert not sum(state.chips.values()), "chips were made or lost"
        before, mark = mark, finished and finished(data)
        if mark > before if finished else actions == FREE_TABLE_ROUND:
            break
    else:
        raise AssertionError("the round does not end")
    cards = Counter([slot.card for zone in state.zones.values() for slot in zone.slots])
    assert dict(cards) == controller.full_deck, "the cards on the table are not those of the deck"
    return Snapshot(controller, replace(state, actions=state.actions + actions))


def play_on(session, actions, random, watch=False):
    """With `watch`, quick bots choose the first moves, and the table is laid out now and then."""
    controller = session.controller
    for number in range(actions):
        legal = session.legal_actions()
        assert legal, "no one can act"
        action = random_action(controller.id, legal, random)
        turn = session.bot_turn() if watch else None
        session.reply(turn.choose() if turn and not turn.bot.slow and number < 8 else action)
        if watch and (number % 8 == 0 or number == actions - 1):
            view = session.view()
            controller.board(view, 1.5)
            controller.controls(view, ())
            controller.question(view)
            controller.figures(view)
