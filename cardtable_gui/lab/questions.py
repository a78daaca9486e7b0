"""Questions about cards: frozen values that store as TOML and read aloud as English."""

from msgspec import Struct

from cardtable_gui.domain import Rank
from cardtable_gui.domain.poker import CATEGORIES
from cardtable_gui.lab.card_sets import CardSet, a_noun, listed, noun

MAX_DRAWS = 520

_ORDER = {rank.symbol: rank.value for rank in Rank}
_PIPS = {symbol: min(value, 10) for symbol, value in _ORDER.items()}
SCALES = {
    "pips": ("ace 1, face cards 10", _PIPS),
    "blackjack": ("ace 1 or 11, face cards 10", _PIPS),
    "ace-low": ("ace 1 to king 13", _ORDER),
    "ace-high": ("two 2 to ace 14", _ORDER | {"A": 14}),
    "bridge": ("ace 4, king 3, queen 2, jack 1", {"A": 4, "K": 3, "Q": 2, "J": 1}),
}
"""The named `Sum.points`: a description, and the points of each rank."""

PATTERNS = (*CATEGORIES[:-1], "royal_flush", CATEGORIES[-1])
"""The values of `Poker.pattern`, worst first. A royal flush is also a straight flush."""

_UNCOUNTED_PATTERNS = ("high_card", "two_pair")


class _Part(Struct, frozen=True, tag_field="kind", tag=str.lower, omit_defaults=True,
            repr_omit_defaults=True, forbid_unknown_fields=True):  # fmt: skip
    pass


class Measure(_Part, frozen=True, kw_only=True):
    """A number read off the cards: a random variable as it is, an event once it has a bound."""

    exactly: int | None = None
    at_least: int | None = None
    at_most: int | None = None

    def __post_init__(self) -> None:
        if self.exactly is not None and (self.at_least, self.at_most) != (None, None):
            raise ValueError("give exactly, or at_least and at_most, but not both")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError(f"no number is at least {self.at_least} and at most {self.at_most}")

    @property
    def bounds(self) -> tuple[int | None, int | None]:
        if self.exactly is not None:
            return self.exactly, self.exactly
        return self.at_least, self.at_most

    @property
    def is_event(self) -> bool:
        return self.bounds != (None, None)

    def _range(self) -> str:
        low, high = self.bounds
        if low == high:
            return f"exactly {low}"
        if low is None:
            return f"at most {high}"
        return f"at least {low}" if high is None else f"{low} to {high}"

    def _say(self, quantity: str) -> str:
        return f"{quantity} is {self._range()}" if self.is_event else quantity


class Count(Measure, frozen=True):
    """How many of the cards are in a set. `positions` count from 1; none means every draw."""

    cards: CardSet
    positions: tuple[int, ...] = ()

    def __str__(self) -> str:
        where = _among(self.positions)
        if not self.is_event:
            return f"the number of {noun(self.cards, plural=True)}{where}"
        low, high = self.bounds
        if high == 0:
            return f"there are no {noun(self.cards, plural=True)}{where}"
        plural = {low, high} - {None} != {1}
        verb = "are" if plural else "is"
        return f"there {verb} {self._range()} {noun(self.cards, plural)}{where}"


class Sum(Measure, frozen=True):
    """The total of the cards' points.

    `points` is a name in `SCALES`, or the points for each value of `attribute`, or "number" if
    those values are whole numbers themselves. Any other card scores `otherwise`.
    """

    points: str | dict[str, int] = "pips"
    attribute: str = "rank"
    otherwise: int = 0
    positions: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.points, str) and self.points not in (*SCALES, "number"):
            raise ValueError(f"points is {listed([*SCALES, 'number'], 'or')}, not {self.points!r}")

    def __str__(self) -> str:
        where = _among(self.positions, "of")
        if self.points == "number":
            return self._say(f"the total {self.attribute}{where}")
        if isinstance(self.points, str):
            return self._say(f"the total{where} ({SCALES[self.points][0]})")
        scoring: dict[int, tuple[str, ...]] = {}
        for value, points in self.points.items():
            scoring[points] = (*scoring.get(points, ()), value)
        key = [f"{n} for {a_noun({self.attribute: values})}" for n, values in scoring.items()]
        return self._say(f"the total{where} ({', '.join([*key, f'otherwise {self.otherwise}'])})")


class Alike(Measure, frozen=True):
    """The size of the largest group of cards that share a value of `attribute`."""

    attribute: str
    positions: tuple[int, ...] = ()

    def __str__(self) -> str:
        where = _among(self.positions)
        if self.at_least is not None and self.at_most is None:
            return f"at least {self.at_least} cards{where} have the same {self.attribute}"
        if self.bounds[1] == 1:
            return f"no two cards{where} have the same {self.attribute}"
        return self._say(f"the size of the largest group of one {self.attribute}{where}")


class Until(Measure, frozen=True):
    """The draw on which the first card of a set comes.

    As a variable, the deal goes on past `Question.draws` until it does.
    """

    cards: CardSet

    @property
    def draws_needed(self) -> int:
        """To tell whether the wait is within its bounds."""
        low, high = self.bounds
        return max((low or 0) - 1, high or 0)

    def __str__(self) -> str:
        return self._say(f"the number of draws to get the first {noun(self.cards)}")


