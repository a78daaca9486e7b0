"""Ask and try: a question, its exact answer and an experiment, side by side."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from cardtable_gui.domain import BaseCard, Card
from cardtable_gui.lab.examples import EXAMPLES
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.sources import Fresh, at_the_table
from cardtable_gui.lab.ui import loading
from cardtable_gui.lab.ui.builder import QuestionBuilder
from cardtable_gui.lab.ui.chips import Popup, Tile, grid, offer
from cardtable_gui.lab.ui.classroom import STUDENT, Curtain, LabWindow, class_seed
from cardtable_gui.lab.ui.source_chip import SourceChip
from cardtable_gui.panels.file_dialogs import ask_to_save
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import announce, button, column, label, row

if TYPE_CHECKING:
    from cardtable_gui.lab.solutions import Solution
    from cardtable_gui.lab.ui.answer_panel import AnswerPanel
    from cardtable_gui.lab.ui.experiment_panel import ExperimentPanel

_UNDO_DEPTH = 200


class AskWindow(LabWindow):
    """The window shows at once. Its three parts follow, each in a pass of the event loop."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Ask and try")
        self._asked: tuple[Question, dict[BaseCard, int]] | None = None
        self._history: deque[tuple[Question, Fresh | None]] = deque(maxlen=_UNDO_DEPTH)
        self.source = SourceChip(host)
        self.note = label("", "muted", wrap=True)
        self._top, self._left, self._right = QWidget(), QWidget(), QWidget()
        self.curtain = Curtain(host.preferences, self)
        self._examples = button("Examples", self._offer_examples)
        self._export = button("Export", self._offer_exports)
        self._lay_out()
        self.source.changed.connect(self._on_source)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo)
        self.chores.add(lambda: self.builder)
        self.chores.add(*loading.imports(loading.ANSWER), lambda: self.answer)
        self.chores.add(*loading.imports(loading.EXPERIMENT), lambda: self.experiment, self._ask)

    @cached_property
    def builder(self) -> QuestionBuilder:
        builder = QuestionBuilder(Fresh().cards(), EXAMPLES[0].question, self.source)
        builder.set_deck(self._deck())
        builder.changed.connect(self._ask)
        tools = QWidget()
        buttons = self._examples, self._export, self.curtain.button, self.close_button
        tools.setLayout(row(*buttons, spacing=5))
        builder.set_corner(tools)
        self._top.setLayout(column(builder, self.note, spacing=4))
        self.note.hide()
        builder.take_focus()
        return builder

    @cached_property
    def answer(self) -> "AnswerPanel":
        from cardtable_gui.lab.ui.answer_panel import AnswerPanel

        panel = AnswerPanel(self.host)
        self._left.setLayout(column(panel))
        panel.solved.connect(self._on_solved)
        self.curtain.changed.connect(panel.set_concealed)
        self.curtain.changed.connect(self._tell_answer)
        return panel

    @cached_property
    def experiment(self) -> "ExperimentPanel":
        from cardtable_gui.lab.ui.experiment_panel import ExperimentPanel

        panel = ExperimentPanel(self.host)
        self._right.setLayout(column(panel))
        self.curtain.changed.connect(panel.set_concealed)
        return panel

    def _lay_out(self) -> None:
        halves = row(self._left, self._right, spacing=22)
        halves.setStretch(0, 11)
        halves.setStretch(1, 9)
        layout = column(self._top, halves, spacing=10, margin=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_question(self, question: Question, source: Fresh | None) -> None:
        """None is the table's unseen cards."""
        with QSignalBlocker(self.source):
            self.source.choose(source)
        self.builder.set_deck(self._deck(), question)
        self._ask()

    def undo(self) -> None:
        """Go back to the question before."""
        if len(self._history) > 1:
            self._history.pop()
            self.show_question(*self._history[-1])

    def _deck(self) -> Mapping[BaseCard, int]:
        return self.host.model.view.full if self.source.fresh is None else self.source.cards()

    def _on_source(self) -> None:
        self.builder.set_deck(self._deck())
        self._ask()

    def _ask(self) -> None:
        question, cards, note = self.builder.question, self.source.cards(), ""
        if not self._history or self._history[-1] != (question, self.source.fresh):
            self._history.append((question, self.source.fresh))
        if self.source.fresh is None:
            question, note = at_the_table(
                question, self.host.model.controller, self.host.model.view
            )
        self.note.setText(note)
        self.note.setVisible(bool(note))
        if (question, cards) == self._asked:
            return
        self._asked = question, cards
        self.answer.ask(question, cards)
        self.experiment.ask(question, cards)
        self.curtain.lower()

    def _on_solved(self, solution: "Solution | None") -> None:
        self.experiment.set_solution(solution)
        self.experiment.setEnabled(solution is not None)
        self._tell_answer()

    def _tell_answer(self) -> None:
        if self.answer.answered:
            announce(self, self.answer.tile.accessibleDescription())

    def _offer_examples(self) -> None:
        popup = Popup(self._examples, "Start from an example, then click any word to change it")
        tiles = [
            Tile(
                title,
                topic,
                Card.parse_many(cards),
                popup.then(self.show_question, question, Fresh()),
            )
            for title, topic, cards, question in EXAMPLES
        ]
        popup.open(grid(tiles, 2))

    def _offer_exports(self) -> None:
        from cardtable_gui.lab.exact import Distribution
        from cardtable_gui.lab.exports import CSV, write_distribution, write_series

        preferences, experiment = self.host.preferences, self.experiment
        save = partial(ask_to_save, self, preferences, "Export")
        ways: dict[str, Callable[[], object]] = {}
        if picture := self.answer.picture:
            stem = picture.accessibleName().lower()
            ways[f"{picture.accessibleName()} (PNG, SVG or PDF)"] = partial(
                picture.ask_to_export, preferences, stem
            )
        if (solution := self.answer.solution) and isinstance(solution.result, Distribution):
            table = partial(write_distribution, spread=solution.result)
            ways["The distribution (CSV)"] = partial(save, "distribution", CSV, table)
        if experiment.tally.trials:
            name = "".join(c for c in preferences.get(STUDENT) if c.isalnum() or c in " -").strip()
            is_event = self.builder.question.event is not None
            series = partial(write_series, tally=experiment.tally, is_event=is_event)
            ways |= {
                "The experiment's chart (PNG, SVG or PDF)": partial(
                    experiment.picture.ask_to_export, preferences, "experiment"
                ),
                "Results to hand in (CSV)": partial(
                    save, name or "results", CSV, experiment.export_result
                ),
                "The chart's points (CSV)": partial(save, "convergence", CSV, series),
            }
        ways["This question as a lesson…"] = self._save_as_lesson
        hint = "Export" if experiment.tally.trials else "Deal some trials to export results as well"
        if experiment.tally.trials and class_seed(preferences) is not None and not name:
            hint = "To be pooled, first give your name under Lab, Class code"
        offer(self._export, hint, ways)

    def _save_as_lesson(self) -> None:
        loading.start_editor(self.host, "save_as_lesson", self.builder.question, self.source.fresh)
