"""Every branch of the answers on solitaires, from made-up findings."""

import math
from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.solitaires.difficulty import Difficulty, Graded
from cardluck.analysis.solitaires.fault import Deciders, Fault, PlayerFault, Variation
from cardluck.analysis.solitaires.ladder import Ladder, Rung, Standing
from cardluck.analysis.solitaires.winnability import Winnability
from cardluck.reports.sections.solitaires import difficulty, winnability
from cardluck.reports.sections.solitaires.fault.answers import (
    Faults,
    Record,
    on_choices,
    on_deals,
    on_losses,
)

KNOWS = "someone who knows every card can win"
of = Winnability.of


def around(value, half=0.01):
    return Estimate(value, value - half, value + half, 1000)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            {"": of(810, 188, 2)},
            "81% of the deals. A person, who cannot try every line of play, may win fewer.",
        ),
        ({"": of(0, 40, 0)}, "can win none of the 40 deals tried."),
        ({"": of(1, 0, 0)}, "From so few deals we cannot tell what is usual."),
        (
            {"": of(500, 300, 200)},
            "between 50% and 70% of the deals. The range is wide because the solver left 20% of "
            "the deals "
            "undecided.",
        ),
        (
            {"": of(0, 0, 40)},
            "We cannot tell. The solver left 100% of the deals undecided. Those are neither wins "
            "nor losses.",
        ),
        (
            {
                "four cells": of(900, 0, 0),
                "two cells": of(500, 300, 200),
                "no cells": of(3, 997, 0),
            },
            f"With four cells, {KNOWS} all of the 900 deals tried. It is between 50% and 70% with "
            "two "
            "cells and 0.3% with no cells.",
        ),
        (
            {
                f"{n} cells": of(won, 1000 - won, 0)
                for n, won in enumerate((800, 700, 100, 900, 950, 990))
            },
            "The furthest from that is 10% with 2 cells.",
        ),
    ],
)
def test_winnability(plain, settings, words):
    assert words in plain(winnability.answer(settings, "every card"))


def graded(odds=0.5, half=0.1, unknown=0):
    player = Graded(around(0.8), (around(0.97), around(0.55)), around(0.45))
    return Difficulty({"others": around(odds, half)}, {"me": player}, 1000, 0, unknown)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            {"": graded()},
            "Hard deals are lost more often. You win 97% of the easiest deals and 55% of the "
            "hardest. Other players and the solver judge what is hard.",
        ),
        ({"": graded(0.9, 0.12)}, "Probably hard deals are lost more often, but"),
        ({"": graded(1.5)}, "We cannot tell. The deals that others found hard were not clearly"),
        ({"": graded(unknown=300)}, "But 30% of the deals are undecided, and may be hopeless"),
        ({"two cells": graded(), "one cell": graded(1)}, "With one cell that is not clear."),
    ],
)
def test_difficulty(plain, settings, words):
    assert words in plain(difficulty.answer(settings))


def loser(winnable, hopeless, unknown=0, by_another=0.5):
    share = of(winnable, hopeless, unknown).share
    return PlayerFault(around(0.5), share, around(by_another), around(62), around(120), around(9))


def fault(kinds=(10, 580, 220, 0, 190), variation=None, **players):
    deciders = Deciders(*(wilson(deals, 1000) for deals in kinds))
    all_win, some, solver, unknown, none = kinds
    decide = of(some + solver, all_win + none, unknown).share
    return Fault(
        players, deciders, decide, variation, Ladder({}, 1000, 1000 - none - unknown, unknown)
    )


def alone(found, **options):
    return Faults({"": found}, {}, **options)


@pytest.mark.parametrize(
    ("player", "answer"),
    [
        (
            loser(600, 400),
            "Most of the expert's losses could have been won (60%). That is judged with every "
            "card known.",
        ),
        (
            loser(600, 400, by_another=0.1),
            "Most of the expert's losses could have been won (60%). It takes a solver that knows "
            "every card: other players won only 10%.",
        ),
        (
            loser(300, 0),
            "All of the expert's losses could have been won. That is judged with every card known.",
        ),
        (loser(100, 700, 200), "Most of the expert's losses were hopeless (between 70% and 90%)."),
        (
            loser(42, 58),
            "Probably most of the expert's losses were hopeless (about 60%), but that is not yet "
            "sure.",
        ),
        (
            loser(15, 15),
            "We cannot tell whether most of the expert's losses could have been won; about 50% "
            "of those seen could.",
        ),
        (
            loser(10, 0, 90),
            "We cannot tell: the solver left 90% of the expert's losses undecided. Those may or "
            "may not have been winnable.",
        ),
        (loser(3, 0), "Most of the random player's losses were hopeless (90%)."),
    ],
)
def test_losses(plain, player, answer):
    assert plain(on_losses(alone(fault(random=loser(100, 900), expert=player)))) == answer


def test_losses_name_the_setting_that_differs_most(plain):
    shares = {"four cells": 990, "two cells": 750, "no cells": 3}
    settings = {name: fault(me=loser(n, 1000 - n), Bo=loser(90, 0)) for name, n in shares.items()}
    settings["other players"] = fault(Bo=loser(0, 90))
    assert plain(on_losses(Faults(settings, {}, player="me"))) == (
        "Most of your losses with four cells could have been won (99%). "
        "With no cells, 0.3% of losses were winnable."
    )


@pytest.mark.parametrize(
    ("beyond", "words"),
    [(False, "puts a person above the greedy player"), (True, "is more than these rules allow")],
)
def test_a_persons_record(plain, beyond, words):
    standing = Standing([Rung("greedy", around(0.4), 1)], around(1), around(1), None, None, beyond)
    found = alone(fault(greedy=loser(0, 0)), record=Record(60, wilson(60, 64), standing))
    assert plain(on_losses(found)) == (
        f"No player lost a deal, so we cannot tell. Winning 60 of 64 {words}."
    )


@pytest.mark.parametrize(
    ("found", "answer"),
    [
        (
            fault(variation=Variation(around(0.23), around(0.17))),
            "The deal matters more than which of these players plays it. 19% of the deals are "
            "hopeless, and choices decide 80%. That includes 22% won only by an all-seeing solver.",
        ),
        (
            fault((0, 1000, 0, 0, 0), Variation(around(0.2, 0.06), around(0.3, 0.06))),
            "Probably the deal matters less than which of these players plays it, but that is "
            "not yet sure. 0% of the deals are hopeless, and choices decide 100%.",
        ),
        (
            fault((0, 100, 0, 900, 0)),
            "Between 0% and 90% of the deals are hopeless, and choices decide between 10% and "
            "100%. The solver "
            "left 90% undecided.",
        ),
    ],
)
def test_deals(plain, found, answer):
    assert plain(on_deals(alone(found))) == answer


def test_choices(plain):
    player = loser(1, 1)
    found = fault(random=replace(player, choices=around(31)), expert=player)
    assert plain(on_choices(alone(found))) == (
        "The expert meets 62 real choices in a game of 120 moves. The random player meets 31. "
        "A real choice has more than one sensible move."
    )
    assert "expert" not in plain(on_choices(alone(found, player="random")))
    once = fault(me=replace(player, choices=Estimate(9, 0, math.inf, 1)))
    assert plain(on_choices(alone(once))).startswith("From one deal we cannot tell")


def test_nobody_is_said_to_win_fewer_deals_than_none():
    assert winnability.answer({"": of(0, 40, 0)}, "every card").endswith("40 deals tried.")
