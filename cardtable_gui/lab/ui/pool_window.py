"""Students' result files, pooled into one chart and one table."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property, partial
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem, QWidget

from cardtable_gui.engine.figures import counted, percent
from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.lab.exports import CSV
from cardtable_gui.lab.results import Pooled, Result, write_result
from cardtable_gui.lab.tallies import interval
from cardtable_gui.lab.ui import loading
from cardtable_gui.lab.ui.chips import offer
from cardtable_gui.lab.ui.classroom import Curtain, LabWindow
from cardtable_gui.lab.ui.drawing import text_width
from cardtable_gui.lab.ui.own_decks import TABLES
from cardtable_gui.lab.wording import decimal, sentence
from cardtable_gui.panels.file_dialogs import ask_to_open, ask_to_save
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import font, px
from cardtable_gui.panels.widgets import Figures, announce, button, column, label, row, say, tile

if TYPE_CHECKING:
    from cardtable_gui.lab.ui.class_chart import ClassChart

_FIGURES = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_INVITATION = (
    "Each student deals the same question in Ask and try,\nthen chooses Export, Results to hand "
    "in.\n\nAdd their files, or drop them here."
)


class PoolWindow(LabWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Pool students' results", 1120, 640)
        self._paths: list[Path] = []
        self.pooled: Pooled | None = None
        self.question = label("", "heading", wrap=True)
        self.figures = Figures()
        self._left = column(self.figures)
        self.invitation = label(_INVITATION, "heading", wrap=True)
        self._drop_zone = tile(column(self.invitation, margin=20))
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.table = QTreeWidget()
        self.table.setRootIsDecorated(False)
        self.table.setUniformRowHeights(True)
        self.table.setAccessibleName("Results by file")
        self.left_out = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.left_out.setAccessibleName("Files left out")
        self.left_out.setMaximumHeight(px(120))
        self.curtain = Curtain(host.preferences, self)
        self._export = button("Export", self._offer_exports)
        self._clear = button("Clear", self.clear)
        add = button("Add files…", self._ask_for_files, "primary")
        top = row(
            self.question, add, self._clear, self._export, self.curtain.button, self.close_button
        )
        top.setStretch(0, 1)
        halves = row(self._left, column(self.table, self.left_out), spacing=18)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        self._results = QWidget()
        self._results.setLayout(halves)
        layout = column(top, self._results, self._drop_zone, spacing=12, margin=14)
        layout.setStretch(1, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setAcceptDrops(True)
        self.curtain.changed.connect(self._show)
        self.clear()
        self.chores.add(*loading.imports(["ui.class_chart"]))

    @cached_property
    def chart(self) -> "ClassChart":
        from cardtable_gui.lab.ui.class_chart import ClassChart

        chart = ClassChart()
        self._left.addWidget(chart)
        return chart

    def add(self, paths: Iterable[Path]) -> None:
        """A file that is added again is read again, and counts once."""
        self._paths = list(dict.fromkeys([*self._paths, *(path.resolve() for path in paths)]))
        self.invitation.setText(f"Reading {counted(len(self._paths), 'file')}…")
        self.host.worker.run(
            "cardtable_gui.lab.results:pool_results",
            self._paths,
            on_result=self._on_pooled,
            on_error=self._on_error,
            owner=self,
            channel="lab/pool",
        )

    def clear(self) -> None:
        self._paths = []
        self._on_pooled(None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.add(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())

    def _ask_for_files(self) -> None:
        ask_to_open(self, self.host.preferences, "Add result files", TABLES, self.add, several=True)

    def _on_error(self, message: str) -> None:
        reasons = sentence(self._shortened(message))[:600]
        self.clear()
        say(self.invitation, f"{reasons}\n\n{_INVITATION}")

    def _on_pooled(self, pooled: Pooled | None) -> None:
        self.pooled = pooled
        self.question.setText(self.windowTitle() if pooled is None else pooled.total.question[:400])
        self._drop_zone.setVisible(pooled is None)
        self.invitation.setText(_INVITATION)
        self._results.setVisible(pooled is not None)
        self.table.clear()
        if pooled is not None:
            self._fill_table(pooled)
            reasons = "\n".join(f"{path} {why}" for path, why in pooled.left_out)
            self.left_out.setPlainText(f"Left out:\n{self._shortened(reasons)}")
            self.left_out.setVisible(bool(reasons))
            used = counted(len(pooled.used), "file")
            announce(self, f"{used} pooled, {len(pooled.left_out)} left out")
        for action in (self._export, self._clear, self.curtain.button):
            action.setEnabled(pooled is not None)
        self.curtain.lower()

    def _shortened(self, text: str) -> str:
        """With each file's folder left out, unless it is needed to tell two apart."""
        names = Counter(path.name for path in self._paths)
        for path in self._paths:
            if names[path.name] == 1:
                text = text.replace(str(path), path.name)
        return text

    def _fill_table(self, pooled: Pooled) -> None:
        heading, *rows = _rows(pooled)
        self.table.setColumnCount(len(heading))
        self.table.setHeaderLabels([str(title) for title in heading])
        shown = percent if pooled.total.is_event else decimal
        plain, bold = font(14), font(14, bold=True)
        items = []
        for place, (name, *counts, average) in enumerate(rows):
            figures = [
                *(f"{count:,}" for count in counts),
                shown(average) if average != "" else "–",
            ]
            item = QTreeWidgetItem([f"{place}. {name}" if place else name, *figures])
            item.setSizeHint(0, QSize(0, px(24)))
            for cell in range(len(heading)):
                item.setFont(cell, plain if place else bold)
            items.append(item)
        for line in (self.table.headerItem(), *items):
            for place in range(1, len(heading)):
                line.setTextAlignment(place, _FIGURES)
        self.table.addTopLevelItems(items)
        header = self.table.header()
        header.setStretchLastSection(False)
        for place in range(1, len(heading)):
            widest = max(
                text_width(text, 14, bold=True) for text in (heading[place], items[0].text(place))
            )
            header.resizeSection(place, round(widest) + px(18))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    def _show(self) -> None:
        if self.pooled is not None:
            self.chart.show_pool(self.pooled, self.curtain.is_down)
            self.figures.show_figures(_figures(self.pooled.total, self.curtain.is_down))

    def _offer_exports(self) -> None:
        if (pooled := self.pooled) is None:
            return
        save = partial(ask_to_save, self, self.host.preferences, "Export")
        table = csv_bytes(_rows(pooled))
        ways: dict[str, Callable[[], object]] = {
            "The chart (PNG, SVG or PDF)": partial(
                self.chart.ask_to_export, self.host.preferences, "class"
            ),
            "The table (CSV)": partial(
                save, "class", CSV, partial(write_atomically, content=table)
            ),
            "The pooled counts (CSV)": partial(
                save, "pooled", CSV, partial(write_result, result=pooled.total)
            ),
        }
        offer(self._export, "Export", ways)


