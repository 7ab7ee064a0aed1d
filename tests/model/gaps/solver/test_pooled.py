"""The search for free 2s against the plain rules, and against a search that leaves out nothing."""

import math
from collections import Counter

import numpy as np
import pytest

from cardluck.model.gaps.rules import card_moves, card_of, move_card, new_board
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.pooled import solve_pooled
from cardluck.model.gaps.solver.pooled.deadlock import is_hopeless
from cardluck.model.gaps.solver.pooled.pools import POOLED, set_up
from cardluck.model.gaps.solver.position import NEXT_RANK, POSITION
from cardluck.model.gaps.solver.search import Search
from cardluck.model.gaps.table import GapsTable
from cardluck.model.native.records import new_record
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.model.solitaire.visited import new_visited_set

FREE = GapsRules(deals=1, lock_twos=False)
SEEN = new_visited_set(16)
LOOSE, STRICT = 0, 10**9


def solve(board, most_nodes, strict_nodes):
    """Return the verdict and the nodes, after the plain rules have replayed any win."""
    verdict, moves, nodes = solve_pooled(board, SEEN, most_nodes, math.inf, strict_nodes)
    table = GapsTable(board.copy(), 0)
    table.play_all(moves)
    assert table.won == (verdict == Verdict.WINNABLE)
    return verdict, nodes


def low_ranks_shuffled(rng):
    """A won board with the gaps, the lowest ranks and some others shuffled: pools soon form."""
    deal = np.int8([[*range(4 + suit, 52, 4), suit] for suit in range(4)]).ravel()
    columns = np.arange(52) % 13
    chosen = (columns < rng.integers(2, 4)) | (columns == 12) | (rng.random(52) < columns / 40)
    deal[chosen] = rng.permutation(deal[chosen])
    return new_board(FREE, deal)


@pytest.mark.parametrize("strict_nodes", [LOOSE, STRICT])
def test_the_first_board_called_lost_in_random_play_is_lost(strict_nodes):
    """Boards with the fewest wins are called lost first, by a search that leaves out too much."""
    proved, moves = Counter(), np.empty(16, np.int64)
    for seed in range(400):
        rng = np.random.default_rng(seed)
        board = low_ranks_shuffled(rng)
        for _ in range(30):
            verdict, nodes = solve(board, 5000, strict_nodes)
            if verdict != Verdict.WINNABLE or not (count := card_moves(board, moves)):
                break
            move_card(board, rng.choice(moves[:count]))
        if verdict == Verdict.UNWINNABLE:
            truth = Search(Budget(60_000), reduce=False).win(board).verdict
            assert truth != Verdict.WINNABLE, seed
            proved[nodes > 1000] += truth == Verdict.UNWINNABLE
    assert proved[False] >= 100
    assert proved[True] >= 10  # after the walk began again


def test_cards_that_can_enter_a_pool_wake_if_one_can_be_followed():
    pooled, position, moves = new_record(POOLED), new_record(POSITION), np.empty(16, np.int64)
    hopeful = 0
    for game in range(5000):
        board = new_board(FREE, deal_game(1, game).deal)
        set_up(pooled, board)
        asleep, cards = pooled["entering"], map(card_of, moves[: card_moves(board, moves)])
        if any(asleep >> card - NEXT_RANK & 1 and not asleep >> card & 1 for card in cards):
            hopeless = is_hopeless(pooled, 0, position)
            assert is_hopeless(pooled, asleep, position) == hopeless, game
            hopeful += not hopeless
    assert hopeful >= 100


def test_loose_boards_turn_no_verdict_of_whole_deals():
    seen = Counter()
    for game in range(16):
        board = new_board(FREE, deal_game(1, game).deal)
        loose, strict = (solve(board, 150_000, nodes)[0] for nodes in (LOOSE, STRICT))
        assert {loose, strict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}
        seen[loose, strict] += 1
    assert seen[Verdict.WINNABLE, Verdict.WINNABLE] >= 4


def test_loose_boards_shorten_a_proof():
    board = new_board(FREE, deal_game(7, 144).deal)
    assert solve(board, 10**6, LOOSE)[0] == Verdict.UNWINNABLE
    assert solve(board, 10**6, STRICT)[0] == Verdict.UNKNOWN


def test_the_answer_does_not_depend_on_earlier_searches():
    boards = [low_ranks_shuffled(np.random.default_rng(seed)) for seed in range(20)]
    answers = [solve(board, 5000, LOOSE) for board in boards]
    assert [solve(board, 5000, LOOSE) for board in reversed(boards)] == answers[::-1]
