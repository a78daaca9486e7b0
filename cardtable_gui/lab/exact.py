"""Exact chances and distributions. Past the work limit these raise `TooMuchWork`."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from cardtable_gui.lab.card_sets import Pool, noun
from cardtable_gui.lab.counting import Budget, count
from cardtable_gui.lab.plan import Plan
from cardtable_gui.lab.questions import MAX_DRAWS, Event, Question, Until, Variable, both
from cardtable_gui.lab.tallies import Z_95, margin

_NEGLIGIBLE_TAIL = Fraction(1, 1000)


class ImpossibleCondition(ValueError):
    """What is given cannot happen, so the question has no answer."""


@dataclass(frozen=True)
class Distribution:
    """The chance of each value that can occur, in rising order.

    If `open_ended`, the last entry stands for that value or more; the mean and variance still
    cover every value. If `trials` is not 0, everything is an estimate from that many trials.
    """

    chances: dict[int, Fraction]
    mean: Fraction
    variance: Fraction
    open_ended: bool = False
    trials: int = 0

    @property
    def deviation(self) -> float:
        return sqrt(self.variance)

    @property
    def error(self) -> float:
        """How far each estimated chance may be off, with 95% confidence."""
        return margin(self.trials)

    @property
    def mean_error(self) -> float:
        """How far an estimated mean may be off, with 95% confidence."""
        return Z_95 * sqrt(self.variance / self.trials) if self.trials else 0.0


def distribution_of(weights: dict[int, int], trials: int = 0) -> Distribution:
    total = sum(weights.values())
    mean = Fraction(sum(value * n for value, n in weights.items()), total)
    square = Fraction(sum(value**2 * n for value, n in weights.items()), total)
    chances = {value: Fraction(n, total) for value, n in sorted(weights.items())}
    return Distribution(chances, mean, square - mean**2, trials=trials)


class Solver:
    """Answers about one kind of draw from one pool, within one work limit."""

    def __init__(self, question: Question, pool: Pool) -> None:
        self.question, self.pool = question, pool
        self._budget = Budget()
        self._known: dict[str, tuple[int, int]] = {}

    def plan(self) -> Plan:
        return Plan(self.question, self.pool)

    def ways(self, event: Event | None) -> tuple[int, int]:
        """The equally likely deals in which the event happens, and all of them."""
        if (key := repr(event)) not in self._known:
            plan = self.plan()
            # Counting drops hands as they fail, which "and" does early and "or" does late.
            flip = getattr(plan.logic(event), "needs_all", True) is False
            found, total = count(plan, plan.logic(event, flip), self._budget)
            ways = sum(found.values())
            self._known[key] = total - ways if flip else ways, total
        return self._known[key]

    def chance(self, event: Event | None) -> Fraction:
        return Fraction(*self.ways(event))

    def condition(self) -> Fraction:
        """The chance of what is given."""
        if not (chance := self.chance(self.question.given)):
            raise ImpossibleCondition(
                f"it cannot happen that {self.question.given}, so there is no chance to find"
            )
        return chance

    def conditional(self, event: Event) -> Fraction:
        condition = self.condition()
        return self.chance(both(event, self.question.given)) / condition

    def distribution(self, variable: Variable) -> Distribution:
        self.condition()
        if isinstance(variable, Until):
            return self._waiting_time(variable)
        plan = self.plan()
        gauge = plan.gauge(variable)
        return distribution_of(count(plan, plan.logic(self.question.given), self._budget, gauge)[0])

    def _waiting_time(self, until: Until) -> Distribution:
        wanted, size, replace = waited_for(until, self.pool), self.pool.size, self.question.replace
        # What is given bears on the question's own draws. After those, the wait starts afresh.
        seen = self.question.draws if self.question.given else 0
        chances = {k: self.conditional(Until(until.cards, exactly=k)) for k in range(1, seen + 1)}
        waiting = 1 - sum(chances.values(), Fraction(0))
        if replace:
            wait, spread = Fraction(size, wanted), Fraction(size * (size - wanted), wanted**2)
        else:
            left = size - seen
            wait = Fraction(left + 1, wanted + 1)
            spread = wait * Fraction(wanted * (left - wanted), (wanted + 1) * (wanted + 2))
        mean = sum(k * p for k, p in chances.items()) + waiting * (seen + wait)
        square = sum(k * k * p for k, p in chances.items()) + waiting * (
            spread + (seen + wait) ** 2
        )
        draw = seen + 1
        while waiting and draw <= MAX_DRAWS and (waiting > _NEGLIGIBLE_TAIL or not replace):
            chances[draw] = waiting * Fraction(wanted, size if replace else size - draw + 1)
            waiting -= chances[draw]
            draw += 1
        chances[draw] = waiting
        possible = {value: chance for value, chance in chances.items() if chance}
        return Distribution(possible, mean, square - mean**2, open_ended=bool(waiting))


def waited_for(until: Until, pool: Pool) -> int:
    """How many cards would end the wait."""
    if not (wanted := pool.count(until.cards)):
        raise ValueError(f"there is no {noun(until.cards)} to draw, so the wait would never end")
    return wanted
