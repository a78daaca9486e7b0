"""Lesson files: TOML, in the forms that teachers type and save it."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

import msgspec

from cardtable_gui.engine.files import abridged, read_limited, write_atomically
from cardtable_gui.engine.toml_files import check_toml, parse_toml
from cardtable_gui.lab.lessons import model
from cardtable_gui.lab.lessons.model import VERSION, Lesson
from cardtable_gui.lab.lessons.spelling import respelled
from cardtable_gui.lab.questions import Alike, At, Count, Poker, Question, Sum
from cardtable_gui.lab.text_files import decoded

MAX_BYTES = 2**20
MAX_VALUES = 100_000
MAX_DEPTH = 40

_HEADER = re.compile(r"^[ \t]*\[\[? *(?:step|deck)[\w. ]*\]", re.IGNORECASE | re.MULTILINE)
_KEYWORDS = ("kind", "pattern", "points", "attribute", "picture", "pack", "find")
_PARTS = (Lesson, model.Step, model.Table, model.Shuffle, model.OwnDeck, model.OwnCard, Question)
_FIELDS = {
    name
    for part in (*_PARTS, Count, Sum, Alike, At, Poker)
    for name in part.__struct_encode_fields__
} | {"kind", "events"}
_TYPES = {
    "`str`": "text in quotes",
    "`int`": "a whole number",
    "`float`": "a decimal",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
    " | null`": "`",
}


def read_lesson(path: Path) -> Lesson:
    """A ValueError names the line or the field of a fault. `work_out` finds faults of meaning."""
    text = decoded(read_limited(path, MAX_BYTES), "=", "a text file")
    try:
        return parse_lesson(text)
    except ValueError as error:
        raise ValueError(abridged(str(error))) from None


def parse_lesson(text: str) -> Lesson:
    stored = _tidy(_toml(unicodedata.normalize("NFC", text.lstrip("\ufeff"))))
    if "step" not in stored:
        raise ValueError("this is not a lesson: it has no [[step]]")
    version = str(stored.pop("version", ""))
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        raise ValueError(f"version: the first line of a lesson is version = {VERSION}")
    if int(version) > VERSION:
        raise ValueError(f"version: this lesson, in format {version}, needs a newer Card Table")
    return _checked(stored)


def _checked(stored: dict[str, Any]) -> Lesson:
    try:
        return respelled(msgspec.convert(stored, Lesson, strict=False))
    except msgspec.ValidationError as error:
        raise ValueError(_in_plain_words(str(error))) from None


def lesson_text(lesson: Lesson) -> str:
    import tomli_w

    stored = {"version": VERSION, **_without_empty_tables(msgspec.to_builtins(lesson))}
    return tomli_w.dumps(stored, multiline_strings=True)


def write_lesson(lesson: Lesson, path: Path) -> None:
    """Refuses a lesson that could not be read back."""
    _checked(msgspec.to_builtins(lesson))
    text = lesson_text(lesson)
    check_toml(text, MAX_VALUES)
    if len(content := text.encode()) > MAX_BYTES:
        raise ValueError(f"the lesson is larger than the limit of {MAX_BYTES // 2**20} MiB")
    write_atomically(path, content)


def _without_empty_tables(stored: dict[str, Any]) -> dict[str, Any]:
    for part in (stored, *stored["step"]):
        for name in ("no_betting", "table"):
            if part.get(name) == {}:
                del part[name]
    return stored


def _toml(text: str) -> dict[str, Any]:
    # Text pasted from a web page has no-break spaces, which TOML does not take for spaces.
    text = re.sub(r"(?m)(?:^|(?<=[=,{\[]))\xa0+|\xa0(?=[=}\]])", " ", text)
    text = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = _HEADER.sub(lambda header: header[0].lower(), text)
    try:
        return parse_toml(text, most_values=MAX_VALUES)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        lines = text.split("\n")
        found = re.match(r"line (\d+)", place)
        number = int(found[1]) if found else len(lines)
        line = lines[number - 1].strip()
        hint = '. Use straight quotes (") around text' if re.search("[=[,] *[“”„‘’]", line) else ""
        quoted = f" in: {line[:80]}" if line else ""
        raise ValueError(f"line {number}: {cause[0].lower()}{cause[1:]}{quoted}{hint}") from None


def _tidy(value: Any, key: str = "", depth: int = 0) -> Any:
    """Field names and keywords in lower case. The author's own labels and values are kept."""
    if depth > MAX_DEPTH:
        raise ValueError(f"{key}: conditions are nested more than {MAX_DEPTH} deep")
    if isinstance(value, list):
        return [_tidy(item, key, depth + 1) for item in value]
    if not isinstance(value, dict):
        return value.strip().lower() if key in _KEYWORDS and isinstance(value, str) else value
    if key == "points":
        return value
    if key == "seen":
        return {label: _texts(cards) for label, cards in value.items()}
    is_authors = key in ("cards", "attributes", "figures")
    tidy: dict[str, object] = {}
    for name, item in value.items():
        field = name.lower() if is_authors else re.sub("[- ]", "_", name.strip().lower())
        if field in tidy:
            raise ValueError(f"{name} is given twice, in different spellings")
        if key == "cards":
            tidy[field] = _texts(item)
        elif key == "attributes":
            tidy[field] = _text(item)
        else:
            tidy[field] = _tidy(item, "" if is_authors else field, depth + 1)
    return tidy


def _text(value: object) -> object:
    return str(value) if type(value) in (int, float) else value


def _texts(value: object) -> list[object]:
    """rank = 10 is as good as rank = ["10"]."""
    return [_text(item) for item in (value if isinstance(value, list) else [value])]


def _in_plain_words(message: str) -> str:
    cause, _, path = message.partition(" - at `")
    place = re.sub(r"\[(\d+)\]\.?", lambda index: f" {int(index[1]) + 1}, ", path.strip("`$."))
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", cause, re.DOTALL):
        from difflib import get_close_matches

        near = get_close_matches(unknown[1][:60], _FIELDS - {unknown[1]}, 1)
        cause = f"there is no field {unknown[1][:60]!r} here"
        cause += f"; did you mean {near[0]!r}?" if near else ""
    cause = re.sub("Object missing required field `(.*)`", r"\1 is missing", cause)
    cause = re.sub("Invalid (enum )?value (.*)", r"\2 is not one of the choices", cause)
    for name, words in reversed(_TYPES.items()):
        cause = cause.replace(name, words)
    return f"{place.replace('[...]', '').rstrip(', ') or 'lesson'}: {cause[0].lower()}{cause[1:]}"
