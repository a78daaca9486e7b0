"""The probability lab: exact answers, their working, and experiments. See docs/lab-library.md.

Its names load on first use, so that a window can open before all the maths is imported. None of
them loads NumPy or Numba; `lab.experiments` and `lab.heat_maps` do.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable_gui.lab.answers import Answer, answer, distribution, finish
    from cardtable_gui.lab.card_sets import Cards, CardSet, attribute_values, matches, noun, picked
    from cardtable_gui.lab.class_codes import class_code, new_class_code, seed_of
    from cardtable_gui.lab.exact import Distribution, ImpossibleCondition
    from cardtable_gui.lab.notation import Step
    from cardtable_gui.lab.pictures import (
        Branch,
        TwoWay,
        cards_that_count,
        tree,
        two_events,
        two_way,
    )
    from cardtable_gui.lab.questions import (
        MAX_DRAWS,
        PATTERNS,
        SCALES,
        Alike,
        And,
        At,
        Count,
        Event,
        Not,
        Or,
        Poker,
        Question,
        Sum,
        Until,
        Variable,
    )
    from cardtable_gui.lab.shuffling import (
        SHUFFLES,
        exact_riffle_distance,
        riffle_distance,
        rising_chances,
        rising_sequences,
        shuffle_orders,
        swap_orders,
    )
    from cardtable_gui.lab.tallies import Point, Tally, Trial, band, interval
    from cardtable_gui.lab.typed import Mark, mark

__all__ = [
    "MAX_DRAWS", "PATTERNS", "SCALES", "SHUFFLES", "Alike", "And", "Answer", "At", "Branch",
    "CardSet", "Cards", "Count", "Distribution", "Event", "ImpossibleCondition", "Mark", "Not",
    "Or", "Point", "Poker", "Question", "Step", "Sum", "Tally", "Trial", "TwoWay", "Until",
    "Variable", "answer", "attribute_values", "band", "cards_that_count", "class_code",
    "distribution", "exact_riffle_distance", "finish", "interval", "mark", "matches",
    "new_class_code", "noun", "picked", "riffle_distance", "rising_chances", "rising_sequences",
    "seed_of", "shuffle_orders", "swap_orders", "tree", "two_events", "two_way",
]  # fmt: skip

_MODULES = (
    "shuffling", "card_sets", "questions", "class_codes", "typed", "tallies", "notation", "exact",
    "answers", "pictures",
)  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    def __dir__() -> list[str]:
        return __all__
