"""FreeCell's part in the search for a short win. A step moves one card, and then the safe ones."""

from functools import partial

import numpy as np

from ...cards import DECK
from ...native import Record, int64, jit
from ...native.bits import count
from ...native.records import new_record
from ...solitaire.beam import Beam, is_cheapest, node_record
from ...solitaire.cardsets import EVERY_CARD, whole_suit
from ..rules import BOARD
from .heuristic import heuristic, rate_blockers
from .move_encoding import encode_plays
from .plays import PLAYS, TO_HOME, after, list_single_moves, read_play
from .position import LAYOUT, Position, fingerprint, read_position, settle
from .search import STAGES, stage
from .visited import position_of, set_position

NODE = node_record(**dict.fromkeys(Position._fields, np.int64))

# Rough prices, on the scale of `heuristic`.
_A_MOVE = 80
_CELL_IN_USE = -48  # short wins fill the cells more readily than the solver does
_CROWDED = 100  # for each doubling of the positions in one `stage`, which would fill the beam
_SCALE = 4  # so that a score fits its field


def beam(board: Record) -> Beam:
    layout, start = new_record(LAYOUT), np.zeros(1, NODE)
    in_the_way = _begin(board, layout, start[0])
    expand = partial(_expand, layout, in_the_way, new_record(PLAYS))
    return Beam(start, expand, lambda steps: encode_plays(np.array([board], BOARD), steps))


@jit
def _begin(board: Record, layout: Record, node: Record) -> int:
    """Fill the first node. Return the cards that lie over a lower one of their own suit."""
    rate_blockers(board, layout)
    at = read_position(board, layout)
    node.cost = DECK - count(at.home)
    set_position(node, settle(layout, at))
    in_the_way = 0
    for card in range(DECK):
        in_the_way |= layout.above[card] & whole_suit(card) & -(1 << card)
    return in_the_way


@jit
def _expand(
    layout: Record,
    in_the_way: int,
    plays: Record,
    nodes: np.ndarray,
    out: np.ndarray,
    costs: np.ndarray,
    to_beat: int,
) -> int:
    end, alike = 0, np.zeros(STAGES, np.int32)
    for parent in range(len(nodes)):
        at = position_of(nodes[parent])
        list_single_moves(layout, at, plays)
        for index in range(plays.count):
            if end == len(out):
                return end
            play, child = plays.codes[index], out[end]
            following = after(layout, at, play)
            child.cost = nodes[parent].cost + (read_play(play)[3] != TO_HOME)
            least = child.cost + count(following.dealt & in_the_way)
            if least < to_beat and is_cheapest(costs, fingerprint(following), child):
                set_position(child, following)
                child.parent, child.step, child.won = parent, play, following.home == EVERY_CARD
                price = _A_MOVE * least + _CELL_IN_USE * count(following.cells)
                alike[stage(following)] += 1
                price += int64(_CROWDED * np.log2(alike[stage(following)]))
                child.score = (heuristic(layout, following) + price) // _SCALE
                end += 1
    return end
