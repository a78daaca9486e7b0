import pytest
from PySide6.QtCore import QPoint

from cardtable_gui.app.options import edit_options
from cardtable_gui.engine.figures import signed
from cardtable_gui.games.blackjack import Rules, dealer_odds, round_value
from cardtable_gui.games.blackjack.ui.house_edge import HouseEdge
from cardtable_gui.games.blackjack.ui.panel import CoachPanel, ask_the_coach
from cardtable_gui.games.blackjack.ui.shared import JUDGE, MODE, PREPARING
from cardtable_gui.models.preferences import PROJECTOR, SHOW_COUNTER
from cardtable_gui.panels.options_dialog import OptionsDialog
from cardtable_gui.scene.gestures import Target
from tests.games.blackjack.tables import stacked_game
from tests.games.blackjack.ui.seated import figures, play, sit, until

SIXTEEN = "Ts 9d 6h Tc 2d 9s"
VALUES = {"Hit ✓": "−0.505", "Stand": "−0.543", "Double": "−1.009"}


@pytest.fixture
def window(open_window):
    return open_window("blackjack")


def ringed(window):
    return window.action_bar._advice


def test_the_table_plays_before_the_first_answer_and_then_the_panel_fills_in(
    qtbot, open_window, worker, monkeypatch
):
    held = []
    with monkeypatch.context() as compiling:
        compiling.setattr(worker, "run", lambda *args, **options: held.append((args, options)))
        window = open_window("blackjack")
        coach = sit(window, SIXTEEN)
    assert (coach.advice.sentence.text(), ringed(window)) == (PREPARING, "")
    for args, options in held:
        worker.run(*args, **options)
    until(qtbot, lambda: figures(coach.advice.values))
    assert (figures(coach.advice.values), ringed(window)) == (VALUES, "Hit")
    odds = dealer_odds([24] * 9 + [96], "9", Rules(), cards="T 6")
    assert figures(coach.advice.dealer)["Bust"] == f"{odds['bust']:.1%}"
    window.play("free-table")
    assert ringed(window) == ""


def test_the_answer_waits_for_the_cards_and_is_there_when_they_land(qtbot, open_window):
    window = open_window("blackjack", animation="fast")
    coach = sit(window, SIXTEEN)
    until(qtbot, lambda: figures(coach.advice.values))
    seen = []
    window.driver.model.landed.connect(lambda: seen.append(figures(coach.advice.values)))
    play(window, "hit")
    assert not figures(coach.advice.values)
    assert not ringed(window)
    coming = window.driver.committed_view()
    until(qtbot, lambda: window.driver.model.view == coming and figures(coach.advice.values))
    assert (ringed(window), any(seen[:-1])) == ("Stand", False)


@pytest.mark.parametrize(("size", "last"), [((1600, 960), "dealer"), ((1280, 720), "sentence")])
def test_five_plays_fit_without_scrolling(qtbot, open_window, size, last):
    window = open_window("blackjack", size=size)
    coach = sit(window, "8s Td 8h 9c", surrender="late")
    until(qtbot, lambda: len(figures(coach.advice.values)) == 5)
    qtbot.wait(30)
    part = getattr(coach.advice, last)
    assert part.mapTo(window, QPoint(0, part.height())).y() <= window.height()


def test_a_mistake_shows_its_cost_and_undo_goes_back_to_it(qtbot, window):
    coach = sit(window, "Ts 6d 5h Tc 2d 9s", "hit", "stand")
    until(qtbot, coach.mistake.isVisible)
    assert coach.mistake.words.text().startswith("Hard 15 against 6: Hit cost 6.")
    coach.mistake.buttons["Undo it"].click()
    assert len(window.driver.model.view.zones["hand:0.0"]) == 2
    assert coach.mistake.isHidden()


