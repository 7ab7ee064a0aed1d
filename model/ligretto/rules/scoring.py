"""Points, wins, and the end of a game."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from ...native import Record, jit
from ...native.compiler import as_python
from ..settings import Rules
from ..terms import POINT, GameEnding

_NO_LIMIT = 2**62


def set_scoring(record: Record, rules: Rules) -> None:
    """Write the scoring rules into `record`, in millionths of a point."""
    for name in ("per_card", "per_cleared", "out_bonus"):
        setattr(record, name, round(getattr(rules, name) * POINT))
    cap, floor = rules.penalty_cap, rules.floor
    record.penalty_cap = _NO_LIMIT if cap is None else round(cap * POINT)
    record.floor = -_NO_LIMIT if floor is None else round(floor * POINT)


def in_millionths(points: Any) -> np.ndarray:
    return np.rint(np.asarray(points, np.float64) * POINT).astype(np.int64)


def rescore(
    rules: Rules, laid: Any, left: Any, stack: Any = None, penalty: Any = None, bonus: Any = 0
) -> np.ndarray:
    """Return the points that `rules` give for these cards laid and left. Nothing is compiled."""
    record = SimpleNamespace()
    set_scoring(record, rules)
    own = SimpleNamespace(
        stack=np.asarray(rules.stack if stack is None else stack, np.int64),
        penalty=in_millionths(rules.penalty if penalty is None else penalty),
        bonus=in_millionths(bonus),
    )
    formula = as_python(points_for)
    return formula(record, own, np.asarray(laid, np.int64), np.asarray(left, np.int64)) / POINT


@jit
def points_for(rules: Record, own: Record, laid: Any, left: Any) -> Any:
    """Return a round's points in millionths. As plain Python, it takes arrays too."""
    points = rules.per_card * laid + rules.per_cleared * (own.stack - left) + own.bonus
    points = points - np.minimum(own.penalty * left, rules.penalty_cap)
    return np.maximum(points + rules.out_bonus * (left == 0), rules.floor)


@jit
def points_now(table: Record, seat: Record) -> int:
    left = np.int64(seat.stack_end) - np.int64(seat.stack_top)
    return points_for(table.rules, seat.traits, seat.laid, left)


@jit
def score_round(table: Record) -> None:
    """Score the round as it stands, share the win, and see whether the game is over."""
    rules = table.rules
    for number in range(rules.players):
        seat = table.seats[number]
        seat.points = points_now(table, seat)
        seat.total += seat.points
    _share_wins(table)

    table.game_over = table.round + 1 == rules.most_rounds
    table.game_ending = GameEnding.MAX_ROUNDS.value if rules.target else GameEnding.ROUNDS.value
    for number in range(rules.players):
        if rules.target and table.seats[number].total >= rules.target:
            table.game_over, table.game_ending = True, GameEnding.TARGET.value


@jit
def _share_wins(table: Record) -> None:
    seats, players = table.seats, table.rules.players
    most_points, highest_total = seats[0].points, seats[0].total
    for number in range(players):
        most_points = max(most_points, seats[number].points)
        highest_total = max(highest_total, seats[number].total)
    winners = leaders = 0
    for number in range(players):
        winners += seats[number].points == most_points
        leaders += seats[number].total == highest_total
    for number in range(players):
        seats[number].win = (seats[number].points == most_points) / winners
        seats[number].game_win = (seats[number].total == highest_total) / leaders
