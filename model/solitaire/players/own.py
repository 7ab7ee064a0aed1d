"""The player `own`, whose every move a user's Python function chooses from a view."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

import numpy as np

from ...errors import InputError
from ..interface import Seat, Solitaire, SolitaireTable
from ..positions import Position
from ..seats import Plan, PlannedSeat
from .view import Move, SolitaireView, see_cards, see_moves
from .watchdog import Overdue, Watchdog

Tactic: TypeAlias = Callable[[SolitaireView], Any]

MOST_VISITS = 20
"""A player who has left one position so often, and is back again, only goes round in circles."""
MOST_MOVES = 2000
"""In a game, or in each deal of Gaps."""
MOST_SECONDS = 20.0
"""Of computing, for one move."""

_WATCHDOG = Watchdog()


def sit_own(
    solitaire: Solitaire, rules: Any, table: SolitaireTable, tactic: Tactic, chance: int, who: str
) -> Seat:
    """`who` names the function and the game in errors."""
    return PlannedSeat(table, _plans(solitaire, rules, table, tactic, Random(chance), who))


def _plans(
    solitaire: Solitaire,
    rules: Any,
    table: SolitaireTable,
    tactic: Tactic,
    random: Random,
    who: str,
) -> Iterator[Plan]:
    """Yield a move at a time, until the game is over or the player gives up or gets nowhere."""
    in_rows = "rows" in solitaire.layout(rules)
    played: list[Move] = []
    tried: defaultdict[Position, list[Move]] = defaultdict(list)
    redeals, last_move = 0, MOST_MOVES
    while len(played) < last_move and not table.won and (codes := table.legal_moves()):
        position = solitaire.position(rules, table)
        if len(tried[position]) == MOST_VISITS:
            return
        seen = see_cards(position, in_rows)
        moves = see_moves([solitaire.notate(code) for code in codes], seen)
        view = SolitaireView(
            moves=tuple(moves),
            tried=tuple(tried[position]),
            played=tuple(played),
            redeals=redeals,
            rules=rules,
            random=random,
            **seen,
        )
        if (move := _ask(tactic, view, f"{who}, move {len(played) + 1}")) is None:
            return
        code = codes[moves.index(move)]
        tried[position].append(move)
        played.append(move)
        redeals += move.text == "redeal"
        if code == solitaire.redeal:
            last_move = len(played) + MOST_MOVES
        yield np.array([code], np.uint16), 0


def _ask(tactic: Tactic, view: SolitaireView, place: str) -> Move | None:
    try:
        answer = _WATCHDOG.call(tactic, view, MOST_SECONDS)
    except Overdue:
        raise InputError(
            f"{place}: it had not answered after {MOST_SECONDS:g} seconds of computing, and was "
            "stopped. Does it loop for ever?"
        ) from None
    except Exception as error:
        error.add_note(f"This was raised by {place}.")
        raise
    if answer is None or (isinstance(answer, Move) and answer in view.moves):
        return answer
    returned = f"{answer}, which is not legal here" if isinstance(answer, Move) else repr(answer)
    raise InputError(
        f"{place}: it returned {returned:.80}. It must return one of view.moves, or None to "
        "give up."
    )
