import csv
import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel

from cardtable_gui.engine.session import new_game
from cardtable_gui.games.blackjack import Rules, simulator, systems
from cardtable_gui.games.blackjack.controller import Blackjack
from cardtable_gui.games.blackjack.options import BlackjackOptions
from cardtable_gui.games.blackjack.simulator import Betting, Setup
from cardtable_gui.games.blackjack.ui.simulator import reports, stored
from cardtable_gui.games.blackjack.ui.simulator.examples import examples
from cardtable_gui.games.blackjack.ui.simulator.meanings import MEANINGS
from cardtable_gui.games.blackjack.ui.simulator.run_bar import ROUNDS
from cardtable_gui.games.blackjack.ui.simulator.window import SimulatorWindow
from cardtable_gui.models.preferences import BETTING

COMPILING = 120_000
UNUSUAL = Setup(
    Rules(False, False, "9-11", 2, True, "early", 2.0, False),
    decks=2,
    penetration=0.625,
    seats=5,
    seat=4,
    counting=systems.Counting(
        systems.System("Own tags", (-1, 0.75, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        "nearest",
        "quarter",
        systems.FAB_4,
        insure_at=2,
        start=-3.5,
    ),
    betting=Betting(25, ((-1, 0.5), (2, 4)), -3, "paroli", 500, 7_000, 300, 60),
)


@pytest.fixture
def lab(open_window):
    return SimulatorWindow.open(open_window("blackjack").host)


def press(parent, text):
    next(b for b in parent.findChildren(QAbstractButton) if b.text() == text).click()


def run(qtbot, lab, rounds=10**5):
    lab.run_bar.rounds.setCurrentText(ROUNDS[rounds])
    lab.run_bar.button.click()
    qtbot.waitUntil(lambda: not lab.run_bar.running, timeout=COMPILING)
    return lab.results.outcome


def export(lab, path):
    lab.results.export_results()
    dialog = lab.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path))
    dialog.close()
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_it_starts_from_the_tables_rules_and_the_last_count_and_bets(lab):
    host, [counter] = lab.host, examples(Setup(), True)["Hi-Lo counter, 1 to 12 units"]
    assert lab.setups == [Setup()]
    lab.show_setups(counter)
    lab.close()
    options = BlackjackOptions(Rules(surrender="late"), 2, 60, seats=("bot", "open", "person"))
    host.set_table(new_game(Blackjack(options)))
    wanted = replace(counter, rules=options.rules, decks=2, penetration=0.6, seats=2, seat=2)
    assert SimulatorWindow.open(host).setups == [wanted]


@pytest.mark.parametrize("tab", range(4))
def test_visiting_a_tab_changes_no_option(lab, tab):
    lab.show_setups(UNUSUAL)
    lab.show_setups(
        replace(
            UNUSUAL, counting=None, betting=Betting(25, (), None, "paroli", 500, 7_000, 300, 60)
        )
    )
    press(lab.editor, "Count cards")
    assert lab.editor.setup() == UNUSUAL
    lab.editor.setCurrentIndex(tab)
    assert lab.editor.setup() == UNUSUAL


def test_the_editor_and_a_file_give_back_every_option(lab, tmp_path):
    assert all((lab.editor.system, lab.editor.indices, lab.editor.bets))
    listed = [setup for setups in examples(Setup(), True).values() for setup in setups]
    for setup in (UNUSUAL, Setup(penetration=0), *listed):
        lab.show_setups(setup)
        assert lab.editor.setup() == setup
        stored.write_setup(tmp_path / "set-up.json", setup)
        assert stored.read_setup(tmp_path / "set-up.json") == setup


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "later release"),
        ({"format": "x"}, "not a"),
        ({"setup": {"rules": {"Surrender": "late"}}}, "no option 'Surrender'"),
        ({"setup": {"decks": 9}}, "decks"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, change, cause):
    path, good = tmp_path / "s.json", {"format": stored.FORMAT, "version": 1, "setup": {"decks": 2}}
    path.write_text(json.dumps(good), "utf-8-sig")
    assert stored.read_setup(path) == Setup(decks=2)
    path.write_text(json.dumps(good | change))
    with pytest.raises(ValueError, match=cause):
        stored.read_setup(path)


def test_tags_ramp_and_indices_can_be_edited(lab):
    editor = lab.editor
    press(editor, "Count cards")
    press(editor.indices, "Illustrious 18")
    editor.indices.sheet.setCurrentItem(editor.indices.sheet.topLevelItem(1))
    editor.indices.index.setValue(6)
    press(editor, "Add or change")
    for _ in range(3):
        press(editor.bets, "Add a step")
    editor.bets.steps[1].remove.click()
    [setup] = lab.setups
    assert setup.betting.ramp == ((1, 2), (3, 6))
    assert [entry.index for entry in setup.counting.index_plays[:3]] == [0, 6, 5]
    assert (len(setup.counting.index_plays), setup.counting.insure_at) == (17, 3)
    editor.system.tags[6].setValue(1)
    assert lab.setups[0].counting.system.name == "KO"
    assert "made for Hi-Lo" in lab.message.text()


def test_options_that_do_not_fit_are_named_and_kept_and_not_run(lab):
    lab.compare.click()
    lab.editor.game.fields["seat"].set_value(3)
    press(lab, "Set-up A")
    lab.run_bar.button.click()
    assert "seat must be" in lab.message.text()
    assert not lab.run_bar.running
    lab.editor.game.fields["seats"].set_value(3)
    assert [setup.seat for setup in lab.setups] == [1, 3]


