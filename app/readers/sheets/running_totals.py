"""Tell running totals from round scores, and turn the one into the other.

Two accounts of a sheet are weighed. In one, each figure is a round's score. In the other, the step
from a player's last figure is, except where all totals start again with a new game.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cardluck.readers.sheets.cells import name_key
from cardluck.readers.sheets.log import Tally
from cardluck.readers.sheets.rounds import Round
from cardluck.readers.sheets.table import Table

_LIKELY, _POSSIBLE = 4.0, 1.5  # log likelihood ratios in favour of running totals
_ASK = "Add --running-totals if they are, or --round-scores if each stands alone."


class _Figures(NamedTuple):
    """A sheet's figures, round by round."""

    round: np.ndarray
    player: np.ndarray
    value: np.ndarray
    before: np.ndarray
    """The index of the same player's last figure, or -1."""

    @classmethod
    def of(cls, rounds: Sequence[dict[str, float]]) -> "_Figures":
        players: dict[str, int] = {}
        last: dict[int, int] = {}
        figures = []
        for index, points in enumerate(rounds):
            for name, value in points.items():
                player = players.setdefault(name_key(name), len(players))
                figures.append((index, player, value, last.get(player, -1)))
                last[player] = len(figures) - 1
        return cls(*map(np.array, zip(*figures, strict=True)))

    def steps(self, restarts: np.ndarray) -> np.ndarray:
        game = np.cumsum(restarts)[self.round]
        carried = (self.before >= 0) & (game[self.before] == game)
        return self.value - np.where(carried, self.value[self.before], 0)

    def weigh(self, restart_odds: np.ndarray) -> tuple[float, np.ndarray]:
        """Return the log likelihood ratio for running totals, and the rounds that start a game."""
        never = np.zeros(len(restart_odds), bool)
        fell = np.bincount(self.round, self.steps(never) >= 0) == 0
        odds = np.where(fell | (restart_odds >= 1), restart_odds, 1e-300)
        restarts = fell & (odds > 1e-9)
        for _ in range(4):
            model = self._fit(self.steps(restarts))
            carry_on = self._log_likelihoods(self.steps(never), *model) - np.log1p(odds)
            start_again = self._log_likelihoods(self.value, *model) + np.log(odds / (1 + odds))
            restarts = start_again > carry_on
        alone = self._log_likelihoods(self.value, *self._fit(self.value))
        return float(np.sum(np.logaddexp(carry_on, start_again) - alone)), restarts

    def _fit(self, scores: np.ndarray) -> tuple[np.ndarray, float]:
        """Return each score's player's mean, and the variance about those."""
        means = (np.bincount(self.player, scores) / np.bincount(self.player))[self.player]
        return means, float(np.mean((scores - means) ** 2) + 0.05 * np.mean(means**2) + 1e-12)

    def _log_likelihoods(
        self, scores: np.ndarray, means: np.ndarray, variance: float
    ) -> np.ndarray:
        return np.bincount(self.round, -((scores - means) ** 2) / variance - math.log(variance)) / 2


def to_round_scores(table: Table, rounds: list[Round]) -> None:
    """Change running totals into round scores, in place, if the user says that they are such."""
    if table.options.running_totals is False or not rounds:
        return
    figures = _Figures.of([played.points for played in rounds])
    evidence, restarts = figures.weigh(_restart_odds(rounds))
    if not _settled(table, evidence if len(rounds) > 2 else 0, "scores"):
        return
    steps = iter(np.round(figures.steps(restarts), 9).tolist())
    for played in rounds:
        played.points = {name: next(steps) for name in played.points}
    starts = [
        str(played.row.number) for played, new in zip(rounds[1:], restarts[1:], strict=True) if new
    ]
    where = f"at {table.grid.unit} {', '.join(starts[:30])}{', ...' * (len(starts) > 30)}"
    again = f"They start again {where}." if starts else "They never start again."
    table.reading.note(f"The figures were read as running totals. {again}")


def _restart_odds(rounds: list[Round]) -> np.ndarray:
    """The odds, before the figures are seen, that totals start again with each round."""

    def number(played: Round) -> float:
        label = "".join(filter(str.isdecimal, "".join(played.when.round[-1:])))
        return float(label[:15] or "nan")

    pairs = list(pairwise(rounds))
    new_game = [a.when.game != b.when.game or number(b) < number(a) for a, b in pairs]
    if any(new_game) and not all(new_game):
        return np.array([1.0, *np.where(new_game, 20.0, 1e-12)])
    apart = [
        a.when.day != b.when.day or abs(b.row.number - a.row.number) > len(a.points)
        for a, b in pairs
    ]
    numbered = all(number(a) < number(b) for a, b in pairs)
    return np.array([1.0, *np.where(apart, 1.0, 0.02 if numbered else 0.1)])


def to_daily_counts(table: Table, tallies: list[Tally]) -> None:
    """Likewise for a log whose wins and losses only ever grow, as in an app's statistics."""
    if table.options.running_totals is False or not tallies:
        return
    last: dict[tuple[str, str], tuple[int, int]] = {}
    steps = []
    for tally in tallies:
        won, lost = last.get(key := (name_key(tally.game), name_key(tally.player)), (0, 0))
        steps.append((tally.won - won, tally.lost - lost))
        last[key] = tally.won, tally.lost
    fallen = next(
        (tally for tally, step in zip(tallies, steps, strict=True) if min(step) < 0), None
    )
    if fallen and table.options.running_totals:
        raise table.refuse("the counts fall here, so they are not running totals.", fallen.row)
    grown = sum(sum(step) > 0 for step in steps) - len(last)
    # Days in no particular order would keep rising this long less than once in 2ⁿ logs.
    if not fallen and _settled(table, grown if 2 * grown > len(steps) - len(last) else 0, "counts"):
        for tally, step in zip(tallies, steps, strict=True):
            tally.won, tally.lost = step
        table.reading.note("The counts were read as running totals.")


def _settled(table: Table, evidence: float, what: str) -> bool:
    """Return whether to read running totals; refuse or warn where the user has not said."""
    if table.options.running_totals:
        return True
    if evidence >= _LIKELY:
        raise table.refuse(f"the {what} look like running totals. {_ASK}")
    if evidence >= _POSSIBLE:
        warning = f"Each row was read as standing alone, but the {what} may be running totals."
        table.reading.warnings.append(f"{warning} {_ASK}")
    return False
