"""Rearranging the cards that a seat has not seen changes nothing that a bot or a file gets."""

import pickle
from random import Random

import pytest

from cardtable_gui.engine import ONLOOKER, Session, registry
from cardtable_gui.engine.conformance import rearranged
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.games.blackjack.coach.situation import House
from cardtable_gui.games.blackjack.history.records import Place, rounds_of
from cardtable_gui.games.bridge.boards import records_of
from cardtable_gui.games.bridge.pbn import write_pbn
from cardtable_gui.games.poker.phh.writer import phh_text
from tests.stress.rounds import random_action, random_table


def twins(game, tables, seat_of):
    """Sessions that differ only in what the seat has not seen, at each action of random play."""
    for seed in range(tables):
        session, random = Session(random_table(game, seed), seed), Random(seed)
        for _ in range(80):
            session.reply(random_action(game, session.legal_actions(), random))
            other = rearranged(session.state, seat_of(session), random)
            yield session, Session(Snapshot(session.controller, other))


def described(turn):
    """All that crosses to the worker, in its order, since even an order can tell."""
    sent = pickle.loads(pickle.dumps(turn))
    return repr((type(sent.bot), vars(sent.bot), vars(sent.view), sent.actions, sent.seed))


@pytest.mark.parametrize("game", [g.id for g in registry.games() if g.id != "free-table"])
def test_a_bot_is_given_the_same_and_chooses_the_same(game, effort):
    turns = 0
    for session, twin in twins(game, effort(quick=3, long=40), lambda s: s.acting_view().seat):
        if turn := session.bot_turn():
            assert described(turn) == described(twin.bot_turn())
            assert session.state.seed.encode() != turn.seed
            turns += 1
            if turns % 10 == 0:
                assert turn.choose() == twin.bot_turn().choose()
    print(f"\n{game}: {turns:,} bots' turns")
    assert turns > 20


def history_of(session):
    controller, view = session.controller, session.view()
    house = House.of(controller.options, controller.betting)
    ended = rounds_of(house, view) if view.data.between_rounds else []
    return Place.of(view), [(played.shoe, played.hands, played.dealer) for played in ended]


EXPORTS = {
    "blackjack": history_of,
    "holdem": lambda session: session.data.stakes and phh_text(session.view()),
    "bridge": lambda session: write_pbn(records_of(session.snapshot)),
}


def reader_of(session):
    """People who share a screen share its files, so those must hold only what all have seen."""
    return ONLOOKER if session.controller.cover(session.data) else session.view().seat


@pytest.mark.parametrize("game", EXPORTS)
def test_an_export_is_the_same(game, effort):
    export, written = EXPORTS[game], set()
    for session, twin in twins(game, effort(quick=4, long=60), reader_of):
        assert export(session) == export(twin)
        written.add(repr(export(session)))
    print(f"\n{game}: {len(written):,} different exports")
    assert len(written) > 20
