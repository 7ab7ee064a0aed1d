import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

from cardluck.analysis.records.posterior import (
    Prior,
    more_games_to_settle,
    win_share,
    worse_given_margins,
    worse_given_record,
)
from cardluck.analysis.records.win_curve import WinCurve
from cardluck.analysis.records.worse import more_if_looking


@pytest.mark.parametrize("sd", [0.001, 0.1, 0.5, 1, 3, 100])
def test_one_loss_has_a_closed_form(sd):
    exact = 0.5 + math.atan(sd) / math.pi
    assert worse_given_record(0, 1, Prior(sd)).p_worse == pytest.approx(exact, abs=1e-8)
    assert worse_given_margins([-7], Prior(sd)).p_worse == pytest.approx(exact, abs=1e-6)


@pytest.mark.parametrize(("wins", "losses", "known"), [(3, 7, 0.843126), (206, 209, 0.558131)])
def test_records_match_quadrature(wins, losses, known):
    assert worse_given_record(wins, losses, Prior(0.5)).p_worse == pytest.approx(known, abs=1e-6)


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (3, 7), (40, 2), (5000, 5100)])
def test_a_gap_sd_of_one_is_a_uniform_prior_on_the_share(wins, losses):
    belief, exact = worse_given_record(wins, losses, Prior(1)), stats.beta(wins + 1, losses + 1)
    share = win_share(belief.gap(wins + losses))
    assert belief.p_worse == pytest.approx(exact.cdf(0.5), abs=1e-8)
    assert [share.low, share.high] == pytest.approx(exact.ppf([0.025, 0.975]), abs=1e-3)


def test_a_huge_record_does_not_underflow():
    close = worse_given_record(10**9 - 20_000, 10**9 + 20_000, Prior(0.5))
    assert close.p_worse == pytest.approx(stats.norm.cdf(40_000 / math.sqrt(2e9)), abs=1e-4)
    assert worse_given_record(0, 10**9, Prior(0.01)).p_worse == 1


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(0, 10**6), st.floats(0.001, 50), st.floats(0, 3))
def test_one_of_two_is_worse_and_a_loss_never_helps(wins, losses, sd, bend):
    prior = Prior(sd, WinCurve(2, bend))
    mine = worse_given_record(wins, losses, prior).p_worse
    assert mine + worse_given_record(losses, wins, prior).p_worse == pytest.approx(1)
    assert worse_given_record(wins, losses + 1, prior).p_worse >= mine - 1e-9


def test_margins_follow_the_noncentral_t():
    margins = np.array([4, -11, 7, -2, -15, -6, 1.5])
    t, n = stats.ttest_1samp(margins, 0).statistic, len(margins)

    def density(gap):
        return stats.nct.pdf(t, n - 1, gap * math.sqrt(n)) * stats.norm.pdf(gap, scale=0.5)

    exact = integrate.quad(density, -4, 0)[0] / integrate.quad(density, -4, 3)[0]
    assert worse_given_margins(margins, Prior(0.5)).p_worse == pytest.approx(exact, abs=1e-6)


def test_margins_without_variation_still_give_an_answer():
    assert worse_given_margins([0, 0, 0], Prior(0.5)).p_worse == 0.5
    assert 0.95 < worse_given_margins([-5] * 8, Prior(0.5)).p_worse <= 1


def test_of_the_losers_told_seventy_percent_about_seventy_percent_are_worse():
    random, prior = np.random.default_rng(1), Prior(0.28, WinCurve(2.4, 1.5))
    leads = random.normal(0, prior.sd, 40_000)
    games = random.integers(1, 16, len(leads))
    wins = random.binomial(games, prior.curve.chance(leads))
    records = list(zip(wins, games - wins, strict=True))
    answers = {record: worse_given_record(*record, prior).p_worse for record in set(records)}
    told = np.array([answers[record] for record in records])
    about_seventy = abs(told - 0.7) < 0.05
    assert about_seventy.sum() > 2000
    assert np.mean(leads[about_seventy] < 0) == pytest.approx(told[about_seventy].mean(), abs=0.025)


def test_so_too_where_they_are_told_on_margins():
    random, prior, n = np.random.default_rng(4), Prior(0.4), 6
    gaps = random.normal(0, prior.sd, 100_000)
    margins = 9 * random.normal(gaps[:, None], 1, (len(gaps), n))
    t = margins.mean(axis=1) / margins.std(axis=1)  # all that the answer depends on
    sample = np.argsort(t)[::1000]
    told = np.interp(t, t[sample], [worse_given_margins(margins[i], prior).p_worse for i in sample])
    about_seventy = abs(told - 0.7) < 0.05
    assert about_seventy.sum() > 8000
    assert np.mean(gaps[about_seventy] < 0) == pytest.approx(0.7, abs=0.015)


def test_the_games_said_to_settle_a_record_do_so_that_often():
    random, prior = np.random.default_rng(2), Prior(1)
    more = more_games_to_settle(4, 6, prior, chance=0.8)
    wins = random.binomial(more, random.beta(5, 7, 20_000))
    worse = stats.beta.cdf(0.5, 5 + wins, 7 + more - wins)
    assert np.mean(abs(worse - 0.5) >= 0.45) == pytest.approx(0.8, abs=0.02)
    assert more_games_to_settle(1, 20, prior, chance=0.8) == 0
    assert more_games_to_settle(10**9, 10**9, prior, chance=0.8) is None


def test_looking_after_every_game_settles_it_sooner_and_is_as_often_right():
    random, prior = np.random.default_rng(3), Prior(1)
    found = more_if_looking(4, 6, prior)
    shares, more = random.beta(5, 7, 20_000), np.arange(1, found.good_chance + 1)
    wins = np.cumsum(random.random((len(shares), len(more))) < shares[:, None], axis=1)
    possible = np.arange(len(more) + 1)[:, None]
    worse = stats.beta.cdf(0.5, 5 + possible, 7 + more - possible)[wins, more - 1]
    stopped = np.maximum.accumulate(abs(worse - 0.5) >= 0.45, axis=1)
    for games, chance in ((found.even_chance, 0.5), (found.good_chance, 0.8)):
        assert stopped[:, games - 2].mean() - 0.01 < chance < stopped[:, games - 1].mean() + 0.01
    said_worse = worse[np.arange(len(shares)), stopped.argmax(axis=1)] > 0.5
    right = (said_worse == (shares < 0.5))[stopped[:, -1]].mean()
    assert found.right == pytest.approx(right, abs=0.005)
    assert found.right >= 0.95
    assert found.even_chance < more_games_to_settle(4, 6, prior, chance=0.5)
    assert more_if_looking(1, 20, prior).good_chance == 0
    assert more_if_looking(10**9, 10**9, prior).even_chance is None
