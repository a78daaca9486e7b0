import zipfile

import openpyxl
import pytest

from cardtable_gui.domain import CustomCard
from cardtable_gui.lab import commands
from cardtable_gui.lab.own_decks import read_deck

CLEAN = "name,count,type,cost\nÉlan,2,Fire,1.5\n€ Mine,,Earth,3\nImp,12,,1\n"
ENTRIES = (
    (CustomCard("Élan", (("type", "Fire"), ("cost", "1.5"))), 2),
    (CustomCard("€ Mine", (("type", "Earth"), ("cost", "3"))), 1),
    (CustomCard("Imp", (("cost", "1"),)), 12),
)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "Monsters.csv").write_bytes(text.encode(encoding))
        return read_deck(tmp_path / "Monsters.csv")

    return read


def workbook(path, rows):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n"),
        CLEAN.replace(",", "\t").replace("\n", "\r"),
        "My deck; a draft, v2\nName,Monsters\n\n" + CLEAN.replace("\n", ",,\n,,,\n"),
        "sep=;\n" + CLEAN.replace(",", " ; ").replace("name", "NAME").replace("type", "Type"),
        CLEAN.replace(",2,", ",2.00,").replace(",3", ",3.0") + "Total,15\n",
        CLEAN.replace("Imp,12,,1", "Imp,10,,1\nGone,0\nImp,2,,1"),
    ],
)
def test_every_form_gives_the_same_deck(read, text, encoding):
    deck = read(text, encoding)
    assert (deck.title, deck.entries) == ("Monsters", ENTRIES)


def test_xlsx_gives_the_same_deck(tmp_path):
    rows = [
        ["Monsters"],
        [],
        [None, "Name", "Count", "Type", "Cost"],
        [None, "Élan", 2.0, "Fire", 1.5],
    ]
    rows += [[], [None, "€ Mine", None, "Earth", 3], [None, "Imp", "12", None, 1]]
    assert read_deck(workbook(tmp_path / "a.xlsx", rows)).entries == ENTRIES


@pytest.mark.parametrize("name", ["€", "½", "Smith, John", "Дракон", "龍", "♠ 🐉", "=1+1"])
def test_a_list_of_names(read, name):
    assert read(f"name\n{name}\n").entries == ((CustomCard(name), 1),)


def test_cards_of_one_name_are_told_apart(read):
    deck = read("name,colour,kind\n7,red,number\n7,blue,number\n8,red,number")
    assert [card.name for card in deck.cards()] == ["7 (red)", "7 (blue)", "8"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\nname,count\nA,1\nB,two", "row 5: the count must be a whole number.*'two'"),
        ("name,count\nA,-1", "row 2: the count"),
        ("name,count\nA,1.5", "row 2: the count"),
        ("name;count\nA;2.000", "row 2: .* could be 2 or 2000"),
        ("name,count\nA,1000000000", "row 2: .*limit of 10,000"),
        ("name,count\nA,1E+99", "row 2: .*limit of 10,000"),
        ("name,count\n,3", "row 2: the name is missing"),
        ("name,count\nA,3,red", "row 2: 'red' is in column 3, which has no heading"),
        ('name,count\nA,1\n"B,2\nC,3', "row 3: a quotation mark"),
        ("name,Type,type\nA,b,c", "row 1: two columns"),
        ("card,count\nA,1", 'heading "name"'),
        ("", 'heading "name"'),
        ("name,count\n", "no cards"),
        ("PK\x03\x04 and no more", "damaged"),
        pytest.param("name\n" + "A\n" * 5_000_000, "limit of 8 MiB", id="huge"),
        pytest.param("name\n" + "A\n" * 200_000, "limit of 25,000 rows", id="long"),
    ],
)
def test_bad_files_are_explained(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_a_formula_without_a_value_is_not_taken_for_a_blank(tmp_path):
    with pytest.raises(ValueError, match="row 3: a formula has no value"):
        read_deck(workbook(tmp_path / "a.xlsx", [["name", "count"], [], ["Imp", "=2*3"]]))


def test_a_zip_bomb_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as bomb:
        bomb.writestr("xl/sharedStrings.xml", bytes(20 * 2**20))
    with pytest.raises(ValueError, match="unpacks to over 16 MiB"):
        read_deck(tmp_path / "a.xlsx")


def test_the_deck_command(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(CLEAN, encoding="utf-8")
    assert commands.deck([str(tmp_path / "a.csv")]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "name    count  type   cost",
        "Élan    2      Fire   1.5",
        "€ Mine  1      Earth  3",
        "Imp     12            1",
        "",
        "15 cards, 3 different",
    ]


def test_rows_that_hold_only_a_format_count_towards_no_limit(read, tmp_path):
    assert read(CLEAN + ",,,\r\n" * 1_000_000).entries == ENTRIES
    book = openpyxl.load_workbook(workbook(tmp_path / "a.xlsx", [["name"], ["Imp"]]))
    book.worksheets[1].cell(2**20, 2**14).number_format = "0.00"
    book.save(tmp_path / "a.xlsx")
    assert read_deck(tmp_path / "a.xlsx").entries == ((CustomCard("Imp"), 1),)
