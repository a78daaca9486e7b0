"""Poker in the real window."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from cardtable_gui.engine import Action
from cardtable_gui.games.poker import replay_phhs
from cardtable_gui.games.poker.draw import FiveCardDraw
from cardtable_gui.games.poker.holdem import Holdem
from cardtable_gui.games.poker.phh.writer import phhs_text
from cardtable_gui.games.poker.ui.draw_panel import DrawPanel
from cardtable_gui.games.poker.ui.histories import Histories, export_hands
from cardtable_gui.games.poker.ui.holdem_panel import HoldemPanel
from cardtable_gui.games.poker.ui.log_panel import LogPanel
from cardtable_gui.games.poker.ui.streets import StreetsPanel
from cardtable_gui.models.preferences import BETTING, PROJECTOR
from tests.games.poker.histories import DEAL, history
from tests.games.poker.tables import dealt, play
from tests.gestures import at_rest, click, key, point_of, press
from tests.scene.test_fit import faults

LONG = 90_000
"""The worker may have to compile first."""


def put(window, session):
    window.set_table(session.snapshot)
    if window.driver.covered_for:
        window.driver.uncover()


def figures(panel):
    names = (part.accessibleName() for part in panel.figures.findChildren(type(panel.note)))
    return dict(name.split(": ") for name in names if name)


def faces(window):
    rows = window.table_view.table.rows.values()
    return {row.card.code for zone in rows for row in zone if row.card}


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("game", [Holdem, FiveCardDraw])
def test_two_to_nine_seats_fit(open_window, game, size):
    window = open_window(size=size)
    for seats in range(2, 10):
        # Everyone has a bet out, then most are all in for side pots, then the cards are shown.
        chips = [9000, 9000, *range(1001, 1008)][:seats]
        session = dealt(chips, "1500" if seats == 2 else "", game=game)
        play(
            session, "" if seats == 2 else "20 " + "c " * (seats - 3) + "1500 " + "c " * (seats - 2)
        )
        while True:
            put(window, session)
            assert faults(window) == [], (seats, session.data.phase)
            if session.data.phase == "over":
                break
            street = session.data.street
            while session.data.street == street and session.data.phase != "over":
                play(session, "d012" if session.data.phase == "drawing" else "c")


def test_a_hand_against_bots_by_keyboard(qtbot, open_window):
    window = open_window("holdem", seed=3)
    at_rest(qtbot, window)
    assert len(faces(window)) == 2
    while window.driver.model.view.data.phase != "over":
        key(window, Qt.Key.Key_C)
        at_rest(qtbot, window)
    key(window, Qt.Key.Key_Space)
    assert window.driver.model.view.data.number == 2


def test_the_slider_raises_by_the_pot(window):
    put(window, dealt([500] * 3))
    marks = window.action_bar.slider.findChildren(QPushButton)
    [mark for mark in marks if mark.text() == "Pot"][-1].click()
    press(window, "Raise to 35")
    assert window.driver.model.view.chips["bet 3"] == 3500


def test_the_cover_hides_every_hand_between_turns(window):
    put(window, dealt([500] * 2, "", ["As Ah", "Ks Kh"]))
    assert faces(window) == {"Ks", "Kh"}
    press(window, "Call 5")
    assert faces(window) == set()
    assert not window.findChild(HoldemPanel).isVisible()
    press(window, "Show my cards")
    assert faces(window) == {"As", "Ah"}


def test_equity_pot_odds_and_categories(qtbot, window):
    put(window, dealt([500] * 2, "c c 10", ["2c 2d", "Ah Kh"], "7h 2h 9c"))
    panel = window.findChild(HoldemPanel)
    qtbot.waitUntil(lambda: "Exact" in panel.note.text() and bool(panel.bars.bars), timeout=LONG)
    assert figures(panel) == {"Equity": "70.7%", "Needed": "25.0%", "Pot odds": "3 to 1"}
    assert {bar.label: bar.text for bar in panel.bars.bars}["Flush"] == "35.0%"
    window.host.preferences.set(PROJECTOR, True)
    assert set(figures(panel).values()) == {"?"}
    assert not panel.bars.isVisible()
    panel.veil.button.click()
    assert figures(panel)["Needed"] == "25.0%"


def test_clicked_discards_show_their_odds_and_are_drawn(qtbot, window):
    hands = ["Ah Kh 7h 3h 9c", "2c 2d 5s 6s 8d"]
    put(window, dealt([500] * 2, "c c", hands, game=FiveCardDraw))
    panel = window.findChild(DrawPanel)
    qtbot.waitUntil(panel.choose.isVisible, timeout=LONG)
    click(window, point_of(window, "hand 1", 4))
    assert panel.ending.text() == "Discard 9♣"
    assert {bar.label: bar.text for bar in panel.bars.bars}["Flush"] == "19.1%"
    click(window, point_of(window, "hand 1", 0))
    assert figures(panel)["Rank"] != "1 of 32"
    panel.choose.click()
    assert figures(panel)["Rank"] == "1 of 32"
    count = len(window.table_view.selection())
    press(window, f"Draw {count}")
    assert window.driver.model.view.data.log[-1].amount == count


def test_stepping_through_a_history_and_back_to_the_game(qtbot, window, tmp_path):
    put(window, dealt([300, 700], "50"))
    actions = f"{DEAL}, p3 f # Too tight, p1 cbr 100, p2 cc, d db 3d8c9h, d db Kd, d db 4s"
    window.files.open_path(history(tmp_path, actions, finishing_stacks="[0, 197, 100]"))
    log, streets = window.findChild(LogPanel), window.findChild(StreetsPanel)
    assert len(faces(window)) == 6
    press(window, "Next")
    assert log.comment.text() == "Too tight"
    press(window, "End")
    assert "Player 2 197" in log.comment.text()
    qtbot.waitUntil(lambda: streets.chart.rows[1][1][-1][1] == "100%", timeout=LONG)
    assert [text for _, text in streets.chart.rows[0][1]][2:] == ["4.8%", "0%"]
    press(window, "Start")
    assert faces(window) == set()
    press(window, "Close")
    assert window.driver.model.view.chips == {"stack 1": 30000, "stack 2": 70000, "bank": -100000}
    assert window.driver.submit(Action("deal"))


def test_with_betting_off_a_history_shows_no_chips(window, tmp_path):
    window.host.preferences.set(BETTING, False)
    window.files.open_path(history(tmp_path, f"{DEAL}, p3 cbr 77, p1 f, p2 f"))
    press(window, "End")
    assert not window.host.preferences.get(BETTING)
    texts = [moves.text() for _, moves in window.findChild(LogPanel).lines]
    assert not re.search(r"(?<![\d.])77", repr(texts) + repr(window.driver.model.board))


def test_a_refused_file_leaves_the_table_alone(window, tmp_path):
    before = window.driver.model.view
    window.files.open_path(history(tmp_path, variant="'FR'"))
    assert "razz" in window.findChild(QMessageBox).text()
    assert window.driver.model.view is before


def test_played_hands_are_exported_and_open_again(qtbot, window, tmp_path):
    put(window, dealt([500] * 2))
    for move in ["fold", "deal"] * 2 + ["fold"]:
        window.driver.uncover()
        window.driver.submit(Action(move))
    assert len(Histories.of(window.host).played()) == 3
    window.driver.undo()
    path = tmp_path / "hands.phhs"
    export_hands(window.host)
    dialog = window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    assert [hand.finishing_stacks for hand in replay_phhs(path)] == [[505, 495], [500, 500]]

    other = history(tmp_path, variant="'PO'").read_text()
    first, second = Histories.of(window.host).played()
    path.write_text(phhs_text([first, other, second]))
    window.files.open_path(path)
    log = window.findChild(LogPanel)
    qtbot.waitUntil(lambda: log.heading.text() == "Hand 1 of 3", timeout=LONG)
    log.later.click()
    assert "Omaha" in window.findChild(QMessageBox).text()
    log.later.click()
    assert (log.heading.text(), log.title.text()) == ("Hand 3 of 3", "Hand 2")


def test_all_nine_endings_show_in_a_small_window(qtbot, window):
    put(window, dealt([500] * 2, "", ["As Ah", "9s 6c"]))
    bars = window.findChild(HoldemPanel).bars
    qtbot.waitUntil(lambda: len(bars.bars) == 9, timeout=LONG)
    qtbot.waitUntil(lambda: bars.height() == bars.sizeHint().height())
    assert bars.visibleRegion().boundingRect() == bars.rect()


def test_with_betting_off_there_is_no_pot(window):
    put(window, dealt([500] * 2, betting=False))
    window.host.preferences.set(PROJECTOR, True)
    assert "share of the wins" in window.findChild(HoldemPanel).note.text()
