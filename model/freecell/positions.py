"""Between a board and a `Position`, and which positions the rules can hold."""

import numpy as np

from ..cards import DECK, NAMES, builds_on
from ..errors import InputError
from ..native import Record
from ..solitaire.positions import Pile, Position, Start
from .rules import BOARD, FIRST_CELL, HOME, Boards, dealt_sizes, new_board
from .settings import FreeCellRules

_CARDS = np.arange(DECK)
_RANKS, _SUITS = _CARDS // 4 + 1, _CARDS % 4


def lay_out(rules: FreeCellRules, start: Start) -> Boards:
    if not isinstance(start, Position):
        return new_board(rules, start)
    boards = np.zeros(1, BOARD)
    board = boards[0]
    board["cells"], board["columns"] = rules.cells, rules.columns
    board["foundations"] = start.foundations
    cells = start.cells
    if any(card is not None for card in cells[rules.cells :]):  # spelt with too many empty ones
        cells = tuple(card for card in cells if card is not None)
    places = dict(enumerate(start.piles))
    places |= {place: (card,) for place, card in enumerate(cells, FIRST_CELL) if card is not None}
    places[HOME] = tuple(_CARDS[board["foundations"][_SUITS] >= _RANKS])
    for place, pile in places.items():
        board["piles"][place, : len(pile)], board["sizes"][place] = pile, len(pile)
    return boards


def position_of(board: Record) -> Position:
    sizes = board["sizes"].tolist()

    def pile(place: int) -> Pile:
        return tuple(board["piles"][place, : sizes[place]].tolist())

    cells = range(FIRST_CELL, FIRST_CELL + board["cells"])
    return Position(
        piles=tuple(map(pile, range(board["columns"]))),
        foundations=tuple(board["foundations"].tolist()),
        cells=tuple(pile(cell)[0] if sizes[cell] else None for cell in cells),
    )


def check(rules: FreeCellRules, position: Position) -> None:
    held = [NAMES[card] for card in position.cells if card is not None]
    if len(held) > rules.cells:
        raise InputError(
            f"no cell is left for {held[rules.cells]}: the rules in force have "
            f"cells={rules.cells}. For more, give --rule cells={len(held)}."
        )
    if held or any(position.foundations):
        return
    # With every card in the columns, one that no move can have put there is a slip in a deal.
    longest = int(dealt_sizes(rules.columns)[0])
    for number, pile in enumerate(position.piles, 1):
        for base, card in zip(pile[longest - 1 :], pile[longest:], strict=False):
            if not builds_on(card, base):
                raise InputError(
                    f"column {number} has {len(pile)} cards, but at most {longest} are dealt, and "
                    f"{NAMES[card]} cannot have been moved onto {NAMES[base]}."
                )
