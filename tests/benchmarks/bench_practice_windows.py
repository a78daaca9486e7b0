"""How long each step in the trainer and the simulator's window keeps the window busy.

Run: python tests/benchmarks/bench_practice_windows.py
The figures are the GUI thread's CPU time, painting included. The target is 50 ms a step.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path
from pkgutil import resolve_name
from time import sleep, thread_time

TARGET_MS = 50
UI = "cardtable_gui.games.blackjack.ui"


def main():
    from PySide6.QtWidgets import QApplication

    from cardtable_gui.app.window import MainWindow
    from cardtable_gui.app.worker import Worker

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app, slowest = QApplication([]), {}
    app.setStyle("Fusion")

    def timed(name, work=lambda: None):
        """The work and the events that follow from it are separate turns of the event loop."""
        for step in (app.processEvents, work, app.processEvents):
            began = thread_time()
            result = step()
            slowest[name] = max(slowest.get(name, 0), (thread_time() - began) * 1000)
            if step is work:
                made = result
        return made

    def until(name, is_done):
        while not is_done():
            timed(name)
            sleep(0.005)

    with tempfile.TemporaryDirectory() as folder:
        worker = Worker(Path(tempfile.gettempdir()) / "card-table-bench-kernels")
        table = MainWindow(Path(folder), worker, "blackjack", 1)
        table.show()
        # The table's own start-up is not the tools' to answer for.
        while not table.is_open or worker._jobs():
            app.processEvents()
            sleep(0.005)
        gc.freeze()
        for module, steps in (("trainer", trainer), ("simulator", simulator)):
            target = f"{UI}.{module}.window:{module.title()}Window.open"
            window = resolve_name(target)(table.host)
            app.processEvents()
            steps(window, timed, until)
            window.close()
        table.close()
        worker.close()
    for name, milliseconds in slowest.items():
        print(f"{name:<44}{milliseconds:6.0f} ms{'  over' * (milliseconds > TARGET_MS)}")
    return max(slowest.values()) > TARGET_MS


def trainer(window, timed, until):
    from cardtable_gui.games.blackjack.training.catalogue import DRILLS

    for drill in DRILLS:
        timed("trainer: turn to a page", lambda drill=drill: window.show_page(drill.title))
        page, name = window.page, f"trainer: {drill.title}"
        timed(name, page.start)
        until(name, lambda page=page: page.stage)
        stage = page.stage
        for _ in range(min(5, drill.length)):
            for frame in stage.question.lead_in:
                timed(name, lambda frame=frame, felt=stage.felt: felt.show_frame(frame))
            timed(name, stage._open_question)
            timed(name, lambda stage=stage: stage._mark(None))
            timed(name, lambda stage=stage: stage.replay.mousePressEvent(None))
            timed(name, stage.ask)
    timed("trainer: turn to a page", lambda: window.show_page("Progress"))


def simulator(window, timed, until):
    from cardtable_gui.games.blackjack.ui.simulator.examples import examples

    pair = examples(window.setups[0], True)["What are index plays worth?"]
    timed("simulator: load two set-ups", lambda: window.show_setups(*pair, editing=1))
    window.run_bar.rounds.setCurrentText("10 million rounds")
    for tab, name in enumerate(("plots", "figures", "by count")):
        timed(f"simulator: live {name}", lambda tab=tab: window.results.tabs.setCurrentIndex(tab))
        window.run()
        until(f"simulator: live {name}", lambda: not window.run_bar.running)


if __name__ == "__main__":
    sys.exit(main())
