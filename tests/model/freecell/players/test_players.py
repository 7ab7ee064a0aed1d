from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.freecell.game import GAME
from cardluck.model.freecell.players.lookahead import PATIENCE, choose_plays
from cardluck.model.freecell.settings import MOST_CELLS, MOST_COLUMNS, FreeCellRules
from cardluck.model.solitaire.dealing import random_deals
from cardluck.model.solitaire.engines import SPREAD
from cardluck.model.solitaire.interface import Strategy

FREECELL = GAME.solitaire
LADDER = FREECELL.ladder
PLAYERS = [name for name in LADDER if name != "solver"]


def games(strategy, count, rules=None):
    """Yield whether each game was won, and the options at each of its moves."""
    for game, deal in enumerate(random_deals(1, 0, count, 0)):
        seat = FREECELL.sit(FREECELL.table(rules or FreeCellRules(), deal), strategy, game)
        _, options = seat.play()
        yield seat.table.won, options


def win_rate(strategy, count=200):
    return np.mean([won for won, _ in games(strategy, count)])


def test_each_rung_is_well_above_the_last():
    rates = [win_rate(LADDER[name]) for name in PLAYERS]
    assert all(higher > lower + 0.1 for lower, higher in pairwise(rates))


def test_the_expert_wins_99_in_100():
    assert win_rate(LADDER["expert"], 1000) >= 0.99


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        (Strategy("lookahead", depth=1), Strategy("lookahead", depth=3)),
        (Strategy("lookahead", depth=3, slip=0.4), Strategy("lookahead", depth=3)),
        (Strategy("expert", budget=1), Strategy("expert", budget=30)),
    ],
)
def test_depth_and_budget_help_and_slips_hurt(weaker, stronger):
    assert win_rate(weaker) + 0.1 < win_rate(stronger)


@pytest.mark.parametrize("name", ["lookahead", "expert"])
def test_a_good_player_takes_10_to_15_minutes(name):
    think, move = FREECELL.pace
    medians = [move * len(each) + think * np.sum(each > 1) for _, each in games(LADDER[name], 200)]
    assert 10 <= np.mean(medians) * np.exp(SPREAD**2 / 2) / 60 <= 15


def test_the_expert_plays_on_in_a_lost_deal(microsoft):
    table = FREECELL.table(FreeCellRules(), microsoft(781948))
    seat = FREECELL.sit(table, Strategy("expert", budget=10**6), 0)
    assert len(seat.play()[0]) > 0
    assert not seat.table.won


def test_a_player_stops_when_the_only_move_goes_back(naive):
    boards = naive.parse(["AC 9S 8H", "AD 9C"]).boards()
    plays, _ = choose_plays(boards[0], 3, 0.0, 0)
    assert len(plays) == 1


def test_a_player_tires_of_moves_that_lead_nowhere(naive):
    """Eight cards can each go to and fro, and nothing else can move: 256 positions."""
    columns = []
    for high, low in ("KQ", "T9", "76", "43"):
        columns += [f"{high}C {low}H", f"{high}S", f"{high}D {low}S", f"{high}H"]
    boards = naive.parse(columns).boards()
    lengths = [len(choose_plays(boards[0], 1, 1.0, chance)[0]) for chance in range(20)]
    assert max(lengths) == PATIENCE


@settings(max_examples=60)
@given(st.integers(0, MOST_CELLS), st.integers(1, MOST_COLUMNS), st.sampled_from(PLAYERS))
def test_players_keep_to_any_rules_and_stop(cells, columns, name):
    rules, deal = FreeCellRules(cells=cells, columns=columns), random_deals(cells, columns, 1, 0)[0]
    seat = FREECELL.sit(FREECELL.table(rules, deal), LADDER[name], 1)
    moves, options = seat.play()
    assert FREECELL.wins(rules, deal, moves) == seat.table.won
    assert np.all(options >= 1)
    assert len(seat.play(1).codes) == 0
