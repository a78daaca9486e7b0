"""Moves, results and stakes in words."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cardtable_gui.domain import Card
from cardtable_gui.domain.poker import poker_code
from cardtable_gui.engine.figures import money
from cardtable_gui.games.poker.state import Award, Deal, Move, Stakes


def card_list(cards: Iterable[Card]) -> str:
    return " ".join(map(str, sorted(cards, key=poker_code, reverse=True)))


def category_name(category: str) -> str:
    return category.replace("_", " ").capitalize()


def move_label(move: Move, with_chips: bool = True) -> str:
    """Such as "Raise to 40". Without chips, wagers only say that the player is still in."""
    if move.verb == "draw":
        return f"Drew {move.amount}" if move.amount else "Stood pat"
    if move.verb not in ("check", "call", "bet", "raise"):
        return {"fold": "Folded", "muck": "Mucked", "show": "Shows", "deal": ""}[move.verb]
    if not with_chips:
        return "Stays in"
    if move.verb == "check":
        return "Check"
    verb = "All in" if move.all_in else {"raise": "Raise to"}.get(move.verb, move.verb.title())
    return f"{verb} {money(move.amount)}"


def blind_name(stakes: Stakes, position: int) -> str:
    posted = sorted(filter(None, stakes.blinds))
    names = ("Small blind", "Big blind") if len(set(posted)) > 1 else ("Big blind",)
    place = posted.index(stakes.blinds[position])
    return names[place] if place < len(names) else "Straddle"


def pot_name(number: int, pots: int) -> str:
    if pots == 1:
        return "Pot"
    return "Main pot" if not number else "Side pot" if pots == 2 else f"Side pot {number}"


def results(deal: Deal, with_chips: bool = True) -> list[tuple[str, str]]:
    """Who has won each pot and why, the main pot first. Pots that all went one way count as one."""
    awards = deal.awards[::-1]
    pots = awards[-1].pot + 1 if awards else 0
    if len(awards) == pots > 1 and len({award.winners for award in awards}) == 1:
        awards, pots = [replace(awards[0], cents=sum(award.cents for award in awards))], 1
    return [(_headline(deal, award, pots, with_chips), award.reason) for award in awards]


def _headline(deal: Deal, award: Award, pots: int, with_chips: bool) -> str:
    """Such as "You win 120" or "Main pot: Expert 4 and Novice 2 split 300"."""
    names = [deal.seat_at(position).name for position in award.winners]
    if len(names) > 1:
        verb = "split" if with_chips else "tie"
    else:
        verb = "win" if names == ["You"] else "wins"
    who = _listed(names) if len(names) < 4 else f"{len(names)} players"
    if not with_chips:
        return f"{who} {verb}"
    which = f"{pot_name(award.pot, pots)}: " if pots > 1 else ""
    return f"{which}{who} {verb} {money(award.cents)}"


def stakes_line(stakes: Stakes) -> str:
    blinds = "/".join(money(blind) for blind in sorted(stakes.blinds) if blind)
    parts = [f"Blinds {blinds}"] if blinds else []
    if stakes.limit == "fixed-limit":
        parts.append(f"Bets {money(stakes.small_bet)}/{money(stakes.big_bet)}")
    if any(stakes.antes):
        parts.append(f"Ante {money(max(stakes.antes))}")
    return " · ".join(parts)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
