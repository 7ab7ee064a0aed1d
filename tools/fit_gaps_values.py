"""Fit what a dead end of Gaps is worth, and write model/gaps/solver/weights.py.

Each sample is a pattern of run lengths with a random redeal around it. With one deal left it is
worth 1 if a search wins it, else 0. With two, a loss is worth the best dead end that can be found.
Raise the game's `version` when the weights change.
"""

import textwrap
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from fitting import read_effort

from cardluck.model.cards import DECK, make_card
from cardluck.model.gaps import rules
from cardluck.model.gaps.rules import COLUMNS, FULL_RUN, ROWS, TWO
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.gaps.solver.heuristic import Values, features, tabulate
from cardluck.model.gaps.solver.search import Search
from cardluck.model.native import Record
from cardluck.model.solitaire.interface import Budget, Verdict

TARGET = Path(__file__).parents[1] / "model" / "gaps" / "solver" / "weights.py"
HEAD = '''"""Written by tools/fit_gaps_values.py. Do not edit."""

# fmt: off
WEIGHTS = {
'''
TAIL = '''}
"""The weights of `heuristic.features`, by `fixed_suits` and the number of deals left."""
'''
FOR_A_WIN, FOR_A_DEAD_END = Budget(1_000_000), Budget(300_000)

SAMPLES = (
    (1200, (0, 0, 0, 0, 0, 1, 1, 2, 3)),
    (2000, (0, 0, 0, *range(1, FULL_RUN + 1), FULL_RUN)),
    (25_000, (*range(2, FULL_RUN + 1), *range(7, FULL_RUN + 1), *[FULL_RUN] * 5)),
)
"""How many patterns to draw from which run lengths. Long runs leave little to search."""


def draw_patterns(effort: float, rng: np.random.Generator) -> np.ndarray:
    drawn = [rng.choice(lengths, (round(effort * count), ROWS)) for count, lengths in SAMPLES]
    runs = np.concatenate(drawn)
    return runs[runs.sum(axis=1) < ROWS * FULL_RUN]


def redeal_around(runs: np.ndarray, fixed_suits: bool, rng: np.random.Generator) -> Record:
    board = rules.new_board(GapsRules(fixed_suits=fixed_suits), np.zeros(DECK, np.int8))
    for row, length in enumerate(runs):
        for column in range(length):
            board["cards"][row * COLUMNS + column] = make_card(TWO + column, row)
    rules.deal_around_runs(board, rng.permutation(DECK).astype(np.int8))
    return board


def best_worth(board: Record, values: Values) -> float:
    end = Search(FOR_A_DEAD_END).best_dead_end(board, values)
    return end.worth if end else 0.0


def regress(runs: np.ndarray, worth: np.ndarray) -> list[float]:
    model = sm.GLM(worth, features(runs), sm.families.Binomial())
    return model.fit().params.round(2).tolist()


def fit(fixed_suits: bool, effort: float) -> dict[int, list[float]]:
    """Return the weights for one deal left and for two."""
    rng = np.random.default_rng(int(fixed_suits))
    runs = draw_patterns(effort, rng)
    boards = [redeal_around(pattern, fixed_suits, rng) for pattern in runs]
    won = [Search(FOR_A_WIN).win(board).verdict == Verdict.WINNABLE for board in boards]
    one_left = regress(runs, np.array(won, float))
    values = tabulate(one_left)
    worth = [1.0 if win else best_worth(b, values) for b, win in zip(boards, won, strict=True)]
    return {1: one_left, 2: regress(runs, np.array(worth))}


def spell(weights: list[float]) -> str:
    text = " ".join(f"{weight}," for weight in weights)
    return textwrap.indent(textwrap.fill(text, 90), " " * 8)


def main() -> None:
    effort = read_effort(__doc__)
    lines = [
        f"    ({fixed_suits}, {deals_left}): (\n{spell(weights)}\n    ),\n"
        for fixed_suits in (False, True)
        for deals_left, weights in fit(fixed_suits, effort).items()
    ]
    TARGET.write_text(HEAD + "".join(lines) + TAIL)


if __name__ == "__main__":
    main()
