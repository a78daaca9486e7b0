"""Every screen of the app, found through the registry."""

from pkgutil import resolve_name
from time import monotonic

from PySide6.QtWidgets import QApplication, QDialog, QTabWidget

from cardtable_gui.engine import registry
from cardtable_gui.models.chores import Chores
from cardtable_gui.panels.tool_window import ToolWindow

GAMES = [game.id for game in registry.built_in_games()]
TOOLS = {
    tool.target.partition(":")[2].removesuffix(".open"): tool.target
    for tool in registry.entries(registry.Tool)
    if tool.target.endswith(".open")
} | {"rules": "cardtable_gui.app.help:show_rules", "keys": "cardtable_gui.app.help:show_keys"}


def opened(open_it):
    """The tool window or dialog that a call shows, if any."""
    before = set(QApplication.topLevelWidgets())
    open_it()
    settle()
    new = set(QApplication.topLevelWidgets()) - before
    return next((w for w in new if isinstance(w, ToolWindow | QDialog) and w.isVisible()), None)


def open_tool(window, name):
    return opened(lambda: resolve_name(TOOLS[name])(window.host))


def pages(window):
    """Shows each tab, and each page of a window that lists `titles`, and yields its title."""
    yield ""
    for tabs in window.findChildren(QTabWidget):
        first = tabs.currentIndex()
        for number in range(tabs.count()):
            if number != first and tabs.isTabEnabled(number) and tabs.isTabVisible(number):
                tabs.setCurrentIndex(number)
                settle()
                yield tabs.tabText(number)
        tabs.setCurrentIndex(first)
    for title in getattr(window, "titles", ())[1:]:
        window.show_page(title)
        settle()
        yield title


def settle():
    """Once the chores are done, a nested layout takes a pass of the event loop for each level."""
    quiet_passes, deadline = 0, monotonic() + 30
    while quiet_passes < 6:
        assert monotonic() < deadline, "the chores are never done"
        QApplication.processEvents()
        shown = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
        is_busy = any(chores.busy for window in shown for chores in window.findChildren(Chores))
        quiet_passes = 0 if is_busy else quiet_passes + 1
