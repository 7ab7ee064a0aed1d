import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from cardluck.model.cards import parse_card
from cardluck.model.freecell.game import GAME
from cardluck.model.freecell.rules import FIRST_CELL, HOME, encode_move
from cardluck.model.freecell.settings import MOST_CELLS, MOST_COLUMNS, FreeCellRules
from cardluck.model.solitaire.interface import Budget

FREECELL = GAME.solitaire


def move(card, source, target):
    return encode_move(parse_card(card), source, target)


@pytest.fixture
def table(microsoft):
    """Deal 1, whose top cards are 6S 9C 2H 6H 6C 3D 8C TC."""
    return FREECELL.table(FreeCellRules(), microsoft(1))


@pytest.mark.parametrize(
    ("columns", "sizes"),
    [(8, (7, 7, 7, 7, 6, 6, 6, 6)), (5, (11, 11, 10, 10, 10)), (13, (4,) * 13), (1, (52,))],
)
def test_the_longer_columns_come_first(columns, sizes):
    assert FREECELL.layout(FreeCellRules(columns=columns)) == {"tableau": sizes}


@pytest.mark.parametrize("given", [{"cells": -1}, {"cells": 16}, {"columns": 0}, {"columns": 17}])
def test_impossible_rules_are_refused(given):
    with pytest.raises(ValidationError):
        FreeCellRules(**given)


@settings(max_examples=25)
@given(st.integers(0, MOST_CELLS), st.integers(1, MOST_COLUMNS), st.integers(1, 10**6))
def test_the_legal_moves_are_those_of_the_naive_rules(naive, microsoft, cells, columns, number):
    rules, deal = FreeCellRules(cells=cells, columns=columns), microsoft(number, columns)
    piles = np.split(deal, np.cumsum(FREECELL.layout(rules)["tableau"])[:-1])
    position = naive(tuple(tuple(pile.tolist()) for pile in piles), ((),) * cells, (0, 0, 0, 0))
    table, chance = FREECELL.table(rules, deal), random.Random(number)
    for _ in range(60):
        expected = position.codes()
        assert sorted(table.legal_moves()) == sorted(expected)
        if not expected:
            break
        table.play(chosen := chance.choice(list(expected)))
        position = expected[chosen]


@pytest.mark.parametrize(
    "illegal",
    [
        move("6S", 0, HOME),
        move("9C", 1, 7),  # onto its own colour
        move("6D", 0, FIRST_CELL),  # covered
        move("6S", 0, FIRST_CELL + 4),  # no such cell
        move("6S", 0, 8),  # no such column
        move("6S", 0, 0),
        2**16 - 1,
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(table, illegal):
    before = table.picture(True)
    with pytest.raises(ValueError, match="not legal"):
        table.play(illegal)
    with pytest.raises(ValueError, match="not legal"):
        table.play_all(np.array([illegal], np.uint16))
    assert table.picture(True) == before


def test_a_card_stays_on_its_foundation(table):
    table.play(move("3D", 5, FIRST_CELL))
    table.play(move("2C", 5, FIRST_CELL + 1))
    table.play(move("AC", 5, HOME))
    with pytest.raises(ValueError, match="not legal"):
        table.play(move("AC", HOME, 2))


def test_only_all_of_a_win_wins(microsoft):
    deal = microsoft(1)
    moves = FREECELL.solve(FreeCellRules(), deal, Budget(10_000)).moves
    assert FREECELL.wins(FreeCellRules(), deal, moves)
    assert not FREECELL.wins(FreeCellRules(), deal, moves[:-1])
    assert not FREECELL.wins(FreeCellRules(), deal, moves[1:])
    assert not FREECELL.wins(FreeCellRules(cells=0), deal, moves)


def test_free_cells_count_as_one_choice_and_a_safe_card_leaves_none(table):
    assert len(table.legal_moves()) == 8 * 4
    moves = [move("3D", 5, FIRST_CELL), move("2C", 5, FIRST_CELL + 1), move("AC", 5, HOME)]
    assert table.play_all(np.array(moves, np.uint16)).tolist() == [8, 8, 1]


def test_moves_and_the_table_read_well(table):
    words = []
    for each in [move("3D", 5, FIRST_CELL + 1), move("2C", 5, FIRST_CELL), move("AC", 5, HOME)]:
        words.append((FREECELL.notate(each), table.explain(each)))
        table.play(each)
    assert words == [
        ("3D t6 c2", "3♦ from column 6 to cell 2"),
        ("2C t6 c1", "2♣ from column 6 to cell 1"),
        ("AC t6 f", "A♣ from column 6 to its foundation"),
    ]
    assert table.explain(move("AS", 5, 2)) == "A♠ from column 6 onto 2♥"
    head, _, first_row, *_, last_row = table.picture(False)
    assert head == ["2♣", "3♦", "--", "--", "A♣", "--", "--", "--"]
    assert first_row == ["J♦", "2♦", "9♥", "J♣", "5♦", "7♥", "7♣", "5♥"]
    assert last_row == ["6♠", "9♣", "2♥", "6♥", "", "", "", ""]


def test_stored_moves_keep_their_codes():
    assert [move("AC", 0, 1), move("7H", 2, FIRST_CELL), move("KS", 15, HOME)] == [1, 26704, 52735]
