"""Figures from a separate implementation, and figures that are known exactly."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

DATA = Path(__file__).parents[2] / "data"
CASES = [
    case
    for name in ("ligretto-means.json", "race-means.json")
    for case in json.loads((DATA / name).read_text())
]
HOUSE = {"preset": "house"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_means_agree_with_a_separate_implementation(play, case):
    rows = play(20_000, case["players"], rules=case["rules"]).query("seat == 0")
    rows = rows.assign(deadlock=(rows["ending"] == "deadlock").astype(float))
    for name, reference in case["first_player"].items():
        error = math.hypot(reference["se"], rows[name].sem())
        assert abs(rows[name].mean() - reference["mean"]) <= 4 * error, name


@pytest.mark.parametrize(("players", "exact"), [(2, 0.02676), (3, 0.00708), (4, 0.00252)])
def test_how_often_nobody_can_see_a_one(play, players, exact):
    games = 40_000
    tables = play(games, [{"attention": 1}] * players, record=["landings"], table=None)
    rounds = tables["results"].query("seat == 0").set_index("game")
    first_card = tables["landings"].groupby("game")["time"].min().reindex(rounds.index)
    blind = first_card.isna() | (rounds["first_stall"] < first_card)
    assert abs(blind.mean() - exact) < 3.5 * math.sqrt(exact / games)


@pytest.mark.parametrize(("gather", "rate"), [({}, 0.91), ({"upside_down": True}, 0.37)])
def test_an_unshuffled_deck_pays_only_the_right_way_up(play, gather, rate):
    rows = play(8000, [{"shuffle": {"method": "none"}}, {}], rules=HOUSE | {"gather": gather})
    wins = rows.query("seat == 0")["win"]
    assert abs(wins.mean() - rate) < 0.005 + 4 * wins.sem()  # the rate is given to two digits


@pytest.mark.parametrize(
    ("shuffle", "gather", "rate"),
    [
        ({"method": "none"}, {"upside_down": 0.5}, 0.645),
        ({"method": "cut", "place": "anywhere"}, {}, 0.651),
        ({"method": "overhand", "times": 3, "up_to": 6}, {}, 0.574),
    ],
)
def test_handling_that_varies_agrees_with_a_separate_implementation(play, shuffle, gather, rate):
    rows = play(20_000, [{"shuffle": shuffle}, {}], rules=HOUSE | {"gather": gather})
    wins = rows.query("seat == 0")["win"]
    error = math.hypot(0.006 / 1.96, wins.sem())  # its ±0.6 points, read as a 95% interval
    assert abs(wins.mean() - rate) < 4 * error


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("jitter", [0, 0.35])
def test_equal_players_win_equally_from_every_seat(play, players, jitter):
    by_seat = play(12_000, [{"jitter": jitter, "attention": 1}] * players).groupby("seat")
    for column in ("win", "intercepted"):
        means, errors = by_seat[column].mean(), by_seat[column].sem()
        assert ((means - means.mean()).abs() < 4 * errors).all()


def test_a_phase_is_lognormal_around_its_median(play):
    # With 38 of 40 cards in the row, a 1 shows at once, and the round ends as it lands.
    timings = {"lay": {"react": 2.0, "act": 1e-9}}
    players = [{"speed": 4, "jitter": 0.5, "attention": 1, "timings": timings}, {"speed": 1e-9}]
    rows = play(10_000, players, rules={"row": 38, "stack": 1})
    seconds = rows.query("seat == 0 and went_out")["duration"]
    assert stats.kstest(np.log(seconds / 0.5) / 0.5, "norm").pvalue > 0.001


def test_each_fitting_card_is_noticed_independently(play):
    noticed = []

    def count(view):
        if view.time == 0 and sum(card.value == 1 for card in view.me.row) == 4:
            noticed.append(len(view.noticed))
        return view.noticed[0]

    players = [{"attention": 0.6}, {"speed": 1e-9}]
    play(1500, players, rules={"row": 39, "stack": 1}, tactics={"a": count})
    chances = stats.binom.pmf([1, 2, 3, 4], 4, 0.6)
    expected = chances / chances.sum() * len(noticed)
    assert stats.chisquare(np.bincount(noticed)[1:], expected).pvalue > 0.001
