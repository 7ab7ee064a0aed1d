import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.klondike.players import LADDER, KlondikeSeat
from cardluck.model.klondike.players.expert import _race
from cardluck.model.klondike.players.expert.features import (
    BLANK,
    MOST_FEATURES,
    PATTERNS,
    list_features,
)
from cardluck.model.klondike.players.expert.network import chance_of, judge, network_for
from cardluck.model.klondike.players.expert.plans import (
    NO_PLAN,
    SURE,
    TREE,
    blindfold,
    find_plans,
    turn_card,
)
from cardluck.model.klondike.players.observation import blank_unseen, guess_unseen
from cardluck.model.klondike.rules import new_board
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.solver.position import read_board
from cardluck.model.klondike.table import KlondikeTable
from cardluck.model.native.records import new_record
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.visited import new_visited_set
from cardluck.model.streams import Purpose, new_stream

SEEN = new_visited_set(1)
some_rules = st.builds(
    KlondikeRules,
    draw=st.sampled_from([1, 2, 3, 5, 24]),
    passes=st.sampled_from([1, 3, "unlimited"]),
    worry_back=st.booleans(),
)
a_few = settings(max_examples=40, deadline=None, derandomize=True)


def under_way(rules, game, moves, rung="greedy"):
    table = KlondikeTable(new_board(rules, deal_game(3, game).deal))
    KlondikeSeat(table, LADDER[rung], game).play(moves)
    return table.board


def planned(board):
    tree = new_record(TREE)
    read_board(board, tree["layout"], tree["nodes"][0])
    blindfold(tree["layout"], tree["layout"])
    network = network_for(tree["layout"], tree["nodes"][0])
    return tree, network, find_plans(network, tree, SEEN, 0.3, 60, 400)


@a_few
@given(some_rules, st.integers(0, 999), st.integers(0, 80))
def test_a_judgement_is_the_sum_of_its_patterns(rules, game, moves):
    tree, network, _ = planned(under_way(rules, game, moves))
    scratch = tree["scratch"]
    for at in tree["nodes"][: tree["size"]]:
        count = list_features(tree["layout"], at, scratch["features"])
        patterns = scratch["features"]["patterns"][:count]
        assert count <= MOST_FEATURES
        assert patterns.max() < PATTERNS
        hidden = network["rows"][patterns].sum(axis=0).clip(0)
        outputs = network["outputs"][(int(at["down"]) & ~BLANK).bit_count() // 4]
        assert judge(network, tree["layout"], at, scratch) == pytest.approx(
            hidden @ outputs, abs=1e-3
        )


@a_few
@given(some_rules, st.integers(0, 999), st.integers(0, 80))
def test_no_plan_depends_on_where_the_face_down_cards_lie(rules, game, moves):
    board = under_way(rules, game, moves)
    board["unseen"] = 0
    tree, _, best = planned(board)
    blank_unseen(board)
    guess_unseen(board, new_stream(game, Purpose.PLAY, 0))
    other, _, same = planned(board)
    assert best == same
    assert tree["nodes"][: tree["size"]].tolist() == other["nodes"][: other["size"]].tolist()


@a_few
@given(some_rules, st.integers(0, 999), st.integers(0, 80), st.sampled_from([1, 30, 1000]))
def test_it_takes_over_any_game_and_plays_by_the_rules(rules, game, moves, budget):
    board = under_way(rules, game, moves, "random")
    referee = KlondikeTable(board.copy())
    seat = KlondikeSeat(KlondikeTable(board), LADDER["expert"]._replace(budget=budget), game)
    referee.play_all(seat.play().codes)
    assert referee.picture(True) == seat.table.picture(True)


def test_the_shipped_network_foretells_its_own_wins():
    """It would not if the patterns had changed since the weights were fitted."""
    told, won, rng = [], [], np.random.default_rng(0)
    for game in range(600):
        tree, network, best = planned(new_board(KlondikeRules(), deal_game(3, game).deal))
        nodes = tree["nodes"]
        told.append(0.0 if best == NO_PLAN else chance_of(nodes[best]["score"]))
        down = rng.permutation([card for card in range(52) if int(nodes[0]["down"]) >> card & 1])
        cards = iter(down.tolist())
        while best != NO_PLAN and nodes[best]["score"] != SURE:
            nodes[0] = nodes[best]
            turn_card(tree["layout"], nodes[0], next(cards))
            best = find_plans(network, tree, SEEN, 0.3, 60, 400)
        won.append(best != NO_PLAN)
    told, won = np.array(told), np.array(won)
    assert won.mean() > 0.44
    for half in (told < 0.5, told >= 0.5):
        assert won[half].mean() == pytest.approx(told[half].mean(), abs=0.08)


@pytest.mark.parametrize(("guesses", "winner"), [(0, 0), (1, 0), (200, 1)])
def test_a_race_trusts_the_network_until_the_play_outs_say_otherwise(guesses, winner):
    rng, left = np.random.default_rng(0), [guesses]

    def play_out(finalists, chances):
        chances[:] = finalists + rng.normal(0, 0.05, chances.shape)
        filled = min(left[0], len(chances))
        left[0] -= filled
        return filled

    assert _race(play_out, np.array([0.5, 0.6, 0.3]), np.array([0.6, 0.5, 0.5])) == winner
    assert guesses < 200 or left[0] > 100
