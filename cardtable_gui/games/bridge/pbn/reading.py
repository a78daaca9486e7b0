"""Boards from PBN. A board that cannot be read says why, and harms no other."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from cardtable_gui.games.bridge import auction
from cardtable_gui.games.bridge.auction import PASS, Contract
from cardtable_gui.games.bridge.cards import (
    PACK,
    RANK_LETTERS,
    SEAT_NAMES,
    SUIT_MASKS,
    SUITS,
    WHOLE_PACK,
    winning_place,
)
from cardtable_gui.games.bridge.pbn.games import KEPT_TAGS, Game, games
from cardtable_gui.games.bridge.scoring import dealer_of, vulnerability_of
from cardtable_gui.games.bridge.state import Record

MAX_BYTES = 16 * 2**20
MAX_BOARDS = 20_000
_BATCH = 200
_LONGEST_TAG = 255

_SEATS = {word.upper(): seat for seat, name in enumerate(SEAT_NAMES) for word in (name, name[0])}
_VULNERABILITIES = {"NONE": 0, "LOVE": 0, "-": 0, "NS": 1, "EW": 2, "ALL": 3, "BOTH": 3}
_CALLS = {call.upper(): call for call in auction.CALLS}
_CALLS |= {"P": PASS, "DBL": "X", "RDBL": "XX", **{f"{n}N": f"{n}NT" for n in range(1, 8)}}
_CARDS = {"CDHS"[card // 13] + RANK_LETTERS[card % 13]: card for card in range(52)}
_UNKNOWN = ("", "?", "????.??.??")


@dataclass(frozen=True)
class Entry:
    line: int
    record: Record | None
    """None if even the deal is faulty. With any other fault, the part before it."""
    fault: str = ""


def read_in_batches(content: bytes) -> Iterator[list[Entry]]:
    """A few boards at a time, for a job that reports progress."""
    batch: list[Entry] = []
    for entry in read_pbn(content):
        batch.append(entry)
        if len(batch) == _BATCH:
            yield batch
            batch = []
    yield batch


def read_pbn(content: bytes) -> Iterator[Entry]:
    count = 0
    for game in games(_text(content)):
        if "deal" in game.tags or "board" in game.tags or "[deal" in game.broken.lower():
            count += 1
            if count > MAX_BOARDS:
                raise ValueError(f"it has more than the limit of {MAX_BOARDS:,} boards")
            yield _entry(game, count)
    if not count:
        raise ValueError('it has no board: a PBN file has tags such as [Deal "N:…"]')


def _text(content: bytes) -> str:
    """The standard says Latin-1, but today's editors and programs write Unicode."""
    import charset_normalizer

    decodings = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252", "latin_1"], threshold=10
    )
    return min(map(str, decodings), key=lambda text: ("[" not in text, len(text)), default="")


def _entry(game: Game, place: int) -> Entry:
    record = None
    try:
        if game.broken:
            with suppress(ValueError):
                record = _dealt(game, place)
            raise ValueError(game.broken)
        record = _dealt(game, place)
        record = _with_auction(record, game)
        record = _with_play(record, game)
        return Entry(game.line, _with_result(record, game))
    except ValueError as error:
        return Entry(game.line, record, str(error))


def _value(game: Game, name: str) -> str:
    value = game.tags.get(name, "")[:_LONGEST_TAG].upper()
    return "" if value in _UNKNOWN else value


def _seat(text: str, tag: str) -> int:
    if text not in _SEATS:
        raise ValueError(f"{tag} is {text[:20]!r}, not N, E, S or W")
    return _SEATS[text]


