"""Where things lie on a Bridge table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from cardtable_gui.domain import Card
from cardtable_gui.engine import Board, Lettering, Mat, Piece, Sign, Spot, View
from cardtable_gui.games.bridge.auction import spoken
from cardtable_gui.games.bridge.bidding import explain
from cardtable_gui.games.bridge.cards import (
    PACK,
    SEAT_NAMES,
    SIDE_NAMES,
    SUIT_MASKS,
    high_card_points,
    mask_of,
)
from cardtable_gui.games.bridge.scoring import outcome
from cardtable_gui.games.bridge.state import Data, Options, Phase
from cardtable_gui.games.tricks import Felt, TrickGame, hand

Game = TrickGame[Options, Data, Card]
_LAST_TRICK_Y, _PILES_Y = 4.55, 6.15
_SIDE_TOP, _SIDE_SCALE = 1.92, 0.83
"""Any smaller, and the smallest window's card faces would hide their suits."""


def board(game: Game, view: View[Data], aspect: float) -> Board:
    data = view.data
    bottom = view.seat if view.seat in range(4) else data.viewer
    felt = Felt(game, view, aspect, bottom)
    pieces: list[Piece] = [felt.deck(), *(_hand(game, view, felt, seat) for seat in range(4))]
    last = replace(felt.last_trick(), y=_LAST_TRICK_Y)
    if data.contract and (data.contract.dummy + 1) % 4 == bottom:
        # The dummy fills the right-hand side.
        last = replace(last, x=felt.width - last.x)
    pieces += [*felt.trick(), last]
    for seat in range(4):
        side = seat % 2
        shows_count = data.phase is Phase.PLAY and seat == side
        hint = f"{('N–S', 'E–W')[side]}: {data.taken(side)}" if shows_count else ""
        x = 0.8 if side == bottom % 2 else felt.width - 0.8
        pieces.append(replace(felt.pile(seat, hint=hint), x=x, y=_PILES_Y, outlined=shows_count))
    mat = Mat("mat", felt.x, felt.y, 3.3, 2.9, 0.7)
    return felt.board(mat, *pieces, *_signs(data, felt), *_calls(data, felt))


def figures(view: View[Data]) -> dict[str, str]:
    data = view.data
    if data.turn is None:
        return {}
    unseen = mask_of(card for card in PACK if view.unseen[card])
    shown = {"High-card points unseen": str(high_card_points(unseen))}
    if data.contract and (trumps := SUIT_MASKS[data.contract.strain]):
        shown["Trumps unseen"] = str((unseen & trumps).bit_count())
    return shown


def _hand(game: Game, view: View[Data], felt: Felt, seat: int) -> Spot:
    data, words = view.data, [SEAT_NAMES[seat]]
    if data.contract and seat % 2 == data.contract.declarer % 2:
        words.append("declarer" if seat == data.contract.declarer else "dummy")
    cards = view.zones[hand(seat)]
    if cards and None not in cards:
        spent = sum(1 << card for by, card in data.plays() if by == seat)
        words.append(f"{high_card_points(mask_of(game.held(view, seat)) | spent)} HCP")
    spot = felt.hand(seat, " · ".join(words), active=seat == data.turn)
    spot = replace(spot, name=f"{spot.caption}: hand")
    if cards and None not in cards and spot.x != felt.x:
        # At the side of the table, each suit gets a line of its own.
        held = game.held(view, seat)
        lines = tuple(len(list(suit)) for _, suit in groupby(held[row].suit for row in spot.order))
        spot = replace(spot, lines=lines, y=_SIDE_TOP, scale=_SIDE_SCALE)
    return spot


def _signs(data: Data, felt: Felt) -> Iterator[Sign]:
    left, right = [], []
    if data.number:
        vulnerable = ("None", "N–S", "E–W", "Both")[data.vulnerability]
        left = [
            f"Board {data.number}",
            f"{SEAT_NAMES[data.dealer]} dealt",
            f"{vulnerable} vulnerable",
        ]
    if contract := data.contract:
        taken = data.taken(contract.declarer % 2)
        right = [f"{contract.short} by {SEAT_NAMES[contract.declarer]}"]
        right += [f"Needs {contract.target} tricks", f"Has won {taken}"]
    yield from felt.corners(left, right)
    if data.phase is Phase.OVER:
        record = data.sheet[-1]
        points, lines = record.north_south_score, ["Passed out", "No score"]
        if contract and record.tricks is not None:
            lines[0] = f"{contract.short} {outcome(contract, record.tricks)}"
            lines[1] = f"{SIDE_NAMES[points < 0]} score {abs(points):,}"
        yield Sign("result", lines[0], felt.x, felt.y - 0.4, Lettering.TITLE, 3.1)
        yield Sign("points", lines[1], felt.x, felt.y, Lettering.NAME, 3.1)


def _calls(data: Data, felt: Felt) -> Iterator[Sign]:
    """Each seat's latest call, beside its hand."""
    if data.phase is not Phase.AUCTION:
        return
    for place in range(max(0, len(data.calls) - 3), len(data.calls)):
        seat, call = (data.dealer + place) % 4, data.calls[place]
        hint = explain(tuple(data.calls[:place]), call)
        x, y = felt.beside(seat)
        said = f"{SEAT_NAMES[seat]}: {spoken(call)}"
        yield Sign(
            f"call {place}", spoken(call), x, y, Lettering.TITLE, 1.4, hint=hint, spoken=said
        )
