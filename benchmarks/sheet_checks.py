"""How often the sheet reader's checks catch a fault, and how often they trouble a sound sheet.

    python benchmarks/sheet_checks.py [SHEETS]

For each kind of game and length, made-up sheets of 2 to 4 players are read as they are, and again
with one fault. A fault is caught if the true rounds come back, or the reader asks or warns.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from cardluck.analysis.records.wild import tame
from cardluck.model.errors import InputError
from cardluck.readers.sheets import read_sheet
from cardluck.readers.sheets.sheet import SheetOptions

Dice = np.random.Generator


def zero_sum(dice: Dice, size: tuple[int, int]) -> np.ndarray:
    paid = dice.integers(0, 12, size)
    return paid - np.roll(paid, 1, axis=1)


GAMES: dict[str, Callable[[Dice, tuple[int, int]], np.ndarray]] = {
    "race": lambda dice, size: np.round(dice.normal(dice.normal(8, 3, size[1]), 9, size)),
    "tricks": lambda dice, size: dice.multinomial(13, dice.dirichlet([9] * size[1]), size[0]),
    "zero-sum": zero_sum,
    "one scores": lambda dice, size: (
        dice.multinomial(1, [1 / size[1]] * size[1], size[0]) * dice.integers(1, 60, size)
    ),
}
FAULTS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "none": lambda scores: scores,
    "running totals": lambda scores: scores.cumsum(axis=0),
    "sum row": lambda scores: np.vstack([scores, scores.sum(axis=0)]),
    "sum column": lambda scores: np.column_stack([scores, scores.sum(axis=1)]),
    "template": lambda scores: np.vstack([scores, 0 * scores[:4]]),
}


def outcome(path: Path, written: np.ndarray, scores: np.ndarray) -> str:
    names = ["Ann", "Bob", "Cleo", "Dev", "Eva"][: written.shape[1]]
    pd.DataFrame(written.astype(int), columns=names).to_csv(path, index=False)
    try:
        sheet = read_sheet(path, SheetOptions())
    except InputError:
        return "asked"
    read = [list(played.points.values()) for played in sheet.rounds]
    rows = pd.DataFrame(read).stack().rename("points").rename_axis(["round", "seat"]).reset_index()
    warned = bool(sheet.reading.warnings) or tame(rows)[0].any()
    return ("right" if read == scores.tolist() else "wrong") + ", warned" * int(warned)


def main(sheets: int) -> None:
    dice, found = np.random.default_rng(1), {}
    with tempfile.TemporaryDirectory() as folder:
        for rounds in (5, 12, 40):
            for game, play in GAMES.items():
                played = [play(dice, (rounds, int(dice.integers(2, 5)))) for _ in range(sheets)]
                for fault, spoil in FAULTS.items():
                    path = Path(folder, "sheet.csv")
                    found[fault, rounds, game] = Counter(outcome(path, spoil(s), s) for s in played)
    shares = pd.DataFrame(found).T.fillna(0).sort_index() * 100 / sheets
    print(shares.round(1).to_string())
    print(shares.groupby(level=[0, 1]).mean().round(1).to_string())


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