class At(_Part, frozen=True):
    """The card at `position`, counted from 1, is in a set."""

    position: int
    cards: CardSet

    def __str__(self) -> str:
        return f"the {ordinal(self.position)} card is {a_noun(self.cards)}"


class Poker(_Part, frozen=True):
    """The best poker hand in up to seven cards is one of `PATTERNS`."""

    pattern: str
    or_better: bool = False
    positions: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.pattern not in PATTERNS:
            raise ValueError(f"pattern is {listed(PATTERNS, 'or')}, not {self.pattern!r}")

    def __str__(self) -> str:
        bare = self.pattern in _UNCOUNTED_PATTERNS or self.pattern.endswith("kind")
        name = ("" if bare else "a ") + self.pattern.replace("_", " ")
        better = " or better" if self.or_better else ""
        return f"the hand{_among(self.positions, 'of')} is {name}{better}"


class _Joined(_Part, frozen=True):
    events: "tuple[Event, ...]"

    def __post_init__(self) -> None:
        if not self.events:
            raise ValueError(f'"{type(self).__name__.lower()}" needs at least one event')

    def __str__(self) -> str:
        parts = [str(part) if _is_one_clause(part) else f"({part})" for part in self.events]
        return f" {type(self).__name__.lower()} ".join(parts)


class And(_Joined, frozen=True):
    """Every one of the events happens."""


class Or(_Joined, frozen=True):
    """At least one of the events happens."""


class Not(_Part, frozen=True):
    """The event does not happen."""

    event: "Event"

    def __str__(self) -> str:
        if isinstance(self.event, At):
            return str(self.event).replace(" card is ", " card is not ", 1)
        inner = f"({self.event})" if isinstance(self.event, _Joined) else self.event
        return f"it is not true that {inner}"


Variable = Count | Sum | Alike | Until
Event = Count | Sum | Alike | Until | At | Poker | And | Or | Not


class Question(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True,
               forbid_unknown_fields=True):  # fmt: skip
    """Draw `draws` cards, then ask for the chance of `event` or the distribution of `variable`."""

    draws: int
    event: Event | None = None
    variable: Variable | None = None
    given: Event | None = None
    replace: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.draws <= MAX_DRAWS:
            raise ValueError(f"a question draws 1 to {MAX_DRAWS} cards, not {self.draws:,}")
        if (self.event is None) == (self.variable is None):
            raise ValueError("a question asks about either an event or a variable")
        if self.variable is not None and self.variable.is_event:
            raise ValueError("a variable takes no exactly, at_least or at_most")
        for part in (*leaves(self.event), *leaves(self.given)):
            self._check_positions(part)
            if isinstance(part, Measure) and not part.is_event:
                raise ValueError(f"{part} needs exactly, at_least or at_most to be an event")
        for part in leaves(self.variable):
            self._check_positions(part)

    def _check_positions(self, part: "Leaf") -> None:
        if isinstance(part, Until):
            if part.draws_needed > self.draws:
                raise ValueError(f"it takes {part.draws_needed} draws to tell whether {part}")
            return
        positions = (part.position,) if isinstance(part, At) else part.positions
        for position in positions:
            if not 1 <= position <= self.draws:
                raise ValueError(f"there is no card {position} in a draw of {self.draws}")
        if isinstance(part, Poker) and len(positions or range(self.draws)) > 7:
            raise ValueError("a poker hand is made from at most 7 cards")

    def __str__(self) -> str:
        how = f"{'with' if self.replace else 'without'} replacement"
        deal = "Draw 1 card." if self.draws == 1 else f"Draw {self.draws} cards {how}."
        if isinstance(self.variable, Until):
            deal = f"Draw cards {how}."
        asked = self.variable or f"the chance that {self.event}"
        condition = f", given that {self.given}" if self.given else ""
        return self.phrase(f"{deal} What is {asked}{condition}?")

    def phrase(self, part: object) -> str:
        """A part's English as it reads in this question: one card is not "the 1st card"."""
        return str(part).replace("the 1st card", "the card") if self.draws == 1 else str(part)


Leaf = Count | Sum | Alike | Until | At | Poker


def leaves(event: Event | None) -> list[Leaf]:
    """The simple conditions in an event, left to right."""
    if isinstance(event, And | Or):
        return [leaf for part in event.events for leaf in leaves(part)]
    if isinstance(event, Not):
        return leaves(event.event)
    return [] if event is None else [event]


def both(first: Event, second: Event | None) -> Event:
    """`first` and `second`, without nesting one `And` in another."""
    if second is None:
        return first
    pair = (first, second)
    return And(
        tuple(e for part in pair for e in (part.events if isinstance(part, And) else [part]))
    )


def _is_one_clause(event: Event) -> bool:
    """Whether an "and" or "or" after it is plainly outside it."""
    return isinstance(event.event, At) if isinstance(event, Not) else not isinstance(event, _Joined)


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


def _among(positions: tuple[int, ...], word: str = "among") -> str:
    places = sorted(set(positions))
    if len(places) < 2:
        return f" {'in' if word == 'among' else word} card {places[0]}" if places else ""
    if places == list(range(1, len(places) + 1)):
        return f" {word} the first {len(places)} cards"
    return f" {word} cards {listed([str(place) for place in places], 'and')}"
