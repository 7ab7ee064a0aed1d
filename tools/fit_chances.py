"""Fit how much more often Klondike's expert wins than the coach's tries, and write shifts.py.

The expert plays whole games. Before each card that comes to light, the tries give a chance.
It is held against the game's result less all the luck that came later, as the tries measure it.
That has the result's mean and a fraction of its noise. Run this whenever the expert changes.
"""

from itertools import groupby

import numpy as np
from fitting import FITTING_SEED, MODEL, read_effort
from scipy.optimize import least_squares

from cardluck.model.klondike.coach.lines import count_unseen
from cardluck.model.klondike.coach.tries import share_to_come, try_guesses
from cardluck.model.klondike.game import Klondike
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.solitaire.dealing import deal_game

TARGET = MODEL / "klondike" / "coach" / "shifts.py"
HEAD = '''"""Written by tools/fit_chances.py. Do not edit."""

SHIFTS: dict[tuple[int, int | str, bool], tuple[float, float]] = {
'''
TAIL = '''}
"""By `draw`, `passes` and `worry_back`: the log odds by which the expert wins more often than the
tries, with no card face down and at the deal."""
'''
GUESSES = 32
GAMES = {
    (3, "unlimited", True): 240,
    (1, "unlimited", True): 60,
    (3, "unlimited", False): 40,
    (3, 3, True): 40,
    (1, 3, True): 40,
    (1, 1, True): 40,
}
SHRINKING = 0.02
"""Pulls the two shifts together where the games say little."""


def samples_of(rules: KlondikeRules, game: int) -> np.ndarray:
    """Return for each stretch the share to come, the target, and the tries."""
    klondike, dealt = Klondike(), deal_game(FITTING_SEED + 1, game)
    seat = klondike.sit(klondike.table(rules, *dealt), klondike.ladder["expert"], game)
    table, made = klondike.table(rules, *dealt), []
    for move in seat.play().codes.tolist():
        made.append((table.board.copy(), move))
        table.play(move)
    stretches = [list(some) for _, some in groupby(made, lambda at: count_unseen(at[0]))]
    if count_unseen(stretches[-1][0][0]) > count_unseen(table.board):
        stretches.append([(table.board, None)])  # the game ended as a card came to light
    rows, luckless, later = [], float(table.won), None
    for number, stretch in reversed(list(enumerate(stretches))):
        board, guesses = stretch[0][0], range(number * GUESSES, (number + 1) * GUESSES)
        if later is not None:
            chosen = try_guesses(board, tuple(move for _, move in stretch), guesses)
            luckless -= later - chosen.mean()
            rows.append((share_to_come(board), luckless, *chosen))
        later = try_guesses(board, (), guesses).mean()
    return np.array(rows).reshape(-1, 2 + GUESSES)


def fit(rules: KlondikeRules, games: int) -> tuple[float, float]:
    samples = np.vstack([samples_of(rules, game) for game in range(games)]).T
    to_come, target, tries = samples[0], samples[1], samples[2:]

    def misses(shifts: np.ndarray) -> np.ndarray:
        odds = np.exp(shifts[0] + (shifts[1] - shifts[0]) * to_come)
        chance = np.mean(tries * odds / (tries * odds + 1 - tries), axis=0)
        return np.append(chance - target, np.sqrt(SHRINKING) * np.diff(shifts))

    at_the_end, at_the_deal = least_squares(misses, [0.0, 0.0]).x.round(2).tolist()
    return at_the_end, at_the_deal


def main() -> None:
    effort, lines = read_effort(__doc__), []
    for key, games in GAMES.items():
        rules = KlondikeRules(**dict(zip(("draw", "passes", "worry_back"), key, strict=True)))
        lines.append(f"    {key}: {fit(rules, round(effort * games))},\n".replace("'", '"'))
        print(lines[-1], end="", flush=True)
    TARGET.write_text(HEAD + "".join(lines) + TAIL)


if __name__ == "__main__":
    main()
