"""The row that a player leaves for each deal."""

from enum import IntEnum

import numpy as np

from ..game import Column
from .interface import Solitaire
from .settings import SolitaireSettings, strategies_of

MOVE = np.dtype("<u2")
"""One move in the column `played`."""


class Outcome(IntEnum):
    LOST = 0
    WON = 1
    UNKNOWN = 2


_DRAWN = {
    "speed": Column("float64", "The player's speed in this game."),
    "slip": Column("float64", "The player's chance of a slip in this game; 0 if it has none."),
    "depth": Column("int8", "How far the player looked ahead in this game; 0 if it has no depth."),
    "budget": Column("int64", "The player's budget in this game; 0 if it has none."),
}


def result_columns(solitaire: Solitaire, settings: SolitaireSettings) -> dict[str, Column]:
    names = tuple(player.name for player in settings.players)
    columns = {
        "game": Column("int64", "The game's number, from 0. It fixes the deal and the redeals."),
        "player": Column("int8", "The player's name.", names),
        "strategy": Column("int8", "The player's strategy.", strategies_of(solitaire)),
        "outcome": Column(
            "int8",
            "`won`, `lost` or `unknown`. For `solver`, `lost` is a proof that the deal cannot be "
            "won, and `unknown` means that its budget ran out.",
            tuple(outcome.name.lower() for outcome in Outcome),
        ),
        "game_win": Column("float32", "1 if the outcome is `won`, else 0."),
        "moves": Column("int32", "Moves made."),
        "choices": Column("int32", "Moves made where there was more than one sensible move."),
        "nodes": Column("int64", "Positions that the player searched."),
        "duration": Column("float64", "Simulated seconds of thinking and moving."),
        "played": Column("bytes", "The moves made, each a little-endian 16-bit code."),
    }
    if solitaire.redeal is not None:
        columns["last_deal"] = Column("int16", "The deal in which the game ended, from 1.")
    return columns | {name: _DRAWN[name] for name in settings.drawn}
