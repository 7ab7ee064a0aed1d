"""What changes are worth between rivals, from made-up win rates."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.general.win_rate import Comparison, Standing
from cardluck.reports.sections.general.win_rate.contrast import contrast
from cardluck.reports.sections.general.win_rate.grid import Axis, Grid, Point

CHANGES = ("a", "b", "c", "d")


def point(at, rate, player):
    """Half is the baseline; 0.52 stands for a change that is not clear."""
    standing = {0.5: Standing.LEVEL, 0.52: Standing.UNCLEAR}.get(rate)
    standing = standing or (Standing.ABOVE if rate > 0.5 else Standing.BELOW)
    change = Comparison(Estimate(rate - 0.5, 0, 0, 900), standing) if at[-1] else None
    means = {"seconds": Estimate(100 * rate, 0, 0, 900)} if player == "me" else {}
    return Point(
        player, {player: Estimate(rate, 0, 0, 900)}, None, change, means, (), 0, 0, at, "", None
    )


def answer(*cases, player="Ann", elsewhere=""):
    names = CHANGES[: len(cases[0]) + 1]
    axes = [Axis("", names, tuple(f"“{name}”" for name in names))]
    checks = len(cases) > 1
    points = [
        point((case, index)[not checks :], rate, player)
        for case, rates in enumerate(cases)
        for index, rate in enumerate([0.5, *rates])
    ]
    axes = [Axis("", ("house", "booklet"), ("", ""))] * checks + axes
    grid = Grid(tuple(axes), tuple(points), int(checks), checks, True, False, unit="rounds")
    return contrast(grid, elsewhere)


@pytest.mark.parametrize(
    ("rates", "words"),
    [
        ([0.6], "“B” helps: it takes Ann from winning 50% of rounds to 60%."),
        (
            [0.55, 0.7, 0.5],
            "“C” helps most: it takes Ann from winning 50% of rounds to 70%. It is 55% with “b”. "
            "There is next to no difference with “d”.",
        ),
        (
            [0.55, 0.3, 0.52],
            "“C” hurts: it takes Ann from winning 50% of rounds to 30%. “B” helps, at 55%. "
            "We cannot tell for “d”.",
        ),
        ([0.5], "“B” makes next to no difference. With “a”, Ann wins 50% of rounds."),
        (
            [0.5, 0.5],
            "No change here makes much difference. With “a”, Ann wins 50% of rounds.",
        ),
        (
            [0.5, 0.52],
            "It is not clear from 900 games whether any of these changes matters. With “a”, Ann "
            "wins 50% of rounds.",
        ),
    ],
)
def test_the_largest_change_leads(rates, words):
    assert answer(rates) == words


def test_another_case_speaks_if_the_first_shows_nothing():
    assert answer([0.5], [0.6], player="me") == (
        "“B” makes next to no difference under “house”. At most, under “booklet”, it takes you "
        "from winning 50% of rounds to 60%. A round then averages 60 seconds instead of 50."
    )


def test_the_change_that_other_cases_check_leads():
    assert answer([0.55, 0.3], [0.55, 0.3], elsewhere="It holds.") == (
        "“B” helps: it takes Ann from winning 50% of rounds to 55%. “C” hurts, at 30%. It holds."
    )


def test_lesser_changes_make_room_for_the_caveat():
    caveat = "It is smaller elsewhere. " * 7
    told = answer([0.55, 0.7, 0.5], [0.55, 0.7, 0.5], elsewhere=caveat.strip())
    assert told.endswith(f"to 70%. It is 55% with “b”. {caveat.strip()}")
