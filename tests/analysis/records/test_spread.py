import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multivariate_normal, norm

from cardluck.analysis.records.posterior import Prior
from cardluck.analysis.records.score_sheet import Basis, meetings_of
from cardluck.analysis.records.spread import Meetings, check_prior, fit_skills
from cardluck.analysis.records.worse import check_population, check_record
from cardluck.jobs.worse import population

DEFAULT = population(None, None, "standard", 2)


@pytest.fixture
def benchmark(benchmark_module):
    return benchmark_module("prior_spread")


def test_normal_results_at_one_table_give_the_closed_form():
    means, noise = np.array([0.9, 0.1, -0.3, -0.7]), 0.2
    first, second = np.triu_indices(4, 1)
    leads = means[first] - means[second]
    meetings = Meetings(
        "abcd", first, second, np.full(6, 4), lambda gaps: -((gaps - leads) ** 2) / (4 * noise**2)
    )
    skills = fit_skills(meetings, lambda _: Prior(np.sqrt(2) * 0.3))
    assert list(skills.values()) == pytest.approx(means * 0.3**2 / (0.3**2 + noise**2))

    def likelihood(spread):  # of the three contrasts
        variance = spread**2 + noise**2
        return multivariate_normal.pdf([np.linalg.norm(means), 0, 0], cov=variance * np.eye(3))

    wider = 0.2 * np.exp(0.8 * norm.ppf(np.linspace(0.5, 1, 401)[:-1] + 1 / 1600))
    check = check_prior(meetings, lambda sd, _: Prior(np.sqrt(2) * sd), 0.2, 0.2, both_ways=False)
    known = np.mean([likelihood(spread) for spread in wider]) / likelihood(0.2)
    assert check.odds_wider == pytest.approx(known, rel=0.02)


@pytest.mark.parametrize(("spread", "gap_sd"), [(None, None), (0.05, None), (None, 0.5)])
@pytest.mark.parametrize("preset", ["standard", "house"])
def test_under_one_record_in_a_hundred_is_a_false_alarm(benchmark, spread, gap_sd, preset):
    assert 0 < benchmark.record_alarms(30, population(spread, gap_sd, preset, 2)) < 0.01


@pytest.mark.parametrize(
    ("players", "size", "basis"), [(2, 2, Basis.MARGINS), (4, 4, Basis.MARGINS), (8, 3, Basis.WINS)]
)
def test_false_alarms_on_sheets_are_rare(benchmark, players, size, basis):
    prior = population(None, None, "standard", size)
    assert benchmark.sheet_alarms(prior, prior, players, 40, basis, 60).value < 0.02


@pytest.mark.parametrize(("true", "contradicted"), [(0.05, False), (0.2, False), (0.5, True)])
def test_the_spread_of_many_players_is_recovered(benchmark, true, contradicted):
    truth, prior = (population(one, None, "standard", 4) for one in (true, None))
    rows = benchmark.made_up(np.random.default_rng(0), truth, 16, 600)
    check = check_population(meetings_of(rows), lambda _: prior)
    assert not check.learnt.excludes(true)
    assert check.learnt.high < 2 * true
    assert check.contradicted == contradicted


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=30)
@given(st.integers(0, 10**12), st.integers(0, 10**12))
def test_it_is_the_same_for_winner_and_loser(wins, losses):
    one, other = check_record(wins, losses, DEFAULT), check_record(losses, wins, DEFAULT)
    assert one.learnt.value == pytest.approx(other.learnt.value, rel=0.01)
    assert one.learnt.low <= one.learnt.value <= one.learnt.high


@pytest.mark.parametrize(
    ("wins", "losses", "contradicted"),
    [
        (23, 0, True),
        (1, 21, True),
        (14, 0, True),
        (10, 0, False),
        (0, 0, False),
        (5000, 5000, False),
    ],
)
def test_the_records_that_contradict_the_default(wins, losses, contradicted):
    assert check_record(wins, losses, DEFAULT).contradicted == contradicted


@pytest.mark.parametrize("size", [2, 4])
def test_a_very_slow_player_is_not_pulled_to_the_middle(benchmark, size):
    _, speed = benchmark.of_play([0.35] + [1] * (size - 1), 9, 50)
    assert speed == pytest.approx(0.35, rel=0.15)
