"""The check on a table read from a file."""

from math import inf

from cardtable_gui.engine import View
from cardtable_gui.games.poker.dealer import Dealer
from cardtable_gui.games.poker.options import PokerOptions
from cardtable_gui.games.poker.state import (
    BANK,
    BOARD,
    BOARD_SIZES,
    DECK,
    MAX_SEATS,
    MUCK,
    Deal,
    Move,
    Seat,
    bet_account,
    hand_zone,
    stack_account,
)


def check_table(
    view: View[Deal], dealer: type[Dealer], options: PokerOptions, betting: bool
) -> None:
    deal, positions = view.data, range(len(view.data.players))
    zones = {DECK, MUCK, *dealer.shared_zones, *map(hand_zone, range(MAX_SEATS))}
    numbers = {seat.number for seat in deal.seats} & set(range(MAX_SEATS))
    playing = numbers & {player.seat for player in deal.players}
    is_seated = 2 <= len(numbers) == len(deal.seats) and len(playing) == len(positions) != 1
    if view.zones.keys() != zones or not is_seated or deal.near_seat not in numbers:
        raise ValueError("its seats and zones are not those of a poker table")
    is_waiting = deal.phase in ("betting", "drawing")
    is_in_order = len(set(deal.queue) & set(positions)) == len(deal.queue)
    if is_waiting != bool(deal.queue) or not is_in_order or (deal.queue and deal.actor.folded):
        raise ValueError("it does not say whose turn it is")
    if not 0 <= deal.street <= dealer.last_street:
        raise ValueError(f"the game has no street {deal.street}")
    if any(cents < 0 for account, cents in view.chips.items() if account != BANK):
        raise ValueError("a player has less than no chips")
    for player in deal.players:
        held = [view.chips.get(of(player.seat), 0) for of in (stack_account, bet_account)]
        if held != [player.stack, player.bet] or min(player.ante, player.paid - player.bet) < 0:
            raise ValueError(f"the chips of {deal.seat(player.seat).name} do not match the betting")
    if not all(_move_fits(move, deal, dealer) for move in deal.log) or not _awards_fit(deal):
        raise ValueError("its record of the hand does not fit the table")
    if deal.step is None and not all(_seat_fits(seat, options) for seat in deal.seats):
        raise ValueError("its players are not those of its options, or have impossible records")
    if deal.step is None and deal.phase != "over":
        if not _stakes_fit(deal, betting):
            raise ValueError("its stakes do not fit the players")
        if not _cards_fit(view, dealer):
            raise ValueError("the cards were not dealt by the rules")


def _move_fits(move: Move, deal: Deal, dealer: type[Dealer]) -> bool:
    is_live_wager = move.verb in ("bet", "raise") and deal.step is None
    return (
        (move.verb == "deal" or move.position in range(len(deal.players)))
        and 0 <= move.street <= deal.street
        and 0 <= move.amount <= (dealer.hand_size if move.verb == "draw" else inf)
        and (move.pot > 0 or not is_live_wager)
    )


def _awards_fit(deal: Deal) -> bool:
    live = set(deal.live)
    return all(
        deal.phase == "over" and award.pot in range(len(live)) and set() < {*award.winners} <= live
        for award in deal.awards
    )


def _seat_fits(seat: Seat, options: PokerOptions) -> bool:
    return (
        seat.occupant == options.seats[seat.number] != "open"
        and 0 <= seat.raises <= seat.turns
        and 0 <= seat.folds <= seat.bets_faced
    )


def _stakes_fit(deal: Deal, betting: bool) -> bool:
    stakes = deal.stakes
    if stakes is None:
        return not betting
    return (
        betting
        and len(stakes.blinds) == len(stakes.antes) == len(deal.players)
        and not stakes.recorded
        and min(*stakes.blinds, *stakes.antes, deal.bets) >= 0
        and min(stakes.chip, stakes.small_bet, stakes.big_bet, deal.raise_size) > 0
    )


def _cards_fit(view: View[Deal], dealer: type[Dealer]) -> bool:
    deal, has_board = view.data, dealer.shared_zones == BOARD
    board = BOARD[: BOARD_SIZES[deal.street]] if has_board else ()
    hands = [deal.players[position].zone for position in deal.live]
    expected = dict.fromkeys(hands, dealer.hand_size) | dict.fromkeys(board, 1)
    lying = {zone: len(cards) for zone, cards in view.zones.items() if cards}
    mucked, in_deck = lying.pop(MUCK, 0), lying.pop(DECK, 0)
    folded = dealer.hand_size * (len(deal.players) - len(hands))
    is_after_the_draw = not has_board and deal.street == 1
    return (
        lying == expected
        and len(hands) > 1
        and all(map(view.shown, board))
        and None not in view.zones.get(hand_zone(view.seat), ())
        and (in_deck > 0 if is_after_the_draw else mucked == folded + deal.street)
        and (deal.phase == "betting" or (deal.phase == "drawing" and is_after_the_draw))
    )
