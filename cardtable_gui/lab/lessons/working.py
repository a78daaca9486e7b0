"""Works a lesson out: lays each table, answers each question, and fills in the text."""

from collections.abc import Generator
from dataclasses import dataclass
from fractions import Fraction

from cardtable_gui.lab import notation
from cardtable_gui.lab.card_sets import listed
from cardtable_gui.lab.lessons.figures import (
    COUNT_FORMS,
    Figure,
    distances,
    figure_of,
    forms_of,
    shuffle_figure,
)
from cardtable_gui.lab.lessons.model import Lesson, Shuffle, Step, faults_in, title_of, wording
from cardtable_gui.lab.lessons.tables import Spread, spread
from cardtable_gui.lab.lessons.texts import NAME, Passage, filled, plain
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.solutions import solve

ANSWER, CARDS = "answer", "cards"


@dataclass(frozen=True)
class WorkedStep:
    step: Step
    table: Spread
    answer: Figure
    working: tuple[notation.Step, ...]
    distances: tuple[float, ...]
    """From random, after no riffle, one, two and so on, if the step asks about that."""
    title: str
    intro: Passage
    ask: Passage
    explain: Passage


@dataclass(frozen=True)
class WorkedLesson:
    title: str
    summary: Passage
    steps: tuple[WorkedStep, ...]
    takeaway: Passage


def work_out(
    lesson: Lesson, betting: bool = True, worksheet: bool = False
) -> Generator[int, None, WorkedLesson]:
    """Yields each step's number as it is done. Both wordings are checked, whichever is wanted.

    A worksheet shows every question at once, so there none quotes the answer to another.
    """
    known, steps = _Known(), []
    answered: dict[str, str] = {}
    summary = known.passage(lesson, "summary", betting, "")
    for number, step in enumerate(lesson.steps, 1):
        place = f"step {number}, "
        with faults_in(place + "table"):
            table = spread(step.table, lesson.deck)
        asked = step.asked
        with faults_in(place + ("question" if step.question else "shuffle")):
            answer = _answer(asked, table)
            working = solve(asked, table.cards).working if isinstance(asked, Question) else ()
        for name, question in step.figures.items():
            with faults_in(f"{place}figures.{name}"):
                known.add(name, question, _answer(question, table))
        if step.name:
            with faults_in(place + "name"):
                known.add(step.name, asked, answer)
        size = step.shuffle.cards if step.shuffle else table.size
        known.figures[CARDS] = Figure(Fraction(size)), ("",)
        known.figures[ANSWER] = answer, forms_of(asked)
        known.secret, known.stand_ins = {ANSWER, step.name.lower()}, answered
        intro, ask = (known.passage(step, name, betting, place) for name in ("intro", "ask"))
        known.secret, known.stand_ins = set(), {}
        explain = known.passage(step, "explain", betting, place)
        title = wording(step, "title", betting) or f"Question {number}"
        ask = ask or plain(str(asked))
        curve = distances(step.shuffle) if step.shuffle else ()
        steps.append(WorkedStep(step, table, answer, working, curve, title, intro, ask, explain))
        if step.name and worksheet:
            answered[step.name.lower()] = f"[your answer to question {number}]"
        yield number
    del known.figures[ANSWER], known.figures[CARDS]
    takeaway = known.passage(lesson, "takeaway", betting, "")
    return WorkedLesson(title_of(lesson, betting), summary, tuple(steps), takeaway)


def _answer(asked: Question | Shuffle, table: Spread) -> Figure:
    return shuffle_figure(asked) if isinstance(asked, Shuffle) else figure_of(asked, table.cards)


class _Known:
    """The figures worked out so far, each with the forms that suit it."""

    def __init__(self) -> None:
        self.figures: dict[str, tuple[Figure, tuple[str, ...]]] = {}
        self.secret: set[str] = set()
        self.stand_ins: dict[str, str] = {}

    def add(self, name: str, asked: Question | Shuffle, figure: Figure) -> None:
        if not NAME.fullmatch(name):
            raise ValueError(f"a name is one word that starts with a letter, not {name!r}")
        if name.lower() in (*self.figures, ANSWER, CARDS):
            raise ValueError(f"the name {name!r} is already in use")
        self.figures[name.lower()] = figure, forms_of(asked)

    def passage(self, part: Lesson | Step, name: str, betting: bool, place: str) -> Passage:
        with faults_in(place + name):
            usual = filled(getattr(part, name), self._write)
        with faults_in(f"{place}no_betting.{name}"):
            other = filled(wording(part, name, betting=False), self._write)
        return usual if betting else other

    def _write(self, name: str, form: str) -> str:
        if name not in self.figures:
            names = listed([f"{{{known}}}" for known in sorted(self.figures)], "and") or "none"
            raise ValueError(
                f"there is no figure {{{name}}} at this point, where the figures are {names}. "
                f"For plain braces, write {{{{{name}}}}}"
            )
        figure, forms = self.figures[name]
        if form not in forms:
            choices = listed([f"{{{name}{'.' * bool(f)}{f}}}" for f in forms], "or")
            raise ValueError(f"{{{name}.{form}}} does not suit this figure: write {choices}")
        if name in self.secret and form != "outcomes":
            raise ValueError(f"{{{name}}} would give the answer away: keep it for the explanation")
        if name in self.secret and figure.estimate:
            raise ValueError(f"{{{name}.{form}}} is not known, since the answer is an estimate")
        if name in self.stand_ins and form not in COUNT_FORMS:
            return self.stand_ins[name]
        with faults_in(f"{{{name}.{form}}}"):
            return figure.written(form)