def _dealt(game: Game, place: int) -> Record:
    """A missing dealer or vulnerability follows from the board's number."""
    digits = re.match(r"[0-9]{1,9}", _value(game, "board"))
    number = int(digits[0]) if digits and int(digits[0]) else place
    dealer, vulnerable = _value(game, "dealer"), _value(game, "vulnerable")
    if not dealer and game.sections.get("auction") and _value(game, "auction"):
        skipped = len(game.sections["auction"]) - len(_without_dashes(game.sections["auction"]))
        dealer = "NESW"[(_seat(_value(game, "auction"), "Auction") + skipped) % 4]
    side = re.sub(r"(?<=\w)[-/ ]", "", vulnerable)
    if side and side not in _VULNERABILITIES:
        raise ValueError(f"Vulnerable is {vulnerable[:20]!r}, not None, NS, EW or All")
    tags = {name: game.tags.get(name.lower(), "")[:_LONGEST_TAG] for name in KEPT_TAGS}
    return Record(
        number,
        _seat(dealer, "Dealer") if dealer else dealer_of(number),
        _VULNERABILITIES[side] if side else vulnerability_of(number),
        _hands(_value(game, "deal")),
        tags={name: value for name, value in tags.items() if value not in _UNKNOWN},
    )


def _hands(deal: str) -> tuple[int, ...]:
    first, colon, rest = deal.partition(":")
    if not deal:
        raise ValueError("it has no deal")
    if not colon or len(rest.split()) != 4:
        raise ValueError("Deal needs a seat, a colon and four hands")
    if max(len(text.replace(".", "")) for text in rest.split()) in range(2, 13):
        raise ValueError("it is an end position, and only whole deals can be played")
    hands = [0] * 4
    for seat, text in enumerate(rest.split(), _seat(first.strip(), "the deal's first seat")):
        hands[seat % 4] = (
            0 if text in ("-", "...") else _hand(text, SEAT_NAMES[seat % 4], sum(hands))
        )
    if hands.count(0) == 4:
        raise ValueError("it has no deal")
    if hands.count(0) == 1:
        hands[hands.index(0)] = WHOLE_PACK - sum(hands)
    return tuple(hands)


def _hand(text: str, owner: str, taken: int) -> int:
    suits, hand = text.replace("10", "T").split("."), 0
    if len(suits) != 4:
        raise ValueError(f"{owner}'s hand needs four suits with dots between them")
    for suit, letters in zip(SUITS, suits, strict=True):
        cards, twice = _holding(letters, owner)
        if twice := (twice | cards & taken >> 13 * suit) << 13 * suit:
            raise ValueError(f"{PACK[twice.bit_length() - 1]} is dealt twice")
        hand |= cards << 13 * suit
    if hand.bit_count() != 13:
        raise ValueError(f"{owner} has {hand.bit_count()} cards, not 13")
    return hand


@lru_cache(maxsize=8192)
def _holding(letters: str, owner: str) -> tuple[int, int]:
    """The ranks that are named, and those that are named again."""
    cards = twice = 0
    for letter in letters.strip("-"):
        if letter not in RANK_LETTERS:
            raise ValueError(f"{letter!r} in {owner}'s hand is not a rank")
        rank = 1 << RANK_LETTERS.index(letter)
        cards, twice = cards | rank, twice | cards & rank
    return cards, twice


def _without_dashes(tokens: list[str]) -> list[str]:
    return tokens[next((n for n, token in enumerate(tokens) if token != "-"), len(tokens)) :]


def _with_auction(record: Record, game: Game) -> Record:
    tokens = game.sections.get("auction", [])
    _check_regular([*tokens, _value(game, "declarer")])
    calls: list[str] = []
    for token in map(str.upper, _without_dashes(tokens)):
        if token in ("*", "+", "-"):
            break
        if token == "AP":
            while not auction.is_over(calls):
                calls.append(PASS)
        elif token not in _CALLS:
            raise ValueError(f"{token[:20]!r} is not a call")
        elif reason := auction.call_refusal(calls, _CALLS[token]):
            raise ValueError(f"call {len(calls) + 1}, {token}, is illegal. {reason.rstrip('.')}")
        else:
            calls.append(_CALLS[token])
    if calls and _value(game, "auction"):
        first = (
            _seat(_value(game, "auction"), "Auction") + len(tokens) - len(_without_dashes(tokens))
        )
        if first % 4 != record.dealer:
            raise ValueError(f"{SEAT_NAMES[record.dealer]} dealt, but another seat calls first")
    stated = _value(game, "contract").replace(" ", "")
    if auction.is_over(calls):
        contract = auction.contract_of(calls, record.dealer)
        if stated and _contract(stated, game, contract) != contract:
            raise ValueError(f"the auction ends in {contract or 'four passes'}, unlike its tags")
        return replace(record, calls=tuple(calls), contract=contract)
    if not stated or "+" in tokens:
        return replace(record, calls=tuple(calls))
    contract = _contract(stated, game, None)
    return replace(record, calls=tuple(calls) if contract else (PASS,) * 4, contract=contract)


