"""Predict, deal trials, and watch the frequency close in on the exact answer."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine.figures import counted, percent
from cardtable_gui.lab.exact import Distribution
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.solutions import Solution
from cardtable_gui.lab.tallies import Tally
from cardtable_gui.lab.ui.classroom import CLASS_CODE, STUDENT, class_seed, seed_and_student
from cardtable_gui.lab.ui.convergence import ConvergencePlot
from cardtable_gui.lab.ui.felt import TrialFelt
from cardtable_gui.lab.ui.histogram import Histogram
from cardtable_gui.lab.ui.prediction import PredictionBox
from cardtable_gui.lab.wording import decimal, sentence
from cardtable_gui.models.guard import Guarded
from cardtable_gui.models.jobs import Job
from cardtable_gui.panels.file_dialogs import complain
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.picture import Picture
from cardtable_gui.panels.widgets import (
    STRETCH,
    Segments,
    announce,
    button,
    column,
    label,
    row,
    say,
)

BATCHES = {1: "Deal 1", 10: "10", 1_000: "1,000", 10_000_000: "10 million"}
_DEAL = "cardtable_gui.lab.batches:deal_more"
_NOTHING = Tally(0, {})
_WATCHED = 10


def warm_up(host: Host, question: Question, cards: Mapping[BaseCard, int], owner: QWidget) -> None:
    """Deal a trial that nobody sees, since the compiled loops take a moment to load."""
    arguments = question, dict(cards), _NOTHING, 1, 0, ""
    host.worker.run(_DEAL, *arguments, on_result=id, on_error=id, owner=owner)


class ExperimentPanel(Guarded, QWidget):
    """Call `ask`, and `set_solution` for the exact line. Each deal adds to the trials so far."""

    dealt = Signal(object)
    """The `Tally`, once a batch has landed."""
    ordered = Signal()
    """More trials have been asked for, and are on their way."""

    def __init__(self, host: Host, predict: bool = True) -> None:
        super().__init__()
        self._host = host
        self._question: Question | None = None
        self._cards: dict[BaseCard, int] = {}
        self._solution: Solution | None = None
        self._concealed = self._is_warm = False
        self._job: Job | None = None
        self._queued = self._goal = 0
        self.tally = self._shown = _NOTHING
        self._seed_and_student = seed_and_student(host.preferences)
        self.prediction, self.felt = PredictionBox(), TrialFelt(host.preferences)
        self.plot, self.histogram = ConvergencePlot(), Histogram("The values dealt")
        self.buttons = {n: button(text, partial(self.deal, n)) for n, text in BATCHES.items()}
        self.buttons[1].setProperty("role", "primary")
        for trials, dealer in self.buttons.items():
            dealer.setAccessibleName(f"Deal {counted(trials, 'trial')}")
        self.stop_button = button("Stop", self.stop)
        self.reset_button = button("Start again", self.reset, "quiet")
        self._progress = QProgressBar(textVisible=False, maximum=1000)
        self._progress.setAccessibleName("Trials dealt")
        self.readout, self.note = label("", "heading", wrap=True), label("", "muted", wrap=True)
        self._mode = Segments({False: "Mean", True: "Histogram"}, "Experiment picture", "quiet")
        self._mode.set_value(True)
        self._pictures = QStackedWidget()
        self._pictures.addWidget(self.plot)
        self._pictures.addWidget(self.histogram)
        self._lay_out()
        self.prediction.setVisible(predict)
        self.prediction.changed.connect(self._show)
        self.prediction.entered.connect(self.buttons[1].setFocus)
        self._mode.changed.connect(self._show)
        self.felt.clicked.connect(self.buttons[1].click)
        self.felt.landed.connect(self._on_landed)
        host.preferences.changed.connect(self._on_preference)
        self._show()

    def _lay_out(self) -> None:
        deals = row(*self.buttons.values(), STRETCH, self.stop_button, self.reset_button, spacing=5)
        found = row(self.readout, self._mode)
        found.setStretch(0, 1)
        told = column(found, self.note, self._progress, spacing=1)
        layout = column(self.prediction, self.felt, deals, told, self._pictures, spacing=7)
        layout.setStretch(1, 2)
        layout.setStretch(4, 3)
        self.setLayout(layout)
        steady = self._progress.sizePolicy()
        steady.setRetainSizeWhenHidden(True)
        self._progress.setSizePolicy(steady)

    @property
    def picture(self) -> Picture:
        return self.histogram if self._pictures.currentIndex() else self.plot

    @property
    def busy(self) -> bool:
        return self._is_dealing or self.felt.motion.busy

    @property
    def trials_ordered(self) -> int:
        """Those dealt, and those on their way."""
        return self._goal + self._queued if self._is_dealing else self.tally.trials

    @property
    def _is_dealing(self) -> bool:
        return self._job is not None and self._job.active

    def ask(self, question: Question, cards: Mapping[BaseCard, int]) -> None:
        self._question, self._cards, self._solution = question, dict(cards), None
        self.prediction.reset(question.event is not None)
        self.felt.lit, self.felt.question = (), question
        self.reset()

    def set_solution(self, solution: Solution | None) -> None:
        self._solution = solution
        held = sum(map(bool, self._cards.values()))
        self.felt.lit = solution.lit if solution and len(solution.lit) < held else ()
        self._show()

    def set_concealed(self, concealed: bool) -> None:
        self._concealed = concealed
        self._show()

    def deal(self, trials: int) -> None:
        """Clicks that come while a batch is being dealt make the next batch."""
        if self._question is None:
            return
        if self._is_dealing:
            self._queued += trials
        else:
            self._start(trials)
        self.ordered.emit()

    def _start(self, trials: int) -> None:
        self._is_warm, self._goal = True, self.tally.trials + trials
        self._job = self._host.worker.run(
            _DEAL,
            self._question,
            self._cards,
            self.tally,
            trials,
            *self._seed_and_student,
            on_result=partial(self._on_dealt, trials),
            on_progress=partial(self._on_progress, self.tally.trials, trials),
            on_error=self._on_error,
            owner=self,
        )
        self._progress.setValue(0)
        self._show()

    def stop(self) -> None:
        """Keep the trials dealt so far."""
        if self._job is not None:
            self._job.cancel()
        self._queued = 0
        self._show()

    def reset(self) -> None:
        self.tally = self._shown = _NOTHING
        self._seed_and_student = seed_and_student(self._host.preferences)
        self.felt.clear(self._question is None or self._question.event is not None)
        self.stop()

    def export_result(self, path: Path) -> None:
        """The file that a teacher pools."""
        self._host.worker.run(
            "cardtable_gui.lab.files:export_result",
            path,
            self._question,
            self._cards,
            self.tally,
            *self._seed_and_student,
            on_result=lambda _: None,
            on_error=lambda why: complain(
                self._host.window, f"{path.name} cannot be saved: {why}."
            ),
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter and self._solution and not self._is_warm:
            self._is_warm = True
            warm_up(self._host, self._solution.question, self._cards, self)
        return super().event(event)

    def _on_preference(self, changed: object) -> None:
        if changed in (CLASS_CODE, STUDENT):
            self.reset()

    def _on_progress(self, before: int, trials: int, tally: Tally) -> None:
        self.tally = self._shown = tally
        self._progress.setValue((tally.trials - before) * 1000 // trials)
        self._show()

    def _on_dealt(self, trials: int, tally: Tally) -> None:
        self._shown, self.tally, self._job = self.tally, tally, None
        queued, self._queued = self._queued, 0
        self.felt.deal(tally.first, animated=trials <= _WATCHED)
        self._show()
        if queued:
            self._start(queued)

    def _on_landed(self) -> None:
        self._shown = self.tally
        self._show()
        if not self._is_dealing:
            announce(self, self.readout.text())
        self.dealt.emit(self.tally)

    def _on_error(self, message: str) -> None:
        self.stop()
        say(self.note, sentence(message))
        self.note.show()

    def _show(self) -> None:
        question, tally = self._question, self._shown
        is_event = question is None or question.event is not None
        known = None if self._concealed else self._solution
        exact = known.result if known else None
        self.prediction.judge(known.value if known and not known.result.trials else None)
        self._mode.setVisible(not is_event)
        self._pictures.setCurrentIndex(int(not is_event and self._mode.value()))
        if self.picture is self.plot:
            self.plot.show_run(tally.series, exact, is_event, self.prediction.value)
        else:
            spread = exact if isinstance(exact, Distribution) and tally.kept else None
            self.histogram.show_distribution(spread, tally)
        is_first = self.busy and not tally.trials
        self.readout.setText("Dealing…" if is_first else _readout(tally, is_event))
        self.note.setText(self._note(tally))
        self.note.setVisible(bool(self.note.text()))
        for waiting in (self.stop_button, self._progress):
            waiting.setVisible(self._is_dealing)
        self.reset_button.setVisible(bool(tally.trials) and not self._is_dealing)

    def _note(self, tally: Tally) -> str:
        preferences, notes = self._host.preferences, []
        if tally.kept < tally.trials:
            notes.append(
                f"{tally.trials - tally.kept:,} of {tally.trials:,} left out: not as given."
            )
        if class_seed(preferences) is not None:
            name = preferences.get(STUDENT).strip()
            deals = f"{name}'s own deals" if name else "the same deals for everyone"
            notes.append(f"Class {preferences.get(CLASS_CODE)}: {deals}.")
        return " ".join(notes)


def _readout(tally: Tally, is_event: bool) -> str:
    if tally.average is None:
        return "No trial kept yet" if tally.trials else "No trials yet"
    if is_event:
        share = percent(Fraction(tally.hits, tally.kept))
        return f"{tally.hits:,} of {counted(tally.kept, 'trial')} = {share}"
    return f"Mean {decimal(tally.average)} in {counted(tally.kept, 'trial')}"
