"""Proofs that a board is hopeless, from an easier game: a relaxation of the rules.

In the easier game a card that moves also stays, and a gap that is filled also stays open. Every
real line of play is possible in it, and no move in it rules out another, so making all its moves
finds every place that can ever open and every place that a card can ever have.
"""

from ...cards import DECK
from ...native import Record, inline, jit
from ...native.bits import lowest_index
from ..rules import FIRST_TWO, FULL_RUN, ROWS
from .position import (
    FIRST_KING,
    FIRST_THREE,
    LEFT,
    MOVED_CARD,
    NEXT_RANK,
    is_loose,
    moves_into,
    target,
)


@jit
def relax(position: Record, asleep: int, may_slide: bool) -> bool:
    """Fill `reach`, with no move made while asleep. Return whether every such move can wake.

    If one cannot, it stays legal for ever, so every line that ends must make it as it stands. The
    search has seen all of those.
    """
    opened = position["gaps"] & ~_held_gaps(position, asleep, may_slide)
    before, alarms = ~opened, -1
    while opened != before:
        news, before = opened ^ before, opened
        if news & LEFT:
            opened |= move_twos(position, opened, may_slide)
        opened |= move_others(position, opened & ~LEFT)
        if opened & alarms:
            waiting, alarms = asleep, 0
            while waiting:
                move = lowest_index(waiting)
                waiting &= waiting - 1
                if opened & _alarms(position, move):
                    opened |= 1 << target(position, move)
                    asleep ^= 1 << move
                else:
                    alarms |= _alarms(position, move)
    return asleep == 0


@inline
def can_finish(position: Record) -> bool:
    """After `relax`, whether each suit can lie in one run along some row."""
    _keep_runs(position)
    kings = 0
    for king in range(FIRST_KING, DECK):
        kings += position["reach"][king] != 0
    return kings == ROWS


@inline
def longest_runs(position: Record) -> int:
    """After `relax`, return the pattern of the longest run that each suit can have."""
    _keep_runs(position)
    pattern = 0
    for two in range(FIRST_TWO, FIRST_THREE):
        pattern *= FULL_RUN + 1
        for card in range(two, DECK, NEXT_RANK):
            pattern += position["reach"][card] != 0
    return pattern


@inline
def _keep_runs(position: Record) -> None:
    """Narrow each card's reach to the places where it can be part of a run."""
    reach = position["reach"]
    for suit in range(ROWS):
        reach[FIRST_TWO + suit] &= position["heads"][suit]
    for card in range(FIRST_THREE, DECK):
        reach[card] &= reach[card - NEXT_RANK] << 1


@inline
def _held_gaps(position: Record, asleep: int, may_slide: bool) -> int:
    """Return the gaps whose every move is asleep."""
    held, waiting = 0, asleep
    while waiting:
        gap = target(position, lowest_index(waiting))
        waiting &= waiting - 1
        if not (LEFT >> gap & 1 and moves_into(position, gap, may_slide) & ~asleep):
            held |= 1 << gap
    return held


@inline
def _alarms(position: Record, move: int) -> int:
    """Return places of which one must open before a move that this one depends on is made."""
    card = MOVED_CARD[move]
    below = LEFT if card < FIRST_THREE else position["spot"][card - NEXT_RANK]
    return behind(position, card) | below


@inline
def behind(position: Record, card: int) -> int:
    """Return the place where the next card could follow this one, as a set."""
    return position["spot"][card] << 1 & ~LEFT if card < FIRST_KING else 0


@inline
def move_twos(position: Record, opened: int, may_slide: bool) -> int:
    """Let each 2 reach the open heads of rows. Return the places that they leave."""
    left = 0
    for suit in range(ROWS):
        spot = position["spot"][FIRST_TWO + suit]
        places = opened & position["heads"][suit] if is_loose(position, suit, may_slide) else 0
        position["reach"][FIRST_TWO + suit] = places | spot
        left |= spot if places else 0
    return left


@inline
def move_others(position: Record, opened: int) -> int:
    """Let each other card reach the open places behind the card below it. Likewise.

    Most of the search's time goes here. Having no branch, the loop takes four suits at once.
    """
    spot, reach, left = position["spot"], position["reach"], 0
    for card in range(FIRST_THREE, DECK):
        places = reach[card - NEXT_RANK] << 1 & opened
        reach[card] = places | spot[card]
        left |= spot[card] & -int(places != 0)
    return left
