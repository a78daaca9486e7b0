"""Files past each limit. As a script it reads them all under a memory cap, and prints JSON."""

import io
import json
import resource
import sys
import zipfile
from pathlib import Path
from time import process_time

from tests.stress.readers import READERS, sample

MEMORY_CAP = 400 * 2**20
"""Beyond what the imports take."""
BILLION = b"1000000000"
SAVE, LESSON, HAND = "v1-own-deck.cardtable", "v1-lesson.toml", "hand.phh"
SHEET = "xl/worksheets/sheet1.xml"


def with_sheet(workbook, *parts, name=SHEET):
    source, result = zipfile.ZipFile(io.BytesIO(workbook)), io.BytesIO()
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for each in source.namelist():
            with target.open(each, "w") as part:
                part.writelines(parts if each == name else [source.read(each)])
    return result.getvalue()


def sheet_of(workbook):
    return zipfile.ZipFile(io.BytesIO(workbook)).read(SHEET)


def understated(workbook):
    """A bomb whose directory claims that it is small."""
    bomb = bytearray(with_sheet(workbook, *[bytes(2**20)] * 40))
    entry = bomb.rindex(SHEET.encode()) - 46
    bomb[entry + 24 : entry + 28] = (1000).to_bytes(4, "little")
    return bytes(bomb)


def swap(old, new):
    return lambda content: content.replace(old, new, 1)


def numbered(pattern, times):
    return b"".join(pattern % number for number in range(times))


def with_part(name, old, more):
    def spoil(workbook):
        part = zipfile.ZipFile(io.BytesIO(workbook)).read(name)
        return with_sheet(workbook, part.replace(old, more() + old, 1), name=name)

    return spoil


def with_rows(rows):
    return with_part(SHEET, b"</sheetData>", rows)


def with_many_parts(workbook):
    packed = io.BytesIO(workbook)
    with zipfile.ZipFile(packed, "a") as archive:
        for number in range(20_000):
            archive.writestr(f"{number}.xml", b"")
    return packed.getvalue()


def card_rows(cards, last_count):
    row = b'<row><c t="inlineStr"><is><t>Card %d</t></is></c><c><v>1</v></c><c><v>2</v></c></row>'
    return numbered(row, cards) + (row % cards).replace(b"<v>1", b"<v>" + last_count)


def full_deck(last_row):
    """As many cells and bytes as a CSV deck may have."""
    header = b"name,count" + numbered(b",trait %d", 22) + b"\n"
    return lambda _: (
        header + numbered("Élan %d,1".encode() + LONG_CELL * 22 + b"\n", 9_990) + last_row
    )


def full_lesson(good):
    """As many values as a lesson may have, nearly all in its own deck."""
    card = b'[[deck.card]]\nname = "Card %d"\nattributes = { kind = "a", size = "b", rank = "A" }\n'
    return good + b'[deck]\ntitle = "Large"\n' + numbered(card, 9_990)


