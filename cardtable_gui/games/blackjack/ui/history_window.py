"""The history: results against their expectation, past rounds, and the costliest mistakes."""

from functools import partial
from math import sqrt
from pathlib import Path
from sqlite3 import Connection

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from cardtable_gui.engine.figures import CENTS, counted, money, percent
from cardtable_gui.games.blackjack.coach.advice import JUDGES
from cardtable_gui.games.blackjack.history import export, reading
from cardtable_gui.games.blackjack.history.reading import Rows, Summary
from cardtable_gui.games.blackjack.ui import shared
from cardtable_gui.games.blackjack.ui.recorder import Recorder
from cardtable_gui.games.blackjack.ui.replay import Replay
from cardtable_gui.games.blackjack.ui.round_list import COLUMNS, RoundList
from cardtable_gui.models.jobs import Job
from cardtable_gui.models.preferences import BETTING, Preference
from cardtable_gui.panels.axis import Axis
from cardtable_gui.panels.file_dialogs import ask_to_save, complain
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.plot import Mark, Plot, Series
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import STRETCH, Figures, Segments, button, column, label, row

_SPREAD_PER_BET = 1.15
"""About one round's standard deviation. It only sizes the band, which is labelled as rough."""
_FIGURE_WIDTHS = {"When": 96, "True count": 78, "Bet": 48, "Result": 64, "Mistakes": 70}
_EXPORT = "Export CSV…"


