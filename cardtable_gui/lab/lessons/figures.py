"""The numbers that a lesson's text quotes, and the ways to write them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import comb, perm, sqrt

from cardtable_gui.engine.figures import MINUS, one_in, percent
from cardtable_gui.lab import shuffling
from cardtable_gui.lab.answers import Answer, answer, distribution
from cardtable_gui.lab.card_sets import Cards, Pool
from cardtable_gui.lab.lessons.model import Shuffle
from cardtable_gui.lab.questions import At, Question, Until, leaves
from cardtable_gui.lab.wording import decimal

_LONGEST_FRACTION = 10**7
_LONGEST_COUNT = 10**21
_CHARTED_RIFFLES = 12


@dataclass(frozen=True)
class Figure:
    """A chance, or some other number such as a mean."""

    value: Fraction
    is_chance: bool = False
    outcomes: int = 0
    """How many equally likely deals meet what is given."""
    variance: Fraction = Fraction(0)
    estimate: str = ""
    """If the value is not exact: the words that stand for it, with its error."""

    def written(self, form: str = "") -> str:
        return self.estimate or FORMS[form][1](self)


def figure_of(question: Question, cards: Cards) -> Figure:
    if question.event is None:
        found = distribution(question, cards)
        estimate = ""
        if found.trials:
            error = _decimal(found.mean_error)
            estimate = f"about {_decimal(found.mean)} (an estimate of the mean, ± {error})"
        return Figure(found.mean, variance=found.variance, estimate=estimate)
    chance = answer(question, cards)
    given = Answer(Fraction(1))
    if question.given is not None:
        given = answer(Question(question.draws, question.given, replace=question.replace), cards)
    outcomes = int(_deals(question, Pool(cards).size) * given.chance) if given.is_exact else 0
    return Figure(chance.chance, True, outcomes, estimate="" if chance.is_exact else str(chance))


def _deals(question: Question, size: int) -> int:
    """Hands if the order of the cards does not matter to the question, and otherwise sequences."""
    if question.replace:
        return int(size**question.draws)
    parts = (*leaves(question.event), *leaves(question.given))
    ordered = any(isinstance(part, At | Until) or part.positions for part in parts)
    return (perm if ordered else comb)(size, question.draws)


def shuffle_figure(shuffle: Shuffle) -> Figure:
    cards, riffles = shuffle.cards, shuffle.riffles
    match shuffle.find:
        case "distance":
            distance = 0 if riffles is None else shuffling.exact_riffle_distance(cards, riffles)
            return Figure(Fraction(distance))
        case "enough":
            mixed = (k for k in count() if shuffling.exact_riffle_distance(cards, k) * 2 < 1)
            return Figure(Fraction(next(mixed)))
        case "restore":
            start, once = shuffling.shuffle_orders("perfect-out", cards, 1)
            order, shuffles = once, 1
            while order != start:
                order, shuffles = tuple(order[place] for place in once), shuffles + 1
            return Figure(Fraction(shuffles))
    chances = shuffling.rising_chances(cards, riffles)
    if shuffle.find == "most-runs":
        return Figure(Fraction(max(chances)))
    return Figure(sum((runs * chance for runs, chance in chances.items()), Fraction(0)))


def distances(shuffle: Shuffle) -> tuple[float, ...]:
    if shuffle.find not in ("distance", "enough"):
        return ()
    last = max(_CHARTED_RIFFLES, shuffle.riffles or 0, 2 * shuffle.cards.bit_length())
    return tuple(shuffling.riffle_distance(shuffle.cards, k) for k in range(last + 1))


def _decimal(value: Fraction | float) -> str:
    """Shorter than in the lab, since it stands in a sentence."""
    return decimal(value, 4 if abs(float(value)) >= 10 else 3)


def _is_short(figure: Figure) -> bool:
    return figure.value.denominator < _LONGEST_FRACTION


def _fraction(figure: Figure) -> str:
    if not _is_short(figure):
        return f"about {_decimal(figure.value)}"
    return str(figure.value).replace("-", MINUS)


def _in_full(figure: Figure) -> str:
    if figure.value.denominator == 1:
        return _fraction(figure)
    rounded = percent(figure.value) if figure.is_chance else _decimal(figure.value)
    return f"{_fraction(figure)} ({rounded})" if _is_short(figure) else rounded


def _count(number: Fraction | int, figure: Figure) -> str:
    if not figure.outcomes:
        raise ValueError("its deals are too many to count")
    digits = str(int(number))
    return f"{int(number):,}" if number < _LONGEST_COUNT else f"a number of {len(digits)} digits"


def _ways(figure: Figure) -> str:
    return _count(figure.value * figure.outcomes, figure)


def _outcomes(figure: Figure) -> str:
    return _count(figure.outcomes, figure)


FORMS: dict[str, tuple[str, Callable[[Figure], str]]] = {
    "": ("In full", _in_full),
    "fraction": ("As a fraction", _fraction),
    "decimal": ("As a decimal", lambda figure: _decimal(figure.value)),
    "percent": ("As a percentage", lambda figure: percent(figure.value)),
    "one_in": ("As 1 in N", lambda figure: one_in(figure.value)),
    "ways": ("The deals that count", _ways),
    "outcomes": ("All the deals", _outcomes),
    "unreduced": ("The one over the other", lambda f: f"{_ways(f)}/{_outcomes(f)}"),
    "variance": ("The variance", lambda figure: _decimal(figure.variance)),
    "deviation": ("The standard deviation", lambda figure: _decimal(sqrt(figure.variance))),
}
"""What may follow the dot in a placeholder: its description, and how it is written."""

NUMBER_FORMS = ("", "fraction", "decimal")
COUNT_FORMS = ("ways", "outcomes")


def forms_of(asked: Question | Shuffle) -> tuple[str, ...]:
    if isinstance(asked, Shuffle):
        return NUMBER_FORMS
    if asked.event is None:
        return (*NUMBER_FORMS, "variance", "deviation")
    return (*NUMBER_FORMS, "percent", "one_in", *COUNT_FORMS, "unreduced")
