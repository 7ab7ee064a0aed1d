"""How long a game could still be won with every card known.

Every position before one that can be won can be won too, so a few searches find where that ends.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..interface import Budget, Verdict
from ..solving import solve_table
from .interface import Coach, Line

_SECONDS = 9
_SHARE_A_SEARCH = 0.4


class Hindsight(NamedTuple):
    """Positions are numbered by the moves made so far. Any between these two are undecided."""

    last_winnable: int
    """−1 if none is proved so."""
    first_lost: int
    """One past the last position, if none is proved so."""
    win: Line = ()
    """From the last winnable position."""


def look_back(
    coach: Coach, tables: Sequence[Any], redeals: int | None, named: bool, effort: float
) -> Hindsight:
    """`named` says that the hidden cards are the real ones, and `redeals` those to come."""
    if tables[-1].won:
        return Hindsight(len(tables) - 1, len(tables))
    found, tried = Hindsight(-1, len(tables)), set()
    left = effort * _SECONDS * coach.nodes_a_second
    as_it_lies = coach.solitaire.redeal is not None and redeals is None

    def look(number: int) -> None:
        nonlocal found, left
        table = tables[number]
        if number in tried or (coach.hides(table) and not named):
            return
        tried.add(number)
        budget = Budget(max(round(_SHARE_A_SEARCH * left), 1))
        solved = solve_table(coach.solitaire, coach.rules, table, budget, redeals)
        left -= solved.nodes
        if solved.verdict == Verdict.WINNABLE:
            found = found._replace(last_winnable=number, win=tuple(solved.moves.tolist()))
        elif solved.verdict == Verdict.UNWINNABLE and not (as_it_lies and coach.hides(table)):
            found = found._replace(first_lost=number)

    # A search that decides nothing counts first as a win and then as a loss, to find both ends.
    _halve(found, look, lambda number: found.first_lost <= number)
    _halve(found, look, lambda number: found.last_winnable < number)
    return found


def _halve(known: Hindsight, look: Callable[[int], None], is_late: Callable[[int], bool]) -> None:
    early, late = known.last_winnable, known.first_lost
    while late - early > 1:
        look(middle := (early + late + 1) // 2)
        early, late = (early, middle) if is_late(middle) else (middle, late)
