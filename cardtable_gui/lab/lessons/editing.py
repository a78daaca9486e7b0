"""Changes to a lesson, each of which leaves one that can be saved."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from cardtable_gui.lab import drafts
from cardtable_gui.lab.lessons.figures import forms_of
from cardtable_gui.lab.lessons.model import OWN_PACK, Lesson, OwnDeck, Step, Table
from cardtable_gui.lab.lessons.tables import source_of, spread, table_of
from cardtable_gui.lab.lessons.working import ANSWER, CARDS
from cardtable_gui.lab.questions import Question

EXPLANATION = "The answer is {answer}."


def new_lesson(table: Table, deck: OwnDeck | None, question: Question | None = None) -> Lesson:
    question = question or drafts.starter(_drawable(table, deck))
    step = Step(explain=EXPLANATION, table=table, question=question)
    return Lesson("My lesson", steps=(step,), deck=deck)


def with_step(lesson: Lesson, index: int, **changes: Any) -> Lesson:
    steps = list(lesson.steps)
    steps[index] = replace(steps[index], **changes)
    return with_steps(lesson, steps)


def with_steps(lesson: Lesson, steps: Sequence[Step]) -> Lesson:
    """An own deck that no step uses is not carried along."""
    is_used = any(step.table.pack in ("", OWN_PACK) for step in steps)
    return replace(lesson, steps=tuple(steps), deck=lesson.deck if is_used else None)


def with_table(lesson: Lesson, index: int, table: Table, deck: OwnDeck | None) -> Lesson:
    """A question about cards that the new deck lacks gives way to one that suits it."""
    steps = []
    for number, step in enumerate(lesson.steps):
        pack = table_of(source_of(step.table, lesson.deck))[0].pack
        own = replace(step.table, pack=pack)
        if deck and deck != lesson.deck and pack == OWN_PACK:
            own = replace(own, seen={})
        steps.append(
            _fitted(replace(step, table=table if number == index else own), deck or lesson.deck)
        )
    return with_steps(replace(lesson, deck=deck or lesson.deck), steps)


def _fitted(step: Step, deck: OwnDeck | None) -> Step:
    cards = source_of(step.table, deck).cards()

    def fitted(question: Question) -> Question:
        return question if drafts.fits(question, cards) else drafts.starter(cards)

    figures = {name: fitted(question) for name, question in step.figures.items()}
    return replace(step, question=step.question and fitted(step.question), figures=figures)


def _drawable(table: Table, deck: OwnDeck | None) -> drafts.Deck:
    return [card for card, copies in spread(table, deck).cards.items() if copies]


def following(step: Step) -> Step:
    """A new step with the same table and question, to change."""
    return Step(explain=EXPLANATION, table=step.table, question=step.question, shuffle=step.shuffle)


def unused_name(lesson: Lesson, stem: str) -> str:
    taken = {name.lower() for step in lesson.steps for name in (step.name, *step.figures)}
    return next(name for number in count(1) if (name := f"{stem}{number}") not in taken)


def quotable(lesson: Lesson, index: int | None) -> dict[str, tuple[str, ...]]:
    """The figures that a step's text can quote, or with None the takeaway, and their forms."""
    found: dict[str, tuple[str, ...]] = {}
    for step in lesson.steps if index is None else lesson.steps[: index + 1]:
        found |= {name: forms_of(question) for name, question in step.figures.items()}
        found |= {step.name: forms_of(step.asked)} if step.name else {}
    if index is None:
        return found
    return {ANSWER: forms_of(lesson.steps[index].asked), CARDS: ("",), **found}
