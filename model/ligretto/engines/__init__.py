"""Two engines, `simpy.py` and `compiled.py`, which give the same rows bit for bit.

They share the rules. Each has its own clock, and its own way to decide who gets a pile.
"""

from collections.abc import Mapping

from ...game import Batch, Columns
from ..settings import Ligretto
from ..view import Tactic
from .batch import BatchState


def play_batch(
    settings: Ligretto, batch: Batch, tactics: Mapping[str, Tactic]
) -> dict[str, Columns]:
    state = BatchState(settings, batch)
    if batch.engine == "simpy" or tactics:
        from .simpy import Round  # the compiled engine need not import SimPy

        names = [player.name for player in settings.players]
        for table in state.rounds():
            Round(table, names, tactics).play()
    else:
        state.play_compiled()
    return state.tables()
