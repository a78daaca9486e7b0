import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import QObject

from cardtable_gui.app.kernel_cache import prepare_kernel_cache
from cardtable_gui.app.worker import Worker

JOBS = "tests.app.worker_jobs"
PATIENCE = 60_000
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture(scope="module")
def worker(qapp, tmp_path_factory):
    worker = Worker(tmp_path_factory.mktemp("cache"))
    yield worker
    worker.close()


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)


@pytest.fixture
def ask(until):
    """Runs a job, and returns its result or its error message."""

    def ask(worker, target, *args, **options):
        answers = []
        worker.run(target, *args, on_result=answers.append, on_error=answers.append, **options)
        until(lambda: answers)
        return answers[0]

    return ask


def never(value):
    pytest.fail(f"a callback got {value!r}")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except OSError:
        return False


def block(worker, gate, until, on_result=lambda _: None, **options):
    """Starts a job that lasts until `gate` exists. Returns it and the worker's process id."""
    job = worker.run(f"{JOBS}:wait_for", gate, on_result=on_result, **options)
    until(lambda: list(gate.parent.glob("*.pid")))
    return job, int(next(gate.parent.glob("*.pid")).name.split(".")[1])


def test_nothing_starts_before_the_first_job(qtbot, tmp_path):
    before = {*multiprocessing.active_children(), *threading.enumerate()}
    worker = Worker(tmp_path)
    qtbot.wait(20)
    assert {*multiprocessing.active_children(), *threading.enumerate()} <= before
    worker.close()


def test_job_runs_in_another_process_and_answers_in_this_thread(worker, until):
    seen = []
    job = worker.run("os:getpid", on_result=lambda pid: seen.append((pid, threading.get_ident())))
    assert job.active
    until(lambda: seen)
    assert seen[0][0] != os.getpid()
    assert seen[0][1] == threading.get_ident()
    assert not job.active


def test_arguments_are_copied_when_the_job_is_made(worker, until):
    cards, seen = [1], []
    worker.run(f"{JOBS}:echo", cards, on_result=seen.append)
    cards.append(2)
    until(lambda: seen)
    assert seen == [[1]]


def test_environment_is_set_for_the_maths(worker, ask, tmp_path_factory):
    assert ask(worker, "os:getenv", "OPENBLAS_NUM_THREADS") == "1"
    folder = Path(ask(worker, "os:getenv", "NUMBA_CACHE_DIR"))
    assert folder.is_relative_to(tmp_path_factory.getbasetemp())


def test_large_jobs_queue_behind_a_busy_worker_without_blocking(worker, until, tmp_path):
    block(worker, tmp_path / "gate", until)
    seen, large = [], bytes(5_000_000)
    for _ in range(3):
        worker.run(f"{JOBS}:echo", large, on_result=seen.append)
    (tmp_path / "gate").touch()
    until(lambda: len(seen) == 3)
    assert seen == [large] * 3


def test_generator_reports_each_yield_then_its_result(worker, ask):
    steps = []
    assert ask(worker, f"{JOBS}:count_to", 5, on_progress=steps.append) == "done"
    assert steps == [0, 1, 2, 3, 4]


def test_long_jobs_take_turns_and_are_closed_on_cancel(worker, ask, until, tmp_path):
    steps = []
    closed = tmp_path / "closed"
    job = worker.run(f"{JOBS}:endless", closed, on_result=never, on_progress=steps.append)
    until(lambda: steps)
    assert ask(worker, f"{JOBS}:echo", 1) == 1
    assert ask(worker, f"{JOBS}:count_to", 20) == "done"
    assert len(steps) >= 20
    job.cancel()
    steps.clear()
    until(closed.exists)
    assert not steps


def test_channel_keeps_only_its_latest_job(worker, ask, until, tmp_path):
    block(worker, tmp_path / "gate", until, on_result=never, channel="odds")
    seen = []
    for name, channel in [("a", "odds"), ("b", "other"), ("c", "odds"), ("d", ""), ("e", "")]:
        worker.run(f"{JOBS}:touch", tmp_path / name, on_result=seen.append, channel=channel)
    worker.run(f"{JOBS}:touch", tmp_path / "f", on_result=never).cancel()
    (tmp_path / "gate").touch()
    ask(worker, "os:getpid")
    assert sorted(path.name for path in tmp_path.glob("?")) == ["b", "c", "d", "e"]
    assert len(seen) == 4


def test_job_cancelled_while_the_process_starts_is_never_run(qapp, ask, tmp_path):
    worker = Worker(tmp_path)
    job = worker.run(f"{JOBS}:touch", tmp_path / "ran", on_result=never)
    qapp.processEvents()
    job.cancel()
    ask(worker, "os:getpid")
    worker.close()
    assert not (tmp_path / "ran").exists()


def test_destroying_the_owner_ends_its_jobs(worker, ask, until, tmp_path):
    window = QObject()
    panel = QObject(window)
    steps = []
    closed = tmp_path / "closed"
    worker.run(f"{JOBS}:endless", closed, on_result=never, on_progress=steps.append, owner=panel)
    until(lambda: steps)
    block(worker, tmp_path / "gate", until, on_result=never, owner=panel)
    shiboken6.delete(window)
    steps.clear()
    (tmp_path / "gate").touch()
    until(closed.exists)
    ask(worker, "os:getpid")
    assert not steps


def test_errors_come_as_plain_messages(worker, ask):
    assert ask(worker, f"{JOBS}:fail", ValueError("the shoe has no 9")) == "the shoe has no 9"
    assert ask(worker, f"{JOBS}:fail", KeyError(7)) == "The calculation failed (KeyError: 7)."
    assert "no_such_module" in ask(worker, "no_such_module:job")
    assert ask(worker, f"{JOBS}:unpicklable").startswith("The calculation failed")


