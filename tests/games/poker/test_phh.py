"""Reading, stepping through and writing hand histories."""

import warnings
from math import inf
from pathlib import Path
from random import Random

import pytest
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

from cardtable_gui.engine import ONLOOKER, Action, Session, saves
from cardtable_gui.engine.conformance import check_game
from cardtable_gui.games.poker import replay_phh, replay_phhs
from cardtable_gui.games.poker.draw import FiveCardDraw
from cardtable_gui.games.poker.holdem import Holdem
from cardtable_gui.games.poker.options import PokerOptions
from cardtable_gui.games.poker.phh.reader import MAX_HAND_BYTES, read_fields, read_record
from cardtable_gui.games.poker.phh.writer import phh_text, phhs_text
from cardtable_gui.games.poker.prospects import by_street
from tests.games.poker.histories import CHECKED_DOWN, DEAL, history
from tests.games.poker.lockstep import random_action, random_table
from tests.games.poker.tables import dealt

REAL_HANDS = Path(__file__).parents[4] / "shared/reference/poker/phh"
HIDDEN = "d dh p1 ????, d dh p2 KsKh, d dh p3 ????"


def stepping(path):
    return Session(Holdem(PokerOptions(history=read_record(read_fields(path)[0]))), seed=1)


def in_pokerkit(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, state = HandHistory.loads(text)
    assert not state.status
    return state.stacks


@pytest.mark.skipif(not REAL_HANDS.is_dir(), reason="the real hands are not in ../shared")
def test_real_hands_reach_their_recorded_stacks():
    replays = [replay_phh(path) for path in REAL_HANDS.glob("*.phh")]
    assert len(replays) >= 150
    assert all(hand.finishing_stacks == hand.recorded_stacks for hand in replays)


def test_the_stacks_are_worked_out_and_not_copied(tmp_path):
    replay = replay_phh(str(history(tmp_path, finishing_stacks="[1, 2, 3]")))
    assert (replay.finishing_stacks, replay.recorded_stacks) == ([104, 98, 98], [1, 2, 3])


@pytest.mark.parametrize(
    ("actions", "fields", "stacks"),
    [
        ("p3 f, p1 f", {"antes": "[1, 1, 1]"}, [98, 103, 99]),
        ("p3 cbr 6, p1 f, p2 f", {"antes": "[0, 3, 0]"}, [99, 95, 106]),
        ("p1 f, p2 f", {"blinds_or_straddles": "[1, 2, 4]"}, [99, 98, 103]),
        ("p3 f, p1 f", {"blinds_or_straddles": "[0.1, 0.25, 0]"}, [99.9, 100.1, 100]),
        ("p3 cbr 6, p1 f, p2 f", {"starting_stacks": "[inf, 50, inf]"}, [inf, 48, inf]),
        ("p3 cc, p1 cc, p2 f, d db 3d8c9h, p1 f", {}, [98, 98, 104]),
        ("p3 cbr 100, p1 cc, p2 f, p1 sm, p3 sm -", {}, [0, 98, 202]),
        ("p3 cbr 6, p1 f, p2 f, p3 sm QsQh", {}, [99, 98, 103]),
        ("p3 cbr 3, p1 f, p2 f", {"starting_stacks": "[3, 3, 100]"}, [2, 1, 103]),
        (
            "p3 cbr 10, p1 f, p2 cbr 50, p3 sm, p2 sm -",
            {"starting_stacks": "[9, 90, 10]"},
            [8, 101, 0],
        ),
        ("p3 cbr 4, p1 f, p2 f", {"variant": "'FT'", "small_bet": 2, "big_bet": 4}, [99, 98, 103]),
        (f"{CHECKED_DOWN}, p1 sm, p2 sm -, p3 sm QsQh", {}, [98, 104, 98]),
        (f"{CHECKED_DOWN}, p1 sm ??Ah, p2 sm ????, p3 sm QsQh", {}, [98, 98, 104]),
    ],
)
def test_what_the_spec_allows(tmp_path, actions, fields, stacks):
    assert replay_phh(history(tmp_path, f"{DEAL}, {actions}", **fields)).finishing_stacks == stacks


def test_a_recorded_result_may_be_finer_than_a_cent(tmp_path):
    replay = replay_phh(history(tmp_path, finishing_stacks="[103.333333, 98.666667, 98]"))
    assert replay.recorded_stacks == [103.33, 98.67, 98]


def test_heads_up_forced_bets_are_reversed(tmp_path):
    fields = {"antes": "[0, 3]", "blinds_or_straddles": "[1, 2]", "starting_stacks": "[50, 50]"}
    path = history(tmp_path, "d dh p1 AsAh, d dh p2 KsKh, p2 cbr 6, p1 f", **fields)
    assert replay_phh(path).finishing_stacks == [45, 55] == in_pokerkit(path.read_text())


@pytest.mark.parametrize(("trims", "won"), [("true", 3), ("false", 11)])
def test_ante_trimming(tmp_path, trims, won):
    actions = f"{DEAL}, p3 f, p1 sm -, p2 sm -, d db 3d8c9h, d db Jd, d db 4s"
    fields = {"antes": "[5, 5, 5]", "starting_stacks": "[1, 50, 50]", "ante_trimming_status": trims}
    assert replay_phh(history(tmp_path, actions, **fields)).finishing_stacks[0] == won


@pytest.mark.parametrize("to", [3, 4])
def test_a_fixed_raise_may_count_from_a_short_blind_or_the_full_one(tmp_path, to):
    actions = f"{DEAL}, p3 cbr {to}, p1 f, d db 3d8c9h, d db Jd, d db 4s"
    fields = {"variant": "'FT'", "small_bet": 2, "big_bet": 4, "starting_stacks": "[100, 1, 100]"}
    assert replay_phh(history(tmp_path, actions, **fields)).finishing_stacks == [99, 3, 99]


def test_comments_blanks_case_and_windows_files(tmp_path):
    actions = f"# Before, {DEAL}, ,   P3   CBR 6.0 # Opens #1,  p1 f#quickly, # A pause, p2 f"
    path = history(tmp_path, actions.replace("AsAh", "as 10H"), _own="'ignored'")
    path.write_bytes(("# A title\n" + path.read_text()).replace("\n", "\r\n").encode("utf-8-sig"))
    assert replay_phh(path).finishing_stacks == [99, 98, 103]
    comments = [step.comment for step in stepping(path).controller.record.steps if step.comment]
    assert comments == ["Before", "Opens #1", "quickly", "A pause"]


@pytest.mark.parametrize(
    "actions",
    [
        f"{DEAL}, p3 cc, p1 cc, p2 cc",
        f"{HIDDEN}, {CHECKED_DOWN}, p2 sm -",
        f"{HIDDEN}, {CHECKED_DOWN}, p1 sm ????, p2 sm ????, p3 sm ????",
        f"{DEAL}, {CHECKED_DOWN.replace('Jd', '??')}, p1 sm -, p2 sm -, p3 sm -",
    ],
)
def test_no_pot_is_won_on_cards_that_the_file_does_not_give(tmp_path, actions):
    replay = replay_phh(history(tmp_path, actions))
    assert (replay.is_finished, replay.finishing_stacks) == (False, [98, 98, 98])


def test_unknown_cards_are_never_shown_or_counted_and_later_ones_wait_their_turn(tmp_path):
    actions = f"{HIDDEN}, {CHECKED_DOWN.replace('Jd', '??')}, p1 sm As??, p2 sm, p3 sm"
    session = stepping(history(tmp_path, actions))
    last, seen = len(session.controller.record.steps), []
    for to in [*range(1, last + 1), 1]:
        states = [step.state for step in session.play(Action("go", count=to))]
        views = [session.controller.view(state) for state in states]
        seen.append({c.code for view in views for c, left in view.unseen.items() if not left})
    assert seen[0] == seen[-1] == {"Ks", "Kh"}
    assert set().union(*seen) == {"Ks", "Kh", "3d", "8c", "9h", "4s", "As"}
    assert [n for n, cards in enumerate(seen, 1) if "As" in cards] == [*range(last - 3, last + 1)]


def test_equity_by_street_counts_folded_cards_as_dead(tmp_path):
    session = stepping(history(tmp_path, f"{DEAL}, p3 cc, p1 cc, p2 cc, d db 3d8c9h, p1 f"))
    session.play(Action("go", count=6))
    preflop, flop = by_street(session.view(), session.controller.record.dealt)
    assert (preflop.hands[0], preflop.dead, len(preflop.hands)) == (("As", "Ah"), (), 3)
    assert (flop.positions, flop.board, flop.dead) == ((1, 2), ("3d", "8c", "9h"), ("Ah", "As"))


def test_an_open_history_conforms_and_can_be_saved(tmp_path):
    session = stepping(history(tmp_path))
    for seed in range(3):
        check_game(session.controller, seed, actions=12)
    session.play(Action("go", count=7))
    assert saves.decode(saves.encode(session.snapshot)).state == session.state


@pytest.mark.parametrize(
    ("actions", "fields", "message"),
    [
        (None, {"variant": "'PO'"}, r"pot-limit Omaha \(PO\)"),
        (None, {"variant": "'N2L1D'"}, "deuce-to-seven"),
        (None, {"variant": "'XY'"}, "'XY'"),
        (None, {"min_bet": None}, "min_bet is missing"),
        (None, {"min_bet": "'2'"}, "min_bet must be a number"),
        (None, {"antes": "[0, 0]"}, "antes has 2 entries for 3 players"),
        (None, {"antes": "0"}, "antes must be an array"),
        (None, {"antes": "[0, -1, nan]"}, "antes must be from 0"),
        (None, {"antes": "[0, 0, 0.001]"}, "hundredths"),
        (None, {"starting_stacks": "[9, 0, 9]"}, "above zero"),
        (None, {"starting_stacks": str([9] * 10)}, "2 to 9 players, not 10"),
        (None, {"event": "unquoted"}, "not TOML"),
        (None, {"event": f"'{'x' * MAX_HAND_BYTES}'"}, "larger than the limit"),
        (", " * 600, {}, "at most 500 actions"),
        ("p3 f", {}, "no hole cards"),
        (DEAL.replace("Ks", "As"), {}, "duplicate card: As"),
        (DEAL.replace("Ks", "Kx"), {}, "'kx' is not a card"),
        (DEAL.replace("Ks", "KsKd"), {}, "2 cards, not 3"),
        (f"{DEAL}, p1 f", {}, "action 4, 'p1 f': it is the turn of p3"),
        (f"{DEAL}, p4 f", {}, "p1 to p3"),
        (f"{DEAL}, p3 cbr 3", {}, "smallest bet or raise is to 4"),
        (f"{DEAL}, p3 cbr 1e999999999", {}, "must be from 0"),
        (f"{DEAL}, p3 cbr 1e-999999999", {}, "smallest bet"),
        (f"{DEAL}, p3 cbr lots", {}, "'lots' is not a number"),
        (f"{DEAL}, p3 dances", {}, "not a PHH action"),
        (f"{DEAL}, p3 sd", {}, "no draw"),
        (f"{DEAL}, d db 3d8c9h", {}, "p3 has yet to act"),
        (f"{DEAL}, p3 f, p1 f, d db 3d8c9h", {}, "the hand is over"),
        (f"{DEAL}, {CHECKED_DOWN}, p1 cc", {}, "no one's turn"),
        (f"{DEAL}, {CHECKED_DOWN}, d db 2c", {}, "running it twice"),
        (f"{DEAL}, {CHECKED_DOWN}, p1 sm 2c2d", {}, "not the cards"),
    ],
)
def test_refusals_name_the_cause(tmp_path, actions, fields, message):
    with pytest.raises(ValueError, match=message):
        replay_phh(history(tmp_path, actions, **fields))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_hands_that_pokerkit_plays_and_writes(tmp_path, monkeypatch):
    """By its own rules, with straddles, short blinds and either kind of ante."""
    for module in ("state", "utilities"):
        monkeypatch.setattr(f"pokerkit.{module}.shuffle", Random(1).shuffle)
    for seed in range(60):
        random, path = Random(seed), tmp_path / "hand.phh"
        players, trims = random.randint(2, 7), random.random() < 0.5
        blinds = (60, 120, 240)[: random.randint(2, min(3, players))]
        antes = 60 if trims else {1: 120}
        game = NoLimitTexasHoldem(tuple(Automation), trims, antes, blinds, 120)
        state = game([60 * random.randint(3, 20) for _ in range(players)], players)
        while state.status:
            if state.can_complete_bet_or_raise_to() and random.random() < 0.3:
                most = state.max_completion_betting_or_raising_to_amount
                state.complete_bet_or_raise_to(random.choice([None, most]))
            elif state.can_fold() and random.random() < 0.25:
                state.fold()
            else:
                state.check_or_call()
        path.write_text(HandHistory.from_game_state(game, state).dumps())
        assert replay_phh(path).finishing_stacks == state.stacks, path.read_text()


def test_exports_load_in_pokerkit_and_here(tmp_path):
    texts, results = [], []
    for seed in range(100):
        random = Random(seed)
        session = random_table(random, least_stack=1)
        session.play(Action("deal"))
        while session.data.phase != "over":
            session.play(random_action(session, random))
        texts.append(phh_text(session.view()))
        results.append([player.stack // 100 for player in session.data.players])
        assert in_pokerkit(texts[-1]) == results[-1], texts[-1]
    path = tmp_path / "hands.phhs"
    path.write_text(phhs_text(texts))
    assert [replay.finishing_stacks for replay in replay_phhs(path)] == results
    assert len(list(HandHistory.loads_all(path.read_text()))) == len(texts)
    for kind in ('"FT"', "pot-limit", "Calls the full big blind"):
        assert any(kind in text for text in texts)
    with pytest.raises(ValueError, match="100 hands"):
        replay_phh(path)


@pytest.mark.parametrize("limit", ["no-limit", "fixed-limit"])
@pytest.mark.parametrize("moves", ["c f c", "20 f c", "20 30 f f"])
def test_exports_with_a_short_big_blind(tmp_path, limit, moves):
    session = dealt([500, 3, 500, 500], moves, limit=limit)
    while session.data.phase != "over":
        session.play(Action("call"))
    path, after = tmp_path / "hand.phh", [player.stack / 100 for player in session.data.players]
    path.write_text(phh_text(session.view()))
    assert replay_phh(path).finishing_stacks == after
    # pokerkit measures the first raise from the short blind, and so wants a larger second one.
    assert "30" in moves or in_pokerkit(path.read_text()) == after


def test_an_export_holds_only_the_cards_that_the_user_saw():
    hands, board = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh"], "3d 8c 9h 4d 5s"
    session = dealt([100] * 4, "", hands, board, seats=("novice", "novice", "person", "novice"))
    for move in ("fold", "fold", *["call"] * 8):
        session.reply(Action(move))
    text = phh_text(session.view())
    assert all(f"d dh {cards}" in text for cards in ("p1 AsAh", "p2 KsKh", "p3 QsQh", "p4 ????"))


@pytest.mark.parametrize("seat", [0, 1, ONLOOKER])
def test_at_a_shared_screen_an_export_holds_only_shown_cards(seat):
    text = phh_text(dealt([100, 100], "f", ["As Ah", "Ks Kh"]).view(seat))
    assert text.count("????") == 2


def test_draw_cannot_be_exported():
    with pytest.raises(ValueError, match="five-card draw"):
        phh_text(dealt([100, 100], "f", game=FiveCardDraw).view())
