import numpy as np
import pytest

from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.heuristic import values_for
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Strategy

GAPS = GAME.solitaire
USUAL = GapsRules()


def sit(strategy, game, rules=USUAL):
    return GAPS.sit(GAPS.table(rules, *deal_game(3, game)), strategy, game)


def win_rate(strategy, games):
    seats = [sit(strategy, game) for game in range(games)]
    for seat in seats:
        seat.play()
    return np.mean([seat.table.won for seat in seats])


def test_choosing_the_two_pays_and_planning_pays_far_more():
    greedy, choosing = (win_rate(GAPS.ladder[name], 500) for name in ("greedy", "choosing"))
    assert choosing > 2 * greedy
    assert win_rate(Strategy("expert", budget=20_000), 40) > 3 * choosing


def test_looking_further_pays():
    near, far = (win_rate(Strategy("lookahead", depth=depth), 400) for depth in (1, 4))
    assert far > 1.5 * near


def test_greedy_lengthens_a_run_first(laid_out):
    table = GAPS.table(USUAL, laid_out("5C --", "2H 3H --", "9D --"))
    seat = GAPS.sit(table, Strategy("greedy"), 0)
    assert GAPS.notate(seat.play(1).codes[0]) == "4H r2c3"


def test_choosing_parts_from_greedy_only_over_a_two():
    partings = []
    for game in range(30):
        lines = [sit(GAPS.ladder[name], game).play()[0] for name in ("greedy", "choosing")]
        partings += [pair for pair in zip(*lines, strict=False) if pair[0] != pair[1]][:1]
    assert len(partings) > 15
    assert all(GAPS.notate(move).startswith("2") for pair in partings for move in pair)


@pytest.mark.parametrize(
    "strategy",
    [
        *(GAPS.ladder[name] for name in ("random", "greedy", "choosing")),
        Strategy("lookahead", depth=2, slip=0.5),
        Strategy("expert", budget=1),
        Strategy("expert", budget=5000),
    ],
    ids=lambda strategy: f"{strategy.name}-{strategy.budget}",
)
def test_every_player_plays_on_until_no_move_is_left(rules, strategy):
    for game in range(5):
        seat = sit(strategy, game, rules.model_copy(update={"deals": 4}))
        seat.play()
        assert seat.table.legal_moves() == []


def test_a_dead_end_is_worth_least_halfway_and_more_with_more_deals():
    one, two = (
        values_for(GAPS.table(GapsRules(deals=deals), deal_game(1, 0).deal).board).any_runs["worth"]
        for deals in (2, 3)
    )
    empty, halfway, nearly = (one.reshape(13, 13, 13, 13)[(run,) * 4] for run in (0, 4, 11))
    assert halfway < empty < nearly
    assert np.mean(two >= one) > 0.99
