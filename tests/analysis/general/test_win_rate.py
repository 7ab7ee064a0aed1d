import numpy as np
import pandas as pd
import pytest

from cardluck.analysis import win_difference
from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.win_rate import (
    Standing,
    against_even,
    difference,
    known_wins,
    player_win_rates,
)
from cardluck.analysis.races.build_up import wins_by_round


def shares(wins, games):
    return pd.Series(np.arange(games) < wins, dtype=float)


def test_a_long_match_counts_as_one_game():
    rows = pd.DataFrame(
        {"game": [0, 0, 0, 1], "round": [0, 1, 2, 0], "player": "a", "game_win": [1, 1, 1, 0]}
    )
    rate = player_win_rates(rows)["a"]
    assert (rate.value, rate.n) == (0.5, 2)


def test_replicates_count_as_one_game():
    rows = pd.DataFrame({"game": [0, 1, 0, 1], "player": "a", "game_win": [1, 0, 0, 0]})
    rate = player_win_rates(rows.assign(play=[0, 0, 1, 1]))["a"]
    assert (rate.value, rate.n) == (0.25, 2)


@pytest.mark.parametrize(
    ("wins", "games", "standing"),
    [
        (6, 12, Standing.UNCLEAR),
        (500, 1000, Standing.UNCLEAR),
        (20_000, 40_000, Standing.LEVEL),
        (560, 1000, Standing.ABOVE),
        (440, 1000, Standing.BELOW),
    ],
)
def test_fair_takes_a_narrow_interval_not_a_failed_test(wins, games, standing):
    assert against_even(shares(wins, games), 0.5).standing == standing


def test_many_comparisons_need_more_evidence():
    assert against_even(shares(535, 1000), 0.5).standing == Standing.ABOVE
    assert against_even(shares(535, 1000), 0.5, comparisons=20).standing == Standing.UNCLEAR


def test_a_difference_uses_the_games_that_both_cells_hold():
    change = difference(shares(60, 1000), shares(40, 100)).estimate
    assert (change.value, change.n) == (pytest.approx(0.2), 100)


def test_two_cells_rows_give_a_paired_difference():
    rows = pd.DataFrame({"game": range(100), "player": "a", "game_win": shares(40, 100)})
    change = win_difference(rows.assign(game_win=shares(50, 100)), rows, "a")
    assert change.value == pytest.approx(0.1)
    assert change.excludes(0), "unpaired, 50 against 40 of 100 would show nothing"


def test_a_verdict_and_its_interval_are_widened_alike():
    found = against_even(shares(535, 1000), 0.5, comparisons=20)
    assert not found.estimate.excludes(0.5)


def test_a_solvers_unknown_games_are_neither_wins_nor_losses():
    def rows(won, unknown):
        outcome = ["won"] * won + ["unknown"] * unknown + ["lost"] * (400 - won - unknown)
        return pd.DataFrame(
            {"game": range(400), "player": "s", "game_win": shares(won, 400), "outcome": outcome}
        )

    rate = player_win_rates(rows(100, 200))["s"]
    assert rate.value == 0.25
    assert 0.2 < rate.low < 0.25 < 0.75 < rate.high < 0.8
    assert not win_difference(rows(100, 200), rows(250, 0), "s").excludes(0)
    assert not win_difference(rows(250, 0), rows(100, 200), "s").excludes(0)
    assert win_difference(rows(100, 200), rows(350, 0), "s").high < 0
    assert known_wins(rows(100, 2), "s").sum() == 100
    with pytest.raises(TooLittleData, match="raise its budget"):
        known_wins(rows(100, 200), "s")


def test_build_up_leaves_out_rounds_that_only_some_games_reached():
    rows = [(game, 0, game % 2) for game in range(200)] + [(game, 1, 1) for game in range(200)]
    frame = pd.DataFrame([*rows, (0, 2, 0)], columns=["game", "round", "win"]).assign(player="a")
    found = wins_by_round(frame, "a")
    assert [rate.value for rate in found.rounds] == [0.5, 1.0]
    assert found.change.standing == Standing.ABOVE
    with pytest.raises(TooLittleData):
        wins_by_round(frame[frame["round"] == 0], "a")
