"""Each reduction against searches that have none."""

from collections import Counter

import numpy as np
import pytest

from cardluck.model.gaps.rules import GAP, cards_in_runs, is_won, new_board, run_length
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.deadlock import can_finish, relax
from cardluck.model.gaps.solver.heuristic import values_for
from cardluck.model.gaps.solver.position import POSITION, set_up
from cardluck.model.gaps.solver.search import Search
from cardluck.model.gaps.table import GapsTable
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict

AMPLE = Budget(10**7)
EXPLORED = {}


def after(board, moves):
    table = GapsTable(board.copy(), 0)
    table.play_all(moves)
    return table.board


@pytest.fixture
def small_boards(rules, small_deal, every_board):
    """Boards with a deal to come, each with all the boards that the plain rules lead to."""
    rules = rules.model_copy(update={"deals": 2})
    if rules not in EXPLORED:
        boards = [new_board(rules, small_deal(seed, 11 + seed % 7)) for seed in range(50)]
        EXPLORED[rules] = [
            (each, reached) for each in boards if (reached := every_board(each, 600))
        ]
    assert len(EXPLORED[rules]) >= 25
    return EXPLORED[rules]


def test_both_searches_find_the_wins_and_dead_ends_of_the_plain_rules(small_boards, kept):
    verdicts = set()
    for board, reached in small_boards:
        ends = [end for end, stuck in reached if stuck]
        truth = Verdict.WINNABLE if any(map(is_won, ends)) else Verdict.UNWINNABLE
        verdicts.add(truth)
        for reduce in (True, False):
            verdict, moves = Search(AMPLE, reduce).win(board)
            assert verdict == truth
            assert is_won(after(board, moves)) == (truth == Verdict.WINNABLE)
            found, complete = Search(AMPLE, reduce).all_dead_ends(board, 1.0)
            patterns = [kept(after(board, end.moves)) for end in found]
            assert complete
            assert sorted(patterns) == sorted({kept(end) for end in ends})
    assert len(verdicts) == 2


def test_the_easier_game_allows_all_that_the_plain_rules_do(rules, small_boards):
    position, refuted = np.zeros(1, POSITION)[0], 0
    for board, reached in small_boards:
        set_up(position, board)
        relax(position, 0, not rules.lock_twos)
        for later, _ in reached:
            places = np.flatnonzero(later["cards"] != GAP)
            assert (position["reach"][later["cards"][places]] >> places & 1).all()
        if not can_finish(position):
            refuted += 1
            assert not any(is_won(later) for later, _ in reached)
    assert refuted


def test_reductions_save_nodes_and_hide_nothing_on_larger_boards(rules, small_deal, kept):
    rules = rules.model_copy(update={"deals": 2})
    nodes, compared = Counter(), 0
    for seed in range(80):
        board = new_board(rules, small_deal(seed, 16 + seed % 17))
        plain, reduced = Search(Budget(100_000), reduce=False), Search(AMPLE)
        verdict = plain.win(board).verdict
        ends, _ = plain.all_dead_ends(board, 1.0)
        if plain.spent:
            continue
        assert reduced.win(board).verdict == verdict
        found, _ = reduced.all_dead_ends(board, 1.0)
        patterns = [{kept(after(board, end.moves)) for end in each} for each in (ends, found)]
        assert patterns[0] == patterns[1]
        nodes.update(plain=plain.nodes, reduced=reduced.nodes)
        compared += 1
    assert compared >= 30
    assert nodes["reduced"] < nodes["plain"]


def test_the_best_dead_end_is_the_best_that_the_plain_rules_reach(rules, small_boards):
    for board, reached in small_boards:
        values = values_for(board)
        worth = values.any_runs["worth"].reshape(13, 13, 13, 13)
        ends = [tuple(run_length(end, row) for row in range(4)) for end, stuck in reached if stuck]
        found = Search(AMPLE).best_dead_end(board, values)
        end = after(board, found.moves)
        assert worth[tuple(run_length(end, row) for row in range(4))] == found.worth
        if rules.lock_twos:  # else a better one may need a slide
            assert found.worth == max(worth[runs] for runs in ends)


@pytest.mark.parametrize(
    "budget", [Budget(1), Budget(500), Budget(10**9, seconds=0), Budget(10**9, memory_mb=0)]
)
def test_a_search_that_runs_out_proves_nothing(reference, rules, budget):
    hard = [each for each in reference("gaps-first-deal") if each.verdict == Verdict.UNWINNABLE][1]
    search = Search(budget, reduce=False)
    assert search.win(new_board(rules, hard.deal)).verdict == Verdict.UNKNOWN
    assert search.nodes <= min(budget.nodes, 100_000)


def test_a_dead_end_that_keeps_no_card_is_found(laid_out):
    board = new_board(GapsRules(), laid_out("KC -- --", "3C 5H --", "3D 5S --", "KD 6H KH 6S"))
    ends, complete = Search(AMPLE).all_dead_ends(board, 1.0)
    assert complete
    assert [cards_in_runs(after(board, end.moves)) for end in ends] == [0]


def test_a_search_leaves_the_board_as_it_was(rules):
    board = new_board(rules, deal_game(1, 0).deal)
    before = board.tobytes()
    Search(Budget(1000)).win(board)
    assert board.tobytes() == before
