import sqlite3
from contextlib import closing
from random import Random

from cardtable_gui.games.blackjack.training.drill import Run
from cardtable_gui.games.blackjack.training.record import FILE_NAME, Memory, Record, Score
from cardtable_gui.games.blackjack.training.repetition import GAP, Boxes

DAY = 86_400
VERSION_1 = """
CREATE TABLE runs (drill TEXT, variant TEXT, began REAL, asked INTEGER, correct INTEGER,
    speed REAL, PRIMARY KEY (drill, began));
CREATE TABLE cards (card TEXT PRIMARY KEY, box INTEGER, due REAL);
INSERT INTO runs VALUES ('pairs', 'Hi-Lo', 1800000000, 20, 18, 1.5);
INSERT INTO cards VALUES ('hard 16 v 10: hit', 2, 1800086400);
PRAGMA user_version = 1;
"""


def write(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as base:
        base.executescript(script)


def test_each_answer_is_kept_at_once_and_only_right_ones_count_for_speed(tmp_path):
    run = Run(Record(tmp_path), "pairs", "Hi-Lo")
    for right, seconds in ((True, 2), (False, 0.1), (True, 4)):
        run.add(right, seconds)
    [score] = Record(tmp_path).scores("pairs")
    assert (score.asked, score.right, score.speed) == (3, 2, 3)


def test_a_version_1_record_opens(tmp_path):
    write(tmp_path, VERSION_1)
    record = Record(tmp_path)
    assert record.scores("pairs") == [Score("pairs", "Hi-Lo", 1.8e9, 20, 18, 1.5)]
    assert record.memories() == {"hard 16 v 10: hit": Memory(2, 1.8e9 + DAY)}


def test_a_newer_record_is_left_alone(tmp_path):
    write(tmp_path, VERSION_1 + "PRAGMA user_version = 99;")
    before, record = (tmp_path / FILE_NAME).read_bytes(), Record(tmp_path)
    Run(record, "pairs", "").add(True, 1)
    assert record.scores("pairs") == []
    assert "newer Card Table" in record.trouble
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_damaged_record_is_put_aside_and_practice_is_kept_again(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes " * 100)
    record = Record(tmp_path)
    Run(record, "pairs", "").add(True, 1)
    assert len(record.scores("pairs")) == 1
    assert "trainer.damaged-1.sqlite" in record.trouble
    assert (tmp_path / "trainer.damaged-1.sqlite").read_text() == "my notes " * 100


def test_an_answer_given_while_the_file_is_locked_is_kept_with_the_next(tmp_path):
    write(tmp_path, VERSION_1)
    record = Record(tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        record.remember("a", Memory(1, 2))
        assert "a" not in record.memories()
    assert "locked" in record.trouble
    record.remember("b", Memory(1, 2))
    assert {"a", "b"} < record.memories().keys()
    assert not record.trouble


def boxes(folder, now, cards="abcdefghij"):
    return Boxes(cards, Record(folder), Random(now), lambda: now)


def answer(deck, right):
    card = deck.draw()
    deck.mark(card, right)
    return card


def test_a_miss_comes_back_after_a_few_others_until_it_is_known(tmp_path):
    deck = boxes(tmp_path, 0)
    missed = answer(deck, False)
    later = [answer(deck, True) for _ in range(9)]
    assert [place for place, card in enumerate(later) if card == missed] == [GAP]
    assert boxes(tmp_path, DAY / 2).draw() == missed


def test_a_card_waits_longer_each_time_it_is_known_when_due(tmp_path):
    waits = []
    for now in (0, DAY, DAY + 5, 4 * DAY + 5):
        answer(boxes(tmp_path, now, "a"), True)
        waits.append((Record(tmp_path).memories()["a"].due - now) / DAY)
    assert waits == [1, 3, 3, 7]
