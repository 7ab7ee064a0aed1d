import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.pace import follow_pace


def race(games, seed=0, lengths=100.0, rate=0.2):
    """Two players lay cards as Poisson processes, and the one with more cards wins."""
    rng = np.random.default_rng(seed)
    lengths = np.repeat(np.broadcast_to(lengths, games), 2)
    laid = rng.poisson(rate * lengths)
    lead = laid - laid.reshape(-1, 2)[:, ::-1].ravel()
    keys = {"game": np.arange(games).repeat(2), "round": 0, "player": ["z", "a"] * games}
    results = pd.DataFrame(keys | {"win": (np.sign(lead) + 1) / 2, "duration": lengths})
    landings = results.loc[results.index.repeat(laid), list(keys)]
    landings["time"] = rng.random(len(landings)) * lengths.repeat(laid)
    return results, landings.assign(source="hand")


def holds(estimate, value):
    return abs(estimate.value - value) <= estimate.high - estimate.low  # about four errors


def test_a_steady_race_gives_the_closed_forms():
    found = follow_pace(*race(4000))
    assert found.early.seconds == 25
    assert all(holds(quarter, 0.25) for quarter in found.quarters)
    assert holds(found.early.cards_a_minute, 12)
    assert holds(found.early.stack_leader_wins, 0.5)  # every card came from the hand

    def wins_with(lead):  # the other 75 seconds change the lead by a Skellam number
        return stats.skellam.sf(-lead, 15, 15) + stats.skellam.pmf(-lead, 15, 15) / 2

    leads = np.arange(-30, 31)
    assert holds(found.early.leader_wins, stats.skellam.pmf(leads, 5, 5) @ wins_with(abs(leads)))
    assert all(holds(found.by_lead[lead], wins_with(lead)) for lead in (1, 3, 5))


def test_rounds_that_have_ended_stay_in_the_curves_but_not_in_the_rates():
    found = follow_pace(*race(3000, lengths=np.tile([40.0, 100.0, 100.0], 1000)))
    late = next(point for point in found.checkpoints if point.seconds == 75)
    assert late.in_play.value == pytest.approx(2 / 3)
    assert (late.leader_wins.n, late.winners.n) == (2000, found.winners.n)
    assert holds(late.cards_a_minute, 12)
    assert (late.winners.value + late.losers.value) / 2 == pytest.approx((8 + 2 * 15) / 3, abs=0.3)
    assert found.checkpoints[-1].winners == found.winners
    assert found.checkpoints[-1].leader_wins.n == 0


def test_copies_of_a_round_within_a_game_do_not_narrow_the_intervals():
    results, landings = race(300)
    once = follow_pace(results, landings)
    thrice = follow_pace(
        *(pd.concat(t.assign(round=r) for r in range(3)) for t in (results, landings))
    )
    for name in ("leader_wins", "winners"):
        first, second = getattr(once.early, name), getattr(thrice.early, name)
        assert second.high - second.low == pytest.approx(first.high - first.low, rel=0.2)


def test_too_few_games_or_cards_cannot_tell():
    results, landings = race(40)
    for tables in (race(12), (results, landings[:0]), (results.assign(win=0.5), landings)):
        with pytest.raises(TooLittleData):
            follow_pace(*tables)


def test_landings_of_other_games_are_refused():
    results, landings = race(40)
    with pytest.raises(ValueError, match="every landing"):
        follow_pace(results[:-2], landings)
