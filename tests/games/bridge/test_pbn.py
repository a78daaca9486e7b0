import io
from dataclasses import replace

import pytest

from cardtable_gui.engine import Action, Session, Table
from cardtable_gui.games.bridge.auction import Contract
from cardtable_gui.games.bridge.boards import Start, table_for
from cardtable_gui.games.bridge.controller import record_of
from cardtable_gui.games.bridge.pbn import read_pbn, reading, write_pbn
from cardtable_gui.games.bridge.state import CLAIM, Phase
from tests.games.bridge.tables import DEAL_TEXT, board_text, random_table, table

PLAYED = board_text(
    calls="1NT Pass 3NT Pass\nPass Pass",
    extra='[Play "E"]\nCK C4 C7 CA\nD6 DA D3 DQ\n*\n[Result "9"]\n',
)
CLEAN = f'[Event "Coupe d\'été"]\n{PLAYED}\n' + PLAYED.replace('Board "1"', 'Board "2"')


def read(text):
    return list(read_pbn(text if isinstance(text, bytes) else text.encode()))


def whole_record(snapshot):
    data = Session(snapshot).data
    return data.sheet[0] if data.turn is None else record_of(Table(snapshot.state, data))


@pytest.fixture(scope="module")
def sessions():
    claimed = random_table(9, 22)
    claimed.play(Action(CLAIM))
    begun = [table(), table(calls="1C X"), table(calls="AP")]
    return [
        *(random_table(seed, n) for seed, n in enumerate((52, 52, 0, 1, 8, 27))),
        claimed,
        *begun,
    ]


def test_boards_at_every_stage_come_back_as_they_were_saved(sessions):
    records = [whole_record(session.snapshot) for session in sessions]
    records[0] = replace(records[0], tags={"Event": 'A "b" \\ c; {d}', "North": "Łukasz"})
    entries = read(write_pbn(records))
    assert [(entry.record, entry.fault) for entry in entries] == [(r, "") for r in records]
    for record in records:
        assert whole_record(table_for(record, Start.RECORD, table().snapshot)) == record


def test_endplay_reads_what_we_write_and_we_read_what_it_writes(sessions):
    pbn = pytest.importorskip("endplay.parsers.pbn")
    from tests.games.bridge.oracle import card_of, deal_of

    records = [whole_record(session.snapshot) for session in sessions[:2]]
    boards = pbn.load(io.StringIO(write_pbn(records).decode("latin-1"), newline=None))
    for board, record in zip(boards, records, strict=True):
        assert board.deal.to_pbn() == deal_of(record.hands).to_pbn()
        assert board.play == list(map(card_of, record.cards))
        assert board.contract.result == record.tricks - record.contract.target
    assert [replace(entry.record, tags={}) for entry in read(pbn.dumps(boards))] == records


