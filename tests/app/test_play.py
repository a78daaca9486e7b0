"""Playing in the window with mouse and keys."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtTest import QTest

from cardtable_gui.app.options import edit_options
from cardtable_gui.app.tables import opened
from cardtable_gui.engine import Action, registry
from cardtable_gui.games.blackjack.state import Phase
from cardtable_gui.models.preferences import ANIMATION
from cardtable_gui.panels.options_dialog import OptionsDialog
from tests.games.blackjack.tables import dealt, stacked_game
from tests.gestures import LEFT, at_rest, button, click, drag, key, point_of, press
from tests.stress.monkey import assert_scene_model_and_view_agree

HAND = "hand:0.0"


def count(window, zone):
    return len(window.driver.committed_view().zones[zone])


@pytest.fixture
def blackjack(window):
    window.set_table(dealt("2h 6d 3s Tc 4d 5d Kd").snapshot)
    return window


@pytest.fixture
def free(open_window):
    return open_window("free-table")


def test_a_first_launch_shows_dealt_cards(open_window):
    window = open_window(seed=None)
    assert "Card Table" in window.windowTitle()
    assert sum(row.card is not None for row in window.table_view.table.cards) >= 3


def test_a_round_by_mouse(blackjack):
    click(blackjack, point_of(blackjack, "shoe"))
    drag(blackjack, point_of(blackjack, "shoe"), point_of(blackjack, HAND))
    assert blackjack.table_view.table.pieces[HAND].total == "Hard 14"
    press(blackjack, "Stand")
    assert blackjack.action_bar.readout.text() == "1,010"
    press(blackjack, "Add 25")
    press(blackjack, "Deal")
    assert blackjack.driver.committed_view().data.seats[0].hands[0].stake == 3500


def test_a_round_by_keys(blackjack):
    for letter in "hhs":
        key(blackjack, letter)
    assert blackjack.table_view.table.pieces[HAND].result == "Win +10"


def test_a_greyed_button_says_why(blackjack):
    assert button(blackjack, "Split").refusal
    press(blackjack, "Split")
    assert blackjack.toast.isVisible()
    assert blackjack.toast.text() == "Only two cards of equal value can split."


def test_legal_drops_light_up_and_an_illegal_one_glides_back(qtbot, open_window):
    window = open_window(animation="fast")
    window.set_table(dealt("2h 6d 3s Tc").snapshot)
    scene, view = window.table_view.table, window.table_view
    drag(window, point_of(window, "shoe"), point_of(window, "dealer"), release=False)
    assert [spot.key for spot in view.gestures.legal_spots(scene.held)] == [HAND]
    QTest.mouseRelease(view.viewport(), LEFT, pos=point_of(window, "dealer"))
    assert scene.animator.busy
    assert "hand that is being played" in window.toast.text()
    at_rest(qtbot, window)
    assert count(window, HAND) == 2
    assert_scene_model_and_view_agree(window)


def test_eight_quick_clicks_draw_eight_cards(qtbot, open_window):
    window = open_window("free-table", animation="slow")
    deck = point_of(window, "deck")
    for _ in range(4):
        click(window, deck)
        QTest.mouseDClick(window.table_view.viewport(), LEFT, pos=deck)
        QTest.mouseRelease(window.table_view.viewport(), LEFT, pos=deck)
    assert window.driver.playback.busy
    assert count(window, "hand:1") == 8
    at_rest(qtbot, window)
    assert_scene_model_and_view_agree(window)


@pytest.mark.parametrize("hit", [lambda w: click(w, point_of(w, "shoe")), lambda w: key(w, "h")])
def test_a_click_for_a_finished_hand_never_acts_on_the_next(qtbot, open_window, hit):
    window = open_window(animation="fast")
    window.set_table(dealt("8h 6d 8s Tc 7d Kd 2d 3d", "split").snapshot)
    for _ in range(3):
        hit(window)
    assert (count(window, HAND), count(window, "hand:0.1")) == (3, 2)
    at_rest(qtbot, window)
    hit(window)
    assert count(window, "hand:0.1") == 3


def test_a_click_on_the_shoe_after_a_bust_deals_no_new_round(open_window):
    window = open_window(animation="normal")
    window.set_table(dealt("Th 6d 8s Tc Kd").snapshot)
    for _ in range(2):
        click(window, point_of(window, "shoe"))
    assert window.driver.committed_view().data.round == 1


def test_a_key_pressed_during_the_deal_is_played(open_window):
    window = open_window(animation="normal")
    window.set_table(stacked_game("2h 6d 3s Tc 4d"))
    key(window, Qt.Key.Key_Space)
    key(window, "h")
    assert count(window, HAND) == 3


def test_the_counter_follows_card_by_card(qtbot, open_window):
    window = open_window(animation="fast")
    window.set_table(stacked_game("2h 6d 3s Tc"))
    counter, said = window.side_panel.counter, []
    window.driver.model.landed.connect(lambda: said.append(counter.unseen.text()[:3]))
    press(window, "Deal")
    assert counter.unseen.text() == "312 unseen of 312"
    assert button(window, "Deal")
    at_rest(qtbot, window)
    assert said == sorted(said, reverse=True)
    assert (said[-1], len(set(said)) > 2) == ("309", True)


def test_bots_are_asked_in_the_worker(qtbot, window):
    window.set_table(stacked_game("6h Th 6d 5s Ts Tc 9d", seats=["bot", "person"]))
    press(window, "Deal")
    assert window.driver.thinking
    at_rest(qtbot, window)
    data = window.driver.model.view.data
    assert (data.seat, data.seats[0].hands[0].doubled) == (1, True)


def test_an_open_seat_takes_a_bot(window):
    window.set_table(stacked_game(""))
    click(window, point_of(window, "open:1"))
    assert window.driver.model.view.data.seats[1].occupant == "bot"


def test_undo_and_redo_in_mid_animation(open_window):
    window = open_window(animation="slow")
    window.set_table(dealt("Th 6d 8s Tc Kd").snapshot)
    press(window, "Stand")
    window.driver.undo()
    assert window.driver.model.view.data.phase is Phase.PLAYING
    assert_scene_model_and_view_agree(window)
    window.driver.redo()
    assert window.action_bar.readout.text() == "1,010"


def test_each_game_keeps_its_state(blackjack):
    before = blackjack.driver.model.view
    blackjack.play("free-table")
    press(blackjack, "Draw")
    blackjack.play("blackjack")
    assert blackjack.driver.model.view == before
    blackjack.play("free-table")
    assert count(blackjack, "hand:1") == 1


def test_select_several_and_drag_them(free):
    free.driver.submit(Action("deal", amount=4, count=1))
    faces = free.driver.model.view.zones["hand:1"]
    for row in (0, 2):
        click(free, point_of(free, "hand:1", row))
    drag(free, point_of(free, "hand:1", 2), point_of(free, "hand:2"))
    assert free.driver.model.view.zones["hand:2"] == (faces[0], faces[2])
    assert free.table_view.selection() == ()


def test_rubber_band_then_discard(free):
    free.driver.submit(Action("deal", amount=3, count=2))
    corner = point_of(free, "hand:1") - QPoint(150, 130)
    drag(free, corner, point_of(free, "hand:2") + QPoint(150, 20))
    press(free, "Discard")
    assert count(free, "discards") == 6


def test_dragging_reorders_a_hand_and_starts_a_pile(free):
    free.driver.submit(Action("deal", amount=3, count=1))
    first, second, third = free.driver.model.view.zones["hand:1"]
    drag(free, point_of(free, "hand:1", 0), point_of(free, "hand:1", 2) + QPoint(25, 0))
    assert free.driver.model.view.zones["hand:1"] == (second, third, first)
    drag(free, point_of(free, "deck"), free.table_view.rect().center())
    [pile] = free.driver.model.view.data.piles
    assert len(free.driver.model.view.shown(pile)) == 1


def test_double_click_flips(free):
    press(free, "Draw")
    QTest.mouseDClick(free.table_view.viewport(), LEFT, pos=point_of(free, "hand:1", 0))
    assert free.driver.model.view.zones["hand:1"] == (None,)


def test_moving_a_card_by_keys_alone(free):
    key(free, Qt.Key.Key_Space)
    keyboard = free.table_view.keyboard
    key(free, Qt.Key.Key_Right)
    for _ in range(9):
        if keyboard.cursor.key != "hand:1" or keyboard.cursor.card is None:
            key(free, Qt.Key.Key_Right)
    key(free, Qt.Key.Key_Return)
    name = free.driver.model.view.zones["hand:1"][0].name
    assert keyboard.describe() == f"{name}, selected, in Hand 1, 1 card"
    for which in (Qt.Key.Key_Down, "m"):
        key(free, which)
    assert (count(free, "hand:1"), count(free, "hand:2")) == (0, 1)


def test_deal_asks_how_many(free):
    press(free, "Deal…")
    dialog = free.findChild(OptionsDialog)
    dialog.forms[""].set_values({"amount": 30, "count": 4})
    assert (dialog.ok.isEnabled(), "120 cards" in dialog.error.text()) == (False, True)
    dialog.forms[""].set_values({"amount": 13})
    dialog.ok.click()
    assert (len(free.driver.model.view.data.hands), count(free, "deck")) == (4, 0)


def test_new_rules_keep_the_bankroll_and_can_be_undone(blackjack):
    for letter in "hhs":
        key(blackjack, letter)
    edit_options(blackjack.host)
    dialog = blackjack.findChild(OptionsDialog)
    dialog.preset.set_value("European")
    dialog.preset.changed.emit()
    dialog.ok.click()
    assert not blackjack.driver.controller.options.rules.hole_card
    assert blackjack.action_bar.readout.text() == "1,010"
    blackjack.driver.undo()
    assert blackjack.driver.controller.options.rules.hole_card


def test_a_game_whose_bots_move_first_shows_none_of_the_last_games_buttons(open_window):
    window = open_window(animation="slow")
    window.set_table(dealt("2h 6d 3s Tc").snapshot)
    games = (opened(registry.game("uno").load()(), seed) for seed in range(99))
    window.set_table(next(game for game in games if game.bot_turn()).snapshot)
    assert window.driver.playback.busy
    assert "Stand" not in [widget.text() for widget in window.action_bar.buttons]


def test_a_card_dragged_back_to_the_very_place_it_left_lies_down_again(qtbot, open_window):
    window = open_window(animation="fast")
    window.set_table(dealt("2h 6d 3s Tc").snapshot)
    start, viewport = point_of(window, HAND, 0), window.table_view.viewport()
    drag(window, start, start + QPoint(90, 0), release=False)
    QTest.mouseMove(viewport, start)
    QTest.mouseRelease(viewport, LEFT, pos=start)
    at_rest(qtbot, window)
    assert_scene_model_and_view_agree(window)


def test_the_bar_greys_out_once_the_players_own_move_has_been_seen(qtbot, open_window):
    window = open_window("holdem", animation="none")
    at_rest(qtbot, window)
    window.host.preferences.set(ANIMATION, "slow")
    fold, refusals = button(window, "Fold"), []
    window.driver.playback.moved_on.connect(lambda: refusals.append(fold.refusal))
    press(window, "Fold")
    assert fold.refusal is None
    qtbot.waitUntil(lambda: bool(refusals), timeout=60_000)
    assert refusals[0] == "Wait for your turn."
    assert window.action_bar.prompt.text() == "One moment…"


def test_a_letter_that_comes_as_a_shortcut_plays_too(blackjack):
    shortcuts = {each.key().toString(): each for each in blackjack.findChildren(QShortcut)}
    shortcuts["H"].activated.emit()
    assert count(blackjack, HAND) == 3
