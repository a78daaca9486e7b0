"""Dealing, playing to a trick and gathering it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, Generic, TypeVar

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine import (
    EVERYONE,
    NOBODY,
    Action,
    Controller,
    Drop,
    IllegalAction,
    Position,
    Table,
    View,
    only,
)
from cardtable_gui.games.tricks.state import DECK, LAST, Play, Trick, TrickData, hand, played, won

Options = TypeVar("Options")
Data = TypeVar("Data", bound=TrickData)
C = TypeVar("C", bound=BaseCard)

PLAY = "play"


def follow_suit(card: C, held: Sequence[C], led: str, suit_of: Callable[[C], str]) -> str | None:
    """Why `card` may not be played to a lead of `led`, a plural such as "hearts", or None."""
    if suit_of(card) != led and any(suit_of(other) == led for other in held):
        return f"You must follow suit: {led} were led."
    return None


class TrickGame(Controller[Options, Data], Generic[Options, Data, C]):
    """A game supplies the four abstract methods here, and calls the rest from its own phases."""

    draw_zone = ""

    @abstractmethod
    def objection(self, data: Data, card: C, held: Sequence[C], trick: Sequence[C]) -> str | None:
        """Why a hand of `held` may not add `card` to `trick`, which is empty for a lead."""

    @abstractmethod
    def winning_place(self, data: Data, trick: Sequence[C]) -> int:
        """Which card of a complete trick wins it, counting the lead as 0."""

    @abstractmethod
    def sort_key(self, data: Data, card: C) -> Any:
        """Orders a hand from left to right."""

    @abstractmethod
    def seat_name(self, seat: int) -> str: ...

    def keepers(self, data: Data, trick: Trick) -> list[int]:
        """Whose pile each card of a trick joins. It is already last in `data.play.tricks`."""
        assert trick.winner is not None
        return [trick.winner] * len(trick.cards)

    # Dealing

    def add_zones(self, table: Table[Data], seats: int) -> None:
        table.data.play = Play(seats)
        table.add_zone(DECK, NOBODY, self.cards())
        table.add_zone(LAST, EVERYONE)
        for seat in range(seats):
            table.add_zone(hand(seat), only(seat))
            table.add_zone(played(seat), EVERYONE)
            table.add_zone(won(seat), NOBODY)

    def collect(self, table: Table[Data], *other_zones: str) -> None:
        """Return every card to the deck, shuffle it, and forget the play."""
        seats = table.data.play.seats
        zones = [zone(seat) for zone in (hand, played, won) for seat in range(seats)]
        table.data.play = Play(seats)
        table.move(table.positions(LAST, *zones, *other_zones), DECK)
        table.shuffle(DECK)

    # Playing

    def begin_play(self, table: Table[Data], leader: int) -> None:
        table.data.play.current = Trick(leader)

    def play_card(self, table: Table[Data], position: Position) -> Trick | None:
        """Returns the trick if this completes it. After the last, `play.current` is None."""
        play = table.data.play
        trick, seat = play.current, play.turn
        assert trick is not None
        assert seat is not None
        trick.cards.append(table.card(position).name)
        table.move([position], played(seat))
        if len(trick.cards) < play.seats:
            return None
        self._gather(table, trick)
        return trick

    def put_away(self, table: Table[Data]) -> None:
        """Turn the trick on review down onto its keepers' piles. Call it before counting them."""
        keepers = table.data.play.keepers
        for keeper in dict.fromkeys(keepers):
            rows = [row for row, seat in enumerate(keepers) if seat == keeper]
            keepers = table.data.play.keepers = [seat for seat in keepers if seat != keeper]
            table.move([Position(LAST, row) for row in rows], won(keeper))

    def _gather(self, table: Table[Data], trick: Trick) -> None:
        play = table.data.play
        lying = table.positions(*map(played, play.players(trick)))
        place = self.winning_place(table.data, self.cards_of(trick))
        trick.winner = play.seat_after(trick.leader, place)
        table.pause()
        self.put_away(table)
        play.tricks.append(trick)
        play.current = Trick(trick.winner) if table.count(hand(trick.winner)) else None
        play.keepers = self.keepers(table.data, trick)
        table.move(lying, LAST)

    # What a seat can tell

    @cached_property
    def by_name(self) -> Mapping[str, C]:
        deck: Sequence[Any] = self.cards()
        return {card.name: card for card in deck}

    def cards_of(self, trick: Trick | None) -> list[C]:
        return [self.by_name[name] for name in trick.cards] if trick else []

    def held(self, view: View[Data], seat: int) -> list[C]:
        """The cards of a hand that the view shows."""
        cards: list[Any] = view.shown(hand(seat))
        return cards

    def hand_to_play(self, view: View[Data]) -> int | None:
        """The hand whose turn it is, if the view shows all of it."""
        play = view.data.play
        if play.current is None or play.turn is None or len(play.current.cards) == play.seats:
            return None
        return None if None in view.zones[hand(play.turn)] else play.turn

    def card_plays(self, view: View[Data]) -> list[Action]:
        """The legal plays of the hand whose turn it is."""
        seat = self.hand_to_play(view)
        if seat is None:
            return []
        held, trick = self.held(view, seat), self.cards_of(view.data.play.current)
        return [
            Action(PLAY, (Position(hand(seat), row),))
            for row, card in enumerate(held)
            if self.objection(view.data, card, held, trick) is None
        ]

    def play_refusal(self, view: View[Data], action: Action) -> str | None:
        """The `refusal` of a PLAY action."""
        seat = self.hand_to_play(view)
        if seat is None:
            return "No card can be played now."
        if len(action.cards) != 1 or not view.holds(action.cards[0]):
            return "Play one card."
        zone, row = action.cards[0]
        if zone != hand(seat):
            return f"The next card must come from {self.seat_name(seat)}."
        held = self.held(view, seat)
        return self.objection(view.data, held[row], held, self.cards_of(view.data.play.current))

    def check(self, view: View[Data]) -> None:
        seats = range(view.data.play.seats)
        zones = chain((DECK, LAST), (zone(seat) for seat in seats for zone in (hand, played, won)))
        if not all(zone in view.zones for zone in zones):
            raise ValueError("its zones do not match its seats")
        self.check_tricks(view)

    def check_tricks(self, view: View[Data]) -> None:
        play = view.data.play
        names = [name for trick in play.so_far for name in trick.cards]
        in_hands = {card.name for seat in range(play.seats) for card in self.held(view, seat)}
        leaders = [trick.leader for trick in (*play.tricks, play.current) if trick]
        winners = [trick.winner for trick in play.tricks]
        lying = [view.shown(played(seat)) for seat in range(play.seats)]
        expected: list[list[C]] = [[] for _ in lying]
        if play.current:
            cards = self.cards_of(play.current)
            for seat, card in zip(play.players(play.current), cards, strict=True):
                expected[seat].append(card)
        if (
            lying != expected
            or None in view.zones.get(hand(view.seat), ())
            or len(self.by_name.keys() & names) != len(names)
            or len(play.keepers) != len(view.zones[LAST])
            or not in_hands.isdisjoint(names)
            or any(seat not in range(play.seats) for seat in (*play.keepers, *leaders, *winners))
            or any(a != b for a, b in zip(winners, leaders[1:], strict=False))
            or any(len(trick.cards) != play.seats for trick in play.tricks)
            or (play.current is not None and len(play.current.cards) >= play.seats)
        ):
            raise ValueError("the tricks do not match the cards on the table")

    # Gestures. An illegal card still gives an action, so that its refusal says why.

    def click(self, view: View[Data], zone: str, row: int | None) -> Action | None:
        if row is None or not self._is_in_play(view, Position(zone, row)):
            return None
        return Action(PLAY, (Position(zone, row),))

    def drop(self, view: View[Data], cards: tuple[Position, ...], where: Drop) -> Action:
        if not all(self._is_in_play(view, card) for card in cards):
            raise IllegalAction("That card cannot be played now.")
        if where.zone not in ("", *map(played, range(view.data.play.seats))):
            raise IllegalAction("Drop a card in the middle of the table to play it.")
        return Action(PLAY, cards)

    def _is_in_play(self, view: View[Data], card: Position) -> bool:
        play = view.data.play
        in_a_hand = card.zone in map(hand, range(play.seats))
        return play.current is not None and in_a_hand and view.card(card) is not None
