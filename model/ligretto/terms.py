"""The words and limits that the settings, the rules and the stored rows share.

A card is a number, `colour * (values + 1) + value`. So the card that goes on it is one higher, no
card follows a colour's highest, and a set of cards is a 64-bit mask.
"""

from enum import IntEnum

COLOURS = ("red", "yellow", "green", "blue", "purple", "orange")
MOST_VALUES = 13
MOST_IN_A_SET = 52
CARD_NUMBERS = 64
NO_CARD = 0

MOST_PLAYERS = 12
MOST_SETS = 5
"""So that the piles of one colour, at most one a set, fit a 64-bit mask."""
MOST_CARDS = MOST_SETS * MOST_IN_A_SET
LONGEST_ROW = 199
"""The hand's place comes next, and its number keys random draws. So this can never change."""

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
    BUILD = 4
    WAIT = 5  # only tactics wait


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


class Builds(IntEnum):
    """Which builds a player makes."""

    NEVER = 0
    USEFUL = 1
    ALWAYS = 2


class Stage(IntEnum):
    """Of a deck between rounds."""

    FRESH = 0
    GATHERED = 1
    SHUFFLED = 2


def card_number(colour: int, value: int, values: int) -> int:
    return colour * (values + 1) + value


def names(members: type[IntEnum]) -> tuple[str, ...]:
    """Spell an enum's members as files do."""
    return tuple(member.name.lower() for member in members)
