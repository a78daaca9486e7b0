"""What hold'em and draw share: seats, the button, turns and wagers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar

from cardtable_gui.domain import Card
from cardtable_gui.engine import (
    ONLOOKER,
    Action,
    Board,
    Bot,
    Controller,
    Controls,
    Position,
    Table,
    View,
)
from cardtable_gui.engine.figures import CENTS
from cardtable_gui.games.poker import betting, buttons
from cardtable_gui.games.poker.bots import PokerBot
from cardtable_gui.games.poker.buttons import CALL, DEAL, FOLD
from cardtable_gui.games.poker.dealer import Dealer
from cardtable_gui.games.poker.layout import Layout
from cardtable_gui.games.poker.options import PRESETS, SETTINGS, PokerOptions
from cardtable_gui.games.poker.saved import check_table
from cardtable_gui.games.poker.state import (
    BANK,
    DECK,
    MAX_SEATS,
    PACK,
    Deal,
    Seat,
    stack_account,
)


class Poker(Controller[PokerOptions, Deal]):
    options_type = PokerOptions
    data_type = Deal
    settings = SETTINGS
    presets = PRESETS
    opening = DEAL

    title: ClassVar[str]
    dealer_type: ClassVar[type[Dealer]]

    def cards(self) -> Sequence[Card]:
        return PACK

    def start(self, table: Table[Deal]) -> None:
        self.dealer_type(table).add_zones()
        self.take_seats(table, [])

    def take_seats(self, table: Table[Deal], stacks: Sequence[int]) -> None:
        """Seat the players of the options. Any that `stacks` leaves without chips buys in."""
        deal, occupants = table.data, self.options.seats
        person = "You" if occupants.count("person") == 1 else "Player {}"
        names = {"person": person} | {o: f"{o.title()} {{}}" for o in occupants if o != "person"}
        deal.seats = [
            Seat(number, names[occupant].format(number + 1), occupant)
            for number, occupant in enumerate(occupants)
            if occupant != "open"
        ]
        deal.near_seat = (deal.people or [deal.seats[0].number])[0]
        deal.players, deal.phase, deal.stakes, deal.step = [], "over", None, None
        if self.betting:
            kept = dict(enumerate(stacks))
            for number in (seat.number for seat in deal.seats):
                wanted = kept.get(number) or self.options.buy_in * CENTS
                account = stack_account(number)
                table.pay((BANK, account, wanted - table.chips(account)))

    def carry_over(self, table: Table[Deal], previous: View[Deal]) -> None:
        """Whoever keeps a seat keeps their chips, and a hand in play is called off."""
        self.take_seats(table, stacks_between_hands(previous, self.options))

    def live_options(self, data: Deal) -> PokerOptions:
        return replace(self.options, history=None)

    def to_act(self, data: Deal) -> int:
        return data.acting_seat() if data.queue else self.viewer(data)

    def viewer(self, data: Deal) -> int:
        people = data.people
        if len(people) == 1:
            return people[0]
        waiting = (data.players[position].seat for position in data.queue)
        return next((seat for seat in waiting if seat in people), ONLOOKER)

    def cover(self, data: Deal) -> str:
        viewer = self.viewer(data)
        return data.seat(viewer).name if len(data.people) > 1 and viewer != ONLOOKER else ""

    def bot(self, data: Deal) -> Bot[Deal] | None:
        occupant = data.seat(data.actor.seat).occupant if data.queue else "person"
        return None if occupant == "person" or occupant == "open" else PokerBot(occupant)

    def turn(self, data: Deal) -> object:
        return data.number, data.street, len(data.log), data.acting_seat()

    def legal_actions(self, view: View[Deal]) -> list[Action]:
        deal = view.data
        if deal.phase == "over":
            return [DEAL]
        if deal.stakes is None:
            return [CALL]
        actions = [FOLD, CALL] if betting.owed(deal, deal.actor) else [CALL]
        if betting.why_no_raise(deal) is None:
            sizes = {*betting.raise_bounds(deal), betting.sized_raise(deal, 1)}
            actions += [Action("raise", amount=cents) for cents in sorted(sizes)]
        return actions

    def refusal(self, view: View[Deal], action: Action) -> str | None:
        deal = view.data
        if deal.phase == "betting" and deal.stakes is not None:
            if action == Action("raise", amount=action.amount):
                return betting.why_not_raise_to(deal, action.amount)
            if action == FOLD and not betting.owed(deal, deal.actor):
                return "There is no bet to fold to: you can check for free."
        if action == DEAL and deal.phase != "over":
            return "Finish this hand first."
        return super().refusal(view, action)

    def apply(self, table: Table[Deal], action: Action) -> None:
        deal, dealer = table.data, self.dealer_type(table)
        if deal.acting_seat() in deal.people:
            deal.near_seat = deal.actor.seat
        self.carry_out(dealer, action)
        dealer.play_on()

    def carry_out(self, dealer: Dealer, action: Action) -> None:
        match action.name:
            case "deal":
                self._begin_hand(dealer)
            case "fold":
                dealer.fold()
            case "call":
                dealer.call()
            case "raise":
                dealer.raise_to(action.amount)

    def check(self, view: View[Deal]) -> None:
        check_table(view, self.dealer_type, self.options, self.betting)

    def board(self, view: View[Deal], aspect: float) -> Board:
        return Layout(self, view, aspect).board()

    def controls(self, view: View[Deal], selection: tuple[Position, ...]) -> Controls:
        return buttons.controls(self, view, selection)

    def click(self, view: View[Deal], zone: str, row: int | None) -> Action | None:
        is_dealers_move = view.data.phase == "over" or view.data.stakes is None
        if zone == DECK and is_dealers_move and view.data.phase != "drawing":
            return self.legal_actions(view)[0]
        return None

    def is_decided(self, view: View[Deal]) -> bool:
        """Whether, without rebuys, one player has all the chips or every person is out."""
        return bool(view.data.players) and self._needs_restart(view.data, view.chips.get)

    def _needs_restart(self, deal: Deal, chips: Callable[[str], int | None]) -> bool:
        if not self.betting or self.options.rebuys:
            return False
        funded = {seat.number for seat in deal.seats if chips(stack_account(seat.number))}
        return len(funded) < 2 or bool(deal.people and funded.isdisjoint(deal.people))

    def _begin_hand(self, dealer: Dealer) -> None:
        table, deal = dealer.table, dealer.deal
        before = [player.seat for player in deal.players]
        dealer.gather()
        deal.number += 1
        seats = [seat.number for seat in deal.seats]
        if self._needs_restart(deal, table.chips):
            self.take_seats(table, [])
            deal.phase = "between"
        elif self.betting and self.options.rebuys:
            broke = [account for account in map(stack_account, seats) if not table.chips(account)]
            table.pay(*((BANK, account, self.options.buy_in * CENTS) for account in broke))
        if self.betting:
            seats = [seat for seat in seats if table.chips(stack_account(seat))]
        stakes = self.options.stakes(len(seats)) if self.betting else None
        dealer.seat_players(_next_order(seats, before, deal.near_seat), stakes)
        table.shuffle(DECK)
        dealer.post()
        dealer.deal_hands()
        dealer.open_round()


def stacks_between_hands(view: View[Deal], options: PokerOptions) -> list[int]:
    """By seat number, the chips of those who would sit there under `options` too, or else 0."""
    deal = view.data
    if deal.step is not None:
        return deal.waiting_stacks
    stacks = [0] * MAX_SEATS
    for seat in deal.seats:
        if seat.occupant == options.seats[seat.number]:
            position = deal.position_of(seat.number)
            if position is None or deal.phase == "over":
                stacks[seat.number] = view.chips.get(stack_account(seat.number), 0)
            else:
                stacks[seat.number] = deal.players[position].started
    return stacks


def _next_order(seats: list[int], before: list[int], first_button: int) -> list[int]:
    """The seats from the left of the new button, given the last hand's order."""

    def after(seat: int) -> list[int]:
        return [n for n in seats if n > seat] + [n for n in seats if n <= seat]

    if not before:
        return after(first_button)
    if len(seats) == 2:
        # The big blind moves on, so no one posts it twice running when play becomes heads-up.
        return after(before[0 if len(before) == 2 else 1])
    return after(after(before[-1])[0])
