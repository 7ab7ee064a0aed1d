"""The moves that a person would weigh, and the cards that go home without a thought."""

from ..native import Record, inline, jit
from ..native.bits import holds
from ..solitaire.cardsets import childless, next_home
from .rules import FIRST_CELL, HOME, cards_in, encode_move, is_legal, top_card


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
def count_sensible(board: Record) -> int:
    """A card that is safe to send home leaves no choice. Else count the moves that change
    something, and take all free cells for one, and all empty columns."""
    safe, sizes, sensible = safe_home(cards_in(board, HOME)), board["sizes"], 0
    for source in range(HOME):
        if not sizes[source]:
            continue
        card = top_card(board, source)
        if holds(safe, card):
            return 1
        to_cell = to_empty = False
        for target in range(board["columns"]):
            if sizes[target]:
                sensible += is_legal(board, encode_move(card, source, target))
            else:
                to_empty = source >= FIRST_CELL or sizes[source] > 1
        for cell in range(FIRST_CELL, FIRST_CELL + board["cells"]):
            to_cell |= source < FIRST_CELL and not sizes[cell]
        sensible += to_cell + to_empty + is_legal(board, encode_move(card, source, HOME))
    return sensible
