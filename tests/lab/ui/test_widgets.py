from fractions import Fraction

import pytest

from cardtable_gui.lab import Answer
from cardtable_gui.lab.notation import Choose, Over, Plus, Power, Step, Times
from cardtable_gui.lab.ui.answer_tile import AnswerTile
from cardtable_gui.lab.ui.prediction import PredictionBox
from cardtable_gui.lab.ui.typeset import pieces, typeset, wrapped
from cardtable_gui.lab.ui.working_view import WorkingView
from cardtable_gui.lab.wording import digits


@pytest.mark.parametrize(
    ("typed", "remark"),
    [
        ("4/52", "7.7% is right."),
        ("0,077", "7.7% is right."),
        ("1/12", "8.3% is too high."),
        ("0.1", "10.0% is close. Give more digits."),
        ("7.7", "A chance is 0 to 1. For a percentage, add %."),
        ("few", "Write a fraction, decimal or percentage."),
    ],
)
def test_a_prediction_is_judged(qapp, typed, remark):
    box = PredictionBox()
    box.field.setText(typed)
    box.judge(Fraction(1, 13))
    assert box.remark.text() == remark


def test_fractions_and_binomials_stack(qapp):
    plain = typeset(52, 16)
    assert typeset(Choose(52, 5), 16).height == pytest.approx(2 * plain.height)
    assert typeset(Over(Choose(4, 2), Choose(52, 2)), 16).height > 4 * plain.height


def test_long_working_wraps_or_shrinks_to_its_width(qapp):
    terms = Plus(tuple(Times((k, Over(Choose(416, k), 10**20))) for k in range(9)))
    for expression in (terms, Over(terms, 7)):
        assert max(line.width for line in wrapped(pieces(expression, 16), 300)) <= 300
    view = WorkingView()
    view.show_steps([Step("Add.", "E(X)", terms)])
    assert view.heightForWidth(300) > 2 * view.heightForWidth(3000)


def test_a_huge_number_says_how_long_it_is():
    assert digits(-1326) == "−1,326"
    assert digits(10**80 + 7) == "100000…007 (81 digits)"


def test_an_estimate_is_labelled_with_its_error(qapp):
    tile = AnswerTile()
    tile.show_result(Answer(Fraction(3, 100), trials=10**6))
    assert tile.headline == "about 3.0%"
    assert tile.detail.startswith("estimate from 1,000,000 trials, ± 0.034%")


def test_negative_numbers_are_read_out_with_a_minus_sign():
    step = Step("", "x", Plus((Power(-2, 2), Power(Over(-7, 103), 2))))
    assert str(step).startswith("x = (−2)² + (−7/103)² = ")
