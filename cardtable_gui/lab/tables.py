"""Reads a table from CSV or xlsx, in the forms that people and spreadsheets save."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardtable_gui.engine.files import read_limited
from cardtable_gui.lab.text_files import decoded
from cardtable_gui.lab.workbooks import UNCALCULATED, Sheet, read_sheets

MAX_BYTES = 8 * 2**20
MAX_COLUMNS = 100

# The width of a sheet in Excel, which may save empty cells as far as that.
_SHEET_COLUMNS = 2**14
_HEADER_SEARCH_ROWS = 200
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\0"
_LINE_END = re.compile(r"[\r\n]|\Z")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")
_DECIMAL = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:[.,]\d{1,15})?(?:[eE][-+]\d\d?)?")
_WHOLE = re.compile(
    r"\+?(?P<digits>[1-9]\d{0,2}(?P<by>[,. '’])\d{3}(?:(?P=by)\d{3})*|\d+)(?:[.,]0*)?"
)


class Form(NamedTuple):
    """A kind of table: a heading that it needs, one that it likely has, and its limits."""

    needed: str
    likely: str
    most_rows: int
    most_cells: int


@dataclass(frozen=True)
class Row:
    """`number` is the row's number in a spreadsheet. Headings are lower case; no cell is empty."""

    number: int
    cells: dict[str, str]

    def error(self, cause: str) -> ValueError:
        return ValueError(f"row {self.number}: {cause}")

    def text(self, heading: str) -> str:
        if heading not in self.cells:
            raise self.error(f"the {heading} is missing")
        return self.cells[heading]

    def readings(self, heading: str) -> list[int]:
        """The whole numbers that a cell could mean, least first: "1.000" is 1 or 1000."""
        text = self.text(heading)
        if text.isdecimal() and len(text) <= 40:
            return [int(text)]
        if len(text) > 40 or not (match := _WHOLE.fullmatch(plain_number(text) or text)):
            raise self.error(f"the {heading} must be a whole number, 0 or more, not {text[:40]!r}")
        number = int(re.sub(r"\D", "", match["digits"]))
        return [number // 1000, number] if re.fullmatch(r"[1-9]\d?\d?[.,]000", text) else [number]


def plain_number(text: str) -> str | None:
    """One spelling for "1,5", "1.50" and "1.5E+00". None for text, and for "1,500" or "1.500"."""
    if not _DECIMAL.fullmatch(text) or re.fullmatch(r"-?[1-9]\d?\d?[.,]\d{3}", text):
        return None
    return f"{Decimal(text.replace(',', '.')).normalize():f}"


def read_table(path: Path, form: Form) -> list[Row]:
    """The rows below the header."""
    content = read_limited(path, MAX_BYTES)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError("this is an old .xls or password-protected file: save it as xlsx or CSV")
    for sheet in (_xlsx if content.startswith(b"PK\x03\x04") else _csv)(content, form):
        if (header := _find_header(sheet, form)) is not None:
            return list(_rows(sheet, header))
    raise ValueError(f'no row has the heading "{form.needed}"')


def _find_header(sheet: Sheet, form: Form) -> int | None:
    """A title above the header may itself say "Name", so a row with both headings wins."""
    top = [[cell.lower() for cell in row] for row in sheet[:_HEADER_SEARCH_ROWS]]
    found = [index for index, row in enumerate(top) if form.needed in row]
    return max(found, key=lambda index: form.likely in top[index], default=None)


def _rows(sheet: Sheet, header: int) -> Iterator[Row]:
    headings = [cell.lower() for cell in sheet[header]]
    named = list(filter(None, headings))
    if len(named) > MAX_COLUMNS:
        raise ValueError(f"row {header + 1}: more than the limit of {MAX_COLUMNS} columns")
    for heading in named:
        if named.count(heading) > 1:
            raise ValueError(f"row {header + 1}: two columns have the heading {heading!r}")
    for number, cells in enumerate(sheet[header + 1 :], header + 2):
        # An empty row, a Markdown fence, or the header again.
        if "".join(cells) in ("", "```") or list(map(str.lower, cells)) == headings:
            continue
        row = Row(number, {})
        for column, cell in enumerate(cells):
            heading = headings[column] if column < len(headings) else ""
            if cell == UNCALCULATED:
                raise row.error("a formula has no value: open the file in a spreadsheet and save")
            # An unnamed first column of numbers is the row index that pandas and R write.
            if cell and not heading and not (column == 0 and cell.isdigit()):
                raise row.error(f"{cell[:40]!r} is in column {column + 1}, which has no heading")
            if cell and heading:
                row.cells[heading] = cell
        yield row


def _xlsx(content: bytes, form: Form) -> Iterator[Sheet]:
    for sheet in read_sheets(content):
        yield _tidied(([cell and _normalised(cell) for cell in row] for row in sheet), form)


def _csv(content: bytes, form: Form) -> Iterator[Sheet]:
    text = _normalised(decoded(content, form.needed, "a CSV or xlsx file"))
    # A spreadsheet saves every row that has a format, which can be a million empty ones.
    if last_line := _LINE_END.search(text, len(text.rstrip(f"{_SEPARATORS} \r\n"))):
        text = text[: last_line.end()]
    lines = io.StringIO(text, newline="")

    def split(separator: str, strict: bool) -> Iterator[list[str]]:
        lines.seek(0)
        number = 0
        try:
            for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
                number += 1
                yield row
        except csv.Error as error:
            if strict:
                cause = f"a quotation mark is out of place, or a cell is too long ({error})"
                raise ValueError(f"row {number + 1}: {cause}") from None

    def header_width(separator: str) -> tuple[int, int]:
        top = _tidied(islice(split(separator, strict=False), _HEADER_SEARCH_ROWS), form)
        header = _find_header(top, form)
        return (0, 0) if header is None else (sum(map(bool, top[header])), len(top[header]))

    # The separator is whichever splits the header. In a single column, a comma is just text.
    separator = max(_NO_SEPARATOR + _SEPARATORS, key=header_width)
    if header_width(separator)[0]:
        yield _tidied(split(separator, strict=True), form)


def _tidied(rows: Iterable[list[str]], form: Form) -> Sheet:
    """With single spaces between words, once the rows are known to be within the limits."""
    sheet: Sheet = []
    cells = 0
    for row in rows:
        sheet.append(row)
        if len(row) > _SHEET_COLUMNS:
            raise ValueError(f"row {len(sheet)}: more than the limit of {MAX_COLUMNS} columns")
        if len(sheet) > form.most_rows:
            raise ValueError(f"the table has more than the limit of {form.most_rows:,} rows")
        if (cells := cells + len(row)) > form.most_cells:
            raise ValueError(f"the table has more than the limit of {form.most_cells:,} cells")
    return [[cell and " ".join(cell.split()) for cell in row] for row in sheet]


def _normalised(text: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
