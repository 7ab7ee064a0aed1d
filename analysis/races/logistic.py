"""What decides a round: a logistic model of a win on a player's leads over the opponents."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import pandas as pd
from scipy.special import logit

from ..core.cases import Measure
from ..core.clusters import Games
from ..core.intervals import Estimate, TooLittleData, adjusted, through
from ..core.labels import Label
from ..core.logit import FEWEST_GAMES, LogitFit, fit_logit, require_games
from .edges import Edge, largest_edge

_HELD_OUT = 5  # every fifth game
_MOST_BINS = 10
_GAMES_A_BIN = 50
_FARTHEST = 25  # steps; leads beyond this say nothing of what one step is worth


@dataclass(frozen=True)
class Factor:
    """A column of leads over the opponents, and the change in it whose effect is wanted."""

    column: str
    """Holds the player's value less the mean of the opponents'."""
    change: str
    """The change whose effect is wanted, in words."""
    step: float = 1.0
    """That change, in the column's units."""
    follows: bool = False
    """Whether earlier factors may act through this one, as a shuffle does through the row."""


@dataclass(frozen=True)
class Effect:
    change: str
    gain: Estimate
    """The win rate that this change adds to an otherwise even game."""
    sway: float
    """How much this factor moved the log odds in play (root mean square)."""
    tangled: bool
    """Whether `change` names several factors that always went together, as they were played."""
    factor: Factor = field(repr=False)
    """The factor, or the first of those several."""


@dataclass(frozen=True)
class Bin:
    predicted: float
    observed: Estimate


@dataclass(frozen=True)
class WinModel:
    effects: tuple[Effect, ...]
    even: float
    rounds: int
    calibration: tuple[Bin, ...]
    """Of a fit to four games in five, on the fifth. Empty if there are too few games."""
    right: Estimate | None
    """With two players: how often that fit's favourite wins a held-out round."""
    label: str = ""


@dataclass(frozen=True)
class Decider:
    """What swayed rounds most, among the effects that stand out."""

    effect: Effect
    edge: Edge
    others: tuple[Effect, ...]
    """The rest that stand out in the same setting."""


def find_decider(models: Mapping[Label, WinModel]) -> Decider | None:
    """Look in the first case; None if nothing stands out there."""
    case = next(iter(models)).case
    clear = {k: [e for e in model.effects if e.gain.excludes(0)] for k, model in models.items()}
    first = next((label for label in models if label.case == case and clear[label]), None)
    if first is None:
        return None
    main = clear[first][0]
    edge = largest_edge(
        {
            label: _chance(effect, models[label].even)
            for label in dict.fromkeys([first, *models])
            for effect in models[label].effects
            if effect.change == main.change
        }
    )
    return Decider(main, edge, tuple(e for e in clear[edge.label] if e.change != main.change))


def _chance(effect: Effect, even: float) -> Measure:
    return Measure(through(lambda gain: even + gain, effect.gain), even, is_share=True)


def fit_win_model(leads: pd.DataFrame, factors: Sequence[Factor], players: int = 2) -> WinModel:
    """Fit `win` on the factors, from one player's line for each round, with its `game`.

    A factor in which nobody leads is left out. The effects' intervals hold together at 95%.
    """
    games = Games(leads["game"])
    require_games(games)
    factors = [factor for factor in factors if leads[factor.column].abs().max() > 1e-9]
    if not factors:
        raise TooLittleData("the players differ in nothing that the model knows")
    design = leads[[factor.column for factor in factors]].to_numpy(np.float64, copy=True)
    sizes = np.abs(design).max(axis=0)
    design /= sizes  # so that no product overflows
    groups = _tangles(design)
    kept = [factors[group[0]] for group in groups]
    design = design[:, [group[0] for group in groups]]
    for place, factor in enumerate(kept):
        if factor.follows and place:  # keep only what the earlier factors do not explain
            before = design[:, :place]
            design[:, place] -= before @ np.linalg.lstsq(before, design[:, place])[0]
    if players > 2:  # one of two has the other's chances mirrored, and needs no constant
        design = np.column_stack([design, np.ones(len(design))])
    wins, even = leads["win"].to_numpy(np.float64), 1 / players
    fit = fit_logit(design, wins, games, float(logit(even)))
    level = adjusted(0.95, len(groups))
    effects = [
        _effect(fit, design, place, [factors[i] for i in group], sizes[group[0]], even, level)
        for place, group in enumerate(groups)
    ]
    bins, right = _calibrate(design, wins, games, even)
    effects.sort(key=lambda effect: -effect.sway)
    return WinModel(tuple(effects), even, len(wins), bins, right if players == 2 else None)


def _tangles(design: np.ndarray) -> list[list[int]]:
    """Group columns: each that adds something new, then those that follow from it."""
    products = design.T @ design
    size = np.sqrt(np.diag(products))
    products /= np.outer(size, size)
    groups: list[list[int]] = []
    for column in range(len(products)):
        heads = [group[0] for group in groups]
        weights = np.linalg.solve(products[np.ix_(heads, heads)], products[heads, column])
        if 1 - weights @ products[heads, column] > 1e-8:
            groups.append([column])
            continue
        for group, weight in zip(groups, weights, strict=True):
            if abs(weight) > 1e-6:
                group.append(column)
    return groups


def _effect(
    fit: LogitFit,
    design: np.ndarray,
    place: int,
    group: list[Factor],
    size: float,
    even: float,
    level: float,
) -> Effect:
    """The design's column is in units of `size`."""
    column, point = design[:, place], np.zeros(design.shape[1])
    step, change, name = group[0].step / size, group[0].change, group[0].column.replace("_", " ")
    typical = float(np.median(np.abs(column[np.abs(column) > 1e-12])))
    if others := [factor.column.replace("_", " ") for factor in group[1:]]:
        step = math.copysign(np.abs(column).max(), step)
        change = f"the lead in {name} with all that went with it ({'; '.join(others)})"
    elif typical > _FARTHEST * abs(step):
        step, change = math.copysign(typical, step), f"as wide a gap in {name} as was played"
    point[place] = step
    sway = abs(float(fit.coefficients[place])) * math.sqrt(float(np.mean(column**2)))
    return Effect(change, fit.gain(point, even, level), sway, bool(others), group[0])


def _calibrate(
    design: np.ndarray, wins: np.ndarray, games: Games, even: float
) -> tuple[tuple[Bin, ...], Estimate | None]:
    held = games.index % _HELD_OUT == 0
    tested, offset = Games(games.index[held]), float(logit(even))
    if len(tested) < max(FEWEST_GAMES, 2 * design.shape[1]):
        return (), None
    fit = fit_logit(design[~held], wins[~held], Games(games.index[~held]), offset)
    chances, won = fit.chance(design[held], offset), wins[held]
    count = min(max(len(tested) // _GAMES_A_BIN, 2), _MOST_BINS)
    edges = [*np.unique(np.quantile(chances, np.arange(count) / count)), math.inf]
    inside = [(low <= chances) & (chances < high) for low, high in pairwise(edges)]
    bins = tuple(Bin(float(chances[i].mean()), tested.share(won, i)) for i in inside if i.any())
    return bins, tested.share(np.where(chances >= 0.5, won, 1 - won))
