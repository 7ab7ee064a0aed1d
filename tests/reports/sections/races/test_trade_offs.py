"""Every branch of the answer, from made-up findings."""

from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Label
from cardluck.analysis.races.trade_offs import Goal, TradeOffs, Trial
from cardluck.analysis.races.trade_offs.measures import Measure
from cardluck.analysis.races.trade_offs.tables import AtTables
from cardluck.model.ligretto.settings import Rules
from cardluck.reports.sections.races.trade_offs.answer import Checks, answer
from cardluck.reports.sections.races.trade_offs.card import rule_card
from cardluck.reports.sections.races.trade_offs.measures import instead, limit_name

MINUTES, STALLS = Measure.MINUTES, Measure.STALLS
GOALS = (Goal(MINUTES), Goal(STALLS))
SOONER = "finding the better player takes 40 minutes instead of 80 minutes"
PLAY = f"Play with a row of 6. Then {SOONER}, with fewer stalls."


def near(value, half=0.01):
    return Estimate(value, value - half, value + half, 1000)


def trial(ratio=0.5, half=0.01, stalls=-0.1, changes=None, missed=()):
    return Trial(
        {"row": 6} if changes is None else changes,
        {MINUTES: near(80 * ratio), STALLS: near(0.3 + stalls)},
        {MINUTES: near(ratio, half), STALLS: near(stalls)},
        (near(stalls),),
        missed,
    )


USUAL = trial(1, 0, 0, {})


def found(best, *others):
    trials = (USUAL, *(one for one in (best, *others) if one and one is not USUAL))
    return TradeOffs((MINUTES,), GOALS[1:], (best,) if best else (), trials)


def in_a_case(stalls):
    one = replace(trial(), excess=(near(-0.7), near(stalls)))
    return Checks(GOALS, {Label("x", 1, "four players", (), only_case=False): one})


@pytest.mark.parametrize(
    ("finding", "text"),
    [
        (found(trial()), PLAY),
        (found(trial(stalls=0)), f"Play with a row of 6. Then {SOONER}. It may bring more stalls."),
        (
            found(trial(stalls=0.1)),
            f"With a row of 6, {SOONER}. But fresh games showed more stalls.",
        ),
        (
            found(trial(half=0.6)),
            f"The best found is a row of 6: {SOONER}. But any gain is not yet sure.",
        ),
        (
            found(trial(half=3)),
            f"The best found is a row of 6: {SOONER}. But any gain could well be chance.",
        ),
        (
            found(trial(1.125, half=0.6)),
            "The best found is a row of 6, but fresh games showed no gain: finding the better "
            "player takes 90 minutes instead of 80 minutes.",
        ),
        (
            found(USUAL, trial(2)),
            "Keep the usual rules: of one alternative, none does better within the limits.",
        ),
        (
            found(USUAL, trial(2), trial(stalls=0.1, missed=(STALLS,))),
            "Keep the usual rules: of two alternatives, none does better within the limits. With a "
            "row of 6 you get a shorter wait for the better player, but more stalls.",
        ),
        (
            found(None, trial(missed=(STALLS,))),
            "Neither the usual rules nor one alternative keep to all the limits. Most often they "
            "bring more stalls.",
        ),
    ],
)
def test_the_finding(finding, text, plain):
    assert plain(answer(finding, Checks(), "plausible tables")) == text


@pytest.mark.parametrize(
    ("checks", "text"),
    [
        (in_a_case(0.1), "But with “four players” it brings more stalls."),
        (in_a_case(0), "Nothing speaks against it in one other case."),
        (Checks(tables=AtTables({}, (), ())), "That holds across plausible tables."),
        (
            Checks(tables=AtTables({}, GOALS[1:], ())),
            "At some plausible tables it brings more stalls.",
        ),
        (
            Checks(tables=AtTables({}, (), GOALS[1:])),
            "That holds on average; some plausible tables may see more stalls.",
        ),
    ],
)
def test_what_could_overturn_it(checks, text, plain):
    assert plain(answer(found(trial()), checks, "plausible tables")) == f"{PLAY} {text}"


@pytest.mark.parametrize(
    ("told", "text"),
    [
        (instead(STALLS, 0.02, 0.78), "play stalls in 2% of rounds instead of 78%"),
        (instead(Measure.LENGTH, 40, 40.2), "a round lasts 40 seconds instead of slightly more"),
        (
            instead(Measure.SHUFFLE_GAIN, -0.01, 0.2),
            "a bad shuffle gains −1.0% of rounds instead of 20.0%",
        ),
        (limit_name(Goal(Measure.CLOSE_FINISHES)), "no fewer close finishes"),
        (limit_name(Goal(Measure.DEADLOCKS, 0.01, False)), "deadlocks at most 1%"),
        (limit_name(Goal(Measure.LENGTH, 1.1)), "seconds a round at most 110% of the usual"),
    ],
)
def test_measures_and_limits_in_words(told, text):
    assert told == text


def test_the_card_has_the_whole_round_and_marks_what_is_new():
    usual = Rules().model_dump() | {"row": 5}
    assert rule_card(usual, {"turn": 1, "out_bonus": 5, "floor": 0}).rows == [
        ["Deal 10 cards to your stack.", "As usual"],
        ["Lay 5 cards face up as your row.", "As usual"],
        ["Turn your hand one card at a time.", "New: instead of three cards turned at a time"],
        ["Shuffle your hand only when nobody can play.", "As usual"],
        ["Cards from your stack only fill gaps in your row.", "As usual"],
        ["Score 1 point for each card that you laid.", "As usual"],
        ["Lose 2 points for each card left on your stack.", "As usual"],
        [
            "Whoever empties their stack scores 5 points more.",
            "New: instead of no bonus for going out",
        ],
        ["Play with no score below 0.", "New: instead of no lowest score"],
    ]
