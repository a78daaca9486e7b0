"""Full disks, read-only folders, stale locks and autosaves that will not open."""

import errno
import json
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardtable_gui.engine import Action, Session, registry, saves
from cardtable_gui.engine.files import write_atomically
from cardtable_gui.games.blackjack.history import database, reading, writing
from cardtable_gui.games.blackjack.history.records import Place
from cardtable_gui.games.blackjack.history.store import Store
from cardtable_gui.games.blackjack.training.record import Record, Score
from tests.games.blackjack.history.test_store import ROUND, add, numbers

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")
NOBODY = 65534
GAME = "free-table"


@pytest.fixture
def tables():
    """Three tables, each one action after the last."""
    session, snapshots = Session(registry.game(GAME).load()(), seed=1), []
    for _ in range(3):
        session.play(Action("draw"))
        snapshots.append(session.snapshot)
    return snapshots


@pytest.fixture
def autosave(qapp):
    from PySide6.QtCore import Qt

    from cardtable_gui.app.autosave import Autosave

    made = []

    def make(folder, *tables):
        made.append(saver := Autosave(folder))
        saver.said = []
        saver.trouble.connect(saver.said.append, Qt.ConnectionType.DirectConnection)
        for table in tables:
            saver.store(table)
            saver.flush()
        return saver

    yield make
    for saver in made:
        saver.close()


@contextmanager
def disk_full():
    """No file can grow past a few bytes."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.fixture
def home():
    """Outside pytest's folders, which no other user may enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def read_only(folder, folder_mode=0o555):
    """With real permissions. They do not bind the superuser, who becomes an ordinary user."""
    paths, is_root = [folder, *folder.rglob("*")], os.getuid() == 0
    for path in paths:
        path.chmod(folder_mode if path.is_dir() else 0o444)
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path in paths:
            path.chmod(0o700)


@posix
def test_a_full_disk_keeps_both_autosaves_and_the_table_is_saved_on_closing(
    autosave, tables, tmp_path
):
    saver = autosave(tmp_path, *tables[:2])
    before = {path: path.read_bytes() for path in saver.folder.iterdir()}
    with disk_full():
        for _ in range(2):
            saver.store(tables[2])
            saver.flush()
    assert {path: path.read_bytes() for path in saver.folder.iterdir()} == before
    assert saver.said == ["The table cannot be autosaved: File too large. You can play on."]
    saver.close()
    assert autosave(tmp_path).load(GAME).state == tables[2].state


@posix
@pytest.mark.parametrize("was_killed", [False, True])
def test_a_read_only_folder_still_resumes(autosave, tables, home, was_killed):
    autosave(home, tables[0]).close()
    if was_killed:
        (home / "autosave" / "lock").touch()
    with read_only(home):
        saver = autosave(home, tables[1])
        assert saver.load(GAME).state == tables[0].state
    assert saver.said == ["The table cannot be autosaved: Permission denied. You can play on."]


@posix
@pytest.mark.parametrize("trouble", [read_only, lambda folder: disk_full()], ids=["locked", "full"])
def test_the_databases_say_so_once_and_lose_no_round(home, trouble):
    said = []
    store, record = Store(home / database.FILE_NAME, said.append), Record(home)
    add(store, 1)
    assert numbers(store) == [1]
    record.keep(first := Score("tags", "", 1.0, 10, 9))
    assert record.scores("tags") == [first]
    with trouble(home):
        add(store, 2)
        add(store, 3)
        assert numbers(store) == [1]
        record.keep(Score("tags", "", 2.0, 10, 10))
        assert record.scores("tags") == [first]
    add(store, 4)
    assert numbers(store) == [4, 3, 2, 1]
    assert [text.partition(":")[0] for text in said] == ["The history cannot be saved"]
    assert "practice record cannot be saved" in record.trouble


def test_a_round_that_a_crash_kept_out_of_the_history_is_added_once(tmp_path):
    store = Store(tmp_path / database.FILE_NAME, pytest.fail)
    add(store, 1)
    for number in (2, 2, 7):
        ended = [replace(ROUND, number=number)]
        store.write(partial(writing.jump, place=Place("a", number, number), ended=ended))
    rows = store.read(partial(reading.latest, betting=True)).result()
    assert [(played.number, played.shoe) for _, played in rows] == [(2, None), (1, ROUND.shoe)]


