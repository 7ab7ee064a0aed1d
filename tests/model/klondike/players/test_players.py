import numpy as np
import pytest

from cardluck.model.klondike.game import GAME
from cardluck.model.klondike.players import LADDER, KlondikeSeat
from cardluck.model.klondike.players.observation import blank_unseen, guess_unseen
from cardluck.model.klondike.rules import NO_CARD, new_board
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.table import KlondikeTable, notate
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.streams import Purpose, new_stream


def moves_of(rung, board):
    return [notate(move) for move in KlondikeSeat(KlondikeTable(board), LADDER[rung], 1).play()[0]]


def wins(rung, games, rules=None, **numbers):
    won = 0
    for game in range(games):
        deal, strategy = deal_game(1, game).deal, LADDER[rung]._replace(**numbers)
        seat = KlondikeSeat(
            GAME.solitaire.table(KlondikeRules(**rules or {}), deal), strategy, game
        )
        seat.play()
        won += seat.table.won
    return won


def test_greedy_plays_every_card_and_stops_after_a_pass_without_one(lay_out):
    board = lay_out(["9S"], stock="2C 3C 8H 4C 5C 6D")
    assert moves_of("greedy", board) == ["turn", "8H t1", "turn", "redeal", "turn", "turn"]


def test_counting_keeps_a_card_until_a_pass_has_brought_nothing(lay_out):
    board = lay_out(["9S"], stock="2C 3C 8H 4C 5C 6D")
    assert moves_of("counting", board)[:5] == ["turn", "turn", "redeal", "turn", "8H t1"]


def test_counting_takes_at_once_a_card_that_turns_another(lay_out):
    board = lay_out(["9S", "QD | 7C"], stock="2C 3C 8H")
    assert moves_of("counting", board)[:3] == ["turn", "8H t1", "7C t1"]


def test_counting_does_not_put_the_later_packets_back_as_they_were(lay_out):
    later = "2D 3D 4D 5D 6D 2H 3H 4H 5H 6H"
    position = {"piles": ["9S"], "stock": f"8H 2C AC {later}"}
    assert moves_of("greedy", lay_out(**position))[:4] == ["turn", "AC f", "2C f", "8H t1"]
    assert moves_of("counting", lay_out(**position))[:4] == ["turn", "AC f", "2C f", "turn"]


@pytest.mark.parametrize("rung", ["lookahead", "expert"])
def test_a_planner_leaves_a_card_whose_taking_would_hide_another(lay_out, rung):
    position = {"stock": "QC JC KD TC KC 9C", "up": "8C QD KH KS", "worry_back": False}
    seat = KlondikeSeat(KlondikeTable(lay_out(**position)), LADDER[rung]._replace(slip=0.0), 1)
    seat.play()
    assert seat.table.won


def test_a_guess_keeps_what_is_seen_and_shuffles_the_rest():
    guesses = set()
    for number in range(5):
        table = KlondikeTable(board := new_board(KlondikeRules(), deal_game(1, 0).deal))
        table.play(table.legal_moves()[0])
        seen = table.picture(False)
        blank_unseen(board)
        assert (board["piles"] == NO_CARD).sum() == (board["talon"] == NO_CARD).sum() == 21
        guess_unseen(board, new_stream(number, Purpose.PLAY, 0))
        cards = [*board["piles"][np.tril_indices(7)], *board["talon"]]
        assert sorted(cards) == list(range(52))
        assert table.picture(False) == seen
        guesses.add(tuple(cards))
    assert len(guesses) == 5


def test_looking_ahead_pays_and_slips_cost():
    assert wins("lookahead", 80) > 2 * wins("greedy", 80)
    assert wins("lookahead", 80) > wins("lookahead", 80, slip=1.0)


def test_the_expert_beats_lookahead_even_on_a_small_budget():
    assert wins("expert", 300, budget=100) > 1.15 * wins("lookahead", 300)
