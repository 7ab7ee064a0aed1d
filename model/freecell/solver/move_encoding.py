"""Encode plays as moves of the plain rules, one card at a time, by making them on a board."""

import numpy as np

from ...cards import KING
from ...native import Record, inline, int64, jit
from ...native.bits import holds, lowest
from ...native.records import per_thread, record
from ..rules import (
    FIRST_CELL,
    HOME,
    Boards,
    cards_in,
    decode_move,
    encode_move,
    make_move,
    top_card,
)
from ..sensible import safe_home
from .plays import TO_CELLS, TO_EMPTY, TO_HOME, read_play

_MOVES_A_PLAY = 256
"""More than any play takes: a run of 12 with no cells takes 81, and 52 cards may follow it."""

_SHIFT = record(length=np.int64, source=np.int64, target=np.int64, spare=np.int64)
"""A run to shift, with the set of empty columns that it may use."""

_SCRIPT = record(
    count=np.int64,
    moves=(np.uint16, _MOVES_A_PLAY),
    shifts=(_SHIFT, KING),  # the parts of a long run that have yet to be shifted
)
"""The moves of one play."""


def encode_plays(boards: Boards, plays: np.ndarray) -> np.ndarray:
    """Make the safe moves home, and then `plays`, on the board. Return the moves."""
    moves = np.empty(_MOVES_A_PLAY * (len(plays) + 1), np.uint16)
    return moves[: _encode_plays(boards, plays, _scripts(), moves)].copy()


@per_thread
def _scripts() -> np.ndarray:
    return np.empty(1, _SCRIPT)


@jit
def _encode_plays(boards: Boards, plays: np.ndarray, scripts: np.ndarray, moves: np.ndarray) -> int:
    board, script = boards[0], scripts[0]
    made, home = int64(0), cards_in(board, HOME)
    for index in range(len(plays) + 1):
        script["count"] = 0
        if index > 0:
            home |= _make_play(board, script, plays[index - 1])
        home = _settle(board, script, home)
        for move in range(script["count"]):
            made = _append(moves, made, int64(script["moves"][move]))
    return made


@inline
def _append(moves: np.ndarray, made: int, move: int) -> int:
    """Add a move, and return how many there are. A card that moves twice running goes straight."""
    card, source, target = decode_move(move)
    if made:
        last_card, last_source, _ = decode_move(int64(moves[made - 1]))
        if last_card == card:
            made, source = made - 1, last_source
    moves[made] = encode_move(card, source, target)
    return made + (source != target)


@jit
def _make_play(board: Record, script: Record, code: int) -> int:
    """Return the set of cards that went home."""
    card, top, length, target = read_play(code)
    source = _find_top(board, top)
    if target == TO_HOME:
        _move(board, script, source, HOME)
        return 1 << card
    if target == TO_CELLS:
        for _ in range(length):
            _move(board, script, source, _find_empty(board, FIRST_CELL))
    else:
        column = _find_empty(board, 0) if target == TO_EMPTY else _find_top(board, target)
        _shift_run(board, script, length, source, column)
    return 0


@inline
def _shift_run(board: Record, script: Record, length: int, source: int, target: int) -> None:
    """Park as few top cards as need be in a spare column, shift the rest, and fetch those back."""
    free = spare = int64(0)
    for cell in range(FIRST_CELL, FIRST_CELL + board["cells"]):
        free += board["sizes"][cell] == 0
    for column in range(board["columns"]):
        spare |= (board["sizes"][column] == 0 and column != target) << column
    shifts, waiting = script["shifts"], 1
    _plan(shifts[0], length, source, target, spare)
    while waiting:
        waiting -= 1
        shift = shifts[waiting]
        length, source, target, spare = shift.length, shift.source, shift.target, shift.spare
        if length <= free + 1:
            _shift_through_cells(board, script, length, source, target)
            continue
        rest = free + 1  # each spare column doubles what can be shifted
        while 2 * rest < length:
            rest *= 2
        parked, column = length - rest, lowest(spare)
        spare ^= 1 << column
        _plan(shifts[waiting], parked, column, target, spare)
        _plan(shifts[waiting + 1], rest, source, target, spare)
        _plan(shifts[waiting + 2], parked, source, column, spare)
        waiting += 3


@inline
def _plan(shift: Record, length: int, source: int, target: int, spare: int) -> None:
    shift.length, shift.source, shift.target, shift.spare = length, source, target, spare


@inline
def _shift_through_cells(
    board: Record, script: Record, length: int, source: int, target: int
) -> None:
    used = 0
    for _ in range(length - 1):
        cell = _find_empty(board, FIRST_CELL)
        _move(board, script, source, cell)
        used |= 1 << cell
    _move(board, script, source, target)
    for cell in range(FIRST_CELL + board["cells"] - 1, FIRST_CELL - 1, -1):
        if holds(used, cell):
            _move(board, script, cell, target)


@jit
def _settle(board: Record, script: Record, home: int) -> int:
    """Make every safe move home. Return the cards that are then at home."""
    while True:
        safe, places = safe_home(home), 0
        for place in range(board["columns"]):
            places |= _shows(board, place, safe) << place
        for place in range(FIRST_CELL, FIRST_CELL + board["cells"]):
            places |= _shows(board, place, safe) << place
        if not places:
            return home
        while places:
            home |= 1 << top_card(board, lowest(places))
            _move(board, script, lowest(places), HOME)
            places &= places - 1


@inline
def _shows(board: Record, place: int, cards: int) -> bool:
    """Whether one of `cards` is on top. It has no branch, which the processor could not guess."""
    return (board["sizes"][place] > 0) & holds(cards, top_card(board, place) & 63)


@jit
def _move(board: Record, script: Record, source: int, target: int) -> None:
    move = encode_move(top_card(board, source), source, target)
    make_move(board, move)
    script["moves"][script["count"]] = move
    script["count"] += 1


@inline
def _find_top(board: Record, card: int) -> int:
    place = 0
    while board["sizes"][place] == 0 or top_card(board, place) != card:
        place += 1
    return place


@inline
def _find_empty(board: Record, place: int) -> int:
    """Return the first empty place from `place` on."""
    while board["sizes"][place]:
        place += 1
    return place
