"""Picking a set of cards by rank, suit or any attribute, or one by one."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from cardtable_gui.domain import BaseCard, Suit
from cardtable_gui.lab import drafts
from cardtable_gui.lab.card_sets import CardSet, attribute_values, noun
from cardtable_gui.lab.ui.card_grid import CardGrid
from cardtable_gui.lab.ui.chips import Chip, Word, choice
from cardtable_gui.lab.ui.flow import Flow
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.panels import theme
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import button, column, label, row
from cardtable_gui.scene.art import suit_colour

_MOST_CHIPS = 30
_WIDTH, _HEIGHT = 600, 500
_HEADING_AND_FOOT = 150
_SUITS = {suit.symbol: suit for suit in Suit}
_SHORTCUTS = {"Face cards": ("J", "Q", "K"), "Ten-value": ("10", "J", "Q", "K")}


class CardPicker(QWidget):
    changed = Signal(object)
    """The `CardSet`."""

    def __init__(self, deck: Mapping[BaseCard, int], wanted: CardSet) -> None:
        super().__init__()
        self._deck, self.wanted = deck, wanted
        self._chips: dict[tuple[str, str], Chip] = {}
        self.grid = CardGrid("Cards to pick from", clickable=True)
        self.grid.clicked.connect(self._toggle_card)
        self._summary = label("", "body", wrap=True)
        lines = [self._line(*entry) for entry in attribute_values(deck).items()]
        if drafts.has_ranks(deck):
            shortcuts = [
                Chip(text, "", partial(self._set_ranks, ranks), opens=False, quiet=True)
                for text, ranks in _SHORTCUTS.items()
            ]
            lines[-1] += shortcuts
        content = QWidget()
        content.setLayout(column(Flow(*lines, indent=55), self.grid))
        foot = row(self._summary, button("Clear", lambda: self._set({})))
        foot.setStretch(0, 1)
        self._show()
        scroller = Reader(content)
        room = min(px(_HEIGHT), self.screen().availableSize().height() - px(_HEADING_AND_FOOT))
        scroller.setFixedSize(px(_WIDTH), min(room, content.heightForWidth(px(_WIDTH))))
        self.setLayout(column(scroller, foot))

    def _line(self, attribute: str, values: tuple[str, ...]) -> list[QWidget]:
        line: list[QWidget] = [Word(attribute.capitalize(), lead=True)]
        if len(values) > _MOST_CHIPS:
            many = QComboBox(placeholderText=f"Add or remove one of {len(values):,}")
            many.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            many.setMinimumContentsLength(24)
            many.setAccessibleName(attribute)
            many.addItems(values)
            many.textActivated.connect(partial(self._toggle, attribute))
            return [*line, many]
        for value in values:
            suit = _SUITS.get(value)
            text = f"{value} {suit.name.lower()}" if suit else value
            chip = choice(text, attribute, False, partial(self._toggle, attribute, value))
            if suit:
                chip.ink = suit_colour(suit, False, theme.colours().is_dark)
            self._chips[attribute, value] = chip
            line.append(chip)
        return line

    def _toggle(self, attribute: str, value: str) -> None:
        self._set(drafts.toggled(self.wanted, attribute, value, self._deck))

    def _set_ranks(self, ranks: tuple[str, ...], _: Chip) -> None:
        self._set({"rank": ranks})

    def _toggle_card(self, card: BaseCard) -> None:
        self._set(drafts.described(set(self.grid.lit) ^ {card}, self._deck))

    def _set(self, wanted: CardSet) -> None:
        self.wanted = wanted
        self._show()
        self.changed.emit(wanted)

    def _show(self) -> None:
        lit = set(drafts.members(self.wanted, self._deck)) if self.wanted else set()
        self.grid.show_cards(self._deck, lit)
        for (attribute, value), chip in self._chips.items():
            chip.setChecked(value in self.wanted.get(attribute, ()))
        share = f"{sum(self._deck[card] for card in lit):,} of {sum(self._deck.values()):,}"
        words = noun(self.wanted, plural=True)[:120]
        self._summary.setText(
            f"{share} cards count: {words}" if lit else "Any card counts. Click to narrow it down."
        )
