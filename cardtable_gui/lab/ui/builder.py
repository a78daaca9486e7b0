"""A question as a sentence whose words are clicked to change it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cardtable_gui.domain import BaseCard, Card
from cardtable_gui.engine.figures import counted
from cardtable_gui.lab import drafts
from cardtable_gui.lab.questions import (
    MAX_DRAWS,
    Alike,
    And,
    At,
    Count,
    Event,
    Leaf,
    Measure,
    Not,
    Or,
    Poker,
    Question,
    Sum,
    Until,
    leaves,
)
from cardtable_gui.lab.ui.chips import Chip, Popup, Tile, Word, grid, marked, menu, number
from cardtable_gui.lab.ui.flow import Flow, FlowScroller
from cardtable_gui.lab.ui.phrases import Phrase
from cardtable_gui.lab.wording import sentence
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row, say

Put = Callable[[Any], object]

_KINDS: dict[type[Leaf], tuple[str, str, str]] = {
    Count: ("How many", "Count the aces, hearts or any cards", "As Ah 7c"),
    At: ("One card", "The 1st, the 2nd or any other", "? Qh ?"),
    Sum: ("The total", "Add up the cards' values", "9d 5c 7h"),
    Alike: ("Matching cards", "The same rank, suit or colour", "8s 8h 8d"),
    Until: ("The wait", "Draws until a card comes", "? ? Ad"),
    Poker: ("A poker hand", "A pair, a flush and the rest", "Kh Jh 8h 5h 2h"),
}
_JOINS: dict[str, type[And] | type[Or]] = {"and": And, "or": Or}


class QuestionBuilder(QWidget):
    """`source`, if given, is a widget that says what the cards are drawn from."""

    changed = Signal()
    """After a click, but not after `set_question` or `set_deck`."""

    def __init__(
        self,
        deck: Mapping[BaseCard, int],
        question: Question | None = None,
        source: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._deck, self._source = deck, source
        self.question = question or drafts.starter(deck)
        self._lines: list[list[QWidget]] = []
        self._flow = Flow(indent=55)
        self._scroller = FlowScroller(self._flow, tallest=190)
        self.refusal = label("", "error", wrap=True)
        self.setLayout(column(self._scroller, self.refusal, spacing=4))
        self.setAccessibleName("Question")
        self._rebuild()

    def set_corner(self, corner: QWidget) -> None:
        """Lend the space at the end of the first line to a window's own buttons."""
        self._flow.set_corner(corner)

    def take_focus(self) -> None:
        self._chips()[0].setFocus()

    def set_question(self, question: Question) -> None:
        self.question = question
        self._rebuild()

    def set_deck(self, deck: Mapping[BaseCard, int], question: Question | None = None) -> None:
        """Unless a `question` comes with it, one about cards that it lacks gives way to another."""
        if question is None and deck == self._deck:
            return
        self._deck = deck
        if question is None:
            question = self.question if drafts.fits(self.question, deck) else drafts.starter(deck)
        self.set_question(question)

    def _edit(self, **changes: Any) -> None:
        try:
            question = drafts.edited(self.question, **changes)
        except ValueError as error:
            say(self.refusal, f"{sentence(str(error))} Change that condition first.")
            self.refusal.show()
            return
        self.set_question(question)
        self.changed.emit()

    def _rebuild(self) -> None:
        question, old = self.question, self._chips()
        focused = self.window().focusWidget()
        self.refusal.hide()
        self._lines = [self._draw_line(), [Word("Find", lead=True), self._goal()]]
        if question.variable is not None:
            self._leaf(question.variable, lambda leaf: self._edit(variable=leaf), removable=False)
        elif question.event is not None:
            self._clause("event", question.event, removable=len(leaves(question.event)) > 1)
        if question.given is None:
            self._add(self._adder("+ given", lambda leaf: self._edit(given=leaf)))
        else:
            self._lines.append([Word("given", lead=True)])
            self._clause("given", question.given, removable=True)
        self._flow.set_lines(self._lines)
        self._scroller.fit()
        self.setAccessibleDescription(str(question))
        chips = self._chips()
        for before, after in pairwise(chips):
            self.setTabOrder(before, after)
        if focused in old and focused is not self._source:
            chips[min(old.index(focused), len(chips) - 1)].setFocus()

    def _chips(self) -> list[QWidget]:
        return [word for word in self._flow.words if isinstance(word, Chip)]

    def _add(self, *words: QWidget) -> None:
        self._lines[-1] += words

    def _draw_line(self) -> list[QWidget]:
        question = self.question
        line: list[QWidget] = [Word("Draw", lead=True)]
        if isinstance(question.variable, Until) and question.given is None:
            line.append(Word("cards"))
        else:
            how_many = number(
                "Cards to draw", question.draws, range(1, 15), (1, MAX_DRAWS),
                lambda draws: self._edit(draws=draws), lambda draws: counted(draws, "card"),
            )  # fmt: skip
            line.append(how_many)
        if question.draws > 1 or isinstance(question.variable, Until):
            ways: dict[str, Callable[[], object]] = {
                "without replacement": partial(self._edit, replace=False),
                "with replacement": partial(self._edit, replace=True),
            }
            line.append(menu("Does each card go back?", ways, list(ways)[question.replace]))
        return line if self._source is None else [*line, Word("from"), self._source]

    def _goal(self) -> Chip:
        question = self.question
        first = leaves(question.event or question.variable)[0]

        def ask_chance() -> None:
            self._edit(event=question.event or _like(first, self._samples(first)), variable=None)

        def ask_distribution() -> None:
            measure = first if isinstance(first, Measure) else self._samples(first)[Count]
            self._edit(event=None, variable=_unbounded(measure))

        goals: dict[str, Callable[[], object]] = {
            "the chance that": ask_chance,
            "the distribution of": ask_distribution,
        }
        return menu("What to find", goals, list(goals)[question.event is None])

    def _clause(self, field: str, event: Event, removable: bool) -> None:
        def put(new: Event | None) -> None:
            self._edit(**{field: new})

        def join(kind: type[And] | type[Or], leaf: Leaf) -> None:
            put(drafts.joined(kind, event, leaf))

        self._event(event, put, removable, bracket=False)
        self._add(*(self._adder(f"+ {word}", partial(join, kind)) for word, kind in _JOINS.items()))
        if not isinstance(event, Not):
            self._add(Chip("+ not", "", lambda _: put(Not(event)), opens=False, quiet=True))

    def _event(self, event: Event, put: Put, removable: bool, bracket: bool = True) -> None:
        if isinstance(event, Not):
            inner = event.event
            self._add(
                menu("Not", {"Remove this “not”": partial(put, inner)}, "it is not true that")
            )
            self._event(inner, lambda new: put(new and drafts.negated(new)), removable)
        elif isinstance(event, And | Or):
            self._add(*[Word("(")] * bracket)
            for index, part in enumerate(event.events):
                if index:
                    ways: dict[str, Callable[[], object]] = {
                        word: partial(put, kind(event.events)) for word, kind in _JOINS.items()
                    }
                    join = menu("Join with", ways, type(event).__name__.lower())
                    self._lines.append([Word("", lead=True), join])
                self._event(part, partial(_put_part, put, event, index), removable)
            self._add(*[Word(")")] * bracket)
        else:
            self._leaf(event, put, removable)

    def _leaf(self, leaf: Leaf, put: Put, removable: bool) -> None:
        phrase = Phrase(leaf, self._deck, self.question.draws, put)
        kind = Chip(phrase.opening, "Kind", lambda chip: self._change_kind(chip, leaf, put))
        self._add(kind, *phrase.words())
        if removable:
            remove = Chip(
                "×", "Remove this condition", lambda _: put(None), opens=False, quiet=True
            )
            remove.setToolTip("Remove this condition")
            self._add(remove)

    def _adder(self, text: str, put: Put) -> Chip:
        def pick(chip: Chip) -> None:
            popup = Popup(chip, "Add a condition about…")
            popup.open(_gallery(popup, self._next_samples(), None, put))

        return Chip(text, "", pick, opens=False, quiet=True)

    def _change_kind(self, chip: Chip, leaf: Leaf, put: Put) -> None:
        popup, samples = Popup(chip, "Ask about…"), self._samples(leaf) | {type(leaf): leaf}
        if leaf is self.question.variable:
            variables = {k: _unbounded(s) for k, s in samples.items() if isinstance(s, Measure)}
            popup.open(_gallery(popup, variables, type(leaf), put))
            return
        extra = self._next_samples()[At]
        more = [button("Its opposite: not", popup.then(put, Not(leaf)))] + [
            button(f"Bracket it with “{word}”", popup.then(put, kind((leaf, extra))))
            for word, kind in _JOINS.items()
        ]
        popup.open(_gallery(popup, samples, type(leaf), put), row(*more, STRETCH))

    def _samples(self, like: Leaf) -> dict[type[Leaf], Leaf]:
        return drafts.samples(self._deck, self.question.draws, getattr(like, "cards", None))

    def _next_samples(self) -> dict[type[Leaf], Leaf]:
        """About other cards than the first condition's, so that adding one changes something."""
        hearts: dict[str, tuple[str, ...]] = {"suit": ("♥",)}
        cards = hearts if drafts.has_ranks(self._deck) else None
        return drafts.samples(self._deck, self.question.draws, cards)


def _put_part(put: Put, group: And | Or, index: int, part: Event | None) -> None:
    put(drafts.with_part(group, index, part))


def _unbounded(measure: Any) -> Any:
    return replace(measure, exactly=None, at_least=None, at_most=None)


def _like(variable: Any, samples: Mapping[type[Leaf], Any]) -> Any:
    """The variable as an event, with the bounds of its kind's sample."""
    sample = samples.get(type(variable), samples[Count])
    return replace(variable, at_least=sample.at_least, at_most=sample.at_most)


def _gallery(
    popup: Popup, samples: Mapping[type[Leaf], Leaf], current: type[Leaf] | None, put: Put
) -> QLayout:
    tiles = []
    for kind, sample in samples.items():
        title, about, picture = _KINDS[kind]
        faces = [None if code == "?" else Card.parse(code) for code in picture.split()]
        tiles.append(marked(Tile(title, about, faces, popup.then(put, sample)), kind is current))
    return grid(tiles, 2)
