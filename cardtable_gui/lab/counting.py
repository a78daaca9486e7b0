"""Exact counting by classes of cards.

The classes are dealt in turn: each puts some of its cards into the positions still open. Hands
that agree on what is left to decide are merged, and hands that have failed are dropped, so the
work follows the size of the question and not the number of hands.
"""

from collections import Counter
from collections.abc import Iterator
from math import comb, prod
from typing import Any, NamedTuple

from cardtable_gui.lab.class_order import in_good_order
from cardtable_gui.lab.gauges import Gauge
from cardtable_gui.lab.plan import UNBOUNDED, CardClass, Logic, Plan, Within, ranges, simplify

WORK_LIMIT = 3_000_000
"""In units of one small multiply-and-add. This is about half a second."""

_STATE_COST = 25
_BITS_PER_UNIT = 2_000
_MAX_PACKED_SUMS = 4_000

# What is left to decide, the gauges' states, and how many cards this class has given.
_State = tuple[Logic, tuple[Any, ...], int]
# For each number of cards in each segment, the ways to get there.
_Ways = dict[int, int]


class TooMuchWork(Exception):
    """Counting would pass `WORK_LIMIT`."""


class Budget:
    """The work allowed for one answer, however many counts it takes."""

    def __init__(self) -> None:
        self._left = WORK_LIMIT

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise TooMuchWork


class _Segment(NamedTuple):
    """Positions that the same gauges watch, so that the order within them does not matter."""

    length: int
    gauges: tuple[int, ...]
    stride: int


def count(
    plan: Plan, logic: Logic, budget: Budget, variable: int | None = None
) -> tuple[dict[int, int], int]:
    """The ways in which `logic` holds for each value of the gauge `variable`, and all the ways.

    With no variable, the only value is 0.
    """
    counter = _Counter(plan, logic, budget, variable)
    return counter.run(), counter.total


