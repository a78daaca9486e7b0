from fractions import Fraction

import pytest

from cardtable_gui.lab import finish
from cardtable_gui.lab.lessons.figures import Figure
from cardtable_gui.lab.lessons.files import MAX_BYTES, parse_lesson, read_lesson, write_lesson
from cardtable_gui.lab.lessons.verdicts import verdict
from cardtable_gui.lab.lessons.working import work_out

LESSON = """version = 1
title = "Café cards"

[[step]]
intro = "There are {cards} cards."
explain = "It’s {answer}, from {answer.unreduced}."
table = { seen = { You = ["Ah"] } }

[step.question]
draws = 1
event = { kind = "at", position = 1, cards = { suit = ["hearts"] } }
"""
OWN = """version = 1
[deck]
title = "Sweets"
card = [
    { name = "Lime", count = 3, attributes = { Colour = "Green", price = 2 } },
    { name = "Cherry", attributes = { Colour = "Red", price = 5 } },
]
[[step]]
question = { draws = 1, event = { kind = "at", position = 1, cards = { colour = "green" } } }
"""


def worked(text):
    return finish(work_out(parse_lesson(text)))


def test_figures_are_filled_in():
    (step,) = worked(LESSON).steps
    assert str(step.intro) == "There are 51 cards."
    assert str(step.explain) == "It’s 4/17 (23.5%), from 12/51."
    assert str(step.ask) == "Draw 1 card. What is the chance that the card is a heart?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_as_they_are_saved(tmp_path, encoding, ending):
    path = tmp_path / "lesson.toml"
    path.write_bytes(LESSON.replace("\n", ending).encode(encoding))
    assert read_lesson(path) == parse_lesson(LESSON)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[step]]", "[[Step]]"),
        ('kind = "at"', 'KIND = "At"'),
        ('suit = ["hearts"]', 'Suits = "Heart"'),
        ('["hearts"]', '["♥"]'),
        ("draws = 1", 'Draws = "1"'),
        ("version = 1", 'version\xa0=\xa0"1"'),
    ],
)
def test_other_spellings_are_the_same_lesson(old, new):
    assert parse_lesson(LESSON.replace(old, new)) == parse_lesson(LESSON)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "needs a newer Card Table"),
        ("version = 1", "", "version = 1"),
        ('"Café cards"', "“Café cards”", "line 2: .*straight quotes"),
        (
            "explain =",
            "explian =",
            "step 1: there is no field 'explian' here; did you mean 'explain'",
        ),
        ("draws = 1", "draws = 1.5", "step 1, question.draws: expected a whole number"),
        ("draws = 1", "", "step 1, question: draws is missing"),
        ("position = 1", "position = 2", "step 1, question: there is no card 2"),
        ('"hearts"', '"cups"', "step 1, question: no card has the suit 'cups'"),
        ('["Ah"]', '["Ah", "Ah"]', "step 1, table: Ace of Hearts is seen 2 times"),
        ('["Ah"]', '["Zz"]', "step 1, table: the deck has no card 'Zz'"),
        ("{ seen", "{ decks = 101, seen", "step 1, table.decks: .*100"),
        ("{cards}", "{answer}", "step 1, intro: {answer} would give the answer away"),
        ("{answer},", "{anser},", "step 1, explain: there is no figure {anser}"),
        ("{answer},", "{answer.__class__},", "does not suit this figure"),
        ("draws = 1", "draws = " + "[" * 2000, "nested more than"),
        ("draws = 1", "a." * 2000 + "a = 1", "it has a key of more than"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named(old, new, message):
    with pytest.raises(ValueError, match=message):
        worked(LESSON.replace(old, new))


def test_text_stays_text():
    text = "<img src='x'> {0} {answer!r} {{A}} {1, 2}"
    (step,) = worked(LESSON.replace("There are {cards} cards.", text)).steps
    assert str(step.intro) == text.replace("{{A}}", "{A}")
    assert "<img" not in step.intro.paragraphs("red")[0]


def test_a_large_file_is_refused(tmp_path):
    (tmp_path / "big.toml").write_bytes(b"#" * (MAX_BYTES + 1))
    with pytest.raises(ValueError, match="limit of 1 MiB"):
        read_lesson(tmp_path / "big.toml")


def test_a_deck_is_described_for_paper():
    assert worked(OWN).steps[0].table.contents()[0] == "3 × Lime; colour Green; price 2"
    assert worked(LESSON).steps[0].table.contents()[2] == "By colour: black ×26, red ×25"


def test_an_own_deck_travels_in_the_file(tmp_path):
    write_lesson(parse_lesson(OWN), tmp_path / "own.toml")
    assert finish(work_out(read_lesson(tmp_path / "own.toml"))).steps[0].answer.value == 0.75


@pytest.mark.parametrize(
    ("typed", "said"),
    [(right, "Right") for right in ("1/13", "4/52", "7.7%", "0.077", "0,077")]
    + [("0.1", "Close"), ("1/12", "Close"), ("1/4", "Too high"), ("1%", "Too low")],
)
def test_verdicts(typed, said):
    assert verdict(typed, Figure(Fraction(1, 13), is_chance=True)) == said


@pytest.mark.parametrize(
    ("typed", "chance", "said"),
    [
        ("1", "1/2", "Too high"),
        ("0", "1/2", "Too low"),
        ("1", "4/5", "Too high"),
        ("0.1", "1/20", "Too high"),
        ("1", "49/50", "Close"),
    ],
)
def test_a_rounding_far_from_the_answer_is_not_close(typed, chance, said):
    assert verdict(typed, Figure(Fraction(chance), is_chance=True)) == said
