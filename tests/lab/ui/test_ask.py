import subprocess
import sys
from fractions import Fraction
from math import comb
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from cardtable_gui.domain import Card
from cardtable_gui.engine import registry
from cardtable_gui.lab import At, Count, Question
from cardtable_gui.lab.examples import EXAMPLES
from cardtable_gui.lab.sources import Fresh
from cardtable_gui.lab.ui import ask_window
from cardtable_gui.lab.ui.builder import QuestionBuilder
from cardtable_gui.lab.ui.card_picker import CardPicker
from cardtable_gui.lab.ui.chips import Chip
from cardtable_gui.models.preferences import CARD_BACK, PROJECTOR
from cardtable_gui.panels.plot import Mark
from tests import gestures
from tests.lab.ui.using import answered, click, clicks, deal, popup, save_as

ACE = {"rank": ("A",)}


def test_it_opens_on_an_answer(qtbot, lab):
    assert answered(qtbot, lab).value == 1 - Fraction(comb(48, 5), comb(52, 5))
    assert (lab.answer.tile.headline, lab.answer.tile.detail) == ("34.1%", "about 1 in 2.93")


def test_a_conditional_question_is_built_by_clicks(qtbot, lab):
    clicks(lab, "5 cards", "2", "at least", "exactly", "1", "2", "+ given", "How many")
    assert str(lab.builder.question.given) == "there is at least 1 heart"
    clicks(lab, "heart", "Clear", "A", "Done")
    assert answered(qtbot, lab).value == Fraction(1, 33)
    clicks(lab, "without replacement", "with replacement")
    assert answered(qtbot, lab).value == Fraction(1, 25)


def test_and_or_not_and_removal(qtbot, lab):
    clicks(lab, "5 cards", "1", "+ or", "One card")
    assert answered(qtbot, lab).value == Fraction(16, 52)
    assert lab.answer.two_way.table.independent
    clicks(lab, "or", "and", "+ not")
    assert answered(qtbot, lab).value == Fraction(51, 52)
    click(lab, "×")
    assert answered(qtbot, lab).value == Fraction(3, 4)
    lab.undo()
    assert answered(qtbot, lab).value == Fraction(51, 52)


def test_single_cards_are_picked_by_mouse_and_by_keys(qtbot, lab):
    clicks(lab, "5 cards", "1", "ace", "Clear")
    grid = popup(lab).findChild(CardPicker).grid
    place = grid.place_of(Card.parse("7d")).center().toPoint()
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=place)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(grid, key)
    assert answered(qtbot, lab).lit == set(Card.parse_many("7d 8h"))


def test_a_condition_that_cannot_happen_says_so(qtbot, lab):
    lab.show_question(Question(5, At(1, ACE), given=Count(ACE, exactly=5)), Fresh())
    assert answered(qtbot, lab) is None
    assert "cannot happen" in lab.answer.tile.detail
    assert not lab.experiment.isEnabled()


def test_too_few_draws_are_refused_and_nothing_is_lost(lab):
    question = Question(3, At(3, ACE))
    lab.show_question(question, Fresh())
    clicks(lab, "3 cards", "2")
    assert lab.builder.question == question
    assert "no card 3" in lab.builder.refusal.text()
    clicks(lab, "3rd", "7")
    assert lab.builder.question.draws == 7


