"""What is in the window's menus."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardtable_gui import __version__
from cardtable_gui.app.menus import SEPARATOR, TITLES, Entry, Item, Submenu, one_of, toggle
from cardtable_gui.engine import registry
from cardtable_gui.models import preferences as prefer
from cardtable_gui.scene.art import BACKS
from cardtable_gui.scene.style import FELTS

if TYPE_CHECKING:
    from cardtable_gui.app.window import MainWindow

_HELP = "cardtable_gui.app.help"
_OPTIONS = "cardtable_gui.app.options:edit_options"
_FULL_SCREEN = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"


def menu_entries(window: "MainWindow") -> dict[str, Sequence[Entry]]:
    host, driver, preferences = window.host, window.driver, window.host.preferences

    def is_playing(game_id: str) -> bool:
        return driver.controller.id == game_id

    def tool(label: str, target: str, key: str) -> Item:
        return Item(label, partial(window.use_tool, target), key, code=(target,))

    def tools(menu: str) -> list[Entry]:
        listed = (each for each in registry.entries(registry.Tool) if each.menu == menu)
        return [tool(each.label, each.target, each.shortcut) for each in listed]

    def game_item(game: registry.Game, key: str = "") -> Item:
        label, play = game.name.replace("&", "&&"), partial(window.visit, game.id)
        code = game.target, *game.panels
        return Item(label, play, key, checked=partial(is_playing, game.id), code=code)

    def recent_files() -> list[Entry]:
        items: list[Entry] = [
            Item(path.name.replace("&", "&&"), partial(window.files.open_path, path))
            for path in window.files.recent()
        ]
        return items or [Item("None yet", lambda: None, enabled=lambda: False)]

    games = [
        game_item(game, f"Ctrl+{number}" if number < 10 else "")
        for number, game in enumerate(registry.games(), start=1)
    ]
    file = [
        Item("&Open…", window.files.open, "Ctrl+O"),
        Submenu("Open &recent", recent_files),
        Item("&Save table…", window.files.save, "Ctrl+S"),
        *tools("File"),
        SEPARATOR,
        Item("&Quit", window.close, "Ctrl+Q"),
    ]
    game = [
        Item("&Choose a game…", window.choose_game, "Ctrl+G"),
        SEPARATOR,
        *games,
        SEPARATOR,
        Item("&New game", window.new_game, "Ctrl+N"),
        tool("&Rules and options…", _OPTIONS, "Ctrl+R"),
        *tools("Game"),
        SEPARATOR,
        Item("Open the games &folder", window.files.show_games_folder),
    ]
    edit = [
        Item("&Undo", driver.undo, "Ctrl+Z", enabled=lambda: driver.can_undo),
        Item("&Redo", driver.redo, "Ctrl+Shift+Z; Ctrl+Y", enabled=lambda: driver.can_redo),
        SEPARATOR,
        Item("Select &all", window.table_view.select_all, "Ctrl+A"),
    ]
    view = [
        one_of(preferences, "&Animation", prefer.ANIMATION, {p: p.title() for p in prefer.PACES}),
        one_of(preferences, "&Felt", prefer.FELT, {key: felt[0] for key, felt in FELTS.items()}),
        one_of(preferences, "Card &back", prefer.CARD_BACK, BACKS),
        one_of(preferences, "&Panels", prefer.PANELS, {"dark": "Dark", "light": "Light"}),
        SEPARATOR,
        toggle(preferences, "Four-colour &deck", prefer.FOUR_COLOUR),
        toggle(preferences, "&Large text", prefer.LARGE_TEXT),
        toggle(preferences, "Shoe &counter", prefer.SHOW_COUNTER, "Ctrl+K"),
        Item("&Table as a list", window.toggle_list, "Ctrl+L", checked=window.shows_list),
        SEPARATOR,
        toggle(preferences, "P&rojector mode", prefer.PROJECTOR, _FULL_SCREEN),
        toggle(preferences, "Chips and b&etting", prefer.BETTING),
        *tools("View"),
    ]
    about = f"Card Table {__version__}. Free software under the MIT licence."
    help_ = [
        tool("&Rules of this game", f"{_HELP}:show_rules", "F1"),
        tool("&Keys and mouse", f"{_HELP}:show_keys", "Ctrl+/"),
        *tools("Help"),
        Item("&About", partial(host.notify, about)),
    ]
    menus = (file, game, edit, tools("Practice"), tools("Lab"), view, help_)
    return dict(zip(TITLES, menus, strict=True))
