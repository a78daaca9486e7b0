"""A lesson as it is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cardtable_gui.domain import CustomCard, DeckList
from cardtable_gui.domain.custom import MAX_CUSTOM_CARDS
from cardtable_gui.engine.figures import counted
from cardtable_gui.engine.files import abridged
from cardtable_gui.lab import shuffling
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.sources import MAX_DECKS, MAX_JOKERS

VERSION = 1
MAX_STEPS = 50
MAX_FIGURES = 12
MAX_TITLE = 200
MAX_TEXT = 4_000
MAX_GROUPS = 12

OWN_PACK = "own"
FACE_DOWN = "?"

FINDS = {
    "most-runs": "the most rising sequences that the riffles can leave",
    "mean-runs": "the mean number of rising sequences after the riffles",
    "distance": "the distance from random after the riffles",
    "enough": "the fewest riffles that bring the distance from random below one half",
    "restore": "the number of perfect shuffles that bring back the starting order",
}

Title = Annotated[str, Meta(max_length=MAX_TITLE)]
Text = Annotated[str, Meta(max_length=MAX_TEXT)]
Picture = Literal["working", "cards", "tree", "venn", "histogram", "experiment"]


class _Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class OwnCard(_Stored, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    count: int = 1
    attributes: dict[str, str] = {}


class OwnDeck(_Stored, frozen=True, dict=True):
    """A teacher's deck, which travels inside the lesson."""

    title: str
    cards: tuple[OwnCard, ...] = field(name="card")

    def __post_init__(self) -> None:
        self.deck_list  # noqa: B018 (making it checks the counts)

    @classmethod
    def of(cls, deck: DeckList) -> "OwnDeck":
        cards = (OwnCard(card.name, count, dict(card.traits)) for card, count in deck.entries)
        return cls(deck.title, tuple(cards))

    @cached_property
    def deck_list(self) -> DeckList:
        entries = ((CustomCard(c.name, tuple(c.attributes.items())), c.count) for c in self.cards)
        return DeckList(self.title, tuple(entries))


Group = Annotated[tuple[str, ...], Meta(max_length=MAX_CUSTOM_CARDS)]


class Table(_Stored, frozen=True):
    """The cards in play. Those in `seen` lie on the felt by label, and cannot be drawn."""

    pack: str = ""
    """A pack's id, or `OWN_PACK`. Empty is the lesson's own deck if it has one."""
    decks: Annotated[int, Meta(ge=1, le=MAX_DECKS)] = 1
    jokers: Annotated[int, Meta(ge=0, le=MAX_JOKERS)] = 0
    seen: Annotated[dict[Title, Group], Meta(max_length=MAX_GROUPS)] = {}


class Shuffle(_Stored, frozen=True):
    """A question about shuffling. `riffles` of None stands for a fully random order."""

    find: str
    cards: int = 52
    riffles: int | None = None

    def __post_init__(self) -> None:
        if self.find not in FINDS:
            raise ValueError(f"find is one of {', '.join(FINDS)}, not {self.find!r}")
        shuffling.check(self.cards, self.riffles or 0)
        if self.cards < 2:
            raise ValueError("it takes at least 2 cards to shuffle")

    def __str__(self) -> str:
        asked = FINDS[self.find]
        if self.riffles is None:
            asked = asked.replace("after the riffles", "in a random order")
            asked = asked.replace("the riffles can leave", "a random order can have")
        elif self.find not in ("enough", "restore"):
            asked = asked.replace("the riffles", counted(self.riffles, "riffle"))
        return f"A deck has {self.cards} cards. What is {asked}?"


class StepWords(_Stored, frozen=True):
    title: Title = ""
    intro: Text = ""
    ask: Text = ""
    explain: Text = ""


class Step(StepWords, frozen=True):
    """Sets the table, asks for a prediction, lets the student deal, and explains."""

    name: Title = ""
    """What later text calls this step's answer."""
    picture: Picture = "working"
    table: Table = Table()
    question: Question | None = None
    shuffle: Shuffle | None = None
    figures: Annotated[dict[Title, Question], Meta(max_length=MAX_FIGURES)] = {}
    """More questions about the same table, whose answers the text can quote."""
    no_betting: StepWords = StepWords()

    def __post_init__(self) -> None:
        if (self.question is None) == (self.shuffle is None):
            raise ValueError("a step has either a question or a shuffle")

    @property
    def asked(self) -> Question | Shuffle:
        asked = self.question or self.shuffle
        assert asked is not None
        return asked


class LessonWords(_Stored, frozen=True):
    title: Title = ""
    summary: Text = ""
    takeaway: Text = ""


class Lesson(LessonWords, frozen=True, kw_only=True):
    cover: Annotated[tuple[str, ...], Meta(max_length=5)] = ()
    """Cards of the first step's deck, to show beside the title."""
    no_betting: LessonWords = LessonWords()
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MAX_STEPS)] = field(
        name="step"
    )
    deck: OwnDeck | None = None


def wording(part: Lesson | Step, name: str, betting: bool) -> str:
    """A text field, or with betting off its stand-in if it has one."""
    text: str = (not betting and getattr(part.no_betting, name)) or getattr(part, name)
    return text


def title_of(lesson: Lesson, betting: bool) -> str:
    return wording(lesson, "title", betting) or "Untitled lesson"


@contextmanager
def faults_in(place: str) -> Iterator[None]:
    """A ValueError from inside says where in the lesson it is."""
    try:
        yield
    except ValueError as error:
        raise ValueError(abridged(f"{place}: {error}")) from None
