"""Tells a screen reader what has changed on the table, each time the cards come to rest."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QObject, Signal

from cardtable_gui.engine import Sign, Spot, Spread, Stack
from cardtable_gui.engine.events import Event, Moved
from cardtable_gui.models.driver import Driver
from cardtable_gui.models.table_model import CardRow
from cardtable_gui.panels.widgets import announce
from cardtable_gui.scene.table_view import TableView

_MOST_CARDS_NAMED = 25


class Announcer(QObject):
    announced = Signal(str)

    def __init__(self, driver: Driver, felt: TableView) -> None:
        super().__init__(felt)
        self._driver = driver
        self._felt = felt
        self._words: dict[str, str] = {}
        self._cards: dict[str, list[CardRow]] = {}
        self._prompt = ""
        self._played: dict[CardRow, str] = {}
        driver.model.began.connect(self._note_play)
        driver.model.modelReset.connect(self._played.clear)
        driver.ready.connect(self.tell_news)
        felt.cursor_moved.connect(partial(announce, felt))

    def tell_news(self) -> None:
        model, news = self._driver.model, []
        old_words, old_cards = self._words, self._cards
        self._words, self._cards = {}, {}
        for number, (piece, rows) in enumerate(model.contents()):
            if isinstance(piece, Spot):
                cards = self._cards[piece.key] = _face_up(piece, rows)
                words = self._words[piece.key] = piece.verdict
                known = set(old_cards.get(piece.key, ()))
                parts = [row.card.name for row in cards if row.card and row not in known]
                del parts[_MOST_CARDS_NAMED:]
                if words and (parts or words != old_words.get(piece.key)):
                    parts.append(words)
                news += [f"{piece.name}: {', '.join(parts)}"] if parts else []
            elif (isinstance(piece, Sign) and not piece.action) or (
                isinstance(piece, Stack) and piece.cents
            ):
                words = self._words[piece.key] = model.data(model.index(number, 0))
                news += [words] if words and words != old_words.get(piece.key) else []
        # Several plays can cover each other before the cards are at rest.
        in_sight = set(chain.from_iterable(self._cards.values()))
        covered = [words for row, words in self._played.items() if row not in in_sight]
        news[:0] = covered[-_MOST_CARDS_NAMED:]
        self._played.clear()
        prompt = "" if self._driver.thinking else model.controller.controls(model.view, ()).prompt
        if prompt and (news or prompt != self._prompt):
            news.append(prompt)
        self._prompt = prompt
        if text := " ".join(dict.fromkeys(f"{each.removesuffix('.')}." for each in news)):
            self.announced.emit(text)
            announce(self._felt, text)

    def _note_play(self, event: Event) -> None:
        if isinstance(event, Moved) and len(event.sources) == 1:
            for piece, rows in self._driver.model.contents():
                if piece.key == event.target and (card := rows[event.row].card):
                    self._played[rows[event.row]] = f"{piece.name}: {card.name}"


def _face_up(spot: Spot, rows: Sequence[CardRow]) -> list[CardRow]:
    """From left to right. Of a pile, only the top card."""
    shown = [rows[number] for number in spot.order] if spot.order else list(rows)
    return [row for row in shown[-1 if spot.spread is Spread.PILE else 0 :] if row.card]
