"""How many rounds a family must write down, found by asking `why` of simulated sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import product

import numpy as np

from ..core.intervals import Estimate, TooLittleData, wilson
from .why.emulator import Traits
from .why.posterior import Tables
from .why.priors import EVENING, HABIT
from .why.scores import Feature, Kept, Scores

MATTERS = 0.05
"""A share of the rounds. Shuffling must be worth so much to be sought, and skill known so well."""
_SURE, _DRAWS = 0.95, 500
_FEWEST_EVENINGS = 1000


class Lesson(StrEnum):
    BETTER = "better"  # whether the first player is above the table's level
    SHUFFLING = "shuffling"  # whether shuffling helps or harms them
    SIZE = "size"  # their share of wins by skill alone


@dataclass(frozen=True)
class Learning:
    lesson: Lesson
    kept: Kept
    learnt: dict[int, Estimate]
    """By a sheet's rounds, the share of sheets that are sure of it, and right."""
    misled: Estimate
    """The share of all those sheets that are sure, and wrong."""
    rounds: Estimate
    """With which half of the sheets have learnt it; infinite if that is more than were tried."""


def own_sheet(traits: Traits, games: Scores, lengths: Sequence[int], sheets: int) -> list[Learning]:
    """`traits[HABIT]` is 0 for a thorough shuffle. Some games are sheets, and the rest teach."""
    order, evenings = (
        np.random.default_rng(0).permutation(len(games.points)),
        games.rounds // EVENING,
    )
    tested, taught = order[:sheets], order[sheets:]
    if len(taught) * evenings < _FEWEST_EVENINGS:
        raise TooLittleData(f"it takes {_FEWEST_EVENINGS * EVENING:,} rounds besides the sheets")
    repeated = {name: values[taught].repeat(evenings, axis=0) for name, values in traits.items()}
    seats = range(games.points.shape[-1])
    tables = Tables(repeated, seats, games[taught].cut_into(EVENING), unstated=())
    truth = _effects(tables, {name: values[tested] for name, values in traits.items()})
    verdicts: dict[tuple[Lesson, Kept], dict[int, list[int]]] = {}
    for kept, rounds, (place, game) in product(Kept, lengths, enumerate(tested)):
        sheet, random = games[game, :rounds].keeping(kept), np.random.default_rng(game)
        found = _effects(tables, tables.given(sheet, random, _DRAWS).traits)
        for lesson, verdict in _verdicts(found, truth[:, place]).items():
            verdicts.setdefault((lesson, kept), {}).setdefault(rounds, []).append(verdict)
    return [
        _learning(lesson, kept, verdicts[lesson, kept])
        for lesson, kept in product(Lesson, Kept)
        if (lesson, kept) in verdicts
    ]


def _effects(tables: Tables, traits: Traits) -> np.ndarray:
    """Return what skill gives the first player, and what shuffling then adds, at each table."""
    mixed = {**traits, HABIT: np.zeros_like(traits[HABIT])}
    skill, whole = (tables.emulator.expect(one).mean[:, 0, Feature.WIN] for one in (mixed, traits))
    return np.array([skill - 1 / traits[HABIT].shape[1], whole - skill])


def _verdicts(found: np.ndarray, truth: np.ndarray) -> dict[Lesson, int]:
    """Return 1 where a sheet is sure and right, -1 where it is sure and wrong, and else 0."""
    same_side = (np.sign(found) == np.sign(truth)[:, None]).mean(axis=1)
    other_side = (np.sign(found) == -np.sign(truth)[:, None]).mean(axis=1)
    better, shuffling = ((same_side >= _SURE).astype(int) - (other_side >= _SURE)).tolist()
    low, high = np.quantile(found[0], [0.025, 0.975])
    is_near = abs((low + high) / 2 - truth[0]) <= MATTERS
    size = 0 if high - low > 2 * MATTERS else 1 if is_near else -1
    sought = {Lesson.SHUFFLING: shuffling} if abs(truth[1]) >= MATTERS else {}
    return {Lesson.BETTER: better, Lesson.SIZE: size} | sought


def _learning(lesson: Lesson, kept: Kept, verdicts: Mapping[int, list[int]]) -> Learning:
    learnt = {rounds: wilson(some.count(1), len(some)) for rounds, some in verdicts.items()}
    every = [verdict for some in verdicts.values() for verdict in some]
    misled = wilson(every.count(-1), len(every))
    return Learning(lesson, kept, learnt, misled, rounds_for_half(learnt))


def rounds_for_half(learnt: Mapping[int, Estimate]) -> Estimate:
    """Interpolate in the logarithm of the rounds. It is never fewer than the fewest tried."""
    rounds = sorted(learnt)
    curves = np.maximum.accumulate([[(e := learnt[n]).value, e.high, e.low] for n in rounds])
    value, low, high = (
        float(np.exp(np.interp(0.5, shares, np.log(rounds), right=np.inf))) for shares in curves.T
    )
    return Estimate(value, low, high, learnt[rounds[0]].n)
