"""Plays: what a person thinks of as one move, such as shifting a run, and the safe moves after it.

The plays leave out no win. Every move of one card is a play, but for these:
- from a cell to a cell, or of a lone card to an empty column, which change no position;
- of a built card to an empty column while a cell is free, which is two plays by way of that cell.
"""

import numpy as np

from ...cards import DECK
from ...native import Record, inline
from ...native.bits import count, holds, lowest
from ...native.records import record
from ...solitaire.cardsets import next_home, parent
from .position import Position, built_on, feet, lift, send_home, settle

# A play's target is a card to build on, or one of these.
TO_HOME, TO_CELLS, TO_EMPTY = range(DECK, DECK + 3)

PLAYS = record(count=np.uint32, codes=(np.int64, 128))
"""A list of plays. Each column adds five at most, each cell one, and each suit one."""


@inline
def _run(card: int, top: int, length: int) -> int:
    """Name a run by its bottom card, top card and length. Add a target to make it a play."""
    return card << 6 | top << 12 | length << 18


@inline
def _lone(card: int) -> int:
    return _run(card, card, 1)


@inline
def read_play(play: int) -> tuple[int, int, int, int]:
    """Return the bottom card of the run that moves, its top card, its length and the target."""
    return play >> 6 & 63, play >> 12 & 63, play >> 18, play & 63


@inline
def moves_in(play: int) -> int:
    """Count the moves of one card that a play takes, given enough cells."""
    _, _, length, target = read_play(play)
    return length if target == TO_CELLS else 2 * length - 1


@inline
def longest_run(free: int, empty: int) -> int:
    """Return how many cards can be shifted by way of `free` cells and `empty` other columns."""
    return (free + 1) << empty


@inline
def list_plays(layout: Record, at: Position, plays: Record) -> None:
    free = layout["cells"] - count(at.cells)
    empty = layout["columns"] - count(at.tops)
    plays["count"] = 0
    cards = at.cells
    while cards:
        card = lowest(cards)
        _add(plays, _lone(card) + TO_EMPTY, empty > 0)
        _add_builds(at, plays, card, _lone(card))
        cards &= cards - 1
    cards = at.tops
    while cards:
        _add_runs(at, plays, lowest(cards), free, empty)
        cards &= cards - 1
    cards = next_home(at.home) & (at.tops | at.cells)
    while cards:
        _add(plays, _lone(lowest(cards)) + TO_HOME, True)
        cards &= cards - 1


@inline
def list_single_moves(layout: Record, at: Position, plays: Record) -> None:
    """List every move of one card that changes the position, each as a play."""
    free = layout["cells"] > count(at.cells)
    empty = layout["columns"] > count(at.tops)
    plays["count"] = 0
    cards = at.cells | at.tops
    while cards:
        card = lowest(cards)
        _add(plays, _lone(card) + TO_HOME, holds(next_home(at.home), card))
        _add(plays, _lone(card) + TO_CELLS, free and holds(at.tops, card))
        _add(plays, _lone(card) + TO_EMPTY, empty and not holds(feet(at), card))
        _add_builds(at, plays, card, _lone(card))
        cards &= cards - 1


@inline
def _add_runs(at: Position, plays: Record, top: int, free: int, empty: int) -> None:
    """Add the plays of each run that ends in `top`."""
    card = top
    for length in range(1, longest_run(free, empty) + 1):
        run, whole = _run(card, top, length), not holds(at.built, card)
        _add(plays, run + TO_CELLS, (length <= free) & (whole | (length == 1)))
        if empty and length <= longest_run(free, empty - 1):
            useful = holds(at.dealt, card) if whole else (length == 1) & (free == 0)
            _add(plays, run + TO_EMPTY, useful)
        _add_builds(at, plays, card, run)
        if whole:
            break
        card = built_on(at, card)


@inline
def _add_builds(at: Position, plays: Record, card: int, run: int) -> None:
    for second in range(2):
        base = parent(card, second == 1)
        _add(plays, run + base, holds(at.tops, base))


@inline
def _add(plays: Record, play: int, wanted: bool) -> None:
    plays["codes"][plays["count"]] = play
    plays["count"] += wanted


@inline
def after(layout: Record, at: Position, play: int) -> Position:
    """Return the position that a play leads to."""
    card, top, _, target = read_play(play)
    if target == TO_HOME:
        return settle(layout, send_home(layout, at, card))
    home, cells, built, second, dealt, tops = lift(layout, at, card, top)
    if target == TO_CELLS:
        run = 1 << top
        while top != card:
            top = built_on(at, top)
            run |= 1 << top
        cells, built, second = cells | run, built & ~run, second & ~run
    elif target == TO_EMPTY:
        tops |= 1 << top
    else:
        tops ^= 1 << top | 1 << target
        built |= 1 << card
        second |= (target == parent(card, True)) << card
    return settle(layout, Position(home, cells, built, second, dealt, tops))
