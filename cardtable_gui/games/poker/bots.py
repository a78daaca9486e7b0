"""Bots at three levels. They weigh equity against pot odds, position and the betting so far."""

from collections.abc import Sequence
from math import log
from random import Random
from statistics import fmean, harmonic_mean

from msgspec import Struct

from cardtable_gui.domain import Rank
from cardtable_gui.engine import Action, Bot, View
from cardtable_gui.games.poker import betting
from cardtable_gui.games.poker.buttons import CALL, FOLD
from cardtable_gui.games.poker.keeps import usual_keep
from cardtable_gui.games.poker.state import BOARD, Deal, Level, Seat, shown


class Style(Struct, frozen=True):
    samples: int
    """For the estimate of equity, so the fewer, the worse its judgement."""
    respect: float
    """How far it believes what a rival's wagers say, from 0 to 1."""
    margin: float
    """What it wants beyond the pot odds to call."""
    value: float
    """It bets when this far along from an even share of the pot to all of it."""
    sizes: tuple[float, ...]
    """The bets that it considers, as shares of the pot. It makes the largest that is for value."""
    bluffs: float
    reads: bool = False
    """Whether it adapts to each rival's habits, and asks what hands would call its bet."""


STYLES: dict[Level, Style] = {
    "novice": Style(40, respect=0.0, margin=-0.15, value=0.45, sizes=(0.4,), bluffs=0.04),
    "regular": Style(100, respect=0.2, margin=0.0, value=0.3, sizes=(0.7,), bluffs=0.06),
    "expert": Style(
        800,
        respect=0.85,
        margin=-0.02,
        value=0.12,
        sizes=(0.6, 1, 1.6, 2.5),
        bluffs=0.15,
        reads=True,
    ),
}

_USUAL_RAISES, _USUAL_FOLDS = 0.25, 0.35
_PRIOR_TURNS = 12
"""A rival's habits start as if this many usual turns had been seen."""
_POSITION_EDGE = 0.04
_NARROWEST = 0.04
"""No range is taken to be narrower, since anyone may bluff."""
_AFTER_DRAWING = (0.4, 0.9, 0.7, 1, 1, 1)
"""How the number of cards drawn narrows a range."""


