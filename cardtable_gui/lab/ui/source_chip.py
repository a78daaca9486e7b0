"""The chip that says which cards a question draws from."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from cardtable_gui.domain import BaseCard, DeckList
from cardtable_gui.engine import registry
from cardtable_gui.engine.figures import counted
from cardtable_gui.lab.sources import MAX_DECKS, MAX_JOKERS, Fresh
from cardtable_gui.lab.ui.chips import Chip, Popup, Tile, grid, marked
from cardtable_gui.lab.ui.own_decks import ask_for_deck, deck_on_table
from cardtable_gui.panels.form import Stepper
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import label, row


class SourceChip(Chip):
    """`fresh` is None for the table's unseen cards, which follow the play."""

    changed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__("", "Cards to draw from", lambda _: self._offer(), [None, None])
        self._host = host
        self._own = deck_on_table(host)
        self.fresh: Fresh | None = None
        self._cards: dict[BaseCard, int] = {}
        self.choose(Fresh() if self._own is None else Fresh(self._own))
        host.model.landed.connect(self._follow_table)

    def cards(self) -> dict[BaseCard, int]:
        """In the deck's own order. A card that has been seen has no copies."""
        return dict(self._host.model.view.unseen) if self.fresh is None else self._cards

    def choose(self, fresh: Fresh | None) -> None:
        self.fresh = fresh
        self._cards = {} if fresh is None else fresh.cards()
        self.say(str(fresh or "the table's unseen cards"))
        self.changed.emit()

    def _follow_table(self) -> None:
        own = deck_on_table(self._host)
        if own is not None and own is not self._own:
            self._own = own
            self.choose(Fresh(own))
        elif self.fresh is None:
            self.changed.emit()

    def _offer(self) -> None:
        popup, fresh = Popup(self, "Draw from"), self.fresh
        packs: list[tuple[str, str | DeckList, list[BaseCard]]] = [
            (pack.name, pack.id, pack.cards()) for pack in registry.packs()
        ]
        if self._own is not None:
            packs.append((self._own.title, self._own, list(self._own.cards())))
        tiles = []
        for name, pack, cards in packs:
            faces = [cards[int(len(cards) * depth)] for depth in (0.15, 0.5, 0.88)]
            about = f"A fresh deck of {counted(len(cards), 'card')}"
            tile = Tile(name, about, faces, popup.then(self.choose, Fresh(pack)))
            tiles.append(marked(tile, fresh is not None and fresh.pack == pack))
        unseen = counted(sum(self._host.model.view.unseen.values()), "unseen card")
        live = Tile(
            "The table", f"{unseen}, following play", [None] * 3, popup.then(self.choose, None)
        )
        opener = popup.then(ask_for_deck, self._host, self.window())
        tiles += [
            marked(live, fresh is None),
            Tile("Your own deck…", "A CSV or xlsx file", [None], opener),
        ]
        counts = row()
        for field, lowest, highest in (("decks", 1, MAX_DECKS), ("jokers", 0, MAX_JOKERS)):
            stepper = Stepper(lowest, highest, field.capitalize())
            stepper.set_value(getattr(fresh or Fresh(), field))
            stepper.setEnabled(fresh is not None)
            stepper.changed.connect(partial(self._count, field, stepper))
            counts.addWidget(label(field.capitalize(), "body"))
            counts.addWidget(stepper, 1)
        popup.open(grid(tiles, 2), counts, done=True)

    def _count(self, field: str, stepper: Stepper) -> None:
        self.choose(replace(self.fresh or Fresh(), **{field: stepper.value()}))  # type: ignore[arg-type]
