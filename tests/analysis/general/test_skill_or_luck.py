import math

import numpy as np
import pytest
from scipy.special import ndtr, ndtri
from scipy.stats import binom

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.skill_or_luck import share_among_rivals, share_among_solitaires


def test_the_games_needed_agree_with_exact_binomials(made_up, rng):
    found = share_among_solitaires(made_up.ladder(rng, 50_000, [0.1, 0.3]))

    def ahead(games):
        wins = np.arange(games + 1)
        return binom.pmf(wins, games, 0.1) @ binom.sf(wins, games, 0.3)

    exact = next(games for games in range(1, 100) if ahead(games) >= 0.95)
    assert found.games.value == pytest.approx(exact, abs=1)
    assert found.share.value == pytest.approx(0.01 / 0.16, abs=0.003)


def test_the_median_pair_of_drawn_rivals(made_up, rng):
    found = share_among_rivals(made_up.race(rng, 30_000), ["speed"])
    edge = 2 * ndtr(made_up.GAP_SD * ndtri(0.75)) - 1
    assert found.games.value == pytest.approx(
        (1 / edge**2 - 1) * ndtri(0.95) ** 2 + 1 / edge, rel=0.1
    )
    assert found.minutes_a_game == 2


def test_a_solitaire_players_drawn_skill_counts(made_up, rng):
    slip = rng.random((5000, 1, 1))
    rows = made_up.as_rows(
        slip.shape, slip=slip, game_win=rng.random(slip.shape) < 0.8 - 0.6 * slip
    )
    assert share_among_solitaires(rows, ["slip"]).share.value == pytest.approx(0.12, abs=0.02)


def test_equal_players_cannot_be_told_apart(made_up, rng):
    found = share_among_solitaires(made_up.ladder(rng, 1000, [0.3] * 4))
    assert found.share.low == 0
    assert math.isinf(found.games.high)


def test_a_player_who_always_wins_is_all_skill(made_up, rng):
    found = share_among_solitaires(made_up.ladder(rng, 500, [0, 1]))
    assert found.share.value > 0.999
    assert found.games.value == 1
    with pytest.raises(TooLittleData, match="same result"):
        share_among_solitaires(made_up.ladder(rng, 500, [1, 1]))


def test_the_share_is_given_for_closer_and_wider_groups_of_players(made_up, rng):
    found = share_among_solitaires(made_up.ladder(rng, 10_000, [0.9, 0.1, 0.2])).shares
    for group, (low, high) in {"weakest": (0.1, 0.2), "extremes": (0.1, 0.9)}.items():
        mean = (low + high) / 2
        exact = (high - mean) ** 2 / (mean * (1 - mean))
        assert found[group].value == pytest.approx(exact, abs=0.02 * math.sqrt(exact) + 0.002)
    assert found["weakest"].high < found["all"].low < found["extremes"].low


def test_the_faster_rival_wins_as_the_made_up_curve_says(made_up, rng):
    found = share_among_rivals(made_up.race(rng, 30_000, sigma=0.2), ["speed"])
    assert len(found.faster) > 5
    for band in found.faster:
        exact = ndtr(math.log(band.ratio) * made_up.GAP_SD / (0.2 * math.sqrt(2)))
        assert abs(band.wins.value - exact) < band.wins.high - band.wins.low
    assert found.shares["close"].high < found.share.value < found.shares["far"].low
