"""How long the lab's windows hold the event loop, and how soon a click is answered.

Run with `python -m tests.benchmarks.bench_lab_window`. Target: no stall of 50 ms.
"""

import gc
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from pkgutil import resolve_name
from time import perf_counter, sleep, thread_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
UI = "cardtable_gui.lab.ui"


def measure(name, act, done=lambda result: True):
    """Returns what `act` does. A stall is the CPU time of one pass of the event loop."""
    from PySide6.QtWidgets import QApplication

    started, before = perf_counter(), thread_time()
    result = act()
    stalls, passes_when_done = [thread_time() - before], 0
    while passes_when_done < 30:
        before = thread_time()
        QApplication.processEvents()
        stalls.append(thread_time() - before)
        passes_when_done += bool(passes_when_done or done(result))
        if passes_when_done == 1:
            elapsed = perf_counter() - started
        if stalls[-1] < 0.0005:
            sleep(0.001)
    print(f"{name:46} done in {elapsed * 1e3:6.0f} ms, longest stall {max(stalls) * 1e3:4.0f} ms")
    return result


def own_deck(size):
    from cardtable_gui.domain import CustomCard, DeckList
    from cardtable_gui.lab.sources import Fresh

    traits = [(("kind", f"kind {n % 9}"), ("power", str(n % 50))) for n in range(size)]
    cards = ((CustomCard(f"Card {n}", own), 1) for n, own in enumerate(traits))
    return Fresh(DeckList("own", tuple(cards)))


def ask_and_try(host, folder):
    lab = measure(
        "open Ask and try, and get its first answer",
        lambda: resolve_name(f"{UI}.ask_window:AskWindow.open")(host),
        lambda lab: not lab.chores.busy and lab.answer.answered,
    )
    from cardtable_gui.lab import Count, Question, Sum
    from cardtable_gui.lab.sources import Fresh
    from tests.lab.ui.using import click, popup

    def ask(name, question, source):
        measure(name, lambda: lab.show_question(question, source), lambda _: lab.answer.answered)

    def offer(name, text):
        measure(name, lambda: click(lab, text))
        popup(lab).close()

    def deal(name, trials):
        measure(name, lambda: lab.experiment.deal(trials), lambda _: not lab.experiment.busy)

    deal("the first trial after installing, animated", 1)
    deal("deal ten million five-card trials", 10**7)
    offer("open the card picker", "ace")
    offer("open the examples", "Examples")
    measure("show the cards that count", lambda: lab.answer.show_page("Cards"))
    measure("export them as SVG", lambda: lab.answer.grid.export(folder / "cards.svg"))
    aces = Question(13, Count({"rank": ("A",)}, at_least=2))
    ask("ask about 13 cards from eight decks", aces, Fresh(decks=8))
    ask("ask for the distribution of their total", Question(13, variable=Sum()), Fresh(decks=8))
    for size in (300, 10_000):
        question = Question(5, Count({"kind": ("kind 1",)}, at_least=1))
        ask(f"ask about an own deck of {size:,} different cards", question, own_deck(size))
        offer("open its card picker", "kind 1 card")
    lab.close()


def lessons(host, folder):
    window = measure(
        "open Lessons",
        lambda: resolve_name(f"{UI}.lessons.window:LessonsWindow.open")(host),
        lambda window: not window.chores.busy and not window.shelf.chores.busy,
    )
    measure("start a lesson", window.shelf.built_in.tiles[6].click, lambda _: window.player)
    page = window.player.page
    measure("go on to its deals", page.aside.click, lambda _: page.answer.answered)
    measure("reveal its answer", page.advance)
    measure("turn the page", page.advance)
    from cardtable_gui.lab.lessons.shelf import built_in
    from cardtable_gui.lab.ui.lessons.sharing import export
    from cardtable_gui.lab.ui.lessons.worksheet import Parts

    lesson, parts, saved = built_in()["bayes"], Parts.QUESTIONS | Parts.KEY, []
    measure(
        "print it with its key",
        lambda: export(host, window, lesson, parts, saved.append, folder / "lesson.pdf"),
        lambda _: saved,
    )
    window.close()


def editor(host, folder):
    from cardtable_gui.lab.ui.loading import start_editor

    measure("save the table as a lesson", lambda: start_editor(host), lambda _: edited(host))
    window = edited(host)
    measure("show its question", lambda: window.tabs.setCurrentIndex(1))
    measure("show its words", lambda: window.tabs.setCurrentIndex(2))
    window.tabs.setCurrentIndex(0)
    for size in (300, 10_000):
        deck, checks = own_deck(size), []
        window.checked.connect(lambda checks=checks: checks.append(True))
        measure(
            f"give it an own deck of {size:,} different cards",
            lambda deck=deck: window.table.source.choose(deck),
            lambda _, checks=checks: checks,
        )
    window.close()


def edited(host):
    from cardtable_gui.panels.tool_window import ToolWindow

    windows = host.window.findChildren(ToolWindow)
    return next((w for w in windows if w.windowTitle() == "Lesson editor"), None)


def shuffles(host, folder):
    window = measure(
        "open the shuffle lab",
        lambda: resolve_name(f"{UI}.shuffle_window:ShuffleWindow.open")(host),
        lambda window: window.lab.distances,
    )
    lab = window.lab
    measure("a riffle, animated", lab.shuffle, lambda _: not lab.strip.motion.busy)
    lab.cards.set_value(208)
    lab.method.set_value("naive")
    lab.reset()
    measure("swap 208 cards, animated", lab.shuffle, lambda _: not lab.strip.motion.busy)
    window.close()


def pooling(host, folder):
    from cardtable_gui.lab import Count, Question, Tally
    from cardtable_gui.lab.results import result_of, write_result
    from cardtable_gui.lab.sources import Fresh

    files = [folder / f"{number}.csv" for number in range(200)]
    ace = Question(1, Count({"rank": ("A",)}, exactly=1))
    for hits, path in enumerate(files):
        tally = Tally(1000, {0: 1000 - hits, 1: hits})
        write_result(path, result_of(ace, Fresh().cards(), tally, 1, path.stem))
    pool = measure("open the pool", lambda: resolve_name(f"{UI}.pool_window:PoolWindow.open")(host))
    measure("pool 200 files", lambda: pool.add(files), lambda _: pool.pooled)
    started = perf_counter()
    subprocess.check_output([sys.executable, "-m", "cardtable_gui", "merge", *files])
    print(f"{'cardtable merge, 200 files':46} done in {(perf_counter() - started) * 1e3:6.0f} ms")


def main():
    from PySide6.QtWidgets import QApplication

    from cardtable_gui.app.window import MainWindow
    from cardtable_gui.app.worker import Worker

    app = QApplication([])
    app.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        worker = Worker(Path(folder, "kernels"))
        window = MainWindow(Path(folder), worker, "free-table", 1)
        window.show()
        while not window.is_open or window.table_view.table.busy:
            app.processEvents()
        # As the app does once it has started.
        gc.freeze()
        for part in (ask_and_try, lessons, editor, shuffles, pooling):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(window.host, Path(folder))
        window.close()
        worker.close()


if __name__ == "__main__":
    main()