def test_the_judge_decides_what_is_a_mistake(qtbot, window):
    coach = sit(window, "4s Td 5h 9c 7d 2s", "hit")
    until(qtbot, lambda: ringed(window) == "Stand")
    window.host.preferences.set(JUDGE, "basic")
    assert ringed(window) == "Hit"
    play(window, "stand")
    assert "basic strategy says Hit" in coach.mistake.words.text()
    window.host.preferences.set(JUDGE, "exact")
    assert coach.mistake.isHidden()


@pytest.mark.parametrize(("preference", "value"), [(MODE, "request"), (PROJECTOR, True)])
def test_on_request_the_answer_is_for_one_decision(qtbot, window, preference, value):
    window.host.preferences.set(preference, value)
    coach = sit(window, SIXTEEN)
    assert (coach.advice.isHidden(), coach.ask.isHidden()) == (True, False)
    ask_the_coach(window.host)
    until(qtbot, lambda: ringed(window))
    assert figures(coach.advice.values) == VALUES
    play(window, "hit")
    assert (coach.advice.isHidden(), ringed(window)) == (True, "")


def test_after_a_mistake_its_figures_show_unless_all_is_hidden(qtbot, window):
    window.host.preferences.set(MODE, "mistake")
    coach = sit(window, SIXTEEN)
    assert coach.advice.isHidden()
    play(window, "stand")
    until(qtbot, coach.advice.isVisible)
    assert figures(coach.advice.values)["Stand ✗"] == VALUES["Stand"]
    assert "cost 0.95 chips" in coach.mistake.words.text()
    window.host.preferences.set(MODE, "hidden")
    assert not any(part.isVisible() for part in (coach.advice, coach.edge, coach.mistake))


def test_the_edge_and_its_plot_follow_the_shoe_through_a_restart(qtbot, open_window):
    first = open_window("blackjack")
    sit(first, "Ts 9d Th Tc Ks 9h Kh Kc", "stand", "deal", "stand")
    first.close()
    window = open_window("blackjack", seed=None)
    edge = window.findChild(CoachPanel).edge
    until(qtbot, lambda: edge.plot.series and len(edge.plot.series[0].xs) == 3)
    shoes = [[24] * 8 + [24 - n, 96 - 3 * n] for n in range(3)]
    counts, edges, _ = edge.plot.series
    assert (edges.xs, edges.ys) == ([0, 4, 8], [round_value(shoe, Rules()) for shoe in shoes])
    assert counts.ys == pytest.approx([0, -3 * 52 / 308, -6 * 52 / 304])
    assert edge.tile.answer.text() == f"{signed(edges.ys[-1] * 100, 2)}%"
    window.host.preferences.set(SHOW_COUNTER, False)
    assert not edge.isVisible()


def test_the_rules_dialog_shows_the_house_edge_as_options_change(qtbot, window):
    window.set_table(stacked_game(""))
    edit_options(window.host)
    dialog, footer = window.findChild(OptionsDialog), window.findChild(HouseEdge)
    until(qtbot, lambda: "%" in footer.answer.text())
    assert "With exact play: 0.615%" in footer.working.text()
    pays = dialog.forms["Shoe and dealer"].fields["rules.blackjack_pays"]
    pays.set_value(1.2)
    pays.changed.emit()
    until(qtbot, lambda: "present table" in footer.working.text())
    # A blackjack that the dealer does not match wins 0.3 less.
    paid = 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))
    assert f"{signed(30 * paid, 3)} points" in footer.working.text()
    dialog.reject()


@pytest.mark.parametrize("seats", [1, 7])
def test_a_mistake_covers_no_hand(qtbot, open_window, seats):
    window = open_window("blackjack", size=(1024, 640))
    coach = sit(window, "Ts " * 5 + "Th " * 5 + "9d " * 6, seats=["person"] * seats)
    play(window, "double")
    until(qtbot, coach.mistake.isVisible)
    zones = window.driver.model.view.zones.keys() - {"discards", "shoe"}
    for zone in zones:
        card = window.table_view.gestures.rect(Target(zone, window.table_view.table.rows[zone][0]))
        assert not card.intersects(coach.mistake.geometry())
    assert len(zones) == seats + 1
