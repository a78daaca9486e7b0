"""Every lesson can be finished with key presses alone."""

from PySide6.QtCore import Qt

from cardtable_gui.lab.lessons.shelf import built_in
from cardtable_gui.lab.ui.lessons import step_page
from cardtable_gui.lab.ui.lessons.step_page import Phase
from cardtable_gui.lab.ui.lessons.window import LessonsWindow

PATIENCE = 90_000
CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_whole_course_by_keys_alone(qtbot, open_window):
    """Each summary leads to the next lesson, and the last to the shelf."""
    window = LessonsWindow.open(open_window("free-table").host)
    window.setUpdatesEnabled(False)

    def enter(modifier=Qt.KeyboardModifier.NoModifier):
        focused = window.focusWidget()
        assert focused.isVisible()
        assert focused.isEnabled()
        qtbot.keyClick(focused, Qt.Key.Key_Return, modifier)

    def is_shelf_full():
        return len(window.shelf.built_in.tiles) == len(built_in())

    qtbot.waitUntil(is_shelf_full)
    for lesson in built_in().values():
        enter()
        qtbot.waitUntil(lambda t=lesson.title: window.heading.text() == t, timeout=PATIENCE)
        for step in window.player.lesson.steps:
            page = window.player.page
            qtbot.keyClicks(window.focusWidget(), f"{float(step.answer.value):.6f}")
            enter()
            assert page.phase == Phase.DEAL
            assert not page.explanation.isVisible()
            enter()
            if page.shuffler:
                assert page.shuffler.readout.text().startswith("1 ")
            else:
                assert page.experiment.trials_ordered == 1
            enter(CONTROL)
            assert page.explanation.isVisible()
            assert page.verdict == "Right"
            enter()
        assert window.player.page is None
    enter()
    qtbot.waitUntil(is_shelf_full)
    assert all(tile.done for tile in window.shelf.built_in.tiles)


def test_a_step_is_read_aloud_and_its_answer_only_once_revealed(qtbot, open_window, monkeypatch):
    heard = []
    monkeypatch.setattr(step_page, "announce", lambda _, text: heard.append(text))
    window = LessonsWindow.open(open_window("free-table").host)
    window.play(built_in()["equally-likely"])
    qtbot.waitUntil(lambda: "is a heart?" in " ".join(heard), timeout=PATIENCE)
    qtbot.keyClicks(window.focusWidget(), "1/3\r")
    qtbot.waitUntil(lambda: "You predicted 1/3" in " ".join(heard))
    assert "1/4" not in " ".join(heard)
    window.player.page.advance()
    qtbot.waitUntil(lambda: "too high. The answer is 1/4" in " ".join(heard))
