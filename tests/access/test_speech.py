"""What a screen reader is told."""

from random import Random

import pytest

from cardtable_gui.engine import Spot
from cardtable_gui.engine.events import Moved
from cardtable_gui.games.uno.state import DISCARDS
from tests.access.keyboard_player import hurry_bots, take_turn


@pytest.fixture
def listen(open_window, monkeypatch):
    """Opens a game from another one. Returns the window, and a list that fills with its news."""
    hurry_bots(monkeypatch)

    def listen(game):
        window, heard = open_window("free-table"), []
        window.announcer.announced.connect(heard.append)
        window.play(game)
        return window, heard

    return listen


def test_a_hand_is_read_in_the_order_in_which_it_lies(listen):
    window, heard = listen("tarot")
    model = window.driver.model
    hand = next(p for p in model.board.pieces if isinstance(p, Spot) and p.name == "South: hand")
    assert hand.order != tuple(sorted(hand.order))
    names = ", ".join(model.view.zones[hand.key][row].name for row in hand.order)
    assert f"South: hand: {names}." in " ".join(heard)


def test_each_call_of_an_auction_is_told_with_its_seat(listen):
    window, heard = listen("bridge")
    heard.clear()
    take_turn(window, Random(2))
    assert window.driver.model.view.data.contract is None
    assert all(f"{seat}: " in heard[-1] for seat in ("West", "North", "East"))


def test_a_button_tells_its_key_and_whether_it_is_advised(window):
    window.action_bar.advise("Stand")
    told = {b.accessibleName(): b.accessibleDescription() for b in window.action_bar.buttons}
    assert (told["Hit"], told["Stand"]) == ("Key: H.", "Best play. Key: S.")


def test_plays_that_cover_each_other_are_all_told(listen):
    window, heard = listen("uno")
    model, random, played = window.driver.model, Random(1), []

    def note_top_card(event):
        if isinstance(event, Moved) and event.target == DISCARDS:
            played.append(model.moving_view.zones[DISCARDS][-1].name)

    model.began.connect(note_top_card)
    while len(set(played)) < 3:
        played.clear()
        take_turn(window, random)
    assert [name for name in played if name not in heard[-1]] == []
