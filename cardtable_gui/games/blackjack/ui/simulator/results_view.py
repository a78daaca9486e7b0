"""The right of the window: headline figures, then plots, tables and the exact analysis."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QMenu, QTreeWidgetItem, QWidget

from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.games.blackjack.ui.simulator import reports
from cardtable_gui.games.blackjack.ui.simulator.analysis_page import AnalysisPage
from cardtable_gui.games.blackjack.ui.simulator.charts import Charts
from cardtable_gui.games.blackjack.ui.simulator.fields import Sheet
from cardtable_gui.games.blackjack.ui.simulator.meanings import MEANINGS
from cardtable_gui.models.preferences import BETTING
from cardtable_gui.panels.file_dialogs import ask_to_save
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.lazy_tabs import LazyTabs
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, button, column, empty, label, row, tile

_PLOTS, _FIGURES, _COUNTS, _ANALYSIS = range(4)
_TILES = 4
_WELCOME = (
    "Choose an example or set up a game, then press Run. Every figure comes with its standard"
    " error, which shrinks as more rounds are dealt."
)


class ResultsView(QWidget):
    chosen = Signal(object)
    """A `Counting` with computed indices."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self._host = host
        self.outcome: reports.Outcome | None = None
        self.about, self.verdict = label("", "muted", wrap=True), label(_WELCOME, "note", wrap=True)
        self.tabs = LazyTabs("Results", self)
        self.tabs.add_page("Plots", lambda: self._plots)
        self.tabs.add_page("Figures", lambda: self.figures)
        self.tabs.add_page("By count", lambda: self.counts)
        self.tabs.add_page("Analysis", lambda: self.analysis)
        self.export = button("Export", lambda: None, "menu")
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_exports)
        self.export.setMenu(self._menu)
        self.export.setMinimumWidth(px(90))
        corner = QWidget()
        corner.setLayout(row(self.export, margin=2))
        self.tabs.setCornerWidget(corner)
        self._words = [[label("", r) for r in ("muted", "figure", "muted")] for _ in range(_TILES)]
        for words in self._words:
            for part in words:
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
                part.setMinimumWidth(1)
        self._tiles = [tile(column(*words, spacing=0, margin=6)) for words in self._words]
        tiles = row()
        for frame in self._tiles:
            tiles.addWidget(frame, 1)
        self._top = QWidget()
        self._top.setLayout(column(self.about, tiles, self.verdict))
        whole = column(self._top, self.tabs)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.tabs.currentChanged.connect(self.refresh)
        self.refresh()

    @cached_property
    def _plots(self) -> QBoxLayout:
        """Examples to run, until there is something to plot."""
        self._examples = column(spacing=8)
        middle = row(STRETCH, column(label("Try an example", "heading"), self._examples), STRETCH)
        self._welcome = tile(column(STRETCH, middle, STRETCH))
        self.tabs.fill(_PLOTS, box := column(self._welcome))
        return box

    @cached_property
    def charts(self) -> Charts:
        self._welcome.hide()
        self._plots.addWidget(charts := Charts())
        charts.show()
        return charts

    @cached_property
    def figures(self) -> Sheet:
        sheet = Sheet("All figures")
        sheet.currentItemChanged.connect(self._explain)
        self.meaning = label("Choose a figure to see what it means.", "muted", wrap=True)
        self.tabs.fill(_FIGURES, sheet, self.meaning)
        return sheet

    @cached_property
    def counts(self) -> Sheet:
        self.tabs.fill(_COUNTS, sheet := Sheet("Figures by count"))
        return sheet

    @cached_property
    def analysis(self) -> AnalysisPage:
        self.tabs.fill(_ANALYSIS, page := AnalysisPage(self._host.worker))
        page.chosen.connect(self.chosen)
        return page

    @property
    def shows_analysis(self) -> bool:
        return self.tabs.currentIndex() == _ANALYSIS

    def offer(self, examples: Mapping[str, Callable[[], None]]) -> None:
        empty(self._examples)
        last: QWidget = self.tabs.tabBar()
        for title, run in examples.items():
            self._examples.addWidget(choice := button(title, run))
            self.setTabOrder(last, choice)
            last = choice

    def show_analysis(self) -> None:
        self.tabs.setCurrentIndex(_ANALYSIS)

    def show_outcome(self, outcome: reports.Outcome) -> None:
        self.outcome = outcome
        self.refresh()

    def refresh(self) -> None:
        """Only the open tab is filled, to keep live updates light."""
        outcome, betting = self.outcome, self._host.preferences.get(BETTING)
        results = reports.results_of(outcome) if outcome else ()
        self.tabs.setTabEnabled(_FIGURES, bool(results))
        self.tabs.setTabEnabled(_COUNTS, any(r.by_count for r in results))
        self.export.setEnabled(bool(results) or self.shows_analysis)
        self._show_tiles(reports.headlines(outcome, betting) if outcome else {})
        self.about.setVisible(bool(results))
        if outcome is None:
            return
        self.about.setText(reports.about(outcome, betting))
        self.verdict.setText(reports.verdict(outcome, betting))
        page = self.tabs.currentIndex()
        if page == _PLOTS:
            self.charts.show_outcome(outcome, betting)
        elif page == _FIGURES:
            self.figures.show_rows(*reports.figures_table(outcome, betting))
            self.meaning.setVisible(betting)
        elif page == _COUNTS:
            self.counts.show_rows(*reports.counts_table(outcome, betting), even=True)

    def _explain(self, item: QTreeWidgetItem | None) -> None:
        self.meaning.setText(MEANINGS.get(item.text(0), "") if item else "")

    def _show_tiles(self, figures: dict[str, str]) -> None:
        for place, frame in enumerate(self._tiles):
            frame.setVisible(place < len(figures))
        for (caption, value, error), (title, text) in zip(
            self._words, figures.items(), strict=False
        ):
            figure, sign, size = text.partition(" ± ")
            caption.setText(title)
            value.setText(figure)
            value.setAccessibleName(f"{title}: {text}")
            error.setText(
                f"{sign}{size}".strip() or "if you never stop" * (title == "Risk of ruin")
            )

    def _list_exports(self) -> None:
        self._menu.clear()
        preferences, outcome = self._host.preferences, self.outcome
        if self.shows_analysis:
            action = self._menu.addAction("Analysis as CSV…", self._export_analysis)
            action.setEnabled(self.analysis.analysis is not None)
        if outcome:
            self._menu.addAction("Results as CSV…", self.export_results)
        pictures = (
            (self.analysis.effects, self.analysis.correlations)
            if self.shows_analysis
            else self.charts.plots
        )
        for picture in (picture for picture in pictures if picture.isVisible()):
            name = picture.accessibleName()
            save = partial(picture.ask_to_export, preferences, name)
            self._menu.addAction(f"{name} as a picture…", save)

    def export_results(self) -> None:
        if self.outcome:
            rows = reports.csv_rows(self.outcome, self._host.preferences.get(BETTING))
            self._save_csv("simulation", csv_bytes(rows))

    def _export_analysis(self) -> None:
        self._save_csv("analysis", csv_bytes(self.analysis.csv_rows()))

    def _save_csv(self, stem: str, content: bytes) -> None:
        write = partial(write_atomically, content=content)
        kinds = {"CSV table": [".csv"]}
        ask_to_save(self.window(), self._host.preferences, "Export CSV", stem, kinds, write)
