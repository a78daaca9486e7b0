"""The command line. Only opening the window imports Qt."""

import argparse
import gc
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path
from pkgutil import resolve_name

from cardtable_gui import __version__
from cardtable_gui.engine import registry

_GAMES = registry.Command("games", "list each game's id and name", f"{__name__}:list_games")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # A pipe on Windows may have no code for a suit symbol or a user's card name.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = list(sys.argv[1:] if argv is None else argv)
    commands = {command.name: command for command in (_GAMES, *registry.entries(registry.Command))}
    try:
        if arguments and arguments[0] in commands:
            status: int = resolve_name(commands[arguments[0]].target)(arguments[1:])
            return status
        return _open_window(_parser(list(commands.values())).parse_args(arguments))
    except (ValueError, OSError) as error:
        print(f"cardtable: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def list_games(arguments: list[str]) -> int:
    argparse.ArgumentParser("cardtable games", description=_GAMES.summary).parse_args(arguments)
    width = max(len(game.id) for game in registry.games())
    for game in registry.games():
        print(f"{game.id:{width}}  {game.name}")
    for problem in registry.plugin_problems():
        print(f"cardtable: {problem}", file=sys.stderr)
    return 0


def _parser(commands: list[registry.Command]) -> argparse.ArgumentParser:
    listed = "".join(f"  cardtable {command.name:10}  {command.summary}\n" for command in commands)
    parser = argparse.ArgumentParser(
        "cardtable",
        description="Open the Card Table window.",
        epilog=f"commands that need no display, each with its own --help:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a file to open")
    parser.add_argument("--game", metavar="ID", help="the game to show; see `cardtable games`")
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game on this shuffle")
    parser.add_argument("--version", action="version", version=f"Card Table {__version__}")
    return parser


def _open_window(arguments: argparse.Namespace) -> int:
    from cardtable_gui.app.display import prepare_display, tell_desktop

    if arguments.game is not None:
        registry.game(arguments.game)
    if arguments.file is not None and not arguments.file.is_file():
        raise ValueError(f"{arguments.file}: there is no such file or command")
    # Start-up makes no garbage worth the search. The window turns collection back on.
    gc.disable()
    if problem := prepare_display():
        tell_desktop(problem)
        raise OSError(problem)

    from cardtable_gui.app.launch import run

    return run(arguments.file, arguments.game, arguments.seed)