@pytest.mark.parametrize("lock", [b"", b"4321\ncardtable\nanother-computer\n"])
def test_a_lock_that_no_one_holds_does_not_hide_the_tables(autosave, tables, tmp_path, lock):
    autosave(tmp_path, tables[0]).close()
    (tmp_path / "autosave" / "lock").write_bytes(lock)
    os.utime(tmp_path / "autosave" / "lock", (10**9, 10**9))
    assert autosave(tmp_path).load(GAME).state == tables[0].state


def test_a_lock_that_is_held_is_respected_however_old(autosave, tables, tmp_path):
    first = autosave(tmp_path, tables[0])
    os.utime(first.folder / "lock", (10**9, 10**9))
    second = autosave(tmp_path, tables[1])
    assert (first.load(GAME).state, second.load(GAME).state) == (tables[0].state, tables[1].state)


def test_a_newer_autosave_stays_where_its_release_looks(autosave, tables, tmp_path):
    path = tmp_path / "autosave" / f"{GAME}.cardtable"
    path.parent.mkdir()
    path.write_text(newer := json.dumps({"format": saves.FORMAT, "version": saves.VERSION + 1}))
    saver = autosave(tmp_path)
    assert saver.load(GAME) is None
    assert "newer Card Table" in saver.said[0]
    for table in tables:
        saver.store(table)
        saver.flush()
    saver.close()
    assert autosave(tmp_path).load(GAME).state == tables[2].state
    assert path.read_text() == newer


def test_an_autosave_of_another_game_is_set_aside(autosave, tables, tmp_path):
    saver = autosave(tmp_path, tables[0])
    shutil.copy(saver.folder / f"{GAME}.cardtable", saver.folder / "uno.cardtable")
    assert saver.load("uno") is None
    assert "a table of free-table, not of uno" in saver.said[0]
    assert saves.load(saver.folder / "uno.unreadable-1.cardtable").state == tables[0].state


def test_a_table_on_which_a_bot_fails_is_set_aside(autosave, tmp_path, monkeypatch):
    session = Session(registry.game("uno").load()(), seed=1)
    while not (turn := session.bot_turn()):
        before = session.snapshot
        session.reply(session.legal_actions()[0])
    saver = autosave(tmp_path, before, session.snapshot)
    monkeypatch.setattr(type(turn.bot), "choose", lambda *_: 1 / 0)
    assert saver.load("uno").state == before.state
    assert "ZeroDivisionError" in saver.said[0]


def test_a_table_too_large_to_open_again_is_not_saved(autosave, tables, tmp_path, monkeypatch):
    saver = autosave(tmp_path, tables[0])
    with monkeypatch.context() as patch:
        patch.setattr(saves, "MAX_BYTES", 100)
        saver.store(tables[1])
        saver.flush()
    assert "passes the limit" in saver.said[0]
    saver.store(tables[2])
    saver.flush()
    assert saver.load(GAME).state == tables[2].state


@posix
def test_saving_keeps_permissions_and_links_and_takes_the_longest_name(tmp_path):
    path, link = tmp_path / ("я" * 125 + ".csv"), tmp_path / "link.csv"
    path.touch(0o600)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new", 0o600)
    assert link.is_symlink()


@posix
def test_saving_spares_a_read_only_file(home):
    (path := home / "kept.csv").write_bytes(b"old")
    with read_only(home, folder_mode=0o777), pytest.raises(PermissionError, match="kept"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


def test_saving_waits_for_a_scanner_to_let_go(tmp_path, monkeypatch):
    rename, refusals = Path.replace, [PermissionError(errno.EACCES, "Access is denied")] * 2

    def as_on_windows(source, target):
        if refusals:
            raise refusals.pop()
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_atomically(tmp_path / "a.csv", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_an_unexpected_exception_is_logged_and_shown_and_the_table_survives(
    qtbot, open_window, tmp_path, monkeypatch
):
    from cardtable_gui.app.mishaps import Mishaps

    def fail_halfway(self, table, action):
        table.draw("deck", "discards")
        raise KeyError("札")

    window, log = open_window(GAME), tmp_path / "new folder" / "errors.log"
    view, mishaps = (
        window.driver.model.view,
        Mishaps(log, window.notify, window.driver.redraw, window),
    )
    monkeypatch.setattr(type(window.driver.controller), "apply", fail_halfway)
    with pytest.raises(KeyError) as raised:
        window.driver.submit(Action("draw"))
    monkeypatch.undo()
    mishaps.report(raised.type, raised.value, raised.tb)
    qtbot.waitUntil(lambda: "KeyError: '札'" in window.toast.text())
    assert "fail_halfway" in log.read_text(encoding="utf-8")
    assert window.driver.model.view == view
    assert window.driver.submit(Action("draw"))
