"""What a shuffle leaves and how its edge builds, from made-up estimates."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.players import Player, Players, Shuffle
from cardluck.analysis.general.win_rate import stand_against
from cardluck.analysis.races.build_up import BuildUp, find_drift
from cardluck.analysis.races.deck_order import DeckOrder, Order, find_leftover
from cardluck.reports import charts
from cardluck.reports.sections.races import build_up, deck_order


def lazy(times, method="riffle"):
    return Players((Player("me", shuffles=(Shuffle(method, times, 1.0, False),)), Player("you")))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ([(0.7, 0.701, 0.002)], "No. You win the last round as often as the first."),
        (
            [(0.7, 0.7, 0.002), (0.7, 0.72, 0.05)],
            "We cannot tell from 40,000 matches: no change from first round to last stands out.",
        ),
        (
            [(0.7, 0.7, 0.002), (0.91, 0.98, 0.002)],
            "Yes. With one riffle, you win 91% of first rounds, and 98% by round two. With no "
            "shuffle it stays the same.",
        ),
        (
            [(0.3, 0.4, 0.002), (0.7, 0.7, 0.002), (0.4, 0.35, 0.002)],
            "No, it fades. With no shuffle, you win 30% of first rounds, and 40% by round two. "
            "With two riffles it builds.",
        ),
        (
            [(0.6, 0.4, 0.002)],
            "No, it changes sides. With no shuffle, you win 60% of first rounds, and 40% by round "
            "two.",
        ),
    ],
)
def test_an_edge_builds_only_if_it_moves_away_from_even(plain, label, seen, settings, words):
    found = {}
    for times, (first, last, error) in enumerate(settings):
        change = Estimate(last - first, last - first - error, last - first + error, 40_000)
        cell = label(players=lazy(times), swept=[("players.me.shuffle.times", times)])
        found[cell] = BuildUp((seen(first), seen(last)), stand_against(lambda _, e=change: e, 0))
    assert plain(build_up.answer(find_drift(found, dict.fromkeys(found, 0.5)), "me")) == words


@pytest.mark.parametrize(
    ("shuffles", "mixed", "riffles", "words"),
    [
        (
            {(0, "riffle"): 20.1, (7, "riffle"): 3.5, (7, "overhand"): 10.3, (2, "riffle"): 12},
            3.6,
            8,
            "With no shuffle, 20 pairs of cards stay in sequence, against 3.6 in a well-mixed "
            "deck. A good mix takes eight riffles. Even after seven overhand shuffles, 10 pairs "
            "remain.",
        ),
        ({(1, "riffle"): 9}, None, None, "With one riffle, 9 pairs of cards stay in sequence."),
        (
            {(1, "faro"): 0.4},
            3.6,
            None,
            "With one perfect riffle, we see no more cards in sequence than in a mixed deck. A "
            "deck can look mixed and still give an edge.",
        ),
    ],
)
def test_the_most_ordered_deck_leads(plain, label, shuffles, mixed, riffles, words):
    def order(pairs):
        return pairs and Order(*[Estimate(pairs, pairs - 0.2, pairs + 0.2, 400)] * 2)

    found = {
        label(players=lazy(*shuffle)): DeckOrder("me", order(pairs), order(mixed), ())
        for shuffle, pairs in shuffles.items()
    }
    assert plain(deck_order.answer(find_leftover(found), found, riffles)) == words


def test_a_line_joins_only_neighbouring_counts(seen):
    _, axes = charts.canvas()
    charts.counted(axes, {times: seen(0.5) for times in (7, 0, 1, 4)})
    drawn = [(x, bool(y == 0.5)) for x, y in axes.lines[0].get_xydata()]
    assert drawn == [(0, True), (1, True), (2, False), (4, True), (5, False), (7, True)]
