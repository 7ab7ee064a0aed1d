"""The card and the answer, from made-up plans."""

from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.races.handicap import Seat
from cardluck.analysis.races.handicap.table import Handicap
from cardluck.reports.sections.races.handicap import Card, sections

USUAL = Handicap(10, 3, 3, 0)


def seat(name, handicap, share, before):
    return Seat(name, *handicap, share, wilson(share * 9000, 9000), wilson(before * 900, 900))


SEATS = [seat("Dad", USUAL, 0.51, 0.999), seat("Mia", (7, 4, 1, 2.5), 0.49, 0.001)]
CARD = Card(SEATS, [USUAL] * 2, USUAL, True, True, "Nertz", "matches", 100, (6.2, 9.1))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "everyone wins 49% to 51% of matches to 100. Without it, Mia wins under 1%."),
        (
            {"sure": False},
            "That is probably within 3 wins in 100 of an even share, but not surely.",
        ),
        ({"seats": [SEATS[0], replace(SEATS[1], name="me")]}, "Without it, you win under 1%."),
        ({"unit": "rounds", "target": None}, "51% of rounds."),
        ({"target": None}, "51% of matches of 9 rounds."),
        ({"given": [USUAL, (7, 4, 1, 2.5)]}, "It is fair as it is"),
        ({"fair": False}, "No plan that we found comes within 3 wins in 100 of an even share."),
        (
            {"fair": False, "sure": False},
            "No plan that we found seems to come within 3 wins in 100",
        ),
    ],
)
def test_the_answer(changes, words):
    answer = sections(replace(CARD, **changes), [])[0].answer
    assert words in answer
    assert len(answer.split()) <= 55


@pytest.mark.parametrize(
    ("handicap", "words"),
    [
        (USUAL, "Play as usual."),
        ((12, 3, 3, -1), "Deal a stack of 12 instead of 10 and take off 1 point."),
        ((10, 4, 1, 0), "Lay out a row of 4 instead of 3 and turn 1 card at a time instead of 3."),
        ((10, 3, 3, 10.25), "Add 10¼ points (or 10, 11, 10 and 10 in turn)."),
        ((10, 3, 3, 0.5), "Add ½ point (or 1 and 0 in turn)."),
        ((10, 3, 3, -1.75), "Take off 1¾ points (or 2, 2, 1 and 2 in turn)."),
        ((10, 3, 3, 0.175), "Add 0.175 points."),
    ],
)
def test_the_card(handicap, words):
    card = replace(CARD, seats=[SEATS[0], seat("Mia", handicap, 0.49, 0.1)])
    assert sections(card, [])[0].headline.rows[1] == ["Mia", words]


@pytest.mark.parametrize(
    ("changes", "dad", "mia"),
    [
        ({"floor": 0}, "Play as usual.", "Add 2 points. Only then raise a lower score to 0."),
        ({"penalties": {"Dad": 3}}, "Still lose 3 for each card left.", "Add 2 points."),
        (
            {"given": [(12, 3, 3, 0), (10, 3, 3, 2)]},
            "Play as usual. Drop your old handicap.",
            "Add 2 points.",
        ),
    ],
)
def test_the_card_tells_all_that_the_plan_counts_on(changes, dad, mia):
    card = replace(CARD, seats=[SEATS[0], seat("Mia", (10, 3, 3, 2), 0.49, 0.1)], **changes)
    assert sections(card, [])[0].headline.rows == [["Dad", dad], ["Mia", mia]]


def test_a_longer_match_is_mentioned():
    assert "about 9 rounds with it, and 6 without" in sections(CARD, [])[1].answer
