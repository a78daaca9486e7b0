"""One simple condition or variable, as a row of chips."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cardtable_gui.domain import BaseCard, Card
from cardtable_gui.lab import drafts
from cardtable_gui.lab.card_sets import CardSet, a_noun, attribute_values, listed, noun
from cardtable_gui.lab.questions import (
    MAX_DRAWS,
    PATTERNS,
    SCALES,
    Alike,
    At,
    Count,
    Leaf,
    Measure,
    Poker,
    Sum,
    Until,
    ordinal,
)
from cardtable_gui.lab.ui.chips import Chip, Popup, Tile, Word, choice, grid, marked, menu, number

_HANDS = dict(
    zip(
        PATTERNS,
        (
            "Ks Jh 8d 5c 2h", "9s 9h Kd 5c 2h", "9s 9h 5d 5c Kh", "7s 7h 7d Kc 2h",
            "5s 6h 7d 8c 9h", "Kh Jh 8h 5h 2h", "Ks Kh Kd 9c 9h", "8s 8h 8d 8c Kh",
            "5c 6c 7c 8c 9c", "Ts Js Qs Ks As", "As Ah Ad Ac As",
        ),
        strict=True,
    )
)  # fmt: skip
_MOST_POSITIONS = 52
_FACES_TO_CHOOSE_FROM = 26
_LARGEST_TOTAL = 999_999_999


class Phrase:
    """`put` gets the leaf as each click leaves it."""

    def __init__(
        self, leaf: Leaf, deck: Mapping[BaseCard, int], draws: int, put: Callable[[Leaf], object]
    ) -> None:
        self._leaf, self._deck, self._draws, self._put = leaf, deck, draws, put

    @property
    def opening(self) -> str:
        """The first words, which name the kind."""
        leaf = self._leaf
        if isinstance(leaf, Count) and leaf.is_event:
            return "there is" if self._is_one(leaf) else "there are"
        return {
            Count: "the number of",
            At: "the card drawn",
            Sum: "the total",
            Alike: "the largest group",
            Until: "the wait",
            Poker: "the poker hand",
        }[type(leaf)]

    def words(self) -> list[QWidget]:
        """What follows the opening."""
        match leaf := self._leaf:
            case Count():
                cards = self._cards(leaf.cards, noun(leaf.cards, not self._is_one(leaf)))
                return [*self._bounds(leaf, ""), cards, *self._positions("among", leaf.positions)]
            case At():
                cards = self._cards(leaf.cards, a_noun(leaf.cards))
                if self._draws == 1:
                    return [Word("is"), cards]
                place = number(
                    "Which card", leaf.position, range(1, 15), (1, MAX_DRAWS),
                    lambda n: self._change(position=n), ordinal,
                )  # fmt: skip
                return [place, Word("is"), cards]
            case Sum():
                where = self._positions("of", leaf.positions)
                return [*where, Word("counting"), self._points(leaf), *self._bounds(leaf, "is")]
            case Alike():
                names = [*attribute_values(self._deck), "name"]
                choices = self._choices({name: {"attribute": name} for name in names})
                shared = menu("What they share", choices, leaf.attribute)
                where = self._positions("among", leaf.positions)
                return [Word("of one"), shared, *where, *self._bounds(leaf, "has")]
            case Until():
                first = [Word("for the first"), self._cards(leaf.cards, noun(leaf.cards))]
                unit = Word("draws" if leaf.is_event else "in draws")
                return [*first, *self._bounds(leaf, "takes"), unit]
            case Poker():
                ways = {"and no better": {"or_better": False}, "or better": {"or_better": True}}
                better = menu("Better hands", self._choices(ways), list(ways)[leaf.or_better])
                where = self._positions("of", leaf.positions)
                return [*where, Word("is"), self._pattern(leaf), better]

    @staticmethod
    def _is_one(leaf: Count) -> bool:
        return set(leaf.bounds) - {None} == {1}

    def _change(self, **changes: Any) -> None:
        self._put(replace(self._leaf, **changes))

    def _choices(self, changes: Mapping[str, Mapping[str, Any]]) -> dict[str, Callable[[], object]]:
        return {text: partial(self._change, **change) for text, change in changes.items()}

    def _cards(self, wanted: CardSet, text: str) -> Chip:
        def pick(chip: Chip) -> None:
            from cardtable_gui.lab.ui.card_picker import CardPicker

            picker = CardPicker(self._deck, wanted)
            picker.changed.connect(lambda cards: self._change(cards=cards))
            Popup(chip, "Click what counts: a kind of card, or single cards").open(
                picker, done=True
            )

        found = list(islice(drafts.members(wanted, self._deck), _FACES_TO_CHOOSE_FROM))
        faces = found if len(found) <= 3 else [found[0], found[len(found) // 3], found[-1]]
        return Chip(text, "Cards that count", pick, faces if wanted else [None])

    def _bounds(self, leaf: Measure, verb: str) -> list[QWidget]:
        if not leaf.is_event:
            return []
        low, high = leaf.bounds
        value = low if low is not None else high or 0
        unset = dict.fromkeys(("exactly", "at_least", "at_most"))
        ways = {
            "at least": unset | {"at_least": value},
            "exactly": unset | {"exactly": value},
            "at most": unset | {"at_most": value},
            "from … to": unset | {"at_least": value, "at_most": max(value + 1, high or 0)},
        }
        fields = [field for field in unset if getattr(leaf, field) is not None]
        current = "from … to" if len(fields) == 2 else fields[0].replace("_", " ")
        how = menu("Comparison", self._choices(ways), current)
        numbers = [self._bound(leaf, field) for field in fields]
        if len(fields) == 2:
            how.say("from")
            numbers.insert(1, Word("to"))
        return [*([Word(verb)] if verb else []), how, *numbers]

    def _bound(self, leaf: Measure, field: str) -> QWidget:
        value = getattr(leaf, field)

        def put(new: int) -> None:
            # One end of a range pushes the other along.
            changes = {field: new}
            if leaf.at_least is not None and leaf.at_most is not None:
                changes = {"at_least": min(leaf.at_least, new), "at_most": max(leaf.at_most, new)}
            self._change(**changes | {field: new})

        if isinstance(leaf, Sum):
            start = value - 13 if value < 0 else max(0, value - 13)
            limits = (-_LARGEST_TOTAL, _LARGEST_TOTAL)
            return number("Total", value, range(start, start + 28), limits, put)
        least = 0 if isinstance(leaf, Count) else 1
        most = 14 if isinstance(leaf, Until) else min(self._draws, 20)
        return number("How many", value, range(least, most + 1), (least, MAX_DRAWS), put)

    def _positions(self, word: str, positions: tuple[int, ...]) -> list[QWidget]:
        def pick(chip: Chip) -> None:
            def put() -> None:
                self._change(positions=tuple(n for n, c in places.items() if c.isChecked()))

            shown = range(1, min(self._draws, _MOST_POSITIONS) + 1)
            places = {n: choice(ordinal(n), "Card", n in positions, put) for n in shown}
            for place in places.values():
                place.faces = [None]
            popup = Popup(chip, "Look only at these cards")
            every = choice(
                "All of them", "", False, popup.then(partial(self._change, positions=()))
            )
            popup.open(grid(places.values(), 7), every, done=True)

        if self._draws == 1:
            return []
        named = listed([ordinal(position) for position in positions], "and")
        every = f"all {self._draws} cards" if self._draws > 2 else "both cards"
        text = f"the {named}" if positions else every
        return [Word(word), Chip(text, "Which cards", pick)]

    def _points(self, leaf: Sum) -> Chip:
        ways: dict[str, dict[str, Any]] = {}
        if drafts.has_ranks(self._deck):
            ways = {text: {"points": key, "attribute": "rank"} for key, (text, _) in SCALES.items()}
        ways |= {
            name: {"points": "number", "attribute": name}
            for name in drafts.number_attributes(self._deck)
        }
        now = {"points": leaf.points, "attribute": leaf.attribute}
        current = next((text for text, way in ways.items() if way == now), "its own points")
        return menu("What each card is worth", self._choices(ways), current)

    def _pattern(self, leaf: Poker) -> Chip:
        def pick(chip: Chip) -> None:
            popup = Popup(chip, "Poker hand")
            tiles = []
            for pattern, cards in _HANDS.items():
                act = popup.then(partial(self._change, pattern=pattern))
                tile = Tile(pattern.replace("_", " ").capitalize(), "", Card.parse_many(cards), act)
                tiles.append(marked(tile, pattern == leaf.pattern))
            popup.open(grid(tiles, 3))

        faces = Card.parse_many(_HANDS[leaf.pattern])
        return Chip(leaf.pattern.replace("_", " "), "Poker hand", pick, faces)
