"""The base classes of a game and of its bots."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, TypeVar, cast

import msgspec

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine.actions import Action, Drop, IllegalAction, Position
from cardtable_gui.engine.board import Board
from cardtable_gui.engine.controls import Button, Controls
from cardtable_gui.engine.odds import Question, RuledOut
from cardtable_gui.engine.settings import Setting
from cardtable_gui.engine.state import State
from cardtable_gui.engine.table import Table
from cardtable_gui.engine.view import View, view_of

Options = TypeVar("Options")
Data = TypeVar("Data")


@dataclass(frozen=True)
class Nothing:
    """The options, or the data, of a game that has none."""


class Bot(ABC, Generic[Data]):
    slow: ClassVar[bool] = False
    """Whether the app must ask it in the worker process, to which it is then pickled."""

    @abstractmethod
    def choose(self, view: View[Data], actions: Sequence[Action], random: Random) -> Action: ...


class Controller(ABC, Generic[Options, Data]):
    """A game's rules and looks. It keeps nothing but its options.

    Options are a frozen dataclass and data a plain one, with a default for every field. Only
    `start`, `carry_over` and `apply` touch the true table; the rest see one seat's view.
    """

    id: ClassVar[str]
    name: ClassVar[str] = ""
    """For a plug-in, which has no manifest. Its docstring is its summary and its page of rules."""
    options_type: type[Options] = cast(Any, Nothing)
    data_type: type[Data] = cast(Any, Nothing)

    settings: ClassVar[Mapping[str, Sequence[Setting]]] = {}
    """The options form, by heading."""
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of values, by setting path."""
    draw_zone: ClassVar[str] = "deck"
    """The pile whose next card the counter asks about. With "" it shows the unseen cards alone."""
    counts_by_grid: ClassVar[bool] = False
    """Whether the counter opens on its grid where there is no room for the bars as well."""
    has_private_cards: ClassVar[bool] = True
    """Whether a card can be shown to some seats only. If not, a save with one is refused."""
    opening: ClassVar[Action | None] = None
    """Played for the user on a first visit, so that the table is not bare."""

    def __init__(self, options: Options | None = None, betting: bool = True) -> None:
        self.options = self.options_type() if options is None else options
        self.betting = betting

    # Rules

    @abstractmethod
    def cards(self) -> Sequence[BaseCard]:
        """Every card of the game, in the deck's own order."""

    @abstractmethod
    def start(self, table: Table[Data]) -> None:
        """Add the zones, with all of `cards()` in them, and set up the first turn."""

    @abstractmethod
    def legal_actions(self, view: View[Data]) -> list[Action]:
        """For the seat to act; none when the game is over. A sample, if there are too many."""

    @abstractmethod
    def apply(self, table: Table[Data], action: Action) -> None:
        """Carry out an action that `refusal` allowed."""

    def refusal(self, view: View[Data], action: Action) -> str | None:
        """Why the action is not allowed, or None: the one check behind "can I?" and "do it"."""
        return None if action in self.legal_actions(view) else "You cannot do that now."

    def to_act(self, data: Data) -> int:
        return 0

    def viewer(self, data: Data) -> int:
        """The seat whose view the window shows."""
        return 0

    def cover(self, data: Data) -> str:
        """The viewer's name, if people who share the screen keep secrets from each other.

        The window then shows an onlooker's view each time the viewer changes, until they say so.
        """
        return ""

    def bot(self, data: Data) -> Bot[Data] | None:
        """The bot whose turn it is, or None if a person's."""
        return None

    def turn(self, data: Data) -> object:
        """Changes once a decision is over, so that a late click cannot act on the next one."""
        return self.to_act(data)

    def live_options(self, data: Data) -> Options:
        """The options, with whatever play has changed about them."""
        return self.options

    def carry_over(self, table: Table[Data], previous: View[Data]) -> None:
        """After `start`, when only the options changed: keep what should outlast the change."""

    def check(self, view: View[Data]) -> None:
        """Raise ValueError if a table read from a file cannot arise in play.

        It is called with the window's view, and with that of each seat that has a private zone.
        """

    # Looks

    @abstractmethod
    def board(self, view: View[Data], aspect: float) -> Board:
        """Lay out the felt for a window `aspect` times as wide as it is high."""

    def controls(self, view: View[Data], selection: tuple[Position, ...]) -> Controls:
        cardless = (action for action in self.legal_actions(view) if not action.cards)
        return Controls(tuple(Button(action.name.capitalize(), action) for action in cardless))

    def click(self, view: View[Data], zone: str, row: int | None) -> Action | None:
        """What a click on a card, or on an empty zone, asks for. None selects the card."""
        clicked = () if row is None else (Position(zone, row),)
        return next((a for a in self.legal_actions(view) if clicked and a.cards == clicked), None)

    def double_click(self, view: View[Data], card: Position) -> Action | None:
        """For a selectable card. Elsewhere a double click is two clicks."""
        return None

    def drop(self, view: View[Data], cards: tuple[Position, ...], where: Drop) -> Action:
        """What dropping cards asks for. Raise IllegalAction to say why it means nothing."""
        for action in self.legal_actions(view):
            if where.zone and (action.cards, action.target) == (cards, where.zone):
                return action
        raise IllegalAction("That cannot go there.")

    # Counter

    def question(self, view: View[Data]) -> Question | None:
        """What the counter asks while the user has picked no cards."""
        return None

    def ruled_out(self, view: View[Data]) -> RuledOut | None:
        return None

    def figures(self, view: View[Data]) -> Mapping[str, str]:
        """Small readouts under the counter, by caption."""
        return {}

    # Provided

    @cached_property
    def full_deck(self) -> Mapping[BaseCard, int]:
        # A plain dict, which each view can copy without hashing a card.
        return dict(Counter(self.cards()))

    def data_of(self, state: State) -> Data:
        return msgspec.json.decode(state.data, type=self.data_type)

    def view(self, state: State, seat: int | None = None) -> View[Data]:
        """A seat's view; by default, the one that the window shows."""
        data = self.data_of(state)
        return view_of(state, self.viewer(data) if seat is None else seat, self.full_deck, data)


AnyController = Controller[Any, Any]
