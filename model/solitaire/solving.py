"""Solve one deal for a user: timed without compiling, and with the moves checked by the rules."""

import math
import time
from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError, suggest
from ..games import find_game
from ..native.compiler import seconds_compiling
from .beam import sweep
from .game import SolitaireGame
from .interface import NO_MOVES, Budget, Solitaire, Verdict
from .positions import Start
from .shortening import shorten

SOLITAIRES = ("klondike", "freecell", "gaps")

_WARM_UP_NODES = 1000
_SHARE_LOST = 0.02
"""A search that lost more of its time limit than this to compiling is run again."""


class Solved(NamedTuple):
    verdict: Verdict
    moves: np.ndarray
    nodes: int
    seconds: float


def find_solitaire(name: str) -> Solitaire:
    game = find_game(name)
    if not isinstance(game, SolitaireGame):
        raise InputError(f"'{name}' is no solitaire, and has no solver. {suggest('', SOLITAIRES)}")
    return game.solitaire


def warm_up(
    solitaire: Solitaire, rules: Any, deal: Start, redeals: int | None, short: bool = False
) -> None:
    """Compile or load the solver and the rules."""
    solution = solitaire.solve(rules, deal, Budget(_WARM_UP_NODES), redeals)
    solitaire.wins(rules, deal, solution.moves, redeals or 0)
    if short:
        table = solitaire.table(rules, deal)
        table.play_all(NO_MOVES)
        beam = solitaire.beam(table)
        sweep(beam, 1, 0, _WARM_UP_NODES, math.inf)
        beam.encode(np.empty(0, np.int64))


def solve_checked(
    solitaire: Solitaire, rules: Any, deal: Start, budget: Budget, redeals: int | None = None
) -> Solved:
    compiled_before, start = seconds_compiling(), time.perf_counter()
    verdict, moves, nodes = solitaire.solve(rules, deal, budget, redeals)
    elapsed = time.perf_counter() - start
    # A stage that only hard deals reach is compiled when the first of them comes.
    compiling = seconds_compiling() - compiled_before
    if verdict == Verdict.UNKNOWN and budget.seconds and compiling > _SHARE_LOST * budget.seconds:
        return solve_checked(solitaire, rules, deal, budget, redeals)
    if verdict == Verdict.WINNABLE and not solitaire.wins(rules, deal, moves, redeals or 0):
        raise RuntimeError("the solver's moves do not win; this is a bug in cardluck")
    solved = Solved(Verdict(verdict), moves, int(nodes), max(elapsed - compiling, 0.0))
    if verdict == Verdict.WINNABLE and budget.short_nodes:
        return _shortened(solitaire, rules, deal, solved, budget, redeals)
    return solved


def _shortened(
    solitaire: Solitaire, rules: Any, deal: Start, won: Solved, budget: Budget, redeals: int | None
) -> Solved:
    nodes = min(budget.short_nodes, budget.nodes - won.nodes)
    left = Budget(nodes, budget.seconds and budget.seconds - won.seconds, budget.memory_mb)
    compiled_before, start = seconds_compiling(), time.perf_counter()
    _, moves, nodes = shorten(solitaire, rules, deal, won.moves, left, redeals)
    elapsed = time.perf_counter() - start - (seconds_compiling() - compiled_before)
    return Solved(won.verdict, moves, won.nodes + nodes, won.seconds + max(elapsed, 0.0))


def solve_table(
    solitaire: Solitaire, rules: Any, table: Any, budget: Budget, redeals: int | None = None
) -> Solved:
    """Solve from a table as it stands, hidden cards and all. The table is left as it is."""
    position = solitaire.position(rules, table)._replace(redealt=())
    return solve_checked(solitaire, rules, position, budget, redeals)
