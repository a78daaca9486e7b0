"""The simulator: one or two set-ups at the left, and what they are worth at the right."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QFrame, QMenu

from cardtable_gui.games.blackjack.simulator.setups import Betting, Setup
from cardtable_gui.games.blackjack.ui.shared import table_options
from cardtable_gui.games.blackjack.ui.simulator import stored
from cardtable_gui.games.blackjack.ui.simulator.examples import examples
from cardtable_gui.games.blackjack.ui.simulator.reports import results_of
from cardtable_gui.games.blackjack.ui.simulator.results_view import ResultsView
from cardtable_gui.games.blackjack.ui.simulator.run_bar import RunBar
from cardtable_gui.games.blackjack.ui.simulator.setup_editor import SetupEditor
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.file_dialogs import ask_to_open, ask_to_save
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import STRETCH, Segments, button, column, label, row

_STALE = "The set-up has changed since this result. Run again."
_KEEP_MS = 1_000


class _Side(QFrame):
    def minimumSizeHint(self) -> QSize:
        return QSize(px(440), px(300))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class SimulatorWindow(ToolWindow):
    """`setups` holds A, and B while comparing. The editor shows one of them."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Blackjack simulator", 1240, 700)
        self.setups = [stored.at_table(self._last(stored.LAST_SETUP), table_options(host))]
        self._editing, self._fault, self._is_touched = 0, "", False
        self.which = Segments({0: "Set-up A", 1: "Set-up B"}, "Set-up to edit")
        self.compare = button("Compare", self._toggle_comparison, "segment")
        self.compare.setCheckable(True)
        self.compare.setToolTip("Play a second set-up on the same shoes.")
        self.message, self.stale = label("", "error", wrap=True), label(_STALE, "error")
        self.menu = QMenu(self)
        self._spare: Setup | None = None
        self._replaced: list[Setup] = []
        self._keeper = QTimer(self, singleShot=True, interval=_KEEP_MS)
        self._keeper.timeout.connect(self._remember)
        self._lay_out()
        self._connect()
        self.editor.set_betting(host.preferences.get(BETTING))
        first = self.setups[0]
        if first.counting is None and (counted := self._last(stored.LAST_COUNTED)).counting:
            self.show_setups(counted)
        self.show_setups(first)
        # In the next pass, as building the rest has used up this one.
        QTimer.singleShot(0, self, self._offer_examples)
        self.run_bar.button.setFocus()
        self._is_touched = False

    def _lay_out(self) -> None:
        chooser = button("Examples and files", lambda: None, "menu")
        chooser.setMenu(self.menu)
        chooser.setMinimumWidth(px(150))
        top = row(chooser, STRETCH, self.which, self.compare, spacing=5)
        # Each part is made in its place, in the order of the Tab key.
        left, controls = _Side(self), column(top)
        left.setLayout(controls)
        self.editor, self.run_bar = SetupEditor(left), RunBar(self.host.worker)
        for part in (self.editor, self.message, self.run_bar):
            controls.addWidget(part)
        self.results = ResultsView(self.host, self)
        whole = row(left, column(self.stale, self.results), spacing=14, margin=12)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def _connect(self) -> None:
        self.menu.aboutToShow.connect(self._list_examples)
        self.editor.changed.connect(self._on_edit)
        self.editor.compute.connect(self.results.show_analysis)
        self.which.changed.connect(lambda: self._edit(self.which.value()))
        self.run_bar.wanted.connect(self.run)
        self.run_bar.reported.connect(self.results.show_outcome)
        self.run_bar.reported.connect(self._mark_stale)
        self.results.tabs.currentChanged.connect(self._analyse)
        self.results.chosen.connect(self.editor.use_counting)
        self.host.preferences.changed.connect(self._on_preference)
        keys = {
            "F5": self.run_bar.toggle,
            "Esc": self.run_bar.stop,
            "Ctrl+E": self.results.export_results,
        }
        for key, act in {**keys, "Ctrl+O": self._open, "Ctrl+S": self._save}.items():
            QShortcut(QKeySequence(key), self, act)

    def show_setups(self, *setups: Setup, editing: int = 0) -> None:
        self.setups, self._editing = list(setups), editing
        self.which.set_value(editing)
        self.which.setVisible(len(setups) > 1)
        self.compare.setChecked(len(setups) > 1)
        self.editor.show_setup(setups[editing])

    def run(self) -> None:
        self._take_typing()
        if not self._fault:
            self.run_bar.stop()
            self.run_bar.start(self._to_run())
            if self.results.shows_analysis:
                self.results.tabs.setCurrentIndex(0)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.run_bar.stop()
        self._take_typing()
        self._remember()
        super().closeEvent(event)

    def _to_run(self) -> list[Setup]:
        """With betting off, without the bets and the insurance that are hidden."""
        if self.host.preferences.get(BETTING):
            return self.setups
        return [
            replace(
                s, betting=Betting(), counting=s.counting and replace(s.counting, insure_at=None)
            )
            for s in self.setups
        ]

    def _take_typing(self) -> None:
        """A shortcut leaves the focus in a field, whose number would not be read yet."""
        if isinstance(field := self.focusWidget(), QAbstractSpinBox):
            field.interpretText()

    def _last(self, name: str) -> Setup:
        with suppress(ValueError, OSError):
            return stored.read_setup(self.host.data_dir / name)
        return Setup()

    def _remember(self) -> None:
        if self._is_touched:
            self._is_touched = False
            try:
                stored.write_setup(self.host.data_dir / stored.LAST_SETUP, self.setups[0])
                if self.setups[0].counting:
                    stored.write_setup(self.host.data_dir / stored.LAST_COUNTED, self.setups[0])
            except OSError as error:
                self.host.notify(f"The simulator's set-up cannot be kept: {error.strerror}.")

    def _on_edit(self) -> None:
        caution, self._fault, self._is_touched = "", "", True
        try:
            setup = self.setups[self._editing] = self.editor.setup()
            caution = self.editor.caution(setup.counting)
        except ValueError as error:
            self._fault = f"This cannot be run: {error}."
        self.message.setText(self._fault or caution)
        self.message.setVisible(bool(self._fault or caution))
        self._keeper.start()
        self._mark_stale()
        self._analyse()

    def _mark_stale(self) -> None:
        outcome = self.results.outcome
        is_stale = outcome is not None and [r.setup for r in results_of(outcome)] != self._to_run()
        self.stale.setVisible(is_stale)

    def _edit(self, number: int) -> None:
        """A set-up with a fault stays open, so that what was typed is not lost."""
        if self._fault:
            self.which.set_value(self._editing)
        else:
            was_touched = self._is_touched
            self.show_setups(*self.setups, editing=number)
            self._is_touched = was_touched

    def _toggle_comparison(self) -> None:
        if len(self.setups) > 1:
            self._spare = self.setups[1]
            self.show_setups(self.setups[0])
        elif self._fault:
            self.compare.setChecked(False)
        else:
            self.show_setups(self.setups[0], self._spare or self.setups[0], editing=1)

    def _analyse(self) -> None:
        if self.results.shows_analysis:
            betting = self.host.preferences.get(BETTING)
            self.results.analysis.show_setup(self.setups[self._editing], betting)

    def _offer_examples(self) -> None:
        def run(title: str) -> None:
            self._run_example(self._examples()[title])

        self.results.offer({title: partial(run, title) for title in self._examples()})

    def _examples(self) -> Mapping[str, Sequence[Setup]]:
        return examples(self.setups[0], self.host.preferences.get(BETTING))

    def _list_examples(self) -> None:
        self.menu.clear()
        for title, setups in self._examples().items():
            self.menu.addAction(title, partial(self._run_example, setups))
        self.menu.addSeparator()
        self.menu.addAction("Take the table's rules", self._take_table)
        self.menu.addAction("Open a set-up…\tCtrl+O", self._open)
        self.menu.addAction("Save this set-up…\tCtrl+S", self._save)
        if self._replaced:
            self.menu.addAction("Back to the set-up before", partial(self._swap, self._replaced))

    def _swap(self, setups: Sequence[Setup], editing: int = 0) -> None:
        self._replaced = self.setups
        self.show_setups(*setups, editing=editing)

    def _run_example(self, setups: Sequence[Setup]) -> None:
        """Looking at an example does not replace the user's own kept set-up."""
        self._remember()
        self._swap(setups)
        self._is_touched = False
        self.run()

    def _replace(self, setup: Setup) -> None:
        setups = [setup if n == self._editing else old for n, old in enumerate(self.setups)]
        self._swap(setups, self._editing)

    def _take_table(self) -> None:
        self._replace(stored.at_table(self.setups[self._editing], table_options(self.host)))

    def _open(self) -> None:
        def read(paths: list[Path]) -> None:
            self._replace(stored.read_setup(paths[0]))

        ask_to_open(self, self.host.preferences, "Open a set-up", stored.KINDS, read)

    def _save(self) -> None:
        def write(path: Path) -> None:
            stored.write_setup(path, self.editor.setup())

        self._take_typing()
        ask_to_save(self, self.host.preferences, "Save this set-up", "set-up", stored.KINDS, write)

    def _on_preference(self, changed: object) -> None:
        if changed == BETTING:
            self.editor.set_betting(self.host.preferences.get(BETTING))
            self.results.refresh()
            self._offer_examples()
            self._mark_stale()
            self._analyse()
