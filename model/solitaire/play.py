"""Play a batch of deals with every player, into rows."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..distributions import draw
from ..game import Batch, Columns
from ..streams import Purpose, new_stream
from .columns import MOVE, Outcome, result_columns
from .dealing import Dealt, deal_game, stream_state
from .engines import play_compiled, play_simpy
from .interface import Pace, Seat, Solitaire, Strategy, Verdict
from .seats import SolverSeat
from .settings import NUMBERS, SOLVER, WHOLE_NUMBERS, Player, SolitaireSettings

_CHOOSING, _TIMING = range(2)
"""The `round` in the keys of the play streams. Being apart, speed can change no decision."""


class _DrawnPlayer(NamedTuple):
    """A player as drawn for one game."""

    number: int
    strategy: Strategy
    speed: float


def play_batch(solitaire: Solitaire, settings: SolitaireSettings, batch: Batch) -> Columns:
    drawn = [_draw_player(solitaire, *each, batch) for each in enumerate(settings.players)]
    rows = []
    for game, *players in zip(range(batch.start, batch.stop), *drawn, strict=True):
        dealt = deal_game(batch.seed, game, batch.deal)
        rows += [_play(solitaire, settings, batch, game, dealt, player) for player in players]
    return {
        name: np.array([row[name] for row in rows], _numpy_type(column.dtype))
        for name, column in result_columns(solitaire, settings).items()
    }


def _numpy_type(dtype: str) -> str:
    return "object" if dtype == "bytes" else dtype  # numpy's bytes would lose trailing zeros


def _draw_player(
    solitaire: Solitaire, index: int, player: Player, batch: Batch
) -> Iterator[_DrawnPlayer]:
    usual = solitaire.ladder[player.rung]
    values = []
    for name in NUMBERS:
        given = getattr(player, name)
        value = getattr(usual, name) if given is None else given
        values.append(draw(value, name, index, batch, whole=name in WHOLE_NUMBERS).tolist())
    for speed, slip, depth, budget in zip(*values, strict=True):
        yield _DrawnPlayer(index, Strategy(usual.name, int(depth), slip, int(budget)), speed)


def _play(
    solitaire: Solitaire,
    settings: SolitaireSettings,
    batch: Batch,
    game: int,
    dealt: Dealt,
    player: _DrawnPlayer,
) -> dict[str, object]:
    strategy = player.strategy
    seat: Seat
    if strategy.name == SOLVER:
        seat = SolverSeat(solitaire, settings.rules, *dealt, strategy.budget)
    else:
        chance = new_stream(batch.seed, Purpose.PLAY, game, _CHOOSING, player.number, batch.play)
        seat = solitaire.sit(
            solitaire.table(settings.rules, *dealt), strategy, stream_state(chance)
        )
    pace = Pace(solitaire.pace.think / player.speed, solitaire.pace.move / player.speed)
    timing = new_stream(batch.seed, Purpose.PLAY, game, _TIMING, player.number, batch.play)
    engine = play_simpy if batch.engine == "simpy" else play_compiled
    (moves, options), seconds = engine(seat, pace, timing)
    outcome = _outcome(seat)
    return {
        "game": game,
        "player": player.number,
        "strategy": list(solitaire.ladder).index(strategy.name),
        "outcome": outcome,
        "game_win": outcome == Outcome.WON,
        "moves": len(moves),
        "choices": np.count_nonzero(options > 1),
        "nodes": seat.nodes,
        "duration": seconds,
        "played": moves.astype(MOVE).tobytes(),
        "last_deal": 1 + np.count_nonzero(moves == solitaire.redeal),
        "speed": player.speed,
        "slip": strategy.slip,
        "depth": strategy.depth,
        "budget": strategy.budget,
    }


def _outcome(seat: Seat) -> Outcome:
    if seat.table.won:
        return Outcome.WON
    if not isinstance(seat, SolverSeat) or seat.verdict == Verdict.UNWINNABLE:
        return Outcome.LOST
    if seat.verdict == Verdict.WINNABLE:
        raise RuntimeError("the solver's moves do not win; this is a bug in cardluck")
    return Outcome.UNKNOWN
