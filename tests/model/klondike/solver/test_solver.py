"""The solver against a search that knows the rules and no reduction at all."""

from collections import Counter

import numpy as np
import pytest

from cardluck.model.cards import NAMES
from cardluck.model.klondike.game import GAME
from cardluck.model.klondike.rules import (
    BOARD,
    MOVE_CODES,
    PILES,
    is_legal,
    is_won,
    make_move,
    wins,
)
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.solver import solve
from cardluck.model.klondike.table import KlondikeTable
from cardluck.model.native import jit
from cardluck.model.native.records import copy as copy_record
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.model.streams import mix

KLONDIKE = GAME.solitaire
AMPLE = Budget(10**6, memory_mb=16)
POSITIONS, WINS = 100, 2
EVERY_RULE = [
    {"draw": draw, "passes": passes, "worry_back": worry_back}
    for draw, passes in [(3, None), (1, None), (2, None), (4, 5), (3, 3), (3, 1), (1, 1), (1, 2)]
    for worry_back in (True, False)
]


def copy(board):
    return np.array([board], BOARD)[0]


def verdict(board, budget=AMPLE):
    found = solve(board, budget)
    assert found.verdict != Verdict.WINNABLE or wins(copy(board), found.moves.astype(int))
    return found.verdict


@jit
def fingerprint(board):
    """Hash everything about a board but the order of its piles."""
    total = np.uint64(board.waste + 32 * (board.redeals + 1))
    for place in range(board.talon_size):
        total += mix(np.uint64(1000 + board.talon[place]))
    for pile in range(PILES):
        cards = np.uint64(1 + board.face_down[pile])
        for row in range(board.height[pile]):
            cards = mix(cards + np.uint64(16 * board.piles[pile, row]))
        total += mix(cards)
    return total


@jit
def search_plainly(waiting):
    seen, board, end = {fingerprint(waiting[1])}, waiting[0], 2
    while end > 1 and len(seen) < len(waiting) - MOVE_CODES:
        end -= 1
        copy_record(board, waiting[end])
        if is_won(board):
            return Verdict.WINNABLE
        for move in range(MOVE_CODES):
            if is_legal(board, move):
                copy_record(waiting[end], board)
                make_move(waiting[end], move)
                key = fingerprint(waiting[end])
                if key not in seen:
                    seen.add(key)
                    end += 1
    return Verdict.UNKNOWN if end > 1 else Verdict.UNWINNABLE


def plain_verdict(board, most=1500):
    waiting = np.empty(most + MOVE_CODES, BOARD)
    waiting[1] = board
    return search_plainly(waiting)


