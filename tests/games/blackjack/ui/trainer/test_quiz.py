import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardtable_gui.engine import Action
from cardtable_gui.engine.session import new_game
from cardtable_gui.games.blackjack.controller import Blackjack
from cardtable_gui.games.blackjack.counting import running_count
from cardtable_gui.games.blackjack.options import BlackjackOptions
from cardtable_gui.games.blackjack.state import DEALER, Phase
from cardtable_gui.games.blackjack.training.counts import count_text
from cardtable_gui.games.blackjack.training.record import Record
from cardtable_gui.games.blackjack.ui.trainer.count_check import ASK, CountCheck, ask_me_the_count
from cardtable_gui.models.preferences import SHOW_COUNTER
from tests.games.blackjack.ui.seated import sit, until
from tests.gestures import at_rest


@pytest.fixture
def table(open_window):
    window = open_window("blackjack", seed=3)
    window.check = window.findChild(CountCheck)
    window.host.preferences.set(ASK, "always")
    ask_me_the_count(window.host)
    window.prompt = window.check.quiz.prompt
    return window


def play_round(window):
    driver = window.driver
    if driver.committed_view().data.phase is Phase.CUT_CARD:
        driver.submit(Action("shuffle"))
    if driver.committed_view().data.between_rounds:
        driver.submit(Action("deal"))
    while (data := driver.committed_view().data).deciding:
        driver.submit(Action("stand" if data.phase is Phase.PLAYING else "decline"))


def say(window, count):
    QTest.keyClicks(window.focusWidget(), f"{count}\r")


def test_nothing_is_built_or_asked_while_the_counter_shows(open_window):
    check = open_window("blackjack").findChild(CountCheck)
    assert check.quiz is None
    assert not check.isVisible()


def test_the_counters_own_count_is_right_through_a_shuffle(table):
    table.set_table(new_game(Blackjack(BlackjackOptions(decks=1)), seed=2))
    rounds = 0
    while table.host.model.view.data.shoe < 2 or rounds % 3:
        play_round(table)
        assert table.prompt.isVisible()
        say(table, running_count(table.host.model.view))
        assert table.prompt.isHidden()
        rounds += 1
    [score] = Record(table.host.data_dir).scores("play")
    assert score.asked == score.right == rounds


def test_a_missed_hole_card_is_ringed_in_the_replay(table):
    while True:
        play_round(table)
        view, trail = table.host.model.view, table.check.quiz.watcher.trail
        [hole] = trail.turned
        given = running_count(view) - trail.tags[hole]
        say(table, given)
        if trail.tags[hole]:
            break
    assert trail.cards[hole] == view.zones[DEALER][1]
    assert table.prompt.replay.isVisible()
    assert table.prompt.replay.slip.suspects == {hole}
    table.grab()
    QTest.keyClick(table.focusWidget(), Qt.Key.Key_Return)
    assert table.focusWidget() is table.table_view


def test_the_question_waits_for_the_last_card_and_holds_back_the_keys(qtbot, table):
    table.driver.playback.pace = 0.1
    play_round(table)
    assert table.prompt.isHidden()
    at_rest(qtbot, table)
    assert table.prompt.isVisible()
    assert "from" not in table.check.status.text()
    QTest.keyClick(table.focusWidget(), Qt.Key.Key_Space)
    assert table.driver.committed_view().data.between_rounds


def test_now_and_then_is_every_two_to_five_rounds(table):
    table.host.preferences.set(ASK, "sometimes")
    asked = []
    for number in range(1, 16):
        play_round(table)
        if table.prompt.isVisible():
            asked.append(number)
            QTest.keyClick(table.focusWidget(), Qt.Key.Key_Escape)
    assert len(asked) >= 3
    assert all(2 <= b - a <= 5 for a, b in zip([0, *asked], asked, strict=False))
    assert Record(table.host.data_dir).scores("play") == []


@pytest.mark.parametrize("way_out", ["undo", "counter", "other game", "deal"])
def test_the_question_goes_when_it_no_longer_applies(table, way_out):
    play_round(table)
    if way_out == "undo":
        table.driver.undo()
        assert count_text(running_count(table.host.model.view)) in table.check.status.text()
    elif way_out == "counter":
        table.host.preferences.set(SHOW_COUNTER, True)
    elif way_out == "deal":
        table.driver.submit(Action("deal"))
    else:
        table.play("free-table")
    assert table.prompt.isHidden()


def test_a_mistakes_notice_waits_until_the_question_is_over(qtbot, table):
    coach = sit(table, "Ts 9d 6h Tc 5d", "stand")
    until(qtbot, coach.mistake.words.text)
    assert (table.prompt.isVisible(), coach.mistake.isVisible()) == (True, False)
    QTest.keyClick(table.focusWidget(), Qt.Key.Key_Escape)
    assert coach.mistake.isVisible()
