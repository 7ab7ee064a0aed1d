"""Plans: the lines of plays that end by turning a card. Until then, nothing is left to chance.

They are sought on a *blind* layout, where every face-down card is the same blank. So a plan cannot
depend on a card that it has not turned, even in a game that is only imagined.
"""

import numpy as np

from ....cards import DECK
from ....native import Record, inline, int64, jit
from ....native.records import copy, record
from ....solitaire.cardsets import KINGS
from ....solitaire.visited import Added, add, clear
from ...solver.plays import add_plays
from ...solver.position import LAYOUT, POSITION, is_sure_win, key, raise_built
from ..planning import MOST_CHOICES
from .features import BLANK
from .network import SCRATCH, judge

MOST_NODES = 1 << 12
NO_PLAN = -1
SURE = 30.0
"""The log odds of a game that is won."""

TREE = record(
    layout=LAYOUT,  # blind
    nodes=(POSITION, MOST_NODES + MOST_CHOICES),  # the first is the start; `score` is log odds
    parents=(np.int32, MOST_NODES + MOST_CHOICES),
    frontier=(np.int32, MOST_NODES + MOST_CHOICES),  # nodes to go on from, the best last
    size=np.int64,
    scratch=SCRATCH,
)


@jit
def blindfold(blind: Record, layout: Record) -> None:
    copy(blind, layout)
    for card in range(DECK):
        blind.under[card] = BLANK if layout.under[card] else 0


@jit
def turn_card(blind: Record, at: Record, card: int) -> None:
    """Let the blank that a plan has just uncovered turn out to be `card`, one of those down."""
    bit, covers = 1 << card, blind.covers[at.card] - 1
    blind.covers[card], blind.pile_value[card] = covers, blind.pile_value[at.card]
    blind.under[card] = BLANK if covers else 0
    blind.feet = blind.feet & ~bit if covers else blind.feet | bit
    settled = bit & KINGS & blind.feet
    at.heads ^= BLANK | bit ^ settled
    at.built |= settled
    at.down ^= BLANK | bit
    raise_built(blind, at)


@jit
def find_plans(
    network: Record, tree: Record, seen: np.ndarray, doubt: float, limit: int, patience: int
) -> int:
    """Search from the tree's first node, best first. Return the end of the best plan, if any.

    A node is given up once it trails that plan by `doubt`, in log odds. The tree grows to `limit`
    nodes, or to `patience` while it holds no plan.
    """
    layout, nodes, frontier = tree.layout, tree.nodes, tree.frontier
    nodes[0].depth, nodes[0].score, tree.size = 0, SURE, 1
    if is_sure_win(layout, nodes[0]):
        return 0
    nodes[0].score = 0.0
    clear(seen)
    add(seen, key(nodes[0]))
    best, size, waiting, frontier[0] = int64(NO_PLAN), int64(1), int64(1), 0
    while waiting and size < min(patience if best == NO_PLAN else limit, MOST_NODES):
        waiting -= 1
        parent = frontier[waiting]
        if best != NO_PLAN and nodes[parent].score + doubt < nodes[best].score:
            break
        first = size
        last = add_plays(layout, nodes[parent], nodes, first)
        for index in range(first, last):
            if add(seen, key(nodes[index])) != Added.NEW:
                continue
            at, tree.parents[size] = nodes[size], parent
            copy(at, nodes[index])
            if is_sure_win(layout, at):
                at.score, tree.size = SURE, size + 1
                return size
            if last == first + 1 and not at.heads & BLANK:  # the only play changes nothing
                at.score = nodes[parent].score
            else:
                at.score = judge(network, layout, at, tree.scratch)
            if not at.heads & BLANK:
                _insert(tree, waiting, size)
                waiting += 1
            elif best == NO_PLAN or at.score > nodes[best].score:
                best = size
            size += 1
    tree.size = size
    return best


@inline
def _insert(tree: Record, place: int, node: int) -> None:
    while place and tree.nodes[tree.frontier[place - 1]].score > tree.nodes[node].score:
        tree.frontier[place] = tree.frontier[place - 1]
        place -= 1
    tree.frontier[place] = node
