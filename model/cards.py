"""The 52-card deck. A card is the number `4 * (rank - 1) + suit`: AC is 0, AD 1 and KS 51."""

from .native import inline

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
DECK = 52
ACE = 1
KING = 13

_SPELLINGS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


@inline
def make_card(rank: int, suit: int) -> int:
    return 4 * (rank - 1) + suit


@inline
def rank_of(card: int) -> int:
    return (card >> 2) + 1


@inline
def suit_of(card: int) -> int:
    return card & 3


@inline
def is_red(card: int) -> bool:
    return suit_of(card) == 1 or suit_of(card) == 2


@inline
def builds_on(card: int, base: int) -> bool:
    """Whether `card` is one lower than `base` and of the other colour."""
    return rank_of(card) + 1 == rank_of(base) and is_red(card) != is_red(base)


NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
"""Each card as files spell it, such as `TH`."""

LABELS = tuple(rank.replace("T", "10") + suit for rank in RANKS for suit in SUIT_SYMBOLS)
"""Each card as a person reads it, such as `10♥`."""

_BY_NAME = {name: card for card, name in enumerate(NAMES)}


def parse_card(text: str) -> int | None:
    """Read `TH`, `10h` or `10♥`. Return None if `text` is no card."""
    return _BY_NAME.get(text.strip().translate(_SPELLINGS).upper().replace("10", "T"))
