"""A small neural network that judges the chance of winning from a position.

Each pattern of the position adds its row of weights to one hidden layer, which is read in a way of
its own at each stage of the game. `tools/fit_klondike_networks.py` fits the weights by self-play.
"""

from functools import cache
from pathlib import Path

import numpy as np

from ....native import Record, float32, inline, jit
from ....native.bits import count
from ....native.records import new_record, record
from ....native.vectors import sum_rows
from ....solitaire.cardsets import EVERY_CARD
from ...solver.position import has_redeals_enough
from .features import FEATURES, PATTERNS, list_features

WEIGHTS_FILE = Path(__file__).with_name("networks.npz")
WIDTH = 32
STAGES = 6

NETWORK = record(rows=(np.float32, (PATTERNS, WIDTH)), outputs=(np.float32, (STAGES, WIDTH)))
SCRATCH = record(hidden=(np.float32, WIDTH), features=FEATURES)


def network_for(layout: Record, at: Record) -> Record:
    """Return the network that was fitted to a stock like this one."""
    if not has_redeals_enough(at):
        return _load("few_passes")
    return _load("free_stock" if layout["free_stock"] else "packets")


@cache
def _load(name: str) -> Record:
    network = new_record(NETWORK)
    with np.load(WEIGHTS_FILE) as weights:
        network["rows"], network["outputs"] = np.split(weights[name], [PATTERNS])
    return network


@jit
def judge(network: Record, layout: Record, at: Record, scratch: Record) -> float:
    """Return the log odds of a win."""
    features = list_features(layout, at, scratch.features)
    return read_out(network, features, stage_of(at), scratch)


@inline
def read_out(network: Record, features: int, stage: int, scratch: Record) -> float:
    """Return the log odds for the first so many patterns in `scratch`."""
    sum_rows(scratch.hidden, network.rows, scratch.features.patterns, features)
    odds = float32(0)
    for unit in range(WIDTH):
        odds += max(scratch.hidden[unit], float32(0)) * network.outputs[stage, unit]
    return odds


@inline
def stage_of(at: Record) -> int:
    return count(at.down & EVERY_CARD) >> 2


@inline
def chance_of(log_odds: float) -> float:
    return float32(1 / (1 + np.exp(-np.float64(log_odds))))