def test_a_variable_has_a_histogram_and_a_table(qtbot, lab, tmp_path):
    clicks(lab, "the chance that", "the distribution of")
    assert answered(qtbot, lab).value == Fraction(5, 13)
    assert lab.answer.picture is lab.answer.histogram
    clicks(lab, "Export", "The distribution (CSV)")
    save_as(qtbot, lab, tmp_path / "aces.csv")
    assert "exactly 35673 out of 54145" in (tmp_path / "aces.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("pack", registry.packs(), ids=lambda pack: pack.id)
def test_any_clicks_leave_a_question(qtbot, pack):
    builder = QuestionBuilder(Fresh(pack.id).cards())
    qtbot.addWidget(builder)
    builder.resize(900, 300)
    builder.show()
    random, seen = Random(1), set()
    for _ in range(80):
        within = popup(builder) or builder
        random.choice([b for b in within.findChildren(QPushButton) if b.isVisible()]).click()
        seen.add(str(builder.question))
    assert len(seen) > 10
    assert all(chip.accessibleName() for chip in builder.findChildren(Chip))


def test_every_picture_of_every_example_paints(qtbot, lab):
    for example in EXAMPLES:
        clicks(lab, "Examples", example.title)
        solution = answered(qtbot, lab)
        assert solution.question == example.question
        assert not solution.result.trials
        for name in lab.answer.pictures:
            lab.answer.show_page(name)
            assert not lab.answer.grab().isNull()


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_pictures_export_with_ink_on_them(qtbot, lab, tmp_path, suffix):
    clicks(lab, "Examples", "Two aces in a row")
    answered(qtbot, lab)
    for name in ("Working", "Cards", "Tree", "Table and Venn"):
        lab.answer.show_page(name)
        path = tmp_path / f"{name}{suffix}"
        clicks(lab, "Export", f"{lab.answer.picture.accessibleName()} (PNG, SVG or PDF)")
        save_as(qtbot, lab, path)
        image = QImage(str(path)).scaled(60, 40, mode=Qt.TransformationMode.SmoothTransformation)
        assert len({image.pixel(x, y) for x in range(60) for y in range(40)}) > 20


def test_trials_add_up_and_settle(qtbot, lab):
    assert deal(qtbot, lab, "Deal 1").trials == 1
    [trial] = lab.experiment.felt.trials
    assert trial.value == any(card.rank == 1 for card in trial.cards)
    assert deal(qtbot, lab, "10").hits == sum(t.value for t in lab.experiment.felt.trials)
    tally = deal(qtbot, lab, "10 million")
    assert tally.trials == 10_000_011
    assert tally.average == pytest.approx(0.34116, abs=0.001)
    assert "of 10,000,011 trials" in lab.experiment.readout.text()
    clicks(lab, "5 cards", "6")
    assert lab.experiment.tally.trials == 0


def test_a_long_run_stops_and_keeps_its_trials(qtbot, lab):
    deal(qtbot, lab, "Deal 1")
    lab.experiment.deal(10**10)
    qtbot.waitUntil(lambda: lab.experiment.tally.trials > 1)
    click(lab, "Stop")
    stopped = lab.experiment.tally.trials
    assert deal(qtbot, lab, "10").trials == stopped + 10


def test_the_projector_hides_every_trace_of_the_answer(qtbot, table, lab):
    table.host.preferences.set(PROJECTOR, True)
    answered(qtbot, lab)
    QTest.keyClicks(lab.experiment.prediction.field, "34,1%")
    deal(qtbot, lab, "10")

    def traces():
        return (
            "34.1" in lab.answer.tile.accessibleDescription(),
            lab.answer.picture is lab.answer.working,
            any(series.mark in (Mark.LEVEL, Mark.BAND) for series in lab.experiment.plot.series),
            "right" in lab.experiment.prediction.remark.text(),
        )

    assert not any(traces())
    click(lab, "Reveal answer")
    assert all(traces())
    clicks(lab, "5 cards", "6")
    answered(qtbot, lab)
    assert lab.answer.tile.headline == "?"


def test_the_table_is_followed_as_cards_are_seen(qtbot, table, lab):
    lab.show_question(Question(1, At(1, ACE)), Fresh())
    clicks(lab, "1 standard deck", "The table")
    before = answered(qtbot, lab).value
    gestures.click(table, gestures.point_of(table, "deck"))
    unseen = table.host.model.view.unseen
    aces = sum(copies for card, copies in unseen.items() if card.rank == 1)
    assert before != answered(qtbot, lab).value == Fraction(aces, sum(unseen.values()))


def test_a_hidden_answer_is_not_read_aloud(qtbot, lab, monkeypatch):
    heard = []
    answered(qtbot, lab)
    monkeypatch.setattr(ask_window, "announce", lambda _, text: heard.append(text))
    clicks(lab, "Hide answer", "5 cards", "1")
    answered(qtbot, lab)
    assert "%" not in " ".join(heard)
    click(lab, "Reveal answer")
    assert heard[-1] == "7.7% 1 in 13"


def test_every_card_in_the_lab_follows_the_choice_of_back(qtbot, lab):
    def pictures():
        return [part.grab().toImage() for part in (lab.source, lab.experiment.felt)]

    before = pictures()
    lab.host.preferences.set(CARD_BACK, "red")
    assert all(old != new for old, new in zip(before, pictures(), strict=True))


def test_opening_the_lab_imports_none_of_the_counting():
    windows = ("ask_window", "lessons.window", "pool_window", "shuffle_window", "class_window")
    code = "".join(f"import cardtable_gui.lab.ui.{name}; " for name in windows)
    code += "import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"cardtable_gui.lab.counting", "cardtable_gui.lab.lessons.files"} & set(loaded)
