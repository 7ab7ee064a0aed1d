"""A hint in words, for the terminal and the page."""

from collections.abc import Sequence
from typing import Protocol

from ....analysis.core.intervals import Estimate
from ...words import count, rate
from .review.chances import ALL_BUT_SURE

CUT_SHORT = "* The search for a sure win ran out of budget."


class Move(Protocol):
    @property
    def words(self) -> str: ...
    @property
    def chance(self) -> tuple[float, float, float]: ...
    @property
    def wins_in(self) -> int | None: ...
    @property
    def out_of_budget(self) -> bool: ...


def answer(moves: Sequence[Move]) -> str:
    """`moves` come best first."""
    if not moves:
        return "No useful move is left."
    value, _, high = moves[0].chance
    if not value:
        return "No move was found to win." if high else "No move can win."
    return f"Best: {moves[0].words}."


def notes(moves: Sequence[Move], assumes: str, cut_short: str = CUT_SHORT) -> list[str]:
    told, first = [assumes], moves[0].wins_in if moves else None
    if first and any(0 < (move.wins_in or 0) < first for move in moves):
        told.append("A shorter win stands lower, since the next hint might not go on with it.")
    return told + [cut_short] * any(move.out_of_budget for move in moves)


def chance_words(move: Move) -> str:
    value, low, high = move.chance
    if move.wins_in:
        return f"wins in {count(move.wins_in, 'move')}"
    if move.out_of_budget and not value:
        return "undecided*"
    if not high:
        return "loses"
    if high < 1 - ALL_BUT_SURE:
        return "under 1%"
    estimate = rate(Estimate(value, low, high, n=0), 0)
    return ("over 99%" if value > ALL_BUT_SURE else estimate) + "*" * move.out_of_budget
