"""Every reader of files, taken as far as the app takes what it reads, and a sample for each."""

import io
import re
import zipfile
from collections import deque
from pathlib import Path

import openpyxl

from cardtable_gui.engine import Session, saves
from cardtable_gui.engine.files import read_limited
from cardtable_gui.engine.session import new_game
from cardtable_gui.games.bridge import pbn
from cardtable_gui.games.bridge.boards import Start, table_for
from cardtable_gui.games.bridge.controller import Bridge
from cardtable_gui.games.poker import replay_phh
from cardtable_gui.games.poker.phh.replay import replay_phhs
from cardtable_gui.lab.lessons.files import read_lesson
from cardtable_gui.lab.lessons.working import work_out
from cardtable_gui.lab.own_decks import read_deck
from cardtable_gui.lab.results import pool_results

KEPT = Path(__file__).parents[1] / "saves"


def read_boards(path):
    entries = list(pbn.read_pbn(read_limited(path, pbn.MAX_BYTES)))
    for entry in entries[:2]:
        if entry.record:
            table = table_for(entry.record, Start.RECORD, new_game(Bridge()))
            # Whatever goes on the table is autosaved, and so must open again.
            try:
                Session(saves.decode(saves.encode(table)))
            except saves.SaveError as error:
                raise AssertionError(error) from error
    if fault := next(filter(None, (entry.fault for entry in entries)), ""):
        raise ValueError(fault)


def read_setup(path):
    from cardtable_gui.games.blackjack.ui.simulator import stored

    stored.read_setup(path)


READERS = {
    "v1-holdem-history.cardtable": saves.load,
    "v1-own-deck.cardtable": saves.load,
    "v1-lesson.toml": lambda path: deque(work_out(read_lesson(path)), 0),
    "deck.csv": read_deck,
    "deck.xlsx": read_deck,
    "v1-result.csv": lambda path: pool_results([path]),
    "hand.phh": replay_phh,
    "hands.phhs": replay_phhs,
    "boards.pbn": read_boards,
    "v1-simulator-setup.json": read_setup,
}


def sample(name, folder):
    if name == "hands.phhs":
        return b"".join(b"[%d]\n" % n + sample("hand.phh", folder) for n in (1, 2))
    if name == "deck.xlsx":
        book = openpyxl.Workbook()
        for row in (["name", "count", "points"], ["Fox", 3, 1.5], ["Owl", 2, True]):
            book.active.append(row)
        book.save(folder / name)
        return undated(folder / name)
    return (KEPT / name).read_bytes()


def undated(workbook):
    """The same bytes whenever it was saved, so that seeded damage repeats."""
    result = io.BytesIO()
    with zipfile.ZipFile(workbook) as source, zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            part = re.sub(rb"[\d-]{10}T[\d:]{8}Z", b"2000-01-01T00:00:00Z", source.read(name))
            target.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED)
    return result.getvalue()
