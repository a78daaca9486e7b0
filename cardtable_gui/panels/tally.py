"""A deck sorted into the counter's columns and rows, and what the user has picked of it."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine import Question

_MOST_ROWS = 8
_MOST_NAMED = 6

Cards = frozenset[BaseCard]


class Tally:
    """Columns follow the cards' first attribute, or else their names; rows follow the second."""

    def __init__(self, full: Mapping[BaseCard, int]) -> None:
        self.full = full
        traits = {card: card.attributes for card in full}
        names = list(dict.fromkeys(name for attributes in traits.values() for name in attributes))
        first = names[0] if names else "card"
        self.columns = _grouped((traits[card].get(first, card.name), card) for card in full)
        self.tallest = max((copies(full, cards) for cards in self.columns.values()), default=1)
        self.rows: dict[str, Cards] = {}
        for name in names[1:]:
            rows = _grouped((traits[card].get(name, "–"), card) for card in full)
            if len(rows) <= _MOST_ROWS:
                self.rows = rows
                break


def copies(pool: Mapping[BaseCard, int], cards: Iterable[BaseCard]) -> int:
    return sum(pool[card] for card in cards)


class Picks(Struct):
    """Columns, rows and cells that the user asks about, by name."""

    groups: dict[str, Cards] = {}

    def toggle(self, name: str, cards: Cards) -> None:
        if self.groups.pop(name, None) is None and cards:
            self.groups[name] = cards

    def question(self) -> Question | None:
        if not self.groups:
            return None
        *others, last = self.groups
        if len(others) >= _MOST_NAMED:
            title = "Next card is one that you picked"
        else:
            title = f"Next card is {', '.join(others)}{' or ' if others else ''}{last}"
        return Question(title, frozenset().union(*self.groups.values()))


def _grouped(pairs: Iterable[tuple[str, BaseCard]]) -> dict[str, Cards]:
    groups: dict[str, list[BaseCard]] = {}
    for name, card in pairs:
        groups.setdefault(name, []).append(card)
    return {name: frozenset(cards) for name, cards in groups.items()}
