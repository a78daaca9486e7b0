"""Faces that are printed late end up the same as those printed at once."""

import pytest

from cardtable_gui.engine import Action
from cardtable_gui.scene import press, sprites
from tests.gestures import at_rest


@pytest.fixture
def spread(open_window):
    window = open_window("free-table")
    window.driver.submit(Action("deal", amount=13, count=4))
    return window


@pytest.mark.parametrize("is_selected", [False, True])
def test_stand_ins_give_way_to_the_true_faces(qtbot, monkeypatch, spread, is_selected):
    def picture_after_resizing(seconds_a_pass):
        monkeypatch.setattr(press, "_SECONDS_A_PASS", seconds_a_pass)
        for width in (1220, 1180, 1140):
            sprites.card.cache_clear()
            spread.resize(width, width * 9 // 16)
        was_waiting = spread.table_view.table.busy
        at_rest(qtbot, spread)
        return was_waiting, spread.table_view.grab().toImage()

    if is_selected:
        spread.table_view.select_all()
    waited, late = picture_after_resizing(0)
    waited_again, prompt = picture_after_resizing(60)
    assert (waited, waited_again) == (True, False)
    assert late == prompt
