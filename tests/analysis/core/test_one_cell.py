import inspect

import pandas as pd
import pytest

import cardluck
from cardluck import analysis

EXPERIMENT = {
    "game": "ligretto",
    "games": 40,
    "match": {"rounds": 2},
    "replicates": {"deal": 2, "play": 2},
    "players": [{"name": "me"}, {"name": "you"}],
    "sweep": {"players.me.speed": [1, 3]},
}
OF_LOGS = ("monthly_rates", "win_rate_trend")  # which read no run's rows
NEEDED = ["game", "player", "game_win"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    out = tmp_path_factory.mktemp("cells") / "run"
    return cardluck.run(EXPERIMENT, out=out, workers=1, report=False, progress=False)


@pytest.mark.parametrize("columns", [None, [*NEEDED, "players.me.speed"], NEEDED])
def test_several_cells_are_warned_of_at_the_callers_line(run, columns):
    with pytest.warns(UserWarning, match=r"several cells, but player_win_rates\(\)") as caught:
        analysis.player_win_rates(run.rows(columns))
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.filterwarnings("error")
def test_one_cell_is_not_warned_of_however_it_is_picked(run):
    rows = run.rows()
    one = rows[rows["cell"] == 1]
    shuffled = one.sample(frac=1, random_state=0)
    for picked in (one, shuffled, run.rows(NEEDED, cells=[1]), one.sort_values("player")[NEEDED]):
        assert analysis.player_win_rates(picked)["me"].n == 40


@pytest.mark.filterwarnings("error")
def test_every_estimator_of_a_cells_rows_warns():
    rows, asked = pd.DataFrame({"cell": [0, 1]}), 0
    for name in analysis.__all__:
        estimator = getattr(analysis, name)
        if inspect.isfunction(estimator):
            parameters = inspect.signature(estimator).parameters
            if {"rows", "results", "first"} & set(parameters) and name not in OF_LOGS:
                needed = [rows for one in parameters.values() if one.default is one.empty]
                with pytest.raises(UserWarning, match=name):
                    estimator(*needed)
                asked += 1
    assert asked >= 18
