"""What other stacks, rows and turns would do, and which would leave the smallest plan."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from ...core.rounds import Rounds
from .bonuses import Balance, round_bonuses
from .table import LEVERS, Handicaps, Table

_SWEEPS = 6
_MOST_DEALT = 0.75
"""Of the deck. The rest is left for the hand."""
_LONGER_ROW = 3

Choices = dict[str, list[int]]
"""For one kind of player: the values to try of each lever."""
Effects = list[dict[str, dict[int, np.ndarray]]]
"""By kind of player, lever and value: what that adds to each kind's points a round."""


def choices_near(table: Table, plan: Handicaps, reach: float) -> list[Choices]:
    """A stack moves by the share `reach` of itself and by at least a card, and a row by a card."""
    choices = []
    for own, start in zip(plan, table.start, strict=True):
        room = max(int(_MOST_DEALT * table.deck), start.stack + start.row) - own.stack - own.row
        step = max(round(reach * own.stack), 1)
        longest = own.row + (room > 0 and own.row < start.row + _LONGER_ROW)
        tallest = own.stack + min(step, room - (longest - own.row))
        rows = {max(own.row - 1, min(start.row, 1)), own.row, longest}
        stacks = {max(own.stack - step, 1), own.stack, tallest}
        turns = {1, min(2, start.turn), start.turn}
        choices.append(dict(zip(LEVERS, map(sorted, (stacks, rows, turns)), strict=True)))
    return choices


def fit_effects(
    table: Table, plan: Handicaps, choices: Sequence[Choices], rounds: Rounds, points: np.ndarray
) -> Effects:
    """Fit everyone's `points` to everyone's levers, in rounds for which those were drawn at random.

    A small stack not only spares its owner a penalty: it cuts the others' rounds short too.
    """
    drawn = {lever: rounds[lever] for lever in LEVERS}
    terms = [
        (seat, lever, value)
        for seat, kind in enumerate(table.kinds)
        for lever, values in choices[kind].items()
        for value in values
        if value != getattr(plan[kind], lever)
    ]
    columns = [drawn[lever][:, seat] == value for seat, lever, value in terms]
    design = np.column_stack([*columns, np.ones(len(rounds))])
    fitted = np.linalg.lstsq(design.T @ design, design.T @ points, rcond=None)[0]
    effects: Effects = [
        {lever: {value: np.zeros(len(plan)) for value in values} for lever, values in own.items()}
        for own in choices
    ]
    for (seat, lever, value), effect in zip(terms, fitted, strict=False):
        effects[table.kinds[seat]][lever][value] += table.by_kind(effect)
    for own in effects:
        tried, known = list(own["stack"]), np.array(list(own["stack"].values())).T
        own["stack"] = {
            stack: np.array([np.interp(stack, tried, kind) for kind in known])
            for stack in range(tried[0], tried[-1] + 1)
        }
    return effects


def plan_size(table: Table, plan: Handicaps, exact: Balance) -> float:
    """Measure a layout together with the bonuses that it still needs."""
    return table.layout_size(plan) + round_bonuses(table, exact, finely=False)[1]


def forecast(
    table: Table, plan: Handicaps, exact: Balance, effects: Effects, avoid: Sequence[Handicaps] = ()
) -> tuple[Handicaps, Balance]:
    """Return the layout near `plan` that promises the smallest plan, and its expected balance."""
    known = {tuple(own[: len(LEVERS)] for own in other) for other in avoid}

    def expected(other: Handicaps) -> Balance:
        gains = (
            effects[k][lever][getattr(own, lever)]
            for k, own in enumerate(other)
            for lever in LEVERS
        )
        return replace(exact, bonuses=exact.bonuses - sum(gains))

    def size(other: Handicaps) -> float:
        if tuple(own[: len(LEVERS)] for own in other) in known:
            return np.inf
        return plan_size(table, other, expected(other))

    best = plan
    for _ in range(_SWEEPS):
        earlier = best
        for kind, lever in product(range(len(plan)), LEVERS):
            moved = (best[kind]._replace(**{lever: value}) for value in effects[kind][lever])
            best = min([best, *((*best[:kind], own, *best[kind + 1 :]) for own in moved)], key=size)
        if best == earlier:
            break
    return best, expected(best)
