"""The coach's sentences. Each claim in them is read off the figures."""

from cardtable_gui.engine.figures import money, percent, signed
from cardtable_gui.games.blackjack import rules
from cardtable_gui.games.blackjack.coach.advice import Advice, Mistake, Tilt
from cardtable_gui.games.blackjack.coach.situation import House, Situation
from cardtable_gui.games.blackjack.state import Phase
from cardtable_gui.games.blackjack.strategy import TIE, Cell, cell_of, total_cell

_NARROW = 0.02
_DOING = {
    "stand": "standing",
    "hit": "hitting",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "playing on",
}
_RANKS = ("", "aces", *(f"{number}s" for number in range(2, 10)), "tens")


def play_name(play: str, phase: Phase = Phase.PLAYING) -> str:
    """As on its button."""
    if play == "decline":
        return "No insurance" if phase is Phase.INSURANCE else "Play on"
    return play.title()


def card_name(card: int) -> str:
    return "A" if card == rules.ACE else str(card)


def cell_name(cell: Cell) -> str:
    """Such as "Hard 12 against 3" or "Pair of aces against 10"."""
    hand = f"Pair of {_RANKS[cell.number]}" if cell.kind == "pair" else f"{cell.kind} {cell.number}"
    return f"{hand.capitalize()} against {'an ace' if cell.upcard == rules.ACE else cell.upcard}"


def situation_name(situation: Situation) -> str:
    may_split = "split" in situation.allowed or situation.phase is not Phase.PLAYING
    place = cell_of if may_split else total_cell
    return cell_name(place(situation.cards, situation.upcard))


def rules_line(house: House) -> str:
    table = house.rules
    parts = [
        f"{house.decks} deck{'s' * (house.decks > 1)}",
        f"dealer {'hits' if table.hit_soft_17 else 'stands on'} soft 17",
        "dealer peeks" if table.hole_card else "no hole card",
        f"split to {table.max_hands} hands" if table.max_hands > 1 else "no splits",
        "resplit aces" * table.resplit_aces,
    ]
    if house.betting:
        parts += [
            f"double on {'any two' if table.double_on == 'any' else table.double_on}",
            f"{'no ' * (not table.double_after_split)}double after a split",
            f"{'no' if table.surrender == 'none' else table.surrender} surrender",
            f"blackjack pays {table.blackjack_pays:g}" * (table.blackjack_pays != 1.5),
        ]
    return " · ".join(filter(None, parts))


def edge_text(value: float) -> str:
    return f"{signed(value * 100, 2)}%"


def amount(cents: float, betting: bool) -> str:
    """Such as "4.25 chips" or, with no bets, "0.17 points"."""
    figure = money(round(cents)) if round(cents) else "under 0.01"
    return f"{figure} {'chip' if betting else 'point'}{'s' * (figure != '1')}"


def explain(situation: Situation, advice: Advice, tells_count: bool = True) -> str:
    """What to do, why, and whether the chart agrees. Someone practising counts gets no counts."""
    if not advice.best:
        basic = play_name(advice.basic, situation.phase).lower()
        return f"{advice.caveat} Basic strategy says {basic}."
    rivals = [play for play in situation.allowed if play != advice.best]
    name = play_name(advice.best, situation.phase)
    if not rivals:
        return f"{name}: {'you cannot cover it' if 'insure' in advice.values else 'the only play'}."
    rival = max(rivals, key=advice.values.__getitem__)
    lead = advice.values[advice.best] - advice.values[rival]
    if lead <= TIE:
        return f"{name} or {play_name(rival, situation.phase).lower()}: they are worth the same."
    parts = (
        f"{name}{', narrowly' * (lead < _NARROW)}.",
        _dissent(situation, advice, tells_count)
        or _reason(situation, advice, rival, lead, tells_count),
        _out_of_reach(advice),
        advice.caveat,
    )
    return " ".join(filter(None, parts))


