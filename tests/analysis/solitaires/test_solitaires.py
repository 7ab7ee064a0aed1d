"""The estimators of winnability, fault and difficulty, on rows with known answers."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

from cardluck.analysis.core.intervals import TooLittleData, wilson
from cardluck.analysis.solitaires.difficulty import fit_difficulty
from cardluck.analysis.solitaires.fault import judge_losses
from cardluck.analysis.solitaires.ladder import Blame, Ladder
from cardluck.analysis.solitaires.skill_curve import place_record, trace_skill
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


def test_the_kinds_of_loss_counted_by_eye():
    poor, good = (
        vars(player.kinds).values() for player in judge_losses(TEN_DEALS).players.values()
    )
    assert [*poor] == [wilson(kind, 8) for kind in (4, 1, 1, 2)]
    assert [*good] == [wilson(kind, 5) for kind in (0, 2, 1, 2)]


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 1)] * 4, st.integers(0, 2)), min_size=1, max_size=12))
def test_every_loss_is_of_one_kind_also_in_deals_played_twice(deals):
    a, b, a_again, b_again, solver = zip(*deals, strict=True)
    tries = [rows_of(a=a, b=b, solver=solver), rows_of(a=a_again, b=b_again, solver=solver)]
    found = judge_losses(pd.concat(rows.assign(deal=0, play=n) for n, rows in enumerate(tries)))
    for player in found.players.values():
        if player.wins.value < 1:
            kinds = [kind.value for kind in vars(player.kinds).values()]
            assert sum(kinds) == pytest.approx(1)
            assert sum(kinds[:2]) == pytest.approx(player.winnable.least.value)


def test_equals_who_lose_different_deals_are_blamed_only_if_nothing_was_hidden():
    deals = np.arange(1000)
    rows = rows_of(one=deals % 10 != 0, twin=deals % 10 != 1, solver=deals >= 0)
    found = judge_losses(rows, "redeals")
    assert found.players["one"].kinds.best_won.value == 1
    assert {found.blame(name) for name in found.players} == {Blame.NOT_SHOWN}
    assert judge_losses(rows, "nothing").blame("twin") is Blame.SURELY


def test_the_players_share_of_the_variation_depends_on_who_is_counted():
    luck = np.random.default_rng(0).random(4000)
    rows = rows_of(poor=luck < 0.1, fair=luck < 0.12, good=luck < 0.9, solver=luck < 2)
    found = judge_losses(rows).variations
    assert found["weakest"].player.high < 0.01
    assert not found["extremes"].player.excludes(0.4**2 / 0.25)


def test_a_span_runs_from_random_play_to_what_can_be_won():
    found = trace_skill(TEN_DEALS.replace("poor", "random"), {})
    assert (found.weakest.wins, found.best.wins) == (wilson(2, 10), wilson(5, 10))
    assert (found.winnable.least, found.winnable.most) == (wilson(7, 10), wilson(8, 10))
    with pytest.raises(TooLittleData):
        trace_skill(TEN_DEALS[TEN_DEALS["player"] != "poor"], {})


def curve_of(luck, rates):
    """Experts with budgets of 100, 1,000 and so on."""
    budgets = {f"e{power}": 10**power for power in range(2, 2 + len(rates))}
    wins = {name: luck < rate for name, rate in zip(budgets, rates, strict=True)}
    return trace_skill(rows_of(**wins, solver=luck < 0.8), budgets)


def test_a_record_is_placed_on_the_curve_and_never_beyond_its_ends():
    found = curve_of(np.arange(1000) / 1000, [0.1, 0.3, 0.7])
    half_way = place_record("Ann", wilson(200, 1000), found)
    assert half_way.budget.value == pytest.approx(10**2.5)
    assert (half_way.level_with, half_way.above, half_way.below) == (None, "e2", "e3")
    assert place_record("Ann", wilson(3, 10), found).budget.low == 0
    assert place_record("Ann", wilson(50, 1000), found).budget is None
    too_good = place_record("Ann", wilson(900, 1000), found)
    assert (too_good.budget, too_good.beyond_winnable) == (None, True)
    assert [step.player for step in found.gap] == ["e3", "e4"]


def test_the_range_of_a_records_budget_covers_the_truth():
    random = np.random.default_rng(5)
    budgets = [
        place_record("Ann", wilson(random.binomial(300, 0.4), 300), found).budget
        for found in (curve_of(random.random(500), [0.1, 0.3, 0.5, 0.7]) for _ in range(40))
    ]
    assert sum(budget.excludes(10**3.5) for budget in budgets) <= 3
    assert np.median([budget.high / budget.low for budget in budgets]) < 15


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
