from collections import Counter

import numpy as np
import pytest

from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.rules import REDEAL, is_won, new_board, redeal
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict

GAPS = GAME.solitaire


def test_no_verdict_contradicts_the_reference(reference):
    rules, decided = GapsRules(deals=1), Counter()
    for each in reference("gaps-first-deal")[::3]:
        verdict, moves, _ = GAPS.solve(rules, each.deal, Budget(100_000))
        assert verdict in (each.verdict, Verdict.UNKNOWN), each.id
        assert GAPS.wins(rules, each.deal, moves) == (verdict == Verdict.WINNABLE)
        decided[verdict] += 1
    assert min(decided[Verdict.WINNABLE], decided[Verdict.UNWINNABLE]) >= 8


def test_free_twos_win_a_deal_that_locked_twos_lose(reference):
    lost = next(each for each in reference("gaps-first-deal") if each.verdict == Verdict.UNWINNABLE)
    free = GapsRules(deals=1, lock_twos=False)
    moves = GAPS.solve(free, lost.deal, Budget(10**6)).moves
    assert GAPS.wins(free, lost.deal, moves)
    assert not GAPS.wins(GapsRules(deals=1), lost.deal, moves)


def test_a_lost_board_gets_moves_to_a_dead_end_only_if_deals_are_left(reference):
    lost = next(each for each in reference("gaps-first-deal") if each.verdict == Verdict.UNWINNABLE)
    assert len(GAPS.solve(GapsRules(deals=1), lost.deal, Budget(10**6)).moves) == 0
    verdict, moves, _ = GAPS.solve(GapsRules(), lost.deal, Budget(10**6))
    table = GAPS.table(GapsRules(), lost.deal)
    table.play_all(moves)
    assert verdict == Verdict.UNWINNABLE
    assert table.legal_moves() == [REDEAL]


@pytest.mark.parametrize("deals", [2, 3])
def test_known_redeals_against_trying_everything(rules, deals, small_deal, every_board, kept):
    def can_win(board, redeals):
        reached = every_board(board, 300)
        if reached is None:
            raise OverflowError
        ends = {kept(end): end for end, stuck in reached if stuck}.values()
        if any(map(is_won, ends)) or board["deal"] == deals:
            return any(map(is_won, ends))
        for end in ends:
            redeal(end, redeals)
        return any(can_win(end, redeals) for end in ends)

    rules, seen = rules.model_copy(update={"deals": deals}), Counter()
    for seed in range(0, 160, 2):
        deal = small_deal(seed, 12)
        try:
            truth = can_win(new_board(rules, deal), seed)
        except OverflowError:
            continue
        verdict, moves, _ = GAPS.solve(rules, deal, Budget(10**7), seed)
        assert verdict == (Verdict.WINNABLE if truth else Verdict.UNWINNABLE)
        assert GAPS.wins(rules, deal, moves, seed) == truth
        seen[truth, np.count_nonzero(moves == REDEAL)] += 1
    assert seen[False, 0]
    assert seen[True, deals - 1]


@pytest.mark.parametrize("nodes", [1, 40, 3000])
@pytest.mark.parametrize("redeals", [None, 5])
def test_a_small_budget_is_kept_and_gives_no_proof(rules, nodes, redeals):
    rules = rules.model_copy(update={"deals": 100})
    solution = GAPS.solve(rules, deal_game(1, 0).deal, Budget(nodes), redeals)
    assert solution.nodes <= nodes
    assert redeals is None or solution.verdict != Verdict.UNWINNABLE