class HistoryWindow(ToolWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "History", 1180, 680)
        self._recorder = Recorder.of(host)
        self._is_loading = self._is_stale = False
        self._export_job: Job | None = None
        self.summary: Summary | None = None
        self.figures = Figures()
        self.plot = Plot("Result against expectation", "Play a round of Blackjack to begin.", 190)
        self.note = label("", "muted", wrap=True)
        self.which = Segments({False: "Latest rounds", True: "Costliest mistakes"}, "List")
        self.which.set_value(False)
        self.judge = Segments(JUDGES, "Judge by", "quiet")
        self.export = button(_EXPORT, self._ask_to_export, "segment")
        self.rounds = RoundList(self)
        self.table = self._table()
        self.replay = Replay(host.preferences)
        self.replay.setFixedWidth(px(380))
        tools = row(self.which, STRETCH, label("Judge by", "muted"), self.judge, self.export)
        left = column(self.plot, self.note, tools, self.table)
        left.setStretch(0, 5)
        left.setStretch(3, 4)
        self.setLayout(column(self.figures, row(left, self.replay, spacing=16), margin=14))
        self.which.changed.connect(self.reload)
        self.judge.changed.connect(lambda: host.preferences.set(shared.JUDGE, self.judge.value()))
        self.rounds.wants_more.connect(self._load_more)
        self.table.selectionModel().currentRowChanged.connect(self._replay)
        self._recorder.changed.connect(self.reload)
        host.driver.ready.connect(self._catch_up)
        host.preferences.changed.connect(self._on_preference)
        self.reload()

    def reload(self) -> None:
        # A round is written when it is decided, which is before its last card has landed.
        self._is_stale = self._is_loading or self.host.driver.playback.busy
        if self._is_stale:
            return
        self._is_loading = True
        betting, judge, worst = self._betting, shared.judge(self.host), self.which.value()
        self.judge.set_value(judge)
        self.table.setColumnHidden(COLUMNS.index("Bet"), not betting)

        def load(db: Connection) -> tuple[Summary, Rows]:
            rows = reading.costliest(db, betting, judge) if worst else reading.latest(db, betting)
            return reading.summary(db, betting, judge), rows

        self._recorder.read(load, self._show, self)

    def export_to(self, path: Path) -> None:
        self.export.setText("Cancel the export")
        self._export_job = self.host.worker.run(
            f"{export.__name__}:write_csv",
            self._recorder.store.path,
            self._betting,
            path,
            on_progress=lambda done: self.note.setText(f"Exporting: {counted(done, 'round')}…"),
            on_result=lambda done: self._end_export(
                f"Saved {counted(done, 'round')} as {path.name}."
            ),
            on_error=self._on_export_error,
            owner=self,
        )

    @property
    def _betting(self) -> bool:
        return self.host.preferences.get(BETTING)

    def _table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setTabKeyNavigation(False)
        table.setModel(self.rounds)
        table.setAccessibleName("Rounds")
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(px(26))
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        for section, title in enumerate(COLUMNS):
            if title in _FIGURE_WIDTHS:
                header.resizeSection(section, px(_FIGURE_WIDTHS[title]))
            else:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
        return table

    def _on_preference(self, changed: Preference[str]) -> None:
        if changed in (BETTING, shared.JUDGE):
            self.reload()

    def _catch_up(self) -> None:
        if self._is_stale:
            self.reload()

    def _show(self, loaded: tuple[Summary, Rows] | None) -> None:
        self._is_loading = False
        if loaded is None:
            self.note.setText(self._recorder.store.trouble)
        else:
            self.summary = loaded[0]
            self._show_summary(loaded[0])
            self._show_rows(loaded[1])
        self._catch_up()

    def _show_rows(self, rows: Rows) -> None:
        """A round that the user picked stays in the replay. Otherwise the top one is shown."""
        current, step = self.table.currentIndex().row(), self.replay.step
        picked = self.rounds.rows[current][0] if current > 0 else None
        self.rounds.show_rows(rows, shared.judge(self.host), paged=not self.which.value())
        place = next((n for n, (number, _) in enumerate(rows) if number == picked), None)
        self.replay.show_round(None, shared.judge(self.host))
        if rows:
            self.table.setCurrentIndex(self.rounds.index(place or 0, 0))
        if place is not None:
            self.replay.show_step(step)

    def _show_summary(self, summary: Summary) -> None:
        net, expected = round(summary.net[-1]), round(summary.expected[-1])
        right = 1 - summary.mistakes / summary.decisions if summary.decisions else None
        cost = round(summary.flawless[-1] - summary.expected[-1])
        is_valued = summary.unvalued < summary.rounds[-1]
        self.figures.show_figures(
            {
                "Rounds": f"{summary.rounds[-1]:,}",
                "Result": money(net, signed=True),
                "Expected from your play": money(expected, signed=True) if is_valued else "–",
                "Luck": money(net - expected, signed=True) if is_valued else "–",
                "Cost of mistakes": "–" if right is None else money(cost),
                "Right decisions": "–" if right is None else percent(right),
            }
        )
        self.plot.show_series(
            _series(summary) if summary.rounds[-1] else [],
            Axis("Rounds", low=0, whole=True),
            Axis("Chips won" if self._betting else "Wins less losses"),
        )
        note = "The gap between your result and its expectation is luck."
        if summary.unvalued:
            rounds = counted(summary.unvalued, "round")
            note += f" With no exact value yet, and so counted at their result: {rounds}."
        self.note.setText(self._recorder.store.trouble or note)

    def _load_more(self, after: int) -> None:
        page = partial(reading.latest, betting=self._betting, below=after)
        self._recorder.read(page, partial(self.rounds.extend, after), self)

    def _replay(self, index: QModelIndex) -> None:
        if index.isValid():
            played = self.rounds.rows[index.row()][1]
            self.replay.show_round(played, shared.judge(self.host), at_worst=self.which.value())

    def _ask_to_export(self) -> None:
        if self._export_job is not None:
            self._export_job.cancel()
            self._end_export("The export was cancelled.")
            return
        kinds, preferences = {"Comma-separated values": [".csv"]}, self.host.preferences
        ask_to_save(self, preferences, "Export history", "blackjack-history", kinds, self.export_to)

    def _on_export_error(self, message: str) -> None:
        self._end_export("")
        complain(self, message)

    def _end_export(self, message: str) -> None:
        self._export_job = None
        self.export.setText(_EXPORT)
        self.note.setText(message)


def _series(summary: Summary) -> list[Series]:
    rounds = summary.rounds
    net, expected, flawless = (
        [cents / CENTS for cents in line]
        for line in (summary.net, summary.expected, summary.flawless)
    )
    reach = [2 * _SPREAD_PER_BET * sqrt(squares) / CENTS for squares in summary.squared_bets]
    highs, lows = ([m + way * r for m, r in zip(expected, reach, strict=True)] for way in (1, -1))
    return [
        Series(rounds, highs, Mark.BAND, "neutral", "Ordinary luck, roughly 95%", lows=lows),
        Series(rounds, flawless, Mark.HAIRLINE, "text", "With no mistakes"),
        Series(rounds, expected, Mark.DASHES, "cool", "Expected"),
        Series(rounds, net, Mark.LINE, "accent", "Result"),
    ]
