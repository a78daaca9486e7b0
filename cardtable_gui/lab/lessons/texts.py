"""Placeholders such as {answer.percent}. They are looked up by name, and never evaluated."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape

NAME = re.compile(r"[^\W\d]\w*")
# Doubled braces stand for plain ones.
_PLACEHOLDER = re.compile(r"\{\{([^{}]*)\}\}|\{ *(" + NAME.pattern + r")(?:\.(\w+))? *\}")
_LONGEST_UNBROKEN = 25
_LINE_BREAK = re.compile(r"[ \t]*\n\s*")


@dataclass(frozen=True)
class Passage:
    """Runs of text, each marked if it is a figure. A newline ends a paragraph."""

    runs: tuple[tuple[str, bool], ...] = ()

    def __str__(self) -> str:
        return "".join(text for text, _ in self.runs)

    def __bool__(self) -> bool:
        return bool(str(self))

    def paragraphs(self, colour: str) -> list[str]:
        """As HTML, with the author's text escaped. Figures are bold, and stay on one line."""

        def html(text: str, is_figure: bool) -> str:
            wrap = "; white-space: nowrap" * (len(text) <= _LONGEST_UNBROKEN)
            safe = escape(text)
            return f'<b style="color: {colour}{wrap}">{safe}</b>' if is_figure else safe

        return "".join(html(*run) for run in self.runs).split("\n")


def plain(text: str) -> Passage:
    return Passage(((text, False),))


def unwrapped(text: str) -> str:
    """A blank line parts paragraphs. A single line break is only a space, as in Markdown."""
    return _LINE_BREAK.sub(lambda gap: "\n\n" if gap[0].count("\n") > 1 else " ", text.strip())


def filled(text: str, write: Callable[[str, str], str]) -> Passage:
    text, runs, done = unwrapped(text).replace("\n\n", "\n"), [], 0
    for match in _PLACEHOLDER.finditer(text):
        runs.append((text[done : match.start()], False))
        if match[2]:
            runs.append((write(match[2].lower(), (match[3] or "").lower()), True))
        else:
            runs.append((f"{{{match[1]}}}", False))
        done = match.end()
    return Passage((*runs, (text[done:], False)))
