from dataclasses import replace

import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.labels import Key, Swept
from cardluck.analysis.races.scoring import MOSTLY_DEADLOCKS, Layout, Rule, rank_rules

HARSH = Rule("harsh", lambda laid, left: laid - 2 * left)
MILD = Rule("mild", lambda laid, left: laid)


def test_the_rule_with_half_the_noise_needs_half_the_play(made_up, rng):
    doubled = Rule("doubled", lambda laid, left: 2 * laid - 4 * left)
    tied = Rule("tied", lambda laid, left: 0 * laid)
    rows = made_up.race(rng, 20_000)
    ranking = rank_rules([Layout("", rows, [HARSH, MILD, doubled, tied], ["speed"])])
    ratios = {trial.rule.name: trial.ratio.value for trial in ranking.trials}
    assert ratios == pytest.approx({"harsh": 1, "mild": 0.5, "doubled": 1}, abs=0.06)
    assert ranking.choice.trial.rule is MILD
    assert ranking.choice.trial.ratio.n == 10_000


def test_shorter_rounds_win_by_less_when_there_are_breaks(made_up, rng):
    rows = made_up.race(rng, 1000)
    layouts = [Layout(str(s), rows.assign(duration=s), [MILD], ["speed"]) for s in (120, 30)]
    choice = rank_rules(layouts).choice
    assert choice.trial.layout == "30"
    assert (choice.trial.ratio.value, choice.with_breaks.value) == pytest.approx((0.25, 0.5))
    assert choice.trial.ratio.high == pytest.approx(0.25)  # the same games, so no doubt


def test_a_rule_that_shone_only_in_the_choice_is_not_confirmed(made_up, rng):
    rows = made_up.race(rng, 4000)
    lucky = rows.assign(stack_left=rows["stack_left"] * (rows["game"] % 2))
    layouts = [
        Layout("usual", rows, [HARSH], ["speed"]),
        Layout("lucky", lucky, [HARSH], ["speed"]),
    ]
    chosen = rank_rules(layouts).choice.trial
    assert chosen.layout == "lucky"
    assert chosen.ratio.value == pytest.approx(1)


def test_rules_that_mostly_deadlock_are_left_out_and_named(made_up, rng):
    rows = made_up.race(rng, 1000)

    def layout(share):
        ending = np.where(rows["game"] < 1000 * share, "deadlock", "out")
        return Layout(str(share), rows.assign(ending=ending, duration=2 - share), [MILD], ["speed"])

    ranking = rank_rules(map(layout, (0.6, 0, 0.4, 0.9)))
    assert ranking.left_out == (("0.6", "", MOSTLY_DEADLOCKS), ("0.9", "", MOSTLY_DEADLOCKS))
    assert (ranking.trials[0].layout, ranking.choice.trial.layout) == ("0", "0.4")
    with pytest.raises(TooLittleData, match="deadlock under every rule"):
        rank_rules([layout(0.6)])


@pytest.mark.parametrize("choosers", ["a", "ab"])
def test_players_take_up_a_tactic_only_where_it_pays(made_up, rng, choosers):
    """Holding back costs 10 cards laid, spares 15 of the stack, and adds a minute to the round."""
    rows = made_up.race(rng, 4000)

    def way(holders):
        holds = rows["player"].isin([*holders])
        played = rows.assign(
            laid=rows["laid"] - 10 * holds,
            stack_left=rows["stack_left"] - 15 * holds,
            duration=120 + 60 * len(holders),
        )
        tactics = tuple(Swept(Key(("tactics",), who), who in holders) for who in choosers)
        kinds = {who: who in holders for who in "ab"}
        return Layout("", played, [HARSH, MILD], ["speed"], kinds, tactics=tactics)

    others = [way(holders) for holders in ("a", "b", "ab") if set(holders) <= set(choosers)]
    harsh, mild = rank_rules([replace(way(""), alternatives=others)]).trials
    assert "".join(tactic.key.player for tactic in harsh.adopted) == choosers
    assert mild.adopted == ()
    assert [trial.payoffs[0].gain.value for trial in (harsh, mild)] == [20, -10]
    assert harsh.payoffs[0].wins.low > 0.5 > mild.payoffs[0].wins.high
    for trial, minutes in ((harsh, 2 + len(choosers)), (mild, 2)):
        assert trial.minutes.value / trial.rounds.value == pytest.approx(minutes)
