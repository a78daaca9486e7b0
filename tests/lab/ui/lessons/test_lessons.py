from fractions import Fraction

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox

from cardtable_gui.domain import Card, CustomCard, DeckList
from cardtable_gui.lab import Count, Question, finish
from cardtable_gui.lab.lessons.files import read_lesson
from cardtable_gui.lab.lessons.shelf import built_in
from cardtable_gui.lab.lessons.tables import spread
from cardtable_gui.lab.lessons.working import work_out
from cardtable_gui.lab.sources import Fresh
from cardtable_gui.lab.ui.lessons import editor, keeping, sharing, starting
from cardtable_gui.lab.ui.lessons.step_page import Phase
from cardtable_gui.lab.ui.lessons.window import LessonsWindow
from cardtable_gui.lab.ui.lessons.worksheet import Parts
from cardtable_gui.lab.ui.loading import start_editor
from cardtable_gui.models.preferences import BETTING, PROJECTOR

PATIENCE = 60_000


@pytest.fixture
def host(open_window):
    return open_window("free-table").host


def play(qtbot, host, name):
    window = LessonsWindow.open(host)
    qtbot.waitUntil(lambda: len(window.shelf.built_in.tiles) == len(built_in()))
    window.shelf.built_in.tiles[list(built_in()).index(name)].click()
    qtbot.waitUntil(lambda: window.player is not None, timeout=PATIENCE)
    return window


def shown(window):
    return " ".join(label.text() for label in window.findChildren(QLabel) if label.isVisible())


def enter(qtbot, window):
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Return)


def test_return_leads_through_the_deals(qtbot, host):
    window = play(qtbot, host, "equally-likely")
    page = window.player.page
    enter(qtbot, window)
    assert page.phase == Phase.PREDICT
    qtbot.keyClicks(window.focusWidget(), "1/3\r")
    for trials in (1, 11, 1011):
        with qtbot.waitSignal(page.experiment.dealt, timeout=PATIENCE):
            enter(qtbot, window)
        assert page.experiment.tally.trials == trials
    assert "Exact" not in [series.label for series in page.experiment.plot.series]
    enter(qtbot, window)
    assert str(page.outcome.passage) == "You predicted 1/3: too high. The answer is 1/4 (25.0%)."


def test_return_moves_on_while_cards_are_still_being_dealt(qtbot, open_window):
    window = play(qtbot, open_window("free-table", animation="slow").host, "equally-likely")
    page = window.player.page
    qtbot.keyClicks(window.focusWidget(), "1/3\r")
    for _ in range(3):
        enter(qtbot, window)
    qtbot.waitUntil(lambda: not page.experiment.busy, timeout=PATIENCE)
    assert page.experiment.tally.trials == 1011
    assert window.focusWidget() is page.main
    assert "settling" in page.hint.text()


def test_the_projector_hides_answers_again(qtbot, host):
    window = play(qtbot, host, "two-aces")
    window.player.page.aside.click()
    window.player.page.main.click()
    assert "1/17" in shown(window)
    host.preferences.set(PROJECTOR, True)
    assert "1/17" not in shown(window)
    window.player.go_to(3)
    assert "1/17" not in shown(window)


def test_turning_betting_off_rewords_the_open_lesson(qtbot, host):
    window = play(qtbot, host, "expected-value")
    window.turn(2)
    assert "chip" in shown(window)
    host.preferences.set(BETTING, False)
    qtbot.waitUntil(lambda: window.heading.text() == "Expected value", timeout=PATIENCE)
    assert window.player.index == 2
    assert "chip" not in shown(window)


def test_perfect_shuffles_come_back(qtbot, host):
    window = play(qtbot, host, "seven-shuffles")
    window.turn(3)
    window.player.page.aside.click()
    for _ in range(8):
        enter(qtbot, window)
    assert "8 perfect shuffles: back in order!" in shown(window)


def test_a_bad_file_is_refused_with_its_line(qtbot, open_window, tmp_path):
    (tmp_path / "bad.cardlesson").write_text("version = 1\ntitle = oops\n")
    main = open_window("free-table")
    main.files.open_path(tmp_path / "bad.cardlesson")
    qtbot.waitUntil(lambda: main.findChild(QMessageBox) is not None, timeout=PATIENCE)
    assert "bad.cardlesson cannot be opened: line 2" in main.findChild(QMessageBox).text()


def test_the_saved_table_holds_only_what_was_seen(qtbot, open_window):
    host = open_window("blackjack", seed=3).host
    start_editor(host)
    qtbot.waitUntil(keeping.own_folder(host).exists)
    (path,) = keeping.own_folder(host).iterdir()
    assert spread(read_lesson(path).steps[0].table, None).cards == host.model.view.unseen


def test_editing_by_clicks_is_saved_and_undone(qtbot, host):
    starting.save_as_lesson(host, Question(1, Count({"rank": ("A",)}, exactly=1)), Fresh())
    window = editor.LessonEditor.open(host)
    window.pages.setCurrentRow(1)
    grid = window.table.picture.grid
    for code in ("As", "As", "Kd"):
        place = grid.place_of(Card.parse(code)).center().toPoint()
        qtbot.mouseClick(grid, Qt.MouseButton.LeftButton, pos=place)
    window.undo()
    window.tabs.setCurrentIndex(2)
    window.words.texts["explain"].clear()
    window.words.insert("explain", "answer", "unreduced")
    preview = window.words.previews["explain"]
    qtbot.waitUntil(lambda: str(preview.passage) == "3/51", timeout=PATIENCE)
    window.buttons["add"].click()
    path = window.path
    window.close()
    assert [step.table.seen for step in read_lesson(path).steps] == [{"You": ("As",)}] * 2


def test_every_page_of_a_copy_opens_unchanged(host):
    for name in ("bayes", "seven-shuffles"):
        window = starting.edit(host, built_in()[name], None)
        for page in range(window.pages.count()):
            window.pages.setCurrentRow(page)
            for tab in range(3):
                window.tabs.setCurrentIndex(tab)
        assert window.lesson == built_in()[name]


def export(qtbot, host, lesson, parts, path):
    done = []
    sharing.export(host, host.window, lesson, parts, done.append, path)
    qtbot.waitUntil(lambda: bool(done), timeout=PATIENCE)
    return path


def test_an_own_deck_is_handed_out_in_the_file(qtbot, host, tmp_path):
    window = starting.edit(host, built_in()["equally-likely"], None)
    window.pages.setCurrentRow(1)
    pets = [(CustomCard(kind, (("kind", kind),)), n) for kind, n in (("Cat", 3), ("Dog", 4))]
    window.table.source.choose(Fresh(DeckList("Pets", tuple(pets))))
    lesson = read_lesson(export(qtbot, host, window.lesson, None, tmp_path / "pets.toml"))
    first, second, _ = finish(work_out(lesson)).steps
    assert first.table.cards == dict(pets)
    assert second.answer.value == Fraction(3, 13)


def test_the_key_has_pages_of_its_own(qtbot, host, tmp_path):
    def pages(parts):
        path = export(qtbot, host, built_in()["bayes"], parts, tmp_path / "out.pdf")
        return path.read_bytes().count(b"/Type /Page\n")

    assert pages(Parts.QUESTIONS | Parts.KEY) == pages(Parts.QUESTIONS) + pages(Parts.KEY) > 2
