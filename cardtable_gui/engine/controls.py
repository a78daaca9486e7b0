"""What the action bar offers."""

from dataclasses import dataclass
from enum import Enum, auto

from msgspec import Struct

from cardtable_gui.engine.actions import Action
from cardtable_gui.engine.settings import Setting


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    CHIP = auto()


@dataclass(frozen=True)
class Button:
    """A button is greyed, with the reason, while its action would be refused."""

    label: str
    action: Action
    key: str = ""
    """A shortcut as Qt spells it: "H", "Space", "Del"."""
    look: Look = Look.PLAIN
    cents: int = 0
    """A chip's value."""
    hint: str = ""
    colour: str = ""
    """A plate colour such as "#c8322d", for choices that are colours."""
    keeps_selection: bool = False
    asks: tuple[Setting, ...] = ()
    """Fields of the action for the player to fill in first."""


class Slider(Struct, frozen=True):
    """Sets the amount, in cents, of one button's action. The button then shows the amount."""

    button: str
    """That button's label."""
    lowest: int
    highest: int
    step: int
    marks: tuple[tuple[str, int], ...] = ()
    """Short cuts, such as ("Pot", 1200)."""


class Tray(Struct, frozen=True):
    """A grid of buttons on the felt, for more choices than the bar holds: a bidding box."""

    title: str
    rows: tuple[tuple[Button, ...], ...]
    x: float = 0.5
    y: float = 0.45
    """Its centre, as fractions of the felt."""


@dataclass(frozen=True)
class Controls:
    buttons: tuple[Button, ...] = ()
    prompt: str = ""
    readout: tuple[str, str] | None = None
    """A caption and a large figure, such as the bankroll."""
    slider: Slider | None = None
    tray: Tray | None = None

    @property
    def all_buttons(self) -> tuple[Button, ...]:
        rows = self.tray.rows if self.tray else ()
        return (*self.buttons, *(button for row in rows for button in row))
