"""The checks that every game must pass. `check_game` raises AssertionError at the first fault."""

from collections import Counter, defaultdict
from random import Random
from typing import Any

from msgspec.structs import replace

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine import saves
from cardtable_gui.engine.actions import Action
from cardtable_gui.engine.board import Spot
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.odds import next_card_chance
from cardtable_gui.engine.session import Session, Snapshot
from cardtable_gui.engine.state import ONLOOKER, Slot, State, Step, only

_ASPECTS = (1.1, 1.9)
# No game has this many bot turns in a row while a person is still in it.
_LONGEST_WAIT = 5_000


def check_game(
    controller: AnyController, seed: int = 0, actions: int = 200, thorough: bool = True
) -> Session:
    """Play random legal actions until the game ends or `actions` are played.

    With `thorough` off, bots play at random too, and only exceptions, stalls and the
    conservation of cards and chips are checked, which is far quicker.
    """
    random, session, waited = Random(seed), Session(controller, seed), 0
    for _ in range(actions):
        legal = session.legal_actions()
        is_bots_turn = controller.bot(session.data) is not None
        if not legal:
            _require(not is_bots_turn, "a bot has the turn but no legal action")
            break
        waited = waited + 1 if is_bots_turn else 0
        _require(waited < _LONGEST_WAIT, "the bots never give the turn back")
        before, action = session.snapshot, random.choice(legal)
        if thorough:
            _check_secrets(session, random)
            if turn := session.bot_turn():
                action = turn.choose()
        steps = session.reply(action) if is_bots_turn else session.play(action, replies=False)
        _check_conserved(controller, session.state)
        if thorough:
            _check_steps(controller, steps)
            _check_save(session.snapshot)
            if not is_bots_turn:
                _check_undo(session, before, action)
    return session


def rearranged(state: State, seat: int, random: Random) -> State:
    """The same table as far as `seat` knows, with its unseen cards in other places."""
    me = only(seat)
    hidden: defaultdict[int | None, list[BaseCard]] = defaultdict(list)
    for zone in state.zones.values():
        for slot in zone.slots:
            if not slot.seen_by & me:
                hidden[state.known_batch(slot, seat)].append(slot.card)
    for cards in hidden.values():
        random.shuffle(cards)

    def refilled(slot: Slot) -> Slot:
        if slot.seen_by & me:
            return slot
        return slot._replace(card=hidden[state.known_batch(slot, seat)].pop())

    zones = {
        name: zone._replace(slots=tuple(map(refilled, zone.slots)))
        for name, zone in state.zones.items()
    }
    return replace(state, zones=zones)


def _check_conserved(controller: AnyController, state: State) -> None:
    cards = Counter(slot.card for zone in state.zones.values() for slot in zone.slots)
    _require(cards == controller.full_deck, "the cards on the table are not those of the deck")
    _require(not sum(state.chips.values()), "chips were made or lost")


def _check_steps(controller: AnyController, steps: list[Step]) -> None:
    """The window draws every step, not just the last."""
    for step in steps:
        _check_conserved(controller, step.state)
        covers = controller.cover(controller.data_of(step.state))
        for seat in (None, ONLOOKER) if covers else (None,):
            _shown(controller, step.state, seat)


def _shown(controller: AnyController, state: State, seat: int | None) -> list[Any]:
    """Everything that the window would show of a state."""
    view = controller.view(state, seat)
    boards = [controller.board(view, aspect) for aspect in _ASPECTS]
    for board in boards:
        keys = [piece.key for piece in board.pieces]
        _require(len(keys) == len(set(keys)), "two pieces of the board share a key")
        spots = {piece.key for piece in board.pieces if isinstance(piece, Spot)}
        _require(spots <= view.zones.keys(), f"no zone for the spots {spots - view.zones.keys()}")
    question, chance = controller.question(view), None
    if question is not None and controller.draw_zone:
        ruled_out = controller.ruled_out(view)
        chance = next_card_chance(view, controller.draw_zone, question.cards, ruled_out)
        _require(chance is None or 0 <= chance.value <= 1, "the counter's chance is not 0 to 1")
    controls, figures = controller.controls(view, ()), controller.figures(view)
    return [view, list(view.unseen), boards, controls, figures, question, chance]


def _check_secrets(session: Session, random: Random) -> None:
    controller, state = session.snapshot
    viewer = controller.viewer(session.data)
    other = rearranged(state, viewer, random)
    same = _shown(controller, state, viewer) == _shown(controller, other, viewer)
    _require(same, "what is shown depends on hidden cards")
    twin = Session(Snapshot(controller, rearranged(state, controller.to_act(session.data), random)))
    _require(session.legal_actions() == twin.legal_actions(), "legal actions tell of hidden cards")
    turn, twin_turn = session.bot_turn(), twin.bot_turn()
    if turn and twin_turn:
        _require(turn.choose() == twin_turn.choose(), "a bot's seeded choice is not repeatable")


def _check_save(snapshot: Snapshot) -> None:
    controller, state = saves.decode(saves.encode(snapshot), type(snapshot.controller))
    _require(state == snapshot.state, "a save does not restore the table")
    _require(controller.options == snapshot.controller.options, "a save changes the options")


def _check_undo(session: Session, before: Snapshot, action: Action) -> None:
    after = session.state
    session.undo()
    _require(session.snapshot == before, "undo does not restore the table")
    session.redo()
    _require(session.state == after, "redo does not restore the table")
    session.undo()
    session.play(action, replies=False)
    _require(session.state == after, "the same action after an undo has another result")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
