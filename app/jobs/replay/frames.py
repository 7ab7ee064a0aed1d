"""Pass a stored game through the rules, position by position."""

from typing import Any, NamedTuple

import numpy as np

from cardluck.model.errors import InputError
from cardluck.model.solitaire.columns import MOVE
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable
from cardluck.model.solitaire.scenes import Route, Scene


class Frame(NamedTuple):
    explanation: str
    """The move that led here, in words."""
    options: int
    """How many sensible moves there were before it; 0 for the deal."""
    route: Route | None
    scene: Scene
    """With every card revealed."""
    picture: list[list[str]]
    """The table as the player saw it."""
    revealed: list[list[str]]
    """The table with every card shown."""


def frames(
    solitaire: Solitaire,
    rules: Any,
    *,
    seed: int,
    game: int,
    played: bytes,
    won: bool,
    replicate: int = 0,
) -> list[Frame]:
    """Return the deal and the position after each move. `replicate` is the row's `deal` index."""
    table = solitaire.table(rules, *deal_game(seed, game, replicate))
    shown = [_frame(table, "The deal", 0, None)]
    for number, move in enumerate(np.frombuffer(played, MOVE, len(played) // 2).tolist(), 1):
        if move not in table.legal_moves():
            raise InputError(f"game {game}: stored move {number} is against the rules.")
        explanation, route = table.explain(move), table.route(move)
        options = table.play(move)
        shown.append(_frame(table, explanation, options, route))
    if table.won != won:
        raise InputError(f"game {game}: the stored moves do not lead to the stored outcome.")
    return shown


def _frame(table: SolitaireTable, explanation: str, options: int, route: Route | None) -> Frame:
    pictures = table.picture(False), table.picture(True)
    return Frame(explanation, options, route, table.scene(True), *pictures)
