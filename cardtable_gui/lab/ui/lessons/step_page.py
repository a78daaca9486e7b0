"""One step of a lesson: predict, deal, then read why."""

from enum import IntEnum

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from cardtable_gui.lab.lessons.texts import Passage
from cardtable_gui.lab.lessons.verdicts import verdict
from cardtable_gui.lab.lessons.working import WorkedStep
from cardtable_gui.lab.ui import answer_panel
from cardtable_gui.lab.ui.experiment_panel import ExperimentPanel
from cardtable_gui.lab.ui.lessons.prose import Prose
from cardtable_gui.lab.ui.lessons.shuffle_stage import ShuffleStage
from cardtable_gui.lab.ui.lessons.table_picture import TablePicture
from cardtable_gui.lab.ui.prediction import PredictionBox
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import STRETCH, announce, button, column, label, row, say

PAGES = {
    "working": answer_panel.WORKING,
    "cards": answer_panel.CARDS,
    "tree": answer_panel.TREE,
    "venn": answer_panel.TWO_WAY,
    "histogram": answer_panel.HISTOGRAM,
}
_SETTLING_MS = 30
_ENOUGH_TRIALS, _ENOUGH_HITS = 1_000, 100


class Phase(IntEnum):
    PREDICT = 0
    DEAL = 1
    EXPLAIN = 2


