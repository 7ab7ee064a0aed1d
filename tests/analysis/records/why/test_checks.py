import numpy as np
import pytest

from cardluck.analysis.records.why.checks import check_fit
from cardluck.analysis.records.why.scores import Kept, Scores

NAMES = ["Ann", "Bob", "Cleo"]


def sheets(count, seed, level=10.0, spread=5.0, shared=0.0, lead=0.0, left=3.0):
    random = np.random.default_rng(seed)
    luck = random.standard_normal((count, 40, 3)) + shared * random.standard_normal((count, 40, 1))
    points = level + spread * luck / np.hypot(1, shared) + lead * np.array([2, -1, -1])
    return Scores(points, points, left + random.standard_normal(points.shape))


SIMULATED = sheets(400, 0)


def failed(sheet):
    return [(str(c.name), c.player) for c in check_fit(sheet, SIMULATED, NAMES) if not c.ok]


def test_the_models_own_sheets_seldom_fail():
    own = sheets(400, 1)
    assert 2 <= sum(bool(failed(own[sheet])) for sheet in range(400)) <= 18  # 8 are expected


@pytest.mark.parametrize(
    ("change", "check"),
    [
        ({"level": 14}, ("level", None)),
        ({"spread": 8}, ("spread", None)),
        ({"shared": 1}, ("correlation", None)),
        ({"lead": 2}, ("lead", "Ann")),
        ({"left": 4}, ("left", None)),
    ],
)
def test_each_way_to_differ_fails_its_check(change, check):
    assert check in failed(sheets(1, 2, **change)[0])


def test_a_check_passes_just_where_the_figure_lies_in_its_range():
    for check in check_fit(sheets(1, 3, spread=8, shared=1)[0], SIMULATED, NAMES):
        assert check.ok != check.simulated.excludes(check.real)


def test_of_wins_only_the_shares_are_checked():
    assert ("wins", "Ann") in failed(sheets(1, 2, level=50, lead=3)[0].keeping(Kept.WINS))
    assert failed(sheets(1, 2, level=50)[0].keeping(Kept.WINS)) == []
