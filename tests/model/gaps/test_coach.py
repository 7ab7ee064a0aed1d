"""Hints where 2s may slide, which is the only way back to an earlier board."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.jobs.coach import coach_for
from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.rules import new_board
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.pooled.slides import Slides
from cardluck.model.gaps.table import GapsTable
from cardluck.model.solitaire.coach.interface import LOST, UNDECIDED, WON
from cardluck.model.solitaire.dealing import deal_game

FREE = GapsRules(deals=1, lock_twos=False)


@pytest.mark.parametrize("number", [15, 28])
def test_hints_that_need_slides_win_and_never_go_in_a_circle(number):
    coach = coach_for(GAME.solitaire, FREE)
    table, seen, slid = GAME.solitaire.table(FREE, deal_game(5, number).deal), [], 0
    while not table.won:
        seen.append(table.picture(True))
        advice, slides = coach.advise(table, 0.03), Slides(table.board)
        assert sorted(each.line[0] for each in advice) == sorted(table.legal_moves())
        for line, chance, _ in advice:
            (after := table.copy()).play_all(line)
            assert after.won == (chance == WON)
            assert after.won or not slides.is_slide(line[0])
        slid += slides.is_slide(advice[0].line[0])
        table.play(advice[0].line[0])
        assert table.picture(True) not in seen
    assert slid


@pytest.mark.parametrize(("deals", "effort"), [(1, 0.001), (2, 1e-5)])
def test_hints_with_no_win_in_sight_come_to_an_end(deals, effort):
    rules = GapsRules(deals=deals, lock_twos=False)
    coach = coach_for(GAME.solitaire, rules)
    for number in range(8):
        table, seen = GAME.solitaire.table(rules, *deal_game(6, number)), set()
        while advice := coach.advise(table, effort):
            if advice[0].chance == UNDECIDED and advice[-1].chance == LOST:
                break  # a slide may be all that is not known to lose
            seen.add(table.board.tobytes())
            table.play(advice[0].line[0])
            assert table.board.tobytes() not in seen


@given(pools=st.integers(1, 4), seed=st.integers(0, 10**6))
def test_slides_taken_one_by_one_reach_any_order_of_the_pools(pools, seed):
    rng = np.random.default_rng(seed)
    rows = np.int8([[*range(4 + suit, 52, 4), suit] for suit in range(4)])
    # The first row of a won board moves right, and the cards that fall off fill the other gaps.
    rows[0] = np.concatenate([range(pools), rows[0, :12]])[:13]
    rows[1:pools, 12] = range(52 - 4 * (pools - 1), 52, 4)
    boards = []
    for _ in range(2):
        rows[:, :pools] = rng.permuted(rows[:, :pools], axis=0)
        boards.append(new_board(FREE, rows.ravel()))
    table, end = GapsTable(boards[0], 0), boards[1]
    assert Slides(table.board).sorted_board() == Slides(end).sorted_board()
    seen = set()
    while way := Slides(table.board).between(table.board, end):
        seen.add(table.board["cards"].tobytes())
        table.play(way[0])
        assert table.board["cards"].tobytes() not in seen
    assert table.board == end
