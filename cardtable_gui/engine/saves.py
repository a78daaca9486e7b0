"""Saved tables: versioned JSON snapshots."""

from codecs import BOM_UTF8
from collections import Counter
from pathlib import Path

import msgspec

from cardtable_gui.engine import registry
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.files import abridged, read_limited, write_atomically
from cardtable_gui.engine.session import Session, Snapshot, new_game
from cardtable_gui.engine.state import EVERYONE, NOBODY, ONLOOKER, Slot, State, Zone

SUFFIX = ".cardtable"
FORMAT = "card-table-save"
VERSION = 1
MAX_BYTES = 8 * 2**20


class SaveError(ValueError):
    """The file is not a table that this release can open."""


class NewerSave(SaveError):
    """A later release can open it."""


class _Header(msgspec.Struct):
    format: str
    version: int


class _SavedZone(msgspec.Struct):
    shown_to: int | None
    cards: list[tuple[str, int, int, int]]


class _Save(_Header):
    game: str
    betting: bool
    options: msgspec.Raw
    data: msgspec.Raw
    zones: dict[str, _SavedZone]
    chips: dict[str, int]
    seed: str
    key: str
    shuffles: int
    actions: int
    uneven_for: int
    known_batches: dict[int, int] = {}


def encode(snapshot: Snapshot) -> bytes:
    controller, state = snapshot
    names = {card: card.name for card in controller.full_deck}
    zones = {
        name: _SavedZone(shown_to, [(names[card], *rest) for card, *rest in slots])  # type: ignore[misc]
        for name, (slots, shown_to) in state.zones.items()
    }
    content = msgspec.json.encode(
        _Save(
            format=FORMAT,
            version=VERSION,
            game=controller.id,
            betting=controller.betting,
            options=msgspec.Raw(msgspec.json.encode(controller.options)),
            data=msgspec.Raw(state.data),
            zones=zones,
            chips=dict(state.chips),
            seed=state.seed,
            key=state.key,
            shuffles=state.shuffles,
            actions=state.actions,
            uneven_for=state.uneven_for,
            known_batches=dict(state.known_batches),
        )
    )
    if len(content) > MAX_BYTES:
        raise SaveError(f"its cards' text passes the limit of {MAX_BYTES // 2**20} MiB")
    return content


def decode(content: bytes, game: type[AnyController] | None = None) -> Snapshot:
    """`game` is for a controller that is not registered."""
    # Some Windows editors add this mark.
    content = content.removeprefix(BOM_UTF8)
    try:
        header = msgspec.json.decode(content, type=_Header)
    except (msgspec.ValidationError, RecursionError):
        header = None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SaveError(f"it is damaged, or not a saved table ({error})") from None
    if header is None or header.format != FORMAT:
        raise SaveError("it is not a saved table")
    if header.version > VERSION:
        raise NewerSave(f"it was saved by a newer Card Table (format {header.version})")
    if header.version != VERSION:
        raise SaveError(f"it was saved by no known release (format {header.version})")
    try:
        return _restore(msgspec.json.decode(content, type=_Save), game)
    except (ValueError, msgspec.DecodeError) as error:
        raise SaveError(abridged(f"it cannot be played: {error}")) from None
    except Exception as error:
        # A game's code takes its own data on trust, so a bad table can make it raise anything.
        cause = abridged(repr(error))
        raise SaveError(f"it cannot be played: its parts do not fit ({cause})") from error


def save(snapshot: Snapshot, path: Path) -> None:
    write_atomically(path, encode(snapshot))


def load(path: Path) -> Snapshot:
    return decode(read_limited(path, MAX_BYTES))


def _restore(saved: _Save, game: type[AnyController] | None) -> Snapshot:
    controller_type = game or registry.game(saved.game).load()
    options = msgspec.json.decode(saved.options, type=controller_type.options_type)
    controller = controller_type(options, saved.betting)
    if sum(saved.chips.values()):
        raise ValueError("the chips do not add up")
    state = State(
        zones=_restore_zones(saved, controller),
        chips=saved.chips,
        data=msgspec.json.encode(msgspec.json.decode(saved.data, type=controller.data_type)),
        seed=saved.seed,
        key=saved.key,
        shuffles=saved.shuffles,
        actions=saved.actions,
        uneven_for=saved.uneven_for,
        known_batches=saved.known_batches,
    )
    snapshot = Snapshot(controller, state)
    _try_out(Session(snapshot))
    return snapshot


def _restore_zones(saved: _Save, controller: AnyController) -> dict[str, Zone]:
    by_name = {card.name: card for card in controller.full_deck}
    held = Counter(card[0] for zone in saved.zones.values() for card in zone.cards)
    for name in [*by_name, *held]:
        expected = controller.full_deck[by_name[name]] if name in by_name else 0
        if held[name] != expected:
            raise ValueError(f"it has {held[name]} of {name!r}, where the deck has {expected}")
    facings = {card[1] for zone in saved.zones.values() for card in zone.cards}
    if not controller.has_private_cards and facings - {NOBODY, EVERYONE}:
        raise ValueError("a card is shown to only some of the players")
    return {
        name: Zone(
            tuple(
                Slot(by_name[card], shown_to, seen_by | shown_to, batch)
                for card, shown_to, seen_by, batch in zone.cards
            ),
            zone.shown_to,
        )
        for name, zone in saved.zones.items()
    }


def _try_out(session: Session) -> None:
    """Ask what the window will ask, so that a bad table fails here and not on screen."""
    controller = session.controller
    # A set of seats is a bit mask, so a huge seat number would take all memory.
    if not 0 <= controller.viewer(session.data) <= ONLOOKER:
        raise ValueError("it is shown to a seat that is not there")
    view = session.view()
    controller.check(view)
    seats = NOBODY
    for name, zone in new_game(controller, seed=0).state.zones.items():
        if session.state.zones.get(name, zone).shown_to != zone.shown_to:
            raise ValueError(f"its {name} is open to the wrong players")
        seats |= max(NOBODY, zone.shown_to or NOBODY)
    for seat in range(seats.bit_length()):
        controller.check(session.view(seat))
    controller.board(view, 1.5)
    controller.controls(view, ())
    controller.figures(view)
    controller.question(view)
    controller.live_options(view.data)
    session.legal_actions()
    # A bot that fails here would otherwise stop the app at every start.
    if (turn := session.bot_turn()) and not turn.bot.slow:
        session.reply(turn.choose())
