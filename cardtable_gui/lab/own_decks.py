"""Decks that users describe in a CSV or xlsx file."""

import re
from collections import Counter
from pathlib import Path

from cardtable_gui.domain import CustomCard, DeckList
from cardtable_gui.domain.custom import MAX_CUSTOM_CARDS
from cardtable_gui.lab.tables import Form, Row, plain_number, read_table

MAX_TEXT = 1_000

_FORM = Form("name", "count", most_rows=25_000, most_cells=250_000)
_TOTAL_NAMES = ("total", "totals", "sum", "grand total")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def read_deck(path: Path | str) -> DeckList:
    """The deck in a table with a `name`, perhaps a `count`, and any other columns.

    Its title is the file's name. A ValueError gives the number of a bad row and the cause.
    """
    path = Path(path)
    counted = _counted(read_table(path, _FORM))
    number_columns = _number_columns([row for row, _ in counted])
    copies: Counter[CustomCard] = Counter()
    for row, count in counted:
        copies[_card(row, number_columns)] += count
    return DeckList(path.stem, _with_distinct_names(+copies))


def _counted(rows: list[Row]) -> list[tuple[Row, int]]:
    """Each card's row and copies. Every fault is found here, before the slower making of cards."""
    counted, size = [], 0
    for row in rows:
        _check_text(row)
        name, count = row.text("name"), _count(row)
        is_total = "count" in row.cells and name.lower().rstrip(":") in _TOTAL_NAMES
        if is_total and row is rows[-1] and count == size:
            break
        if (size := size + count) > MAX_CUSTOM_CARDS:
            raise row.error(f"a count of {count:,} passes the limit of {MAX_CUSTOM_CARDS:,} cards")
        counted.append((row, count))
    if not size:
        raise ValueError("there are no cards below the header")
    return counted


def _check_text(row: Row) -> None:
    texts = [*row.cells, *row.cells.values()]
    if max(map(len, texts), default=0) > MAX_TEXT:
        raise row.error(f"a cell or its heading is longer than {MAX_TEXT:,} characters")
    if _CONTROL.search("".join(texts)):
        heading, cell = next(pair for pair in row.cells.items() if _CONTROL.search("".join(pair)))
        raise row.error(f"{heading!r} has a control character in {cell[:40]!r}")


def _number_columns(rows: list[Row]) -> set[str]:
    """In these, 1,5 and 1.5 are one value: which of them is saved depends on the country."""
    headings = {heading for row in rows for heading in row.cells}
    return {h for h in headings if all(plain_number(row.cells.get(h, "0")) for row in rows)}


def _card(row: Row, number_columns: set[str]) -> CustomCard:
    traits = tuple(
        (heading, (heading in number_columns and plain_number(cell)) or cell)
        for heading, cell in row.cells.items()
        if heading not in ("name", "count")
    )
    return CustomCard(row.text("name"), traits)


def _count(row: Row) -> int:
    if "count" not in row.cells:
        return 1
    count, *others = row.readings("count")
    if others:
        raise row.error(f"the count {row.cells['count']!r} could be {count} or {others[0]}")
    return count


def _with_distinct_names(copies: Counter[CustomCard]) -> tuple[tuple[CustomCard, int], ...]:
    """Different cards of one name get what tells them apart: "Seven (red)", "Seven (blue)"."""
    namesakes: dict[str, list[set[tuple[str, str]]]] = {}
    for card in copies:
        namesakes.setdefault(card.name, []).append(set(card.traits))
    shared = {name: set.intersection(*traits) for name, traits in namesakes.items()}
    entries: dict[str, tuple[CustomCard, int]] = {}
    for card, count in copies.items():
        own = ", ".join(pair[1] for pair in card.traits if pair not in shared[card.name])
        name = f"{card.name} ({own})" if own else card.name
        while name in entries:
            name += f" #{len(entries) + 1}"
        entries[name] = CustomCard(name, card.traits), count
    return tuple(entries.values())
