"""The working for an exact chance: the method that a pupil would be taught for it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement, product
from math import comb

from cardtable_gui.domain import Card
from cardtable_gui.engine.figures import counted
from cardtable_gui.lab.card_sets import listed, noun
from cardtable_gui.lab.exact import Solver
from cardtable_gui.lab.notation import (
    Choose,
    Expression,
    Minus,
    Over,
    Step,
    evaluate,
    number,
    plus,
    power,
    times,
)
from cardtable_gui.lab.plan import CardClass, Logic, Plan, holds
from cardtable_gui.lab.poker_working import POKER_COUNTS
from cardtable_gui.lab.questions import (
    PATTERNS,
    Alike,
    And,
    At,
    Count,
    Event,
    Not,
    Or,
    Poker,
    Until,
    both,
    leaves,
)

_MOST_TERMS = 8
_MOST_FACTORS = 13
_MOST_CASES_TRIED = 600
_DEEPEST_SPLIT = 2
_PACK = set(Card.pack())


def working(solver: Solver, event: Event) -> tuple[Step, ...]:
    """Steps that each rest on the ones before. The last one's value is the answer."""
    given = solver.question.given
    steps = _explain(solver, event) if given is None else _conditional(solver, event, given)
    phrase = solver.question.phrase
    return tuple(dict.fromkeys(Step(s.reason, phrase(s.subject), s.expression) for s in steps))


def _conditional(solver: Solver, event: Event, given: Event) -> list[Step]:
    joint, condition = _explain(solver, both(event, given)), _explain(solver, given)
    quotient = Step(
        "Keep only the deals in which the condition holds: P(A | B) = P(A and B) / P(B).",
        f"P({event} | {given})",
        Over(_result(joint), _result(condition)),
    )
    return [*condition, *joint, quotient]


def _result(steps: Sequence[Step]) -> Expression:
    return number(steps[-1].value)


def _explain(solver: Solver, event: Event, depth: int = 0) -> list[Step]:
    subject = f"P({event})"
    if isinstance(event, And | Or) and len(event.events) == 1:
        return _explain(solver, event.events[0], depth)
    if isinstance(event, Not):
        steps = _explain(solver, event.event, depth)
        return [*steps, _complement(subject, steps)]
    if isinstance(event, Or) and len(event.events) <= 3 and depth < _DEEPEST_SPLIT:
        return _addition_rule(solver, event, depth)
    if isinstance(event, Count):
        return _count(solver, event)
    if isinstance(event, Until) and (count := _as_count(event)):
        *steps, last = _count(solver, count)
        return [*steps, Step(last.reason, subject, last.expression)]
    for method in (_one_by_one, _waiting, _all_different, _poker, _cases):
        if found := method(solver, event):
            return [Step(found[0], subject, found[1])]
    ways, total = solver.ways(event)
    reason = (
        "There are too many cases to write out. Sorting the cards into classes and counting "
        f"gives {ways:,} of {total:,} equally likely deals."
    )
    return [Step(reason, subject, Over(ways, total))]


def _as_count(wait: Until) -> Count | None:
    """A wait of at most k draws is a hit among the first k, and a longer wait is none."""
    low, high = wait.bounds
    if low is None and high is not None and high > 0:
        return Count(wait.cards, tuple(range(1, high + 1)), at_least=1)
    if high is None and low is not None and low > 1:
        return Count(wait.cards, tuple(range(1, low)), exactly=0)
    return None


def _complement(subject: str, opposite: Sequence[Step]) -> Step:
    return Step("Use the complement: P(not A) = 1 − P(A).", subject, Minus(1, _result(opposite)))


def _addition_rule(solver: Solver, event: Or, depth: int) -> list[Step]:
    *others, second = event.events
    first = others[0] if len(others) == 1 else Or(tuple(others))
    steps = [_explain(solver, part, depth + 1) for part in (first, second)]
    total = plus(*map(_result, steps))
    reason = "The two cannot both happen, so add: P(A or B) = P(A) + P(B)."
    if solver.chance(overlap := both(first, second)):
        steps.append(_explain(solver, overlap, depth + 1))
        total = Minus(total, _result(steps[-1]))
        reason = "Add, then take off what was counted twice: P(A or B) = P(A) + P(B) − P(A and B)."
    return [*(step for part in steps for step in part), Step(reason, f"P({event})", total)]


