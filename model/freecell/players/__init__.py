"""The ladder of players. All cards lie face up, so an observation is a copy of the board."""

import numpy as np

from ...solitaire.interface import Seat, Strategy, ladder_of
from ...solitaire.seats import PlannedSeat
from ..rules import BOARD
from ..solver.move_encoding import encode_plays
from ..table import FreeCellTable
from .expert import plan_moves
from .lookahead import choose_plays

LADDER = ladder_of(
    Strategy("random"),
    Strategy("greedy"),
    Strategy("lookahead", depth=4, slip=0.02),
    Strategy("expert", budget=5000),
    Strategy("solver", budget=6_000_000),
)


def sit(table: FreeCellTable, strategy: Strategy, chance: int) -> Seat:
    """Nothing is learnt in the course of a game, so all its moves are decided at the start.

    `random` is `lookahead` that always slips, and `greedy` looks one play ahead. `expert` goes on
    as `greedy` where its plan ends.
    """
    own = np.empty(1, BOARD)
    own[0] = table.board
    planned, searched = plan_moves(own, strategy.budget) if strategy.name == "expert" else ([], 0)
    slip = 1.0 if strategy.name == "random" else strategy.slip
    plays, weighed = choose_plays(own[0], max(strategy.depth, 1), slip, chance)
    moves = np.concatenate([*planned, encode_plays(own, plays)])
    return PlannedSeat(table, [(moves, searched + weighed)])
