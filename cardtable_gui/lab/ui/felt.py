"""A strip of felt on which trials are dealt with real cards."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.pictures import counts_at
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.tallies import Trial
from cardtable_gui.lab.ui.drawing import FELT_RADIUS, box, card_at, paint_card, paint_verdict
from cardtable_gui.lab.ui.motion import Motion, eased
from cardtable_gui.lab.wording import digits
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.panels.cloth import Cloth, appearance
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.scene import style
from cardtable_gui.scene.art import CARD_ASPECT
from cardtable_gui.scene.style import Appearance

_MOST_CARDS = 26
_REMEMBERED = 40
_MOVING_SHARE = 0.7
"""The share of a trial's time in which cards move. For the rest, its result shows."""


class TrialFelt(Cloth):
    """The last trial's cards and result, over a row of the results before it."""

    clicked = Signal()
    landed = Signal()
    """The trials given to `deal` have all been shown."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, "The last trial", FELT_RADIUS)
        self.trials: list[Trial] = []
        self._fresh = 0
        self._is_event = True
        self.lit: Collection[BaseCard] = ()
        self.question: Question | None = None
        """If set, a card of `lit` is lit only at a position where the question asks about it."""
        self.motion = Motion(self, preferences)
        self.motion.finished.connect(self.landed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(104))

    def clear(self, is_event: bool = True) -> None:
        self.motion.stop()
        self.trials, self._fresh, self._is_event = [], 0, is_event
        self.setAccessibleDescription("")
        self.update()

    def deal(self, trials: Sequence[Trial], animated: bool = True) -> None:
        self.trials = [*self.trials, *trials][-_REMEMBERED:]
        self._fresh = min(len(trials), _REMEMBERED)
        if trials:
            cards = ", ".join(card.name for card in trials[-1].cards[:_MOST_CARDS])
            self.setAccessibleDescription(f"{cards}: {self._outcome(trials[-1])}")
        one = min(1100, 350 + 110 * len(trials[0].cards)) if trials else 0
        self.motion.play(animated * (one if len(trials) == 1 else 330 * self._fresh))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        look = appearance(self.preferences)
        inner = rect.adjusted(px(12), px(11), -px(10), -px(28))
        width = min(inner.height() / CARD_ASPECT, rect.width() / 6)
        deck = card_at(inner.left(), inner.center().y() - width * CARD_ASPECT / 2, width)
        for edge in (4, 2, 0):
            paint_card(painter, deck.translated(-px(edge), px(edge / 2)), None, look)
        hand = inner.adjusted(width + px(16), 0, -px(82), 0)
        if not self.trials:
            words = rect.adjusted(width + px(20), 0, 0, 0)
            write(painter, words, "Click to deal one trial", 15, style.CHALK.name())
            return
        done, share = divmod(self.motion.progress * self._fresh, 1)
        index = len(self.trials) - self._fresh + int(done)
        if index == len(self.trials):
            index, share = index - 1, 1
        self._paint_hand(painter, hand, deck, self.trials[index], share / _MOVING_SHARE, look)
        is_dealt = share >= _MOVING_SHARE
        if is_dealt:
            self._paint_outcome(
                painter, inner.adjusted(inner.width() - px(70), 0, 0, 0), self.trials[index]
            )
        strip = QRectF(inner.left(), rect.bottom() - px(23), inner.width(), px(18))
        self._paint_history(painter, strip, self.trials[: index + is_dealt])

    def _paint_hand(
        self,
        painter: QPainter,
        room: QRectF,
        deck: QRectF,
        trial: Trial,
        share: float,
        look: Appearance,
    ) -> None:
        cards, width = trial.cards[-_MOST_CARDS:], deck.width()
        step = min(width + px(6), (room.width() - width) / max(1, len(cards) - 1))
        left = room.center().x() - (width + step * (len(cards) - 1)) / 2
        for place, card in enumerate(cards):
            flown = eased(share * (len(cards) + 1) / 2 - place / 2)
            if not flown:
                break
            position = len(trial.cards) - len(cards) + place + 1
            is_lit = flown == 1 and card in self.lit
            is_lit &= self.question is None or counts_at(self.question, position, card)
            x = deck.left() + (left + place * step - deck.left()) * flown
            face = card_at(x, deck.top() - px(5) * is_lit, width)
            if is_lit:
                box(painter, face.adjusted(-px(3), -px(3), px(3), px(3)), style.GOLD, None, 6)
            paint_card(painter, face, card if flown > 0.5 else None, look)
        if len(cards) < len(trial.cards):
            note = QRectF(room.left(), room.bottom() - px(18), px(130), px(18))
            box(painter, note, style.INK)
            words = f"last {len(cards)} of {len(trial.cards)} cards"
            write(painter, note, words, 12, style.CHALK.name())

    def _outcome(self, trial: Trial) -> str:
        if trial.value is None:
            return "Left out"
        return ("Yes" if trial.value else "No") if self._is_event else digits(trial.value)

    def _paint_outcome(self, painter: QPainter, room: QRectF, trial: Trial) -> None:
        wins = trial.value is not None and (trial.value == 1 or not self._is_event)
        badge = QRectF(room.left(), room.center().y() - px(18), room.width(), px(36))
        box(painter, badge, style.GOLD if wins else style.INK, None, 18)
        ink, size = style.INK if wins else style.CHALK, 13 if trial.value is None else 19
        write(painter, badge, self._outcome(trial), size, ink.name(), bold=True)
        if trial.value is None:
            write(painter, badge.translated(0, px(28)), "not as given", 11, style.CHALK.name())

    def _paint_history(self, painter: QPainter, strip: QRectF, trials: Sequence[Trial]) -> None:
        step = px(20 if self._is_event else 32)
        for place, trial in enumerate(trials[-int(strip.width() / step) :]):
            cell = QRectF(strip.left() + place * step, strip.top(), step - 2, strip.height())
            if trial.value is None or not self._is_event:
                text = "–" if trial.value is None else digits(trial.value)
                write(painter, cell, text, 12, style.CHALK.name(), bold=True)
                continue
            box(painter, cell, style.GOLD if trial.value else None, None, 9)
            ink = style.INK if trial.value else style.FAINT_CHALK
            paint_verdict(painter, QPointF(cell.center()), px(10), bool(trial.value), ink.name())
