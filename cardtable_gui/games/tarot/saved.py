"""The check on a table read from a file."""

from cardtable_gui.engine import View
from cardtable_gui.games.tarot import choices
from cardtable_gui.games.tarot.cards import BY_NAME, PACK, points_of
from cardtable_gui.games.tarot.scoring import HANDFUL_POINTS, TARGETS
from cardtable_gui.games.tarot.state import ASIDE, DOG, SHOWN, Data, Options, Phase
from cardtable_gui.games.tricks import hand

_BEFORE_A_CONTRACT = (Phase.WAITING, Phase.BIDDING, Phase.THROWN_IN)


def check_deal(view: View[Data], options: Options) -> None:
    data = view.data
    if not (
        _seats_fit(data, options) and _record_fits(data) and _phase_fits(data) and _cards_fit(view)
    ):
        raise ValueError("the bids and the play do not fit the cards")


def _seats_fit(data: Data, options: Options) -> bool:
    deal = data.deal
    seats = [data.dealer, deal.taker or 0, deal.lone_petit or 0, *(deal.debt or ())]
    seats += [handful.seat for handful in deal.handfuls]
    seats += [seat for trick in data.play.so_far for seat in (trick.leader, trick.winner or 0)]
    seats += [seat for past in data.sheet for seat in (past.taker, past.partner)]
    counts = {data.play.seats, len(data.totals), *(past.seats for past in data.sheet)}
    return (
        counts == {options.players}
        and all(seat in range(options.players) for seat in seats)
        and data.viewer in range(options.people)
    )


def _record_fits(data: Data) -> bool:
    deal = data.deal
    names = [*deal.dog, *deal.trumps_discarded, *filter(None, [deal.called])]
    names += [name for handful in deal.handfuls for name in handful.cards]
    levels = [handful.level for handful in deal.handfuls]
    levels += [level for past in data.sheet for level in past.handfuls]
    return (
        all(name in BY_NAME for name in names)
        and all(level in range(len(HANDFUL_POINTS)) for level in levels)
        and all(past.oudlers in range(len(TARGETS)) for past in data.sheet)
        and all(0 <= past.points <= points_of(PACK) for past in data.sheet)
        and not sum(data.totals)
        and (deal.taker is None) == (deal.contract is None)
        and (not deal.called or (data.play.seats == 5 and BY_NAME[deal.called].is_plain))
        and len(deal.trumps_discarded) <= data.format.dog
    )


def _phase_fits(data: Data) -> bool:
    deal, phase = data.deal, data.phase
    return (
        (phase in _BEFORE_A_CONTRACT or deal.contract is not None)
        and (phase is not Phase.CALLING or data.play.seats == 5)
        and (phase in (Phase.PLAY, Phase.OVER) or not data.play.tricks)
        and (phase is not Phase.BIDDING or len(deal.bids) < data.play.seats)
        and (phase is not Phase.HANDFUL or [h.seat for h in deal.handfuls[-1:]] == [data.turn])
        and (phase is not Phase.OVER or bool(data.sheet))
        and (phase in (Phase.PLAY, Phase.HANDFUL)) == (data.play.current is not None)
    )


def _cards_fit(view: View[Data]) -> bool:
    data = view.data
    if data.turn is None:
        return not view.zones[SHOWN]
    sizes = [len(view.zones[hand(seat)]) for seat in range(data.play.seats)]
    for trick in data.play.so_far:
        for seat in data.play.players(trick):
            sizes[seat] += 1
    lying = {zone: len(view.zones[zone]) for zone in (DOG, ASIDE, SHOWN) if view.zones[zone]}
    if data.phase is Phase.DISCARDING:
        sizes[data.turn] -= data.format.dog
        expected = {}
    else:
        expected = {DOG if data.phase in (Phase.BIDDING, Phase.CALLING) else ASIDE: data.format.dog}
    must_pick = data.phase in choices.PICKS and view.seat == data.turn
    return (
        set(sizes) == {data.format.hand}
        and lying == expected
        and not (must_pick and len(choices.pickable(view)) < choices.pick_size(data))
    )
