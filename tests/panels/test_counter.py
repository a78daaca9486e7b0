from collections import Counter

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardtable_gui.domain import StandardDeck
from cardtable_gui.engine import Action
from cardtable_gui.panels.counter import as_grid
from cardtable_gui.panels.pool_chart import PoolChart
from cardtable_gui.panels.tally import Tally
from cardtable_gui.panels.widgets import STRETCH, Scroller, column
from tests.games.blackjack.tables import dealt
from tests.gestures import LEFT


def pick(counter, name):
    part = next(part for part in counter.chart.parts() if part.name == name)
    QTest.mouseClick(counter.chart, LEFT, pos=part.rect.center().toPoint())


def test_ranks_and_suits_combine_without_counting_a_card_twice(open_window):
    counter = open_window("free-table").side_panel.counter
    for name in ("K", "♥", "2♣"):
        pick(counter, name)
    assert counter.question.text() == "Next card is K, ♥ or 2♣"
    assert (counter.answer.text(), counter.working.text()[:15]) == ("32.7%", "17 of 52 unseen")
    pick(counter, "♥")
    assert counter.answer.text() == "9.6%"


def test_the_peek_is_shown_as_an_exact_fraction(window):
    window.host.preferences.set(as_grid(window.driver.controller), True)
    window.set_table(dealt("Th Ad 6s 7c", "decline").snapshot)
    counter = window.side_panel.counter
    pick(counter, "5")
    assert "639/8239" in counter.working.text()
    assert "Fresh shoe: 7.7%" in counter.working.text()


def test_the_picture_is_the_same_whatever_the_hole_card(window):
    pictures = []
    for hole in ("7c", "Kd"):
        window.set_table(dealt(f"Th 6d 6s {hole}").snapshot)
        pictures.append(
            (window.side_panel.counter.grab().toImage(), window.table_view.grab().toImage())
        )
    assert pictures[0] == pictures[1]


def test_picking_by_keys(open_window):
    counter = open_window("free-table").side_panel.counter
    for which in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Space):
        QTest.keyClick(counter.chart, which)
    assert counter.question.text() == "Next card is 3♠"


def test_after_a_reshuffle_the_picture_holds_the_cards_that_the_fraction_counts(open_window):
    window = open_window("free-table")
    driver, counter = window.driver, window.side_panel.counter
    assert driver.submit(Action("deal", amount=20, count=1, target="down"))
    assert driver.submit(Action("add_hand"))
    hand = driver.model.view.data.hands[-1]
    driver.submit(Action("choose_hand", target=hand))
    for _ in range(32):
        assert driver.submit(Action("draw"))
    seen = driver.model.view.shown(hand)
    assert driver.submit(Action("discard", driver.model.view.positions(hand)))
    assert driver.submit(Action("return"))
    aces = sum(card.rank.symbol == "A" for card in seen)
    assert counter.unseen.text() == "32 unseen from the reshuffle"
    assert counter.working.text().startswith(f"{aces} of 32 unseen")
    assert counter.chart.accessibleDescription().startswith(f"A: {aces},")


def test_the_kept_picture_is_what_a_fresh_one_would_be(open_window):
    window = open_window("free-table")
    chart = window.side_panel.counter.chart
    first = chart.grab().toImage()
    for name in ("K", "♥", "K"):
        window.driver.submit(Action("draw"))
        pick(window.side_panel.counter, name)
        kept = chart.grab().toImage()
    chart.set_style(True, True, four_colour=True)
    chart.grab()
    chart.set_style(True, True, four_colour=False)
    assert first != kept == chart.grab().toImage()


def test_columns_follow_each_games_own_order_of_the_same_cards(open_window):
    window = open_window("bridge")
    assert list(window.side_panel.counter.chart.tally.columns)[:2] == ["A", "K"]
    window.play("free-table")
    assert list(window.side_panel.counter.chart.tally.columns)[:2] == ["A", "2"]


def test_a_narrow_chart_has_room_for_its_second_band(qtbot):
    chart, deck = PoolChart(), Counter(StandardDeck(seed=1).draw_many(52))
    chart.show_pool(Tally(deck), deck, frozenset())
    panel = Scroller(column(chart, STRETCH))
    qtbot.addWidget(panel)
    panel.resize(700, 600)
    panel.show()
    qtbot.waitUntil(lambda: chart.width() > 640)
    panel.resize(200, 600)
    qtbot.waitUntil(lambda: chart.width() <= 200)
    assert chart.heightForWidth(200) > chart.heightForWidth(640)
    qtbot.waitUntil(lambda: chart.height() == chart.heightForWidth(chart.width()), timeout=1000)
