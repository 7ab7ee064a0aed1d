"""The search for free 2s against the plain rules, and against a search that leaves out nothing."""

from collections import Counter

import numpy as np

from cardluck.model.gaps.rules import card_moves, move_card, new_board
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.search import Search
from cardluck.model.gaps.table import GapsTable
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict

FREE = GapsRules(deals=1, lock_twos=False)


def solve(board, nodes):
    """Return the verdict and the nodes, after the plain rules have replayed any win."""
    search, table = Search(Budget(nodes)), GapsTable(board.copy(), 0)
    verdict, moves = search.win(board)
    table.play_all(moves)
    assert table.won == (verdict == Verdict.WINNABLE)
    return verdict, search.nodes


def low_ranks_shuffled(rng):
    """A won board with the gaps, the lowest ranks and some others shuffled: pools soon form."""
    deal = np.int8([[*range(4 + suit, 52, 4), suit] for suit in range(4)]).ravel()
    columns = np.arange(52) % 13
    chosen = (columns < rng.integers(2, 4)) | (columns == 12) | (rng.random(52) < columns / 40)
    deal[chosen] = rng.permutation(deal[chosen])
    return new_board(FREE, deal)


def test_the_first_board_called_lost_in_random_play_is_lost():
    """Boards with the fewest wins are called lost first, by a search that leaves out too much."""
    proved, moves = Counter(), np.empty(16, np.int64)
    for seed in range(400):
        rng = np.random.default_rng(seed)
        board = low_ranks_shuffled(rng)
        for _ in range(30):
            verdict, nodes = solve(board, 3000)
            if verdict != Verdict.WINNABLE or not (count := card_moves(board, moves)):
                break
            move_card(board, rng.choice(moves[:count]))
        if verdict == Verdict.UNWINNABLE:
            truth = Search(Budget(100_000), reduce=False).win(board).verdict
            assert truth != Verdict.WINNABLE, seed
            proved[nodes > 1000] += truth == Verdict.UNWINNABLE
    assert proved[False] >= 100
    assert proved[True] >= 10  # after the walk began again


def test_a_small_budget_wins_most_whole_deals():
    boards = [new_board(FREE, deal_game(1, game).deal) for game in range(30)]
    verdicts = Counter(solve(board, 300_000)[0] for board in boards)
    assert verdicts[Verdict.WINNABLE] > len(boards) / 2


def test_the_answer_does_not_depend_on_earlier_searches():
    first, other = (new_board(FREE, deal_game(1, game).deal) for game in range(2))
    answer = solve(first, 10**6)
    solve(other, 5000)
    assert answer[0] != Verdict.UNKNOWN
    assert solve(first, 10**6) == answer
