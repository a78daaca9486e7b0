"""TOML from users' files. It is measured before `tomllib`, which takes a second for each MiB."""

import re
import tomllib
from collections.abc import Callable
from itertools import accumulate, islice
from typing import Any

MAX_VALUES = 1_200_000
MAX_LISTS_AND_TABLES = 250_000
MAX_NESTING = 100
MAX_KEY_PARTS = 50
MAX_DOTS_IN_KEYS = 50_000
MAX_DIGITS = 1_000

# Closing quotes are optional, so that no text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"\.(?:[\w \t-]++\.){{{MAX_KEY_PARTS - 1}}}")
_DOT_IN_KEY = re.compile(r"\.(?!\d[^.=,\n]*+(?:[,\n]|\Z))")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789E+-", b"000000000e00")
_DEPTH_CHANGES = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _DEPTH_CHANGES)
_HUGE_NUMBER = "a number in it is too large to read"


def parse_toml(
    text: str, parse_float: Callable[[str], Any] = float, most_values: int = MAX_VALUES
) -> dict[str, Any]:
    """Like `tomllib.loads`, but a file past a limit gets a ValueError before any of it is built."""
    check_toml(text, most_values)
    try:
        return tomllib.loads(text, parse_float=parse_float)
    except tomllib.TOMLDecodeError:
        raise
    except (ValueError, ArithmeticError):
        raise ValueError(_HUGE_NUMBER) from None


def check_toml(text: str, most_values: int) -> None:
    """Counts the punctuation that is left once each string and comment is one letter."""
    outline, strings = _STRING_OR_COMMENT.subn("s", text, count=most_values + 1)
    if max(strings, sum(map(outline.count, ",=[{"))) > most_values:
        raise ValueError(f"it holds more than the limit of {most_values:,} values")
    _check_keys(outline)
    _check_brackets(outline.encode())
    _check_numbers(outline.encode())


def _check_keys(outline: str) -> None:
    """A dotted key costs `tomllib` the square of its length, and much memory."""
    if any(islice(_DOT_IN_KEY.finditer(outline), MAX_DOTS_IN_KEYS, None)):
        raise ValueError(f"its keys have more than the limit of {MAX_DOTS_IN_KEYS:,} full stops")
    if _LONG_KEY.search(outline):
        raise ValueError(f"it has a key of more than {MAX_KEY_PARTS} parts")


def _check_brackets(outline: bytes) -> None:
    brackets = outline.translate(None, _NOT_BRACKETS)
    if len(brackets) > 2 * MAX_LISTS_AND_TABLES:
        raise ValueError(f"it has more than the limit of {MAX_LISTS_AND_TABLES:,} lists and tables")
    if max(accumulate(map(_DEPTH_CHANGES.__getitem__, brackets)), default=0) > MAX_NESTING:
        raise ValueError(f"its brackets are nested more than {MAX_NESTING} deep")


def _check_numbers(outline: bytes) -> None:
    digits = outline.translate(_DIGITS_AS_ZEROS, b"_")
    if b"0" * (MAX_DIGITS + 1) in digits or b"0e" + b"0" * 18 in digits:
        raise ValueError(_HUGE_NUMBER)
