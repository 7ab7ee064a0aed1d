"""The answers about an edge, from made-up chances: pace, the opening row, and what decides."""

from types import SimpleNamespace

import pytest

from cardluck.analysis.core.cases import Measure
from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.players import Player, Players
from cardluck.analysis.races.edges import largest_edge
from cardluck.analysis.races.logistic import Effect, Factor, WinModel, find_decider
from cardluck.analysis.races.opening_row import Meeting
from cardluck.analysis.races.pace import busiest_quarter
from cardluck.reports.sections.races import logistic, opening_row, pace
from cardluck.reports.sections.races.logistic.factors import Habit

LEADER = "the leader after 38 seconds wins"


@pytest.fixture
def edge(label, seen):
    def make(*settings, games=40_000):
        """Each is a case or a stack, a chance, and perhaps an even share."""
        found = {}
        for name, chance, *even in settings:
            cell = label(stack=name) if isinstance(name, int) else label(name)
            found[cell] = Measure(seen(chance, games), *even or [0.5], is_share=True)
        return largest_edge(found)

    return make


@pytest.mark.parametrize(
    ("chance", "games", "words"),
    [
        (0.55, 40_000, f"A quick start helps: {LEADER} 55% of rounds, not 50%."),
        (0.45, 40_000, f"A quick start hurts: {LEADER} 45% of rounds, not 50%."),
        (0.501, 40_000, "A quick start makes next to no difference."),
        (
            0.51,
            400,
            "400 games cannot show whether a quick start helps: the leader after 38 seconds won "
            "51% of rounds.",
        ),
        (
            0.54,
            400,
            f"A quick start probably helps: {LEADER} 54% of rounds, not 50%. That could still be "
            "chance.",
        ),
        (
            0.47,
            400,
            f"A quick start may hurt: {LEADER} 47% of rounds, not 50%. That could still be chance.",
        ),
    ],
)
def test_doubt_is_graded(plain, edge, chance, games, words):
    assert plain(pace.answer(edge((None, chance), games=games), None, 38)) == words


@pytest.mark.parametrize(
    ("settings", "start", "end"),
    [
        ([("house", 0.55), ("standard", 0.66)], "house rules", "the edge is larger: 66%."),
        ([("house", 0.6), ("standard", 0.6)], "house rules", "holds with standard rules too."),
        ([(5, 0.52), (10, 0.7)], "a stack of 10", "a stack of 5 the edge is smaller: 52%."),
        ([(5, 0.7), (10, 0.4), (15, 0.52)], "a stack of 5", "of 10 the edge is reversed: 40%."),
        ([(5, 0.7), (10, 0.3, 0.25)], "a stack of 5", "the edge is smaller: 30% against 25%."),
        ([(5, 0.6), (10, 0.603)], "a stack of 5", "60% of rounds, not 50%."),
    ],
)
def test_the_clearly_largest_edge_of_the_first_case_leads(plain, edge, settings, start, end):
    told = plain(pace.answer(edge(*settings), None, 38))
    assert told.startswith(f"With {start}, a quick start helps")
    assert told.endswith(end)


def test_among_unequal_players_an_early_lead_may_only_show_skill(plain, label, seen):
    unequal = Players((Player("me", numbers={"speed": 2}), Player("you", numbers={"speed": 1})))
    edge = largest_edge({label(players=unequal): Measure(seen(0.9), 0.5, is_share=True)})
    assert plain(pace.answer(edge, None, 38)).endswith("not 50%. Skill may explain both.")


def test_only_a_quarter_that_stands_out_is_the_busiest(plain, edge, seen):
    def busiest(*shares):
        return busiest_quarter(SimpleNamespace(quarters=tuple(map(seen, shares))))

    assert busiest(0.2, 0.2, 0.301, 0.299) is None
    assert plain(pace.answer(edge((None, 0.55)), busiest(0.1, 0.2, 0.3, 0.4), 1e-4)) == (
        "A quick start helps: the early leader wins 55% of rounds, not 50%. A round's last quarter "
        "is busiest."
    )


@pytest.mark.parametrize(
    ("unequal", "row"),
    [(False, "one that adds up to 22, against 32,"), (True, "one that is low for its length")],
)
def test_the_opening_row(plain, edge, seen, unequal, row):
    told = opening_row.answer(edge((None, 0.62)), Meeting(22, 32, seen(0.62)), unequal)
    assert plain(told) == f"A low row helps: {row} wins 62% of rounds, not 50%."


def model(*gains, right=None):
    effects = (
        Effect(factor.change, Estimate(gain, gain - 0.004, gain + 0.004, 900), 1, False, factor)
        for factor, gain in gains
    )
    return WinModel(tuple(effects), 0.5, 900, (), right)


SPEED = Factor("speed", "being 10% quicker")
NONE, ONE = (Habit(way, way, instead_of="a perfect mix") for way in ("no shuffle", "one riffle"))
QUICKER = "takes you from winning 50% of otherwise even rounds to 59%."


@pytest.mark.parametrize(
    ("models", "words"),
    [
        ({None: model((SPEED, 0.001))}, "We cannot tell from 900 rounds: nothing stands out."),
        (
            {None: model((SPEED, 0.09), right=Estimate(0.68, 0.67, 0.69, 900))},
            f"Being 10% quicker {QUICKER} Still, the favourite wins only 68% of rounds.",
        ),
        (
            {None: model((NONE, 0.09), (ONE, 0.05), (SPEED, 0.03))},
            f"No shuffle {QUICKER} Being 10% quicker takes you to 53%.",
        ),
        (
            {"house": model((SPEED, 0.09)), "standard": model((NONE, 0.3), (SPEED, 0.04))},
            f"With house rules, being 10% quicker {QUICKER} With standard rules the edge is "
            "smaller: 54%.",
        ),
    ],
)
def test_what_decides_a_round(plain, label, models, words):
    found = {label(case): one for case, one in models.items()}
    assert plain(logistic.answer(find_decider(found), next(iter(found.values())))) == words


def test_long_names_keep_to_the_limit(plain, label):
    change, case = "a very long way to shuffle " * 12, "a case with a long name " * 12
    found = {
        label(case + name, stack=5, row=3): model((Factor("x", change), gain), (SPEED, 0.02))
        for name, gain in (("a", 0.09), ("b", 0.3))
    }
    assert QUICKER in plain(logistic.answer(find_decider(found), next(iter(found.values()))))
