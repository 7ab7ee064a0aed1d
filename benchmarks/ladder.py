"""What the solitaires' benchmarks share: a ladder's win rates, and the cost of a game."""

import time
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from cardluck.analysis.core.intervals import Estimate, paired_difference, wilson
from cardluck.model.game import RESULTS, Batch
from cardluck.model.solitaire.game import SolitaireGame


def percent(estimate: Estimate) -> str:
    return f"{100 * estimate.value:5.1f} ({100 * estimate.low:.1f} to {100 * estimate.high:.1f})"


def climb(
    game: SolitaireGame, players: Iterable[str], games: int, seed: int, warm_up: int = 5
) -> None:
    """Print how each strategy does on the same deals."""
    print(f"The ladder on {games:,} deals: percent won, with 95% intervals")
    wins = {}
    for name in players:
        settings = game.settings(players=[{"name": name}])
        game.play(settings, Batch(seed, 0, warm_up))  # compiles, if this is the first time
        start = time.process_time()
        rows = game.play(settings, Batch(seed, 0, games))[RESULTS]
        seconds = (time.process_time() - start) / games
        wins[name] = rows["game_win"].astype(float)
        print(
            f"  {name:10} {percent(wilson(wins[name].sum(), games)):22}"
            f"{1000 * seconds:7.2f} ms a game, {np.mean(rows['moves']):4.0f} moves, "
            f"{np.mean(rows['duration']) / 60:4.1f} minutes at the table"
        )
    for lower, higher in pairwise(wins):
        print(f"  {higher} over {lower}: {percent(paired_difference(wins[higher], wins[lower]))}")
