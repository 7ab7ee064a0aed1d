"""Tell running totals from round scores, and turn the one into the other.

Two accounts of a sheet are weighed. In one, each figure is a round's score. In the other, the step
from a player's last figure is, except where all totals start again with a new game.
"""

import math
from itertools import pairwise

import numpy as np

from cardluck.readers.sheets.sheet import Round, Sheet

_LIKELY, _POSSIBLE = 4.0, 1.5  # log likelihood ratios in favour of running totals
_ASK = "Add --running-totals if they are, or --round-scores if each stands alone."


def to_round_scores(sheet: Sheet) -> None:
    players, last, figures = dict[str, int](), dict[str, int](), []
    for index, played in enumerate(rounds := sheet.rounds):
        for name, score in played.points.items():
            seat = players.setdefault(name, len(players))
            figures.append((index, seat, score, last.get(name, -1)))
            last[name] = len(figures) - 1
    round_of, player, value, before = map(np.array, zip(*figures, strict=True))
    zero_sum = np.allclose(np.bincount(round_of, value), 0)  # so the players' means lie near 0

    def steps(restarts: np.ndarray) -> np.ndarray:
        game = np.cumsum(restarts)[round_of]
        return value - np.where((before >= 0) & (game[before] == game), value[before], 0)

    def fit(scores: np.ndarray, to: np.ndarray) -> np.ndarray:
        """Each round's log likelihood, given the players' means and the variance of `to`."""
        means = (np.bincount(player, to) / np.bincount(player))[player] * (0.4 if zero_sum else 1)
        variance = np.mean((to - means) ** 2) + 0.05 * np.mean(means**2) + 1e-12
        return np.bincount(round_of, -((scores - means) ** 2) / variance - np.log(variance)) / 2

    odds = _restart_odds(rounds)
    carried = steps(np.zeros(len(rounds)))
    fell = np.bincount(round_of, carried >= 0) == 0
    odds = np.where(fell | (odds >= 1), odds, 1e-300)
    restarts = fell & (odds > 1e-9)
    for _ in range(4):
        carry_on = fit(carried, steps(restarts)) - np.log1p(odds)
        start_again = fit(value, steps(restarts)) + np.log(odds / (1 + odds))
        restarts = start_again > carry_on
    evidence = np.sum(np.logaddexp(carry_on, start_again) - fit(value, value))
    # Partners share a score, and where one player scores the rest stand still. So steps that tie
    # more often than the figures do are telling, even where the totals wander about zero.
    raw, stepped = (np.unique(round_of + 1j * s).real.astype(int) for s in (value, carried))
    fewer = np.bincount(raw) - np.bincount(stepped)
    if np.mean(fewer > 0) > 0.3 and np.mean(fewer < 0) < 0.03:
        evidence = max(evidence, np.sum(np.minimum(fewer, 2)) - 1)
    if not np.any(carried[before >= 0] < 0):  # so weigh the odds that each column is in order
        same = np.unique(player + 1j * value, return_counts=True)[1]
        ways = sum(map(math.lgamma, np.bincount(player) + 1)) - sum(map(math.lgamma, same + 1))
        evidence = max(evidence, ways - 3)
    if _settled(sheet, evidence if len(rounds) > 2 else 0, "scores"):
        scores = iter(np.round(steps(restarts), 9).tolist())
        for played in rounds:
            played.points = {name: next(scores) for name in played.points}
        starts = [played for played, new in zip(rounds[1:], restarts[1:], strict=True) if new]
        sheet.note(f"They restart at {sheet.at(starts, 30)}." if starts else "They never restart.")


def _restart_odds(rounds: list[Round]) -> np.ndarray:
    """The odds, before the figures are seen, that totals start again with each round."""
    digits = ("".join(filter(str.isdecimal, "".join(r.number[-1:])))[:15] for r in rounds)
    rises, pairs = np.diff([float(number or "nan") for number in digits]), list(pairwise(rounds))
    new_game = np.array([a.game != b.game for a, b in pairs], bool) | (rises < 0)
    if new_game.any() and not new_game.all():
        return np.array([1.0, *np.where(new_game, 20.0, 1e-12)])
    apart = [a.day != b.day or abs(b.lines[0] - a.lines[0]) > len(a.lines) for a, b in pairs]
    return np.array([1.0, *np.where(apart, 1.0, 0.02 if np.all(rises > 0) else 0.1)])


def to_daily_counts(sheet: Sheet) -> None:
    """Likewise for a log whose wins and losses only ever grow, as in an app's statistics."""
    last, steps = dict[tuple[str, ...], dict[str, float]](), dict[Round, dict[str, float]]()
    for tally in sheet.rounds:
        steps[tally] = {k: n - last.get(tally.game, {}).get(k, 0) for k, n in tally.points.items()}
        last[tally.game] = tally.points
    fallen = [tally.lines[0] for tally in steps if min(steps[tally].values()) < 0]
    if fallen and sheet.options.running_totals:
        raise sheet.refuse("the counts fall here, so they are not running totals.", fallen[0])
    grown = sum(any(step.values()) for step in steps.values()) - len(last)
    # Days in no particular order would keep rising this long less than once in 2ⁿ logs.
    mostly = 2 * grown > len(steps) - len(last)
    if not fallen and _settled(sheet, grown if mostly else 0, "counts"):
        for tally, step in steps.items():
            tally.points = step


def _settled(sheet: Sheet, evidence: float, what: str) -> bool:
    """Return whether to read running totals; refuse or warn where the user has not said."""
    if sheet.options.running_totals:
        sheet.note(f"The {what} were read as running totals.")
    elif evidence >= _LIKELY:
        raise sheet.refuse(f"the {what} look like running totals. {_ASK}")
    elif evidence >= _POSSIBLE:
        sheet.warn(f"Each row was read alone, but the {what} may be running totals. {_ASK}")
    return bool(sheet.options.running_totals)