def test_a_run_shows_and_exports_the_librarys_result(qtbot, lab, tmp_path):
    lab.show_setups(*examples(Setup(), True)["Hi-Lo counter, 1 to 12 units"])
    lab.resize(1024, 640)
    lab.run_bar.seed.setValue(7)
    result = run(qtbot, lab)
    assert result == simulator.run(lab.setups[0], 10**5, seed=7)
    assert all(plot.series and plot.isVisible() for plot in lab.results.charts.plots[:3])
    for tab in range(3):
        lab.results.tabs.setCurrentIndex(tab)
        lab.grab()
    assert (lab.width(), lab.height()) == (1024, 640)
    assert {row[0] for row in lab.results.figures.rows} >= set(result.figures())
    assert all(MEANINGS[title] for title in result.figures())
    rows = export(lab, tmp_path / "out.csv")
    assert ["Edge per initial bet", repr(result.mean), repr(result.standard_error)] in rows
    assert lab.stale.isHidden()
    press(lab.editor, "6 to 5")
    assert lab.stale.isVisible()


def test_two_setups_play_the_same_shoes(qtbot, lab):
    lab.compare.click()
    assert reports.verdict(run(qtbot, lab), True).startswith("A and B did the same")
    press(lab.editor, "6 to 5")
    outcome = run(qtbot, lab)
    assert outcome.edge.value == pytest.approx(-0.0136, abs=0.001)
    assert lab.results.verdict.text().startswith("A does better")
    assert "B: blackjack pays 1.2" in lab.results.about.text()


def test_stopping_keeps_the_result_so_far(qtbot, lab):
    lab.run_bar.rounds.setCurrentText(ROUNDS[10**11])
    with qtbot.waitSignals([lab.run_bar.reported], timeout=COMPILING):
        lab.run_bar.button.click()
    lab.run_bar.button.click()
    kept = lab.results.outcome
    qtbot.wait(200)
    assert lab.results.outcome is kept
    assert f"Stopped after {kept.rounds:,}" in lab.run_bar.status.text()


def test_computed_indices_can_be_taken_into_the_setup(qtbot, lab):
    press(lab.editor, "Count cards")
    press(lab.editor.indices, "Compute…")
    page = lab.results.analysis
    qtbot.waitUntil(lambda: page.analysis is not None, timeout=COMPILING)
    assert [(bar.label, round(bar.value, 2)) for bar in page.correlations.bars if bar.marked] == [
        ("Hi-Lo", 0.97)
    ]
    assert max(page.effects.bars, key=lambda bar: bar.value).label == "5"
    assert ("any v A", "insure", "from", 3) in [row[:4] for row in page.csv_rows()]
    page.use.click()
    counting = lab.setups[0].counting
    assert counting.index_plays == tuple(number.entry for number in page.analysis.indices)
    assert counting.insure_at == 3


def test_without_betting_nothing_speaks_of_chips(qtbot, lab, tmp_path):
    lab.show_setups(*examples(Setup(), True)["Hi-Lo counter, 1 to 12 units"])
    run(qtbot, lab)
    lab.host.preferences.set(BETTING, False)
    assert run(qtbot, lab).setup.betting == Betting()
    words = [str(export(lab, tmp_path / "out.csv")), *examples(Setup(), False)]
    assert not lab.editor.isTabVisible(3)
    assert not lab.results.charts.fans[0].isVisible()
    for tab in range(3):
        lab.editor.setCurrentIndex(tab)
        lab.results.tabs.setCurrentIndex(tab)
        words += [label.text() for label in lab.findChildren(QLabel) if label.isVisible()]
    text = f"{words} {lab.results.figures.rows} {lab.results.counts.rows}".lower()
    assert [w for w in ("chip", " bet", "bankroll", "kelly", "insur", "pays") if w in text] == []
    lab.host.preferences.set(BETTING, True)
    assert lab.setups[0].betting.ramp


def test_an_own_count_outlasts_being_switched_off_and_an_example(lab):
    host = lab.host
    lab.show_setups(UNUSUAL)
    lab.close()
    second = SimulatorWindow.open(host)
    press(second.editor, "No count")
    second.menu.aboutToShow.emit()
    next(action for action in second.menu.actions() if "Back-counter" in action.text()).trigger()
    assert second.run_bar.running
    second.close()
    third = SimulatorWindow.open(host)
    assert third.setups[0].counting is None
    press(third.editor, "Count cards")
    assert (third.setups[0].counting, third.setups[0].betting) == (
        UNUSUAL.counting,
        UNUSUAL.betting,
    )


def test_tab_goes_down_the_bets_page_however_its_steps_were_made(lab):
    def places():
        bets = lab.editor.bets
        bets.add_step.setFocus()
        while bets.isAncestorOf(stop := lab.focusWidget()):
            middle = stop.mapTo(bets, stop.rect().center())
            yield middle.y() // 10 * 10, middle.x()
            lab.focusNextChild()

    lab.show_setups(UNUSUAL)
    lab.editor.setCurrentIndex(3)
    lab.editor.bets.add_step.click()
    for steps in (3, 2):
        QApplication.processEvents()
        order = list(places())
        assert order == sorted(order)
        assert len(order) == 3 * steps + 9
        lab.show_setups(UNUSUAL)


def test_it_opens_with_the_rules_of_a_table_that_was_left_for_another_game(open_window):
    window = open_window("blackjack")
    window.set_table(new_game(Blackjack(BlackjackOptions(decks=2)), seed=1))
    window.play("free-table")
    assert SimulatorWindow.open(window.host).setups[0].decks == 2
