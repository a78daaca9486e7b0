"""Reading the hands, ranges and board of a question about equity."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardtable_gui.domain.cards import Card
from cardtable_gui.games.poker.hands import Cards, check_distinct, read_codes
from cardtable_gui.games.poker.odds.checks import MOST_PLAYERS, check_board, check_enough
from cardtable_gui.games.poker.ranges import ALL_COMBOS, Combo, parse_range

Holding = str | Iterable[Card | str | None]
"""Two cards, of which "??" or None is unknown, or a range such as "QQ+, AKs"."""

_UNKNOWN = re.compile(r"\?\??")


@dataclass(frozen=True, slots=True)
class Spot:
    """A hold'em showdown, in `poker_code`s."""

    combos: list[Sequence[Combo]]
    """What each player may hold. `ALL_COMBOS` itself stands for an unknown hand."""
    board: list[int]
    dead: list[int]


def read_spot(hands: Iterable[Holding], board: Cards, dead: Cards) -> Spot:
    if isinstance(hands, str):
        raise ValueError(f'give the hands as a list, such as ["As Kd", "Qh Qc"], not {hands!r}')
    hands = list(hands)
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise ValueError(f"equity takes 2 to {MOST_PLAYERS} hands, not {len(hands)}")
    holdings = [_read_holding(hand) for hand in hands]
    board_codes, dead_codes = read_codes(board), read_codes(dead)
    seen = board_codes + dead_codes
    for holding in holdings:
        if isinstance(holding, list):
            seen += holding
    check_distinct(seen)
    check_board(board_codes)
    check_enough(2 * len(hands) + 5 - len(board_codes), 52 - len(dead_codes) - len(board_codes))
    combos = [_possible(holding, seen) for holding in holdings]
    for hand, possible in zip(hands, combos, strict=True):
        if not possible:
            raise ValueError(f"no hand in the range {hand!r} can be dealt from the cards left")
    return Spot(combos, board_codes, dead_codes)


def _read_holding(hand: Holding) -> list[int] | frozenset[Combo]:
    """The known cards, or the combos of a range."""
    if not isinstance(hand, str):
        slots = list(hand)
        known = [card for card in slots if card is not None and card != "??"]
        codes, unknown = read_codes(known), len(slots) - len(known)
    elif "?" in hand:
        rest, unknown = _UNKNOWN.subn(" ", hand)
        codes = read_codes(rest)
    else:
        try:
            codes, unknown = read_codes(hand), 0
        except ValueError:
            return _read_range(hand)
        if len(codes) > 2 and len(codes) % 2 == 0 and re.search("[,;]", hand):
            return _read_range(hand)
    if len(codes) + unknown != 2:
        raise ValueError(f"a hold'em hand has 2 cards, not {len(codes) + unknown}: {hand!r}")
    return codes


def _read_range(text: str) -> list[int] | frozenset[Combo]:
    try:
        combos = parse_range(text)
    except ValueError:
        # In "As Xx" the fault is the second card, not that "As" is no range.
        if _is_card(text.replace(",", " ").split()[0]):
            read_codes(text)
        raise
    return [] if len(combos) == len(ALL_COMBOS) else combos


def _is_card(text: str) -> bool:
    try:
        Card.parse(text)
    except ValueError:
        return False
    return True


def _possible(holding: list[int] | frozenset[Combo], seen: list[int]) -> Sequence[Combo]:
    if isinstance(holding, frozenset):
        return sorted(filter(set(seen).isdisjoint, holding))
    if not holding:
        return ALL_COMBOS
    if len(holding) == 2:
        return [(max(holding), min(holding))]
    others = [code for code in range(52) if code not in seen]
    return [(max(holding[0], other), min(holding[0], other)) for other in others]