class PokerBot(Bot[Deal]):
    """It takes a rival's range to be the best share of all hands, which each wager narrows."""

    slow = True

    def __init__(self, level: Level) -> None:
        self.level = level

    def choose(self, view: View[Deal], actions: Sequence[Action], random: Random) -> Action:
        if view.data.phase == "drawing":
            return self._draw(view)
        deal, style = view.data, STYLES[self.level]
        rivals = [position for position in deal.live if position != deal.queue[0]]
        raw = _equity(view, len(rivals), style.samples, random)
        # The harmonic mean, so that one strong range is not drowned by several limpers.
        width = harmonic_mean([self._range(deal, at) for at in rivals]) ** style.respect
        acts_after = sum(at > deal.queue[0] and deal.players[at].stack > 0 for at in rivals)
        edge = _POSITION_EDGE * (1 - 2 * acts_after / len(rivals))
        if betting.why_no_raise(deal) is None:
            share = self._value_bet(deal, rivals, raw, width, edge)
            if share := share or self._bluff(deal, rivals, raw, random):
                cents = betting.sized_raise(deal, share * random.uniform(0.85, 1.15))
                return Action("raise", amount=cents)
        needed = betting.equity_needed(deal, deal.actor)
        if not needed:
            return CALL
        # Each player still to act who owes the same call will on average add part of it.
        needed_then = needed / (1 + needed * 0.4 * (len(deal.queue) - 1))
        equity = _against_range(deal, raw, width)
        return FOLD if equity * (1 + 2 * edge) < needed_then + style.margin else CALL

    def _value_bet(
        self, deal: Deal, rivals: list[int], raw: float, width: float, edge: float
    ) -> float:
        """The share of the pot to raise by, or 0."""
        style, even = STYLES[self.level], 1 / (len(rivals) + 1)
        calls = 1 - fmean(_fold_rate(deal.seat_at(at)) for at in rivals) if style.reads else 1
        raised = min(4, deal.bets - (deal.street == 0))
        opening = (style.value - 0.15) / len(rivals) ** 0.5
        wanted = (style.value if deal.street else opening) + 0.1 * raised
        for share in reversed(style.sizes):
            equity = _against_range(deal, raw, width * calls ** (0.5 + share))
            if (equity - even) / (1 - even) + edge > wanted + 0.15 * (share - style.sizes[0]):
                return share
        return 0

    def _bluff(self, deal: Deal, rivals: list[int], raw: float, random: Random) -> float:
        """Mostly when no one has bet, with a hand that may yet improve, against those who fold."""
        style = STYLES[self.level]
        if deal.bets > (deal.street == 0) or not all(deal.players[at].stack for at in rivals):
            return 0
        chance = style.bluffs * min(1.5, raw * (len(rivals) + 1) + 0.3) / 0.6
        for position in rivals:
            folds = _fold_rate(deal.seat_at(position)) if style.reads else _USUAL_FOLDS
            chance *= 0.6 * (folds / _USUAL_FOLDS) ** 2
        return style.sizes[0] if random.random() < chance else 0

    def _range(self, deal: Deal, position: int) -> float:
        """The share of hands with which a rival would have played as they have in this one."""
        seat, reads = deal.seat_at(position), STYLES[self.level].reads
        raises = _raise_rate(seat) if reads else _USUAL_RAISES
        calls = 1 - (_fold_rate(seat) if reads else _USUAL_FOLDS)
        width = 1.0
        for move in deal.log:
            if move.position == position:
                # New cards change who is ahead, and the first ones change it most.
                weight = 0.45 ** (deal.street - move.street) * (
                    0.5 if deal.street > move.street == 0 else 1
                )
                if move.verb in ("bet", "raise"):
                    width *= raises ** (weight * (0.6 + 0.4 * min(1.5, move.amount / move.pot)))
                elif move.verb == "call":
                    width *= calls**weight
                elif move.verb == "draw":
                    width *= _AFTER_DRAWING[move.amount]
        return width

    def _draw(self, view: View[Deal]) -> Action:
        from cardtable_gui.games.poker.odds.finishes import rank_discards

        zone = view.data.actor.zone
        hand = shown(view, zone)
        kept = usual_keep(hand)
        if self.level == "expert":
            best = rank_discards(hand, opponents=len(view.data.live) - 1)[0]
            kept = [card for card in hand if card not in best.cards]
        elif self.level == "novice" and len(kept) < 4:
            # A beginner holds on to an ace.
            kept += [card for card in hand if card.rank is Rank.ACE]
        rows = (row for row, card in enumerate(hand) if card not in kept)
        return Action("draw", tuple(view.positions(zone)[row] for row in rows))


def _against_range(deal: Deal, raw: float, width: float) -> float:
    """From the equity against any hands to that against the best `width` of them, roughly."""
    width = max(width, _NARROWEST)
    if not deal.street:
        # Before the flop or the draw, even the best hands are no sure thing.
        return float(raw * min(1, raw / 0.9) ** (0.6 * log(1 / width)))
    is_final = deal.street == 3 or any(move.verb == "draw" for move in deal.log)
    return float(raw ** (1 + (2 / width - 2) * (0.8 if is_final else 0.5)))


def _raise_rate(seat: Seat) -> float:
    return (seat.raises + _USUAL_RAISES * _PRIOR_TURNS) / (seat.turns + _PRIOR_TURNS)


def _fold_rate(seat: Seat) -> float:
    return (seat.folds + _USUAL_FOLDS * _PRIOR_TURNS) / (seat.bets_faced + _PRIOR_TURNS)


def _equity(view: View[Deal], rivals: int, samples: int, random: Random) -> float:
    # NumPy loads here, in the worker, and not when the window imports the controller.
    from cardtable_gui.games.poker.odds.finishes import discard_odds
    from cardtable_gui.games.poker.odds.quick import quick_equity

    hand = shown(view, view.data.actor.zone)
    if BOARD[0] in view.zones:
        board, seed = shown(view, *BOARD), random.getrandbits(32)
        return quick_equity(hand, board, opponents=rivals, seed=seed, samples=samples).share
    kept = hand if view.data.street else usual_keep(hand)
    share = discard_odds(hand, [card for card in hand if card not in kept], opponents=rivals).beats
    # Blurred as much as that many samples would blur it.
    return min(1.0, max(0.0, random.gauss(share, (share * (1 - share) / samples) ** 0.5)))
