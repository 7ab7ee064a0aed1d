"""Fit the weights of Klondike's heuristic, and write model/klondike/solver/weights.py.

They are to win as many deals as possible in a short search: one that knows every card, as the
solver's does, and one that sees only what a person sees. Their scale is left free, so after a
change look at the solver's `_SHAKE` and lookahead's `_DETOUR`, which count in the same points.
Then raise the game's `version`.
"""

import numpy as np
from fitting import FITTING_SEED, evolve, live_weights, read_effort, write_weights

START = {
    "card_turned": (10, 4),
    "card_beneath": (4, 1.5),
    "earlier_in_stock": (0, 0.25),
    "home": (2, 1.5),
    "in_stock": (0, 2.5),
    "lone_head": (5, 4),
    "king_placed": (0, 3),
    "head_playable": (5, 2.5),
    "drawn_up": (3, 2),
    "drawn_fitting": (3, 2),
    "drawn_fitting_wanted": (3, 3),
    "drawn_wanted": (0, 2),
    "up_out_of_reach": (0, 2),
    "within_packet": (0, 3),
    "crowded_out_unknown": (-3, 2.5),
    "crowded_out_head": (0, 3),
    "crowded_out_for_good": (-3, 2.5),
    "unknown_next_up": (0, 4),
    "unknown_with_parent_in_stock": (0, 3),
}
"""A rough guess at each weight, and how far to vary it."""

GENERATIONS = 70
DEALS = 500
BLIND_NODES, SEEING_NODES = 200, 100
A_SEEING_WIN = 0.5
"""What a win with every card known counts for, beside one without."""


def fit(effort: float) -> dict[str, float]:
    with live_weights("klondike", list(START), float) as weigh:
        from cardluck.model.klondike.rules import new_board
        from cardluck.model.klondike.settings import KlondikeRules
        from cardluck.model.klondike.solver.position import LAYOUT, POSITION, read_board
        from cardluck.model.klondike.solver.search import Sight, reserve_stacks, search
        from cardluck.model.native import int64, jit
        from cardluck.model.solitaire.dealing import random_deals
        from cardluck.model.solitaire.interface import Verdict
        from cardluck.model.solitaire.visited import new_visited_set

        room = *reserve_stacks(), new_visited_set(1)
        layouts, starts, dealt = np.zeros(DEALS, LAYOUT), np.zeros(DEALS, POSITION), set()

        def deal(generation: int) -> None:
            rules = KlondikeRules()
            for row, cards in enumerate(random_deals(FITTING_SEED, generation * DEALS, DEALS, 0)):
                read_board(new_board(rules, cards), layouts[row], starts[row])
            dealt.add(generation)

        @jit
        def wins(layouts, starts, line, waiting, seen, sight, limit):
            won = 0
            for row in range(len(starts)):
                verdict, _, _ = search(
                    layouts[row], starts[row], line, waiting, seen, sight, int64(0), limit, np.inf
                )
                won += verdict == Verdict.WINNABLE
            return won

        def cost(weights: np.ndarray, generation: int) -> float:
            if generation not in dealt:
                deal(generation)
            weigh(weights)
            blind = wins(layouts, starts, *room, Sight.FACE_UP.value, BLIND_NODES)
            seeing = wins(layouts, starts, *room, Sight.EVERYTHING.value, SEEING_NODES)
            return 1 - (blind + A_SEEING_WIN * seeing) / (1 + A_SEEING_WIN) / DEALS

        start, spread = np.array(list(START.values())).T
        weights = evolve(cost, start, spread, max(round(effort * GENERATIONS), 1))
    return {name: round(weight, 2) for name, weight in zip(START, weights.tolist(), strict=True)}


if __name__ == "__main__":
    write_weights("klondike", fit(read_effort(__doc__)))
