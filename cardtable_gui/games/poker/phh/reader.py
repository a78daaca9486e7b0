"""Reading PHH files, which are TOML."""

import pickle
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Any

from cardtable_gui.engine.figures import CENTS
from cardtable_gui.engine.files import read_limited
from cardtable_gui.engine.toml_files import parse_toml
from cardtable_gui.games.poker.phh.actions import Actions, to_cents
from cardtable_gui.games.poker.phh.record import UNKNOWN_STACK, Record
from cardtable_gui.games.poker.state import MAX_SEATS, Limit, Stakes

MAX_HAND_BYTES = 2**16
MAX_FILE_BYTES = 2**23
"""For a .phhs file, which holds many hands."""

LIMIT_FIELD = "_betting_structure"
"""PHH has no code for pot-limit hold'em, so it is written as no-limit with this field."""

_HAND_HEADER = re.compile(rb"\n[ \t]*+\[")
_LIMITS: dict[str, Limit] = {"NT": "no-limit", "FT": "fixed-limit"}
_OTHER_VARIANTS = {
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high/low",
    "F7S": "fixed-limit seven-card stud",
    "F7S/8": "fixed-limit seven-card stud high/low",
    "FR": "fixed-limit razz",
    "N2L1D": "no-limit deuce-to-seven lowball single draw",
    "F2L3D": "fixed-limit deuce-to-seven lowball triple draw",
    "FB": "fixed-limit badugi",
}

Fields = Mapping[str, Any]


def read_fields(path: str | PathLike[str]) -> list[Fields]:
    """The fields of each hand in a .phh or .phhs file."""
    is_collection = Path(path).suffix.lower() == ".phhs"
    content = read_limited(Path(path), MAX_FILE_BYTES if is_collection else MAX_HAND_BYTES)
    if max(map(len, _HAND_HEADER.split(content))) > MAX_HAND_BYTES:
        raise ValueError(f"a hand in it is larger than the limit of {MAX_HAND_BYTES // 2**10} KiB")
    try:
        fields = parse_toml(content.decode("utf-8-sig"), parse_float=Decimal)
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text, which a PHH file must be") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ValueError(f"it is not TOML, which a PHH file must be: {error}") from None
    tables: list[Fields] = [value for value in fields.values() if isinstance(value, dict)]
    return tables if tables and "variant" not in fields else [fields]


class Hands:
    """A file's hands, each packed until it is wanted, so that the window takes them in at once."""

    def __init__(self, path: str | PathLike[str]) -> None:
        hands = read_fields(path)
        self._packed = list(map(pickle.dumps, hands))
        is_holdem = [str(hand.get("variant")).strip().upper() in _LIMITS for hand in hands]
        self.first_holdem = is_holdem.index(True) if any(is_holdem) else 0
        """Files often mix variants."""

    def __len__(self) -> int:
        return len(self._packed)

    def record(self, index: int) -> Record:
        return read_record(pickle.loads(self._packed[index]))


def read_record(fields: Fields) -> Record:
    limit = _limit(fields)
    starts = _field(fields, "starting_stacks", list)
    players = len(starts)
    if not 2 <= players <= MAX_SEATS:
        raise ValueError(f"the table seats 2 to {MAX_SEATS} players, not {players}")
    stacks = _amounts(fields, "starting_stacks", players)
    antes, blinds = (_amounts(fields, key, players) for key in ("antes", "blinds_or_straddles"))
    bet_keys = ("small_bet", "big_bet") if limit == "fixed-limit" else ("min_bet", "min_bet")
    small, big = (to_cents(_field(fields, key, object), key) for key in bet_keys)
    if not all(stacks) or not small or not big:
        raise ValueError(f"starting_stacks and {bet_keys[0]} must be above zero")
    if players == 2:
        antes, blinds = antes[::-1], blinds[::-1]
    has_result = "finishing_stacks" in fields
    recorded = _amounts(fields, "finishing_stacks", players) if has_result else None
    actions = Actions(players, _field(fields, "actions", list))
    amounts = [*stacks, *antes, *blinds, small, big, *(recorded or ())]
    amounts += [step.amount for step in actions.steps]
    chip = 1 if any(amount % CENTS for amount in amounts) else CENTS
    trims = _field({"ante_trimming_status": False, **fields}, "ante_trimming_status", bool)
    return Record(
        title=_title(fields),
        names=_names(fields, players),
        stakes=Stakes(limit, antes, blinds, small, big, chip, trims, recorded=True),
        stacks=stacks,
        dealt=actions.dealt,
        hands=actions.hands,
        board=actions.board,
        steps=tuple(actions.steps),
        recorded_stacks=recorded,
    )


def _limit(fields: Fields) -> Limit:
    code = _field(fields, "variant", str).strip().upper()
    if code not in _LIMITS:
        name = f"{_OTHER_VARIANTS[code]} ({code})" if code in _OTHER_VARIANTS else repr(code[:40])
        raise ValueError(f"Card Table does not play {name}; it reads Texas hold'em (NT and FT)")
    is_pot_limit = code == "NT" and fields.get(LIMIT_FIELD) == "pot-limit"
    return "pot-limit" if is_pot_limit else _LIMITS[code]


def _field(fields: Fields, key: str, kind: type) -> Any:
    if key not in fields:
        raise ValueError(f"the field {key} is missing")
    if not isinstance(fields[key], kind):
        wanted = {list: "an array", str: "text", bool: "true or false"}[kind]
        raise ValueError(f"the field {key} must be {wanted}")
    return fields[key]


def _per_player(fields: Fields, key: str, players: int) -> list[Any]:
    values: list[Any] = _field(fields, key, list)
    if len(values) != players:
        raise ValueError(f"{key} has {len(values)} entries for {players} players")
    return values


def _amounts(fields: Fields, key: str, players: int) -> tuple[int, ...]:
    def is_unknown(value: object) -> bool:
        return key.endswith("stacks") and str(value) == "Infinity"

    values = _per_player(fields, key, players)
    # The file's own result may split a pot in thirds, and nothing is played from it.
    rounds = key == "finishing_stacks"
    return tuple(UNKNOWN_STACK if is_unknown(v) else to_cents(v, key, rounds) for v in values)


def _names(fields: Fields, players: int) -> tuple[str, ...]:
    names = _per_player({"players": [""] * players, **fields}, "players", players)
    return tuple(_one_line(name, 60) or f"Player {n}" for n, name in enumerate(names, start=1))


def _title(fields: Fields) -> str:
    parts = [_one_line(fields.get("event", ""), 200)]
    if "hand" in fields:
        parts.append(f"Hand {_one_line(fields['hand'], 40)}")
    return " · ".join(filter(None, parts))


def _one_line(value: object, longest: int) -> str:
    return re.sub(r"\s+", " ", str(value)).strip()[:longest]
