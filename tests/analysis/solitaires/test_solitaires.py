"""The estimators of winnability, fault and difficulty, on rows with known answers."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from cardluck.analysis.core.intervals import TooLittleData, wilson
from cardluck.analysis.solitaires.difficulty import fit_difficulty
from cardluck.analysis.solitaires.fault import judge_losses
from cardluck.analysis.solitaires.ladder import Ladder
from cardluck.analysis.solitaires.winnability import bound_winnability

OUTCOMES = np.array(["lost", "won", "unknown"])


def rows_of(nodes=0, **outcomes):
    """Each player's outcomes are indices into OUTCOMES, one for each deal."""
    frames = [
        pd.DataFrame({"game": range(len(each)), "outcome": OUTCOMES[np.array(each, int)]}).assign(
            player=name, strategy=name, nodes=nodes, choices=7, moves=20, duration=90.0
        )
        for name, each in outcomes.items()
    ]
    return pd.concat(frames).sort_values("game", kind="stable")


TEN_DEALS = rows_of(
    good=[1, 1, 1, 1, 1, 0, 0, 0, 0, 0],
    poor=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0],
    solver=[1, 1, 1, 1, 2, 1, 1, 2, 0, 0],
)


def test_an_unknown_deal_widens_the_bounds_unless_someone_won_it():
    found = bound_winnability(TEN_DEALS)
    assert (found.winnable, found.unknown, found.unwinnable) == (7, 1, 2)
    assert (found.share.span.low, found.share.span.high) == (wilson(7, 10).low, wilson(8, 10).high)


def test_losses_and_deals_counted_by_eye():
    found = judge_losses(TEN_DEALS)
    assert list(found.players) == ["poor", "good"]
    good = found.players["good"]
    assert (good.winnable.least, good.winnable.most) == (wilson(2, 5), wilson(3, 5))
    assert found.ladder == Ladder({"poor": (2, 10), "good": (5, 10)}, 10, 7, 1)
    assert good.won_by_another == wilson(1, 5)
    assert (good.choices.value, good.minutes.value) == (7, 1.5)
    assert [kind.value for kind in vars(found.deciders).values()] == [0.1, 0.5, 0.1, 0.1, 0.2]
    assert (found.choices_decide.least.value, found.choices_decide.most.value) == (0.6, 0.7)


def test_playing_a_deal_again_adds_no_deals_but_a_new_deal_does():
    again = pd.concat([TEN_DEALS.assign(deal=0, play=play) for play in range(3)])
    assert (
        judge_losses(again).players["good"].winnable
        == judge_losses(TEN_DEALS).players["good"].winnable
    )
    assert (
        bound_winnability(pd.concat([TEN_DEALS.assign(deal=deal) for deal in range(3)])).deals == 30
    )


def test_a_player_who_never_loses_has_no_share():
    found = judge_losses(rows_of(perfect=[1, 1], solver=[1, 1]))
    assert found.players["perfect"].winnable.least.n == 0


def test_intervals_cover_the_truth_of_a_made_up_game():
    # 80% of deals can be won, and the players win 25% and 75% of those, independently.
    losses = 0.8 * 0.25 / (1 - 0.6)
    deal_share, player_share = (0.8 * 0.25 * 0.75 - 0.2 * 0.6) / 0.24, 0.2**2 / 0.24
    random, missed = np.random.default_rng(1), np.zeros(3)
    for _ in range(40):
        possible = random.random(300) < 0.8
        poor, good = (possible & (random.random(300) < skill) for skill in (0.25, 0.75))
        found = judge_losses(rows_of(poor=poor, good=good, solver=possible))
        missed += [
            found.players["good"].winnable.span.excludes(losses),
            found.variation.deal.excludes(deal_share),
            found.variation.player.excludes(player_share),
        ]
    assert missed.max() <= 5
    assert found.variation.deal.high - found.variation.deal.low < 0.2


def made_up_ladder(random, deals, spread, slope):
    """Deals vary unseen by `spread`, and by `slope` with the solver's effort."""
    unseen, effort = random.normal(size=(2, deals))
    skills = {"poor": -1, "fair": 0, "good": 1}
    chances = {n: expit(skill + spread * unseen + slope * effort) for n, skill in skills.items()}
    wins = {name: random.random(deals) < chance for name, chance in chances.items()}
    return rows_of(np.exp(8 + effort), **wins, solver=np.ones(deals))


def test_the_fit_recovers_skill_and_the_solvers_effort():
    found = fit_difficulty(made_up_ladder(np.random.default_rng(2), 4000, 0, -0.7))
    assert not found.odds["solver"].excludes(math.exp(-0.7))
    assert found.odds["solver"].high < 0.6
    assert not found.odds["others"].excludes(1)
    assert not found.players["good"].skill.excludes(expit(1))


def test_other_players_reveal_a_hard_deal():
    found = fit_difficulty(made_up_ladder(np.random.default_rng(3), 1000, 2, 0))
    good = found.players["good"]
    assert found.odds["others"].high < 0.6
    assert good.wins[0].low > good.wins[-1].high
    assert good.losses_in_hardest.low > 0.2


def test_a_players_own_losses_do_not_make_deals_look_hard():
    random = np.random.default_rng(4)
    fits = [fit_difficulty(made_up_ladder(random, 200, 0, 0)) for _ in range(40)]
    assert sum(any(odds.excludes(1) for odds in fit.odds.values()) for fit in fits) <= 5


def test_players_who_always_agree_do_not_break_the_fit():
    wins = np.arange(100) % 2
    assert 0 < fit_difficulty(rows_of(one=wins, twin=wins)).odds["others"].high < 0.5


@pytest.mark.parametrize("rows", [TEN_DEALS, rows_of(one=np.ones(50), solver=np.ones(50))])
def test_too_few_deals_or_losses_cannot_tell(rows):
    with pytest.raises(TooLittleData):
        fit_difficulty(rows)
