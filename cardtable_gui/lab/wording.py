"""How the lab writes numbers and messages."""

from fractions import Fraction

from cardtable_gui.engine.figures import MINUS

_MOST_DIGITS = 24


def digits(value: int) -> str:
    """With separators, and with the middle left out of a number too long to read."""
    plain = str(abs(value))
    if len(plain) > _MOST_DIGITS:
        shown = f"{plain[:6]}…{plain[-3:]} ({len(plain)} digits)"
    else:
        shown = f"{abs(value):,}"
    return MINUS * (value < 0) + shown


def decimal(value: Fraction | float, significant: int = 4) -> str:
    """From a thousand up, to the nearest whole number."""
    size = abs(float(value))
    text = f"{size:,.0f}" if size >= 1000 else f"{size:.{significant}g}"
    return MINUS * (value < 0) + text


def rounded_distance(distance: float, places: int) -> str:
    """Such as "0.33", ">.99" or "<.01": a distance from random never reaches 0 or 1."""
    step = 10**-places
    bounded = min(max(distance, step), 1 - step)
    if round(distance, places) in (0, 1):
        return ("<" if distance < step else ">") + f"{bounded:.{places}f}"[1:]
    return f"{distance:.{places}f}"


def sentence(text: str) -> str:
    """A library's message, with a capital and a full stop."""
    return f"{text[:1].upper()}{text[1:].rstrip('.')}." if text else ""
