"""A question's exact answer, with its working and pictures."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from cardtable_gui.domain import BaseCard
from cardtable_gui.lab.exact import Distribution
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.solutions import Solution
from cardtable_gui.lab.ui.answer_tile import AnswerTile
from cardtable_gui.lab.ui.card_grid import CardGrid
from cardtable_gui.lab.ui.histogram import Histogram
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.lab.ui.tree_view import TreeView
from cardtable_gui.lab.ui.two_way_view import TwoWayView
from cardtable_gui.lab.ui.values_view import ValuesView
from cardtable_gui.lab.ui.working_view import WorkingView
from cardtable_gui.lab.wording import sentence
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.picture import Picture
from cardtable_gui.panels.widgets import column, label

WORKING, CARDS, TREE, TWO_WAY, HISTOGRAM = "Working", "Cards", "Tree", "Table and Venn", "Histogram"
VALUES = "Table"
_PATIENCE_MS = 150
_MISSING = {
    WORKING: "This has too many cases to count exactly, so it was estimated by dealing.",
    TREE: "A tree shows up to three draws and 64 paths. Draw fewer cards to see one.",
    TWO_WAY: "These compare two events. Add a second condition with “and”, “or” or “given”.",
}


class AnswerPanel(QWidget):
    """Call `ask`. While it is concealed, only the cards that count are shown."""

    solved = Signal(object)
    """The `Solution`, or None if the question has no answer."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.solution: Solution | None = None
        self._cards: Mapping[BaseCard, int] = {}
        self._concealed, self._error = False, ""
        self.tile = AnswerTile()
        self.working, self.grid = WorkingView(), CardGrid("The cards that count")
        self.tree, self.two_way, self.histogram = TreeView(), TwoWayView(), Histogram()
        self.values = ValuesView()
        self.pictures: dict[str, Picture] = {
            WORKING: self.working,
            CARDS: self.grid,
            TREE: self.tree,
            TWO_WAY: self.two_way,
            HISTOGRAM: self.histogram,
            VALUES: self.values,
        }
        self.working.grows = self.tree.grows = self.two_way.grows = True
        self._tabs = QTabBar(drawBase=False, expanding=False)
        self._tabs.setAccessibleName("Pictures")
        self._pages = QStackedWidget()
        for name, picture in self.pictures.items():
            self._tabs.addTab(name)
            self._pages.addWidget(Reader(picture))
        self._missing = label("", "body", wrap=True)
        self._missing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pages.addWidget(self._missing)
        self.caption = label("", "body", wrap=True)
        layout = column(self.tile, self._tabs, self.caption, self._pages, spacing=6)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show)
        self._is_event = False
        self._offer_pages(is_event=True)
        self._tabs.currentChanged.connect(self._show)
        self._show()

    def ask(self, question: Question, cards: Mapping[BaseCard, int]) -> None:
        """The last answer stays for a moment, so that a quick new one does not flicker."""
        self.solution, self._error, self._cards = None, "", cards
        self._offer_pages(question.event is not None)
        self._patience.start()
        self._host.worker.run(
            "cardtable_gui.lab.solutions:solve",
            question,
            dict(cards),
            on_result=self._on_solved,
            on_error=self._on_error,
            owner=self,
            channel=f"lab/answer/{id(self)}",
        )

    def set_concealed(self, concealed: bool) -> None:
        if concealed != self._concealed:
            self._concealed = concealed
            self._show()

    def show_page(self, name: str) -> None:
        self._tabs.setCurrentIndex(list(self.pictures).index(name))

    @property
    def answered(self) -> bool:
        """Whether the last question has been solved or refused."""
        return self.solution is not None or bool(self._error)

    @property
    def picture(self) -> Picture | None:
        """The one on show."""
        pictures, index = list(self.pictures.values()), self._pages.currentIndex()
        return pictures[index] if index < len(pictures) else None

    def _offer_pages(self, is_event: bool) -> None:
        if is_event == self._is_event:
            return
        self._is_event, absent = is_event, (HISTOGRAM, VALUES) if is_event else (TWO_WAY,)
        for index, name in enumerate(self.pictures):
            self._tabs.setTabVisible(index, name not in absent)
        self.show_page(WORKING if is_event else HISTOGRAM)

    def _on_error(self, message: str) -> None:
        self._error = sentence(message)
        self._show()
        self.solved.emit(None)

    def _on_solved(self, solution: Solution) -> None:
        self.solution = solution
        is_event = solution.question.event is not None
        self.working.show_steps(solution.working)
        self.tree.show_tree(solution.tree, is_event)
        self.two_way.show_table(solution.two_way)
        if isinstance(solution.result, Distribution):
            self.histogram.show_distribution(solution.result)
            self.values.show_distribution(solution.result)
        # With one card, the condition simply takes cards out of the deck.
        narrows = solution.question.given is not None and solution.question.draws == 1
        self.grid.show_cards(
            self._cards, solution.lit, solution.lit_by_condition if narrows else None
        )
        self._show()
        self.solved.emit(solution)

    def _show(self) -> None:
        self._patience.stop()
        solution, name = self.solution, self._tabs.tabText(self._tabs.currentIndex())
        if solution is None:
            self.tile.show_words(*(("", self._error) if self._error else ("…", "Counting")))
            self._show_missing("")
            return
        if self._concealed:
            self.tile.show_words("?", "Predict, deal some trials, then reveal the answer.")
        else:
            self.tile.show_result(solution.result)
        present = {
            WORKING: solution.working,
            CARDS: True,
            TREE: solution.tree,
            TWO_WAY: solution.two_way,
            HISTOGRAM: True,
            VALUES: True,
        }
        if not present[name]:
            self._show_missing(_MISSING[name])
        else:
            name = CARDS if self._concealed else name
            self._pages.setCurrentIndex(list(self.pictures).index(name))
            self.caption.setText(self._about_cards(solution) if name == CARDS else "")
            self.caption.setVisible(name == CARDS)

    def _show_missing(self, text: str) -> None:
        self._missing.setText(text)
        self._pages.setCurrentWidget(self._missing)
        self.caption.hide()

    def _about_cards(self, solution: Solution) -> str:
        question, lit = solution.question, solution.lit
        if not lit:
            return "No card counts by itself." if question.draws > 1 else "No card makes it happen."
        pool, rest = set(self._cards), ""
        if question.given is not None and question.draws == 1:
            pool &= solution.lit_by_condition
            rest = " What is given rules out the face-down cards."
        if self._concealed:
            return f"The lit cards count.{rest} The other pictures wait for the answer."
        hits = sum(self._cards[card] for card in pool if card in lit)
        return f"The lit cards count: {hits:,} of {sum(self._cards[c] for c in pool):,}.{rest}"
