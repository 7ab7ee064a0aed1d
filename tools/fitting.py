"""What the programs that fit weights share: their deals, and a search for a heuristic's weights."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import numpy as np

FITTING_SEED = 7_000_003
"""No study, benchmark or test takes its deals from this seed."""

MODEL = Path(__file__).parents[1] / "model"
TRIALS_A_GENERATION = 24

Weigh = Callable[[np.ndarray], None]


def read_effort(description: str) -> float:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the samples")
    return parser.parse_args().effort


@contextmanager
def live_weights(game: str, names: list[str], kind: type) -> Iterator[Weigh]:
    """Give a function that sets the weights of a game's heuristic, with no new compiling.

    numba takes a global array for constants, unless it has gaps: then it reads it at every use.
    Code so compiled must not meet the usual cache, so import the game only within this context.
    """
    if f"cardluck.model.{game}.solver" in sys.modules:
        raise RuntimeError(f"{game} was imported too soon for its weights to be changed")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDLUCK_CACHE"] = folder
        heuristic = import_module(f"cardluck.model.{game}.solver.heuristic")
        live = heuristic._WEIGHTS = np.zeros(4, [(name, kind) for name in names])[::2]

        def weigh(weights: np.ndarray) -> None:
            live[0] = tuple(weights.round() if kind is int else weights)

        yield weigh


def evolve(
    cost: Callable[[np.ndarray, int], float],
    start: np.ndarray,
    spread: np.ndarray,
    generations: int,
) -> np.ndarray:
    """Return weights of low `cost`, which is noisy, by an evolution strategy.

    Each generation tries mirrored pairs of random changes, on deals of its own that `cost` finds by
    its number, and moves towards the better ones. The steps shrink, and the last third is averaged.
    """
    rng, weights, path = np.random.default_rng(FITTING_SEED), start.astype(float), []
    for generation in range(generations):
        changes = rng.standard_normal((TRIALS_A_GENERATION // 2, len(start)))
        changes = np.vstack([changes, -changes]) * spread * (1 - 0.6 * generation / generations)
        costs = np.array([cost(weights + change, generation) for change in changes])
        merit = np.linspace(1, -1, len(costs))
        step = (merit[:, None] * changes[np.argsort(costs, kind="stable")]).mean(axis=0)
        weights = weights + 2.5 * (1 - 0.6 * generation / generations) * step
        path.append(weights)
        if generation % 10 == 0:
            print(f"Generation {generation + 1} of {generations}: {costs.mean():.4f}", flush=True)
    return np.mean(path[2 * generations // 3 :], axis=0)


def write_weights(game: str, weights: Mapping[str, float]) -> None:
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in weights.items())
    head = f'"""Written by tools/fit_{game}_heuristic.py. Do not edit."""\n\n'
    (MODEL / game / "solver" / "weights.py").write_text(f"{head}WEIGHTS = {{\n{lines}}}\n")
