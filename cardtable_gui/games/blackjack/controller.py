"""Blackjack as a game of the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardtable_gui.domain import BaseCard, standard_cards
from cardtable_gui.engine import (
    EVERYONE,
    NOBODY,
    Action,
    Board,
    Bot,
    Controller,
    Controls,
    Drop,
    IllegalAction,
    Position,
    Question,
    RuledOut,
    Table,
)
from cardtable_gui.games.blackjack import buttons, counting, layout, legality
from cardtable_gui.games.blackjack.bot import BasicStrategyBot
from cardtable_gui.games.blackjack.dealer import Dealer
from cardtable_gui.games.blackjack.options import PRESETS, SETTINGS, BlackjackOptions
from cardtable_gui.games.blackjack.rules import MAX_SEATS
from cardtable_gui.games.blackjack.seating import Seating
from cardtable_gui.games.blackjack.state import (
    DEALER,
    DISCARDS,
    HOUSE,
    SHOE,
    BlackjackData,
    BlackjackView,
    Phase,
    Seat,
)


class Blackjack(Controller[BlackjackOptions, BlackjackData]):
    id = "blackjack"
    options_type = BlackjackOptions
    data_type = BlackjackData
    settings = SETTINGS
    presets = PRESETS
    draw_zone = SHOE
    has_private_cards = False
    opening = Action("deal")

    def cards(self) -> Sequence[BaseCard]:
        return standard_cards(self.options.decks)

    def start(self, table: Table[BlackjackData]) -> None:
        table.data.what_if = self.options.what_if
        table.add_zone(SHOE, NOBODY, self.cards())
        table.add_zone(DISCARDS, NOBODY)
        table.add_zone(DEALER, EVERYONE)
        Seating(table, self.options, self.betting).open_table()
        Dealer(table, self.options, self.betting).shuffle()

    def legal_actions(self, view: BlackjackView) -> list[Action]:
        candidates = [button.action for button in self.controls(view, ()).buttons]
        if view.data.phase is Phase.BETTING:
            candidates += [Action("choose_seat", amount=seat.number) for seat in view.data.people]
        return [action for action in candidates if self.refusal(view, action) is None]

    def refusal(self, view: BlackjackView, action: Action) -> str | None:
        return legality.refusal(self.options, self.betting, view, action)

    def apply(self, table: Table[BlackjackData], action: Action) -> None:
        if table.data.phase is Phase.BETTING and action.name != "deal":
            Seating(table, self.options, self.betting).act(action)
        else:
            Dealer(table, self.options, self.betting).act(action.name)

    def to_act(self, data: BlackjackData) -> int:
        return data.seat

    def bot(self, data: BlackjackData) -> Bot[BlackjackData] | None:
        if data.deciding and data.active_seat.occupant == "bot":
            return BasicStrategyBot(self.options.rules_in_force(self.betting), self.options.decks)
        return None

    def turn(self, data: BlackjackData) -> object:
        if data.between_rounds:
            return data.round, data.phase
        return data.round, data.phase, data.seat, data.hand, len(data.active_seat.hands)

    def live_options(self, data: BlackjackData) -> BlackjackOptions:
        seats = tuple(seat.occupant for seat in data.seats)
        return replace(self.options, seats=seats, what_if=data.what_if)

    def carry_over(self, table: Table[BlackjackData], previous: BlackjackView) -> None:
        Seating(table, self.options, self.betting).keep_bankrolls(previous)
        table.data.what_if = previous.data.what_if

    def check(self, view: BlackjackView) -> None:
        data = view.data
        self.live_options(data)
        if [seat.number for seat in data.seats] != list(range(MAX_SEATS)):
            raise ValueError("the seats are out of order")
        if not (data.between_rounds or data.deciding) or min(data.seat, data.hand) < 0:
            raise ValueError("it is nobody's turn")
        hands = [hand for _, hand in data.all_hands()]
        if sorted(view.zones) != sorted([SHOE, DISCARDS, DEALER, *(hand.zone for hand in hands)]):
            raise ValueError("the hands and their cards do not match")
        if any(cents < 0 for account, cents in view.chips.items() if account != HOUSE):
            raise ValueError("a player has less than no chips")
        if not self.betting and (view.chips or any(hand.stake for hand in hands)):
            raise ValueError("there are chips on a table without betting")
        covered = all(0 <= seat.bet <= view.chips.get(seat.account, 0) for seat in data.players)
        if data.between_rounds and not covered:
            raise ValueError("a bet is larger than its bankroll")
        if data.deciding:
            dealt = [card is not None for card in view.zones[DEALER]]
            staked = all(view.chips.get(hand.account, 0) == hand.stake for hand in hands)
            seated = all(_is_dealt_in(view, seat) for seat in data.seats)
            if (
                dealt != [True, False][: 1 + self.options.rules.hole_card]
                or not staked
                or not seated
            ):
                raise ValueError("the round was not dealt by the rules")

    def board(self, view: BlackjackView, aspect: float) -> Board:
        return layout.board(self.options, self.betting, view, aspect)

    def controls(self, view: BlackjackView, selection: tuple[Position, ...]) -> Controls:
        return buttons.controls(self.options, self.betting, view)

    def click(self, view: BlackjackView, zone: str, row: int | None) -> Action | None:
        by_phase = {Phase.BETTING: "deal", Phase.CUT_CARD: "shuffle"}
        return Action(by_phase.get(view.data.phase, "hit")) if zone == SHOE else None

    def drop(self, view: BlackjackView, cards: tuple[Position, ...], where: Drop) -> Action:
        if cards[0].zone != SHOE:
            raise IllegalAction(
                "Only the dealer moves cards on the table. Drag from the shoe to hit."
            )
        if view.data.phase is Phase.PLAYING and where.zone != view.data.active_hand.zone:
            raise IllegalAction("To hit, drop the card on the hand that is being played.")
        return Action("hit")

    def question(self, view: BlackjackView) -> Question:
        return counting.question(view)

    def ruled_out(self, view: BlackjackView) -> RuledOut | None:
        return counting.ruled_out(view)

    def figures(self, view: BlackjackView) -> Mapping[str, str]:
        return counting.figures(view)


def _is_dealt_in(view: BlackjackView, seat: Seat) -> bool:
    hands = seat.hands
    return (
        bool(hands) == (seat.occupant != "open")
        and {hand.zone for hand in hands} == set(map(seat.zone, range(len(hands))))
        and all(
            len(view.shown(hand.zone)) == len(view.zones[hand.zone]) >= 2 - hand.from_split
            for hand in hands
        )
    )
