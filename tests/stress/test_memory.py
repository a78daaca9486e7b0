"""Memory stays flat over many rounds in the window."""

import gc
import os
import sys
from collections import Counter
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from cardtable_gui.engine import Action, session
from cardtable_gui.games.blackjack.history import reading
from cardtable_gui.games.blackjack.ui.answers import Answers
from cardtable_gui.games.blackjack.ui.recorder import Recorder
from tests.gestures import at_rest

PREFERRED = [Action(name) for name in ("rebuy", "deal", "shuffle", "decline", "stand")]
CACHE = type(lru_cache(print))
COMPILING = 120_000


def play(window, rounds):
    """Faster than the worker can answer. Returns the most jobs that it had at once."""
    driver, most_jobs = window.driver, 0
    last = driver.model.view.data.round + rounds
    while driver.model.view.data.round < last:
        driver.submit(next(action for action in PREFERRED if driver.refusal(action) is None))
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        most_jobs = max(most_jobs, len(window.worker._jobs()))
    return most_jobs


def settle(qtbot, window):
    store = Recorder.of(window.host).store
    at_rest(qtbot, window)
    qtbot.waitUntil(
        lambda: not (store.read(reading.unpriced).result() or window.worker._jobs()),
        timeout=COMPILING,
    )
    window.autosave.flush()


def forget_what_is_bounded(window):
    """Without the caches that have a limit, a short run shows a leak as clearly as a long one."""
    for thing in gc.get_objects():
        if type(thing) is CACHE and thing.cache_info().maxsize:
            thing.cache_clear()
    answers = window.findChild(Answers)
    answers._advice.clear()
    answers._edges.clear()
    sys._clear_type_cache()
    gc.collect()


def resident_megabytes():
    """Linux tells; elsewhere this part of the check is left out."""
    pages = Path("/proc/self/statm")
    if not pages.exists():
        return 0
    return int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def test_nothing_piles_up(qtbot, monkeypatch, open_window, effort):
    # A short undo history fills at once, so that all later growth is a leak.
    monkeypatch.setattr(session, "UNDO_DEPTH", 5)
    window = open_window("blackjack")

    def held():
        settle(qtbot, window)
        objects, resident = len(window.findChildren(QObject)), resident_megabytes()
        forget_what_is_bounded(window)
        kinds = Counter(type(thing).__qualname__ for thing in gc.get_objects())
        # PySide makes a class's methods when the class is first met.
        del kinds["method_descriptor"]
        return kinds, sys.getallocatedblocks(), objects, resident

    # Whatever loads on first use loads here. The long run also fills the caches of pictures.
    play(window, effort(quick=45, long=300))
    kinds, blocks, objects, resident = held()
    rounds = effort(quick=30, long=10_000)
    most_jobs = play(window, rounds)
    later_kinds, later_blocks, later_objects, later_resident = held()
    grown = (later_kinds - kinds).most_common(3)
    print(
        f"{rounds} rounds: {later_blocks - blocks:+} blocks, {later_objects - objects:+} QObjects,",
        f"{resident:.0f} MB then {later_resident:.0f} MB resident, {most_jobs} jobs at most;",
        f"grew most: {grown}",
    )
    assert most_jobs < 100
    assert all(growth < effort(quick=rounds, long=200) for _, growth in grown)
    assert later_blocks - blocks < 2_000
    assert later_objects - objects < 20
    assert len(window.table_view.table.items()) < 50
    assert later_resident - resident < 10
