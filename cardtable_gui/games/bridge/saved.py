"""The check on a table read from a file."""

from collections.abc import Sequence

from cardtable_gui.engine import View
from cardtable_gui.games.bridge.auction import call_refusal, contract_of, is_over
from cardtable_gui.games.bridge.cards import WHOLE_PACK
from cardtable_gui.games.bridge.sight import Sight
from cardtable_gui.games.bridge.state import Data, Options, Phase, Record
from cardtable_gui.games.tricks import hand


def check_board(view: View[Data], options: Options, own_hands: Sequence[int]) -> None:
    """`own_hands` are those that the view's seat plays."""
    data = view.data
    if not (_seats_fit(data, options) and _auction_fits(data) and _cards_fit(view, own_hands)):
        raise ValueError("the auction and the play do not fit the cards")
    if not all(map(_record_fits, data.sheet)):
        raise ValueError("its score sheet has a board that cannot have been played")


def _seats_fit(data: Data, options: Options) -> bool:
    return (
        all(seat in range(4) for seat in (data.dealer, data.vulnerability, data.viewer))
        and options.people[data.viewer]
        and (data.play.seats, len(data.totals)) == (4, 2)
    )


def _auction_fits(data: Data) -> bool:
    calls, is_begun = data.calls, bool(data.play.tricks or data.play.current)
    if any(call_refusal(calls[:place], call) for place, call in enumerate(calls)):
        return False
    fits_phase = {
        Phase.WAITING: not (calls or data.contract or is_begun),
        Phase.AUCTION: not (is_over(calls) or data.contract or is_begun),
        Phase.PLAY: bool(data.contract and data.play.current),
        Phase.OVER: bool(data.sheet) and data.play.current is None,
    }
    return (
        fits_phase[data.phase]
        # A board from a file may give its contract without the whole auction.
        and (not is_over(calls) or data.contract == contract_of(calls, data.dealer))
        and (data.claim is None or (data.phase is Phase.PLAY and bool(data.play.so_far)))
        and 0 <= (data.claim or 0) <= data.tricks_left
    )


def _cards_fit(view: View[Data], own_hands: Sequence[int]) -> bool:
    data = view.data
    if data.turn is None:
        return True
    players = [seat for seat, _ in data.plays()]
    sizes = [len(view.zones[hand(seat)]) for seat in range(4)]
    if any(size + players.count(seat) != 13 for seat, size in enumerate(sizes)):
        return False
    if data.contract is None:
        return True
    sight, leader = Sight.of(view), players[0] if players else data.turn
    on_view = {view.seat, *((data.contract.dummy, *own_hands) if players else ())}
    shown = [size if seat in on_view else 0 for seat, size in enumerate(sizes)]
    return (
        leader == data.contract.leader
        and shown == [len(view.shown(hand(seat))) for seat in range(4)]
        and not any(held & lacked for held, lacked in zip(sight.hands, sight.voids, strict=True))
    )


def _record_fits(record: Record) -> bool:
    return all(0 <= held <= WHOLE_PACK for held in record.hands) and all(
        card in range(52) for card in record.cards
    )
