"""The players who go by simple rules, and do not look ahead: `random`, `greedy` and `counting`."""

from ...native import Record, inline, jit
from ...solitaire.seats import Rung
from ...streams import below
from ..rules import ENDLESS, NO_CARD, PILES, REDEAL, decode_move, find, goes_up, waste_card
from ..sensible import Aim, pile_for, takes_a_run

GIVE_UP = -1


@jit
def choose_simply(player: Record) -> int:
    """Return one of the sensible moves, or give up after a whole pass that offered nothing."""
    board, options = player.observation, player.options
    if not options.count:
        return GIVE_UP
    if player.rung == Rung.RANDOM:
        chosen = below(player.stream, options.count)
        player.idle &= options.count == 1
    else:
        holds = player.rung == Rung.COUNTING and _holds_back(player)
        player.held |= holds
        chosen = _choose_greedily(board, options, holds)
        if options.aims[chosen] == Aim.WORRY_BACK:
            return GIVE_UP
    move, aim = options.moves[chosen], options.aims[chosen]
    if move == REDEAL:
        if player.idle and not player.held:
            return GIVE_UP
        player.stuck, player.idle, player.held, player.taken = player.idle, True, False, 0
    elif aim != Aim.TURN:
        player.idle = False
        player.taken += _is_from_waste(aim)
    return move


@inline
def _choose_greedily(board: Record, options: Record, holds: bool) -> int:
    """Play whatever can be played: up before across, and from the deepest pile first."""
    best, best_rank = 0, -1000
    for index in range(options.count):
        aim = options.aims[index]
        rank = -PILES * aim
        if aim == Aim.UNCOVER:
            rank += board.face_down[find(board, decode_move(options.moves[index])[0])[0]]
        elif holds and _is_from_waste(aim):
            rank = -PILES * Aim.TURN.value - 1
        if rank > best_rank:
            best, best_rank = index, rank
    return best


@inline
def _is_from_waste(aim: int) -> bool:
    return aim == Aim.RAISE_WASTE or aim == Aim.PLACE_WASTE


@inline
def _holds_back(player: Record) -> bool:
    """Whether `counting` leaves the waste's card where it is, if it would only go onto a pile.

    Each card taken shifts all later ones, so that the next pass shows new cards, and an early card
    shifts the most. Until one is taken, a playable card will come round again. So it is kept for
    when a pass has brought nothing, and then the earliest is taken. Early in the stock a card also
    stays if it would make a whole packet's worth, which puts the later ones back as they were.
    """
    board, card = player.observation, waste_card(player.observation)
    if card == NO_CARD or board.draw == 1 or board.redeals == 0:
        return False
    if goes_up(board, card) or takes_a_run(board, card) or pile_for(board, card) == PILES:
        return False
    if player.taken == 0:
        return board.redeals == ENDLESS and not player.stuck
    return (player.taken + 1) % board.draw == 0 and board.talon_size - board.waste > 3 * board.draw
