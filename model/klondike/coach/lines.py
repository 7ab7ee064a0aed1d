"""The lines to choose from. None goes on past a move that brings a card to light."""

from contextlib import suppress

import numpy as np

from ...native import Record
from ...native.records import new_record
from ...solitaire.coach.interface import Line
from ...streams import STREAM
from ..players.observation import blank_unseen, guess_unseen
from ..players.planning import MOST_CHOICES
from ..rules import ENDLESS, REDEAL, TURN, decode_move, is_legal, make_move
from ..sensible import OPTIONS, Aim, is_safe_home, list_sensible
from ..solver.move_encoding import SCRIPT, encode_play, encode_raising
from ..solver.plays import add_plays
from ..solver.position import LAYOUT, POSITION, raise_built, read_board, read_raised


def stand_in(board: Record) -> Record:
    """Copy a board, with the unseen cards in an order that only the seen ones fix."""
    board = board.copy()
    blank_unseen(board)
    guess_unseen(board, new_record(STREAM))
    return board


def count_unseen(board: Record) -> int:
    return int(board["face_down"].sum() + board["unseen"])


def after(board: Record, line: Line) -> Record:
    board = board.copy()
    for move in line:
        make_move(board, move)
    return board


def outcome(board: Record, line: Line = ()) -> tuple[int, ...]:
    """Name the position that a line leads to. The first three parts are what cannot be undone."""
    _, at = read_raised(after(board, line))
    return tuple(int(at[part]) for part in ("heads", "down", "stock", "home", "waste", "redeals"))


def is_idle(board: Record, line: Line) -> bool:
    """Whether a line neither shows a card nor takes one from where it was dealt."""
    shows = count_unseen(after(board, line)) < count_unseen(board)
    return not shows and outcome(board, line)[:3] == outcome(board)[:3]


def free_moves(board: Record) -> list[int]:
    """Return the moves after which any other can still be made, so that none is better.

    One is to send up a card that nothing could need. The other is to turn the stock for its unseen
    cards, where that can come round to the same place.
    """
    options, moves = new_record(OPTIONS), []
    if list_sensible(board, options) and options["aims"][0] == Aim.RAISE:
        move = int(options["moves"][0])
        moves += [move] * is_safe_home(board, decode_move(move)[0])
    passes_enough = board["redeals"] == ENDLESS or board["redeals"] > board["talon_size"]
    if board["unseen"] and passes_enough and board["waste"] % board["draw"] == 0:
        moves.append(TURN)
    return moves


def sensible(board: Record) -> list[int]:
    """Turning is among them even where a card could move."""
    options = new_record(OPTIONS)
    moves = options["moves"][: list_sensible(board, options)].tolist()
    return list(dict.fromkeys(moves + [move for move in (TURN, REDEAL) if is_legal(board, move)]))


def lines_from(board: Record) -> list[Line]:
    """The solver's plays, and whatever else takes a card or shows one."""
    lines = [_as_far_as_seen(board, line) for line in _plays(board)]
    lines += [(move,) for move in sensible(board) if not is_idle(board, (move,))]
    if board["unseen"]:
        lines.append(_as_far_as_seen(board, (TURN,) * int(board["talon_size"])))
    return list(dict.fromkeys(filter(None, lines)))


def _plays(board: Record) -> list[Line]:
    layout, at = new_record(LAYOUT), new_record(POSITION)
    read_board(board, layout, at)
    up_now = int(at["home"])
    raise_built(layout, at)
    plays, lines = np.empty(MOST_CHOICES, POSITION), []
    for play in plays[: add_plays(layout, at, plays, 0)]:
        # The solver sends up all that can go, and fetches back what it needs. Hints that did so
        # would take a card up and down for ever, so it stays down where that is legal.
        staying = int(play["props"] & at["home"]) & ~up_now
        for kept in dict.fromkeys((staying, 0)):
            with suppress(ValueError):
                lines.append(_encode(board, int(at["home"]), play, kept))
                break
    return lines


def _encode(board: Record, home: int, play: Record, kept: int) -> Line:
    board, play, script = board.copy(), play.copy(), new_record(SCRIPT)
    play["props"] &= ~kept
    encode_raising(board, home & ~kept, script)
    encode_play(board, play, script)
    return tuple(script["moves"][: script["length"]].tolist())


def _as_far_as_seen(board: Record, line: Line) -> Line:
    board, unseen = board.copy(), count_unseen(board)
    for made, move in enumerate(line, 1):
        make_move(board, move)
        if count_unseen(board) < unseen:
            return line[:made]
    return line
