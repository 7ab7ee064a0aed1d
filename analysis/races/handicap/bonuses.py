"""The bonuses that even a table, given its stacks, rows and turns."""

from dataclasses import dataclass

import numpy as np

from .rescored import Rescored
from .table import Handicaps, Table, unfairness

_ITERATIONS = 12
_LEVELS = 400
_MOVES = np.array([-1, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, 1])


@dataclass(frozen=True)
class Balance:
    """What it takes to even one layout."""

    bonuses: np.ndarray
    """For each kind of player, unrounded. Adding the same to all keeps the table about even."""
    mean: float
    """The points a round that they leave a player."""
    slope: float
    """The share that a point a round is then worth."""
    takes_bonus: bool = True
    """False where so few scores are possible that a bonus would decide all games or none."""


def balance(table: Table, plan: Handicaps, played: Rescored) -> Balance:
    """Find the bonuses that would have evened the games of `plan`."""
    given, more = np.array([own.bonus for own in plan]), np.zeros(len(plan))
    totals, lengths = played.outcome(table.by_seat(more))
    if len(np.unique(totals)) <= 3 and lengths.max() == 1:
        slope = 1 / max(float(np.ptp(totals)), 1e-9)
        return Balance(given - _misses(table, played, more) / slope, totals.mean(), slope, False)
    for _ in range(_ITERATIONS):  # one pass would do, but for a floor
        means = table.by_kind(played.means(table.by_seat(more)))
        more += means.max() - means
        if np.ptp(means) < 0.01 * table.point:
            break
    # With equal means, those whose scores vary more still win more.
    level = table.by_seat(more)
    totals, lengths = played.outcome(level)
    step = max(0.3 * float(np.diff(totals).std()), table.point) / float(lengths.mean())
    gains = [
        played.shares(level + nudge)[seat] - played.shares(level - nudge)[seat]
        for seat, nudge in enumerate(step * np.eye(len(level)))
    ]
    slope = max(float(np.mean(gains)), 0.05) / (2 * step)
    for iteration in range(_ITERATIONS):  # in shrinking steps, since ties make shares jump
        more -= _misses(table, played, more) * (1 - table.even) / slope / max(iteration / 3, 1)
    return Balance(given + more, float(played.means(table.by_seat(more)).mean()), slope)


def _misses(table: Table, played: Rescored, more: np.ndarray) -> np.ndarray:
    return table.by_kind(played.shares(table.by_seat(more))) - table.even


def round_bonuses(table: Table, exact: Balance, finely: bool = True) -> tuple[np.ndarray, float]:
    """Return the bonuses with the least size and unfairness together, and that sum.

    At each level that might be added to all, every kind of player keeps their bonus or takes the
    nearest in whole, half or quarter points. Unless `finely`, they take it unrounded, since a
    rough balance cannot tell which fraction it will be.
    """
    start = np.array([own.bonus for own in table.start])
    unchanged = start - exact.bonuses
    lowest = max(unchanged.min() - table.point, table.least_mean - exact.mean)
    levels = np.linspace(lowest, max(unchanged.max(), lowest) + table.point, _LEVELS)
    levels = np.concatenate([levels, unchanged[unchanged >= lowest]])
    wanted = exact.bonuses + levels[:, None]
    grains = table.point * np.array([1, 0.5, 0.25])
    changed = [(wanted / grain).round() * grain for grain in grains] if finely else [wanted]
    options = np.array([np.broadcast_to(start, wanted.shape), *changed * exact.takes_bonus])
    costs = table.bonus_sizes(options, finely) + unfairness((options - wanted) * exact.slope)
    sums = costs.min(axis=0) @ table.seats
    best = int(sums.argmin())
    return options[costs[:, best].argmin(axis=0), best, np.arange(len(start))], float(sums[best])


def settle(table: Table, plan: Handicaps, played: Rescored) -> tuple[Handicaps, float]:
    """Give `plan` the bonuses that suit its games best, in points that people can add up.

    Also returns how far that leaves the furthest player from an even share.
    """
    exact, given = balance(table, plan, played), np.array([own.bonus for own in plan])

    def cost(bonuses: np.ndarray) -> float:
        misses = _misses(table, played, bonuses - given)
        return float((table.bonus_sizes(bonuses) + unfairness(misses)) @ table.seats)

    best, _ = round_bonuses(table, exact)
    for _ in range(_ITERATIONS * exact.takes_bonus):
        earlier = best
        for own in (*np.eye(len(plan)), np.ones(len(plan))):
            best = min([best, *(best + table.point * np.outer(_MOVES, own))], key=cost)
        if best is earlier:
            break
    return with_bonuses(plan, best), float(np.abs(_misses(table, played, best - given)).max())


def with_bonuses(plan: Handicaps, bonuses: np.ndarray) -> Handicaps:
    plain = (bonuses.round(6) + 0.0).tolist()
    return tuple(own._replace(bonus=bonus) for own, bonus in zip(plan, plain, strict=True))
