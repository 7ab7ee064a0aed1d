"""Made-up rounds whose measures, and so whose best rules, are known."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.races.trade_offs import Candidate, Goal, compared, find_trade_offs, unbeaten
from cardluck.analysis.races.trade_offs.measures import Measure, Play
from cardluck.analysis.races.trade_offs.tables import at_tables

LENGTH, STALLS, CLOSE = Measure.LENGTH, Measure.STALLS, Measure.CLOSE_FINISHES


def score(laid, left):
    return laid - 2 * left


def play(seconds=60, stalls=0.2, close=0.3, edge=1.0, games=2000, rounds=1, seed=0):
    rng, n = np.random.default_rng(seed), games * rounds
    table = {
        "game": np.arange(n) // rounds,
        "round": np.arange(n) % rounds,
        "duration": seconds * rng.uniform(0.5, 1.5, n),
        "stalls": (rng.random(n) < stalls).astype(int),
        "ending": "out",
    }
    left = np.where(rng.random(n) < close, 2, 3)
    ann = {"player": "Ann", "stack_left": left, "laid": 2 * left + rng.normal(edge, 5, n).round()}
    bob = {"player": "Bob", "stack_left": 0, "laid": 0}
    rows = pd.concat(pd.DataFrame(table | one) for one in (ann, bob))
    return Play(rows, kinds={"Ann": "Ann", "Bob": "Bob"}, lazy=["Ann"])


def candidate(name, measures=(LENGTH, STALLS, CLOSE), **truth):
    return Candidate({name: 1} if name else {}, dict.fromkeys(measures, play(**truth)), score)


def names(trials):
    return ["".join(trial.changes) for trial in trials]


@pytest.mark.parametrize(
    ("measure", "truth"),
    [
        (LENGTH, 60),
        (STALLS, 0.2),
        (Measure.DEADLOCKS, 0),
        (CLOSE, 0.3),
        (Measure.SHUFFLE_GAIN, 0.0788),  # the mean of Φ(0.1) and Φ(0.3), less a half
    ],
)
def test_a_measure_covers_its_true_value(measure, truth):
    assert not play(games=20_000).measure(measure, score).estimate.excludes(truth)


def test_minutes_are_those_until_a_steady_edge_leads():
    minutes = play(edge=2, games=20_000).measure(Measure.MINUTES, score).estimate
    assert not minutes.excludes(17.5)  # (2n − ½) / (5.01 √n) = 1.645, at a minute a round


def test_a_comeback_is_a_win_from_behind_at_halfway():
    laid = {"Ann": [0, 9, 5, 0, 3, 4, 1, 2], "Bob": [5, 0, 0, 1, 3, 0, 2, 1]}  # yes, no, no, half
    table = {"game": np.arange(80) // 2, "round": np.arange(80) % 2, "stack_left": 0}
    rows = pd.concat(pd.DataFrame(table | {"player": p, "laid": laid[p] * 10}) for p in laid)
    assert Play(rows).measure(Measure.COMEBACKS, score).estimate.value == 1.5 / 4


def test_the_best_keep_the_limits_and_are_beaten_on_no_aim():
    every = [
        candidate(""),
        candidate("calm", seconds=50, stalls=0.05),
        candidate("quick", seconds=40),
        candidate("beaten", seconds=55, stalls=0.1),
        candidate("dull", seconds=30, stalls=0, close=0.1),
        candidate("unplayed", games=4),
    ]
    found = find_trade_offs(every, [LENGTH, STALLS], [Goal(CLOSE)])
    assert names(found.best) == ["quick", "calm"]
    assert found.trials[4].missed == (CLOSE,)
    assert found.best[0].against_usual[LENGTH].within(0.666, 0.667)  # paired, so no noise is left
    assert [changes for changes, _ in found.left_out] == [{"unplayed": 1}]
    limits = {
        Goal(CLOSE, 0.05, relative=False): ["dull"],
        Goal(CLOSE, 0.25): ["dull"],
        Goal(LENGTH, 45, relative=False, worse=-1): ["calm"],
        Goal(LENGTH, 0.4): [],
    }
    assert {one: names(find_trade_offs(every, [LENGTH], [one]).best) for one in limits} == limits


def test_the_luck_that_chooses_among_equal_rules_is_not_reported_as_a_gain():
    gains = []
    for seed in range(0, 120, 8):
        equal = [candidate("x" * n, [STALLS], games=200, seed=seed + n) for n in range(8)]
        gains.append(find_trade_offs(equal, [STALLS]).best[0].figures[STALLS].value - 0.2)
    assert abs(np.mean(gains)) < 0.025  # the best of eight, in the same games, would gain 0.057


def test_a_card_fails_at_tables_only_beyond_noise():
    goals = [Goal(LENGTH), Goal(STALLS), Goal(CLOSE)]
    settings, trials = [{"x": x} for x in np.linspace(0, 1, 12).tolist()], []
    for seed, setting in enumerate(settings):
        usual = candidate("", seed=seed).figures()
        card = candidate("card", seconds=50, stalls=0.3 * setting["x"], seed=99 + seed).figures()
        trials.append(compared({}, card, usual, goals))
    found = at_tables(settings, trials, goals)
    assert (found.failed, found.unsure) == ((Goal(STALLS),), (Goal(CLOSE),))


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=12))
def test_all_that_is_left_out_is_beaten_by_something_kept(costs):
    def beats(one, other):
        return one != other and one[0] <= other[0] and one[1] <= other[1]

    kept = [costs[at] for at in unbeaten(costs)]
    assert all((own in kept) != any(beats(one, own) for one in kept) for own in costs)
