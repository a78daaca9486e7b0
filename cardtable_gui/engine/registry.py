"""How the shell learns of games and tools without importing them.

A package's `manifest` module lists what it adds. Entries point at code by "module:name", so that
nothing heavy is imported before it is used.
"""

import pkgutil
from functools import cache
from importlib import import_module, util
from importlib.machinery import PathFinder
from typing import TypeVar

from msgspec import Struct

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine.controller import AnyController

T = TypeVar("T")

_GAMES = "cardtable_gui.games"
_OTHER_PACKAGES = ("cardtable_gui.lab",)


class Game(Struct, frozen=True):
    id: str
    """Permanent: saves hold it."""
    name: str
    target: str
    """The controller class."""
    order: int = 100
    """Its place in the menu. The first game opens on a first launch."""
    summary: str = ""
    """One line for the chooser."""
    panels: tuple[str, ...] = ()
    """Widgets under the counter, each made as `target(host)`."""
    options_footer: str = ""
    """A widget under the options form, made as `target(host)`, with `show_options(options)`."""

    def load(self) -> type[AnyController]:
        controller_type: type[AnyController] = pkgutil.resolve_name(self.target)
        return controller_type


class Pack(Struct, frozen=True):
    """A game's cards, offered to the free table and the lab. `target()` lists them in order."""

    id: str
    name: str
    target: str

    def cards(self) -> list[BaseCard]:
        return list(pkgutil.resolve_name(self.target)())


class Tool(Struct, frozen=True):
    """A menu entry that calls `target(host)`."""

    menu: str
    label: str
    target: str
    shortcut: str = ""


class FileType(Struct, frozen=True):
    """Files that File > Open and the command line hand to `target(host, path)`."""

    label: str
    suffixes: tuple[str, ...]
    target: str


class Command(Struct, frozen=True):
    """`cardtable NAME ...` calls `target(arguments)`, which returns the exit status."""

    name: str
    summary: str
    target: str


Entry = Game | Pack | Tool | FileType | Command
Named = TypeVar("Named", Game, Pack)

STANDARD_PACK = Pack("standard", "Standard", "cardtable_gui.domain:Card.pack")


def entries(kind: type[T]) -> list[T]:
    return [entry for entry in _all_entries() if isinstance(entry, kind)]


def games() -> list[Game]:
    return [*built_in_games(), *_plugins()[0]]


def built_in_games() -> list[Game]:
    return sorted(entries(Game), key=lambda game: game.order)


def plugin_problems() -> list[str]:
    return _plugins()[1]


def game(game_id: str) -> Game:
    """Looks for plug-ins only if it must, since that takes time."""
    built_in = [known for known in entries(Game) if known.id == game_id]
    return _find(built_in or games(), game_id, "game")


def packs() -> list[Pack]:
    return [STANDARD_PACK, *entries(Pack)]


def pack(pack_id: str) -> Pack:
    return _find(packs(), pack_id, "pack")


def _find(known: list[Named], wanted: str, noun: str) -> Named:
    for entry in known:
        if entry.id == wanted:
            return entry
    ids = ", ".join(entry.id for entry in known)
    raise ValueError(f"there is no {noun} {wanted!r}; the {noun}s are {ids}")


@cache
def _plugins() -> tuple[list[Game], list[str]]:
    from cardtable_gui.engine import plugins

    found, problems = plugins.find({known.id for known in entries(Game)})
    return list(map(_plugin_game, found)), problems


def _plugin_game(kind: type[AnyController]) -> Game:
    summary = (kind.__doc__ or "").strip().partition("\n")[0]
    target = f"{kind.__module__}:{kind.__qualname__}"
    return Game(kind.id, kind.name or kind.__name__, target, summary=summary)


@cache
def _all_entries() -> tuple[Entry, ...]:
    found = pkgutil.iter_modules(import_module(_GAMES).__path__, f"{_GAMES}.")
    packages = (*(module.name for module in found if module.ispkg), *_OTHER_PACKAGES)
    return tuple(entry for package in packages for entry in _manifest(package))


def _manifest(package: str) -> tuple[Entry, ...]:
    """Read without importing the package itself, which would slow every launch."""
    home = util.find_spec(package)
    spec = home and PathFinder.find_spec(f"{package}.manifest", home.submodule_search_locations)
    if spec is None or spec.loader is None:
        return ()
    module = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return tuple(module.ENTRIES)
