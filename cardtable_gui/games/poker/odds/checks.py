"""The checks that every question about odds makes of its cards."""

from collections.abc import Sequence

from cardtable_gui.games.poker.hands import Cards, check_distinct, read_codes

MOST_PLAYERS = 9


def read_apart(*groups: Cards) -> list[list[int]]:
    """The codes of each group of cards, none of which may appear twice."""
    codes = [read_codes(group) for group in groups]
    check_distinct([code for group in codes for code in group])
    return codes


def check_board(board: Sequence[int]) -> None:
    if len(board) > 5:
        raise ValueError(f"a board has at most 5 cards, not {len(board)}")


def check_enough(needed: int, left: int) -> None:
    if needed > left:
        raise ValueError(f"too few cards: {needed} must be dealt and only {left} are left")


def check_opponents(opponents: int) -> None:
    if not 1 <= opponents < MOST_PLAYERS:
        raise ValueError(f"there are 1 to {MOST_PLAYERS - 1} opponents, not {opponents}")
