"""The window's speed: launch, frames, clicks, switches, stalls and rest.

Needs a display of 1920x1080 or more: xvfb-run -s "-screen 0 1920x1080x24" python THIS_FILE
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from meter import Meter
from PySide6.QtWidgets import QApplication, QDialog

from cardtable_gui.app.launch import collect_garbage_from_now
from cardtable_gui.app.window import MainWindow
from cardtable_gui.app.workers import Workers
from cardtable_gui.engine import Action, Session, registry
from cardtable_gui.engine.session import new_game
from cardtable_gui.engine.settings import with_values
from cardtable_gui.panels.tool_window import ToolWindow

TIME_LAUNCH = Path(__file__).parents[1] / "packaging" / "time_launch.py"


def report(meter, name, work):
    taken, stall = meter.timed(work, lambda: meter.window.is_open)
    print(f"{name:34} {taken:4.0f} ms, stall {stall:3.0f}")


def play(meter, game, seconds):
    window, choose = meter.window, random.Random(1).choice
    driver = window.driver
    report(meter, f"first visit to {game}", lambda: window.visit(game))
    meter.settle()
    latest, clicks, end = [], [], time.monotonic() + seconds
    driver.committed.connect(latest.append)
    window.set_table(new_game(driver.controller, seed=1))
    meter.wait(100)
    meter.frames.clear()
    meter.stalls.clear()
    while time.monotonic() < end:
        meter.settle()
        legal = Session(latest[-1]).legal_actions()
        if not legal:
            break
        name = choose(sorted({action.name for action in legal}))
        action = choose([action for action in legal if action.name == name])
        clicks.append(meter.until_painted(partial(driver.submit, action)))
    frames, clicks = sorted(meter.frames), list(filter(None, clicks))
    print(
        f"  frame {statistics.median(frames):.1f} ms, 99% {frames[len(frames) * 99 // 100]:.1f}"
        f" of {len(frames)}; click {statistics.median(clicks):.1f}, worst {max(clicks):.1f}"
        f" of {len(clicks)}; stall {max(meter.stalls):.0f}"
    )
    report(meter, "  undo", driver.undo)


def open_tools(meter):
    window = meter.window
    for game in (*registry.games()[::-1], registry.games()[0]):
        report(meter, f"switch to {game.id}", partial(window.visit, game.id))
    labels = {tool.label for tool in registry.entries(registry.Tool) if ".open" in tool.target}
    labels |= {"&Choose a game…", "&Rules and options…", "&Rules of this game"}
    for item, action in window.menus.actions:
        if item.label in labels:
            shown = partial(opened_windows, window)
            taken, stall = meter.timed(action.trigger, shown)
            meter.wait(1500)
            name = f"open {item.label.replace('&', '')}"
            print(f"{name:34} {taken:4.0f} ms, stall {max(stall, *meter.stalls):3.0f}")
            for opened in shown():
                opened.close()
            meter.wait(100)


def opened_windows(window):
    kinds = ToolWindow, QDialog
    return [child for kind in kinds for child in window.findChildren(kind) if child.isVisible()]


def resize(meter):
    for size in (1280, 720), (1300, 730), (1600, 900), (1920, 1080):
        report(meter, "resize to {}x{}".format(*size), partial(meter.window.resize, *size))


def spread_eight_decks(meter):
    window, table = meter.window, registry.game("free-table").load()
    window.set_table(new_game(table(with_values(table().options, {"decks": 8})), seed=1))
    meter.settle()
    deal = Action("deal", amount=104, count=4)
    report(meter, "deal eight decks to four hands", partial(window.driver.submit, deal))
    meter.settle()
    print(f"  stall {max(meter.stalls):.0f} in all of the deal")
    report(meter, "  select all", window.table_view.select_all)
    resize(meter)
    report(meter, "  undo", window.driver.undo)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def in_the_window(games, seconds):
    app = QApplication([])
    app.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as data:
        worker = Workers(Path(tempfile.gettempdir()) / "card-table-bench-kernels")
        window = MainWindow(Path(data), worker, seed=1)
        window.resize(1920, 1080)
        window.when_open(collect_garbage_from_now)
        meter = Meter(window)
        window.table_view.first_painted.connect(meter.start_afresh)
        window.show()
        meter.wait(8000)
        print(f"after the first paint: stall {max(meter.stalls):.0f} ms")
        meter.stalls.clear()
        before = time.process_time()
        meter.wait(3000, beating=False)
        used = (time.process_time() - before) * 1000
        print(f"at rest: {used:.1f} ms of CPU in 3 s; {resident_megabytes():.0f} MB resident")
        for game in games or [game.id for game in registry.games()]:
            play(meter, game, seconds)
        if not games:
            open_tools(meter)
            resize(meter)
            spread_eight_decks(meter)
        window.close()
        worker.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--launch", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--seconds", type=int, default=15, help="of play for each game")
    arguments = parser.parse_args()
    if arguments.launch:
        subprocess.run([sys.executable, TIME_LAUNCH, *arguments.launch], check=True)
    if arguments.seconds:
        in_the_window(arguments.games, arguments.seconds)


if __name__ == "__main__":
    main()
