"""Who may bet what. Nothing here changes the table."""

from fractions import Fraction

from cardtable_gui.engine.figures import money
from cardtable_gui.games.poker.state import Deal, Player, Stakes

FIXED_LIMIT_CAP = 4


def price(deal: Deal, player: Player) -> int:
    """The bet that this player must match to stay in."""
    highest = max(other.bet for other in deal.players)
    stakes = deal.stakes
    if deal.street or stakes is None or stakes.recorded:
        return highest
    # A big blind that is all in for less does not make the hand cheaper for the others.
    return max(highest, min(max(stakes.blinds), _rivals_reach(deal, player)))


def owed(deal: Deal, player: Player) -> int:
    return min(player.stack, price(deal, player) - player.bet)


def has_a_choice(deal: Deal, player: Player) -> bool:
    if player.folded or not player.stack:
        return False
    return owed(deal, player) > 0 or _rivals_reach(deal, player) > player.bet


def first_to_act(deal: Deal) -> int:
    """Left of the last and largest blind, and in later rounds left of the button."""
    if deal.street or deal.stakes is None:
        return 0
    _, position = max((blind, at) for at, blind in enumerate(deal.stakes.blinds))
    return (position + 1) % len(deal.players)


def raise_base(deal: Deal) -> int:
    """What a raise is measured from. A blind that was posted short counts in full."""
    return max(price(deal, deal.actor), 0 if deal.street else max(stakes_of(deal).blinds))


def raise_bounds(deal: Deal) -> tuple[int, int]:
    """The least and the most that the actor may raise to, if allowed to raise at all."""
    player, stakes = deal.actor, stakes_of(deal)
    level = price(deal, player)
    least = level + deal.raise_size
    most = {
        "no-limit": player.reach,
        "pot-limit": max(least, pot_raise(deal)),
        "fixed-limit": raise_base(deal) + deal.raise_size,
    }[stakes.limit]
    if stakes.recorded:
        # Some houses cut a raise down to what puts every rival all in.
        least = min(least, max(level + 1, _rivals_reach(deal, player)))
    return min(least, player.reach), min(most, player.reach)


def pot_raise(deal: Deal, share: float = 1) -> int:
    """The bet that calls and then raises by this share of the pot, in whole chips."""
    level, chip = price(deal, deal.actor), stakes_of(deal).chip
    return level + round(share * (deal.pot + level - deal.actor.bet) / chip) * chip


def sized_raise(deal: Deal, share: float) -> int:
    """The legal raise nearest to a share of the pot."""
    least, most = raise_bounds(deal)
    return max(least, min(most, pot_raise(deal, share)))


def why_no_raise(deal: Deal) -> str | None:
    player, stakes = deal.actor, stakes_of(deal)
    level = price(deal, player)
    if player.reach <= level:
        return "A call takes all your chips."
    if stakes.recorded:
        return None
    if _rivals_reach(deal, player) <= level:
        return "No one has chips left to call a raise."
    if player.answered is not None and level - player.answered < deal.raise_size:
        return "An all-in for less than a full raise does not reopen the betting."
    if stakes.limit == "fixed-limit" and deal.bets >= FIXED_LIMIT_CAP:
        return "The betting is capped at a bet and three raises."
    return None


def why_not_raise_to(deal: Deal, cents: int) -> str | None:
    if reason := why_no_raise(deal):
        return reason
    least, most = raise_bounds(deal)
    if cents < least:
        return f"The smallest bet or raise is to {money(least)}."
    if cents > most:
        return f"The largest bet or raise is to {money(most)}."
    if cents % stakes_of(deal).chip and cents not in (least, most):
        return "Bets are in whole chips."
    return None


def winnable(deal: Deal, player: Player) -> int:
    """The chips in the middle that this player plays for after a call, without the call."""
    stake = player.paid + owed(deal, player)
    return sum(other.ante + min(other.paid, stake) for other in deal.players)


def equity_needed(deal: Deal, player: Player) -> Fraction:
    """The share of the pot at which a call breaks even, if no more is bet."""
    call = owed(deal, player)
    return Fraction(call, winnable(deal, player) + call) if call else Fraction(0)


def stakes_of(deal: Deal) -> Stakes:
    if deal.stakes is None:
        raise ValueError("this hand is played without wagers")
    return deal.stakes


def _rivals_reach(deal: Deal, player: Player) -> int:
    rivals = (other for other in deal.players if other is not player and not other.folded)
    return max((other.reach for other in rivals), default=0)