def full_of_hands(ending):
    """Real hands up to the size limit, and then the fault."""

    def spoil(good):
        hand = good[good.index(b"\n") : good.index(b"[2]")].replace(b"%", b"")
        return numbered(b"[%d]" + hand, 8_200_000 // (len(hand) + 7)) + ending

    return spoil


LONG_CELL = b",a trait with a rather long text"
ENTITIES = b"".join(b'<!ENTITY e%d "%s">' % (n + 1, b"&e%d;" % n * 10) for n in range(9))
CASES = {
    "a save with a billion decks": (SAVE, swap(b'"decks":1', b'"decks":' + BILLION)),
    "a save with a billion of a card": (SAVE, swap(b"},3]", b"}," + BILLION + b"]")),
    "a save nested deep": (SAVE, swap(b'"data":{', b'"data":{"a":' + b"[" * 10**6)),
    "a lesson with a billion decks": (LESSON, swap(b"{ seen", b"{ decks = " + BILLION + b", seen")),
    "a lesson with a billion draws": (LESSON, swap(b"draws = 1", b"draws = " + BILLION)),
    "a lesson of 45,000 steps": (LESSON, lambda good: good + b"[[step]]\n" * 45_000),
    "a lesson nested deep": (LESSON, lambda good: good + b"a = " + b"[" * 90_000),
    "a lesson with a long dotted key": (LESSON, lambda good: good + b"a." * 40_000 + b"a = 1"),
    "a lesson with many dotted keys": (
        LESSON,
        lambda good: good + numbered(b"k%d" + b".a" * 45 + b" = 1\n", 10_000),
    ),
    "a lesson with half a million values": (
        LESSON,
        lambda good: good + b"a = [" + b"1," * 500_000 + b"]",
    ),
    "a lesson with too many seen cards": (LESSON, swap(b"= [", b"= [" + b'"As",' * 99_000)),
    "a lesson with an endless text": (
        LESSON,
        lambda good: good + b'[no_betting]\ntitle = "' + b"\\t" * 500_000 + b'"',
    ),
    "a full lesson whose last card is a billion": (
        LESSON,
        lambda good: full_lesson(good) + b"count = " + BILLION,
    ),
    "a full lesson with a billion draws": (
        LESSON,
        lambda good: full_lesson(good).replace(b"draws = 1", b"draws = " + BILLION, 1),
    ),
    "a full deck whose last card is a billion": ("deck.csv", full_deck(b"Last," + BILLION)),
    "a full deck whose last cell is too long": ("deck.csv", full_deck(b"a" * 1_001)),
    "a deck of four million cells": ("deck.csv", lambda good: good + (b"a," * 99 + b"\n") * 40_000),
    "a deck of blank rows": ("deck.csv", lambda good: good + b"\n" * 8_000_000 + b"a"),
    "a full workbook whose last card is a billion": (
        "deck.xlsx",
        with_rows(lambda: card_rows(9_990, BILLION)),
    ),
    "a workbook of 150,000 rows": ("deck.xlsx", with_rows(lambda: card_rows(150_000, b"1"))),
    "a workbook of two million tags": ("deck.xlsx", with_rows(lambda: b"<row/>" * 2_000_000)),
    "a workbook of formats and then a billion": (
        "deck.xlsx",
        with_rows(lambda: b'<row r="4"><c r="A4" s="0"/></row>' * 450_000 + card_rows(0, BILLION)),
    ),
    "a workbook of very wide rows": (
        "deck.xlsx",
        with_rows(lambda: numbered(b'<row><c r="XFD4"><v>%d</v></c></row>', 20_000)),
    ),
    "a workbook of 200,000 styles": (
        "deck.xlsx",
        with_part("xl/styles.xml", b"</cellXfs>", lambda: b'<xf numFmtId="0"/>' * 200_000),
    ),
    "a workbook of 20,000 parts": ("deck.xlsx", with_many_parts),
    "a result of four million cells": (
        "v1-result.csv",
        lambda good: good + (b"1," * 40 + b"\n") * 100_000,
    ),
    "a deck with a count of a billion": ("deck.csv", swap(b",3,", b"," + BILLION + b",")),
    "a deck of a million rows": ("deck.csv", lambda good: good + b"a\n" * 10**6),
    "a deck of a million columns": ("deck.csv", swap(b"points", b"points" + b",a" * 10**6)),
    "a zip bomb": ("deck.xlsx", lambda good: with_sheet(good, *[bytes(2**20)] * 40)),
    "a zip bomb that hides its size": ("deck.xlsx", understated),
    "an entity bomb": (
        "deck.xlsx",
        lambda good: with_sheet(
            good,
            b'<!DOCTYPE w [<!ENTITY e0 "1111111111">' + ENTITIES + b"]>",
            sheet_of(good).replace(b"<v>3", b"<v>&e9;"),
        ),
    ),
    "a sheet with a billionth row": (
        "deck.xlsx",
        lambda good: with_sheet(good, sheet_of(good).replace(b'r="3"', b'r="' + BILLION + b'"')),
    ),
    "a result with endless digits": ("v1-result.csv", swap(b",30,", b"," + b"9" * 10**5 + b",")),
    "a hand with a vast stack": (HAND, swap(b"[1000,", b"[1e999999999999999999999,")),
    "a hand nested deep": (HAND, lambda good: good + b"a = " + b"[" * 50_000),
    "a hand with a long dotted key": (HAND, lambda good: b"a." * 30_000 + b"a = 1"),
    "hands with many dotted keys": (
        "hands.phhs",
        lambda good: numbered(b"[%d]\nk" + b".a" * 45 + b" = 1\n", 70_000),
    ),
    "hands with a million actions": ("hands.phhs", swap(b'"d dh', b'"",' * 10**6 + b'"d dh')),
    "many hands and then a vast stack": ("hands.phhs", full_of_hands(b"a = 1e" + b"9" * 20)),
    "many hands and then endless digits": ("hands.phhs", full_of_hands(b"a = " + b"9" * 5_000)),
    "many hands and then deep nesting": ("hands.phhs", full_of_hands(b"a = " + b"[" * 5_000)),
    "many hands and then a long key": ("hands.phhs", full_of_hands(b"a." * 5_000 + b"a = 1")),
    "hands of four million values": (
        "hands.phhs",
        lambda good: numbered(b"[%d]\na = [" + b"1," * 1_000 + b"]\n", 4_000),
    ),
    "hands of four million comments": (
        "hands.phhs",
        lambda good: numbered(b"[%d]\n" + b"#\n" * 1_000, 4_000),
    ),
    "800,000 empty hands": ("hands.phhs", lambda good: numbered(b"[%d]\n", 800_000)),
    "a million boards": ("boards.pbn", lambda good: b'[Board "1"]\n\n' * 10**6),
    "a board of open brackets": ("boards.pbn", lambda good: b'[a "' * 10**6),
    "a board of open comments": ("boards.pbn", lambda good: good + b"{" * 10**6),
    "a set-up with a billion decks": (
        "v1-simulator-setup.json",
        swap(b'"decks": 2', b'"decks": ' + BILLION),
    ),
}


SLOW_TO_MAKE = ("a full ", "many hands ")


def outcomes(folder, skipped):
    """Each case's name, its refusal and the CPU seconds that it took."""
    good = {name: sample(name, folder) for name in READERS}
    for name, read in READERS.items():
        (folder / name).write_bytes(good[name])
        read(folder / name)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + MEMORY_CAP,) * 2)
    for name in READERS:
        with (folder / name).open("wb") as file:
            file.truncate(2**31)
        yield f"2 GiB as {name}", *_refusal(folder / name)
    for case, (name, spoil) in CASES.items():
        if not case.startswith(skipped):
            (folder / name).write_bytes(spoil(good[name]))
            yield case, *_refusal(folder / name)


def _refusal(path):
    started, cause = process_time(), None
    try:
        READERS[path.name](path)
    except ValueError as error:
        cause = None if isinstance(error.__cause__, MemoryError) else str(error)
    return cause, process_time() - started


if __name__ == "__main__":
    for outcome in outcomes(Path(sys.argv[1]), () if "long" in sys.argv else SLOW_TO_MAKE):
        print(json.dumps(outcome), flush=True)
