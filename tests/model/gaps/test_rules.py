import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.rules import GAP, REDEAL, make_move, redeal, run_length
from cardluck.model.gaps.settings import GapsRules

GAPS = GAME.solitaire
STUCK = ("2H 3H 4H 6H KC -- --", "2S KD --", "3D 4D KH --", "2C 3C")


def legal(deal, **keys):
    return {GAPS.notate(move) for move in GAPS.table(GapsRules(**keys), deal).legal_moves()}


def play(table, name):
    table.play(next(move for move in table.legal_moves() if GAPS.notate(move) == name))


def test_a_gap_takes_the_next_of_the_suit_but_nothing_behind_a_king_or_a_gap(laid_out):
    assert legal(laid_out("5H -- --", "KC --", "4D QS --")) == {"6H r1c2", "KS r3c3"}


def test_the_end_of_a_row_does_not_lead_on_to_the_next(laid_out):
    deal = laid_out("KC -- -- -- 3C 4C 5C 6C 7C 8C 9C TC JC", "--")
    assert legal(deal) == {"2C r2c1", "2D r2c1", "2H r2c1", "2S r2c1"}


@pytest.mark.parametrize(
    ("keys", "twos"),
    [
        ({}, "HS"),
        ({"lock_twos": False}, "CDHS"),
        ({"fixed_suits": True}, "C"),
        ({"fixed_suits": True, "lock_twos": False}, "C"),
    ],
)
def test_which_twos_may_fill_the_left_column(laid_out, keys, twos):
    deal = laid_out("-- KC -- -- --", "2D", "2C")
    assert legal(deal, **keys) == {f"2{suit} r1c1" for suit in twos}


def test_a_two_stays_once_it_has_moved_to_the_left_column(laid_out):
    table = GAPS.table(GapsRules(), laid_out("--", "--", "KC -- --"))
    play(table, "2H r1c1")
    assert "2H r2c1" not in map(GAPS.notate, table.legal_moves())


def test_a_redeal_comes_only_when_no_card_can_move_and_deals_are_left(laid_out):
    assert legal(laid_out(*STUCK), deals=2) == {"redeal"}
    assert legal(laid_out(*STUCK), deals=1) == set()
    with pytest.raises(ValueError, match="not legal"):
        GAPS.table(GapsRules(), laid_out("5H --")).play(REDEAL)


def test_a_compiled_player_cannot_make_an_illegal_move_unnoticed(laid_out):
    with pytest.raises(ValueError, match="not legal"):
        make_move(GAPS.table(GapsRules(), laid_out("5H --")).board, REDEAL, 0)


@pytest.mark.parametrize(("fixed", "runs"), [(False, [3, 1, 0, 2]), (True, [0, 0, 0, 0])])
def test_a_redeal_keeps_the_runs_and_nothing_else(laid_out, fixed, runs):
    before = GAPS.table(GapsRules(fixed_suits=fixed), laid_out(*STUCK)).board["cards"]
    stayed = np.ones(52, bool)
    for redeals in range(20):
        table = GAPS.table(GapsRules(fixed_suits=fixed), laid_out(*STUCK), redeals)
        table.play(REDEAL)
        stayed &= table.board["cards"] == before
    assert stayed.reshape(4, 13).tolist() == [[at < run for at in range(13)] for run in runs]


def test_players_who_keep_other_cards_meet_the_rest_in_the_same_order(laid_out):
    orders = []
    for start in ("2H 3H 4H", "KH"):
        board = GAPS.table(GapsRules(), laid_out(start)).board
        redeal(board, 7)
        orders.append([card for card in board["cards"] if card not in (6, 10, 14)])
    assert orders[0] == orders[1]
    redeal(board, 7)
    assert [card for card in board["cards"] if card not in (6, 10, 14)] != orders[0]


def test_a_win_needs_every_row_and_ends_the_game(laid_out):
    rows = [" ".join(rank + suit for rank in "23456789TJQK") for suit in "SHDC"]
    deal = laid_out(rows[0].replace("KS", "-- KS"), *rows[1:])
    table = GAPS.table(GapsRules(), deal)
    (move,) = table.legal_moves()
    assert not table.won
    assert table.explain(move) == "K♠ behind Q♠ in row 1"
    assert table.picture(False)[0][-3:] == ["Q♠", "--", "K♠"]
    table.play(move)
    assert table.won
    assert table.legal_moves() == []
    assert GAPS.wins(GapsRules(), deal, np.uint16([move]))
    assert not GAPS.wins(GapsRules(), deal, np.uint16([move, move]))
    assert not GAPS.wins(GapsRules(fixed_suits=True), deal, np.uint16([move]))


@pytest.mark.parametrize("deals", [0, 101, 1.5, True])
def test_an_impossible_number_of_deals_is_refused(deals):
    with pytest.raises(ValidationError):
        GapsRules(deals=deals)


@settings(max_examples=25)
@given(st.permutations(range(52)), st.booleans(), st.integers(0, 2**63 - 1))
def test_no_card_is_lost_and_no_locked_run_shrinks(deal, fixed_suits, seed):
    table = GAPS.table(GapsRules(fixed_suits=fixed_suits), np.int8(deal), seed)
    rng, runs = np.random.default_rng(seed), np.zeros(4)
    while moves := table.legal_moves():
        table.play(rng.choice(moves))
        assert sorted(table.board["cards"]) == [GAP] * 4 + list(range(4, 52))
        before, runs = runs, np.array([run_length(table.board, row) for row in range(4)])
        assert (runs >= before).all()
    assert table.won or table.board["deal"] == 3
