"""The action notation of PHH, such as "d db JcTs2d" and "p4 cbr 140 # a small bet"."""

import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation

from msgspec.structs import replace

from cardtable_gui.engine.figures import CENTS
from cardtable_gui.games.poker.hands import RANK_LETTERS, check_distinct, read_codes
from cardtable_gui.games.poker.phh.record import UNKNOWN, Kind, Step
from cardtable_gui.games.poker.state import BOARD_SIZES

MAX_ACTIONS = 500
MAX_AMOUNT = 10**12

_CARD = re.compile(rf"(?:10|[{RANK_LETTERS}?])[cdhs?]", re.IGNORECASE)


def to_cents(value: object, what: str, rounds: bool = False) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Decimal):
        raise ValueError(f"{what} must be a number, not {str(value)[:40]!r}")
    amount = Decimal(value)
    if not amount.is_finite() or amount < 0 or amount > MAX_AMOUNT:
        raise ValueError(f"{what} must be from 0 to {MAX_AMOUNT:,}, not {str(value)[:40]}")
    cents = round(amount * CENTS)
    # Programs that add floats write 0.30000000000000004.
    if not rounds and abs(cents - amount * CENTS) > Decimal("1e-6"):
        raise ValueError(f"{what} is {value}, but chips divide only into hundredths")
    return cents


class Actions:
    """Turns a file's actions into steps: one for the whole deal, and one for each street."""

    def __init__(self, players: int, lines: Sequence[object]) -> None:
        if len(lines) > MAX_ACTIONS:
            raise ValueError(f"a hand has at most {MAX_ACTIONS} actions, not {len(lines):,}")
        self.steps: list[Step] = []
        self.board: tuple[str, ...] = ()
        self._dealt: list[list[str]] = [[] for _ in range(players)]
        self._shown: list[list[str]] = [[] for _ in range(players)]
        for number, line in enumerate(lines, start=1):
            source = f"action {number}, {str(line).strip()[:60]!r}"
            try:
                if not isinstance(line, str):
                    raise ValueError("an action must be text")
                words, _, comment = line.partition("#")
                self._read(words.split(), Step("remark", comment=comment.strip(), source=source))
            except ValueError as error:
                raise ValueError(f"{source}: {error}") from None
        if len(self.board) not in BOARD_SIZES:
            raise ValueError(f"the flop has 3 cards, not {len(self.board)}")
        self.steps.append(Step("end"))
        self.dealt = tuple((*cards, UNKNOWN, UNKNOWN)[:2] for cards in self._dealt)
        self.hands = tuple(map(_filled, self.dealt, self._shown))
        named = [card for cards in (*self.hands, self.board) for card in cards if card != UNKNOWN]
        check_distinct(read_codes(named))

    def _read(self, words: list[str], step: Step) -> None:
        match [word.lower() for word in words]:
            case []:
                if step.comment:
                    self.steps.append(step)
            case ["d", "dh", player, *cards] if cards:
                self._deal(self._position(player), _cards(cards), step)
            case ["d", "db", *cards] if cards:
                self._deal_board(_cards(cards), step)
            case [player, "f" | "cc" | "sm" as code]:
                step = replace(step, position=self._position(player))
                self.steps.append(replace(step, kind=_PLAIN[code]))
            case [player, "cbr", amount]:
                position, cents = self._position(player), to_cents(_number(amount), "the amount")
                self.steps.append(replace(step, kind="raise", position=position, amount=cents))
            case [player, "sm", *cards]:
                self._show(self._position(player), cards, step)
            case [_, "sd" | "pb", *_]:
                raise ValueError("hold'em has no draw and no bring-in")
            case _:
                raise ValueError("this is not a PHH action")

    def _position(self, word: str) -> int:
        players = [f"p{number + 1}" for number in range(len(self._dealt))]
        if word not in players:
            raise ValueError(f"the players are p1 to {players[-1]}")
        return players.index(word)

    def _deal(self, position: int, cards: list[str], step: Step) -> None:
        if any(earlier.kind not in ("hands", "remark") for earlier in self.steps):
            raise ValueError("hole cards are dealt before anything else happens")
        self._dealt[position] += cards
        if len(self._dealt[position]) > 2:
            raise ValueError(f"a hold'em hand has 2 cards, not {len(self._dealt[position])}")
        if all(earlier.kind == "remark" for earlier in self.steps):
            self.steps.append(replace(step, kind="hands"))
        elif step.comment:
            self.steps.append(step)

    def _deal_board(self, cards: list[str], step: Step) -> None:
        before, self.board = len(self.board), (*self.board, *cards)
        if len(self.board) > BOARD_SIZES[-1]:
            raise ValueError("the board has 5 cards, and running it twice is not supported")
        streets = [size for size in BOARD_SIZES if before < size <= len(self.board)]
        self.steps += [replace(step, kind="board") for _ in streets]
        if step.comment and not streets:
            self.steps.append(step)

    def _show(self, position: int, words: list[str], step: Step) -> None:
        dealt = self._dealt[position]
        cards = [card for card in (dealt if words == ["-"] else _cards(words)) if card != UNKNOWN]
        check_distinct(read_codes(cards))
        self._shown[position] += [card for card in cards if card not in self._shown[position]]
        if len({*dealt, *self._shown[position]} - {UNKNOWN}) > 2:
            raise ValueError("these are not the cards that the player holds")
        self.steps.append(replace(step, kind="show", position=position, cards=tuple(cards)))


_PLAIN: dict[str, Kind] = {"f": "fold", "cc": "call", "sm": "muck"}


def _number(word: str) -> Decimal:
    try:
        return Decimal(word)
    except InvalidOperation:
        raise ValueError(f"the amount {word[:40]!r} is not a number") from None


def _cards(words: list[str]) -> list[str]:
    """Codes such as "As". A card with an unknown rank or suit is unknown."""
    text = "".join(words)
    if stray := _CARD.sub(" ", text).split():
        raise ValueError(f"{stray[0][:20]!r} is not a card")
    found = _CARD.findall(text.replace("10", "t"))
    return [UNKNOWN if "?" in card else card.capitalize() for card in found]


def _filled(dealt: tuple[str, ...], shown: list[str]) -> tuple[str, ...]:
    new = iter(card for card in shown if card not in dealt)
    return tuple(next(new, UNKNOWN) if card == UNKNOWN else card for card in dealt)
