"""A pytest plug-in that runs the suite with no display, and even where Qt cannot load.

On a system without Qt's libraries or fonts, the tests of the window are skipped, and the last lines
of the report say what to install.
"""

import os
import re

import pytest

from cardtable_gui.app.display import qt_problem

os.environ["QT_QPA_PLATFORM"] = os.environ.get("CARDTABLE_TEST_PLATFORM", "offscreen")

PROBLEM = qt_problem()
QT_FIXTURES = {"qapp", "qtbot", "qtlog", "qtmodeltester"}
MISSING_LIBRARY = re.compile(r"ImportError: lib\S+: cannot open shared object file")


class WithoutQt:
    def pytest_runtest_setup(self, item):
        if QT_FIXTURES.intersection(getattr(item, "fixturenames", ())):
            pytest.skip(PROBLEM)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector):
        return skip_if_qt_is_the_cause((yield), collector)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item):
        return skip_if_qt_is_the_cause((yield), item)

    def pytest_terminal_summary(self, terminalreporter):
        terminalreporter.line(f"The tests of the window were skipped. {PROBLEM}", yellow=True)


def skip_if_qt_is_the_cause(report, node):
    if report.failed and MISSING_LIBRARY.search(f"{report.longrepr}{report.capstderr}"):
        report.outcome, report.longrepr = "skipped", (str(node.path), 0, PROBLEM)
    return report


def pytest_configure():
    if not PROBLEM:
        from cardtable_gui.scene.style import FONT_FAMILIES

        # The widest of the usual fonts: what fits in it fits in the others.
        FONT_FAMILIES.insert(0, "DejaVu Sans")


def pytest_addoption(parser, pluginmanager):
    if PROBLEM:
        pluginmanager.set_blocked("pytest-qt")
        pluginmanager.register(WithoutQt())
        parser.addini("qt_api", "pytest-qt's setting, unused without it")
