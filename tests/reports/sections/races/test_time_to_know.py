"""How long until the better player leads, from made-up waits."""

import math

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.players import Player, Players
from cardluck.analysis.races.time_to_know import Gap, Wait, Waits
from cardluck.reports.sections.races.time_to_know import section

AHEAD = "to be ahead 19 times in 20."


def gap(ratio=1.1, rounds=49, evening=0.8, most=None, lead=2.0):
    sure = Estimate(rounds, 0.98 * rounds, most or 1.02 * rounds, 500)
    wait = Wait(sure, Estimate(2.5 * rounds, 2.5 * sure.low, 2.5 * sure.high, 500))
    after = Estimate(evening, evening - 0.01, evening + 0.01, 500)
    return Gap(f"{ratio} {lead}", ratio, Estimate(lead, lead - 1, lead + 1, 500), wait, wait, after)


def waits(*gaps):
    return Waits(gaps, 20, None, "speed" if gaps[0].ratio else "")


@pytest.mark.parametrize(
    ("gaps", "words"),
    [
        ([gap(lead=0.5)], "We cannot tell from 500 games: neither player is clearly the better."),
        (
            [gap(1.02, 900, 0.55), gap(), gap(1.5, 3, 0.99)],
            f"With 10% more speed, the better player needs 49 rounds, or 2 hours, {AHEAD} An "
            "evening of 20 rounds is too short.",
        ),
        (
            [gap(3, 2, 0.98)],
            f"With 3 times the speed, the better player needs 2 rounds, or 5 minutes, {AHEAD} An "
            "evening of 20 rounds is enough.",
        ),
        (
            [gap(None, 20, 0.95, most=math.inf)],
            f"With a gap of 2 points a round, the better player needs at least 20 rounds {AHEAD} "
            "An evening of 20 rounds may be enough.",
        ),
        (
            [gap(most=800)],
            f"With 10% more speed, the better player needs about 49 rounds, or 2 hours, {AHEAD} "
            "From so few games that is rough: it could be 800 rounds.",
        ),
    ],
)
def test_a_gap_that_an_evening_only_hints_at_is_the_example(plain, label, gaps, words):
    assert plain(section({label(): waits(*gaps)}, {}).answer, score=True) == words


@pytest.mark.parametrize("ratio", [1.1, None])
def test_a_longer_wait_is_the_caveat(plain, label, ratio):
    cases = {"house": 49, "quick": 20, "standard": 200}
    match = [("match", {"target": 99})]
    found = {label(c, swept=match): waits(gap(ratio, rounds)) for c, rounds in cases.items()}
    told = plain(section(found, {}).answer, score=True)
    assert told.startswith("With house rules and ")
    assert told.endswith("With standard rules the wait is longer: 200 rounds.")


@pytest.mark.parametrize(
    ("speeds", "name"),
    [((1.25, 1), "25% more speed"), ((1e300, 1e-300), "a gap of 2 points a round")],
)
def test_fixed_speeds_are_told_by_their_ratio_if_it_can_be_said(plain, label, speeds, name):
    players = Players(tuple(Player(n, {"speed": s}) for n, s in zip("ab", speeds, strict=True)))
    cell = label(players=players, swept=[("players.a.speed", speeds[0])])
    found = section({cell: waits(gap(None))}, {cell.cell: ("a", "b")})
    assert plain(found.answer, score=True).startswith(f"With {name}, the better player needs")


def test_players_who_differ_in_several_ways_are_told_by_their_lead(plain, label):
    players = Players(
        (Player("a", {"speed": 2, "reflex": 2}), Player("b", {"speed": 1, "reflex": 1}))
    )
    cell = label(players=players, stack=5)
    told = plain(section({cell: waits(gap(None))}, {cell.cell: ("a", "b")}).answer, score=True)
    assert told.startswith("With a stack of 5 and a gap of 2 points a round, the better player")


def test_the_better_player_is_not_said_to_have_more_of_what_may_hurt(plain, label):
    told = section({label(): Waits((gap(1.2),), 20, None, "stack")}, {}).answer
    assert plain(told).startswith("With a gap of 20% in stack, the better player needs 49 rounds")
