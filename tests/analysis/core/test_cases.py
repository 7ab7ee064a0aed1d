import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.cases import Measure, Verdict, compare
from cardluck.analysis.core.intervals import Estimate, wilson


def share(value, games=40_000, even=0.5):
    return Measure(wilson(value * games, games), even, is_share=True)


def about(value, half, neutral=0.0):
    return Measure(Estimate(value, value - half, value + half, 100), neutral)


@pytest.mark.parametrize(
    ("headline", "other", "verdict"),
    [
        (share(0.69), share(0.61), Verdict.SMALLER),
        (share(0.94), share(0.78), Verdict.SMALLER),
        (share(0.91), share(0.86), Verdict.HOLDS),
        (share(0.17), share(0.30), Verdict.SMALLER),
        (share(0.55), share(0.62), Verdict.LARGER),
        (share(0.91), share(0.38), Verdict.REVERSED),
        (share(0.91), share(0.499), Verdict.SMALLER),  # gone, but not shown to be turned round
        (share(0.69, 50), share(0.61, 50), Verdict.UNCLEAR),
        (share(0.501, 10**6), share(0.505, 10**6), Verdict.HOLDS),  # both are no effect
        (share(0.70), share(0.45, even=0.25), Verdict.HOLDS),  # the same lead at a larger table
        (about(49, 1), about(198, 8), Verdict.LARGER),
        (about(0.43, 0.02, neutral=1), about(0.73, 0.06, neutral=1), Verdict.SMALLER),
        (about(49, 1), Measure(Estimate(400, 300, math.inf, 9)), Verdict.LARGER),
        (about(49, 1), Measure(Estimate(math.nan, 0, 1, 0)), Verdict.UNCLEAR),
        (
            Measure(Estimate(22, 21.9, 22.1, 9), 20, unit=20),
            Measure(Estimate(11, 10.9, 11.1, 9), 10, unit=10),
            Verdict.HOLDS,
        ),
        (about(49, 1), None, Verdict.UNCLEAR),
    ],
)
def test_one_criterion_judges_shares_waits_and_ratios(headline, other, verdict):
    assert compare(headline, other) is verdict


NUMBERS = st.integers(-400, 400)


@given(NUMBERS, NUMBERS, st.integers(1, 50), NUMBERS, st.sampled_from([-8, -1, 0.5, 64]))
def test_the_verdict_depends_on_neither_unit_nor_origin(first, second, half, origin, unit):
    moved = (about(origin + unit * value, abs(unit) * half, origin) for value in (first, second))
    assert compare(*moved) is compare(about(first, half), about(second, half))


@pytest.mark.parametrize(("truth", "wrong"), [(0.64, "holds"), (0.66, "differs")])
def test_near_the_limit_a_wrong_verdict_is_rare(truth, wrong):
    """Against 70%, the effect holds down to 65%."""
    rng, games = np.random.default_rng(0), 2000
    verdicts = [
        compare(*(share(rng.binomial(games, rate) / games, games) for rate in (0.7, truth)))
        for _ in range(1000)
    ]
    assert verdicts.count(Verdict.HOLDS if wrong == "holds" else Verdict.SMALLER) < 25
    assert verdicts.count(Verdict.SMALLER if wrong == "holds" else Verdict.HOLDS) > 25
