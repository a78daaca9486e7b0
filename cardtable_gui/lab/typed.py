"""Marking the answers that students type."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

_MAX_LENGTH = 200
_NUMBER = r"\d[\d.,]*|[.,]\d+"
_FORM = re.compile(
    rf"(?:about|approx\.?|roughly|[~≈=])?(?P<sign>[-+]?)(?P<top>{_NUMBER})"
    rf"(?:(?P<percent>%|percent)|(?P<divide>/|÷|in|outof)(?P<bottom>{_NUMBER}))?"
)
_GROUPED = re.compile(
    r"[1-9]\d{0,2}(?:(,)\d{3}(?:,\d{3})*(?:\.\d+)?|(\.)\d{3}(?:\.\d{3})*(?:,\d+)?)"
)
_LOOSEST = Fraction(1, 20)
_ROUGHEST = Fraction(1, 3)


@dataclass(frozen=True)
class Mark:
    """`value` is what was typed. `too_rough` is a fair rounding that needs more digits."""

    value: Fraction
    correct: bool
    too_rough: bool = False


def mark(typed: str, exact: Fraction | float) -> Mark:
    """Mark "1/13", "4/52", "7.7%", "0.077", "0,077" or "1 in 13" against the exact value.

    A fraction must be equal. A decimal, a percentage or "1 in N" must be the exact value rounded
    to the digits typed, and within 5% of it, so that "0.1" does not pass for 1/13. Raises
    ValueError if the text is not a number.
    """
    exact = Fraction(exact)
    text = "".join(unicodedata.normalize("NFKC", typed[:_MAX_LENGTH]).lower().split())
    form = _FORM.fullmatch(text.replace("−", "-").replace("⁄", "/").rstrip("."))
    marks = []
    if form is not None and len(typed) <= _MAX_LENGTH:
        sign = -1 if form["sign"] == "-" else 1
        scale = Fraction(sign, 100 if form["percent"] else 1)
        for top, step in _readings(form["top"], whole_first=bool(form["divide"])):
            if not form["divide"]:
                marks.append(_judge(top * scale, exact, abs(top - exact / scale) <= step / 2))
                continue
            for bottom, step in _readings(form["bottom"], whole_first=True):
                if bottom:
                    one_in = top == 1 and form["divide"] in ("in", "outof") and exact != 0
                    rounds = one_in and abs(bottom - sign / exact) <= step / 2
                    marks.append(_judge(sign * top / bottom, exact, rounds))
    if not marks:
        raise ValueError("write a fraction, a decimal or a percentage, such as 1/4, 0.25 or 25%")
    return max(marks, key=lambda found: (found.correct, found.too_rough))


def _judge(value: Fraction, exact: Fraction, rounds: bool) -> Mark:
    # 100% for 98% is as empty as 0% for 2%.
    false_certainty = value == 1 and 0 < exact < 1
    error = abs(value - exact)
    correct = not error or (rounds and error <= abs(exact) * _LOOSEST and not false_certainty)
    # A half rounds to 0 and to 1, but is near neither.
    near = error <= (_LOOSEST if false_certainty or not value else abs(exact) * _ROUGHEST)
    return Mark(value, correct, too_rough=rounds and near and not correct)


def _readings(text: str, whole_first: bool) -> list[tuple[Fraction, Fraction]]:
    """Each value that the digits could mean ("1,326" has two), with its last digit's size."""
    spellings = [text.replace(",", ".")] if text.count(",") + text.count(".") < 2 else []
    if grouped := _GROUPED.fullmatch(text):
        plain = text.replace(grouped[1] or grouped[2], "").replace(",", ".")
        spellings.insert(0 if whole_first else len(spellings), plain)
    return [(Fraction(s), Fraction(1, 10 ** len(s.partition(".")[2]))) for s in spellings]
