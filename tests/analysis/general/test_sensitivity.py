"""Functions whose indices and ranges are known, seen through sampling noise."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import norm, qmc

from cardluck.analysis.core.intervals import ABSENT, Estimate, TooLittleData, mean_interval, wilson
from cardluck.analysis.general.fair_count import fair_count
from cardluck.analysis.general.sensitivity import find_sensitivity
from cardluck.analysis.general.sensitivity.noise import Scale, with_errors


def points(n, keys, seed=0):
    return qmc.Sobol(keys, seed=seed).random(n).T


def as_settings(columns):
    names = "abcdefghijklmnopqrstuvwxyz"
    plain = [np.asarray(column).tolist() for column in columns]
    return [dict(zip(names, values, strict=False)) for values in zip(*plain, strict=True)]


def seen(truth, error, seed=0):
    values = truth + error * np.random.default_rng(seed).normal(size=len(truth))
    return [Estimate(v, v - 1.96 * error, v + 1.96 * error, 10**6) for v in values]


def shares(found):
    return {one.key + (one.second_key or ""): one.share for one in found.drivers + found.pairs}


@pytest.mark.parametrize(("error", "within"), [(0, 0.02), (2, 0.07)])
def test_it_recovers_the_indices_of_ishigamis_function(error, within):
    a, b, c, _ = columns = math.pi * (2 * points(512, 4) - 1)
    truth = np.sin(a) + 7 * np.sin(b) ** 2 + 0.1 * c**4 * np.sin(a)
    found = find_sensitivity(as_settings(columns), seen(truth, error))
    known = {"a": 0.3139, "b": 0.4424, "c": 0, "d": 0, "ac": 0.2437}
    assert {key: shares(found)[key] for key in known} == pytest.approx(known, abs=within)
    assert [one.key for one in found.drivers[:2]] == ["b", "a"]


def test_it_recovers_choices_and_numbers_among_many_idle_keys():
    first, second, third, *idle = points(256, 19)
    kind, flag = np.array(["x", "y", "z"])[(3 * first).astype(int)], third < 0.5
    truth = 3.0 * (kind == "y") - norm.ppf(second) + 2.0 * flag  # variances 2, 1 and 1
    columns = [kind, np.exp(norm.ppf(second)), flag, *idle]
    found = [find_sensitivity(as_settings(columns), seen(truth, 1.0, seed)) for seed in range(8)]
    each = pd.DataFrame(map(shares, found)).fillna(0)
    known = dict.fromkeys(each, 0) | {"a": 0.5, "b": 0.25, "c": 0.25}
    assert each.mean().to_dict() == pytest.approx(known, abs=0.035)  # three standard errors
    assert found[0].drivers[0].error == pytest.approx(each["a"].std(), rel=0.5)
    ends = {one.key: one.ends for one in found[0].drivers}
    assert ends["a"][1].values == {"a": "y"}
    assert [end.ranks["b"] for end in ends["b"]] == [0.9, 0.1]
    assert [end.headline.value for end in ends["c"]] == pytest.approx([1, 3], abs=0.2)


def test_noise_neither_widens_the_range_nor_dilutes_a_share():
    columns = points(256, 5)
    truth = 0.45 + 0.1 * columns[0]  # as wide as the noise of 200 games
    found = [find_sensitivity(as_settings(columns), seen(truth, 0.035, s)) for s in range(20)]
    ends = np.mean([[one.range.low, one.range.high] for one in found], axis=0)
    assert ends == pytest.approx([0.455, 0.545], abs=0.004)
    assert np.mean([shares(one)["a"] for one in found]) > 0.93


def test_a_spread_that_no_key_explains_keeps_its_true_width():
    truth = norm.ppf(points(512, 1, seed=1)[0])
    truth = np.random.default_rng(5).permutation(truth)
    found = find_sensitivity(as_settings(points(512, 3)), seen(truth, 1.0))
    assert (found.range.low, found.range.high) == pytest.approx((-1.645, 1.645), abs=0.25)
    assert found.matters
    assert not any(shares(found).values())


@pytest.mark.parametrize("drawn", [[0.6, 1.4, 1.1, 0.9], ["x", "y", "z", "x"]])
def test_an_only_key_explains_all_of_a_spread_however_few_the_settings(drawn):
    varied = as_settings([drawn, [1] * 4])
    found = find_sensitivity(varied, seen(np.array([0.3, 0.8, 0.5, 0.55]), 0.02))
    assert shares(found) == {"a": 1, "b": 0}
    assert len(found.drivers[0].ends) == 2
    assert shares(find_sensitivity(varied, seen(np.full(4, 0.5), 0.02))) == {"a": 0, "b": 0}


def test_once_the_spread_stands_out_its_cause_needs_only_the_usual_evidence():
    varied = as_settings([[0, 0, 1, 1], [0, 1, 0, 1]])
    rates = [wilson(wins, 200) for wins in (28, 42, 178, 162)]
    assert shares(find_sensitivity(varied, rates, Scale.SHARE))["a"] > 0.9


@pytest.mark.parametrize(("chance", "games"), [(0.5, 20), (0.7, 500), (0.004, 300)])
def test_idle_keys_are_found_not_to_matter(chance, games):
    varied, rng = as_settings(points(64, 6)), np.random.default_rng(0)
    draws = [[wilson(wins, games) for wins in rng.binomial(games, chance, 64)] for _ in range(40)]
    found = [find_sensitivity(varied, estimates, Scale.SHARE) for estimates in draws]
    idle = [one for one in found if not one.matters]
    assert len(idle) >= 38
    assert all(one.range.low == one.range.high and not any(shares(one).values()) for one in idle)
    assert all(one.hidden.low < one.range.value < one.hidden.high for one in idle)


@given(st.integers(2, 10_000), st.floats(0, 1))
def test_wilsons_interval_gives_back_the_error_of_its_mean(games, share):
    wins = round(share * games)
    _, of_share = with_errors([wilson(wins, games)], Scale.SHARE)
    _, of_mean = with_errors([mean_interval(np.arange(games) < wins)], Scale.MEAN)
    assert of_share == pytest.approx(of_mean, rel=1e-4, abs=1e-9)


def test_a_wait_is_taken_by_its_logarithm():
    columns = points(128, 2)
    logs = seen(2 * columns[0] + 2 * columns[1], 0.1)
    waits = [Estimate(*np.exp([e.value, e.low, e.high]), e.n) for e in logs]
    found = find_sensitivity(as_settings(columns), waits, Scale.FACTOR)
    assert shares(found) == pytest.approx({"a": 0.5, "b": 0.5}, abs=0.03)
    assert found.range.value == pytest.approx(math.exp(2), rel=0.1)


def test_a_value_that_a_sweep_did_not_reach_stays_at_its_limit():
    columns = points(64, 2)
    beyond = Estimate(-math.inf, -math.inf, -math.inf, 100)
    estimates = [beyond if e.value < 0.25 else e for e in seen(columns[0], 0.05)]
    found = find_sensitivity(as_settings(columns), estimates, limits=(0.25, 2))
    assert (found.range.low, found.unmeasured) == (0.25, 0)


def test_settings_without_an_estimate_are_counted_and_too_many_are_refused():
    columns = points(16, 2)
    varied, estimates = as_settings(columns), seen(columns[0], 0.01)
    assert find_sensitivity(varied, [*estimates[:13], *[ABSENT] * 3]).unmeasured == 3
    with pytest.raises(TooLittleData, match="in 8 settings, and has one in 7"):
        find_sensitivity(varied, [*estimates[:7], *[ABSENT] * 9])


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.integers(0, 10), st.floats(0, 1), st.sampled_from([None, "x", [1], {"m": 2}])),
        min_size=4,
        max_size=24,
    )
)
def test_any_estimates_give_a_range_within_them_and_shares_of_one_whole(lines):
    varied = [{"a": number, "b": choice, "c": 1} for _, number, choice in lines]
    rates = [wilson(wins, 10) for wins, *_ in lines]
    found = find_sensitivity(varied, rates, Scale.SHARE)
    values, spread = [rate.value for rate in rates], found.range
    assert min(values) <= spread.low <= spread.value <= spread.high <= max(values)
    each = [one.share for one in found.drivers]
    assert each == sorted(each, reverse=True)
    assert 0 <= sum(shares(found).values()) <= 1 + 1e-9


@pytest.mark.parametrize("kept", [0.5, -0.5])
def test_the_fair_count_is_where_a_fading_edge_falls_below_a_point(kept):
    chances = {count: 0.5 + 0.48 * kept**count for count in (0, 1, 2, 3, 5)}  # 0.0075 after six
    rng = np.random.default_rng(0)
    wins = pd.DataFrame({count: rng.random(20_000) < p for count, p in chances.items()})
    found = fair_count(wins.astype(float))
    assert round(found.value) == 6
    assert not found.excludes(math.log2(48) + 0.5)
    with pytest.raises(TooLittleData, match="3 counts above 0"):
        fair_count(wins[[0, 1, 2]])
