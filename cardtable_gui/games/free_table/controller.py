"""The free table as a game: everything that is physically possible is allowed."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable_gui.domain import BaseCard, standard_cards
from cardtable_gui.engine import (
    NOBODY,
    Action,
    Board,
    Button,
    Choice,
    Controller,
    Controls,
    Drop,
    IllegalAction,
    Look,
    Number,
    Position,
    Table,
)
from cardtable_gui.engine.figures import counted
from cardtable_gui.games.free_table import layout
from cardtable_gui.games.free_table.moves import LONGEST_FAN, Moves
from cardtable_gui.games.free_table.state import (
    DECK,
    DISCARDS,
    MAX_CARDS,
    MAX_HANDS,
    SETTINGS,
    FreeData,
    FreeOptions,
    FreeView,
)

_ON_CARDS = ("move", "flip", "discard", "stack", "fan", "sort")
_FAR_OFF_THE_FELT = 1000
_DEAL_FORM = (
    Number("amount", "Cards each", 1, MAX_CARDS),
    Number("count", "Hands", 1, MAX_HANDS),
    Choice("target", "Face", {"": "Up", "down": "Down"}),
)


class FreeTable(Controller[FreeOptions, FreeData]):
    id = "free-table"
    options_type = FreeOptions
    data_type = FreeData
    settings = SETTINGS
    draw_zone = DECK
    has_private_cards = False

    def cards(self) -> Sequence[BaseCard]:
        jokers = standard_cards(jokers=self.options.jokers)[52:]
        return [*list(self.options.pack_cards()) * self.options.decks, *jokers]

    def start(self, table: Table[FreeData]) -> None:
        table.add_zone(DECK, NOBODY, self.cards())
        table.add_zone(DISCARDS)
        table.shuffle(DECK)
        for _ in range(self.options.hands):
            self._moves(table).add_hand()
        table.data.current = table.data.hands[0]

    def legal_actions(self, view: FreeView) -> list[Action]:
        candidates = [button.action for button in self.controls(view, ()).buttons]
        candidates += [Action("choose_hand", target=hand) for hand in view.data.hands]
        for zone, cards in view.zones.items():
            top = (Position(zone, len(cards) - 1),)
            candidates += [
                self.drop(view, top, Drop(to, None, (0.5, 0.4)))
                for to in ("", DECK, view.data.current)
                if to != zone
            ]
        return [action for action in candidates if self.refusal(view, action) is None]

    def refusal(self, view: FreeView, action: Action) -> str | None:
        data, in_deck = view.data, len(view.zones[DECK])
        full = len(data.hands) >= MAX_HANDS
        if action.name in _ON_CARDS:
            if not action.cards:
                return "Select some cards first."
            if not all(map(view.holds, action.cards)) or len(set(action.cards)) < len(action.cards):
                return "Those cards are not on the table."
        match action.name:
            case "draw" if not in_deck:
                return "The deck is empty. Return the discards to draw again."
            case "deal" if action.amount < 1 or not 1 <= action.count <= MAX_HANDS:
                return f"Deal at least one card, to 1 to {MAX_HANDS} hands."
            case "deal" if action.amount * action.count > in_deck:
                needed = counted(action.amount * action.count, "card")
                return f"That deal takes {needed}, and the deck has {in_deck:,}."
            case "move" if action.target and action.target not in view.zones:
                return "There is no such place."
            case "cut" | "shuffle" if len(view.zones.get(action.target, ())) < 2:
                return f"It takes two cards to {action.name}."
            case "return" if not view.zones[DISCARDS]:
                return "There are no discards."
            case "add_hand" | "fan" if full and (
                not action.cards or len(action.cards) > LONGEST_FAN
            ):
                return f"The table takes {MAX_HANDS} hands at most."
            case "remove_hand" if len(data.hands) == 1:
                return "The table needs one hand to draw to."
            case "choose_hand" if action.target not in data.hands:
                return "There is no such hand."
        others = ("draw", "deal", "cut", "shuffle", "return", "totals")
        known = (*_ON_CARDS, *others, "add_hand", "remove_hand", "choose_hand")
        return None if action.name in known else f"The free table cannot {action.name}."

    def apply(self, table: Table[FreeData], action: Action) -> None:
        self._moves(table).apply(action)

    def live_options(self, data: FreeData) -> FreeOptions:
        return replace(self.options, hands=len(data.hands))

    def check(self, view: FreeView) -> None:
        data = view.data
        self.live_options(data)
        if sorted(view.zones) != sorted([DECK, DISCARDS, *data.hands, *data.piles]):
            raise ValueError("the hands and piles do not match their cards")
        if data.current not in data.hands:
            raise ValueError("no hand is set to draw")
        if any(
            int(zone.partition(":")[2]) > data.zones_made for zone in [*data.hands, *data.piles]
        ):
            raise ValueError("a hand or pile has a number that is yet to be given out")
        if any(max(abs(pile.x), abs(pile.y)) > _FAR_OFF_THE_FELT for pile in data.piles.values()):
            raise ValueError("a pile lies off the table")

    def board(self, view: FreeView, aspect: float) -> Board:
        return layout.board(view, aspect)

    def controls(self, view: FreeView, selection: tuple[Position, ...]) -> Controls:
        """With nothing selected, the buttons act on the current hand, or on the deck."""
        data = view.data
        cards = selection or view.positions(data.current)
        zones = {position.zone for position in selection}
        pile = zones.pop() if len(zones) == 1 else DECK
        each = max(1, min(5, len(view.zones[DECK]) // len(data.hands)))
        deal = Action("deal", amount=each, count=min(len(data.hands), len(view.zones[DECK]) or 1))
        return Controls(
            (
                Button("Draw", Action("draw"), "Space", Look.PRIMARY),
                Button("Deal…", deal, "D", asks=_DEAL_FORM),
                Button("Shuffle", Action("shuffle", target=pile), "S"),
                Button("Cut", Action("cut", target=pile), "C"),
                Button("Return", Action("return"), "R", hint="Shuffle the discards into the deck"),
                Button("+ Hand", Action("add_hand"), "H", hint="Add a hand"),
                Button("− Hand", Action("remove_hand"), "J", hint="Discard the current hand"),
                Button("Flip", Action("flip", cards), "F", keeps_selection=True),
                Button("Sort", Action("sort", cards), "O", keeps_selection=True),
                Button("Fan", Action("fan", cards), "N"),
                Button("Stack", Action("stack", cards), "K"),
                Button("Discard", Action("discard", cards), "X"),
                Button("Totals", Action("totals"), "T", hint="Show or hide Blackjack totals"),
            )
        )

    def click(self, view: FreeView, zone: str, row: int | None) -> Action | None:
        if zone == DECK and row is not None:
            return Action("draw")
        if row is None and zone in view.data.hands and zone != view.data.current:
            return Action("choose_hand", target=zone)
        return Action("return") if zone == DECK and not view.zones[DECK] else None

    def double_click(self, view: FreeView, card: Position) -> Action | None:
        return Action("flip", (card,))

    def drop(self, view: FreeView, cards: tuple[Position, ...], where: Drop) -> Action:
        if where.zone == DECK == cards[0].zone:
            raise IllegalAction("Drag the card to a hand, or anywhere on the felt.")
        row = -1 if where.row is None else where.row
        return Action("move", cards, where.zone, row, point=None if where.zone else where.point)

    def _moves(self, table: Table[FreeData]) -> Moves:
        return Moves(table, {card: place for place, card in enumerate(self.full_deck)})