def late_board(lay_out, rng, rules):
    """Foundations of uneven heights, and the other cards in a few deep piles and the stock."""
    heights = rng.integers(6, 12, 4)
    cards = [NAMES[card] for card in rng.permutation(52) if card // 4 >= heights[card % 4]]
    stock, rest = np.split(cards, [rng.integers(2, 8)])
    piles = np.array_split(rest, rng.integers(len(rest) // 8 + 1, 5))
    piles = [f"{' '.join(pile[:-1])} | {pile[-1]}" for pile in piles if len(pile)]
    up = " ".join(NAMES[4 * (height - 1) + suit] for suit, height in enumerate(heights))
    return lay_out(piles, " ".join(stock), up, rng.integers(len(stock) + 1), **rules)


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_it_agrees_with_a_plain_search_of_late_positions(lay_out, rules):
    rng, checked = np.random.default_rng(EVERY_RULE.index(rules)), Counter()
    for _ in range(POSITIONS):
        board = late_board(lay_out, rng, rules)
        ours = verdict(board)  # a win has been replayed, so only a loss needs the plain search
        plain = plain_verdict(board) if ours == Verdict.UNWINNABLE else ours
        assert plain in (ours, Verdict.UNKNOWN), KlondikeTable(board).picture(True)
        checked[plain] += 1
    assert checked[Verdict.WINNABLE] >= 3
    assert checked[Verdict.UNWINNABLE] >= 3


def wandered(board, rng, rules):
    """Move at random, which builds runs, brings cards back and passes safe ones by."""
    table = KlondikeTable(board)
    for _ in range(rng.integers(25)):
        if moves := table.legal_moves():
            table.play(rng.choice(moves))
    return KLONDIKE.table(rules, KLONDIKE.position(rules, table)).board


@pytest.mark.parametrize("rules", EVERY_RULE, ids=str)
def test_it_agrees_with_a_plain_search_of_positions_that_it_would_never_reach(lay_out, rules):
    rng, checked = np.random.default_rng([1, EVERY_RULE.index(rules)]), Counter()
    for _ in range(POSITIONS):
        board = wandered(late_board(lay_out, rng, rules), rng, KlondikeRules(**rules))
        ours = verdict(board)
        plain = plain_verdict(board) if ours == Verdict.UNWINNABLE else ours
        assert plain in (ours, Verdict.UNKNOWN), KlondikeTable(board).picture(True)
        checked[plain] += 1
    assert checked[Verdict.WINNABLE]
    assert checked[Verdict.UNWINNABLE]


@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULE if rules["passes"] != 1], ids=str)
def test_no_position_on_the_way_to_a_win_is_called_lost(rules):
    """Whole deals, won by a player that knows none of the solver's reductions."""
    settings, won = KlondikeRules(**rules), 0
    for game in range(2000):
        deal = deal_game(5, game).deal
        seat = KLONDIKE.sit(KLONDIKE.table(settings, deal), KLONDIKE.ladder["greedy"], 0)
        moves, _ = seat.play()
        if seat.table.won:
            table = KLONDIKE.table(settings, deal)
            for move in moves:
                assert verdict(table.board, Budget(500, memory_mb=16)) != Verdict.UNWINNABLE
                table.play(move)
            if (won := won + 1) == WINS:
                return
    pytest.fail("too few wins to test")


def test_easier_rules_never_lose_what_harder_rules_win(reference):
    harder_first = [
        {"passes": 2, "worry_back": False},
        {"passes": 2},
        {"passes": 4},
        {},
        {"draw": 1},
    ]
    tally = Counter()
    for _, deal, _ in reference("klondike-draw3")[:40]:
        won = False
        for step, keys in enumerate(harder_first):
            rules = KlondikeRules(**keys)
            found = KLONDIKE.solve(rules, deal, Budget(10_000))
            assert not (won and found.verdict == Verdict.UNWINNABLE)
            if found.verdict == Verdict.WINNABLE:
                assert KLONDIKE.wins(rules, deal, found.moves)
                won = True
                tally[step] += 1
    assert 0 < tally[1] < tally[3]


def test_a_foundation_card_is_brought_straight_back(lay_out):
    # The queen must go up to uncover the king, and then come down onto it to take the jack.
    position = {"piles": ["KH QH JH TC QC KS QS KD JC KC | QD"], "up": "9C JD TH JS"}
    assert plain_verdict(lay_out(**position, worry_back=False)) == Verdict.UNWINNABLE
    assert verdict(lay_out(**position, worry_back=False)) == Verdict.UNWINNABLE
    assert verdict(lay_out(**position)) == Verdict.WINNABLE


def test_two_cards_may_have_to_come_off_one_foundation(reference):
    (deal,) = (deal for number, deal, _ in reference("klondike-draw3") if number == 808)
    assert KLONDIKE.solve(KlondikeRules(), deal, AMPLE).verdict == Verdict.WINNABLE


@pytest.mark.parametrize(("passes", "expected"), [(1, Verdict.UNWINNABLE), (2, Verdict.WINNABLE)])
def test_a_solution_keeps_to_the_limit_on_passes(lay_out, passes, expected):
    board = lay_out(stock="9C JC TC 8C QC KC", up="7C KD KH KS", draw=1, passes=passes)
    board["worry_back"] = False
    assert verdict(board) == plain_verdict(board) == expected


def test_the_stock_is_not_read_in_reverse(lay_out):
    rules = {"up": "9C KD KH KS", "worry_back": False}
    assert verdict(lay_out(stock="QC JC TC KC", **rules)) == Verdict.WINNABLE
    assert verdict(lay_out(stock="KC TC JC QC", **rules)) == Verdict.UNWINNABLE


def test_full_memory_ends_the_search_and_proves_nothing(reference):
    (deal,) = (deal for number, deal, _ in reference("klondike-draw3") if number == 808)
    found = KLONDIKE.solve(KlondikeRules(worry_back=False), deal, Budget(10**9, memory_mb=0))
    assert found.verdict == Verdict.UNKNOWN
    assert found.nodes < 10**5
