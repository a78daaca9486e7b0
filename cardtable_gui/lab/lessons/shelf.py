"""The lessons that come with Card Table, and the teacher's own."""

import secrets
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from cardtable_gui.lab.lessons.files import parse_lesson, read_lesson
from cardtable_gui.lab.lessons.model import Lesson

SUFFIX = ".toml"


@dataclass(frozen=True)
class Kept:
    """A file in the teacher's folder: its lesson, or why it has none."""

    path: Path
    lesson: Lesson | None
    fault: str = ""


def built_in() -> dict[str, Lesson]:
    """By id, in teaching order."""
    return {name: built_in_lesson(name) for name in built_in_files()}


@cache
def built_in_files() -> dict[str, Traversable]:
    found = sorted(files("cardtable_resources").joinpath("lessons").iterdir(), key=lambda f: f.name)
    return {file.name.removesuffix(SUFFIX).partition("-")[2]: file for file in found}


@cache
def built_in_lesson(name: str) -> Lesson:
    return parse_lesson(built_in_files()[name].read_text("utf-8"))


def kept_in(folder: Path) -> list[Kept]:
    """The most recently changed first."""
    kept = []
    for path in sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
        try:
            kept.append(Kept(path, read_lesson(path)))
        except (ValueError, OSError) as error:
            kept.append(Kept(path, None, str(error)))
    return kept


def new_path(folder: Path) -> Path:
    return folder / f"lesson-{secrets.token_hex(4)}{SUFFIX}"
