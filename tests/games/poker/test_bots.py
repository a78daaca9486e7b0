"""The bots' judgement. The long matches are in tests/benchmarks/bench_poker_play.py."""

import pickle
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from cardtable_gui.domain import Card
from cardtable_gui.games.poker.bots import STYLES, PokerBot
from cardtable_gui.games.poker.draw import FiveCardDraw
from cardtable_gui.games.poker.holdem import Holdem
from cardtable_gui.games.poker.keeps import usual_keep
from tests.games.poker.matches import match
from tests.games.poker.tables import dealt

TO_THE_RIVER = "c c c c c c"
BOARD = "Ks 9s 4d 8h Qs"


def choices(session, level, times=40):
    view, legal = session.acting_view(), session.legal_actions()
    return Counter(PokerBot(level).choose(view, legal, Random(n)).name for n in range(times))


@pytest.mark.parametrize("rival", ["always-call", "always-raise"])
@pytest.mark.parametrize("game", [Holdem, FiveCardDraw])
def test_the_expert_beats_fixed_strategies(game, rival):
    mean, error = match(game, "expert", rival, deals=70)
    assert mean > 3 * error


@pytest.mark.parametrize("level", STYLES)
def test_each_raises_the_nuts_and_folds_nothing_to_a_large_bet(level):
    facing = f"{TO_THE_RIVER} 100"
    assert choices(dealt([500] * 2, facing, ["5c 5d", "As Js"], BOARD), level) == {"raise": 40}
    assert choices(dealt([500] * 2, facing, ["5c 5d", "3c 2d"], BOARD), level) == {"fold": 40}


@pytest.mark.parametrize("level", STYLES)
def test_each_bluffs_sometimes(level):
    session = dealt([500] * 2, f"{TO_THE_RIVER} c", ["5c 5d", "3c 2d"], BOARD)
    assert 0 < choices(session, level, 200)["raise"] < 60


def test_the_price_decides_a_call():
    cheap, dear = (
        choices(dealt([2000] * 2, f"100 c c c c c {bet}", ["5c 5d", "4c 3d"], BOARD), "regular")
        for bet in (10, 1900)
    )
    assert (cheap["fold"], dear["call"]) == (0, 0)


def test_position_widens_the_hands_that_raise():
    # Three players are in either way: with two behind, or on the button after two checks.
    hands, board = ["Ac 8d", "5c 5d", "Ad 8c"], "Kh 8h 4s"
    early, late = (dealt([500] * 3, moves, hands, board) for moves in ("c c c", "c c c c c"))
    assert choices(early, "regular", 200)["raise"] < choices(late, "regular", 200)["raise"]


@pytest.mark.parametrize(
    ("hand", "kept"),
    [
        ("As 2d 3c 4h 5s", "As 2d 3c 4h 5s"),
        ("9s 9d 4c 4h Ks", "9s 9d 4c 4h"),
        ("2h 7h Jh Kh Ac", "2h 7h Jh Kh"),
        ("5s 6d 7c 8h Ks", "5s 6d 7c 8h"),
        ("Js Qd Kc Ah 3s", "Ah"),
    ],
)
def test_the_usual_keep(hand, kept):
    assert usual_keep(Card.parse_many(hand)) == Card.parse_many(kept)


def test_a_turn_can_go_to_the_worker():
    turn = dealt([500] * 2, seats=("person", "expert")).bot_turn()
    assert turn.bot.slow
    assert pickle.loads(pickle.dumps(turn)).choose() == turn.choose()


def test_the_games_and_their_windows_load_no_numpy():
    modules = "draw holdem ui.calculator ui.draw_panel ui.holdem_panel ui.holdem_log ui.streets"
    script = "".join(f"import cardtable_gui.games.poker.{name}\n" for name in modules.split())
    subprocess.run(
        [sys.executable, "-c", f"{script}import sys; assert 'numpy' not in sys.modules"], check=True
    )
