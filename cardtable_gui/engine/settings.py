"""A game's options, described as data so that the app can build a form for them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")


class Setting(Struct, frozen=True):
    path: str
    """A field of the options, dotted if nested: "rules.surrender", "seats.3"."""
    label: str

    def read(self, options: object) -> Any:
        for part in self.path.split("."):
            options = _child(options, part)
        return options


class Choice(Setting, frozen=True):
    choices: Mapping[Any, str]


class Number(Setting, frozen=True):
    lowest: int
    highest: int


YES_OR_NO = {True: "Yes", False: "No"}


def with_values(options: T, values: Mapping[str, Any]) -> T:
    """A copy of frozen options with these paths set, all at once, so it is checked only whole."""
    changes: dict[str, Any] = {}
    nested: dict[str, dict[str, Any]] = {}
    for path, value in values.items():
        head, _, rest = path.partition(".")
        if rest:
            nested.setdefault(head, {})[rest] = value
        else:
            changes[head] = value
    for head, inner in nested.items():
        changes[head] = with_values(_child(options, head), inner)
    whole: Any = options
    if isinstance(whole, tuple):
        whole = tuple(changes.get(str(index), item) for index, item in enumerate(whole))
    else:
        whole = replace(whole, **changes)
    result: T = whole
    return result


def _child(parent: object, part: str) -> Any:
    return parent[int(part)] if isinstance(parent, tuple) else getattr(parent, part)
