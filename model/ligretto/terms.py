"""The words and limits that the settings, the rules and the stored rows share.

A card is the number `16 * colour + value`, so the card that goes on it is one higher, and a set of
cards is a 64-bit mask.
"""

from enum import IntEnum

COLOURS = ("red", "yellow", "green", "blue")
VALUES = 10
SET = len(COLOURS) * VALUES
COLOUR_STEP = 16
NO_CARD = 0

MOST_PLAYERS = 12
MOST_SETS = 5
"""So that the piles of one colour, at most one a set, fit a 64-bit mask."""
MOST_CARDS = MOST_SETS * SET

COLOUR_SHIFT = COLOUR_STEP.bit_length() - 1
VALUE_MASK = COLOUR_STEP - 1
"""A card's colour is `card >> COLOUR_SHIFT`, and its value `card & VALUE_MASK`."""
ONE_SET = [
    COLOUR_STEP * colour + value for colour in range(len(COLOURS)) for value in range(1, VALUES + 1)
]
ONES = sum(1 << card for card in ONE_SET if card & VALUE_MASK == 1)

SECOND = 1_000_000
"""Time is kept in whole microseconds, so that it adds up alike in any order."""
TIME_LIMIT = 3600 * SECOND
POINT = 1_000_000
"""Points are kept in whole millionths, so that equal scores tie exactly."""


class Action(IntEnum):
    LAY = 0
    TURN = 1
    PICK_UP = 2
    SHUFFLE = 3
    WAIT = 4  # only tactics wait


class Phase(IntEnum):
    REACT = 0
    ACT = 1
    RECOVER = 2


class Part(IntEnum):
    """Where a player's card can be."""

    ROW = 0
    STACK = 1
    HAND = 2
    LAID = 3


class Ending(IntEnum):
    OUT = 0
    DEADLOCK = 1
    TIME_LIMIT = 2


class GameEnding(IntEnum):
    ROUNDS = 0
    TARGET = 1
    MAX_ROUNDS = 2


class HoldBack(IntEnum):
    NONE = 0
    HAND = 1
    ALL = 2


class Stage(IntEnum):
    """Of a deck between rounds."""

    FRESH = 0
    GATHERED = 1
    SHUFFLED = 2


def names(members: type[IntEnum]) -> tuple[str, ...]:
    """Spell an enum's members as files do."""
    return tuple(member.name.lower() for member in members)