@pytest.mark.parametrize(
    "spelling",
    [
        CLEAN.replace("\n", "\r\n").encode("latin-1"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace("]\n[", "] ["),
        CLEAN.replace("[", "  [ ").replace("]", " ]\t"),
        CLEAN.lower().replace("coupe", "Coupe"),
        CLEAN.replace("T9", "109"),
        CLEAN.replace("[Auction", '[Dealer "W"]\n[Auction'),
        CLEAN.replace(" 432.9876.543.987", " -"),
        CLEAN.replace("3NT Pass\nPass Pass", '3N! =1= $3 {a [b]\n\n; c} AP ; d\n[Note "1:e"]'),
        CLEAN.replace('[Auction "N"]\n', '[Auction "W"]\n- '),
        CLEAN.replace('"9"', '"EW 4"').replace("None", "Love"),
        CLEAN.replace("[Dealer", '[ScoreTable "A;B"]\n1 "x y" 3NT\n[Dealer'),
        "Club night\n\n% PBN 2.1\n" + CLEAN,
    ],
    ids=lambda _: "",
)
def test_other_spellings_give_the_same_boards(spelling):
    clean = [(entry.record, entry.fault) for entry in read(CLEAN)]
    assert [(r.number, r.tricks, len(r.cards)) for r, _ in clean] == [(1, 9, 8), (2, 9, 8)]
    assert [(entry.record, entry.fault) for entry in read(spelling)] == clean


def test_boards_with_no_empty_line_between_them_keep_their_own_tags():
    entries = read("".join(f'[Dealer "{seat}"]\n[Deal "{DEAL_TEXT}"]\n' for seat in "WSW"))
    assert [entry.record.dealer for entry in entries] == [3, 2, 3]


def test_inherited_tags():
    heads = ['[Event "##Cup"]\n[Site "Oslo"]\n', '[Site "#"]\n', ""]
    entries = read("\n".join(head + board_text() for head in heads))
    assert [entry.record.tags for entry in entries] == [
        *[{"Event": "Cup", "Site": "Oslo"}] * 2,
        {"Event": "Cup"},
    ]


@pytest.mark.parametrize(
    ("old", "new", "fault", "has_deal"),
    [
        ("AJ5", "AJ", "North has 12 cards", False),
        ("AJ5", "AQ5", "Q♠ is dealt twice", False),
        ("AJ5", "AJx", "'X' in North's hand", False),
        ("None", "Maybe", "Vulnerable is 'MAYBE'", False),
        ('987"]', "987", "line 4 is not a tag", False),
        ("3NT", "1C", "call 3, 1C, is illegal", True),
        ("3NT", "^I 1C", "irregularity", True),
        ("DA D3", "DA ^R D3", "irregularity (^R)", True),
        ("[Play", '[Declarer "^S"]\n[Play', "irregularity (^S)", True),
        (DEAL_TEXT, "N:AJ...2 Q7...K KT...6 43...9", "an end position", False),
        ('[Auction "N"]', '[Auction "E"]', "North dealt", True),
        ("[Play", '[Contract "4S"]\n[Play', "ends in 3NT by North", True),
        ("C4", "H2", "South revokes with 2♥ at trick 1", True),
        ("C4", "C9", "South does not hold 9♣", True),
        ('"9"', '"1"', "does not fit the play", True),
    ],
)
def test_a_faulty_board_says_why_and_harms_no_other(old, new, fault, has_deal):
    before, bad, after = read(f"{PLAYED}\n{PLAYED.replace(old, new)}\n{PLAYED}")
    assert fault.replace("line 4", "line 17") in bad.fault
    assert (bad.record is not None, bad.line) == (has_deal, 14)
    assert before.record == after.record == read(PLAYED)[0].record


@pytest.mark.parametrize(
    ("result", "end", "tricks"),
    [
        ("2", "", None),
        ("EW 0", "", None),
        ("NS 2 EW 0", "", None),
        ("NS 2 EW 11", "", 2),
        ("9", "", 9),
        ("2", "*", 2),
        ("EW 0", "*", 13),
    ],
)
def test_the_result_of_unfinished_play_may_count_the_tricks_so_far(result, end, tricks):
    [entry] = read(PLAYED.replace("*", end).replace('"9"', f'"{result}"'))
    assert (entry.fault, len(entry.record.cards), entry.record.tricks) == ("", 8, tricks)


def test_only_the_export_format_is_called_so():
    def written(**tags):
        return write_pbn([replace(read(PLAYED)[0].record, tags=tags)])

    dates = {"2024-5-01": "2024.05.01", "1995.??.??": "1995.??.??", "1/5/2024": "2024.??.??"}
    for given, date in dates.items():
        assert f'[Date "{date}"]'.encode() in written(Date=given)
    assert b'% EXPORT\r\n[Event "\xe9t\xe9 2"]\r\n' in written(Event="été\x07\t2")
    assert b"EXPORT" not in written(North="Łukasz")


def test_a_contract_with_no_auction_and_hands_left_out():
    deal = "N:AJ5.K43.QJT9.A32 - KT98.A52.AK2.654 -"
    [entry] = read(f'[Board "7"][Deal "{deal}"][Contract "4SX"][Declarer "S"]')
    session = Session(table_for(entry.record, Start.CONTRACT, table().snapshot))
    data = session.data
    assert (data.phase, data.contract) == (Phase.PLAY, Contract(4, 3, 2, 1))
    assert (data.dealer, data.vulnerability) == (2, 3)
    assert whole_record(session.snapshot).hands[::2] == entry.record.hands[::2]


def test_files_that_cannot_be_opened(monkeypatch):
    for content in (b"", b"hello", bytes(range(256)).replace(b"{", b"")):
        with pytest.raises(ValueError, match="no board"):
            read(content)
    with pytest.raises(ValueError, match="line 5 is never closed"):
        read(board_text() + "{ oops\n\n" + board_text())
    monkeypatch.setattr(reading, "MAX_BOARDS", 2)
    with pytest.raises(ValueError, match="limit of 2 boards"):
        read(f'[Deal "{DEAL_TEXT}"]\n' * 3)
