"""Times the coach and a long history: `python tests/benchmarks/bench_coach.py [ROUNDS]`."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time, thread_time

from msgspec.structs import replace

from cardtable_gui.engine import Action, Session
from cardtable_gui.games.blackjack.coach import jobs
from cardtable_gui.games.blackjack.coach.situation import House, situation_of
from cardtable_gui.games.blackjack.controller import Blackjack
from cardtable_gui.games.blackjack.history import database, export, reading, writing
from cardtable_gui.games.blackjack.history.jobs import priced
from cardtable_gui.games.blackjack.history.records import Place, move_of, rounds_of


def play(count):
    """Priced rounds with one play in ten at random, and the time for each piece of advice."""
    session, random, rounds, moves, times = Session(Blackjack(), seed=5), Random(5), [], [], []
    options = session.controller.options
    while len(rounds) < count:
        view, action = session.view(), session.legal_actions()[0]
        if situation := situation_of(options, True, view):
            start = process_time()
            best = jobs.advise(situation).best
            times.append(process_time() - start)
            action = Action(best if random.random() < 0.9 else random.choice(situation.allowed))
            moves.append(move_of(view, situation, action.name))
        session.play(action)
        if session.data.between_rounds and action.name not in ("shuffle", "rebuy"):
            [played] = rounds_of(House.of(options, True), session.view())
            rounds.append(priced(replace(played, moves=tuple(moves))))
            moves = []
    return rounds, times[20:]


def fill(path, rounds, count):
    random = Random(1)
    with database.opened(path, writing=True) as db:
        for n in range(1, count + 1):
            played = replace(random.choice(rounds), number=n)
            writing.advance(db, Place("long", n - 1, n - 1), Place("long", n, n), None, [played])
            writing.set_prices(db, [(n, played)])


def time_window(folder):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from cardtable_gui.app.window import MainWindow
    from cardtable_gui.app.worker import Worker
    from cardtable_gui.games.blackjack.ui.history_window import HistoryWindow

    app, worker = QApplication([]), Worker(folder / "cache")
    worker.close()
    window = MainWindow(folder, worker, "blackjack", 1)
    window.show()
    app.processEvents()
    opens, stalls = [], []
    for _ in range(5):
        start = perf_counter()
        history = HistoryWindow.open(window.host)
        steps = [perf_counter() - start]
        while history.summary is None:
            turn = perf_counter()
            app.processEvents()
            steps.append(perf_counter() - turn)
            # A loop that never sleeps would starve the store's thread of the interpreter.
            app.thread().msleep(1)
        turn = perf_counter()
        history.repaint()
        opens.append(perf_counter() - start)
        stalls.append(max(*steps, perf_counter() - turn))
        history.close()
    history, steps = HistoryWindow.open(window.host), []
    while history.summary is None:
        app.processEvents()
    for line in range(60):
        for step in (partial(history.table.selectRow, line), history.replay.next.click):
            start = thread_time()
            step()
            app.processEvents()
            steps.append(thread_time() - start)
    print(
        f"a step of the replay: median {median(steps) * 1000:.0f} ms, most {max(steps) * 1000:.0f}"
    )
    for name, question in (
        ("costliest mistakes", partial(reading.costliest, betting=True, judge="exact")),
        ("an older page", partial(reading.latest, betting=True, below=500)),
    ):
        start = process_time()
        with database.opened(folder / database.FILE_NAME) as db:
            question(db)
        print(f"{name}, in the store's thread: {(process_time() - start) * 1000:.0f} ms")
    print(f"history window, open to plotted: {min(opens) * 1000:.0f} ms (best of 5)")
    print(f"longest turn of the window meanwhile: {min(stalls) * 1000:.0f} ms (best of 5)")
    window.close()


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    rounds, times = play(200)
    print(
        f"advice with reasons: median {median(times) * 1000:.1f} ms, most {max(times) * 1000:.1f}"
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = folder / database.FILE_NAME
        fill(path, rounds, count)
        print(f"{count:,} rounds: {path.stat().st_size / 2**20:.0f} MiB")
        time_window(folder)
        start = process_time()
        for _ in export.write_csv(path, True, folder / "history.csv"):
            pass
        print(f"CSV export: {process_time() - start:.1f} s")


if __name__ == "__main__":
    main()