class _Counter:
    def __init__(self, plan: Plan, logic: Logic, budget: Budget, variable: int | None) -> None:
        self._gauges, self._replace = plan.gauges, plan.replace
        self._logic, self._budget, self._variable = logic, budget, variable
        self._segments = _segments(plan)
        self._classes = in_good_order(plan.classes(), plan.gauges)
        budget.spend(len(self._classes) * (len(self._segments) + len(self._gauges)))
        lengths = [segment.length for segment in self._segments]
        self._full = sum(segment.length * segment.stride for segment in self._segments)
        if plan.replace:
            self.total = int(plan.pool.size ** sum(lengths))
        else:
            self.total = prod(
                comb(plan.pool.size - sum(lengths[:index]), length)
                for index, length in enumerate(lengths)
            )
        self._extremes = [(min(gauge.marks), max(gauge.marks)) for gauge in plan.gauges]
        self._packed = self._widest_sum()
        # A partial deal can outnumber the whole ones, by at most a factor of 2 for each card.
        self._slot_bytes = self.total.bit_length() // 8 + sum(lengths) // 8 + 2
        self._decided: dict[tuple[Logic, int, int, int], Logic] = {}
        self._watched: dict[Logic, set[int | None]] = {}

    def _widest_sum(self) -> int | None:
        """The sum to keep out of the states, as the digits of one long integer of ways."""
        spans = {
            index: (high - low) * len(gauge.positions)
            for index, gauge in enumerate(self._gauges)
            for low, high in [self._extremes[index]]
            if type(gauge) is Gauge and (high - low > 1 or index == self._variable)
        }
        fitting = [index for index, span in spans.items() if span <= _MAX_PACKED_SUMS]
        return max(fitting, key=spans.__getitem__, default=None)

    def run(self) -> dict[int, int]:
        if self._logic is False:
            return {}
        starts = tuple(gauge.start() for gauge in self._gauges)
        states: dict[_State, _Ways] = {(self._logic, starts, 0): {0: 1}}
        futures = list(self._futures())[::-1]
        for card_class, future in zip(self._classes, futures, strict=True):
            for segment in self._segments:
                states = self._deal(states, card_class, segment, card_class is self._classes[-1])
            states = self._merge(states, future)
        return self._collect(states)

    def _futures(self) -> Iterator[list[frozenset[int] | None]]:
        """Last class first: for each gauge the groups still to come, or None if it is final."""
        future: list[frozenset[int] | None] = [None] * len(self._gauges)
        for card_class in reversed(self._classes):
            yield list(future)
            for index, gauge in enumerate(self._gauges):
                mark, groups = card_class.marks[index], future[index] or frozenset()
                if (mark or type(gauge) is not Gauge) and gauge.group(mark) not in groups:
                    self._budget.spend(len(groups) // 2)
                    future[index] = groups | {gauge.group(mark)}

    def _deal(
        self, states: dict[_State, _Ways], card_class: CardClass, segment: _Segment, last: bool
    ) -> dict[_State, _Ways]:
        """Put every possible number of this class's cards into the segment."""
        length, stride, replace = segment.length, segment.stride, self._replace
        shift = 0
        if self._packed is not None and self._packed in segment.gauges:
            above_least = card_class.marks[self._packed] - self._extremes[self._packed][0]
            shift = above_least * self._slot_bytes * 8
        only_segment = len(self._segments) == 1
        after: dict[_State, _Ways] = {}
        for (logic, readings, given), ways in states.items():
            entries = [
                (length - fill // stride % (length + 1), fill, n) for fill, n in ways.items()
            ]
            entries.sort(reverse=True)
            widest = max(ways.values()).bit_length()
            most = entries[0][0] if replace else min(entries[0][0], card_class.size - given)
            for copies in range(entries[-1][0] if last else 0, most + 1):
                while entries[-1][0] < copies:
                    entries.pop()
                # The last class has to fill whatever is open.
                fitting = [entry for entry in entries if entry[0] == copies] if last else entries
                # Long numbers cost more to multiply, and so do their binomial coefficients.
                cost = 1 + widest * (1 + copies // 8) // _BITS_PER_UNIT + replace * copies // 8
                self._budget.spend(_STATE_COST + copies // 4 + cost * len(fitting))
                rest, moved = self._advance(logic, readings, card_class, segment, copies)
                if rest is False or not fitting:
                    continue
                now_given = 0 if replace or only_segment else given + copies
                target = after.setdefault((rest, moved, now_given), {})
                factor = (
                    card_class.size**copies if replace else comb(card_class.size - given, copies)
                )
                step, bits = copies * stride, copies * shift
                for room, fill, n in fitting:
                    more = (n * (factor * comb(room, copies) if replace else factor)) << bits
                    target[fill + step] = target.get(fill + step, 0) + more
        return after

    def _advance(
        self,
        logic: Logic,
        readings: tuple[Any, ...],
        card_class: CardClass,
        segment: _Segment,
        copies: int,
    ) -> tuple[Logic, tuple[Any, ...]]:
        if not copies:
            return logic, readings
        moved, before = list(readings), logic
        watched = self._watching(logic)
        for index in segment.gauges:
            if index == self._packed or index not in watched:
                continue
            gauge, mark = self._gauges[index], card_class.marks[index]
            filled = copies == len(gauge.positions)
            if mark or filled or type(gauge) is not Gauge:
                moved[index] = gauge.add(moved[index], mark, copies)
                if filled:
                    logic = self._decide(logic, index, gauge.value(moved[index]))
                elif self._extremes[index][0] >= 0:
                    logic = self._decide(logic, index, gauge.floor(moved[index]), UNBOUNDED)
        return logic, tuple(moved) if logic is before else self._forget(logic, moved)

    def _merge(
        self, states: dict[_State, _Ways], future: list[frozenset[int] | None]
    ) -> dict[_State, _Ways]:
        """After a class: settle the gauges that are final, and merge equivalent states."""
        merged: dict[_State, _Ways] = {}
        witnesses: dict[tuple[int, Any], Any] = {}
        for (logic, readings, _), ways in states.items():
            self._budget.spend(_STATE_COST + len(ways))
            kept = list(readings)
            for index in self._watching(logic):
                if index is None or index == self._packed:
                    continue
                gauge, groups_left = self._gauges[index], future[index]
                if groups_left is not None:
                    essence = gauge.essence(kept[index], groups_left)
                    kept[index] = witnesses.setdefault((index, essence), kept[index])
                else:
                    logic = self._decide(logic, index, gauge.value(kept[index]))
            if logic is not False:
                target = merged.setdefault((logic, self._forget(logic, kept), 0), ways)
                if target is not ways:
                    for fill, n in ways.items():
                        target[fill] = target.get(fill, 0) + n
        return merged

    def _collect(self, states: dict[_State, _Ways]) -> dict[int, int]:
        found: Counter[int] = Counter()
        packed, variable = self._packed, self._variable
        for (logic, readings, _), ways in states.items():
            value = 0
            if variable is not None and variable != packed:
                value = self._gauges[variable].value(readings[variable])
            if packed is None:
                found[value] += ways[self._full]
                continue
            for total, n in self._unpack(packed, ways[self._full]):
                if self._decide(logic, packed, total) is True:
                    found[total if variable == packed else value] += n
        return dict(sorted(found.items()))

    def _unpack(self, packed: int, digits: int) -> Iterator[tuple[int, int]]:
        data = digits.to_bytes(digits.bit_length() // 8 + 1, "little")
        starts = range(0, len(data), self._slot_bytes)
        self._budget.spend(4 * len(starts))
        least = self._extremes[packed][0] * len(self._gauges[packed].positions)
        for total, start in enumerate(starts, least):
            if n := int.from_bytes(data[start : start + self._slot_bytes], "little"):
                yield total, n

    def _decide(self, logic: Logic, gauge: int, low: int, high: int | None = None) -> Logic:
        """What is left of `logic` once the gauge is known to end from `low` to `high`."""
        top = low if high is None else high

        def decide(within: Within) -> Logic:
            if within.gauge != gauge:
                return within
            if low > within.high or top < within.low:
                return False
            return (within.low <= low and top <= within.high) or within

        key = (logic, gauge, low, top)
        if (rest := self._decided.get(key)) is None:
            self._budget.spend(5 * len(ranges(logic)))
            rest = self._decided[key] = simplify(logic, decide)
        return rest

    def _watching(self, logic: Logic) -> set[int | None]:
        if (watched := self._watched.get(logic)) is None:
            watched = self._watched[logic] = {self._variable, *(w.gauge for w in ranges(logic))}
        return watched

    def _forget(self, logic: Logic, readings: list[Any]) -> tuple[Any, ...]:
        watched = self._watching(logic)
        return tuple([state if index in watched else None for index, state in enumerate(readings)])


def _segments(plan: Plan) -> list[_Segment]:
    watchers: dict[int, tuple[int, ...]] = {}
    for index, gauge in enumerate(plan.gauges):
        for position in gauge.positions:
            watchers[position] = (*watchers.get(position, ()), index)
    segments, stride = [], 1
    for gauges, length in Counter(watchers.values()).items():
        segments.append(_Segment(length, gauges, stride))
        stride *= length + 1
    return segments
