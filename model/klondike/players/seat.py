"""The player's loop: observe the board, decide, and make the moves through the rules."""

import numpy as np

from ...native import Record, int64, jit
from ...native.records import copy, new_record
from ...solitaire.interface import TO_THE_END, Moves, Strategy
from ..rules import is_won, make_move
from ..sensible import list_sensible
from ..solver.move_encoding import MOST_MOVES
from ..solver.position import POSITION
from ..table import KlondikeTable
from .expert import choose_by_sampling
from .lookahead import choose_by_looking
from .observation import blank_unseen
from .planning import MOST_CHOICES, list_plays, make_play
from .simple import GIVE_UP, choose_simply
from .state import PLAYER, Rung

_PLANNERS = {"lookahead": choose_by_looking, "expert": choose_by_sampling}


class KlondikeSeat:
    def __init__(self, table: KlondikeTable, strategy: Strategy, chance: int) -> None:
        self.table = table
        self._player = player = new_record(PLAYER)
        player["rung"], player["stream"]["state"] = Rung[strategy.name.upper()], chance
        player["depth"], player["slip"] = strategy.depth, strategy.slip
        player["budget"], player["idle"] = strategy.budget, True
        self._choose = _PLANNERS.get(strategy.name)
        self._plays = np.empty(MOST_CHOICES, POSITION)
        self._moves_left = MOST_MOVES

    @property
    def nodes(self) -> int:
        return int(self._player["nodes"])

    def play(self, most: int = TO_THE_END) -> Moves:
        most = min(most, self._moves_left)
        moves, options = np.empty(most, np.uint16), np.empty(most, np.int64)
        made = _act(self.table.board, self._player, moves, options, 0)
        while made < most and self._plan():
            made = _act(self.table.board, self._player, moves, options, made)
        self._moves_left = self._moves_left - made if made == most else 0
        return Moves(moves[:made], options[:made])

    def _plan(self) -> bool:
        """Write the next moves to the script, if this player plans and has a play left."""
        if self._choose is None or self.table.won:
            return False
        plays = self._plays[: list_plays(self._player, self._plays)]
        if len(plays):
            chosen = self._choose(self._player, plays) if len(plays) > 1 else 0
            make_play(self._player, plays[chosen])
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
