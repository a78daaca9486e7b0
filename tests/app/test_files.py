"""Saving, opening and resuming."""

import sys

import pytest
from PySide6.QtWidgets import QMessageBox

from tests.games.blackjack.tables import dealt
from tests.gestures import press


def test_autosave_resumes_mid_hand(open_window):
    first = open_window()
    first.set_table(dealt("2h 6d 3s Tc 4d").snapshot)
    press(first, "Hit")
    first.close()
    assert open_window(seed=None).driver.model.view == first.driver.model.view


def test_save_then_open_from_another_game(window, tmp_path):
    path, view = tmp_path / "раунд 1.cardtable", window.driver.model.view
    window.files.save_path(path)
    window.new_game()
    window.play("free-table")
    window.files.open_path(path)
    assert window.driver.model.view == view


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have this name")
def test_a_bad_file_is_named_and_nothing_changes(window, tmp_path):
    path, view = tmp_path / "<b>notes.cardtable", window.driver.model.view
    path.write_text("{}")
    window.files.open_path(path)
    text = window.findChild(QMessageBox).text()
    assert text == "<b>notes.cardtable cannot be opened: it is not a saved table."
    assert (window.driver.model.view, path.read_text()) == (view, "{}")


def test_a_damaged_autosave_is_set_aside_and_the_one_before_opens(qtbot, open_window):
    first = open_window("free-table")
    for _ in range(2):
        press(first, "Draw")
        first.autosave.flush()
    first.close()
    (first.autosave.folder / "free-table.cardtable").write_text("{ruined")
    second = open_window(seed=None)
    assert len(second.driver.model.view.zones["hand:1"]) == 1
    assert (first.autosave.folder / "free-table.unreadable-1.cardtable").read_text() == "{ruined"
    qtbot.waitUntil(lambda: "would not open" in second.toast.text())


def test_two_copies_keep_their_own_autosaves(open_window):
    assert open_window().autosave.folder != open_window().autosave.folder


def test_play_goes_on_where_nothing_can_be_saved(qtbot, open_window, tmp_path):
    (tmp_path / "data").write_text("not a folder")
    window = open_window("free-table")
    qtbot.waitUntil(lambda: "cannot be autosaved" in window.toast.text())
    press(window, "Draw")
    assert len(window.driver.model.view.zones["hand:1"]) == 1
