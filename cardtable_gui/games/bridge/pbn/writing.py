"""Boards as PBN, in the export format."""

import re
from collections.abc import Iterable, Iterator

from cardtable_gui.games.bridge import auction
from cardtable_gui.games.bridge.cards import RANK_LETTERS, SUITS, holding, winning_place
from cardtable_gui.games.bridge.state import Record

_SEATS = "NESW"
_LONGEST_VALUE = 120
"""Keeps a line within the standard's 255 characters, even if every one is escaped."""


def write_pbn(records: Iterable[Record]) -> bytes:
    """The export format is Latin-1, so a file whose names need UTF-8 does not claim to be it."""
    boards = "\r\n".join("".join(f"{line}\r\n" for line in _lines(record)) for record in records)
    if max(boards, default="") > "\xff":
        return f"% PBN 2.1\r\n{boards}".encode()
    return f"% PBN 2.1\r\n% EXPORT\r\n{boards}".encode("latin-1")


def _date(text: str) -> str:
    """As YYYY.MM.DD. One whose day and month cannot be told apart keeps only its year."""
    if match := re.fullmatch(r"([0-9?]{4})[-./]([0-9?]{1,2})[-./]([0-9?]{1,2})", text):
        return ".".join(part.rjust(2, "?" if "?" in part else "0") for part in match.groups())
    year = re.search(r"\b[0-9]{4}\b", text)
    return f"{year[0] if year else '????'}.??.??"


def _hand_text(hand: int) -> str:
    """Such as "AKQ.T92..J876543", or "-" for an unknown hand."""

    def ranks(cards: int) -> str:
        return "".join(RANK_LETTERS[rank] for rank in range(12, -1, -1) if cards >> rank & 1)

    return ".".join(ranks(holding(hand, suit)) for suit in SUITS) if hand else "-"


def _lines(record: Record) -> Iterator[str]:
    contract, dealer = record.contract, _SEATS[record.dealer]
    hands = " ".join(_hand_text(record.hands[(record.dealer + n) % 4]) for n in range(4))
    is_passed_out = contract is None and auction.is_over(record.calls)
    unknown = "" if is_passed_out else "?"

    def kept(*names: str) -> Iterator[str]:
        return (_tag(name, record.tags.get(name, "?")) for name in names)

    yield from kept("Event", "Site")
    yield _tag("Date", _date(record.tags.get("Date", "")))
    yield _tag("Board", record.number)
    yield from kept("West", "North", "East", "South")
    yield _tag("Dealer", dealer)
    yield _tag("Vulnerable", ("None", "NS", "EW", "All")[record.vulnerability])
    yield _tag("Deal", f"{dealer}:{hands}")
    yield from kept("Scoring")
    yield _tag("Declarer", _SEATS[contract.declarer] if contract else unknown)
    final = contract and auction.bid(contract.level, contract.strain) + "X" * contract.doubles
    yield _tag("Contract", final or ("Pass" if is_passed_out else "?"))
    yield _tag("Result", unknown if record.tricks is None else record.tricks)
    yield from kept(*record.tags.keys() & {"Room"})
    if record.calls:
        yield _tag("Auction", dealer)
        end = [] if auction.is_over(record.calls) else ["*" if contract else "+"]
        calls = [*record.calls, *end]
        yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    if contract and record.cards:
        yield _tag("Play", _SEATS[contract.leader])
        yield from _tricks(record, contract.strain)


def _tricks(record: Record, trump: int) -> Iterator[str]:
    """The opening leader's cards stay in the first column. A plus marks the next card."""
    tokens = ["CDHS"[card // 13] + RANK_LETTERS[card % 13] for card in record.cards]
    is_unfinished = record.tricks is None
    tokens += ["+"] * is_unfinished
    leader = 0
    for start in range(0, len(tokens), 4):
        trick = [*tokens[start : start + 4], "-", "-", "-"][:4]
        yield " ".join(trick[(column - leader) % 4] for column in range(4))
        leader += winning_place(record.cards[start : start + 4], trump)
    if len(record.cards) < 52 and not is_unfinished:
        yield "*"


def _tag(name: str, value: object) -> str:
    text = re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(value)).strip()[:_LONGEST_VALUE]
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'
