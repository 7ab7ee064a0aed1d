"""The ladder of players, and their loop. `state.py` has all that they may go by."""

import numpy as np

from ...native import Record, int64, jit
from ...native.records import copy
from ...solitaire.interface import Seat, Strategy, ladder_of
from ...solitaire.seats import CompiledSeat, Rung
from ..rules import is_won, make_move
from ..sensible import list_sensible
from ..solver.move_encoding import MOST_MOVES
from ..solver.position import POSITION
from ..table import KlondikeTable
from .expert import choose_by_playing_out
from .lookahead import choose_by_looking
from .observation import blank_unseen
from .planning import MOST_CHOICES, list_plays, make_plays
from .simple import GIVE_UP, choose_simply
from .state import PLAYER
from .tips import CoachedSeat

LADDER = ladder_of(
    Strategy("random"),
    Strategy("greedy"),
    Strategy("counting"),
    Strategy("lookahead", depth=3, slip=0.02),
    Strategy("expert", budget=80_000),
    Strategy("solver", budget=2_000_000),
)
_PLANNERS = {"lookahead": choose_by_looking, "expert": choose_by_playing_out}


def sit(table: KlondikeTable, strategy: Strategy, chance: int) -> Seat:
    return (CoachedSeat if strategy.name == "coached" else KlondikeSeat)(table, strategy, chance)


class KlondikeSeat(CompiledSeat):
    def __init__(self, table: KlondikeTable, strategy: Strategy, chance: int) -> None:
        super().__init__(PLAYER, strategy, chance, MOST_MOVES)
        self.table = table
        self._player["idle"] = True
        self._choose = _PLANNERS.get(strategy.name)
        self._plays = np.empty(MOST_CHOICES, POSITION)

    def _fill(self, moves: np.ndarray, options: np.ndarray) -> int:
        made = _act(self.table.board, self._player, moves, options, 0)
        while made < len(moves) and self._plan():
            made = _act(self.table.board, self._player, moves, options, made)
        return made

    def _plan(self) -> bool:
        """Write the next moves to the script, if this player plans and has a play left."""
        if self._choose is None or self.table.won:
            return False
        plays = self._plays[: list_plays(self._player, self._plays)]
        if len(plays):
            make_plays(self._player, self._choose(self._player, plays) if len(plays) > 1 else plays)
        return self._player["script"]["length"] > 0


@jit
def _act(board: Record, player: Record, moves: np.ndarray, options: np.ndarray, made: int) -> int:
    """Play from the script or by a simple rule, while either serves. Return the moves made."""
    while made < len(moves) and not is_won(board):
        copy(player.observation, board)
        blank_unseen(player.observation)
        options[made] = max(list_sensible(player.observation, player.options), 1)
        if player.made < player.script.length:
            move = int64(player.script.moves[player.made])
            player.made += 1
        else:
            player.made = player.script.length = 0
            move = choose_simply(player) if player.rung < Rung.LOOKAHEAD else GIVE_UP
            if move == GIVE_UP:
                break
        make_move(board, move)
        moves[made] = move
        made += 1
    return made
