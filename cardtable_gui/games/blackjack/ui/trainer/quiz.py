"""Asks for the running count between rounds of normal play."""

from random import Random
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cardtable_gui.engine.events import Event, Turned
from cardtable_gui.games.blackjack.controller import Blackjack
from cardtable_gui.games.blackjack.training.counts import Trail, Watcher, count_text, tag_step
from cardtable_gui.games.blackjack.training.drill import IN_PLAY, Run
from cardtable_gui.games.blackjack.training.record import Record
from cardtable_gui.games.blackjack.ui.notice import Notice
from cardtable_gui.games.blackjack.ui.trainer.answers import ENTER, AnswerBar
from cardtable_gui.games.blackjack.ui.trainer.chosen_count import chosen_count
from cardtable_gui.games.blackjack.ui.trainer.replay import Replay
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.overlay import Overlay
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row, say

_ROUNDS_BETWEEN = {"sometimes": (2, 5), "always": (1, 1)}
_MOST_CARDS = 45
"""After so many the question is due whatever the rounds, so that the replay stays legible."""


class Prompt(Overlay):
    """Over the felt: small while it asks, and covering the felt while it replays."""

    dismissed = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__(host.felt)
        self.headline, self.detail = label("", "heading"), label("", "body", wrap=True)
        self.answers, self.replay = AnswerBar(), Replay(host.preferences)
        self._leave = button("", self.dismissed.emit)
        self.setProperty("role", "prompt")
        self.setAccessibleName("Count check")
        top = row(self.headline, STRETCH, self._leave, spacing=16)
        whole = column(self.replay, column(top, self.detail, self.answers, margin=12), spacing=0)
        whole.setStretch(0, 1)
        self.setLayout(whole)

    def ask(self, step: float) -> None:
        self._show("What is the running count?", "", "Skip (Esc)")
        self.answers.step = step
        self.answers.offer({})
        self.place()

    def correct(self, trail: Trail, given: float) -> None:
        slip = trail.slip(given)
        self.replay.play(trail, slip)
        verdict = f"✗ {count_text(trail.count)}, not {count_text(given)}"
        self._show(verdict, slip.text, "Play on (Enter)")
        self.setFocus()
        self.place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # No key gets past, or a habitual Space would deal over the question.
        leaves = event.key() == Qt.Key.Key_Escape or (event.key() in ENTER and self._is_replaying)
        if leaves and not event.isAutoRepeat():
            self.dismissed.emit()

    def _show(self, headline: str, detail: str, way_out: str) -> None:
        self._is_replaying = bool(detail)
        say(self.headline, headline)
        self.detail.setText(detail)
        self._leave.setText(way_out)
        for part in (self.detail, self.replay):
            part.setVisible(self._is_replaying)
        self.answers.setVisible(not self._is_replaying)
        self._clear_the_felt(True)
        self.show()
        self.raise_()

    def put_away(self) -> None:
        if not self.isHidden():
            super().put_away()
            self._clear_the_felt(False)

    def _clear_the_felt(self, is_asking: bool) -> None:
        for notice in self.felt.findChildren(Notice):
            notice.give_way(is_asking)

    def place(self) -> None:
        felt = self.felt.rect()
        layout = self.layout()
        assert layout is not None
        layout.activate()
        self.resize(felt.size() if self._is_replaying else self.sizeHint())
        # In the gap between the dealer's cards and the players'.
        top = 0 if self._is_replaying else max(0, round(felt.height() * 0.43) - px(50))
        self.move((felt.width() - self.width()) // 2, top)


class Quiz(QObject):
    status = Signal(str)

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self._host, self._record = host, Record(host.data_dir)
        self._counting, self._frequency = chosen_count(host.preferences), ""
        self._random = Random()
        self.watcher: Watcher | None = None
        self.prompt = Prompt(host)
        self.prompt.answers.answered.connect(self._mark)
        self.prompt.dismissed.connect(self._dismiss)
        host.model.began.connect(self._follow)
        host.driver.ready.connect(self._ask_if_due)
        host.driver.jumped.connect(self._restart)

    def set_frequency(self, frequency: str) -> None:
        counting = chosen_count(self._host.preferences)
        if (frequency, counting) != (self._frequency, self._counting):
            self._frequency, self._counting = frequency, counting
            self._run = Run(self._record, IN_PLAY, counting.system.name)
            self._restart()

    def _restart(self) -> None:
        """Say where the count stands: after an undo, nobody could know."""
        self.prompt.put_away()
        model, self.watcher = self._host.model, None
        if self._frequency in _ROUNDS_BETWEEN and model.controller.id == Blackjack.id:
            self.watcher = Watcher(self._counting, model.view)
            self._schedule()
            self._tell(f"Count on from {count_text(self.watcher.trail.start)}.")
        else:
            self.status.emit("Keep the count in your head, and be asked for it between rounds.")

    def _schedule(self) -> None:
        wait = self._random.randint(*_ROUNDS_BETWEEN[self._frequency])
        data = self._host.model.view.data
        self._due_round = data.round + wait - (not data.between_rounds)

    def _follow(self, event: Event) -> None:
        if self.watcher is None:
            return
        watcher, view = self.watcher, self._host.model.moving_view
        if not view.data.between_rounds:
            self.prompt.put_away()
        if watcher.follow(view, isinstance(event, Turned)):
            self.prompt.put_away()
            self._tell(f"After the shuffle, count from {count_text(watcher.trail.start)}.")
        elif len(watcher.trail.cards) == 1:
            self._tell("")

    def _ask_if_due(self) -> None:
        if self.watcher is None or not self.prompt.isHidden():
            return
        data, cards = self._host.model.view.data, len(self.watcher.trail.cards)
        is_due = data.round >= self._due_round or cards >= _MOST_CARDS
        if cards and data.between_rounds and is_due:
            self._asked_at = monotonic()
            self.prompt.ask(tag_step(self._counting.system))

    def _mark(self, given: float) -> None:
        assert self.watcher is not None
        trail = self.watcher.trail
        self._run.add(given == trail.count, monotonic() - self._asked_at)
        if given == trail.count:
            self._dismiss()
            self._host.notify(f"✓ Right: {count_text(given)}")
        else:
            self._count_afresh()
            self.prompt.correct(trail, given)

    def _dismiss(self) -> None:
        self.prompt.put_away()
        self._count_afresh()

    def _count_afresh(self) -> None:
        assert self.watcher is not None
        self.watcher.restart(self._host.model.view)
        self._schedule()
        self._tell(f"Count on from {count_text(self.watcher.trail.start)}.")

    def _tell(self, news: str) -> None:
        score = self._run.score
        tally = f", {score.right} of {score.asked} right" if score.asked else ""
        news = news or "Keep the running count: you will be asked for it between rounds."
        self.status.emit(
            f"{self._counting.system.name}{tally}. {news} {self._record.trouble}".strip()
        )
