from cardtable_gui.models.preferences import LARGE_TEXT
from cardtable_gui.panels.axis import Axis, Scale
from tests.access import audit
from tests.access.screens import open_tool, settle


def test_gaps_and_fixed_sizes_follow_the_scale_there_and_back(window):
    history = open_tool(window, "HistoryWindow")

    def sizes():
        return history.layout().contentsMargins().left(), history.replay.width()

    assert sizes() == (14, 380)
    window.host.preferences.set(LARGE_TEXT, True)
    settle()
    assert sizes() == (17, 456)
    assert not list(audit.elided(history))
    window.host.preferences.set(LARGE_TEXT, False)
    settle()
    assert sizes() == (14, 380)


def test_an_axis_keeps_to_one_unit():
    scale = Scale(Axis(), 9_400, 10_600)
    assert [scale.text(tick) for tick in scale.ticks(4)] == ["9.5k", "10k", "10.5k"]


def test_the_first_hint_fits_after_a_change_of_scale(window):
    """Qt has been seen to measure it too early only with CARDTABLE_TEST_PLATFORM=xcb."""
    for size in (1920, 1080), (1280, 720):
        window.resize(*size)
        settle()
        assert window.hint.isVisible()
        assert window.hint.size() == window.hint.sizeHint()
        assert window.menuBar().rect().contains(window.hint.geometry())