def _count(solver: Solver, event: Count) -> list[Step]:
    size, replace = solver.pool.size, solver.question.replace
    draws = len(set(event.positions)) or solver.question.draws
    good, subject = solver.pool.count(event.cards), f"P({event})"
    possible = [
        k
        for k in range(draws + 1)
        if (good**k * (size - good) ** (draws - k) if replace else 0 <= good - k <= size - draws)
    ]
    low, high = event.bounds
    wanted = [k for k in possible if (low or 0) <= k <= (draws if high is None else high)]
    unwanted = sorted(set(possible) - set(wanted))
    facts = f"Of the {size:,} cards, {good:,} {'counts' if good == 1 else 'count'}"
    facts += f" ({noun(event.cards, plural=True)}) and {size - good:,} do not."
    if not wanted or not unwanted:
        verdict = "It is certain." if wanted else "It cannot happen."
        return [Step(f"{facts} {verdict}", subject, int(bool(wanted)))]

    def chance_of(counts: list[int], name: str) -> Step:
        if counts in ([0], [draws]) and draws <= 5:
            kind = good if counts[0] else size - good
            each = [(kind - n * (not replace), size - n * (not replace)) for n in range(draws)]
            how = _draw_by_draw(replace) if draws > 1 else "Each card is equally likely."
            return Step(f"{facts} {how}", name, times(*(Over(*pair) for pair in each)))
        if len(counts) > _MOST_TERMS:
            how = f"Add the chance of each number from {counts[0]} to {counts[-1]}."
            return Step(f"{facts} {how}", name, number(solver.chance(event)))
        if replace:
            hit, miss = Over(good, size), Over(size - good, size)
            terms = [times(Choose(draws, k), power(hit, k), power(miss, draws - k)) for k in counts]
            how = "Choose which draws count, then multiply the chances of the draws."
            return Step(f"{facts} {how}", name, plus(*terms))
        terms = [_hands([(good, k), (size - good, draws - k)]) for k in counts]
        how = "Choose some of each kind, and divide by the number of hands."
        return Step(f"{facts} {how}", name, Over(plus(*terms), Choose(size, draws)))

    if len(unwanted) >= len(wanted) or len(unwanted) > _MOST_TERMS:
        return [chance_of(wanted, subject)]
    opposite: Event = Not(event)
    if unwanted == list(range(unwanted[0], unwanted[-1] + 1)):
        first, last = unwanted[0], unwanted[-1]
        opposite = Count(event.cards, event.positions, at_least=first, at_most=last)
    steps = [chance_of(unwanted, f"P({opposite})")]
    return [*steps, _complement(subject, steps)]


def _draw_by_draw(replace: bool) -> str:
    if replace:
        return "Each card goes back, so the draws are independent: multiply."
    return "Multiply draw by draw, with one card fewer each time."


def _hands(picks: Sequence[tuple[int, int]]) -> Expression:
    return times(*(Choose(n, k) for n, k in picks if k))


def _fractions(solver: Solver, kinds: Sequence[tuple[object, int]]) -> Expression:
    """One fraction a draw, for kinds (with their sizes) that share no card."""
    size, used, factors = solver.pool.size, Counter[object](), []
    for kind, copies in kinds:
        factors.append(Over(max(0, copies - used[kind]), size - used.total()))
        used[kind] += not solver.question.replace
    return times(*factors)


def _one_by_one(solver: Solver, event: Event) -> tuple[str, Expression] | None:
    parts = event.events if isinstance(event, And) else (event,)
    places = {part.position: part for part in parts if isinstance(part, At)}
    if len(places) < len(parts) or len(parts) > _MOST_FACTORS:
        return None
    pool, replace = solver.pool, solver.question.replace
    sets = [places[position].cards for position in sorted(places)]
    kinds = [(pool.flags(cards), pool.count(cards)) for cards in sets]
    distinct = {flags for flags, _ in kinds}
    if not replace and max(map(sum, zip(*distinct, strict=True))) > 1:
        return None
    if len(parts) > 1:
        return _draw_by_draw(replace), _fractions(solver, kinds)
    reason = f"Each of the {pool.size:,} cards is equally likely to be there."
    reason += f" {noun(sets[0], plural=True).capitalize()}: {kinds[0][1]:,}."
    return reason, _fractions(solver, kinds)


def _waiting(solver: Solver, event: Event) -> tuple[str, Expression] | None:
    if not isinstance(event, Until) or not 1 <= (event.exactly or 0) <= _MOST_FACTORS:
        return None
    good, misses = solver.pool.count(event.cards), (event.exactly or 0) - 1
    kinds = [("miss", solver.pool.size - good)] * misses + [("hit", good)]
    reason = f"It takes {counted(misses, 'other card')} and then one of the {good:,} that count."
    return f"{reason} {_draw_by_draw(solver.question.replace)}", _fractions(solver, kinds)


