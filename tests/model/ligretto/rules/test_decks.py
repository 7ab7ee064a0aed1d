"""Gathering and shuffling that change from round to round, seen in the table `decks`."""

from collections import Counter
from itertools import permutations

import pytest
from scipy import stats

FROZEN = {"speed": 1e-9}
UNSHUFFLED = {"shuffle": {"method": "none"}}


def gathered(rows, player):
    """Return each game's gathered deck, as a tuple of cards."""
    rows = rows[(rows["player"] == player) & (rows["stage"] == "gathered")]
    cards = rows["colour"].cat.codes * 16 + rows["value"]
    return cards.groupby(rows["game"]).agg(tuple)


@pytest.fixture
def record(play):
    def call(games, players, **keys):
        return play(games, players, record=["decks"], table="decks", **keys)

    return call


def test_a_deck_is_turned_over_by_chance_and_only_its_owners(record):
    plain = record(600, [UNSHUFFLED] * 2)
    varied = record(600, [UNSHUFFLED | {"gather": {"upside_down": 0.3}}, UNSHUFFLED])
    before, after = (gathered(rows, "a") for rows in (plain, varied))
    turned = after == before.map(lambda deck: deck[::-1])
    assert (turned | (after == before)).all()
    assert stats.binomtest(turned.sum(), len(turned), 0.3).pvalue > 0.001
    assert gathered(plain, "b").equals(gathered(varied, "b"))


def test_any_order_gives_each_order_of_the_four_parts_equally_often(stage):
    rules = {"gather": {"order": "any"}}
    played = stage("r1 | g5 y6 y7 | b8 b9", "y9 | y9 | y8", players=[{}, FROZEN], rules=rules)
    orders = Counter()
    for round_ in range(2400):
        played.table.round = round_
        orders[played.gathered(0)] += 1
    assert orders.keys() == set(map(" ".join, permutations(["r1", "b8 b9", "g5", "y6 y7"])))
    assert stats.chisquare(list(orders.values())).pvalue > 0.001


def test_a_count_is_drawn_afresh_in_every_round(record):
    player = FROZEN | {"shuffle": {"method": "faro", "times": 3, "up_to": 6}}
    rows = record(1, [player, FROZEN], match={"rounds": 400}).query("player == 'a'")
    counts = rows.groupby("round")["step"].max().value_counts()
    assert sorted(counts.index) == [3, 4, 5, 6]
    assert stats.chisquare(counts).pvalue > 0.001


def test_a_neighbour_shuffles_by_their_own_habit_and_the_owner_gathers(play):
    habits = [{"method": "none"}, {"method": "riffle", "times": 2}, {"method": "uniform"}]
    gathers = [{"upside_down": True}, {"order": "any"}, {}]

    def seat(shuffles):
        return [{"shuffle": s, "gather": g} for s, g in zip(shuffles, gathers, strict=True)]

    passed_on = play(100, seat(habits), rules={"shuffler": "neighbour"}, match={"rounds": 2})
    assert passed_on.equals(play(100, seat([*habits[1:], habits[0]]), match={"rounds": 2}))


def test_recording_varied_handling_changes_no_row(play):
    shuffle = [{"method": "uniform"}, {"method": "cut", "place": "anywhere", "up_to": 3}]
    keys = {"players": [{"shuffle": shuffle}, {}], "rules": {"gather": {"order": "any"}}}
    assert play(50, record=["decks"], **keys).equals(play(50, **keys))
