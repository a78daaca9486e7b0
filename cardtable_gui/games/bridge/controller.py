"""The rules of Bridge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from cardtable_gui.domain import Card
from cardtable_gui.engine import (
    EVERYONE,
    Action,
    Board,
    Bot,
    Choice,
    Controls,
    Position,
    Setting,
    Table,
    View,
    only,
)
from cardtable_gui.engine.figures import counted
from cardtable_gui.games.bridge import auction, cards, layout, scoring
from cardtable_gui.games.bridge.bots import Bidder, Player, Referee
from cardtable_gui.games.bridge.buttons import controls
from cardtable_gui.games.bridge.cards import NUMBERS, SEAT_NAMES, SUIT_NAMES, mask_of
from cardtable_gui.games.bridge.claims import Verdict
from cardtable_gui.games.bridge.saved import check_board
from cardtable_gui.games.bridge.state import (
    CALL,
    CLAIM,
    DEAL,
    SHEET_LENGTH,
    VERDICT,
    Data,
    Options,
    Phase,
    Record,
)
from cardtable_gui.games.tricks import DECK, LAST, PLAY, TrickGame, follow_suit, hand, played, won

_BLACK_AND_RED_IN_TURN = (cards.SPADES, cards.HEARTS, cards.CLUBS, cards.DIAMONDS)
_REJECTIONS = {
    Verdict.UNSURE: "Claim refused: it fails against some lie or play of the cards. Play on.",
    Verdict.TOO_EARLY: "It is too early to check that claim. Play on, and claim again.",
}


class Bridge(TrickGame[Options, Data, Card]):
    id = "bridge"
    options_type = Options
    data_type = Data
    opening = Action(DEAL)
    settings: ClassVar[Mapping[str, Sequence[Setting]]] = {
        "Seats": [
            Choice(f"people.{seat}", name, {True: "Person", False: "Bot"})
            for seat, name in enumerate(SEAT_NAMES)
        ]
    }
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {
        name: {f"people.{seat}": letter in people for seat, letter in enumerate("NESW")}
        for name, people in {"One player": "S", "Partners": "NS", "Four players": "NESW"}.items()
    }

    def cards(self) -> list[Card]:
        return list(reversed(cards.PACK))

    def start(self, table: Table[Data]) -> None:
        self.add_zones(table, 4)
        table.data.viewer = self.options.home_seat

    def carry_over(self, table: Table[Data], previous: View[Data]) -> None:
        data, old = table.data, previous.data
        data.sheet, data.totals = old.sheet, old.totals
        data.number = old.sheet[-1].number if old.sheet else 0

    # Tricks

    def objection(
        self, data: Data, card: Card, held: Sequence[Card], trick: Sequence[Card]
    ) -> str | None:
        return follow_suit(card, held, _suit_name(trick[0]), _suit_name) if trick else None

    def winning_place(self, data: Data, trick: Sequence[Card]) -> int:
        assert data.contract is not None
        return cards.winning_place([NUMBERS[card] for card in trick], data.contract.strain)

    def sort_key(self, data: Data, card: Card) -> tuple[int, int]:
        """Trumps first, and high cards first."""
        order, number = _BLACK_AND_RED_IN_TURN, NUMBERS[card]
        trump = data.contract.strain if data.contract else cards.NOTRUMP
        first = order.index(trump) if trump in order else 0
        return (order.index(number // 13) - first) % 4, -number

    def seat_name(self, seat: int) -> str:
        return SEAT_NAMES[seat]

    # Turns

    def player_of(self, data: Data, seat: int) -> int:
        """Who plays a hand. A person whose bot partner declares plays both hands."""
        contract, people = data.contract, self.options.people
        if contract is None or seat % 2 != contract.declarer % 2:
            return seat
        takes_over = people[contract.dummy] and not people[contract.declarer]
        return contract.dummy if takes_over else contract.declarer

    def to_act(self, data: Data) -> int:
        return data.viewer if data.turn is None else self.player_of(data, data.turn)

    def viewer(self, data: Data) -> int:
        return data.viewer

    def cover(self, data: Data) -> str:
        is_secret = sum(self.options.people) > 1 and data.turn is not None
        return SEAT_NAMES[data.viewer] if is_secret else ""

    def bot(self, data: Data) -> Bot[Data] | None:
        if data.claim is not None:
            return Referee()
        if self.options.people[self.to_act(data)]:
            return None
        return Bidder() if data.phase is Phase.AUCTION else Player()

    def turn(self, data: Data) -> object:
        return data.phase, len(data.calls), len(data.play.tricks), data.turn

    # Actions

    def legal_actions(self, view: View[Data]) -> list[Action]:
        data = view.data
        if data.claim is not None:
            return [Action(VERDICT, target=verdict.value) for verdict in Verdict]
        if data.phase is Phase.AUCTION:
            legal = (call for call in auction.CALLS if not auction.call_refusal(data.calls, call))
            return [Action(CALL, target=call) for call in legal]
        if data.phase is Phase.PLAY:
            claims = [Action(CLAIM, count=data.tricks_left)] if data.play.so_far else []
            return self.card_plays(view) + claims
        return [Action(DEAL)]

    def refusal(self, view: View[Data], action: Action) -> str | None:
        data = view.data
        if data.claim is not None:
            return super().refusal(view, action)
        if action.name == PLAY:
            return self.play_refusal(view, action)
        if action.name == CALL and data.phase is Phase.AUCTION:
            return auction.call_refusal(data.calls, action.target)
        if action.name == CLAIM and data.phase is Phase.PLAY:
            if not data.play.so_far:
                return "Make the opening lead first."
            is_possible = 0 <= action.count <= data.tricks_left
            return None if is_possible else f"Claim 0 to {counted(data.tricks_left, 'trick')}."
        if action.name == DEAL:
            return None if data.turn is None else "Finish this board first."
        return "You cannot do that now."

    def apply(self, table: Table[Data], action: Action) -> None:
        data = table.data
        if action.name == DEAL:
            self._deal(table)
        elif action.name == CALL:
            self._call(table, action.target)
        elif action.name == PLAY:
            self._play(table, action.cards[0])
        elif action.name == VERDICT:
            self._rule(table, Verdict(action.target))
        else:
            data.claim = action.count
            if not action.count:
                self._rule(table, Verdict.SURE)
        self._pass_the_screen(data)

    def _pass_the_screen(self, data: Data) -> None:
        if self.options.people[self.to_act(data)]:
            data.viewer = self.to_act(data)

    def _deal(self, table: Table[Data]) -> None:
        data = table.data
        number = data.number + 1
        self.collect(table)
        data.phase, data.calls, data.contract, data.tags = Phase.WAITING, [], None, {}
        data.number, data.dealer = number, scoring.dealer_of(number)
        data.vulnerability = scoring.vulnerability_of(number)
        for place in range(1, 5):
            table.draw(DECK, hand((data.dealer + place) % 4), 13)
        data.phase = Phase.AUCTION

    def _call(self, table: Table[Data], call: str) -> None:
        data = table.data
        data.calls.append(call)
        if not auction.is_over(data.calls):
            table.pause()
        elif contract := auction.contract_of(data.calls, data.dealer):
            self._declare(table, contract)
        else:
            self._finish(table, None)

    def _declare(self, table: Table[Data], contract: auction.Contract) -> None:
        table.data.contract, table.data.phase = contract, Phase.PLAY
        self.begin_play(table, contract.leader)
        table.say(f"{contract}. {SEAT_NAMES[contract.leader]} leads.")

    def _play(self, table: Table[Data], position: Position) -> None:
        data, contract = table.data, table.data.contract
        assert contract is not None
        is_opening_lead = not data.play.so_far
        self.play_card(table, position)
        if is_opening_lead:
            table.turn(table.positions(hand(contract.dummy)))
            if self.player_of(data, contract.declarer) == contract.dummy:
                both = only(contract.declarer, contract.dummy)
                table.turn(table.positions(hand(contract.declarer)), both)
        if data.play.current is None:
            self._finish(table, data.taken(contract.declarer % 2))

    def _rule(self, table: Table[Data], verdict: Verdict) -> None:
        data, contract, tricks = table.data, table.data.contract, table.data.claim
        assert contract is not None
        assert tricks is not None
        data.claim, side = None, contract.declarer % 2
        if verdict is not Verdict.SURE:
            table.say(_REJECTIONS[verdict])
            return
        declarers = tricks if self.to_act(data) % 2 == side else data.tricks_left - tricks
        self._finish(table, data.taken(side) + declarers)

    def _finish(self, table: Table[Data], tricks: int | None) -> None:
        """Score the board, and lay each hand out face up as it was dealt."""
        data = table.data
        record = replace(record_of(table), tricks=tricks)
        data.sheet = [*data.sheet, record][-SHEET_LENGTH:]
        data.totals[record.north_south_score < 0] += abs(record.north_south_score)
        data.phase, data.play.current, data.play.keepers = Phase.OVER, None, []
        elsewhere = [LAST, *(zone(seat) for zone in (played, won) for seat in range(4))]
        for seat, dealt in enumerate(record.hands):
            table.move(_among(table, dealt, *elsewhere), hand(seat), shown_to=EVERYONE)
        table.turn(table.positions(*map(hand, range(4))))

    # Boards from files

    def set_up(self, table: Table[Data], record: Record) -> None:
        """On a fresh table: deal a board and replay its record. Unknown hands are random."""
        data = table.data
        data.number, data.dealer, data.tags = record.number, record.dealer, record.tags
        data.vulnerability, data.phase = record.vulnerability, Phase.AUCTION
        table.shuffle(DECK)
        for seat, dealt in enumerate(record.hands):
            table.move(_among(table, dealt, DECK), hand(seat))
        for seat in range(4):
            table.draw(DECK, hand(seat), 13 - table.count(hand(seat)))
        for call in record.calls:
            self._call(table, call)
        if record.contract and data.phase is Phase.AUCTION:
            self._declare(table, record.contract)
        for card in record.cards:
            self._play(table, *_among(table, 1 << card, *map(hand, range(4))))
        if record.tricks is not None and data.phase is Phase.PLAY:
            self._finish(table, record.tricks)
        self._pass_the_screen(data)

    def check_tricks(self, view: View[Data]) -> None:
        # Once a board is over, its cards are back in the hands.
        if view.data.turn is not None:
            super().check_tricks(view)
        own_hands = [seat for seat in range(4) if self.player_of(view.data, seat) == view.seat]
        check_board(view, self.options, own_hands)

    # Looks

    def board(self, view: View[Data], aspect: float) -> Board:
        return layout.board(self, view, aspect)

    def controls(self, view: View[Data], selection: tuple[Position, ...]) -> Controls:
        return controls(view)

    def figures(self, view: View[Data]) -> dict[str, str]:
        return layout.figures(view)


def record_of(table: Table[Data]) -> Record:
    """The board so far, hidden cards and all."""
    data, plays = table.data, table.data.plays()
    spent = [sum(1 << card for by, card in plays if by == seat) for seat in range(4)]
    return Record(
        data.number,
        data.dealer,
        data.vulnerability,
        hands=tuple(_held(table, seat) | spent[seat] for seat in range(4)),
        calls=tuple(data.calls),
        contract=data.contract,
        cards=tuple(card for _, card in plays),
        tags=data.tags,
    )


def _suit_name(card: Card) -> str:
    return SUIT_NAMES[NUMBERS[card] // 13]


def _held(table: Table[Data], seat: int) -> int:
    held: list[Any] = table.cards(hand(seat))
    return mask_of(held)


def _among(table: Table[Data], mask: int, *zones: str) -> list[Position]:
    wanted = {cards.PACK[number] for number in cards.numbers_in(mask)}
    return [position for position in table.positions(*zones) if table.card(position) in wanted]
