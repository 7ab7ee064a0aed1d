"""The two engines, which play one game and time it: a SimPy process, and one compiled sum."""

from collections.abc import Generator
from typing import Any

import numpy as np

from ..native import Record, jit
from ..streams import normal
from .interface import Moves, Pace, Seat

SPREAD = 0.5
"""The standard deviation of the logarithm of every thinking and moving time."""


@jit
def _draw_seconds(stream: Record, median: float) -> float:
    return median * np.exp(SPREAD * normal(stream))


@jit
def _total_seconds(stream: Record, options: np.ndarray, think: float, move: float) -> float:
    seconds = 0.0
    for sensible in options:
        if sensible > 1:
            seconds += _draw_seconds(stream, think)
        seconds += _draw_seconds(stream, move)
    return seconds


def play_compiled(seat: Seat, pace: Pace, stream: Record) -> tuple[Moves, float]:
    """Play a game out. Return the moves and the seconds that they took."""
    moves = seat.play()
    return moves, _total_seconds(stream, np.asarray(moves.options, np.int64), *pace)


def play_simpy(seat: Seat, pace: Pace, stream: Record) -> tuple[Moves, float]:
    """Likewise, move by move."""
    import simpy

    env = simpy.Environment()
    made: list[tuple[int, int]] = []

    def player() -> Generator[simpy.Event, Any, None]:
        while len((step := seat.play(1)).codes):
            [move], [options] = step
            if options > 1:
                yield env.timeout(_draw_seconds(stream, pace.think))
            yield env.timeout(_draw_seconds(stream, pace.move))
            made.append((move, options))

    game = env.process(player())
    game.defused = True  # or SimPy would raise a mere copy of an exception from a user's function
    env.run()
    if isinstance(game.value, BaseException):
        raise game.value
    return Moves(*np.array(made, np.int64).reshape(-1, 2).T), env.now
