"""Card sets as people type them: "hearts" for ♥, "ace" for A, and any letter case."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from cardtable_gui.domain import BaseCard, Rank, Suit
from cardtable_gui.lab.card_sets import attribute_values, listed, picked
from cardtable_gui.lab.drafts import with_leaves
from cardtable_gui.lab.lessons.model import Lesson, Step, faults_in
from cardtable_gui.lab.lessons.tables import find_cards, source_of
from cardtable_gui.lab.questions import At, Count, Leaf, Question, Sum, Until

_MOST_LISTED = 16
_WORDS = {
    word.lower(): part.symbol
    for part in (*Rank, *Suit)
    for word in (part.letter, part.name, f"{part.name}s", part.name.removesuffix("S"))
}


def respelled(lesson: Lesson) -> Lesson:
    """Refuses a value that no card of the deck has, since it would silently match nothing."""
    decks: dict[object, _Vocabulary] = {}
    steps = []
    for number, step in enumerate(lesson.steps, 1):
        key = step.table.pack, step.table.jokers
        if key not in decks:
            with faults_in(f"step {number}, table"):
                decks[key] = _Vocabulary(source_of(step.table, lesson.deck).cards())
        steps.append(_respelled_step(step, decks[key], f"step {number}, "))
    return replace(lesson, steps=tuple(steps))


def _respelled_step(step: Step, deck: "_Vocabulary", place: str) -> Step:
    def respell(question: Question, name: str) -> Question:
        with faults_in(place + name):
            return with_leaves(question, deck.leaf)

    figures = {name: respell(asked, f"figures.{name}") for name, asked in step.figures.items()}
    question = step.question and respell(step.question, "question")
    return replace(step, question=question, figures=figures)


class _Vocabulary:
    def __init__(self, cards: Mapping[BaseCard, int]) -> None:
        self._cards = cards
        self._known = attribute_values(cards) | picked(cards)
        self._spellings = {
            attribute: {value.casefold(): value for value in values} | {v: v for v in values}
            for attribute, values in self._known.items()
        }

    def leaf(self, leaf: Leaf) -> Leaf:
        if isinstance(leaf, Count | At | Until):
            named = {self._attribute(key): values for key, values in leaf.cards.items()}
            cards = {a: tuple(map(partial(self._value, a), vs)) for a, vs in named.items()}
            return replace(leaf, cards=cards)
        if isinstance(leaf, Sum) and not isinstance(leaf.points, str):
            attribute = self._attribute(leaf.attribute)
            points = {self._value(attribute, value): n for value, n in leaf.points.items()}
            return replace(leaf, attribute=attribute, points=points)
        return leaf

    def _attribute(self, typed: str) -> str:
        for attribute in (typed, typed.replace("color", "colour"), typed.removesuffix("s")):
            if attribute in self._known:
                return attribute
        raise ValueError(f"the cards have no {typed[:60]!r}, only {listed([*self._known], 'and')}")

    def _value(self, attribute: str, typed: str) -> str:
        spellings, loose = self._spellings[attribute], typed.strip().casefold().rstrip("\ufe0f")
        for spelling in (typed, loose, _WORDS.get(loose, loose)):
            if spelling in spellings:
                return spellings[spelling]
        if attribute == "name" and (card := find_cards([typed], self._cards)[0]):
            return spellings.setdefault(typed, card.name)
        known = self._known[attribute]
        choices = ", ".join(known[:_MOST_LISTED]) + "…" * (len(known) > _MOST_LISTED)
        hint = '. Outside UTF-8 a suit\'s symbol is lost: write "hearts"' * (loose == "?")
        raise ValueError(f"no card has the {attribute} {typed[:60]!r}, only {choices}{hint}")
