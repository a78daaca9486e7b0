"""The public facts of a poker table, and the names of its zones and accounts.

They are Structs, which are many times quicker than dataclasses to define and to pickle for a bot.
"""

from typing import Literal

from msgspec import Struct, field

from cardtable_gui.domain import Card
from cardtable_gui.engine import ONLOOKER, View

MAX_SEATS = 9
PACK = tuple(Card.pack())
DECK, MUCK, BANK = "deck", "muck", "bank"
BOARD = tuple(f"board {number}" for number in range(1, 6))
BOARD_SIZES = (0, 3, 4, 5)
"""By street."""
STREETS = ("Preflop", "Flop", "Turn", "River")

Limit = Literal["no-limit", "pot-limit", "fixed-limit"]
Level = Literal["novice", "regular", "expert"]
Occupant = Literal["open", "person", "novice", "regular", "expert"]
Verb = Literal["fold", "check", "call", "bet", "raise", "draw", "show", "muck", "deal"]
Phase = Literal["betting", "drawing", "between", "over"]


def hand_zone(seat: int) -> str:
    return f"hand {seat + 1}"


def stack_account(seat: int) -> str:
    return f"stack {seat + 1}"


def bet_account(seat: int) -> str:
    return f"bet {seat + 1}"


def pot_account(number: int) -> str:
    return f"pot {number + 1}"


class Stakes(Struct, frozen=True):
    """The terms of one hand, in cents. Antes and blinds are by position."""

    limit: Limit
    antes: tuple[int, ...]
    blinds: tuple[int, ...]
    small_bet: int
    big_bet: int
    chip: int
    """The smallest amount that can be bet or won."""
    trims_antes: bool = True
    """Whether a short ante wins only as much from each other ante."""
    recorded: bool = False
    """A hand played elsewhere, whose house rules on raising and folding are taken on trust."""


class Seat(Struct):
    """Someone at the table, with what everyone has seen of their play."""

    number: int
    name: str
    occupant: Occupant
    turns: int = 0
    """Those on which a bet or raise was allowed."""
    raises: int = 0
    bets_faced: int = 0
    folds: int = 0
    wins: int = 0
    stack_is_known: bool = True


class Player(Struct):
    """A seat's part in one hand."""

    seat: int
    started: int = 0
    ante: int = 0
    paid: int = 0
    """All wagers of this hand, `bet` among them."""
    bet: int = 0
    won: int = 0
    folded: bool = False
    answered: int | None = None
    """What it cost to stay in when this player last acted in this round."""

    @property
    def stack(self) -> int:
        return self.started - self.ante - self.paid + self.won

    @property
    def reach(self) -> int:
        """The most that `bet` can become."""
        return self.bet + self.stack

    @property
    def zone(self) -> str:
        return hand_zone(self.seat)


class Move(Struct, frozen=True):
    street: int
    position: int
    """-1 for the dealer."""
    verb: Verb
    amount: int = 0
    """The player's whole bet afterwards, or the number of cards drawn."""
    pot: int = 0
    """All chips put in before it."""
    all_in: bool = False


class Award(Struct, frozen=True):
    pot: int
    """0 is the main pot."""
    cents: int
    winners: tuple[int, ...]
    reason: str = ""


class Deal(Struct):
    """The table and its present hand. A position is an index of `players`; the button is last."""

    seats: list[Seat] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    stakes: Stakes | None = None
    """None in a hand without wagers."""
    number: int = 0
    phase: Phase = "over"
    street: int = 0
    queue: list[int] = field(default_factory=list)
    """The positions still to act in this round, in order."""
    raise_size: int = 0
    bets: int = 0
    """Bets and raises in this round, with the big blind as the first."""
    log: list[Move] = field(default_factory=list)
    awards: list[Award] = field(default_factory=list)
    near_seat: int = 0
    """The seat that onlookers see at the near edge."""
    step: int | None = None
    """How far a hand history has been played, while one is open."""
    waiting_stacks: list[int] = field(default_factory=list)
    """The chips of the game that the history interrupted, by seat number."""

    @property
    def actor(self) -> Player:
        return self.players[self.queue[0]]

    @property
    def live(self) -> list[int]:
        return [position for position, player in enumerate(self.players) if not player.folded]

    @property
    def pot(self) -> int:
        """Everything put in, with the bets of this round."""
        return sum(player.ante + player.paid for player in self.players)

    @property
    def people(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.occupant == "person"]

    def seat(self, number: int) -> Seat:
        return {seat.number: seat for seat in self.seats}[number]

    def seat_at(self, position: int) -> Seat:
        return self.seat(self.players[position].seat)

    def position_of(self, seat: int) -> int | None:
        return next((at for at, player in enumerate(self.players) if player.seat == seat), None)

    def acting_seat(self) -> int:
        return self.actor.seat if self.queue else ONLOOKER


def shown(view: View[Deal], *zones: str) -> list[Card]:
    """The cards of these zones that the seat can see."""
    return [card for zone in zones for card in view.zones.get(zone, ()) if isinstance(card, Card)]


def seen_elsewhere(view: View[Deal], *zones: str) -> list[Card]:
    """The cards outside these zones that the seat has seen, and that therefore cannot come."""
    others = (cards for zone, cards in view.remembered.items() if zone not in zones)
    return [card for cards in others for card in cards if isinstance(card, Card)]


def is_readable(view: View[Deal], *zones: str) -> bool:
    return all(None not in view.zones.get(zone, ()) for zone in zones)
