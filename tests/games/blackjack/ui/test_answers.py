from types import SimpleNamespace

from PySide6.QtCore import QObject

from cardtable_gui.games.blackjack import Rules
from cardtable_gui.games.blackjack.coach.situation import House
from cardtable_gui.games.blackjack.ui.answers import Answers

HOUSE = House(Rules(), 6)


class SlowWorker(QObject):
    """Answers only when told to."""

    def __init__(self):
        super().__init__()
        self.jobs = []

    def run(self, target, house, shoe, **callbacks):
        self.jobs.append(SimpleNamespace(active=True, shoe=shoe, **callbacks))
        return self.jobs[-1]

    def end(self, how, value):
        self.jobs[-1].active = False
        getattr(self.jobs[-1], how)(value)


def test_edges_are_asked_one_at_a_time_and_only_while_they_are_wanted(qapp):
    worker = SlowWorker()
    answers = Answers(worker, worker)
    for shoe in range(50):
        answers.edges(HOUSE, [(shoe,), (shoe + 1,)])
    for edge in (0.1, 0.2, 0.3):
        worker.end("on_result", edge)
    assert answers.edges(HOUSE, [(49,), (50,)]) == {(49,): 0.2, (50,): 0.3}
    assert [job.shoe for job in worker.jobs] == [(0,), (49,), (50,)]


def test_an_edge_that_fails_is_not_asked_for_ever(qapp):
    worker = SlowWorker()
    answers = Answers(worker, worker)
    answers.arrived.connect(lambda: answers.edges(HOUSE, [(1,)]))
    answers.edges(HOUSE, [(1,)])
    worker.end("on_error", "It failed.")
    assert (len(worker.jobs), answers.excuse) == (1, "It failed.")
