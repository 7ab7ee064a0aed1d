"""Tell running totals from round scores, and turn the one into the other.

Two accounts of a sheet are weighed. In one, each figure is a round's score. In the other, the step
from a player's last figure is, except where all totals start again with a new game.
"""

import math
from collections import Counter
from itertools import pairwise

import numpy as np

from cardluck.readers.sheets.sheet import Round, Sheet

_LIKELY, _POSSIBLE = 4.0, 1.5  # log likelihood ratios in favour of running totals
_ASK = "Add --running-totals if they are, or --round-scores if each stands alone."


def to_round_scores(sheet: Sheet) -> None:
    figures, rounds = _Figures(sheet.rounds), sheet.rounds
    restarts, evidence = figures.by_size(_restart_odds(rounds))
    evidence = max(evidence, figures.by_ties(), figures.by_order())
    if _settled(sheet, evidence if len(rounds) > 2 else 0, "scores"):
        scores = iter(np.round(figures.steps(restarts), 9).tolist())
        for played in rounds:
            played.points = {name: next(scores) for name in played.points}
        starts = [played for played, new in zip(rounds[1:], restarts[1:], strict=True) if new]
        sheet.note(f"They restart at {sheet.at(starts, 30)}." if starts else "They never restart.")
        if rounds[1:] and not any(rounds[0].points.values()):
            sheet.drop(rounds[:1], "the totals before the first round")


class _Figures:
    """All of a sheet's figures in a row, and three kinds of evidence that they are totals."""

    def __init__(self, rounds: list[Round]) -> None:
        seats, last, figures = dict[str, int](), dict[str, int](), []
        for index, played in enumerate(rounds):
            for name, score in played.points.items():
                figures.append(
                    (index, seats.setdefault(name, len(seats)), score, last.get(name, -1))
                )
                last[name] = len(figures) - 1
        self.round, self.player, self.value, self.before = map(np.array, zip(*figures, strict=True))
        self.carried = self.steps(np.zeros(len(rounds)))

    def steps(self, restarts: np.ndarray) -> np.ndarray:
        game = np.cumsum(restarts)[self.round]
        goes_on = (self.before >= 0) & (game[self.before] == game)
        return self.value - np.where(goes_on, self.value[self.before], 0)

    def by_size(self, odds: np.ndarray) -> tuple[np.ndarray, float]:
        """Totals move by less than they spread. Also return the rounds where they start again."""
        fell = np.bincount(self.round, self.carried >= 0) == 0
        odds = np.where(fell | (odds >= 1), odds, 1e-300)
        restarts = fell & (odds > 1e-9)
        for _ in range(4):
            carry_on = self._fit(self.carried, self.steps(restarts)) - np.log1p(odds)
            start_again = self._fit(self.value, self.steps(restarts)) + np.log(odds / (1 + odds))
            restarts = start_again > carry_on
        alone = self._fit(self.value, self.value)
        return restarts, np.sum(np.logaddexp(carry_on, start_again) - alone)

    def _fit(self, scores: np.ndarray, to: np.ndarray) -> np.ndarray:
        """Each round's normal log likelihood, given the players' means and the variance of `to`."""
        means = (np.bincount(self.player, to) / np.bincount(self.player))[self.player]
        if np.allclose(np.bincount(self.round, self.value), 0):
            means *= 0.4  # in a zero-sum game they lie near 0
        variance = np.mean((to - means) ** 2) + 0.05 * np.mean(means**2) + 1e-12
        return np.bincount(self.round, -((scores - means) ** 2) / variance - np.log(variance)) / 2

    def by_ties(self) -> float:
        """Partners gain alike, and onlookers nothing. So steps tie more often than totals do."""
        cuts = np.flatnonzero(np.diff(self.round)) + 1
        rows, steps = (
            [frozenset(r) for r in np.split(v, cuts)] for v in (self.value, self.carried)
        )
        fewer = np.array([len(row) - len(step) for row, step in zip(rows, steps, strict=True)])
        varied = 2 * len(set(rows)) > len(rows)  # unlike wins or places, whose steps also tie
        telling = varied and np.mean(fewer > 0) > 0.3 and np.mean(fewer < 0) < 0.03
        return np.sum(np.minimum(fewer, 2)) - 1 if telling else 0

    def by_order(self) -> float:
        """Weigh the odds against every column's being in order, upwards or counting down."""
        if {-1, 1} <= {*np.sign(self.carried[self.before >= 0])}:
            return 0
        same = Counter(zip(self.player, self.value, strict=True)).values()
        orders = sum(math.lgamma(count + 1) for count in np.bincount(self.player))
        return orders - sum(math.lgamma(count + 1) for count in same) - 3


def _restart_odds(rounds: list[Round]) -> np.ndarray:
    """The odds, before the figures are seen, that totals start again with each round."""
    digits = ("".join(filter(str.isdecimal, "".join(r.number[-1:])))[:15] for r in rounds)
    rises, pairs = np.diff([float(number or "nan") for number in digits]), list(pairwise(rounds))
    new_game = np.array([a.game != b.game for a, b in pairs], bool) | (rises < 0)
    if 0 < 2 * new_game.sum() <= len(new_game) + 1 and not new_game.all():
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
