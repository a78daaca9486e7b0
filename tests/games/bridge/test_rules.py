from dataclasses import replace

import msgspec
import pytest

from cardtable_gui.engine import ONLOOKER, Action, Session, saves
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.games.bridge.auction import Contract, call_refusal, contract_of
from cardtable_gui.games.bridge.cards import EAST, NORTH, SOUTH, WEST
from cardtable_gui.games.bridge.controller import Bridge
from cardtable_gui.games.bridge.state import DEAL, Options, Phase
from cardtable_gui.games.tricks import LAST, hand
from tests.games.bridge.tables import call, card, play, random_table, table

SOUTH_ALONE = Options().people


@pytest.mark.parametrize(
    ("calls", "attempt", "reason"),
    [
        ("", "X", "no bid to double"),
        ("1H", "1D", "higher than 1♥"),
        ("1H", "1H", "higher than 1♥"),
        ("1H Pass", "X", "your own side"),
        ("1H X Pass", "X", "already doubled"),
        ("1H", "XX", "only an opponent's double"),
        ("1H X Pass", "XX", "only an opponent's double"),
        ("1H X XX Pass", "XX", "already redoubled"),
        ("1H Pass Pass Pass", "2H", "over"),
        ("1H", "8H", "no such call"),
    ],
)
def test_an_illegal_call_says_why(calls, attempt, reason):
    assert reason in call_refusal(calls.split(), attempt)


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("Pass Pass Pass 1C", Contract(1, 0, WEST)),
        ("1H Pass 4H Pass Pass X", Contract(4, 2, NORTH, 1)),
        ("1H X Pass Pass XX", Contract(1, 2, NORTH, 2)),
        ("1H X XX 2H Pass 3H", Contract(3, 2, WEST)),
        ("1C 1S X Pass 2S", Contract(2, 3, NORTH)),
    ],
)
def test_contracts(calls, contract):
    assert table(calls=f"{calls} AP").data.contract == contract
    assert contract_of(calls.split(), EAST).declarer == (contract.declarer + 1) % 4


def test_a_passed_out_board_scores_nothing_and_the_deal_moves_on():
    session = table(calls="Pass Pass Pass")
    session.play(call("Pass"))
    assert (session.data.phase, session.data.totals) == (Phase.OVER, [0, 0])
    session.play(Action(DEAL))
    assert (session.data.number, session.data.turn, session.data.vulnerability) == (2, EAST, 1)


def test_dummy_appears_after_the_lead_and_the_declarer_plays_it():
    session = table(calls="1NT AP")
    assert session.view(ONLOOKER).shown(hand(SOUTH)) == []
    play(session, "Kc")
    assert len(session.view(ONLOOKER).shown(hand(SOUTH))) == 13
    assert session.controller.to_act(session.data) == NORTH
    assert session.refusal(card(session, "Ac", NORTH)) == "The next card must come from South."
    assert session.refusal(card(session, "Ah")) == "You must follow suit: clubs were led."
    play(session, "4c 7c Ac")
    assert [str(c) for c in session.view(EAST).shown(LAST)] == ["K♣", "4♣", "7♣", "A♣"]
    assert session.data.turn == NORTH


def test_a_person_plays_both_hands_when_a_bot_partner_declares():
    session = table(calls="1NT AP", people=SOUTH_ALONE)
    assert session.view().shown(hand(NORTH)) == []
    session.play_bots()
    assert len(session.view().shown(hand(NORTH))) == 13
    assert session.view(EAST).shown(hand(NORTH)) == []
    for seat in (SOUTH, NORTH):
        assert session.data.turn == seat
        session.play(session.legal_actions()[0])


def test_the_screen_is_covered_only_between_people():
    session = table(calls="1C")
    assert session.controller.cover(session.data) == "East"
    session = table(calls="1C", people=SOUTH_ALONE)
    assert session.controller.cover(session.data) == ""


def test_a_finished_board_is_scored_and_shown_as_dealt():
    session = random_table(5)
    [record] = session.data.sheet
    assert session.data.totals[0] - session.data.totals[1] == record.north_south_score != 0
    assert [len(session.view(ONLOOKER).shown(hand(seat))) for seat in range(4)] == [13] * 4
    assert saves.decode(saves.encode(session.snapshot)).state == session.state


def test_a_table_needs_a_person():
    with pytest.raises(ValueError, match="person"):
        Options((False,) * 4)


@pytest.mark.parametrize(
    "change", [{"calls": ["2C", "1C"]}, {"contract": None}, {"phase": Phase.OVER}, {"dealer": 9}]
)
def test_a_save_that_cannot_arise_is_refused(change):
    session = random_table(1, 6)
    data = msgspec.json.encode(replace(session.data, **change))
    state = msgspec.structs.replace(session.state, data=data)
    with pytest.raises(saves.SaveError):
        saves.decode(saves.encode(Snapshot(session.controller, state)))


def test_there_is_no_new_deal_during_a_board():
    session = Session(Bridge(), 1)
    session.play(Action(DEAL))
    assert session.refusal(Action(DEAL)) == "Finish this board first."
