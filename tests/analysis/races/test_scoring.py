import pytest

from cardluck.analysis.races.scoring import Layout, Rule, rank_rules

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
