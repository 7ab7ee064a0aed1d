"""Each tip of Klondike does what its sentence says."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.game import Batch
from cardluck.model.klondike.game import GAME
from cardluck.model.klondike.players.tips import TIPS
from cardluck.model.klondike.table import KlondikeTable, notate
from cardluck.model.solitaire.interface import Strategy
from cardluck.model.solitaire.players.tips import switches


def line(board, *tips):
    strategy = Strategy("coached", tips=switches(TIPS, tips))
    seat = GAME.solitaire.sit(KlondikeTable(board.copy()), strategy, 0)
    return [notate(move) for move in seat.play().codes]


def cards(board, *tips):
    return [move for move in line(board, *tips) if " " in move]


def test_look_first_turns_the_unseen_stock_only_if_passes_are_unlimited(lay_out):
    for passes, start in (("unlimited", ["turn", "turn", "AS f"]), (3, ["AS f", "turn", "turn"])):
        board = lay_out(["9C | AS"], "5H 5D 5C 7H 7D 7C", passes=passes)
        board["unseen"] = 6
        assert line(board, "look_first")[:3] == start


def test_chain_takes_the_cards_that_turn_one_and_leaves_the_rest(lay_out):
    board = lay_out(["KC | 7H", "9D", "4S"], "3D 8S", draw=1)
    assert cards(board, "remember") == ["3D t3", "8S t2", "7H t2"]
    assert cards(board, "remember", "chain") == ["8S t2", "7H t2", "3D t3"]


@pytest.mark.parametrize(("top", "first"), [("QS", "JH t2"), ("KH", "3D t3")])
def test_a_chain_has_five_moves_at_most(lay_out, top, first):
    stock = "3D 8S 9H TS JH" + " QS" * (top == "KH")
    board = lay_out(["2C | 7H", top, "4S"], stock, draw=1)
    assert cards(board, "remember", "chain")[0] == first


def test_only_a_player_who_remembers_foresees_a_shifted_packet(lay_out):
    # To take 9D, or 3D, brings 8S up in the next pass. Both go through the first pass alike.
    board = lay_out(["KC | 7H", "TS", "4S"], "QH QD 3D JC JS 9D 8S 5H 5D")
    assert cards(board, "remember", "chain")[:3] == ["9D t2", "8S t2", "7H t2"]
    assert cards(board, "chain")[0] == "3D t3"


@pytest.mark.parametrize(
    ("third", "stock", "first"),
    [("2C | KH", "", "7H t2"), ("JH", "KD", "7H t2"), ("JH", "", "3D t4"), ("KH", "", "3D t4")],
)
def test_keep_pile_waits_for_a_king_that_gains_by_the_space(lay_out, third, stock, first):
    board = lay_out(["7H", "8S", third, "4S", "JD", "9C", "9S"], f"3D {stock}", draw=1)
    assert cards(board, "remember")[0] == "7H t2"
    assert cards(board, "remember", "keep_pile")[0] == first
    assert "7H t2" in cards(board, "remember", "keep_pile")  # it is only put off


@pytest.mark.parametrize(
    ("pile", "stock", "up", "first"),
    [("5H", "4S", "4H", "4S t1"), ("5H", "4D", "4H", "5H f"), ("2H", "AS", "AH", "2H f")],
)
def test_hold_back_keeps_a_card_that_the_stock_needs(lay_out, pile, stock, up, first):
    board = lay_out([pile, "9C"], f"{stock} 8D", up, draw=1)
    assert cards(board)[0] == f"{pile} f"
    assert cards(board, "hold_back")[0] == first


def test_take_last_goes_by_the_cards_that_are_known_to_come_up(lay_out):
    board = lay_out(["9C", "4S"], "QH QD 8D JC JS 3D")
    assert cards(board, "remember", "take_last") == ["3D t2", "8D t1"]
    assert cards(board, "take_last") == ["8D t1", "3D t2"]


def results(games, rules=(), **player):
    keys = {"rules": dict(rules), "players": [{"name": "me", **player}]}
    return GAME.play(GAME.settings.model_validate(keys), Batch(5, 0, games))["results"]


@pytest.mark.parametrize("rules", [{}, {"draw": 1, "passes": 1}, {"draw": 2, "passes": 3}])
def test_with_no_tips_it_wins_the_deals_that_greedy_does(rules):
    greedy = results(300, rules, strategy="greedy")["game_win"]
    assert greedy.any()
    assert list(results(300, rules, strategy="coached", tips=[])["game_win"]) == list(greedy)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    tips=st.lists(st.sampled_from(list(TIPS)), unique=True),
    draw=st.sampled_from([1, 2, 3, 5, 24]),
    passes=st.sampled_from([1, 2, "unlimited"]),
)
def test_no_choice_of_tips_goes_round_in_circles(tips, draw, passes):
    rows = results(20, {"draw": draw, "passes": passes}, strategy="coached", tips=tips)
    assert rows["moves"].max() < 1000


def test_the_tips_win_over_22_in_100():
    assert np.mean(results(1000, strategy="coached")["game_win"]) > 0.22
