import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from cardluck.model.klondike.rules import TURN, new_board
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.table import KlondikeTable, notate


def legal(table):
    return {notate(move): move for move in table.legal_moves()}


def play(table, *moves):
    for move in moves:
        table.play(legal(table)[move])


def test_the_moves_of_a_position(lay_out):
    piles = ["2D | 9C 8H 7S", "9S", "3D | KH", "", "AS", "4H", "8D"]
    table = KlondikeTable(lay_out(piles, stock="4C 5C", waste=1, up="3C"))
    assert set(legal(table)) == {
        *("turn", "8H t2", "7S t7", "8D t2", "KH t4", "AS f", "4C f", "3C t6")
    }


def test_without_worrying_back_foundation_cards_stay(lay_out):
    assert not legal(KlondikeTable(lay_out(["4H"], up="3C", worry_back=False)))


def test_a_covered_card_cannot_go_up(lay_out):
    assert not legal(KlondikeTable(lay_out(["5H 4S"], up="4H", worry_back=False)))


def test_a_run_moves_whole_and_the_card_under_it_is_turned(lay_out):
    table = KlondikeTable(lay_out(["2D 3D | 8H 7S", "9S"]))
    move = legal(table)["8H t2"]
    assert table.explain(move) == "8♥ and 1 more from pile 1 onto 9♠ in pile 2"
    table.play(move)
    assert [row[:2] for row in table.picture(False)[-3:]] == [
        ["##", "9♠"],
        ["3♦", "8♥"],
        ["", "7♠"],
    ]


def test_the_first_stock_card_is_turned_first_in_every_pass(lay_out):
    table = KlondikeTable(lay_out(stock="2C 3C 4C 5C 6C"))
    tops = []
    for move in ("turn", "turn", "redeal", "turn"):
        play(table, move)
        tops.append(table.picture(False)[1][1])
    assert tops == ["4♣", "6♣", "", "4♣"]


@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_passes_are_counted(lay_out, passes):
    table = KlondikeTable(lay_out(stock="2C 3C", passes=passes))
    play(table, "turn", *["redeal", "turn"] * (passes - 1))
    assert not legal(table)


@pytest.mark.parametrize(
    ("piles", "sensible"),
    [
        (["AS", "2D | 8H", "9S"], 1),  # the ace goes up, and nothing else is worth a thought
        (["2D | 8H", "9S", "9C"], 1),  # either nine will do
        (["2D | 8H", "3D | 8D", "9S"], 2),
        (["KH", "9S 8H", "9C"], 1),  # only turning the stock achieves anything
    ],
)
def test_sensible_moves(lay_out, piles, sensible):
    assert KlondikeTable(lay_out(piles, stock="5C")).play(TURN) == sensible


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.integers(1, 24), st.sampled_from([1, 3, None]), st.booleans())
def test_no_card_is_lost_and_runs_stay_legal(seed, draw, passes, worry_back):
    rng = np.random.default_rng(seed)
    rules = KlondikeRules(draw=draw, passes=passes, worry_back=worry_back)
    table = KlondikeTable(board := new_board(rules, rng.permutation(52)))
    for _ in range(150):
        if moves := table.legal_moves():
            table.play(rng.choice(moves))
    piles = [pile[:height] for pile, height in zip(board["piles"], board["height"], strict=True)]
    up = [np.arange(suit, 4 * rank, 4) for suit, rank in enumerate(board["foundation"])]
    cards = np.concatenate([*piles, *up, board["talon"][: board["talon_size"]]])
    assert sorted(cards) == list(range(52))
    for pile, down in zip(piles, board["face_down"], strict=True):
        assert down < len(pile) or not len(pile)
        assert all(np.diff(pile[down:] // 4) == -1)
        assert all(np.diff(np.isin(pile[down:] % 4, (1, 2))))


@pytest.mark.parametrize(("given", "read"), [(3.0, 3), (None, "unlimited"), ("Unlimited",) * 2])
def test_passes_as_people_write_them(given, read):
    assert str(KlondikeRules(passes=given).passes) == str(read).lower()


@pytest.mark.parametrize(
    "rules", [{"passes": bad} for bad in (0, 1.5, True, "many", float("nan"))] + [{"draw": 0}]
)
def test_impossible_rules_are_refused(rules):
    with pytest.raises(ValidationError):
        KlondikeRules(**rules)
