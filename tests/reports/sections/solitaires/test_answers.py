"""Every branch of the answers on solitaires, from made-up findings."""

import math
from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.solitaires.difficulty import Difficulty, Graded
from cardluck.analysis.solitaires.fault import Deciders, Fault, Kinds, PlayerFault, Variation
from cardluck.analysis.solitaires.ladder import Hidden, Ladder, Rung, Standing
from cardluck.analysis.solitaires.winnability import Winnability
from cardluck.reports.sections.solitaires import difficulty, winnability
from cardluck.reports.sections.solitaires.fault.answers import (
    Faults,
    Record,
    on_best,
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


def loser(saved, solved, hopeless, unknown=0, lead=None):
    """One of 1,000 deals' players, by the kinds of its losses."""
    losses = saved + solved + hopeless + unknown
    return PlayerFault(
        wilson(1000 - losses, 1000),
        of(saved + solved, hopeless, unknown).share,
        around(0.5),
        *map(around, (62, 120, 9)),
        Kinds(*(wilson(kind, losses) for kind in (saved, solved, unknown, hopeless))),
        around(saved / 1000 if lead is None else lead),
    )


def fault(kinds=(10, 580, 220, 0, 190), variations=(), hidden=Hidden.CARDS, **players):
    deciders = Deciders(*(wilson(deals, 1000) for deals in kinds))
    all_win, some, solver, unknown, none = kinds
    decide = of(some + solver, all_win + none, unknown).share
    ladder = Ladder({}, 1000, 1000 - none - unknown, unknown, hidden)
    return Fault(players, deciders, decide, None, ladder, dict(enumerate(variations)))


def alone(found, **options):
    return Faults({"": found}, {}, **options)


@pytest.mark.parametrize(
    ("hidden", "me", "answer"),
    [
        (
            Hidden.REDEALS,
            loser(720, 80, 0),
            "Mostly. The expert won 90% of the deals that you lost; 10% could be won by knowing "
            "the redeals.",
        ),
        (
            Hidden.CARDS,
            loser(320, 272, 200, 8),
            "Sometimes. The expert won 40% of the deals that you lost; 34% could be won by knowing "
            "the hidden cards, 1% are undecided and 25% were hopeless.",
        ),
        (
            Hidden.REDEALS,
            loser(90, 10, 0, lead=0),
            "Not that we can show. The expert won 90% of the deals that you lost; 10% could be won "
            "by knowing the redeals. But neither is clearly the better player, so those wins may "
            "be luck.",
        ),
        (
            Hidden.CARDS,
            loser(50, 50, 900),
            "Mostly not. The expert won 5% of the deals that you lost; 5% could be won by knowing "
            "the hidden cards and 90% were hopeless.",
        ),
        (
            Hidden.NOTHING,
            loser(0, 200, 0),
            "Almost always. The expert won none of the deals that you lost; all could be won by a "
            "deeper search. Nothing is hidden, so any winnable loss counts.",
        ),
        (
            Hidden.NOTHING,
            loser(3, 0, 0),
            "We cannot tell yet. The expert won all of the deals that you lost. That rests on "
            "only 3 losses. Nothing is hidden, so any winnable loss counts.",
        ),
        (
            Hidden.CARDS,
            loser(0, 10, 0, 90),
            "We cannot tell: the solver left 90% of your losses undecided. Those may or may not "
            "have been winnable.",
        ),
    ],
)
def test_losses(plain, hidden, me, answer):
    found = fault(hidden=hidden, me=me, expert=loser(0, 60, 40))
    assert plain(on_losses(alone(found))) == answer


def test_the_best_player_is_not_blamed_for_hindsight_nor_called_faultless(plain):
    found = fault(random=loser(400, 300, 200), expert=loser(0, 300, 200))
    kinds = (
        "Not that we can show. 60% of the expert's losses could be won by knowing the hidden "
        "cards and 40% were hopeless. "
    )
    assert plain(on_losses(alone(found))) == (
        f"{kinds}Hindsight counts as no fault, though a stronger player might win some."
    )
    assert plain(on_losses(alone(found, has_expert=False))) == (
        f"{kinds}Our full expert did not play, and might win more."
    )


@pytest.mark.parametrize("hidden", Hidden)
def test_the_note_on_the_best_player_excuses_only_what_was_hidden(hidden):
    told = on_best("", fault(hidden=hidden, me=loser(720, 80, 0), expert=loser(0, 100, 0)))
    assert told.startswith("All of the expert's losses could be won by")
    assert ("Hindsight counts as no fault" in told) == (hidden is not Hidden.NOTHING)


def test_losses_name_the_setting_that_differs_most(plain):
    shares = {"four cells": 990, "two cells": 750, "no cells": 3}
    settings = {
        name: fault(hidden=Hidden.NOTHING, me=loser(n, 0, 1000 - n), Bo=loser(0, 90, 0))
        for name, n in shares.items()
    }
    settings["other players"] = fault(Bo=loser(0, 0, 90))
    assert plain(on_losses(Faults(settings, {}))) == (
        "Almost always. With four cells, Bo won 99% of the deals that you lost; 1% were hopeless. "
        "With no cells, 99.7% were hopeless."
    )


@pytest.mark.parametrize(
    ("beyond", "words"),
    [(False, "puts a person above the greedy player"), (True, "is more than these rules allow")],
)
def test_a_persons_record(plain, beyond, words):
    standing = Standing([Rung("greedy", around(0.4), 1)], around(1), around(1), None, None, beyond)
    found = alone(fault(greedy=loser(0, 0, 0)), record=Record(60, wilson(60, 64), standing))
    assert plain(on_losses(found)) == (
        f"No player lost a deal, so we cannot tell. Winning 60 of 64 {words}."
    )


DEAL_LEADS = Variation(around(0.23), around(0.17))
PLAYER_LEADS = Variation(around(0.2, 0.06), around(0.3, 0.06))
SPLIT = (
    "19% of the deals are hopeless, and only the solver, knowing the hidden cards, won another "
    "22%. On 58%, some of these players win and some lose."
)


@pytest.mark.parametrize(
    ("found", "answer"),
    [
        (
            fault(variations=[DEAL_LEADS, DEAL_LEADS]),
            f"{SPLIT} Among these players the deal matters more than who plays it.",
        ),
        (
            fault(variations=[DEAL_LEADS, PLAYER_LEADS]),
            f"{SPLIT} Whether the deal matters more than the player depends on who plays.",
        ),
        (
            fault((0, 1000, 0, 0, 0), [PLAYER_LEADS], Hidden.NOTHING),
            "0% of the deals are hopeless, and choices decide 100%. Probably among these players "
            "the deal matters less than who plays it, but that is not yet sure.",
        ),
        (
            fault((0, 100, 0, 900, 0), hidden=Hidden.NOTHING),
            "Between 0% and 90% of the deals are hopeless, and choices decide between 10% and "
            "100%. The solver left 90% undecided.",
        ),
    ],
)
def test_deals(plain, found, answer):
    assert plain(on_deals(alone(found))) == answer


def test_choices(plain):
    player = loser(1, 0, 1)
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
