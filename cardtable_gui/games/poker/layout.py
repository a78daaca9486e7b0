"""What lies on a poker table, and the words beside it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cardtable_gui.domain import Card
from cardtable_gui.domain.poker import poker_code
from cardtable_gui.engine import Board, Lettering, Piece, Sign, Spot, Spread, Stack, Tone, View
from cardtable_gui.engine.board import CARD_HEIGHT
from cardtable_gui.engine.figures import money
from cardtable_gui.games.poker.dealer import DISCARDS
from cardtable_gui.games.poker.floor_plan import FAR_SCALE, FloorPlan, Place
from cardtable_gui.games.poker.hands import PokerHand, best_hand
from cardtable_gui.games.poker.state import (
    BOARD,
    DECK,
    MAX_SEATS,
    MUCK,
    Deal,
    Player,
    Seat,
    bet_account,
    hand_zone,
    is_readable,
    pot_account,
    shown,
    stack_account,
)
from cardtable_gui.games.poker.wording import (
    blind_name,
    category_name,
    move_label,
    pot_name,
    results,
    stakes_line,
)

if TYPE_CHECKING:
    from cardtable_gui.games.poker.controller import Poker

_POT_Y, _BOARD_Y, _WORDS_Y = 2.82, 4.0, 4.93
_LONGEST_NAME = 16
_POT_PLACES = 3
_BOARD_STEP = 1.08
_BOARD_NAMES = ("Flop, first card", "Flop, second card", "Flop, third card", "Turn", "River")


class Layout:
    def __init__(self, game: "Poker", view: View[Deal], aspect: float) -> None:
        self._game, self._view, self._deal = game, view, view.data
        self._has_board = BOARD[0] in view.zones
        self._plan = FloorPlan(len(view.data.seats), aspect, self._has_board)
        self._winning = self._winning_cards()

    def board(self) -> Board:
        deal = self._deal
        numbers = [seat.number for seat in deal.seats]
        near = numbers.index(self._view.seat if self._view.seat in numbers else deal.near_seat)
        pieces = [
            self._plan.mat(),
            *self._piles(),
            *self._community(),
            *self._words(),
            *self._pots(),
        ]
        for seat, place in zip(
            deal.seats[near:] + deal.seats[:near], self._plan.places(), strict=True
        ):
            pieces += self._seat(seat, place)
        return Board(self._plan.width, self._plan.height, tuple(pieces))

    def _piles(self) -> Iterator[Piece]:
        if self._has_board:
            x, y, scale = self._plan.middle - 0.52, self._plan.height - 0.85, 0.55
        else:
            x, y, scale = 0.85, _BOARD_Y - 0.22 - self._plan.rise, 0.8
        pile = Spot(DECK, "Deck", self._plan.middle - x, y, scale=scale, span=1, outlined=True)
        yield replace(pile, hint="Deck")
        muck = replace(pile, key=MUCK, name="Muck", x=self._plan.middle + x)
        yield replace(muck, hint="Muck")
        if DISCARDS in self._view.zones:
            yield replace(muck, key=DISCARDS, name="Discards", x=muck.x + 1.1, outlined=False)

    def _community(self) -> Iterator[Piece]:
        for place, zone in enumerate(BOARD if self._has_board else ()):
            x, y = self._plan.middle + (place - 2) * _BOARD_STEP, _BOARD_Y - self._plan.rise
            spot = Spot(zone, _BOARD_NAMES[place], x, y, Spread.ROW, span=1, outlined=True)
            yield self._marked(spot)
            street = "" if self._view.zones[zone] else _BOARD_NAMES[place].partition(",")[0]
            yield Sign(f"{zone} name", street, x, y, span=0.9, spoken="")

    def _words(self) -> Iterator[Piece]:
        deal, game = self._deal, self._game
        title, note = game.title.upper(), ""
        if game.betting:
            stakes = deal.stakes or game.options.stakes(len(deal.seats))
            title, note = f"{stakes.limit.upper()} {title}", stakes_line(stakes)
        if deal.awards:
            title, note = results(deal, game.betting)[0]
            note = note or ("Everyone else folded" if len(deal.live) == 1 else "No hand is shown")
        span = self._plan.width - 4 - self._plan.spare / 2
        lettering = Lettering.NAME if deal.awards else Lettering.NOTE
        y = _WORDS_Y - self._plan.rise
        yield Sign("title", title, self._plan.middle, y, Lettering.TITLE, span)
        yield Sign("note", note, self._plan.middle, y + 0.27, lettering, span + 0.4)

    def _pots(self) -> Iterator[Piece]:
        if not self._game.betting:
            return
        held = [self._view.chips.get(pot_account(number), 0) for number in range(MAX_SEATS)]
        numbers = [number for number, cents in enumerate(held) if cents]
        count = 1 + max(numbers + [award.pot for award in self._deal.awards], default=0)
        places = min(count, _POT_PLACES)
        step, y = min(2.4, (self._plan.width - 4.7) / places), _POT_Y - self._plan.rise
        for number in range(count):
            place = min(number, places - 1)
            x = self._plan.middle + (place - places / 2) * step + (0.7 if places == 1 else 0.42)
            # The last place holds all further side pots, which still slide from it one by one.
            is_shared = count > places and place == places - 1
            cents = sum(held[place:]) * (number == place) if is_shared else held[number]
            name = "Further side pots" if is_shared else pot_name(number, count)
            word = "Pot" if count == 1 else "Sides" if is_shared else name.split()[0]
            caption = f"{word} {money(cents)}" if cents else ""
            span = 2 * step - 0.55
            yield Stack(pot_account(number), name if cents else "", x, y, cents, caption, span)

    def _seat(self, seat: Seat, place: Place) -> Iterator[Piece]:
        deal, view, zone = self._deal, self._view, hand_zone(seat.number)
        position = deal.position_of(seat.number)
        player = Player(seat.number) if position is None else deal.players[position]
        is_acting = deal.acting_seat() == seat.number
        has_won = any(position in award.winners for award in deal.awards)
        plate = (
            seat.name if len(seat.name) <= _LONGEST_NAME else f"{seat.name[: _LONGEST_NAME - 1]}…"
        )
        if self._game.betting and seat.stack_is_known:
            plate += f" · {money(view.chips.get(stack_account(seat.number), 0))}"
        spot = Spot(
            zone,
            f"{seat.name}: cards",
            place.x,
            place.y,
            Spread.ROW,
            step=self._step(zone, place),
            span=place.span,
            scale=place.scale,
            total=plate,
            caption=self._status(player, position, place),
            tone=Tone.ACTIVE if is_acting else Tone.GOOD if has_won else Tone.PLAIN,
            outlined=True,
            selectable=is_acting and deal.phase == "drawing" and view.seat == seat.number,
            order=self._sorted(zone),
        )
        is_main_winner = bool(deal.awards) and position in deal.awards[-1].winners
        yield spot if has_won and not is_main_winner else self._marked(spot)
        if deal.players and player is deal.players[-1]:
            gaps = self._game.dealer_type.hand_size - 1
            reach = (1 + gaps * spot.step) * place.scale / 2 + 0.24
            at = place.x + reach * place.button_side, place.y - 0.45 * place.scale
            said = f"The button: {seat.name}"
            yield Sign("button", "D", *at, Lettering.PUCK, 0.36, hint="The button", spoken=said)
        if self._game.betting:
            yield from self._chips(seat, player, place)

    def _step(self, zone: str, place: Place) -> float:
        if self._has_board:
            return 1.05
        if not is_readable(self._view, zone):
            return 0.24
        if place.scale > FAR_SCALE:
            return 0.5 if self._plan.has_corners else 0.62
        return 0.55 if place.span > 2.9 else 0.35

    def _chips(self, seat: Seat, player: Player, place: Place) -> Iterator[Piece]:
        cents = self._view.chips.get(bet_account(seat.number), 0)
        caption = money(cents) if cents else ""
        at = place.x + place.bet_aside, place.bet_y
        bet = Stack(bet_account(seat.number), f"{seat.name}: bet", *at, cents, caption, 2.9)
        yield bet
        account = stack_account(seat.number)
        if player.won:
            # Winnings stay in sight where the bets go, though they already count in the stack.
            name, caption = f"{seat.name}: won", money(player.won, signed=True)
            yield Stack(account, name, *at, player.won, caption, bet.span, tone=Tone.ACTIVE)
        else:
            yield Stack(account, "", place.x, place.y + CARD_HEIGHT * place.scale / 2)

    def _status(self, player: Player, position: int | None, place: Place) -> str:
        deal, with_chips = self._deal, self._game.betting
        if position is None:
            return "Out" if deal.players else ""
        moves = [move for move in deal.log if move.position == position]
        if moves and moves[-1].verb in ("fold", "muck"):
            return move_label(moves[-1])
        hand = self._hand(player)
        is_own = player.seat == self._view.seat
        if hand and (is_own or deal.awards or any(move.verb == "show" for move in moves)):
            return hand.name if place.span > 2.9 else category_name(hand.category)
        recent = [move for move in moves if move.street == deal.street and move.verb != "show"]
        labels = [move_label(move, with_chips) for move in recent[:-1] if move.verb == "draw"]
        if recent:
            labels.append(move_label(recent[-1], with_chips))
        elif with_chips and player.bet and deal.stakes:
            labels.append(blind_name(deal.stakes, position))
        if with_chips and not player.stack and not (recent and recent[-1].all_in):
            labels.append("All in")
        return " · ".join(labels)

    def _hand(self, player: Player) -> PokerHand | None:
        zones, view = (*BOARD, player.zone), self._view
        is_whole = len(view.zones[player.zone]) == self._game.dealer_type.hand_size
        return best_hand(shown(view, *zones)) if is_whole and is_readable(view, *zones) else None

    def _winning_cards(self) -> set[Card]:
        deal = self._deal
        if not deal.awards or not deal.awards[-1].reason:
            return set()
        hands = (self._hand(deal.players[position]) for position in deal.awards[-1].winners)
        return {card for hand in hands if hand for card in hand.cards}

    def _marked(self, spot: Spot) -> Spot:
        if not self._winning:
            return spot
        cards = self._view.zones[spot.key]
        lifted = frozenset(row for row, card in enumerate(cards) if card in self._winning)
        return replace(spot, lifted=lifted, dimmed=frozenset(range(len(cards))) - lifted)

    def _sorted(self, zone: str) -> tuple[int, ...]:
        """Matched ranks first, then high to low. Only on screen, so it tells others nothing."""
        if self._has_board or not is_readable(self._view, zone):
            return ()
        codes = [poker_code(card) for card in shown(self._view, zone)]
        ranks = [code >> 2 for code in codes]
        return tuple(sorted(range(len(codes)), key=lambda n: (-ranks.count(ranks[n]), -codes[n])))
