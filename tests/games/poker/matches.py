"""Heads-up matches in duplicate: each deal is played twice, with the seats swapped."""

from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from cardtable_gui.engine import Action, Session
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.engine.table import Table
from cardtable_gui.games.poker.bots import PokerBot
from cardtable_gui.games.poker.state import BANK, stack_account
from tests.games.poker.tables import table

STACK, BIG_BLIND = 100_000, 1_000


def match(game, first, second, deals, seed=0, limit="no-limit"):
    """What `first` wins, in big blinds a hand, and the standard error of that."""
    sessions = [table([1000, 1000], game, seed, limit=limit) for _ in range(2)]
    random, results = Random(seed), []
    for number in range(deals):
        won = 0
        for seat, players in enumerate([(first, second), (second, first)]):
            session = sessions[seat] = _topped_up(sessions[seat], f"{seed}/{number}")
            session.reply(Action("deal"))
            while session.data.phase != "over":
                view = session.acting_view()
                actions = session.controller.legal_actions(view)
                session.reply(_choose(players[view.seat], view, actions, random))
            won += session.state.chips.get(stack_account(seat), 0) - STACK
        results.append(won / 2 / BIG_BLIND)
    return fmean(results), stdev(results) / deals**0.5


def _choose(player, view, actions, random):
    if not player.startswith("always"):
        return PokerBot(player).choose(view, actions, random)
    if view.data.phase == "drawing":
        return PokerBot("regular").choose(view, actions, random)
    raises = [action for action in actions if action.name == "raise"]
    if raises and player != "always-call":
        return raises[0 if player == "always-raise" else -1]
    return Action("call")


def _topped_up(session, seed):
    """The same table, and so the same memory of habits, with full stacks and a new seed."""
    working = Table(replace(session.state, seed=seed, shuffles=0), session.data)
    accounts = map(stack_account, range(2))
    working.pay(*((BANK, account, STACK - working.chips(account)) for account in accounts))
    return Session(Snapshot(session.controller, working.snapshot()))
