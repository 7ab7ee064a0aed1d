"""Scenes, routes and refusals, along random games under many rules."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.cards import NAMES
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.scenes import as_text
from cardluck.model.solitaire.solving import find_solitaire

RULES = {
    "klondike": {
        "draw": st.sampled_from([1, 2, 3, 24]),
        "passes": st.sampled_from([1, 2, 3, "unlimited"]),
        "worry_back": st.booleans(),
    },
    "freecell": {"cells": st.integers(0, 15), "columns": st.integers(1, 16)},
    "gaps": {"deals": st.integers(1, 4), "lock_twos": st.booleans(), "fixed_suits": st.booleans()},
}
each_game = pytest.mark.parametrize("game", RULES)
briefly = settings(max_examples=20, deadline=None, derandomize=True)


def dealt(game, seed=1, **rules):
    solitaire = find_solitaire(game)
    rules = solitaire.rules(**rules)
    return solitaire, rules, solitaire.table(rules, *deal_game(seed, 0))


def random_game(game, data, most=80):
    """Yield the game, its rules and its table before each move, and the move."""
    seed = data.draw(st.integers(0, 10_000))
    solitaire, rules, table = dealt(game, seed, **data.draw(st.fixed_dictionaries(RULES[game])))
    random = np.random.default_rng(seed)
    for _ in range(most):
        if not (moves := table.legal_moves()):
            return
        move = int(random.choice(moves))
        yield solitaire, rules, table.copy(), move
        table.play(move)


def cards_by_place(scene):
    return {
        place["id"]: [card and card.strip("<>") for card in place["cards"]]
        for place in scene["places"]
    }


@each_game
@briefly
@given(data=st.data())
def test_a_route_says_all_that_changes_in_the_scene(game, data):
    for solitaire, _, table, move in random_game(game, data):
        route, expected = table.route(move), cards_by_place(table.scene(True))
        assert json.loads(json.dumps([route, table.scene(True)])) == [route, table.scene(True)]
        assert route["move"] == solitaire.notate(move)
        kept = [place for place in table.scene(False)["places"] if place.get("kept")]
        table.play(move)
        after = cards_by_place(table.scene(True))
        cards = sorted(card for cards in after.values() for card in cards)
        assert cards == sorted(NAMES[4 * (game == "gaps") :])
        if move == solitaire.redeal:
            assert all(after[place["id"]] == place["cards"] for place in kept)
            continue
        moved = expected[route["from"]][-route["count"] :]
        del expected[route["from"]][-route["count"] :]
        expected[route["to"]] += moved if route["card"] else moved[::-1]
        assert route["card"] in (None, moved[0])
        assert after == expected


@briefly
@given(data=st.data())
def test_hidden_cards_change_no_scene_route_or_refusal(data):
    for solitaire, rules, table, move in random_game("klondike", data, most=40):
        position = solitaire.position(rules, table)
        hidden = list(position.hidden())
        swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
        *piles, stock = (
            tuple(swap.get(card, card) for card in pile)
            for pile in (*position.piles, position.stock)
        )
        other = solitaire.table(rules, position._replace(piles=tuple(piles), stock=stock))
        assert other.scene(False) == table.scene(False)
        assert other.route(move) == table.route(move)
        assert other.refusal(NAMES[hidden[0]], "t1") == table.refusal(NAMES[hidden[0]], "t1")
        assert other.scene(True) != table.scene(True)


def test_a_card_that_nobody_named_is_not_revealed_until_it_is_turned():
    solitaire, rules, table = dealt("klondike", draw=24)
    position = solitaire.position(rules, table)
    unknown = frozenset([position.piles[6][0], position.stock[0]])
    table = solitaire.table(rules, position._replace(unknown=unknown)).copy()
    cards = cards_by_place(table.scene(True))
    assert (cards["t7"][:2], cards["stock"][-1]) == ([None, NAMES[position.piles[6][1]]], None)
    table.play_all([0, 1])  # through the stock, and over again
    assert cards_by_place(table.scene(True))["stock"][-1] == NAMES[position.stock[0]]


@each_game
@briefly
@given(data=st.data())
def test_a_place_takes_exactly_the_top_cards_that_may_go_there(game, data):
    for _, _, table, _ in list(random_game(game, data))[::20]:
        places = table.scene(False)["places"]
        legal = {(route["card"], route["to"]) for route in map(table.route, table.legal_moves())}
        for target in places:
            takes = {NAMES[card] for card in table.takes(target["id"])}
            for source in places:
                if source["kind"] not in ("stock", "foundation") and source is not target:
                    for card in source["cards"][-1:]:
                        assert (card in takes) == ((card, target["id"]) in legal)


@pytest.mark.parametrize(
    ("game", "rules", "note"),
    [
        ("klondike", {}, ""),
        ("klondike", {"passes": 1}, "Last pass"),
        ("klondike", {"passes": 2}, "1 more pass"),
        ("klondike", {"passes": 3}, "2 more passes"),
        ("gaps", {"deals": 4}, "Deal 1 of 4"),
    ],
)
def test_the_note_says_what_is_left(game, rules, note):
    assert dealt(game, **rules)[2].scene(False)["note"] == note


@each_game
@briefly
@given(data=st.data())
def test_every_move_that_is_not_legal_has_a_sentence(game, data):
    for _, _, table, _ in list(random_game(game, data))[::40]:
        places = table.scene(False)["places"]
        legal = {(route["card"], route["to"]) for route in map(table.route, table.legal_moves())}
        target = data.draw(st.sampled_from(places))
        for card in (card for place in places for card in place["cards"] if card):
            if (card, target["id"]) not in legal:
                said = table.refusal(card, target["id"])
                assert said.startswith(as_text(card))
                assert target["name"] in said or said.endswith(" is already there.")
