"""The chooser, recent and dropped files, and the first launch."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QLabel

from cardtable_gui.app import menus
from cardtable_gui.app.chooser import Chooser
from cardtable_gui.engine import registry
from tests.gestures import LEFT, at_rest


def test_the_chooser_switches_game(qtbot, window):
    window.choose_game()
    tiles = {tile.game.id: tile for tile in window.findChild(Chooser).tiles}
    assert list(tiles) == [game.id for game in registry.games()]
    tiles["free-table"].click()
    qtbot.waitUntil(lambda: window.is_open)
    assert window.driver.controller.id == "free-table"


def test_a_dropped_file_opens_and_is_remembered(window, tmp_path):
    paths = [tmp_path / f"{name}.cardtable" for name in "ab"]
    for path in paths:
        window.files.save_path(path)
    window.play("free-table")
    dropped = QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(paths[0])])
    copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), copy, dropped, LEFT, plain))
    assert window.driver.controller.id == "blackjack"
    assert window.files.recent() == paths


def test_only_the_first_launch_has_a_hint(open_window):
    first = open_window()
    assert first.hint.isVisible()
    first.close()
    assert not open_window().hint.isVisible()


def test_games_visited_in_quick_succession_end_on_the_last(qtbot, window):
    window.visit("tarot")
    assert window.driver.controller.id == "blackjack"
    window.visit("blackjack")
    shown = []
    window.driver.jumped.connect(lambda: shown.append(window.driver.controller.id))
    at_rest(qtbot, window)
    assert shown == ["tarot", "blackjack"]


@pytest.mark.parametrize("game", [game.id for game in registry.built_in_games()])
def test_panels_made_ahead_of_a_visit_look_as_those_made_in_it(qtbot, open_window, game):
    def texts(window):
        labels = window.side_panel.findChildren(QLabel)
        return sorted(words.text() for words in labels if words.isVisible())

    visitor = open_window("free-table" if game == "blackjack" else "blackjack")
    visitor.visit(game)
    at_rest(qtbot, visitor)
    direct = open_window(game)
    direct.set_table(visitor.host.table(game))
    qtbot.waitUntil(lambda: texts(direct) == texts(visitor), timeout=60_000)


def test_pointing_at_a_game_in_the_menu_loads_its_code_once(qtbot, monkeypatch, open_window):
    loaded = []
    monkeypatch.setattr(menus, "resolve_name", loaded.append)
    window, uno = open_window(), registry.game("uno")
    action = next(action for item, action in window.menus.actions if item.label == uno.name)
    for _ in range(2):
        action.hover()
    at_rest(qtbot, window)
    assert loaded == [uno.target, *uno.panels]
    assert window.driver.controller.id == "blackjack"
