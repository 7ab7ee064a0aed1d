"""Between a board and a `Position`."""

import numpy as np

from ..native import Record
from ..solitaire.positions import Position, Start
from .rules import COLUMNS, GAP, ROWS, new_board
from .settings import GapsRules


def lay_out(rules: GapsRules, start: Start) -> Record:
    if not isinstance(start, Position):
        return new_board(rules, start)
    board = new_board(rules, np.ravel(start.piles))
    board["deal"] += start.passes_used
    return board


def position_of(board: Record) -> Position:
    cards = board["cards"].copy()
    cards[cards == GAP] = range(ROWS)  # the aces
    rows = cards.reshape(ROWS, COLUMNS).tolist()
    return Position(tuple(map(tuple, rows)), passes_used=int(board["deal"]) - 1)
