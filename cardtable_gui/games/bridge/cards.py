"""Cards as numbers. Card 13 × suit + rank is that bit of a mask; the two is rank 0."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable_gui.domain import Card, Rank, Suit

CLUBS, DIAMONDS, HEARTS, SPADES, NOTRUMP = range(5)
SUITS = (SPADES, HEARTS, DIAMONDS, CLUBS)
"""From the highest down."""
MAJORS = (HEARTS, SPADES)
SYMBOLS = ("♣", "♦", "♥", "♠", "NT")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_LETTERS = "23456789TJQKA"
WHOLE_SUIT = (1 << 13) - 1
WHOLE_PACK = (1 << 52) - 1
SUIT_MASKS = (*(WHOLE_SUIT << 13 * suit for suit in range(4)), 0)
"""By strain, so that of no trump is empty."""

NORTH, EAST, SOUTH, WEST = range(4)
SEAT_NAMES = ("North", "East", "South", "West")
SIDE_NAMES = ("North–South", "East–West")
"""A seat's side is `seat % 2`."""

PACK = tuple(Card(rank, suit) for suit in reversed(Suit) for rank in (*list(Rank)[1:], Rank.ACE))
NUMBERS = {card: number for number, card in enumerate(PACK)}
NUMBERS_BY_NAME = {card.name: number for card, number in NUMBERS.items()}

_JACKS = sum(1 << 13 * suit + 9 for suit in range(4))
ACES = _JACKS << 3


def partner(seat: int) -> int:
    return (seat + 2) % 4


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def numbers_in(mask: int) -> Iterator[int]:
    """From the lowest up."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def lowest(mask: int) -> int:
    """The mask of the lowest card alone, or 0."""
    return mask & -mask


def holding(mask: int, suit: int) -> int:
    """One suit of a hand, as 13 bits."""
    return mask >> 13 * suit & WHOLE_SUIT


def high_card_points(mask: int) -> int:
    """Ace 4, king 3, queen 2, jack 1."""
    return sum((step + 1) * (mask & _JACKS << step).bit_count() for step in range(4))


def beats(card: int, best: int, trump: int) -> bool:
    return card > best if card // 13 == best // 13 else card // 13 == trump


def winning_place(trick: Sequence[int], trump: int) -> int:
    place = 0
    for later in range(1, len(trick)):
        if beats(trick[later], trick[place], trump):
            place = later
    return place


def distinct(mask: int, live: int) -> list[int]:
    """The lowest card of each run: cards with no other of `live` between them are equals."""
    others, runs, previous = live & ~mask, [], -1
    for card in numbers_in(mask):
        if card // 13 != previous // 13 or others & (1 << card) - (1 << previous):
            runs.append(card)
        previous = card
    return runs
