"""Fixtures for tests of the window. Qt is imported only by the tests that use them."""

from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def worker(qapp, tmp_path_factory):
    """One real worker process for all windows, so that kernels load once."""
    from cardtable_gui.app.worker import Worker

    shared = Worker(tmp_path_factory.getbasetemp().parent / "card-table-kernels")
    yield shared
    shared.close()


@pytest.fixture
def open_window(qtbot, tmp_path, worker, monkeypatch):
    """Opens main windows on one data folder, with animation off unless asked for."""
    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from cardtable_gui.app.window import MainWindow
    from cardtable_gui.engine import session
    from cardtable_gui.models.preferences import ANIMATION

    QApplication.setStyle("Fusion")
    # Tables that the window starts by itself are the same in every run.
    monkeypatch.setattr(session, "os", SimpleNamespace(urandom=Random(0).randbytes))
    windows = []

    def opener(game=None, seed=1, animation="none", size=(1280, 720)):
        window = MainWindow(tmp_path / "data", worker, game, seed)
        windows.append(window)
        window.host.preferences.set(ANIMATION, animation)
        window.resize(*size)
        window.show()
        qtbot.waitUntil(lambda: window.is_open and not window.table_view.table.busy)
        return window

    yield opener
    for window in windows:
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the stress tests at full length")


@pytest.fixture
def effort(request):
    """Picks how much a stress test does."""
    return lambda quick, long: long if request.config.getoption("--long") else quick
