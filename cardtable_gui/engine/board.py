"""What lies where on the felt. Lengths are in card widths; x and y are centres."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

from msgspec import Struct

from cardtable_gui.engine.actions import Action

CARD_HEIGHT = 1.4
INDEX_WIDTH = 0.3
"""How much of a covered card must show for its index to be read."""
LINE_STEP = 0.62
"""How far apart the lines of a long row are."""
CASCADE_RISE = 0.14


class Spread(Enum):
    PILE = auto()
    ROW = auto()
    CASCADE = auto()
    """Each card up and to the right of the one before."""


class Tone(Enum):
    PLAIN = auto()
    ACTIVE = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True)
class Spot:
    """Where a zone's cards lie. Its texts go under them."""

    key: str
    """The zone."""
    name: str
    x: float
    y: float
    spread: Spread = Spread.PILE
    step: float = 0.42
    """From card to card, while `span` has room."""
    span: float = 4.0
    wraps: bool = False
    """Whether a row too long to read goes on in further lines, downwards."""
    lines: tuple[int, ...] = ()
    """How many cards lie in each line, for a row that is broken where the game says."""
    scale: float = 1.0
    caption: str = ""
    hint: str = ""
    total: str = ""
    result: str = ""
    tone: Tone = Tone.PLAIN
    colour: str = ""
    """The badge's colour, such as "#c8322d", where it names one."""
    outlined: bool = False
    selectable: bool = False
    order: tuple[int, ...] = ()
    """The rows from left to right, for a hand that sorts itself on screen only."""
    lifted: frozenset[int] = frozenset()
    dimmed: frozenset[int] = frozenset()
    cut_card: int = 0
    """How many cards of a pile lie behind its cut card."""

    @property
    def verdict(self) -> str:
        """Its words for a screen reader. A pile's caption only repeats its name and size."""
        caption = "" if self.spread is Spread.PILE or self.caption in self.name else self.caption
        parts = caption.removeprefix(f"{self.name} · "), self.total, self.result
        return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Stack:
    """Where an account's chips lie. Payments fly between stacks, even empty ones."""

    key: str
    """The account."""
    name: str
    x: float
    y: float
    cents: int = 0
    caption: str = ""
    span: float = 1.6
    """The width that chips and caption may take."""
    ring: bool = False
    tone: Tone = Tone.PLAIN
    action: Action | None = None


class Lettering(Enum):
    TITLE = auto()
    NOTE = auto()
    NAME = auto()
    RING = auto()
    PUCK = auto()
    """A letter on a solid disc, such as a dealer's button."""


@dataclass(frozen=True)
class Sign:
    """Words on the felt. With an action, they can be clicked."""

    key: str
    name: str
    x: float
    y: float
    lettering: Lettering = Lettering.NOTE
    span: float = 4.0
    tone: Tone = Tone.PLAIN
    action: Action | None = None
    hint: str = ""
    spoken: str | None = None
    """For a screen reader, in place of a name that makes sense only where it lies."""


class Arc(Struct, frozen=True):
    """A line printed on the felt, whose middle hangs `sag` below its ends."""

    key: str
    x: float
    y: float
    span: float
    sag: float
    name: str = ""


class Mat(Struct, frozen=True):
    """A darker inlay with a gold line round it, under everything else."""

    key: str
    x: float
    y: float
    span: float
    depth: float
    radius: float
    name: str = ""


Piece = Spot | Stack | Sign | Arc | Mat


class Board(Struct, frozen=True):
    """The scene scales this to fit and centres it. Keys are unique."""

    width: float
    height: float
    pieces: tuple[Piece, ...]


def text_growth(height: float) -> float:
    """How much more room than usual words need on a board this high.

    Cards shrink with the board, but words stop at a readable size in the smallest window.
    """
    return max(1.0, height / 7.5)


def row_lines(cards: int, span: float) -> int:
    """How many lines a wrapping row needs to keep every index readable."""
    return max(1, ceil(cards / (1 + int(max(0.0, span - 1) / INDEX_WIDTH))))


def card_centres(spot: Spot, count: int) -> list[tuple[float, float]]:
    """The centre of each card of a spot, by row."""
    if spot.spread is Spread.PILE or not count:
        return [(spot.x, spot.y)] * count
    span = spot.span / spot.scale
    per_line = ceil(count / row_lines(count, span)) if spot.wraps else count
    lines = spot.lines or (per_line,) * ceil(count / per_line)
    places = [(line, column) for line, size in enumerate(lines) for column in range(size)]
    per_line = max(lines)
    gaps = max(1, per_line - 1)
    step = min(spot.step, (span - 1) / gaps)
    rise = min(CASCADE_RISE, 3 * CASCADE_RISE / gaps) if spot.spread is Spread.CASCADE else 0
    centres = [(0.0, 0.0)] * count
    for (line, column), row in zip(places, spot.order or range(count), strict=False):
        across = (column - (per_line - 1) / 2) * step
        down = line * LINE_STEP - column * rise
        centres[row] = (spot.x + across * spot.scale, spot.y + down * spot.scale)
    return centres