def _contract(text: str, game: Game, reached: Contract | None) -> Contract | None:
    bid = _CALLS.get(text.rstrip("X"))
    if bid == PASS:
        return None
    if bid not in auction.HEIGHTS or text.endswith("XXX"):
        raise ValueError(f"Contract is {text[:20]!r}, not such as 3NT, 4SX or Pass")
    assert bid is not None
    named = _value(game, "declarer")
    declarer = reached.declarer if reached and not named else _seat(named, "Declarer")
    return Contract(auction.level_of(bid), auction.strain_of(bid), declarer, text.count("X"))


def _with_play(record: Record, game: Game) -> Record:
    """Each seat keeps its column. The record stops at the first card that is not given."""
    tokens = " ".join(game.sections.get("play", [])).upper().replace("10", "T").split()
    contract = record.contract
    if contract is None or 0 in record.hands or not tokens:
        return record
    _check_regular(tokens)
    first = _seat(_value(game, "play"), "Play") if _value(game, "play") else contract.leader
    hands, leader = list(record.hands), contract.leader
    cards: list[int] = []
    for count in range(52):
        seat = (leader + count) % 4
        column = count - count % 4 + (seat - first) % 4
        token = tokens[column] if column < len(tokens) else "*"
        if token in ("-", "+", "*", "--"):
            break
        if token not in _CARDS:
            raise ValueError(f"{token[:20]!r} is not a card")
        card, led = _CARDS[token], SUIT_MASKS[cards[-(count % 4)] // 13] if count % 4 else 0
        if not (hands[seat] & led or hands[seat]) >> card & 1:
            fault = "revokes with" if hands[seat] >> card & 1 else "does not hold"
            raise ValueError(f"{SEAT_NAMES[seat]} {fault} {PACK[card]} at trick {count // 4 + 1}")
        hands[seat] ^= 1 << card
        cards.append(card)
        if count % 4 == 3:
            leader += winning_place(cards[-4:], contract.strain)
    return replace(record, cards=tuple(cards))


def _with_result(record: Record, game: Game) -> Record:
    if record.contract is None:
        return record
    side, leader, taken = record.contract.declarer % 2, record.contract.leader, 0
    complete = len(record.cards) // 4
    for trick in range(complete):
        leader += winning_place(record.cards[4 * trick : 4 * trick + 4], record.contract.strain)
        taken += leader % 2 == side
    stated = _value(game, "result")
    if complete == 13 and (not stated or stated.startswith("^")):
        return replace(record, tricks=taken)
    play = game.sections.get("play")
    if not stated or "+" in (play or ()):
        return record
    match = re.fullmatch(r"\^?\s*(NS|EW)?\s*([0-9]{1,2})(\s+[NSEW]{2}\s*([0-9]{1,2}))?", stated)
    if match is None or int(match[2]) > 13:
        raise ValueError(f"Result is {stated[:20]!r}, not a number of tricks")
    count, is_defenders = int(match[2]), match[1] == ("EW", "NS")[side]
    # Play that stops with no asterisk has not ended, if its result counts only the tricks so far.
    so_far = complete - taken if is_defenders else taken
    is_partial = count == so_far and count + int(match[4] or complete - count) == complete < 13
    if play and "*" not in play and is_partial:
        return record
    tricks = 13 - count if is_defenders else count
    if not taken <= tricks <= taken + 13 - complete:
        raise ValueError(f"the result of {tricks} tricks does not fit the play")
    return replace(record, tricks=tricks)


def _check_regular(tokens: list[str]) -> None:
    if mark := next((token for token in tokens if token.startswith("^")), ""):
        raise ValueError(f"it records an irregularity ({mark[:2]}), which cannot be replayed")
