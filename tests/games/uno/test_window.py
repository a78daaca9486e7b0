from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest

from cardtable_gui.engine import Session, registry
from cardtable_gui.engine.board import INDEX_WIDTH, card_centres
from cardtable_gui.games.uno.cards import pack
from cardtable_gui.games.uno.state import DECK, DISCARDS, hand
from cardtable_gui.games.uno.ui.art import paint_card
from cardtable_gui.games.uno.ui.score_panel import ScorePanel
from cardtable_gui.panels.pool_layout import Kind
from tests.games.uno.tables import act, cards, opened_with, play_of, table
from tests.gestures import LEFT, at_rest, click, drag, key, point_of
from tests.scene.test_fit import faults

PAIRS = [f"b{number} b{number}" for number in range(1, 10)]
LONG = " ".join(f"{colour}{number}" for colour in "gyr" for number in range(9, -1, -1))


def shown(window):
    return window.driver.model.view


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (1024, 1200)])
def test_everything_fits(open_window, size):
    window = open_window("uno", size=size)
    for seats in range(2, 11):
        others = PAIRS[: seats - 1]
        challenged = table("r5", f"+4 {LONG}", *others)
        for session in (
            opened_with("r5", seats),
            table("r5", LONG, *others, people=1),
            act(challenged, "+4", "yellow", "challenge"),
        ):
            window.set_table(session.snapshot)
            window.driver.uncover()
            assert faults(window) == [], seats


@pytest.mark.parametrize("rest", [DECK, hand(0)])
def test_a_long_hand_is_sorted_and_readable(rest):
    session = table("r5", LONG, "b1", rest=rest)
    view = session.view()
    spot = session.controller.board(view, 1.1).pieces[-1]
    held = [view.zones[hand(0)][row] for row in spot.order]
    assert held == sorted(held, key=pack().index)
    for (x, y), (u, v) in combinations(card_centres(spot, len(held)), 2):
        assert abs(x - u) >= INDEX_WIDTH - 1e-9 or abs(y - v) > 0.6
    legal = {action.cards[0].row for action in session.legal_actions() if action.cards}
    assert spot.dimmed == set(spot.order) - legal


def test_a_wild_by_mouse(open_window, qtbot):
    window = open_window("uno")
    window.set_table(table("r5", "g7 W g8 g9", "b1 b2 b3", people=1, draws="y1").snapshot)
    with qtbot.waitSignal(window.driver.refused) as refused:
        click(window, point_of(window, hand(0), 0))
    assert refused.args[0].startswith("Green 7 does not match")
    drag(window, point_of(window, hand(0), 1), point_of(window, DISCARDS))
    QTest.mouseClick(window.action_bar.tray.buttons[2], LEFT)
    assert shown(window).data.news[-2:] == ["You name green", "Ash draws 1 card"]
    click(window, point_of(window, DECK))
    assert "You draw 1 card" in shown(window).data.news


def test_calling_by_key_holds_while_cards_fly(open_window, qtbot):
    window = open_window("uno", animation="normal")
    window.set_table(table("r5", "r1 r2", "r3 b2 b3", people=1).snapshot)
    key(window, Qt.Key.Key_U)
    assert window.driver.playback.busy
    click(window, point_of(window, hand(0), 0))
    at_rest(qtbot, window)
    assert (shown(window).data.called, shown(window).shown(hand(0))) == ([0], cards("r2"))


@pytest.mark.parametrize("by_key", [True, False])
def test_catching_a_bot(open_window, by_key):
    window = open_window("uno")
    session = act(table("r5", "r1 g8 g9", "r2 b2", "y3 y4", people=1), "r1")
    session.reply(play_of(session, "r2"))
    window.set_table(session.snapshot)
    if by_key:
        key(window, Qt.Key.Key_C)
    else:
        click(window, point_of(window, hand(1), 0))
    assert len(shown(window).zones[hand(1)]) == 3


def test_people_who_share_the_screen_keep_their_hands_secret(open_window):
    window = open_window("uno")
    window.set_table(table("r5", "r1 g8 g9", "b1 b2").snapshot)
    key(window, Qt.Key.Key_Space)
    click(window, point_of(window, hand(0), 0))
    assert window.driver.covered_for == "Player 2"
    assert shown(window).shown(hand(0)) == shown(window).shown(hand(1)) == []
    key(window, Qt.Key.Key_Space)
    assert shown(window).shown(hand(1)) == cards("b1 b2")


def test_uncovering_while_a_bot_moves_shows_nobody_elses_hand(qtbot, open_window):
    window = open_window("uno", animation="normal")
    session = table("r5", "r1 g8 g9", "r2 b1 b2", "y3 y4 r3", people=2)
    window.set_table(act(session, "r1", "r2").snapshot)
    assert (window.driver.covered_for, window.driver.playback.busy) == ("Player 2", True)
    key(window, Qt.Key.Key_Space)
    at_rest(qtbot, window)
    assert window.action_bar.prompt.text() == "Pass the screen to Player 1."
    assert shown(window).shown(hand(0)) == shown(window).shown(hand(1)) == []
    key(window, Qt.Key.Key_Space)
    assert shown(window).shown(hand(0)) == cards("g8 g9")


def test_the_counter_is_colour_by_symbol_and_the_score_follows(open_window):
    window = open_window("uno")
    window.set_table(table("r5", "r1", "W b9", people=1).snapshot)
    counter = window.side_panel.counter
    rows = [part.name for part in counter.chart.parts() if part.kind is Kind.ROW]
    assert rows == ["red", "yellow", "green", "blue", "wild"]
    assert counter.working.text().startswith("37 of 106 unseen")
    click(window, point_of(window, hand(0), 0))
    assert window.findChild(ScorePanel).race.accessibleDescription() == "You: 59, Ash: 0"


def test_the_pack_is_on_the_free_table():
    kind = registry.game("free-table").load()
    assert len(Session(kind(kind.options_type(pack="uno")), 1).view().zones["deck"]) == 108


@pytest.mark.parametrize("width", [44, 120])
def test_every_index_differs_in_outline(qapp, width):
    """In black and white, with the ground made black, so that colour tells nothing."""
    corners = set()
    for card in set(pack()):
        image = QImage(width, round(width * 1.4), QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint_card(painter, QRectF(image.rect()), card)
        ground = image.pixelColor(width // 2, width // 12).lightness()
        box = [
            (x, y) for x in range(width // 16, width * 3 // 10) for y in range(6, width * 4 // 5)
        ]
        corners.add(tuple(abs(image.pixelColor(*at).lightness() - ground) > 90 for at in box))
    assert len(corners) == 54