def _rows(pooled: Pooled) -> list[list[Any]]:
    """A heading, the whole class, then each file."""
    total = pooled.total
    stems = Counter(path.stem for path, _ in pooled.used)
    named = [(f"All {counted(len(pooled.used), 'file')}", total)]
    # Handed in through a school's system, every file has the same name, in its student's folder.
    named += [
        (path.stem if stems[path.stem] == 1 else f"{path.parent.name}/{path.stem}", result)
        for path, result in pooled.used
    ]
    rows: list[list[Any]] = [
        ["File", "Trials", "Kept", "Yes", "Frequency" if total.is_event else "Mean"]
    ]
    for name, result in named:
        tally = result.tally
        average = "" if tally.average is None else tally.average
        rows.append([name, tally.trials, tally.kept, tally.hits, average])
    wanted = [True, True, total.tally.kept < total.tally.trials, total.is_event, True]
    return [list(compress(cells, wanted)) for cells in rows]


def _figures(total: Result, concealed: bool) -> dict[str, str]:
    tally = total.tally
    figures = {"Trials": f"{tally.trials:,}"}
    if tally.average is None:
        return figures
    exact = ""
    if total.is_event:
        figures["The class"] = percent(Fraction(tally.hits, tally.kept))
        figures["95% interval"] = " to ".join(map(percent, interval(tally.hits, tally.kept)))
        exact = percent(total.exact[1]) if 1 in total.exact else ""
    else:
        figures["The class's mean"] = decimal(tally.average)
        if sum(total.exact.values()) == 1:
            exact = decimal(sum(value * chance for value, chance in total.exact.items()))
    return figures | ({"Exact": "?" if concealed else exact} if exact else {})
