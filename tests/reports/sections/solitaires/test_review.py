"""Every branch of a review's words, on made-up games."""

from dataclasses import replace

import numpy as np
import pytest

from cardluck.analysis.solitaires.review import Ending, Mistake, Review, over_games
from cardluck.reports.sections.solitaires.review import game, games

WORDS = "10♥ and 2 more from pile 3 onto J♠ in pile 5"
SLIP = Mistake(12, "TH t5", WORDS, "turn", f"turn the stock, on the way to {WORDS}", 0.3, 0.5, 0.2)
LOSS = Review(1, 0, 0.6, -0.2, 0.4, [SLIP], 12, True, Ending.LOST_BY_A_MOVE, 11, 12, "")
LOSS = replace(LOSS, losing_words=WORDS, estimated=True)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({}, "You could have known: it cut your chance from 50% to 20%."),
        ({"mistakes": [replace(SLIP, best_chance=1, chosen_chance=0)]}, "held a sure win"),
        ({"mistakes": [replace(SLIP, number=3), SLIP]}, "Yet move 3 cost more"),
        ({"mistakes": [replace(SLIP, best_chance=0.999, chosen_chance=0.001)]}, "99% to under 1%"),
        ({"losing_move": 30}, "You could not have known"),
        ({"losing_move": 30, "mistakes": []}, "Move 30 lost the game"),
        ({"ending": Ending.WON, "mistakes": []}, "No move was clearly a mistake"),
        ({"ending": Ending.NEVER_WINNABLE}, "Nobody could have won"),
        ({"ending": Ending.STILL_WINNABLE, "mistakes": [replace(SLIP, move=None)]}, "was stopping"),
        ({"ending": Ending.NOT_ON_RECORD}, "No losing move can be proved"),
        (
            {"ending": Ending.OUT_OF_BUDGET, "winnable_after": 0},
            "at the deal, and was lost after 12",
        ),
        ({"ending": Ending.OUT_OF_BUDGET, "winnable_after": None, "lost_after": None}, "budget"),
    ],
)
def test_where_a_game_was_decided(plain, changes, said):
    assert said in plain(game.decided(replace(LOSS, **changes)))


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({}, "Bad luck took away 20 in 100, and your errors cost 40 in 100."),
        ({"luck": 0.01, "errors": -0.01}, "Luck changed little, and your errors cost next to"),
        ({"luck": 0.9, "errors": 1.5}, "more than a game"),
        ({"estimated": False}, "your play decided it"),
        ({"estimated": False, "ending": Ending.NEVER_WINNABLE}, "the deal decided it"),
        ({"estimated": False, "ending": Ending.OUT_OF_BUDGET, "winnable_after": None}, "not tell"),
    ],
)
def test_luck_or_play(plain, changes, said):
    assert said in plain(game.luck_or_play(replace(LOSS, **changes)))


@pytest.mark.parametrize(
    ("errors", "mistakes", "last_words"),
    [
        (0.4, [SLIP], "your errors cost 40 in 100."),
        (0.28, [SLIP], "your errors cost 28 in 100."),
        (1.001, [replace(SLIP, error=1)], "your errors cost 100 in 100."),
        (0.04, [], "next to nothing."),
        (-0.04, [], "next to nothing."),
        (0.24, [], "small slips, or estimates that were too high."),
        (0.9, [SLIP], "the rest is lesser slips, or noise."),
        (0.01, [SLIP], "other moves did better than estimated."),
        (-0.12, [], "the errors count in your favour."),
    ],
)
def test_errors_far_from_the_sum_of_the_mistakes_are_explained(plain, errors, mistakes, last_words):
    review = replace(LOSS, errors=errors, mistakes=mistakes)
    assert plain(game.luck_or_play(review)).endswith(last_words)


def made_up(count, mean, spread):
    errors = mean + spread * np.resize([1, -1], count)
    return over_games([replace(LOSS, result=n // 2 % 2, errors=e) for n, e in enumerate(errors)])


def test_the_mean_chance_has_a_range_that_a_chance_can_have():
    found = over_games([replace(LOSS, chance_at_deal=chance) for chance in (0.1, 0.9)])
    assert (found.chance_at_deal.low, found.chance_at_deal.high) == (0, 1)


def test_two_unlike_games_leave_no_range_beyond_all_games_lost_or_won():
    found = over_games([replace(LOSS, errors=size, luck=size - 1) for size in (0.6, 1.3)])
    assert (found.errors.low, found.errors.value, found.errors.high) == (-1, 0.95, 1)
    assert (found.luck.low, found.luck.high) == (-1, 1)
    assert made_up(2, 1.5, 0.1).errors.high == 1.5


def test_two_games_thrown_away_do_not_prove_that_all_will_be():
    errors = over_games([replace(LOSS, errors=1.0)] * 2).errors
    assert (errors.low, errors.high) == pytest.approx((0.342, 1), abs=0.001)


def test_errors_tell_sooner_by_the_ratio_of_the_variances():
    assert made_up(40, 0.3, 0.1).sooner.value == pytest.approx(0.25 / 0.01)


@pytest.mark.parametrize(
    ("found", "well", "soon"),
    [
        (made_up(40, 0.3, 0.1), "cost 30 wins in 100", "need 25 times as many"),
        (made_up(12, 0.0, 0.49), "cannot be told from none", "Perhaps"),
        (made_up(12, 0.9, 0.6), "rough", "Not in these games"),
        (made_up(12, 0.0, 0.0), "cannot be told from none", "the same in every game"),
        (made_up(2, 1.0, 0.5), "cost 100 wins", "too early"),
        (made_up(4, 0.3, 0.01), "cost 30", "too early"),
    ],
)
def test_over_many_games(plain, found, well, soon):
    assert well in plain(games.how_well(found))
    assert soon in plain(games.how_soon(found, estimated=True))
    assert "nothing hidden" in plain(games.how_soon(found, estimated=False))
