from collections import defaultdict

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLabel

from cardtable_gui.engine import Action
from cardtable_gui.panels.game_panel import GamePanel
from tests.access.screens import settle
from tests.games.poker.tables import table
from tests.gestures import at_rest


class Watcher(GamePanel):
    game_id = "holdem"

    def __init__(self, host):
        super().__init__(host)
        self.setParent(host.window)
        self.views = []

    def show_view(self, view):
        self.views.append(view)
        return False


def test_steps_with_no_news_are_skipped_but_never_the_last(qtbot, open_window):
    window = open_window(animation="fast")
    panel, landings, model = Watcher(window.host), [], window.host.model
    panel.refresh()
    assert panel.views == [], "another game is shown"
    window.set_table(table([500] * 3, seats=("person",) * 3).snapshot)
    model.landed.connect(lambda: landings.append(model.view))
    panel.views.clear()
    window.driver.submit(Action("deal"))
    at_rest(qtbot, window)
    assert 0 < len(panel.views) < len(landings)
    assert panel.views[-1] is model.view


def test_panels_are_not_painted_half_laid_out(window):
    class Paints(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                places[watched].add(watched.geometry().getRect())
            return False

    places, paints = defaultdict(set), Paints()
    settle()
    for words in window.side_panel.findChildren(QLabel):
        words.installEventFilter(paints)
    window.play("free-table")
    settle()
    assert {len(each) for each in places.values()} == {1}
