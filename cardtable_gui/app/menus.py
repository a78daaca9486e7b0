"""Menus declared as data."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pkgutil import resolve_name
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from cardtable_gui.models.chores import Chores
from cardtable_gui.models.preferences import Preference, Preferences

TITLES = ("&File", "&Game", "&Edit", "&Practice", "&Lab", "&View", "&Help")


class Item(Struct, frozen=True):
    label: str
    run: Callable[[], object]
    shortcut: str = ""
    """Several are separated by "; "."""
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    code: tuple[str, ...] = ()
    """What `run` will import, as "module:name". Pointing at the item loads it ahead."""


class Submenu(Struct, frozen=True):
    label: str
    entries: Sequence["Entry"] | Callable[[], Sequence["Entry"]]
    """A function is asked again each time the menu opens."""


SEPARATOR = None
Entry = Item | Submenu | None


def toggle(preferences: Preferences, label: str, which: Preference[bool], key: str = "") -> Item:
    def flip() -> None:
        preferences.set(which, not preferences.get(which))

    return Item(label, flip, key, checked=lambda: preferences.get(which))


def one_of(
    preferences: Preferences, label: str, which: Preference[Any], choices: Mapping[Any, str]
) -> Submenu:
    def is_chosen(value: object) -> bool:
        return bool(preferences.get(which) == value)

    items = [
        Item(text, partial(preferences.set, which, value), checked=partial(is_chosen, value))
        for value, text in choices.items()
    ]
    return Submenu(label, items)


class Menus:
    def __init__(self, bar: QMenuBar, titles: Sequence[str], chores: Chores) -> None:
        self._chores = chores
        self.actions: list[tuple[Item, QAction]] = []
        self._menus = {title: bar.addMenu(title) for title in titles}

    def fill(self, entries: Mapping[str, Sequence[Entry]]) -> None:
        for title, menu in self._menus.items():
            self._set_up(menu, entries[title])
        self.refresh()

    def refresh(self) -> None:
        for item, action in self.actions:
            if item.enabled is not None:
                action.setEnabled(item.enabled())
            if item.checked is not None:
                action.setChecked(item.checked())

    def _set_up(
        self, menu: QMenu, entries: Sequence[Entry] | Callable[[], Sequence[Entry]]
    ) -> None:
        if callable(entries):
            menu.aboutToShow.connect(lambda: self._refill(menu, entries()))
        else:
            self._fill(menu, entries)
        menu.aboutToShow.connect(self.refresh)

    def _refill(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        self.actions = [pair for pair in self.actions if pair[1] not in menu.actions()]
        menu.clear()
        self._fill(menu, entries)

    def _fill(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry is SEPARATOR:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                self._set_up(menu.addMenu(entry.label), entry.entries)
            else:
                action = menu.addAction(entry.label)
                action.setShortcuts(QKeySequence.listFromString(entry.shortcut))
                action.setCheckable(entry.checked is not None)
                action.triggered.connect(lambda _=False, item=entry: item.run())
                if entry.code:
                    loads = [partial(resolve_name, target) for target in entry.code]
                    once = Qt.ConnectionType.SingleShotConnection
                    action.hovered.connect(partial(self._chores.add, *loads), once)
                self.actions.append((entry, action))
