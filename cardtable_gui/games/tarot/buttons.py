"""What the action bar offers in each phase."""

from cardtable_gui.engine import Action, Button, Controls, Look, Position, View
from cardtable_gui.engine.figures import counted, signed
from cardtable_gui.games.tarot import choices, rules
from cardtable_gui.games.tarot.bots.hands import best_discard
from cardtable_gui.games.tarot.cards import COURTS, KING, named
from cardtable_gui.games.tarot.scoring import HANDFUL_NAMES, HANDFUL_POINTS, Contract
from cardtable_gui.games.tarot.state import BEGIN, CALL, DEAL, PASS, SLAM, Data, Phase

_BID_HINTS = {
    Contract.PRISE: "Take the dog and discard. Scores once.",
    Contract.GARDE: "Take the dog and discard. Scores twice.",
    Contract.GARDE_SANS: "The dog stays face down and counts for you. Scores four times.",
    Contract.GARDE_CONTRE: "The dog stays face down and counts against you. Scores six times.",
}
Offer = tuple[str, list[Button]]


def controls(view: View[Data], selection: tuple[Position, ...]) -> Controls:
    data = view.data
    if data.turn is None:
        prompt, buttons = "", [Button("Deal", Action(DEAL), "Space", Look.PRIMARY)]
    elif data.turn == view.seat:
        prompt, buttons = _offer(view, selection)
    else:
        prompt, buttons = "", []
    score = f"{data.format.names[data.viewer]}'s score", signed(data.totals[data.viewer])
    return Controls(tuple(buttons), prompt, score)


def _offer(view: View[Data], selection: tuple[Position, ...]) -> Offer:
    match view.data.phase:
        case Phase.BIDDING:
            bids = [
                Button(contract.title, choices.bid(contract), str(key), hint=hint)
                for key, (contract, hint) in enumerate(_BID_HINTS.items(), 1)
            ]
            return "Your bid.", [Button("Pass", Action(PASS), "P"), *bids]
        case Phase.CALLING:
            return _calls(view)
        case Phase.DISCARDING | Phase.HANDFUL:
            return _picks(view, selection)
        case Phase.READY:
            hint = "Promise every trick, and lead: 400 if you make it, −200 if not."
            return "Ready?", [
                Button("Play", Action(BEGIN), "Space", Look.PRIMARY),
                Button("Announce a slam", Action(SLAM), "S", hint=hint),
            ]
    return _play(view)


def _calls(view: View[Data]) -> Offer:
    cards = rules.callable_cards(choices.own_cards(view))
    # To go alone, a king does as well as any court between it and the lowest.
    cards = cards[:4] + cards[4:][-4:]
    buttons = [
        Button(str(card), Action(CALL, target=card.name), str(key), hint=card.name)
        for key, card in enumerate(cards, 1)
    ]
    lower = "" if cards[-1].rank == KING else f" or a {COURTS[cards[-1].rank].lower()}"
    return f"Call a king{lower}. Its holder is your partner.", buttons


def _picks(view: View[Data], selection: tuple[Position, ...]) -> Offer:
    size, picked = choices.pick_size(view.data), Action(choices.PICKS[view.data.phase], selection)
    if view.data.phase is Phase.DISCARDING:
        usual = choices.pick(view, best_discard(choices.own_cards(view), size))
        return f"Pick {size} cards: {len(selection)} so far.", [
            Button("Discard", picked, "D", Look.PRIMARY),
            Button("Discard for me", usual, "A", hint="Discard what a bot would."),
        ]
    return f"Pick {counted(size, 'trump')}: {len(selection)} so far.", [
        Button("Show", picked, "S", Look.PRIMARY),
        Button("Show the lowest", choices.legal(view)[0], "A"),
    ]


def _play(view: View[Data]) -> Offer:
    data = view.data
    led = rules.suit_led(named(data.play.current.cards)) if data.play.current else None
    buttons = [
        Button(
            HANDFUL_NAMES[action.count],
            action,
            str(action.count + 1),
            hint=f"Show {data.format.handfuls[action.count]} trumps. The side that wins the deal "
            f"gets {HANDFUL_POINTS[action.count]} points.",
        )
        for action in choices.legal(view)
    ]
    return f"Your turn: {led} were led." if led else "Your lead.", buttons