def test_error_without_a_callback_is_signalled(worker, qtbot):
    with qtbot.waitSignal(worker.failed, timeout=PATIENCE) as failure:
        worker.run(f"{JOBS}:fail", ValueError("no"), on_result=never)
    assert failure.args == ["no"]


@linux_only
def test_killed_worker_restarts(worker, until, tmp_path):
    seen = []
    _, first = block(worker, tmp_path / "gate", until, on_result=seen.append)
    os.kill(first, signal.SIGKILL)
    until(lambda: not is_running(first))
    (tmp_path / "gate").touch()
    until(lambda: seen)
    assert seen != [first]


@pytest.mark.skipif(sys.platform == "win32", reason="there os.kill always kills")
def test_an_interrupt_from_the_terminal_is_left_to_the_app(worker, ask):
    pid = ask(worker, "os:getpid")
    os.kill(pid, signal.SIGINT)
    assert ask(worker, "os:getpid") == pid


def test_deadly_job_is_tried_twice_and_harms_no_other(worker, ask, until, tmp_path):
    pids = []
    job = worker.run(f"{JOBS}:endless", tmp_path / "x", on_result=never, on_progress=pids.append)
    until(lambda: pids)
    assert "stopped unexpectedly" in ask(worker, f"{JOBS}:die", tmp_path / "log")
    assert (tmp_path / "log").read_text() == "xx"
    until(lambda: len(set(pids)) == 2)
    job.cancel()


@linux_only
@pytest.mark.parametrize("end", [Worker.close, shiboken6.delete])
def test_closing_or_destroying_ends_a_busy_process(qtbot, until, tmp_path, end):
    worker = Worker(tmp_path)
    _, pid = block(worker, tmp_path / "gate", until, on_result=never, on_error=never)
    end(worker)
    until(lambda: not is_running(pid))


def test_closed_worker_takes_no_job(qapp, tmp_path):
    worker = Worker(tmp_path)
    worker.close()
    assert not worker.run("os:getpid", on_result=never).active


APP = f"""
import os, pathlib, sys
from PySide6.QtCore import QCoreApplication, QTimer
from cardtable_gui.app.worker import Worker

def report(pid):
    print(pid, flush=True)
    QTimer.singleShot(200, lambda: os.kill(os.getpid(), 9) if sys.argv[2] == "kill" else app.quit())

app = QCoreApplication()
worker = Worker(pathlib.Path(sys.argv[1]))
worker.run("{JOBS}:hold_the_gil", on_result=print, on_progress=report)
app.exec()
"""


@linux_only
@pytest.mark.parametrize(("how", "status"), [("kill", -9), ("quit", 0)])
def test_no_process_outlives_the_app(until, tmp_path, pytestconfig, how, status):
    command = [sys.executable, "-c", APP, tmp_path, how]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as app:
        worker = int(app.stdout.readline())
        assert app.wait(60) == status
    until(lambda: not is_running(worker))


def test_kernels_load_from_cache_and_a_damaged_cache_is_rebuilt(ask, tmp_path):
    def start_and_double():
        worker = Worker(tmp_path)
        answer = ask(worker, "tests.app.worker_kernel:double", 21)
        worker.close()
        return answer

    assert start_and_double() == (42, False)
    (compiled,) = tmp_path.rglob("*.nbc")
    compiled.write_bytes(compiled.read_bytes()[:500])
    assert start_and_double() == (42, False)
    assert start_and_double() == (42, True)


def test_cache_follows_the_source_and_old_ones_are_pruned(tmp_path):
    source, cache = tmp_path / "source", tmp_path / "cache"
    (source / "ui").mkdir(parents=True)
    folders = []
    for version in range(4):
        (source / "rules.py").write_text(f"LIMIT = {version}")
        folders.append(prepare_kernel_cache(cache, source=source))
        os.utime(folders[-1], (version, version))
    assert [folder.exists() for folder in folders] == [False, False, True, True]
    (source / "ui" / "panel.py").write_text("COLOUR = 1")
    assert prepare_kernel_cache(cache, source=source) == folders[-1]


def test_jobs_run_where_the_cache_cannot_be_written(ask, tmp_path):
    (tmp_path / "file").touch()
    worker = Worker(tmp_path / "file")
    assert ask(worker, f"{JOBS}:echo", 3) == 3
    worker.close()


WINDOW_IMPORTS = """
import importlib, pathlib, sys
from cardtable_gui.engine import registry

for game in registry.games():
    game.load()
for path in sorted(pathlib.Path("cardtable_gui").rglob("*.py")):
    if {"app", "panels", "ui"} & set(path.parts):
        importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    assert "numba" not in sys.modules, path
"""


def test_no_game_or_window_imports_numba(qapp, pytestconfig):
    subprocess.run([sys.executable, "-c", WINDOW_IMPORTS], cwd=pytestconfig.rootpath, check=True)


def test_a_cancelled_long_job_is_dropped_while_short_ones_keep_coming(worker, until, tmp_path):
    closed, steps = tmp_path / "closed", []
    job = worker.run(f"{JOBS}:endless", closed, on_result=never, on_progress=steps.append)
    until(lambda: steps)

    def keep_busy(_=None):
        if not closed.exists():
            worker.run(f"{JOBS}:echo", 1, on_result=keep_busy)

    for _ in range(3):
        keep_busy()
    job.cancel()
    until(closed.exists)
