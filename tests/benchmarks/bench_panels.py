"""How long opening each window holds the GUI thread, and what the side panels add to play.

Run: python tests/benchmarks/bench_panels.py [NAME...]
Each window is opened in a fresh process, so its imports count. Figures are the thread's CPU time,
best of three. The targets are 100 ms to open and 50 ms for the longest turn of the event loop.
"""

import gc
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from statistics import mean
from time import sleep, thread_time

OPEN_MS, STALL_MS = 100, 50
UI = "cardtable_gui.games.blackjack.ui"
WINDOWS = {
    "options": "cardtable_gui.app.options:edit_options",
    "chooser": "choose_game",
    "help": "cardtable_gui.app.help:show_rules",
    "chart": f"{UI}.chart_window:ChartWindow.open",
    "what-if": f"{UI}.what_if_window:WhatIfWindow.open",
    "history": f"{UI}.history_window:HistoryWindow.open",
    "trainer": f"{UI}.trainer.window:TrainerWindow.open",
    "simulator": f"{UI}.simulator.window:SimulatorWindow.open",
}


def timed(work):
    began = thread_time()
    work()
    return (thread_time() - began) * 1000


@contextmanager
def table():
    from PySide6.QtWidgets import QApplication

    from cardtable_gui.app.window import MainWindow
    from cardtable_gui.app.worker import Worker
    from cardtable_gui.models.preferences import ANIMATION

    app = QApplication([])
    app.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        worker = Worker(Path(tempfile.gettempdir()) / "card-table-bench-kernels")
        window = MainWindow(Path(folder), worker, "blackjack", 1)
        window.host.preferences.set(ANIMATION, "none")
        window.resize(1280, 720)
        window.show()
        turns(app, 0.6)
        while worker._jobs():
            turns(app, 0.1)
        gc.freeze()
        yield app, window
        window.close()
        worker.close()


def turns(app, seconds):
    return [timed(app.processEvents) for _ in range(int(seconds * 100)) if not sleep(0.01)]


def open_once(name):
    """Prints the times to import and to the first paint, and the longest turn of the loop."""
    target = WINDOWS[name]
    with table() as (app, window):
        importing = timed(lambda: resolve_name(target)) if ":" in target else 0
        call = timed(
            partial(resolve_name(target), window.host) if importing else getattr(window, target)
        )
        after = turns(app, 2.0 if name == "chooser" else 0.4)
        while window.worker._jobs():
            after += turns(app, 0.2)
        print(importing, importing + call + after[0], max(importing, call, *after))


def side_panels():
    """Whole actions with their painting, with the side panel's work and without it."""
    from cardtable_gui.engine import Action
    from cardtable_gui.games.blackjack.ui.panel import CoachPanel
    from cardtable_gui.games.blackjack.ui.shared import MODE
    from cardtable_gui.models.preferences import SHOW_COUNTER

    with table() as (app, window):
        driver, costs = window.driver, {True: [], False: []}
        coach = window.findChild(CoachPanel)
        while coach.answers.excuse != "Working…":
            turns(app, 0.1)
        for is_shown in (True, False) * 4:
            window.host.preferences.set(SHOW_COUNTER, is_shown)
            window.host.preferences.set(MODE, "always" if is_shown else "hidden")
            turns(app, 0.05)
            for _ in range(16):
                plays = map(Action, ("deal", "decline", "stand", "shuffle"))
                play = next(play for play in plays if driver.refusal(play) is None)
                costs[is_shown].append(timed(partial(driver.submit, play)) + sum(turns(app, 0.04)))
        shown, hidden = mean(costs[True]), mean(costs[False])
        print(f"an action: {shown:.1f} ms with the counter and coach, {hidden:.1f} ms without")


def main():
    if sys.argv[1:2] == ["--once"]:
        return open_once(sys.argv[2])
    is_over = False
    for name in sys.argv[1:] or WINDOWS:
        command = [sys.executable, __file__, "--once", name]
        runs = [subprocess.check_output(command, stderr=subprocess.DEVNULL) for _ in range(3)]
        importing, opening, stall = map(
            min, zip(*(map(float, run.split()) for run in runs), strict=True)
        )
        is_over |= opening > OPEN_MS or stall > STALL_MS
        print(f"{name:<12}open{opening:4.0f} ms, import{importing:4.0f} ms, turn{stall:4.0f} ms")
    side_panels()
    return is_over


if __name__ == "__main__":
    sys.exit(main())
