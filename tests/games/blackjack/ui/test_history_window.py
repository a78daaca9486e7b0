import csv

import pytest
from PySide6.QtWidgets import QMessageBox

from cardtable_gui.domain import Card
from cardtable_gui.games.blackjack import Rules, round_value
from cardtable_gui.games.blackjack.history import database, reading
from cardtable_gui.games.blackjack.history.database import FILE_NAME
from cardtable_gui.games.blackjack.ui.history_window import HistoryWindow
from cardtable_gui.games.blackjack.ui.recorder import Recorder
from cardtable_gui.games.blackjack.ui.what_if_window import WhatIfWindow
from tests.games.blackjack.ui.seated import figures, play, sit, until
from tests.gestures import at_rest

# 16 against 9 loses by standing and wins by hitting. Then come two winning 20s.
CARDS = "Ts 9d 6h Tc 5d Ks 9h Kh Kc Qs 9s Qh Qc"


@pytest.fixture
def window(open_window):
    return open_window("blackjack")


def results(window, betting=True):
    rows = Recorder.of(window.host).store.read(lambda db: reading.latest(db, betting)).result()
    return [played.net / 100 for _, played in reversed(rows)]


def test_undo_removes_a_round_and_redo_restores_it_across_games(window):
    sit(window, CARDS, "hit")
    sit(window, CARDS, "stand")
    assert results(window) == [25, -25]
    for _ in range(4):
        window.driver.undo()
    assert results(window) == []
    window.driver.redo()
    assert results(window) == [25]
    for _ in range(3):
        window.driver.redo()
    assert results(window) == [25, -25]


def test_a_reopened_save_brings_back_its_own_ending(window, tmp_path):
    sit(window, CARDS, "hit", "deal", "stand")
    window.files.save_path(tmp_path / "won.cardtable")
    for _ in range(3):
        window.driver.undo()
    play(window, "stand")
    assert results(window) == [-25]
    window.files.open_path(tmp_path / "won.cardtable")
    assert results(window) == [25, 25]
    window.driver.undo()
    assert results(window) == [-25]


def test_a_round_keeps_its_plays_and_gets_its_prices_through_restarts(qtbot, open_window):
    first = open_window("blackjack")
    sit(first, "Ts 6d 5h Tc 2d 9s", "hit")
    results(first)
    first.close()
    second = open_window("blackjack", seed=None)
    play(second, "stand")
    history = HistoryWindow.open(second.host)
    until(qtbot, lambda: history.summary and history.summary.mistakes)
    [(_, played)] = history.rounds.rows
    assert [move.play for move in played.moves] == ["hit", "stand"]


def test_a_first_deal_that_ends_at_once_is_kept_once(open_window):
    from cardtable_gui.app.tables import opened
    from cardtable_gui.games.blackjack.controller import Blackjack

    seed = next(n for n in range(999) if opened(Blackjack(), n).data.between_rounds)
    window = open_window("blackjack", seed=seed)
    window.play("blackjack")
    assert len(results(window)) == 1


def test_bots_what_ifs_and_rounds_without_bets_stay_out_of_the_results(qtbot, window):
    sit(window, "Ts Th 9d Ks Kh 8c", "stand", seats=("person", "bot"))
    at_rest(qtbot, window)
    WhatIfWindow.open(window.host).play.click()
    play(window, "stand")
    sit(window, CARDS, "stand", betting=False)
    assert (results(window), results(window, betting=False)) == ([25], [-1])


def test_the_window_totals_replays_and_exports(qtbot, window, tmp_path):
    sit(window, CARDS, "stand")
    sit(window, "Ts 6d Th Tc 9s 9h", "hit")
    sit(window, CARDS, "hit")
    history = HistoryWindow.open(window.host)
    until(qtbot, lambda: history.summary and history.summary.mistakes == 2)
    until(qtbot, lambda: not history.summary.unvalued)
    edge = round_value([24] * 9 + [96], Rules())
    assert history.summary.net == [0, -2500, -5000, -2500]
    assert history.summary.flawless[-1] == pytest.approx(3 * 2500 * edge)
    assert history.summary.expected[1] == pytest.approx(2500 * (edge - 0.0379), abs=0.3)

    history.which.set_value(True)
    history.which.changed.emit()
    until(qtbot, lambda: len(history.rounds.rows) == 2)
    replay = history.replay
    assert "Hit ✗" in figures(replay.values)
    assert [fan.cards for fan in replay.felt.fans] == [
        [None, Card.parse("6d")],
        Card.parse_many("Ts Th"),
    ]
    replay.next.click()
    assert replay.felt.fans[1][:2] == (Card.parse_many("Ts Th 9s"), "Bust: Lose")

    history.export_to(tmp_path / "history.csv")
    until(qtbot, lambda: history.note.text() == "Saved 3 rounds as history.csv.")
    first, *_ = csv.DictReader((tmp_path / "history.csv").read_text("utf-8-sig").splitlines())
    assert (first["hands"], first["plays"], first["best_plays"]) == ("Ts 6h", "Stand", "Hit")
    assert (float(first["net"]), float(first["cost_against_exact"])) == (
        -25,
        pytest.approx(0.95, abs=0.01),
    )


def test_trouble_with_the_file_is_said_and_play_goes_on(qtbot, open_window, tmp_path):
    (tmp_path / "data" / FILE_NAME).mkdir(parents=True)
    window = open_window("blackjack")
    until(qtbot, lambda: "history cannot be saved" in window.toast.text())
    sit(window, CARDS, "hit", "deal", "stand")
    history = HistoryWindow.open(window.host)
    until(qtbot, lambda: "history cannot be" in history.note.text())


@pytest.fixture
def blocked(open_window, tmp_path):
    """A window with a round that cannot be written, and the folder that is in the file's way."""
    (path := tmp_path / "data" / FILE_NAME).mkdir(parents=True)
    window = open_window("blackjack")
    sit(window, CARDS, "hit")
    assert Recorder.of(window.host).store.read(reading.unpriced).result() is None
    return window, path


def answer(qtbot, window, choice):
    until(qtbot, lambda: any(box.isVisible() for box in window.findChildren(QMessageBox)))
    [box] = (box for box in window.findChildren(QMessageBox) if box.isVisible())
    text = box.text()
    next(button for button in box.buttons() if button.text() == choice).click()
    return text


def test_closing_tries_once_more_to_write_the_rounds(qtbot, blocked):
    window, path = blocked
    path.rmdir()
    window.close()
    until(qtbot, window.isHidden)
    with database.opened(path) as db:
        assert [played.net for _, played in reading.latest(db, True)] == [2500]


def test_closing_asks_before_it_loses_rounds(qtbot, blocked):
    window, _ = blocked
    assert not window.close()
    assert "1 round of Blackjack will be missing" in answer(qtbot, window, "Try again")
    answer(qtbot, window, "Play on")
    play(window, "deal", "stand")
    assert not window.close()
    assert "2 rounds" in answer(qtbot, window, "Quit anyway")
    assert window.isHidden()
