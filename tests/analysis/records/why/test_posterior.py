"""A toy race whose posterior is known: speed adds to the points, and a habit to the cards laid."""

import numpy as np
import pytest

from cardluck.analysis.records.why.emulator import relative_log_speed
from cardluck.analysis.records.why.explanation import outruns_prior, typical_table
from cardluck.analysis.records.why.posterior import Tables
from cardluck.analysis.records.why.priors import HABIT, SPREADS, WIDEST
from cardluck.analysis.records.why.scores import Feature, Kept, Scores
from cardluck.analysis.records.why.sharper import sharper

SLOPE, NOISE, SPREAD = 10, 4, 0.2


def play(traits, rounds, random, memory=0.0):
    """The habit moves cards from `laid` to the stack, which points alone cannot show."""
    shape = len(traits["speed"]), rounds, traits["speed"].shape[1]
    luck = random.standard_normal(shape)
    for step in range(1, rounds):
        luck[:, step] = memory * luck[:, step - 1] + np.sqrt(1 - memory**2) * luck[:, step]
    points = SLOPE * relative_log_speed(traits)[:, None] + NOISE * luck
    left = 5 + 2 * traits[HABIT][:, None] + random.standard_normal(shape)
    return Scores(points, points + 2 * left, left)


def draw(tables, seats, random, spread=SPREAD):
    speeds = np.exp(spread * random.standard_normal((tables, seats)))
    return {"speed": speeds, HABIT: random.integers(2, size=(tables, seats)).astype(float)}


def learnt(seats, memory=0.0, spread=SPREAD, unstated=()):
    random = np.random.default_rng(seats)
    traits = draw(4000, seats, random, spread)
    return Tables(traits, [0] * seats, play(traits, 25, random, memory), unstated)


@pytest.fixture(scope="module")
def two():
    return learnt(2)


def sheet_at(speeds, habits, rounds, seed=0):
    traits = {"speed": np.array([speeds], float), HABIT: np.array([habits], float)}
    return play(traits, rounds, np.random.default_rng(seed))[0]


@pytest.mark.parametrize("rounds", [5, 40, 400])
def test_the_posterior_of_speed_is_the_exact_one(two, rounds):
    sheet = sheet_at([1.2, 1 / 1.2], [0, 0], rounds).keeping(Kept.POINTS)
    logs = relative_log_speed(two.given(sheet, np.random.default_rng(1)).traits)[:, 0]
    seen, noise = np.diff(-sheet.points.mean(axis=0))[0] / 2 / SLOPE, NOISE**2 / SLOPE**2 / 2
    precision = 2 / SPREAD**2 + rounds / noise
    error = precision**-0.5
    assert logs.mean() == pytest.approx(seen * rounds / noise / precision, abs=0.4 * error)
    assert logs.std() == pytest.approx(error, rel=0.2)


@pytest.mark.parametrize(("seats", "memory"), [(2, 0.5), (4, 0.0)])
def test_intervals_hold_the_truth_even_where_rounds_depend_on_each_other(seats, memory):
    tables, random = learnt(seats, memory), np.random.default_rng(7)
    truth = draw(40, seats, random)
    sheets, logs = play(truth, 30, random, memory), relative_log_speed(truth)
    misses = []
    for table in range(40):
        found = relative_log_speed(tables.given(sheets[table], random, 300).traits)
        misses += [*((found.mean(axis=0) - logs[table]) / found.std(axis=0))]
    assert np.std(misses) == pytest.approx(1, abs=0.22)  # 1.7 if the memory were ignored


def test_only_the_rounds_with_cards_tell_the_habit(two):
    sheet, random = sheet_at([1, 1], [1, 0], 30), np.random.default_rng(0)
    points = two.given(sheet.keeping(Kept.POINTS), random)
    assert points.traits[HABIT].mean(axis=0) == pytest.approx([0.5, 0.5], abs=0.12)
    sheet.laid[:22] = np.nan
    assert [(kept, part.rounds) for kept, part in sheet.parts()] == [("cards", 8), ("points", 22)]
    both = two.given(sheet, random)
    assert both.traits[HABIT].mean(axis=0) == pytest.approx([1, 0], abs=0.03)
    assert typical_table(both, two.emulator)[HABIT].tolist() == [[1, 0]]


def test_wins_alone_say_less_than_points(two):
    sheet, random = sheet_at([1.1, 0.9], [0, 0], 60), np.random.default_rng(0)
    wins, points = (two.given(sheet.keeping(k), random).speeds()[0] for k in list(Kept)[:2])
    assert wins.high - wins.low > 1.1 * (points.high - points.low)


def test_the_emulator_gives_the_chance_of_a_win(two):
    traits = {"speed": np.array([[1.2, 1 / 1.2]]), HABIT: np.zeros((1, 2))}
    exact = 0.7404  # Φ(2 × 10 × ln 1.2 / (4√2))
    assert two.emulator.expect(traits).mean[0, 0, Feature.WIN] == pytest.approx(exact, abs=0.015)


def test_more_rounds_are_forecast_to_help_as_they_do(two):
    sheet = sheet_at([1, 1], [0, 0], 100).keeping(Kept.POINTS)
    posterior = two.given(sheet, np.random.default_rng(0))
    found = sharper(posterior, relative_log_speed(posterior.traits)[:, 0], Kept.POINTS)
    assert found.writing[Kept.POINTS] / found.now == pytest.approx(0.5**0.5, abs=0.06)
    assert found.knowing_shuffles / found.now > 0.97


def test_unstated_speeds_have_the_mixed_prior_and_a_sheet_can_outrun_it():
    tables, random = learnt(2, spread=WIDEST, unstated=[0, 1]), np.random.default_rng(0)
    nothing = Scores(*np.zeros((3, 0, 2)))
    spread = np.sqrt(sum(chance * spread**2 for spread, chance in SPREADS.items()) / 2)
    prior = relative_log_speed(tables.given(nothing, random).traits)
    assert prior.std() == pytest.approx(spread, rel=0.08)
    usual, lopsided = (tables.given(sheet_at([s, 1], [0, 0], 100), random) for s in (1.5, 6))
    assert [outruns_prior(one, [0, 1]) for one in (usual, lopsided)] == [False, True]
