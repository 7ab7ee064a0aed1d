"""Sets of cards as the bits of an integer, and what the rules of building say about them.

*Twins* are the two cards of one rank and colour. A card builds on either of its two *parents*, and
is their *child*. The cards on the foundations are *home*.
"""

from ..cards import DECK
from ..native import inline

EVERY_CARD = (1 << DECK) - 1
ACES = 0b1111
KINGS = ACES << DECK - 4
CLUBS = EVERY_CARD // ACES
_DIAMONDS, _HEARTS = CLUBS << 1, CLUBS << 2
_BLACK, _RED = 0b1001, 0b0110
"""The suits of one rank, in the order clubs, diamonds, hearts, spades from the right."""


@inline
def whole_suit(card: int) -> int:
    return CLUBS << (card & 3)


@inline
def next_home(home: int) -> int:
    """Return the cards that the foundations take next."""
    return (home << 4 | ACES) & ~home & EVERY_CARD


@inline
def twins(cards: int) -> int:
    black = (cards & CLUBS) << 3 | (cards >> 3) & CLUBS
    return black | (cards & _DIAMONDS) << 1 | (cards >> 1) & _DIAMONDS


@inline
def with_twins(cards: int) -> int:
    return cards | twins(cards)


@inline
def other_colour(cards: int) -> int:
    """Swap clubs with diamonds and hearts with spades, so that twins stay twins."""
    return (cards & (CLUBS | _HEARTS)) << 1 | (cards >> 1) & (CLUBS | _HEARTS)


@inline
def parent(card: int, second: bool) -> int:
    """Return one card's first or second parent."""
    return (card + 4) ^ (1 + second)


@inline
def first_parents(cards: int) -> int:
    """Return the first parent of each card. Twins have different ones."""
    return other_colour(cards) << 4 & EVERY_CARD


@inline
def second_parents(cards: int) -> int:
    swapped = (cards & (CLUBS | _DIAMONDS)) << 2 | (cards >> 2) & (CLUBS | _DIAMONDS)
    return swapped << 4 & EVERY_CARD


@inline
def children(cards: int) -> int:
    """Return the cards that build on any of `cards`."""
    red = (cards >> 1 | cards >> 2) & CLUBS
    black = (cards | cards >> 3) & CLUBS
    return (red * _BLACK | black * _RED) >> 4


@inline
def children_of_pairs(pairs: int) -> int:
    """A quicker `children`, for a set that holds the twin of each of its cards."""
    return other_colour(pairs) >> 4


@inline
def childless(gone: int) -> int:
    """Return the cards whose children are all `gone`."""
    red = gone >> 1 & gone >> 2 & CLUBS
    black = gone & gone >> 3 & CLUBS
    return (red * _BLACK | black * _RED) << 4 | ACES


@inline
def outnumber(cards: int, others: int) -> int:
    """Return the pairs of twins of which `cards` holds more than `others` does."""
    mine, theirs = twins(cards), twins(others)
    return (cards | mine) & ~(others | theirs) | cards & mine & ~(others & theirs)
