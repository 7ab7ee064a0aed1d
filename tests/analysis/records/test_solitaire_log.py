import pandas as pd
import pytest

from cardluck.analysis.records.solitaire_log import monthly_rates, win_rate_trend


def log(won, lost):
    dates = pd.date_range("2024-01-01", periods=len(won), freq="MS")
    return pd.DataFrame({"date": dates, "won": won, "lost": lost})


def test_one_game_won_is_no_perfect_month():
    among_others = monthly_rates(log([4, 6, 5, 1], [16, 14, 15, 0]))[-1].rate
    assert 0.25 < among_others.value < 0.4
    assert monthly_rates(log([1], [0]))[0].rate.value < 0.8
    assert monthly_rates(log([200, 900], [800, 100]))[1].rate.value == pytest.approx(0.9, abs=0.01)


def test_an_improvement_is_told_from_noise():
    assert win_rate_trend(log([2, 6, 11, 17], [18, 14, 9, 3])).more_than_noise
    assert not win_rate_trend(log([9, 10, 10, 12], [11, 10, 10, 8])).more_than_noise
    assert not win_rate_trend(log([20, 20], [0, 0])).more_than_noise
