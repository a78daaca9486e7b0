"""Writing a played hold'em hand as PHH, from one seat's view and so with no card it did not see."""

import json
from collections.abc import Iterator, Sequence

from cardtable_gui.domain import BaseCard, Card
from cardtable_gui.engine import View
from cardtable_gui.games.poker.betting import stakes_of
from cardtable_gui.games.poker.phh.reader import LIMIT_FIELD
from cardtable_gui.games.poker.phh.record import UNKNOWN
from cardtable_gui.games.poker.phh.replay import in_chips
from cardtable_gui.games.poker.state import BOARD, BOARD_SIZES, MUCK, Deal, Move


def phh_text(view: View[Deal]) -> str:
    """The hand on the table, as far as it has gone."""
    deal, stakes = view.data, stakes_of(view.data)
    if BOARD[0] not in view.zones:
        raise ValueError("PHH has no variant code for five-card draw")
    by_rule = -1 if len(deal.players) == 2 else 1
    completions = _completions(deal)
    fields: dict[str, object] = {
        "variant": "FT" if stakes.limit == "fixed-limit" and not completions else "NT",
        "antes": _chips(stakes.antes[::by_rule]),
        "blinds_or_straddles": _chips(stakes.blinds[::by_rule]),
    }
    if fields["variant"] == "FT":
        fields |= {"small_bet": in_chips(stakes.small_bet), "big_bet": in_chips(stakes.big_bet)}
    else:
        fields["min_bet"] = in_chips(min([stakes.small_bet, *completions.values()]))
    fields |= {
        "starting_stacks": _chips([player.started for player in deal.players]),
        "actions": list(_actions(view, completions)),
        "ante_trimming_status": stakes.trims_antes,
        "hand": deal.number,
        "seats": [player.seat + 1 for player in deal.players],
        "players": [deal.seat(player.seat).name for player in deal.players],
        "finishing_stacks": _chips([player.stack for player in deal.players]),
    }
    if stakes.limit == "pot-limit" and not completions:
        fields[LIMIT_FIELD] = stakes.limit
    lines = (
        f"{key} = {_spelt(value, 2 if key == 'actions' else None)}\n"
        for key, value in fields.items()
    )
    return "".join(lines)


def _spelt(value: object, indent: int | None) -> str:
    """TOML spells these as JSON does, but has no surrogate pairs and must escape DEL."""
    return json.dumps(value, indent=indent, ensure_ascii=False).replace("\x7f", "\\u007f")


def phhs_text(hands: Sequence[str]) -> str:
    """Several hands as one .phhs file."""
    return "\n".join(f"[{number}]\n{text}" for number, text in enumerate(hands, start=1))


def _completions(deal: Deal) -> dict[Move, int]:
    """Wagers that make up a big blind that was posted short, and how far each lifts the top bet.

    A PHH call matches only the largest bet on the table, so these must be written as raises, and
    only a no-limit hand with a low minimum allows raises of their sizes.
    """
    blinds = stakes_of(deal).blinds
    posted = zip(blinds, deal.players, strict=True)
    top = max(min(blind, player.started - player.ante) for blind, player in posted)
    found = {}
    for move in deal.log:
        if (
            not move.street
            and move.verb in ("call", "raise")
            and top < min(move.amount, max(blinds))
        ):
            found[move], top = move.amount - top, move.amount
    return found


def _actions(view: View[Deal], completions: dict[Move, int]) -> Iterator[str]:
    deal, hands = view.data, []
    showed = {move.position for move in deal.log if move.verb == "show"}
    for number, player in enumerate(deal.players, start=1):
        cards: Sequence[BaseCard | None] = (None, None)
        # People who share the screen share the file too, so then it holds only what was shown.
        if number - 1 in showed or deal.people == [player.seat] == [view.seat]:
            cards = view.remembered[player.zone] or [*filter(None, view.remembered[MUCK])]
        hands.append(_codes(cards))
        yield f"d dh p{number} {hands[-1]}"
    for move in deal.log:
        player_code = f"p{move.position + 1}"
        if move.verb == "deal":
            zones = BOARD[BOARD_SIZES[move.street - 1] : BOARD_SIZES[move.street]]
            yield f"d db {_codes([view.zones[zone][0] for zone in zones])}"
        elif move.verb == "show":
            yield f"{player_code} sm {hands[move.position]}"
        elif move in completions and move.verb == "call":
            yield f"{player_code} cbr {in_chips(move.amount)} # Calls the full big blind"
        elif move.verb in ("bet", "raise"):
            yield f"{player_code} cbr {in_chips(move.amount)}"
        else:
            yield f"{player_code} {'f' if move.verb == 'fold' else 'cc'}"


def _codes(cards: Sequence[BaseCard | None]) -> str:
    return "".join(card.code if isinstance(card, Card) else UNKNOWN for card in cards)


def _chips(amounts: Sequence[int]) -> list[float]:
    return list(map(in_chips, amounts))
