"""Analyses ask for columns, so a game from outside the package gets them, with the right values."""

import math

import pytest
from scipy.stats import norm

import cardluck

EQUAL = [{"name": "a"}, {"name": "b"}]
DARTS = {"game": "darts:GAME", "games": 3000, "players": EQUAL}


def covers(estimate, value):
    half = estimate.high - estimate.low  # twice the usual, so that no seed is lucky
    return abs(estimate.value - value) < half < 0.3 * value


@pytest.mark.parametrize("rules", [{}, {"first_round": 1}, {"column": "speed"}])
def test_the_loser_is_the_worse_as_often_as_theory_says(play, rules):
    run = play(DARTS | {"rules": {"spread": 0.5, "rounds": 4} | rules})
    found = run.analyse("worse_given_loss")
    [setting] = found.estimates
    assert [contest.rounds for contest, _ in setting.losses] == [1, 4]
    for contest, loss in setting.losses:
        assert covers(loss.counted, 0.5 + math.atan(0.5 * math.sqrt(contest.rounds)) / math.pi)
    assert "drawn anew for each game" in found._repr_html_()
    assert run.analyse("win_rate").table["n"].tolist() == [3000, 3000]


def test_a_setting_that_is_stored_unchanged_is_a_fixed_skill(play):
    run = play(DARTS | {"players": [{"name": "a", "aim": 0.5}, {"name": "b"}]})
    chance = norm.cdf(0.5 / math.sqrt(2))
    loss = run.analyse("worse_given_loss")
    assert covers(loss.estimates[0].losses[0][1].counted, chance)
    assert "aim 0.5 for “a” and 0 for “b”" in loss._repr_html_()
    assert "half as different" not in loss.answer
    [gap] = run.analyse("time_to_know").estimates[0].gaps
    assert gap.label == "aim 0.5 against 0"
    assert gap.sure.rounds.low <= math.ceil((norm.ppf(0.95) / norm.ppf(chance)) ** 2)
    assert gap.sure.rounds.high >= math.ceil((norm.ppf(0.95) / norm.ppf(chance)) ** 2)


def test_players_may_differ_in_a_setting_that_is_no_number(play):
    players = [{"name": "a", "grip": "tight"}, {"name": "b"}]
    run = play(DARTS | {"players": players, "rules": {"column": "other"}})
    assert "grip “tight” for “a” and “loose” for “b”" in run.analyse("time_to_know")._repr_html_()
    [effect] = run.analyse("logistic").estimates[0].effects
    assert effect.change == "grip tight instead of grip loose"
    assert covers(effect.gain, norm.cdf(1 / math.sqrt(2)) - 0.5)


def test_luck_is_split_as_it_was_put_in_and_the_defaults_follow_the_columns(play):
    replicates = {"skill": 2, "deal": 2, "play": 2}
    run = play(DARTS | {"rules": {"spread": 1}, "games": 2000, "replicates": replicates})
    [split] = run.analyse("luck").estimates
    assert covers(split.skill, 0.5)
    assert covers(split.deal, 0.18)
    assert covers(split.play, 0.32)
    assert [section.title for section in cardluck.report(run).sections] == [
        "Who wins, and how often?",
        "I lost. Am I the worse player?",
        "What decides a round?",
        "Where does the luck come from?",
    ]


def test_rounds_that_some_players_sit_out_give_a_reason_and_no_crash(play):
    run = play(DARTS | {"rules": {"spread": 1, "rounds": 2, "dropouts": True}, "games": 51})
    assert "one for each player and round" in cardluck.report(run).sections[1].answer


def test_a_missing_column_or_difference_is_named(play):
    run = play(DARTS | {"games": 1, "rules": {"column": "other"}})
    with pytest.raises(cardluck.InputError, match="the column 'row_sum', as in game: ligretto"):
        run.analyse("opening_row")
    with pytest.raises(cardluck.InputError, match="store it as a column"):
        run.analyse("worse_given_loss")


@pytest.mark.parametrize("column", ["points", "aim"])
def test_missing_values_give_a_reason_and_no_number(play, column):
    run = play(DARTS | {"games": 200, "rules": {"spread": 1, "missing": column}})
    loss = cardluck.report(run).sections[1]
    assert loss.answer == f"We cannot tell: the column {column} has missing values."


@pytest.mark.parametrize("rules", [{}, {"measured": True, "rounds": 2}])
def test_a_result_or_a_constant_is_not_taken_for_a_drawn_skill(play, rules):
    run = play(DARTS | {"games": 200, "rules": rules})
    assert [section.title for section in cardluck.report(run).sections] == [
        "Who wins, and how often?"
    ]
    assert run.analyse("worse_given_loss").answer == "We cannot tell: its players are alike."


def test_a_drawn_skill_that_is_not_drawn_again_is_not_called_luck(play):
    run = play(DARTS | {"games": 50, "rules": {"spread": 1}, "replicates": {"deal": 2, "play": 2}})
    assert "set replicates.skill to 2" in run.analyse("luck").answer


def test_players_are_described_by_all_that_sets_them_apart(play):
    players = [{"name": "a", "aim": 0.5, "coach": 1.0}, {"name": "b"}]
    page = (
        play(DARTS | {"games": 200, "rules": {"spread": 1}, "players": players})
        .analyse("worse_given_loss")
        ._repr_html_()
    )
    assert "aim drawn from 0.5 for “a” and drawn from 0 for “b”" in page
    assert "coach “1” for “a” and “none” for “b”" in page


def test_nested_experiments_of_one_name_are_kept_apart(play):
    def nested(name, spread):
        part = DARTS | {"name": "same", "games": 300, "rules": {"spread": spread}}
        return {"name": name, "compare": [part]}

    run = play({"compare": [nested("x", 0.3), nested("y", 3)]})
    (close, far), _ = run.analyse("skill_or_luck").estimates
    assert close.share.high < far.share.low
    assert "600 simulated games" in run._repr_html_()
