"""What a person observes of a board, and guesses at the rest."""

from ...native import Record, inline, jit
from ...native.bits import count, lowest
from ...solitaire.cardsets import EVERY_CARD, whole_suit
from ...streams import below
from ..rules import NO_CARD, PILES


@jit
def blank_unseen(board: Record) -> None:
    """Turn a copy of the board into an observation. Stock cards once turned are remembered."""
    for pile in range(PILES):
        for row in range(board.face_down[pile]):
            board.piles[pile, row] = NO_CARD
    for place in range(board.talon_size - board.unseen, board.talon_size):
        board.talon[place] = NO_CARD


@inline
def unseen_cards(board: Record) -> int:
    missing = EVERY_CARD
    for suit in range(4):
        missing &= ~(whole_suit(suit) & (1 << 4 * board.foundation[suit]) - 1)
    for pile in range(PILES):
        for row in range(board.face_down[pile], board.height[pile]):
            missing &= ~(1 << board.piles[pile, row])
    for place in range(board.talon_size - board.unseen):
        missing &= ~(1 << board.talon[place])
    return missing


@jit
def guess_unseen(board: Record, stream: Record) -> None:
    """Fill the blanks of a copy of an observation with the missing cards, in a random order."""
    missing = unseen_cards(board)
    for pile in range(PILES):
        for row in range(board.face_down[pile]):
            board.piles[pile, row], missing = _draw(missing, stream)
    for place in range(board.talon_size - board.unseen, board.talon_size):
        board.talon[place], missing = _draw(missing, stream)


@inline
def _draw(cards: int, stream: Record) -> tuple[int, int]:
    rest = cards
    for _ in range(below(stream, count(cards))):
        rest &= rest - 1
    return lowest(rest), cards ^ (rest & -rest)
