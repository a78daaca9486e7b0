import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardtable_gui.games.blackjack.training import table_drill
from cardtable_gui.games.blackjack.training.catalogue import DRILLS
from cardtable_gui.games.blackjack.training.record import Record, Score
from cardtable_gui.games.blackjack.ui.trainer import stage as stage_module
from cardtable_gui.games.blackjack.ui.trainer.chosen_count import COUNT, chosen_count
from cardtable_gui.games.blackjack.ui.trainer.history import accuracies, pooled
from cardtable_gui.games.blackjack.ui.trainer.stage import Moment
from cardtable_gui.games.blackjack.ui.trainer.window import PAGES, TrainerWindow
from cardtable_gui.models.preferences import BETTING

KEYS = {"split": "p", "surrender": "r", "decline": "n"}


@pytest.fixture
def trainer(open_window, monkeypatch):
    monkeypatch.setattr(stage_module, "_STRAY_KEY_SECONDS", -1)
    monkeypatch.setattr(table_drill, "FIRST_PACE", 500)
    monkeypatch.setattr(table_drill, "_NOTICE_SECONDS", 0)
    opened = TrainerWindow.open(open_window("blackjack").host)
    opened.resize(1024, 640)
    return opened


def press(trainer, key):
    QTest.keyClick(trainer.focusWidget(), key)


def begin(qtbot, trainer, title):
    trainer.show_page(title)
    press(trainer, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: trainer.page.stage is not None, timeout=90_000)
    stage = trainer.page.stage
    while stage.moment is Moment.DEALING and not stage.question.frame_seconds:
        press(trainer, Qt.Key.Key_Space)
    qtbot.waitUntil(lambda: stage.moment is Moment.ASKING)
    return stage


def give(trainer, answer):
    if isinstance(answer, str):
        press(trainer, KEYS.get(answer, answer[0]))
    else:
        QTest.keyClicks(trainer.focusWidget(), f"{answer:g}\r")


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.id)
def test_each_drill_is_played_by_keyboard_and_recorded(qtbot, trainer, drill):
    stage = begin(qtbot, trainer, drill.title)
    trainer.grab()
    give(trainer, stage.question.answer)
    assert stage.headline.text().startswith("✓")
    trainer.grab()
    assert trainer.width() == 1024
    press(trainer, Qt.Key.Key_Escape)
    [score] = Record(trainer.host.data_dir).scores(drill.id)
    assert (score.asked, score.right) == (1, 1)
    assert trainer.page.stage is None
    assert trainer.page.plot.series[0].ys == [1]


def test_a_wrong_count_replays_the_cards(qtbot, trainer):
    stage = begin(qtbot, trainer, "Count down a deck")
    give(trainer, stage.question.answer + 1)
    assert stage.replay.isVisible()
    assert stage.replay.trail.cards == stage.question.trail.cards
    assert stage.replay.slip.suspects
    assert "1 too high" in stage.detail.text()
    trainer.grab()


def test_a_run_ends_after_its_questions_and_an_empty_answer_is_none(qtbot, trainer):
    stage = begin(qtbot, trainer, "Pairs that cancel")
    QTest.keyClicks(trainer.focusWidget(), "x-\r")
    assert stage.moment is Moment.ASKING
    for place in range(20):
        wrong = next(choice for choice in stage.question.choices if choice != stage.question.answer)
        stage.answers.buttons[stage.question.answer if place % 4 else wrong].click()
        press(trainer, Qt.Key.Key_Return)
    assert trainer.page.stage is None
    trainer.show_page("Progress")
    assert trainer.page.plots["pairs"].series[0].ys == [0.75]


def test_the_users_own_tags_reach_the_drills(qtbot, trainer):
    trainer.show_page("Your count")
    trainer.page.editor.tags[6].setValue(0.5)
    assert chosen_count(trainer.host.preferences).system.tags[6] == 0.5
    trainer.page.editor.tags[7].setValue(0.3)
    assert "multiple of 0.25" in trainer.page.message.text()
    assert begin(qtbot, trainer, "Pairs that cancel").drill.system.tags[6:8] == (0.5, 0)


def test_a_damaged_choice_of_count_falls_back_to_hi_lo(trainer):
    trainer.host.preferences.set(COUNT, '{"system": {"name": "x", "tags": [1]}}')
    assert chosen_count(trainer.host.preferences).system.name == "Hi-Lo"


def test_own_indices_that_do_not_exist_are_explained(trainer):
    trainer.show_page("Index cards")
    trainer.page.levels.set_value("own")
    trainer.page.start()
    assert "no index plays" in trainer.page.message.text()
    assert trainer.page.stage is None


def test_every_page_fits_a_small_screen(trainer):
    for title in PAGES:
        trainer.show_page(title)
        trainer.grab()
    assert trainer.minimumSizeHint().width() <= 1024
    assert trainer.minimumSizeHint().height() <= 640


def test_short_runs_are_pooled_for_accuracy():
    runs = [Score("", "", 0, asked, right) for asked, right in ((1, 0), (1, 1), (20, 15), (1, 1))]
    assert accuracies(runs) == [0, 0.5, 0.75, 16 / 21]


def test_without_bets_the_cards_teach_the_coachs_chart(qtbot, open_window):
    host = open_window("blackjack").host
    host.preferences.set(BETTING, False)
    trainer = TrainerWindow.open(host)
    trainer.show_page("Strategy cards")
    trainer.page.start()
    qtbot.waitUntil(lambda: trainer.page.stage is not None, timeout=120_000)
    # Fours are split only for the sake of a double afterwards.
    assert "pair 4 v 5: hit" in dict(trainer.page.stage.drill.cards())


def test_a_long_record_is_plotted_whole_in_few_bars():
    scores = [Score("pairs", "", n, 20, n % 20, n or None) for n in range(503)]
    bars = pooled(scores)
    assert (len(bars), pooled(scores[:50])) == (46, scores[:50])
    assert sum(bar.right for bar in bars) == sum(score.right for score in scores)
    assert (bars[0].speed, bars[-1].began) == (5.5, 502)
