"""Which rule rewards skill, from made-up rankings."""

import math
from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.core.labels import Key, Swept
from cardluck.analysis.races.scoring import MOSTLY_DEADLOCKS, Choice, Ranking, Rule, Trial
from cardluck.analysis.races.scoring.tactics import Payoff
from cardluck.reports.sections.races.scoring import section

HOLD = (Swept(Key.of("players.me.tactics"), {"hold_back": "hand"}),)
BEST = "playing with no penalty and a stack of 10 finds the better player in about"


def near(value, error=0.05):
    return Estimate(value, value - abs(value) * error, value + abs(value) * error, 1000)


def trial(ratio=1.0, stack=20, error=0.05, wins=None, **changes):
    rule = Rule(str(changes), max, changes.get("penalty", 2), changes)
    swept = (Swept(Key.of("rules.stack"), stack),)
    payoffs = (Payoff(HOLD, wilson(wins * 1e4, 10_000), near(wins - 0.5)),) if wins else ()
    waits = near(80 * ratio), near(240 * ratio), near(ratio, error)
    return Trial(f"stack {stack}", rule, *waits, swept, HOLD * ((wins or 0) > 0.5), payoffs)


def ranking(*trials, **more):
    """The last trial is the one chosen."""
    return Ranking(trials, Choice(trials[-1], trials[0].minutes, trials[-1].ratio), **more)


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (
            ranking(trial(), trial(0.25, 10, penalty=0)),
            f"{BEST.capitalize()} 1 hour instead of 4 hours.",
        ),
        (
            ranking(trial(wins=0.55), trial(0.1, 10, wins=0.43, penalty=0)),
            f"{BEST.capitalize()} 24 minutes instead of 4 hours. But it spoils a tactic: holding "
            "back hand cards wins 43% of rounds, not 55%.",
        ),
        (
            ranking(
                trial(wins=0.55), trial(0.5, wins=0.58, out_bonus=10, floor=0, penalty_cap=None)
            ),
            "Playing with 10 for going out, no score below 0 and no limit on the penalty finds the "
            "better player in about 2 hours instead of 4 hours.",
        ),
        (
            ranking(trial(), trial(0.99, error=0.001, penalty=1)),
            "Playing with a penalty of 1 finds the better player with 1% less play.",
        ),
        (
            ranking(replace(trial(), minutes=near(14_000))),
            "Keep the rules: they find the better player in about 230 hours, and no change that we "
            "tried was clearly quicker.",
        ),
        (
            ranking(trial(), trial(0.9, error=0.3, penalty=1)),
            "No change clearly finds the better player sooner. Playing with a penalty of 1 looked "
            "best, but that could well be chance.",
        ),
        (
            ranking(trial(), left_out=(("stack 30", "", MOSTLY_DEADLOCKS), ("stack 5", "", "few"))),
            "Keep the rules: they find the better player in about 4 hours, and no change that we "
            "tried was clearly quicker. We left out one rule where most rounds deadlock.",
        ),
        (
            ranking(replace(trial(), minutes=Estimate(900, 200, math.inf, 100))),
            "We cannot tell which rule is best: the scores hardly tell players apart.",
        ),
    ],
)
def test_each_counsel(plain, label, found, words):
    assert plain(section({label(): found}).answer) == words


@pytest.mark.parametrize(
    ("ratio", "words"),
    [(0.76, "smaller: 24% less play."), (1.4, "reversed: 40% more play.")],
)
def test_another_case_gets_the_same_change_to_its_own_rules(plain, label, ratio, words):
    house = ranking(trial(), trial(0.25, penalty=0))
    standard = ranking(trial(stack=10), trial(0.25, 20, penalty=0), trial(ratio, 10, penalty=0))
    told = plain(section({label("house"): house, label("standard"): standard}).answer)
    assert told.startswith("With house rules, playing with no penalty finds")
    assert told.endswith(f"With standard rules the saving is {words}")


def test_a_tactic_that_both_take_up_sets_nobody_apart(label):
    both = (*HOLD, Swept(Key.of("players.you.tactics"), {"hold_back": "hand"}))
    found = ranking(replace(trial(wins=0.55), adopted=both), trial(0.25, wins=0.43, penalty=0))
    assert "tactic" not in section({label(): found}).answer


@pytest.mark.parametrize(
    ("ratio", "words"),
    [
        (0.4, "is too harsh: with no penalty it takes 60% less"),
        (2, "is not too harsh: with no penalty it takes 2 times the play"),
        (1, "cannot tell"),
    ],
)
def test_the_verdict_on_the_penalty_and_the_rules_left_out(label, ratio, words):
    left_out = (("stack 30", "", MOSTLY_DEADLOCKS),)
    found = section({label(): ranking(trial(), trial(ratio, penalty=0), left_out=left_out)})
    paragraphs = [block for block in found.blocks if isinstance(block, str)]
    assert any(words in text and "a penalty of 2" in text for text in paragraphs)
    assert "Left out, since most rounds end in deadlock: stack 30." in paragraphs
