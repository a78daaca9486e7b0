from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from cardtable_gui.engine import Action, Session
from cardtable_gui.engine.conformance import rearranged
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.games.bridge.cards import NORTH, SUIT_MASKS, numbers_in, winning_place
from cardtable_gui.games.bridge.claims import Verdict, judge
from cardtable_gui.games.bridge.sight import Sight
from cardtable_gui.games.bridge.state import CLAIM, Phase
from tests.games.bridge.tables import play, random_table, table


def layouts(sight):
    first, second = sight.hidden
    for cards in combinations(numbers_in(sight.pool), sight.counts[first]):
        hands = list(sight.hands)
        hands[first] = sum(1 << card for card in cards)
        hands[second] = sight.pool - hands[first]
        if not any(hands[seat] & sight.voids[seat] for seat in sight.hidden):
            yield tuple(hands)


def is_sure(sight, own, tricks):
    """Plain minimax over the set of layouts that are still possible."""

    def legal(hand, trick):
        return (hand & SUIT_MASKS[trick[0] // 13] if trick else 0) or hand

    @cache
    def takes(need, worlds, seat, trick):
        if len(trick) == 4:
            winner = (seat + winning_place(trick, sight.trump)) % 4
            return takes(need - (winner % 2 == own[0] % 2), worlds, winner, ())
        if need <= 0 or need > min(worlds)[seat].bit_count():
            return need <= 0

        def after(card):
            return frozenset(
                (*w[:seat], w[seat] ^ 1 << card, *w[seat + 1 :])
                for w in worlds
                if legal(w[seat], trick) >> card & 1
            )

        cards = {card for w in worlds for card in numbers_in(legal(w[seat], trick))}
        results = (takes(need, after(card), (seat + 1) % 4, (*trick, card)) for card in cards)
        return (any if seat in own else all)(results)

    return takes(tricks, frozenset(layouts(sight)), sight.turn, sight.trick)


def claimer(session):
    data, game = session.data, session.controller
    own = tuple(seat for seat in range(4) if game.player_of(data, seat) == game.to_act(data))
    return Sight.of(session.acting_view()), own


@pytest.mark.parametrize("seed", range(24))
def test_verdicts_match_a_search_of_every_layout(seed):
    sight, own = claimer(random_table(seed, 36 + seed % 6))
    for tricks in range(1, 5):
        assert (judge(sight, own, tricks, 10**6) is Verdict.SURE) == is_sure(sight, own, tricks)


@pytest.mark.parametrize("seed", range(10))
def test_with_no_hidden_card_the_judge_agrees_with_double_dummy(seed):
    dds = pytest.importorskip("endplay.dds")
    from tests.games.bridge.oracle import deal_of

    session = random_table(seed, 28)
    hands = tuple(Sight.of(session.view(seat)).hands[seat] for seat in range(4))
    sight = replace(Sight.of(session.acting_view()), hands=hands, hidden=(), pool=0)
    most = max(n for _, n in dds.solve_board(deal_of(hands, sight.trump, sight.turn)))
    own = (sight.turn, (sight.turn + 2) % 4)
    verdicts = [judge(sight, own, tricks, 10**6) for tricks in (most, most + 1)]
    assert verdicts == [Verdict.SURE, Verdict.UNSURE]


def test_winners_in_both_hands_can_be_claimed_at_trick_one():
    session = table("N:AKQ2.K43.Q32.A32 JT9.QJT.JT9.KQJT 543.A52.AK54.654 -", "3NT AP")
    play(session, "Kc")
    session.play(Action(CLAIM, count=9))
    assert (session.data.phase, session.data.totals) == (Phase.OVER, [400, 0])


@pytest.mark.parametrize(
    ("north", "south", "calls", "lead", "tricks"),
    [
        ("KQJT.A43.A32.A32", "987.K52.K54.K654", "3NT AP", "Qh", 9),
        ("KQJT98.A4.A32.A3", "765.K52.KQ54.K65", "4S AP", "Qh 2h 6h Ah", 6),
    ],
)
def test_an_early_claim_may_give_up_tricks_first(north, south, calls, lead, tricks):
    east = "A32.QJT.JT9.QJT9"
    session = table(f"N:{north} {east} {south} -", calls)
    play(session, lead)
    session.play(Action(CLAIM, count=tricks))
    assert session.data.phase is Phase.OVER


def test_a_finesse_that_would_work_is_not_credited_and_the_answer_hides_the_cards():
    session = table("N:AJT.AKQ.AKQ.AKQJ Q76.JT9.JT9.T987 K98.432.5432.432 -", "7NT AP")
    play(session, "Jh 2h 5h")
    said = Session(session.snapshot).play(Action(CLAIM, count=13))[1].event.text
    assert said.endswith(("Play on.", "claim again."))
    for seed in range(2):
        twin = Session(Snapshot(session.controller, rearranged(session.state, NORTH, Random(seed))))
        assert twin.play(Action(CLAIM, count=13))[1].event.text == said
    session.play(Action(CLAIM, count=12))
    assert session.data.totals == [0, 50]


def test_a_defender_concedes():
    session = table(calls="1NT AP")
    assert session.refusal(Action(CLAIM)) == "Make the opening lead first."
    play(session, "Kc 4c")
    assert session.refusal(Action(CLAIM, count=14)) == "Claim 0 to 13 tricks."
    session.play(Action(CLAIM, count=0))
    assert session.data.sheet[-1].tricks == 13
