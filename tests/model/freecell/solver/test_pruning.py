"""The solver leaves three things out: the order of cells and columns, the choice not to send a safe
card home, and some moves that other plays make up. Each is held against the naive rules."""

import math
import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

from cardluck.model.freecell.rules import HOME, wins
from cardluck.model.freecell.sensible import safe_home
from cardluck.model.freecell.solver.move_encoding import encode_plays
from cardluck.model.freecell.solver.plays import PLAYS, after, list_plays
from cardluck.model.freecell.solver.position import LAYOUT, read_position, settle
from cardluck.model.freecell.solver.search import reserve, search
from cardluck.model.freecell.solver.visited import plays_to
from cardluck.model.solitaire.interface import Verdict

# Cells, columns, and as many cards as leave some positions lost and some won.
TIGHT = [(0, 2, 6), (0, 3, 9), (0, 4, 12), (0, 6, 18), (0, 8, 24), (1, 1, 5)]
TIGHT += [(1, 2, 9), (1, 3, 13), (1, 4, 17), (2, 2, 12), (2, 3, 17), (3, 2, 15), (4, 1, 11)]


def home_set(foundations):
    return sum(1 << 4 * rank + suit for suit, top in enumerate(foundations) for rank in range(top))


@pytest.mark.parametrize("wander", [0, 6], ids=["scattered", "played on"])
@pytest.mark.parametrize(("cells", "columns", "cards"), TIGHT)
def test_verdicts_are_those_of_an_unpruned_search(naive, cells, columns, cards, wander):
    """Random moves build runs, fill cells and pass safe cards by, as no search of ours would."""
    memory, verdicts = reserve(16), Counter()
    for seed in range(30):
        position, chance = naive.late(seed, cells, columns, cards), random.Random(seed)
        for _ in range(wander):
            position = chance.choice([*position.codes().values()] or [position])
        verdict, reached = search(position.boards(), memory, 10**6, math.inf)
        assert verdict == (Verdict.WINNABLE if position.winnable() else Verdict.UNWINNABLE), seed
        if verdict == Verdict.WINNABLE:
            moves = encode_plays(position.boards(), plays_to(memory.nodes, reached))
            assert wins(position.boards(), moves)
        verdicts[verdict] += 1
    assert len(verdicts) == 2


def test_a_card_is_safe_just_when_the_other_foundations_are_high_enough():
    for tops in product(range(14), repeat=4):
        expected = 0
        for suit, top in enumerate(tops):
            rank, twin, opposite = top + 1, tops[suit ^ 3], min(tops[suit ^ 1], tops[suit ^ 2])
            if rank <= 13 and (opposite >= rank - 1 or (opposite >= rank - 2 and twin >= rank - 3)):
                expected |= 1 << 4 * top + suit
        assert safe_home(home_set(tops)) == expected, tops


def test_a_safe_card_never_costs_the_game_though_other_cards_do(naive):
    spoilt = Counter()
    for (cells, columns, cards), seed in product(TIGHT[1:4] + TIGHT[7:9], range(100)):
        position = naive.late(seed, cells, columns, cards)
        safe = safe_home(home_set(position.foundations))
        for (card, _, target), following in position.moves():
            if target == HOME:
                spoilt[bool(safe >> card & 1)] += not following.winnable() and position.winnable()
    assert spoilt[True] == 0
    assert spoilt[False] > 0


def shape(boards):
    """A board without the order of its cells and columns."""
    board = boards[0]
    piles = [
        tuple(pile[:size])
        for pile, size in zip(board["piles"].tolist(), board["sizes"], strict=True)
    ]
    return tuple(sorted(piles[:16])), tuple(sorted(piles[16:HOME]))


def plays_from(layout, at):
    plays = np.zeros(1, PLAYS)[0]
    list_plays(layout, at, plays)
    return plays["codes"][: plays["count"]].tolist()


@pytest.mark.parametrize(("cells", "columns"), [(0, 16), (1, 10), (2, 8), (4, 8), (6, 4), (15, 3)])
def test_plays_are_legal_and_make_up_every_legal_move(naive, cells, columns):
    """Along won games, where there are runs and empty columns. Positions also match boards."""
    memory, layout = reserve(16), np.zeros(1, LAYOUT)[0]
    position = naive.late(1, cells, columns, 32)
    verdict, reached = search(position.boards(), memory, 10**5, math.inf)
    assert verdict == Verdict.WINNABLE
    settled = []
    for move in encode_plays(position.boards(), plays_to(memory.nodes, reached)).tolist():
        at = read_position(position.boards()[0], layout)
        if settle(layout, at) == at:
            settled.append(position)
        position = position.codes()[move]
    for position in settled[:: math.ceil(len(settled) / 6)]:
        check_plays(position, layout, read_position(position.boards()[0], layout))


def check_plays(position, layout, at):
    def follow(*plays):
        boards, walked = position.boards(), position
        for move in encode_plays(boards, np.array(plays, np.int64)).tolist():
            walked = walked.codes()[move]
        assert shape(walked.boards()) == shape(boards)
        return boards

    shapes = {at: shape(position.boards())}
    for play in plays_from(layout, at):
        following = after(layout, at, play)
        assert shapes.setdefault(following, its_shape := shape(follow(play))) == its_shape
        for second in plays_from(layout, following):
            boards = position.boards()
            encode_plays(boards, np.array([play, second]))
            its_shape = shape(boards)
            assert shapes.setdefault(after(layout, following, second), its_shape) == its_shape
    assert len(set(shapes.values())) == len(shapes)
    for _, following in position.moves():
        encode_plays(boards := following.boards(), np.empty(0, np.int64))
        assert shape(boards) in shapes.values()


@pytest.mark.parametrize(
    ("cells", "spare", "length"), [(0, 3, 8), (1, 2, 8), (2, 2, 11), (4, 0, 5)]
)
def test_the_longest_run_that_can_be_shifted_is_one_play(naive, cells, spare, length):
    run = [rank + "HS"[index % 2] for index, rank in enumerate("QJT98765432"[:length])]
    position = naive.parse(["KD " + " ".join(run), "KS", *[""] * spare], [""] * cells)
    layout, lengths = np.zeros(1, LAYOUT)[0], []
    for play in plays_from(layout, read_position(position.boards()[0], layout)):
        walked = position
        for move in encode_plays(position.boards(), np.array([play])).tolist():
            walked = walked.codes()[move]
        lengths.append(len(walked.columns[1]))
    assert max(lengths) == 1 + length
