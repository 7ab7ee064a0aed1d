"""The ladder of players, and the loop of those who decide move by move: all but `expert`.

They are given the board alone, which holds no redeal. They think by moving cards on it, and put
every card back before they answer.
"""

import numpy as np

from ...cards import rank_of
from ...native import Record, jit
from ...solitaire.interface import Seat, Strategy, ladder_of
from ...solitaire.seats import CompiledSeat, PlannedSeat, Rung, player_record
from ...streams import below, uniform
from ..rules import MOST_MOVES, REDEAL, TWO, card_of, make_move
from ..table import GapsTable
from .expert import plan_game
from .lookahead import look_ahead
from .simple import LONGEST_DEAL, NO_MOVE, candidates, choose_two, greedy_move, is_slide
from .tips import choose_by_tips

LADDER = ladder_of(
    Strategy("random"),
    Strategy("greedy"),
    Strategy("choosing"),
    Strategy("lookahead", depth=5, slip=0.02),
    Strategy("expert", budget=3_000_000),
    Strategy("solver", budget=20_000_000),
)
PLAYER = player_record(slides=np.int64)  # made in this deal


def sit(table: GapsTable, strategy: Strategy, chance: int) -> Seat:
    if strategy.name == "expert":
        return PlannedSeat(table, plan_game(table, strategy.budget))
    return GapsSeat(table, strategy, chance)


class GapsSeat(CompiledSeat):
    def __init__(self, table: GapsTable, strategy: Strategy, chance: int) -> None:
        super().__init__(PLAYER, strategy, chance, LONGEST_DEAL * int(table.board["deals"]))
        self.table = table

    def _fill(self, moves: np.ndarray, options: np.ndarray) -> int:
        return _play_on(self.table.board, self.table.redeals, self._player, moves, options)


@jit
def _play_on(
    board: Record, redeals: int, player: Record, moves: np.ndarray, options: np.ndarray
) -> int:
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
    if player["rung"] == Rung.RANDOM.value or uniform(player["stream"]) < player["slip"]:
        return moves[below(player["stream"], count)]
    if player["rung"] == Rung.LOOKAHEAD.value:
        return look_ahead(board, player, moves[:count])
    if player["rung"] == Rung.COACHED.value:
        return choose_by_tips(board, player["tips"])
    move = greedy_move(board)
    if player["rung"] == Rung.CHOOSING.value and rank_of(card_of(move)) == TWO:
        return choose_two(board, player, moves[:count])
    return move