def _all_different(solver: Solver, event: Event) -> tuple[str, Expression] | None:
    """The birthday problem."""
    if not isinstance(event, Alike) or event.bounds not in ((1, 1), (None, 1), (2, None)):
        return None
    plan = solver.plan()
    gauge = plan.gauge(event)
    draws, classes = len(plan.gauges[gauge].positions), plan.classes()
    if len({c.size for c in classes}) > 1 or classes[-1].marks == (0,):
        return None
    if draws > min(len(classes), _MOST_FACTORS):
        return None
    size, each, gone = solver.pool.size, classes[0].size, not solver.question.replace
    different = times(*(Over(size - n * each, size - n * gone) for n in range(draws)))
    reason = f"For no match, each card must avoid the {event.attribute} of every card before it."
    if event.at_least == 2:
        return f"{reason} Take that chance from 1.", Minus(1, different)
    return reason, different


def _poker(solver: Solver, event: Event) -> tuple[str, Expression] | None:
    if not isinstance(event, Poker) or (len(set(event.positions)) or solver.question.draws) != 5:
        return None
    if solver.question.replace or solver.pool.size != 52 or set(solver.pool.cards) != _PACK:
        return None
    if not event.or_better:
        reason, hands = POKER_COUNTS[event.pattern]
        return f"{reason} Divide by the number of hands.", Over(hands, Choose(52, 5))
    # Straight flushes include the royal ones.
    names = [n for n in PATTERNS[PATTERNS.index(event.pattern) :] if n not in PATTERNS[-2:]]
    names = names or [event.pattern]
    hands = plus(*(int(evaluate(POKER_COUNTS[name][1])) for name in names))
    kinds = listed([name.replace("_", " ") for name in names], "and")
    return f"Add up the hands of each kind: {kinds}.", Over(hands, Choose(52, 5))


def _cases(solver: Solver, event: Event) -> tuple[str, Expression] | None:
    """List every way for it to happen, if there are few."""
    if any(isinstance(leaf, Poker) for leaf in leaves(event)):
        return None
    plan = solver.plan()
    logic, classes = plan.logic(event), plan.classes()
    places = sorted({position for gauge in plan.gauges for position in gauge.positions})
    draws = len(places)
    ordered = plan.replace or any(len(gauge.positions) < draws for gauge in plan.gauges)
    tries = len(classes) ** draws if ordered else comb(len(classes) + draws - 1, draws)
    if not 1 <= draws <= _MOST_FACTORS or tries > _MOST_CASES_TRIED:
        return None
    every = (
        product(classes, repeat=draws) if ordered else combinations_with_replacement(classes, draws)
    )
    cases = [hand for hand in every if _can_happen(plan, logic, places, hand)]
    if not cases:
        return "No deal of these cards makes it happen.", 0
    if len(cases) > _MOST_TERMS:
        return None
    if draws == 1:
        good = plus(*(hand[0].size for hand in cases))
        return "Count the cards that make it happen, out of all.", Over(good, plan.pool.size)
    names = "; ".join(_name(plan, hand, ordered) for hand in cases)
    ways = "There is one way" if len(cases) == 1 else f"Add the {len(cases)} ways"
    if ordered:
        terms = [_fractions(solver, [(c, c.size) for c in hand]) for hand in cases]
        return f"{ways}: {names}. {_draw_by_draw(plan.replace)}", plus(*terms)
    terms = [_hands([(c.size, k) for c, k in Counter(hand).items()]) for hand in cases]
    reason = f"{ways}: {names}. Divide by the number of hands."
    return reason, Over(plus(*terms), Choose(plan.pool.size, draws))


def _can_happen(plan: Plan, logic: Logic, places: list[int], hand: Sequence[CardClass]) -> bool:
    if not plan.replace and any(copies > c.size for c, copies in Counter(hand).items()):
        return False
    return bool(holds(logic, plan.read(dict(zip(places, hand, strict=True)))))


def _name(plan: Plan, hand: Sequence[CardClass], ordered: bool) -> str:
    everything = range(len(plan.gauges))
    if ordered:
        return " then ".join(f"[{plan.label(c, everything)}]" for c in hand)
    return " and ".join(f"{k} × [{plan.label(c, everything)}]" for c, k in Counter(hand).items())
