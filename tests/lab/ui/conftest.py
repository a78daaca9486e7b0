import pytest

from cardtable_gui.lab.ui.ask_window import AskWindow


@pytest.fixture
def table(open_window):
    return open_window("free-table")


@pytest.fixture
def lab(qtbot, table):
    window = AskWindow.open(table.host)
    qtbot.waitUntil(lambda: not window.chores.busy)
    return window