def _reason(
    situation: Situation, advice: Advice, rival: str, lead: float, tells_count: bool
) -> str:
    value, unseen = advice.values[advice.best], situation.unseen
    gain = f"{lead:.3f}" if lead >= 0.0005 else "under 0.001"
    beats = f"It beats {_DOING[rival]} by {gain}"
    if situation.phase is Phase.INSURANCE:
        tens = f", and {_tens(unseen)}" * tells_count
        return f"Insurance pays only if over a third of the unseen cards are tens{tens}."
    if situation.phase is Phase.EARLY_SURRENDER or advice.best == "surrender":
        played = advice.values[rival if advice.best == "surrender" else advice.best]
        return f"Played out, this hand is worth {signed(played, 3)}; giving up costs half the bet."
    busts, dealer_busts = percent(advice.bust), percent(advice.dealer.get("bust", 0))
    total = total_cell(situation.cards, situation.upcard).number
    wins = advice.dealer.get("bust", 0) + sum(
        advice.dealer.get(str(end), 0) for end in range(17, total)
    )
    match advice.best:
        case "stand" if total < 17 and advice.bust:
            return f"A card busts you {busts} of the time, and the dealer busts {dealer_busts}."
        case "stand":
            risk = f", and a card busts you {busts}" if advice.bust else ""
            return f"Your {total} wins {percent(wins)} of the time{risk}. {beats}."
        case "hit":
            risk = f"a card busts you {busts}" if advice.bust else "no card can bust you"
            return f"Standing wins {percent(wins)} of the time, and {risk}. {beats}."
        case "double":
            return (
                f"One card is worth {signed(value / 2, 3)} on each of two bets,"
                f" and the dealer busts {dealer_busts} of the time. {beats}."
            )
    return (
        f"Hands that start from {_RANKS[situation.cards[0]]} are worth {signed(value, 3)} in all."
        f" {beats}."
    )


def _tens(unseen: tuple[int, ...]) -> str:
    return f"{unseen[-1]} of {sum(unseen)} are ({percent(unseen[-1] / sum(unseen))})"


def _dissent(situation: Situation, advice: Advice, tells_count: bool) -> str:
    basic = play_name(advice.basic, situation.phase).lower()
    if advice.by_cards:
        return (
            f"Basic strategy says {basic}, but it goes by the total, and these cards overturn it."
        )
    if advice.mistake(advice.basic, "exact"):
        overturns = f"This shoe overturns basic strategy, which says {basic}"
        if not tells_count:
            return f"{overturns}."
        if situation.phase is Phase.INSURANCE:
            return f"{overturns}: it pays with over a third tens, and {_tens(situation.unseen)}."
        return f"{overturns}{_tilt(advice.tilt, sum(situation.unseen))}."
    if advice.count_is_blind and tells_count:
        return (
            f"The count says {advice.by_count}, but it ignores 7s, 8s and 9s,"
            f" and {sum(situation.unseen[6:9])} of them are unseen."
        )
    if advice.by_count and tells_count:
        return f"The count says {advice.by_count}, but the exact cards side with basic strategy."
    return ""


def _tilt(tilt: Tilt | None, unseen: int) -> str:
    if tilt is None:
        return ""
    how = "rich in" if tilt.unseen > tilt.usual else "short of"
    return (
        f": it is {how} {_RANKS[tilt.card]},"
        f" with {tilt.unseen} in {unseen} cards where {tilt.usual:.1f} is usual"
    )


def _out_of_reach(advice: Advice) -> str:
    top = max(advice.values, key=advice.values.__getitem__)
    if advice.values[top] <= advice.values[advice.best] + TIE:
        return ""
    return f"{_DOING[top].capitalize()} is worth more, but you lack the chips."


def verdict(situation: Situation, play: str, mistake: Mistake, judge: str, bet: int) -> str:
    """What a mistake cost, for a first bet in cents."""
    made, better = (play_name(each, situation.phase) for each in (play, mistake.better))
    cost = amount(abs(mistake.cost) * bet, situation.house.betting)
    opening = f"{situation_name(situation)}:"
    if mistake.cost < 0:
        return (
            f"{opening} basic strategy says {better}."
            f" On this shoe, though, {made} gains {cost} on average."
        )
    advice = f"Basic strategy says {better}" if judge == "basic" else f"{better} was best"
    return f"{opening} {made} cost {cost} on average. {advice}."
