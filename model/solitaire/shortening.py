"""Spend a budget on making a win shorter, with ever wider beams."""

import math
from typing import Any

import numpy as np

from ..native.clock import deadline_in, now
from .beam import sweep, widest
from .interface import Budget, Solitaire, Solution, Verdict
from .positions import Start

USUAL_NODES = 1_000_000
"""About a second's work."""

_FIRST_WIDTH = 32
_QUICK_WIDTH = 256
"""Takes a hundredth of a second or two. A second gives wins that are only some 5% shorter."""
_MOST_GROWTH, _LEAST_GROWTH = 6, 1.3
_MARGIN = 0.85
"""The share of what is left that the next beam is planned to use. One cut short finds nothing."""
_KEPT = (0, 1 / 2, 3 / 4)
"""A beam that finds nothing better from the start is tried after these shares of the best win."""
_NO_WIN = "the shortened moves do not win; this is a bug in cardluck"


def shorten(
    solitaire: Solitaire,
    rules: Any,
    start: Start,
    win: np.ndarray,
    budget: Budget,
    redeals: int | None = None,
) -> Solution:
    """Return a win from `start` that is no longer than `win`, and has been replayed.

    Of a game with redeals, only the last deal is shortened.
    """
    deadline, nodes, width = deadline_in(budget.seconds), 0, _FIRST_WIDTH
    fixed = max(np.flatnonzero(win == solitaire.redeal) + 1, default=0)
    while len(win) > fixed and nodes < budget.nodes and (began := now()) < deadline:
        before = nodes
        for share in _KEPT:
            kept = win[: fixed + int(share * (len(win) - fixed))]
            table = solitaire.table(rules, start, redeals or 0)
            table.play_all(kept)
            beam = solitaire.beam(table)
            most = widest(beam, budget.memory_mb)
            swept = sweep(
                beam, min(width, most), len(win) - len(kept), budget.nodes - nodes, deadline
            )
            nodes += swept.nodes
            if swept.moves is not None:
                win = np.concatenate([kept, swept.moves])
            if swept.moves is not None or swept.whole:
                break
        rounds_left = min(
            (budget.nodes - nodes) / max(nodes - before, 1),
            (deadline - now()) / max(now() - began, 1e-9),
        )
        growth = min(_MARGIN * rounds_left, _MOST_GROWTH, most / width)
        if growth < _LEAST_GROWTH or (swept.whole and share == 0):
            break
        width = int(width * growth)
    if not solitaire.wins(rules, start, win, redeals or 0):
        raise RuntimeError(_NO_WIN)
    return Solution(Verdict.WINNABLE, win, nodes)


def shorten_quickly(solitaire: Solitaire, table: Any, win: np.ndarray) -> Solution:
    """Likewise with one narrow beam, for a win from a table that needs no redeal."""
    moves, nodes, _ = sweep(solitaire.beam(table), _QUICK_WIDTH, len(win), USUAL_NODES, math.inf)
    if moves is None:
        return Solution(Verdict.WINNABLE, win, nodes)
    (replayed := table.copy()).play_all(moves)
    if not replayed.won:
        raise RuntimeError(_NO_WIN)
    return Solution(Verdict.WINNABLE, moves, nodes)
