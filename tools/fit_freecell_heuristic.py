"""Fit the weights of FreeCell's heuristic, and write model/freecell/solver/weights.py.

They are to shorten the solver's searches and its wins, with four cells and with fewer.
Raise the game's `version` when they change.
"""

from functools import lru_cache

import numpy as np
from fitting import FITTING_SEED, evolve, live_weights, read_effort, write_weights

START = {
    "card_out": (60, 16),
    "full_cell": (100, 25),
    "full_column": (100, 25),
    "cramped": (20, 20),
    "dealt_card": (20, 14),
    "rank_to_move": (0, 1.2),
    "rank_at_foot": (0, 2),
    "blocking": (0, 3),
    "can_go_home": (0, 12),
    "lone_card_has_place": (0, 12),
    "run_has_place": (0, 15),
    "over_next_card": (20, 6),
    "run_over_next_card": (40, 18),
    "over_nearest_card": (0, 8),
}
"""A rough guess at each weight, and how far to vary it."""

GENERATIONS = 70
DEALS = {4: 110, 3: 30, 2: 6}
"""How many deals a generation has, by the number of cells."""
MOST_NODES = 2000
A_MOVE = 0.1
"""What a move of a win costs, beside the square root of the nodes searched."""


def fit(effort: float) -> dict[str, int]:
    with live_weights("freecell", list(START), int) as weigh:
        from cardluck.model.freecell.rules import new_board
        from cardluck.model.freecell.settings import FreeCellRules
        from cardluck.model.freecell.solver.search import reserve, search
        from cardluck.model.solitaire.dealing import random_deals

        memory = reserve(16)

        @lru_cache(1)
        def boards(generation: int) -> list[np.ndarray]:
            return [
                new_board(FreeCellRules(cells=cells), deal)
                for cells, count in DEALS.items()
                for deal in random_deals(FITTING_SEED, generation * count, count, cells)
            ]

        def cost_of(board: np.ndarray) -> float:
            _, nodes = search(board, memory, MOST_NODES, np.inf)
            return nodes**0.5 + A_MOVE * int(memory.nodes[nodes]["moves"])

        def cost(weights: np.ndarray, generation: int) -> float:
            weigh(weights)
            return float(np.mean([cost_of(board) for board in boards(generation)]))

        start, spread = np.array(list(START.values())).T
        weights = evolve(cost, start, spread, max(round(effort * GENERATIONS), 1))
    return {name: round(weight) for name, weight in zip(START, weights.tolist(), strict=True)}


if __name__ == "__main__":
    write_weights("freecell", fit(read_effort(__doc__)))