class StepPage(QWidget):
    """The focus moves to whatever comes next, so a whole step needs no key but Return."""

    revealed = Signal()
    finished = Signal()

    def __init__(self, host: Host, worked: WorkedStep, onward: str) -> None:
        super().__init__()
        self._host, self.worked, self._onward = host, worked, onward
        self.phase, self.guess = Phase.PREDICT, ""
        self.experiment: ExperimentPanel | None = None
        self.answer: answer_panel.AnswerPanel | None = None
        self.shuffler: ShuffleStage | None = None
        self.intro, self.explanation = Prose(worked.intro, 17), Prose(worked.explain, 17)
        self.question, self.outcome = Prose(worked.ask, 18, "note"), Prose(None, 17)
        self.prediction = PredictionBox("Your prediction")
        self.prediction.reset(worked.answer.is_chance)
        # An example such as 1/4 could be the answer.
        self.prediction.field.setPlaceholderText(
            "a chance" if worked.answer.is_chance else "a number"
        )
        self.hint = label("", "body", wrap=True)
        self.main = button("", self.advance, "primary")
        self._suggested = self.main
        self.aside = button("", self._step_aside)
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName("What to look at")
        self._stage = QStackedWidget()
        self._lay_out()
        self._set_table()
        self.tabs.currentChanged.connect(self._stage.setCurrentIndex)
        self._enter(Phase.PREDICT)

    def _lay_out(self) -> None:
        words = QWidget()
        words.setAccessibleName("The lesson's text")
        parts = (
            self.intro,
            self.question,
            self.prediction,
            self.outcome,
            self.hint,
            self.explanation,
        )
        title = label(self.worked.title, "title", wrap=True)
        words.setLayout(column(title, *parts, STRETCH, spacing=11))
        self.scroller = Reader(words)
        foot = row(self.main, self.aside, STRETCH)
        left = column(self.scroller, foot)
        left.setStretch(0, 1)
        halves = row(left, column(self.tabs, self._stage), spacing=24)
        halves.setStretch(0, 5)
        halves.setStretch(1, 7)
        self.setLayout(halves)

    def _set_table(self) -> None:
        step, preferences = self.worked.step, self._host.preferences
        if step.shuffle is not None:
            self.shuffler = ShuffleStage(preferences, step.shuffle, self.worked.distances)
            self._stage.addWidget(self.shuffler)
            self.tabs.hide()
            return
        table = TablePicture(preferences)
        table.show_table(self.worked.table)
        self._stage.addWidget(table)
        for name in ("The table", "Your deals", "The answer"):
            self.tabs.addTab(name)

    def _prepare_deals(self) -> None:
        """Put off until it is needed, which keeps turning a page quick."""
        step, cards = self.worked.step, self.worked.table.cards
        if step.question is None or self.experiment is not None:
            return
        self.experiment = ExperimentPanel(self._host, predict=False)
        self.answer = answer_panel.AnswerPanel(self._host)
        self.experiment.set_concealed(True)
        self.experiment.ask(step.question, cards)
        self.experiment.prediction.field.setText(self.guess)
        self.experiment.ordered.connect(self._follow_deals)
        self.experiment.dealt.connect(self._follow_deals)
        self.answer.solved.connect(self.experiment.set_solution)
        self.answer.ask(step.question, cards)
        self.answer.show_page(PAGES.get(step.picture, answer_panel.WORKING))
        self._stage.addWidget(self.experiment)
        self._stage.addWidget(self.answer)

    @property
    def verdict(self) -> str:
        return verdict(self.guess, self.worked.answer) if self.guess else ""

    def advance(self) -> None:
        if self.phase == Phase.EXPLAIN:
            self.finished.emit()
        elif self.phase == Phase.DEAL:
            self._enter(Phase.EXPLAIN)
            self.revealed.emit()
        elif self.prediction.value is not None:
            self.guess = self.prediction.field.text().strip()
            self._enter(Phase.DEAL)
        else:
            remark = self.prediction.remark
            is_empty = not self.prediction.field.text().strip()
            say(remark, "Type a guess first, or skip." if is_empty else remark.text())
            self.prediction.setFocus()

    def conceal(self) -> None:
        if self.phase == Phase.EXPLAIN:
            self._enter(Phase.DEAL)

    def take_focus(self) -> None:
        if self.phase == Phase.PREDICT:
            self.prediction.setFocus()
        elif self.phase == Phase.DEAL and self.shuffler:
            self.shuffler.button.setFocus()
        elif self.phase == Phase.DEAL and self.experiment:
            ordered = self.experiment.trials_ordered
            larger = (b for trials, b in self.experiment.buttons.items() if trials > ordered)
            self._suggested = self.main if self._is_settled else next(larger, self.main)
            self._suggested.setFocus()
        else:
            self.main.setFocus()

    @property
    def _is_settled(self) -> bool:
        """A rare event, or a condition that leaves most trials out, takes more deals to see."""
        assert self.experiment is not None
        tally = self.experiment.tally
        seen = tally.hits if self.worked.answer.is_chance else tally.kept
        return tally.trials >= _ENOUGH_TRIALS and seen >= _ENOUGH_HITS

    def _step_aside(self) -> None:
        """Skip the prediction, or hide the answer again."""
        self._enter(Phase.DEAL)

    def _follow_deals(self) -> None:
        if self.phase == Phase.DEAL and self.experiment and self.isVisible():
            # Someone who has gone back to a smaller deal wants more of those.
            if self.window().focusWidget() is self._suggested is not self.main:
                self.take_focus()
            before = self.hint.text()
            self._show_hint()
            if self.hint.text() != before:
                announce(self, self.hint.text())

    def _enter(self, phase: Phase) -> None:
        self.phase, is_out = phase, phase == Phase.EXPLAIN
        if phase != Phase.PREDICT:
            self._prepare_deals()
        for part in (self.experiment, self.answer, self.shuffler):
            if part is not None:
                part.set_concealed(not is_out)
        if self.shuffler:
            self.shuffler.allow(phase != Phase.PREDICT)
        for tab in range(self.tabs.count()):
            self.tabs.setTabEnabled(tab, tab <= phase)
        stays = is_out and self.worked.step.picture == "experiment"
        self.tabs.setCurrentIndex(Phase.DEAL if stays else phase)
        self.main.setText(("Make my prediction", "Reveal the answer", self._onward)[phase])
        self.aside.setText("Hide the answer" if is_out else "Skip")
        self.take_focus()
        self.aside.setVisible(phase != Phase.DEAL)
        self.prediction.setVisible(phase == Phase.PREDICT)
        self.intro.setHidden(not self.worked.intro)
        self.explanation.setVisible(is_out)
        self.outcome.show_passage(self._outcome())
        self.outcome.setHidden(not self.outcome.passage)
        self._show_hint()
        # Once the layout has settled and the focus has moved, which would cut a reader short.
        QTimer.singleShot(_SETTLING_MS, self, self._scroll_to_news)
        QTimer.singleShot(_SETTLING_MS, self, self._tell_news)

    def _tell_news(self) -> None:
        hint = self.hint.text()
        parts = {
            Phase.PREDICT: (f"{self.worked.title}.", self.worked.intro, self.worked.ask, hint),
            Phase.DEAL: (self.outcome.passage, hint),
            Phase.EXPLAIN: (self.outcome.passage, self.worked.explain),
        }
        announce(self, " ".join(str(part) for part in parts[self.phase] if part))

    def _scroll_to_news(self) -> None:
        news = self.prediction if self.phase == Phase.PREDICT else self.outcome
        if self.phase == Phase.EXPLAIN:
            self.scroller.verticalScrollBar().setValue(news.y())
        else:
            self.scroller.ensureWidgetVisible(self.hint if self.phase else news, 0, 0)

    def _outcome(self) -> Passage:
        guess = [("You predicted ", False), (self.guess, True)] if self.guess else []
        if self.phase != Phase.EXPLAIN:
            return Passage((*guess, ("." * bool(guess), False)))
        judged = [(f": {self.verdict.lower()}. ", False)] if guess else []
        answer = ("The answer is ", False), (self.worked.answer.written(), True), (".", False)
        return Passage((*guess, *judged, *answer))

    def _show_hint(self) -> None:
        dealt = self.experiment.tally.trials if self.experiment else 0
        hint = "Now deal. Start with one trial, and watch the cards."
        if self.shuffler:
            hint = "Now shuffle a few times, and watch the cards."
        elif dealt and self._is_settled:
            hint = "See where the results are settling. Deal more if you like."
        elif dealt >= _ENOUGH_TRIALS:
            hint = "Few trials have counted so far, so the result is still rough. Deal many more."
        elif dealt:
            hint = "A few trials can mislead. Deal more, and watch the chart."
        if self.phase == Phase.PREDICT:
            forms = (
                "fraction, a decimal or a percentage" if self.worked.answer.is_chance else "number"
            )
            hint = f"Type a {forms}, and press Return. A guess is fine."
        else:
            hint += " Ctrl+Return reveals the answer."
        self.hint.setText(hint)
        self.hint.setHidden(self.phase == Phase.EXPLAIN)
