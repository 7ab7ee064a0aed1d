"""The moves that a person would weigh, and the cards that go home without a thought."""

import numpy as np

from ..native import Record, inline, jit
from ..native.bits import holds
from ..solitaire.cardsets import childless, next_home
from .rules import FIRST_CELL, HOME, cards_in, encode_move, is_legal, top_card

MOST_SENSIBLE = 5 * HOME
"""A card has two parents, a foundation, a cell and an empty column to go to."""


@inline
def safe_home(home: int) -> int:
    """Return those of the next cards that are of no more use on the table.

    All that a card can do there is to hold one of its two children. It need not if each of them
    is home, or could go home at once and is of no more use itself. Any win then still works with
    the card at home: send such a child home instead of building it. That holds for any number
    of cells and columns. Three rounds are all there can be: a fourth meets only cards at home.
    """
    wanted, safe = next_home(home), 0
    for _ in range(3):
        safe = wanted & childless(home | safe)
    return safe


@jit
def list_sensible(board: Record, moves: np.ndarray) -> int:
    """Fill in `moves`, and return how many there are. A card that is safe to send home leaves no
    choice. Else they are the moves that change something, with the first free cell standing for
    all, and likewise the first empty column."""
    safe, sizes, found = safe_home(cards_in(board, HOME)), board["sizes"], 0
    for source in range(HOME):
        if not sizes[source]:
            continue
        card = top_card(board, source)
        if holds(safe, card):
            moves[0] = encode_move(card, source, HOME)
            return 1
        # Whether an empty column, and a free cell, would change something.
        to_empty, to_cell = source >= FIRST_CELL or sizes[source] > 1, source < FIRST_CELL
        for index in range(board["columns"] + board["cells"]):
            target = index if index < board["columns"] else index - board["columns"] + FIRST_CELL
            moves[found] = encode_move(card, source, target)
            if sizes[target]:
                found += is_legal(board, moves[found])
            elif target < FIRST_CELL:
                found, to_empty = found + to_empty, False
            else:
                found, to_cell = found + to_cell, False
        moves[found] = encode_move(card, source, HOME)
        found += is_legal(board, moves[found])
    return found
