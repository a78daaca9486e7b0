"""A save with one field changed is refused with a cause, or else plays on."""

import json
from random import Random

import pytest

from cardtable_gui.engine import Session, registry, saves
from tests.stress.mutations import edited
from tests.stress.readers import KEPT
from tests.stress.rounds import play_on, random_table


def saves_of(game, seed):
    """Saves from along one game: at a random table or, now and then, from a kept file."""
    random, kept = Random(seed), sorted(KEPT.glob(f"v*-{game}*{saves.SUFFIX}"))
    is_kept = kept and seed % 5 == 4
    session = Session(
        saves.load(random.choice(kept)) if is_kept else random_table(game, seed), seed
    )
    for _ in range(12):
        yield json.loads(saves.encode(session.snapshot))
        play_on(session, random.choice([1, 2, 5, 20]), random)


def faults(game, tables, edits, first_seed=0):
    """Yields None for a refusal, "" for a save that played on, and otherwise the fault."""
    for seed in range(first_seed, first_seed + tables):
        random, moments = Random(seed), list(saves_of(game, seed))
        for moment in moments:
            saves.decode(json.dumps(moment).encode())
        for moment in moments * edits:
            save, change = edited(moment, random.choice(moments), random)
            try:
                session = Session(saves.decode(json.dumps(save).encode()))
            except saves.SaveError:
                yield None
                continue
            try:
                if turn := session.bot_turn():
                    # Slow bots too, which opening the file does not try.
                    session.reply(turn.choose())
                play_on(session, {"tarot": 90, "bridge": 70}.get(game, 25), random, watch=True)
                yield ""
            except Exception as error:
                yield f"{change}: {error!r}"


@pytest.mark.parametrize("game", [game.id for game in registry.games()])
def test_whatever_opens_plays_on(game, effort):
    outcomes = list(
        faults(
            game,
            effort(quick=1, long=40),
            effort(quick=1 if game in ("bridge", "tarot") else 2, long=4),
        )
    )
    print(f"\n{game}: {outcomes.count(None):,} of {len(outcomes):,} edited saves refused")
    assert not [outcome for outcome in outcomes if outcome]
    assert None in outcomes
    assert "" in outcomes


@pytest.mark.parametrize(
    ("kept", "path", "value"),
    [
        ("bridge", "data.claim", 99),
        ("bridge", "data.contract.declarer", 1),
        ("blackjack", "betting", False),
        ("free-table", "data.zones_made", 0),
        ("holdem", "data.stakes", None),
        ("holdem", "data.street", 3),
        ("holdem", "data.awards", [{"pot": 10**9, "cents": 0, "winners": [0]}]),
        ("holdem", "data.log", [{"street": 0, "position": 0, "verb": "raise", "pot": 0}]),
        ("holdem", "data.near_seat", 99),
        ("tarot", "data.play.current.leader", 9),
        ("tarot", "data.viewer", 10**9),
        ("tarot", "data.deal.called", "Trump 5"),
        ("holdem-history", "data.step", 5),
        ("tarot", "zones.hand 0.shown_to", None),
    ],
)
def test_impossible_tables_are_refused(kept, path, value):
    parent = save = json.loads((KEPT / f"v1-{kept}{saves.SUFFIX}").read_bytes())
    *parents, key = path.split(".")
    for name in parents:
        parent = parent[name]
    parent[key] = value
    with pytest.raises(saves.SaveError, match="cannot be played"):
        saves.decode(json.dumps(save).encode())


@pytest.mark.parametrize("game", ["bridge", "tarot"])
def test_a_missing_empty_zone_is_refused(game):
    save = json.loads(saves.encode(Session(random_table(game, 0), 0).snapshot))
    del save["zones"]["won 1"]
    with pytest.raises(saves.SaveError, match="zones do not match"):
        saves.decode(json.dumps(save).encode())


def test_an_upcard_that_only_some_seats_see_is_refused():
    save = json.loads((KEPT / f"v1-blackjack{saves.SUFFIX}").read_bytes())
    save["zones"]["dealer"]["cards"][0][1] = 0b101
    with pytest.raises(saves.SaveError, match="only some of the players"):
        saves.decode(json.dumps(save).encode())
