"""Names, focus, plain text and fit, on every screen."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QPushButton

from cardtable_gui.app.options import edit_options
from cardtable_gui.models.preferences import LARGE_TEXT
from cardtable_gui.panels.picture import Picture, write
from cardtable_gui.panels.widgets import button, column, label
from tests.access import audit
from tests.access.keyboard_player import hurry_bots, take_turn
from tests.access.screens import GAMES, TOOLS, open_tool, opened, pages, settle

SCREEN = 1280, 720


@pytest.fixture(autouse=True)
def small_screen(monkeypatch, qapp):
    """Windows size themselves by the screen, and the one without a display is square."""
    size = qapp.primaryScreen().size()
    size.setWidth(SCREEN[0])
    size.setHeight(SCREEN[1])
    monkeypatch.setattr(type(qapp.primaryScreen()), "availableSize", lambda screen: size)


@pytest.fixture
def report(qtbot, worker):
    def list_faults(window):
        found = {}
        for page in pages(window):
            # Figures take more room than the words that wait for them.
            qtbot.waitUntil(lambda: not worker._jobs(), timeout=120_000)
            settle()
            found |= dict.fromkeys(audit.faults(window), page)
        return [f"{window.windowTitle()} {page}: {fault}" for fault, page in found.items()]

    return list_faults


def fit_in_large_text(main, window):
    main.host.preferences.set(LARGE_TEXT, True)
    settle()
    return [f"in large text: {f}" for f in (*audit.clipped(window), *audit.elided(window))]


def assert_none(faults):
    assert not faults, "\n" + "\n".join(dict.fromkeys(faults))


@pytest.mark.parametrize("game", GAMES)
def test_a_games_table_and_its_options(open_window, monkeypatch, report, game):
    hurry_bots(monkeypatch)
    window, random = open_window(game, size=SCREEN), Random(1)
    settle()
    faults = report(window)
    for _ in range(2):
        take_turn(window, random)
    settle()
    faults += report(window)
    if dialog := opened(lambda: edit_options(window.host)):
        faults += report(dialog)
        dialog.close()
    assert_none(faults + fit_in_large_text(window, window))


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool(window, report, tool, effort):
    for is_large in effort([False], [False, True]):
        window.host.preferences.set(LARGE_TEXT, is_large)
        shown = open_tool(window, tool)
        is_on_screen = shown.width() <= SCREEN[0] and shown.height() <= SCREEN[1]
        assert_none(report(shown) + [f"too large: {shown.size().toTuple()}"] * (not is_on_screen))
        shown.close()


def test_the_chooser(window, report):
    assert_none(report(opened(window.choose_game)))


class Cramped(Picture):
    def paint(self, painter: QPainter, rect):
        write(painter, rect, "Far too many words for so small a picture")


def test_the_checks_find_each_kind_of_fault(window):
    page = open_tool(window, "keys")
    rich, cut, picture = QLabel("x"), label("A long line of words"), Cramped()
    mouse_only, flat = button("Mouse", print), QPushButton("Flat")
    cut.setFixedWidth(20)
    picture.setFixedSize(40, 20)
    mouse_only.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    flat.setStyleSheet("border: none")
    page.layout().addLayout(column(rich, cut, picture, mouse_only, flat))
    settle()
    assert {fault.partition(":")[0] for fault in audit.faults(page)} == {
        "no accessible name",
        "takes text as markup",
        "too small for its text",
        "elided or cut off",
        "Tab does not reach",
        "does not show its focus",
    }
