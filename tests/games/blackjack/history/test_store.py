import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

import msgspec
import pytest

from cardtable_gui.games.blackjack.history import database, reading, writing
from cardtable_gui.games.blackjack.history.records import Place, Round
from cardtable_gui.games.blackjack.history.store import Store

FIRST_FORMAT = Path(__file__).with_name("round-1.json")
ROUND = msgspec.json.decode(FIRST_FORMAT.read_bytes(), type=Round)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / database.FILE_NAME


def add(store, number, game="a"):
    before, after = (Place(game, n, ord(game) * 10**6 + n) for n in (number - 1, number))
    ended = [msgspec.structs.replace(ROUND, number=number)]
    store.write(partial(writing.advance, before=before, after=after, move=None, ended=ended), 1)


def numbers(store):
    rows = store.read(partial(reading.latest, betting=True)).result()
    return rows and [played.number for _, played in rows]


def test_a_round_stored_in_the_first_format_still_reads():
    assert (ROUND.net, ROUND.moves[-1].play, ROUND.mistakes("exact")) == (-1500, "stand", 2)
    assert ROUND.expected == pytest.approx(1000 * ROUND.edge - sum(ROUND.costs("exact")))


def test_two_copies_share_the_file(path):
    complaints = []
    stores = {game: Store(path, complaints.append) for game in "ab"}
    for number in range(1, 16):
        for game, store in stores.items():
            add(store, number, game)
    numbers(stores["a"])
    assert sorted(numbers(stores["b"])) == sorted([*range(1, 16)] * 2)
    assert not complaints


def test_rounds_wait_while_another_copy_holds_the_file(path):
    complaints = []
    store = Store(path, complaints.append, replace(database.HISTORY, busy_seconds=0.01))
    add(store, 1)
    assert numbers(store) == [1]
    with database.opened(path, writing=True):
        add(store, 2)
        add(store, 3)
        assert numbers(store) == [1]
    add(store, 4)
    assert numbers(store) == [4, 3, 2, 1]
    assert complaints == ["The history cannot be saved: database is locked. You can play on."]


def test_tries_do_not_queue_up_behind_a_file_that_fails(path):
    store, go_on, tries = Store(path, lambda _: None), Event(), []

    def fail(db):
        tries.append(db)
        raise sqlite3.OperationalError("database is locked")

    store.read(lambda _: go_on.wait())
    store.write(fail)
    for number in range(1, 30):
        add(store, number)
    go_on.set()
    assert (numbers(store), len(tries), store.unsaved_rounds) == ([], 1, 29)


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="lists open files as Linux does")
def test_a_damaged_file_is_closed_before_it_is_renamed_as_windows_requires(path, monkeypatch):
    store, rename, was_open = Store(path, lambda _: None), Path.rename, []
    for number in range(1, 9):
        add(store, number)
    numbers(store)
    with path.open("r+b") as file:
        file.seek(path.read_bytes().index(b'{"time"') // 4096 * 4096)
        file.write(b"\xff" * 4096)

    def watched(source, target):
        was_open.append(path in [link.resolve() for link in Path("/proc/self/fd").iterdir()])
        return rename(source, target)

    def walk(db):
        rounds = db.execute("SELECT id FROM rounds")
        return [db.execute("SELECT json FROM details WHERE id = ?", r).fetchall() for r in rounds]

    monkeypatch.setattr(Path, "rename", watched)
    assert (store.read(walk).result(), was_open) == ([], [False])


def test_a_damaged_file_is_kept_and_a_new_one_started(path):
    path.parent.mkdir()
    path.write_bytes(b"not a database" * 100)
    complaints = []
    store = Store(path, complaints.append)
    add(store, 1)
    assert numbers(store) == [1]
    assert "damaged" in complaints[0]
    assert path.with_suffix(".damaged-1.sqlite").read_bytes() == b"not a database" * 100


def test_a_newer_file_is_left_alone(path):
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    content, complaints = path.read_bytes(), []
    store = Store(path, complaints.append)
    add(store, 1)
    assert numbers(store) is None
    assert (path.read_bytes(), len(complaints)) == (content, 1)
    assert "newer Card Table" in complaints[0]


def test_a_folder_that_cannot_be_written_loses_nothing_once_it_can(path):
    # A file in the folder's place stops even the superuser.
    path.parent.touch()
    complaints = []
    store = Store(path, complaints.append)
    add(store, 1)
    assert numbers(store) is None
    path.parent.unlink()
    add(store, 2)
    assert (numbers(store), len(complaints)) == ([2, 1], 1)


def test_a_long_history_is_thinned_without_changing_its_totals(path):
    with database.opened(path, writing=True) as db:
        for n in range(1, 1002):
            ended = [msgspec.structs.replace(ROUND, number=n)]
            writing.advance(db, Place("a", n - 1, n - 1), Place("a", n, n), None, ended)
        writing.set_prices(db, [(row, ROUND) for row in range(1, 1001)])
        summary = reading.summary(db, True, "exact")
        assert len(reading.latest(db, True, below=51)) == 50
        assert reading.summary(db, False, "exact").rounds == [0]
    assert len(summary.rounds) < 402
    assert (summary.rounds[-1], summary.net[-1], summary.unvalued) == (1001, 1001 * -1500, 1)
    assert summary.expected[-1] == pytest.approx(1000 * ROUND.expected - 1500)
    assert summary.flawless[-1] == pytest.approx(1000 * 1000 * ROUND.edge - 1500)
