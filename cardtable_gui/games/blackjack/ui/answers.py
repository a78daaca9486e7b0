"""The worker's answers, asked for once and kept by their question, so that none can be stale."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from cardtable_gui.games.blackjack.coach import JOBS
from cardtable_gui.games.blackjack.coach.advice import Advice
from cardtable_gui.games.blackjack.coach.situation import House, Shoe, Situation
from cardtable_gui.games.blackjack.ui.shared import PREPARING
from cardtable_gui.models.jobs import Job, Jobs

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEPT = 256


class Answers(QObject):
    arrived = Signal()

    def __init__(self, worker: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._is_warm = False
        self._failure = ""
        self._worker = worker
        self._advice: dict[Situation, Advice | None] = {}
        self._last_asked: dict[str, Situation] = {}
        self._edges: dict[tuple[House, Shoe], float | None] = {}
        self._wanted: list[tuple[House, Shoe]] = []
        self._edge_asked: tuple[House, Shoe] | None = None
        self._edge_job: Job | None = None

    @property
    def excuse(self) -> str:
        """What to say in the place of an answer that has not come."""
        return self._failure or ("Working…" if self._is_warm else PREPARING)

    def advice(self, situation: Situation, channel: str = "") -> Advice | None:
        """None until it arrives. A question on a channel takes the place of the last one there."""
        if situation not in self._advice and self._last_asked.get(channel) != situation:
            if channel:
                self._last_asked[channel] = situation
            else:
                _keep(self._advice, situation, None)
            self._worker.run(
                f"{JOBS}:advise",
                situation,
                on_result=partial(self._on_advice, situation),
                on_error=self._on_error,
                owner=self,
                channel=channel,
            )
        return self._advice.get(situation)

    def edges(self, house: House, shoes: Iterable[Shoe]) -> dict[Shoe, float | None]:
        """Those that have arrived. None is the answer for a shoe that is too small.

        The rest take the place of any that were wanted before.
        """
        self._wanted = [(house, shoe) for shoe in shoes]
        self._ask_for_an_edge()
        return {key[1]: self._edges[key] for key in self._wanted if key in self._edges}

    def _ask_for_an_edge(self) -> None:
        """One at a time, so that no decision waits for a plot and quick play leaves no backlog."""
        question = next((key for key in self._wanted if key not in self._edges), None)
        # One that failed is not asked again at once, or the worker would never rest.
        is_busy = self._edge_job is not None and self._edge_job.active
        if is_busy or question is None or question == self._edge_asked:
            return
        self._edge_asked = question
        self._edge_job = self._worker.run(
            f"{JOBS}:edge",
            *question,
            on_result=partial(self._on_edge, question),
            on_error=self._on_error,
            owner=self,
        )

    def _on_advice(self, situation: Situation, advice: Advice) -> None:
        _keep(self._advice, situation, advice)
        self._announce()

    def _on_edge(self, question: tuple[House, Shoe], edge: float | None) -> None:
        _keep(self._edges, question, edge)
        self._ask_for_an_edge()
        self._announce()

    def _announce(self) -> None:
        self._is_warm, self._failure = True, ""
        self.arrived.emit()

    def _on_error(self, message: str) -> None:
        self._failure = message
        self.arrived.emit()


def _keep(answers: dict[K, V], question: K, answer: V) -> None:
    answers[question] = answer
    if len(answers) > _MOST_KEPT:
        del answers[next(iter(answers))]
