"""The loop of those who decide move by move: `random`, `greedy`, `choosing` and `lookahead`.

They are given the board alone, which holds no redeal. They think by moving cards on it, and put
every card back before they answer.
"""

from enum import IntEnum

import numpy as np

from ...cards import rank_of
from ...native import Record, jit
from ...native.records import new_record, record
from ...solitaire.interface import TO_THE_END, Moves, Strategy
from ...streams import STREAM, below, uniform
from ..rules import MOST_MOVES, REDEAL, TWO, card_of, make_move
from ..table import GapsTable
from .lookahead import look_ahead
from .simple import LONGEST_DEAL, NO_MOVE, candidates, choose_two, greedy_move, is_slide


class Rung(IntEnum):
    RANDOM = 0
    GREEDY = 1
    CHOOSING = 2
    LOOKAHEAD = 3


PLAYER = record(
    rung=np.int64,
    depth=np.int64,
    slip=np.float64,
    chance=STREAM,
    slides=np.int64,  # made in this deal
    nodes=np.int64,
)


class GapsSeat:
    def __init__(self, table: GapsTable, strategy: Strategy, chance: int) -> None:
        self.table = table
        self._player = new_record(PLAYER)
        self._player["rung"] = Rung[strategy.name.upper()]
        self._player["depth"], self._player["slip"] = strategy.depth, strategy.slip
        self._player["chance"]["state"] = chance

    @property
    def nodes(self) -> int:
        return int(self._player["nodes"])

    def play(self, most: int = TO_THE_END) -> Moves:
        most = min(most, LONGEST_DEAL * int(self.table.board["deals"]))
        moves, options = np.empty(most, np.uint16), np.empty(most, np.int64)
        made = _play_on(self.table.board, self.table.redeals, self._player, moves, options)
        return Moves(moves[:made], options[:made])


@jit
def _play_on(
    board: Record, redeals: int, player: Record, moves: np.ndarray, options: np.ndarray
) -> int:
    """Play until the game ends or `moves` is full. Return how many moves were made."""
    for made in range(len(moves)):
        move = _choose(board, player)
        if move == NO_MOVE:
            return made
        player["slides"] = 0 if move == REDEAL else player["slides"] + is_slide(board, move)
        moves[made] = move
        options[made] = make_move(board, move, redeals)
    return len(moves)


@jit
def _choose(board: Record, player: Record) -> int:
    moves = np.empty(MOST_MOVES, np.int64)
    count = candidates(board, moves, player["slides"])
    if count < 2:
        return moves[0] if count else NO_MOVE
    if player["rung"] == Rung.RANDOM.value or uniform(player["chance"]) < player["slip"]:
        return moves[below(player["chance"], count)]
    if player["rung"] == Rung.LOOKAHEAD.value:
        return look_ahead(board, player, moves[:count])
    move = greedy_move(board)
    if player["rung"] == Rung.CHOOSING.value and rank_of(card_of(move)) == TWO:
        return choose_two(board, player, moves[:count])
    return move
