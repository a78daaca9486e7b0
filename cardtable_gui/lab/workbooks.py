"""The cells of an xlsx workbook. It is measured before openpyxl, which reads slowly."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache, partial
from typing import Any

MAX_PARTS = 1_000
MAX_UNPACKED_BYTES = 16 * 2**20
MAX_FILLED_CELLS = 30_000
MAX_TAGS = 300_000
MAX_LAYOUT_TAGS = 10_000
"""In the styles and the list of sheets, where a tag costs ten times as much as in a sheet."""
MAX_SPAN = 300_000
"""The cells up to the last filled one of each row, and one more for each row."""

UNCALCULATED = "\0"
"""Stands for a formula that has no saved value."""

Sheet = list[list[str]]

_WANTED = re.compile(r"(?<!calcChain)\.(?:xml|rels)$")
_LAYOUT = re.compile(r"(?:styles|workbook|\[Content_Types\])\.xml")
_EMPTY_CELL = re.compile(rb'<c r="[^<>/]*+/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>/]*+(?:/>|></row>)')
_CELL_STARTS = (b"<c ", b"<c>", b"<x:c ", b"<x:c>")
_FORMULA_WITHOUT_VALUE = re.compile(rb"(?:[/:]f>|[<:]f(?: [^<>/]*+)?/>)(?!<v>[^<])")


class _TooBig(ValueError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"the workbook {cause}: save the sheet as CSV")


# A file that is no deck is read again as a result.
@lru_cache(maxsize=1)
def read_sheets(content: bytes) -> list[Sheet]:
    """The sheet that was open when the workbook was saved, then the other visible ones."""
    try:
        parts = _parts(content)
        with warnings.catch_warnings(action="ignore"):
            return _sheets(parts)
    except _TooBig:
        raise
    # openpyxl passes on whatever a damaged file makes its parsers raise.
    except Exception as error:
        raise ValueError("this is not an xlsx workbook, or it is damaged") from error


def _parts(content: bytes) -> dict[str, bytes]:
    """Each file in the workbook, without pictures, or cells and rows that hold only a format."""
    if content.count(b"PK\x01\x02") > MAX_PARTS:
        raise _TooBig(f"has more than the limit of {MAX_PARTS:,} parts")
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise _TooBig(f"unpacks to over {MAX_UNPACKED_BYTES // 2**20} MiB")
    parts = dict.fromkeys(archive.namelist(), b"")
    for name in filter(_WANTED.search, parts):
        parts[name] = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", archive.read(name)))
    everything = b"".join(parts.values())
    if sum(map(everything.count, _CELL_STARTS)) > MAX_FILLED_CELLS:
        raise _TooBig(f"has more than the limit of {MAX_FILLED_CELLS:,} filled cells")
    if everything.count(b"<") > MAX_TAGS:
        raise _TooBig(f"has more than the limit of {MAX_TAGS:,} XML tags")
    if (
        sum(xml.count(b"<") for name, xml in parts.items() if _LAYOUT.search(name))
        > MAX_LAYOUT_TAGS
    ):
        raise _TooBig(f"has more than the limit of {MAX_LAYOUT_TAGS:,} tags for styles and sheets")
    return parts


def _sheets(parts: dict[str, bytes]) -> list[Sheet]:
    import openpyxl

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    load = partial(openpyxl.load_workbook, packed, read_only=True, keep_links=False)
    values = load(data_only=True)
    # Only a second reading, of the formulas, tells one that has no value from a blank.
    formulas = load() if any(map(_FORMULA_WITHOUT_VALUE.search, parts.values())) else None
    visible = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    sheets: list[Sheet] = []
    span = 0
    for sheet in sorted(visible, key=lambda sheet: sheet is not values.active):
        sheets.append([])
        for row in _rows(sheet, formulas and formulas[sheet.title]):
            if (span := span + len(row) + 1) > MAX_SPAN:
                raise _TooBig(f"spreads over more than the limit of {MAX_SPAN:,} cells")
            sheets[-1].append(row)
    return sheets


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # Some programs write a wrong size for the sheet.
    values.reset_dimensions()
    if formulas is None:
        yield from (list(map(_shown, row)) for row in values.iter_rows(values_only=True))
        return
    formulas.reset_dimensions()
    for row, written in zip(values.rows, formulas.rows, strict=True):
        yield [
            UNCALCULATED
            if source.data_type == "f" and cell.value is None and cell.data_type == "n"
            else _shown(cell.value)
            for cell, source in zip(row, written, strict=True)
        ]


def _shown(value: object) -> str:
    """As a spreadsheet would write the cell to CSV."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)
