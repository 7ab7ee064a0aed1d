"""All that a player has to go by: an observation of the board, a memory, and room to think."""

import numpy as np

from ...native import Record, jit
from ...native.records import copy
from ...solitaire.seats import player_record
from ..rules import BOARD
from ..sensible import OPTIONS
from ..solver.move_encoding import SCRIPT
from ..solver.position import LAYOUT, POSITION, read_board
from .observation import guess_unseen

MOST_PLAYS = 256
"""A game has at most 76 plays that take a card for good. The rest only swap twins."""

PLAYER = player_record(
    observation=BOARD,  # the board, with the unseen cards blank
    options=OPTIONS,
    script=SCRIPT,  # the moves last decided on
    made=np.int64,  # how many of them have been made
    taken=np.int64,  # cards taken from the waste in this pass
    idle=np.bool_,  # this pass has brought nothing so far
    stuck=np.bool_,  # nor did the pass before
    held=np.bool_,  # a playable card was left in this pass
    plays=np.int64,
    visited=(np.uint64, MOST_PLAYS),  # the positions before them, so that none comes twice
    guess=BOARD,  # the observation, with its blanks filled at random
    layout=LAYOUT,
    at=POSITION,
)


@jit
def determinize(player: Record) -> None:
    """Make a new guess at the unseen cards, and read it as a position."""
    copy(player.guess, player.observation)
    guess_unseen(player.guess, player.stream)
    read_board(player.guess, player.layout, player.at)
