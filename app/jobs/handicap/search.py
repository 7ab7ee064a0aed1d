"""Play a table, forecast a better plan, and play that, until one is fair. Then confirm it.

Each step is an ordinary experiment with a seed of its own. Its size never depends on the clock,
so a table always gets the same plan.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from typing import Any

import numpy as np
import pandas as pd

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.general.break_even import NEAR_EVEN
from cardluck.analysis.races.handicap import is_fair, win_shares
from cardluck.analysis.races.handicap.bonuses import (
    Balance,
    balance,
    round_bonuses,
    settle,
    with_bonuses,
)
from cardluck.analysis.races.handicap.layouts import (
    Effects,
    choices_near,
    fit_effects,
    forecast,
    plan_size,
)
from cardluck.analysis.races.handicap.rescored import Rescored
from cardluck.analysis.races.handicap.table import LEVERS, Handicap, Handicaps, Table
from cardluck.experiments.planning.plan import Plan
from cardluck.experiments.storage.run import StoredRun
from cardluck.jobs.handicap.table import experiment_with, handicaps_of, kinds_of, players_with
from cardluck.jobs.playing import Playing, seed_of_step
from cardluck.questions.players import players_of
from cardluck.questions.rescoring import rescorer, with_own_scoring

_KEYS = ("game", "round", "player")
_COLUMNS = ("laid", "stack_left")
_ROUGH, _FINE, _CONFIRMED = 0.012, 0.003, 0.004
"""Standard errors of a share."""
_REACHES = (0.3, 0.2, 0.2, 0.1, 0.1, 0.1)
"""By what share of themselves the stacks may move, in the steps before any plan is settled."""
_PROBES, _FEWEST_ROUNDS = 20_000, 10_000
"""Rounds that tell what the levers do; and that any step plays, if it can afford them."""
_MOST_LAYOUTS, _MOST_ROWS_IN_ALL = 16, 6_000_000
"""Past either, the search makes do with what it has."""
_CLOSE_ENOUGH = 0.016
_BEYOND = 1.25
"""Matches are played to so many times their target, so that lower bonuses can be tried on them."""
_MOST_ROWS, _FEWEST_GAMES = 2_000_000, 50
"""Of one step, however long a match is."""


@dataclass(frozen=True)
class Found:
    handicaps: list[dict[str, Any]]
    """For each seat."""
    experiment: dict[str, Any]
    before: list[Estimate]
    rounds_before: float
    """Each seat's share, and the rounds of a game, at the table as it was given."""
    rows: pd.DataFrame
    """Of fresh games with the plan."""


def search(plan: Plan, playing: Playing, in_a_row: int = 1) -> Found:
    """Games of one round may be played so many `in_a_row`, each from the decks of the last."""
    return _Search(plan, playing, in_a_row).run()


class _Search:
    def __init__(self, plan: Plan, playing: Playing, in_a_row: int) -> None:
        self._in_a_row = in_a_row
        self._plan, self._playing, self._say = plan, playing, playing.say
        self._steps, self._rows = count(), 0
        settings, kinds, own = plan.cells[0].settings, kinds_of(plan), handicaps_of(plan)
        rules = settings.rules
        self._table = Table(
            kinds,
            tuple(Handicap(**own[kinds.index(kind)]) for kind in range(max(kinds) + 1)),
            rules.deck,
            rules.per_card + rules.per_cleared + rules.penalty
            or abs(rules.out_bonus) / rules.stack
            or 1,
        )
        self._match = settings.match
        self._length = float(settings.match.most_rounds)
        """Rounds a game, as last seen."""

    def run(self) -> Found:
        table, nothing = self._table, np.zeros(len(self._table.kinds))
        self._say("Playing the table as it is.")
        played = self._play(table.start, _ROUGH)
        if np.abs(played.shares(nothing) - table.even).max() < NEAR_EVEN + 2 * _ROUGH:
            played = self._play(table.start, _FINE)
        plan, before = table.start, win_shares(played.shares(nothing), played.games)
        if is_fair(before) != (True, True):
            self._say("Trying handicaps.")
            plan = self._improve(played)
        self._say("Confirming the plan on fresh games.")
        seats = self._by_seat(plan)
        run = self._run(self._games(_CONFIRMED), {"players": players_with(self._plan, seats)})
        rows = self._read(run, "seat", "game_win", "ending", "game_ending")
        length = float(played.outcome(nothing)[1].mean())
        return Found(seats, experiment_with(self._plan, seats), before, length, rows)

    def _improve(self, played: Rescored) -> Handicaps:
        """Return the smallest plan that bonuses can make fair, or else the nearest to fair."""
        leader = played.means(np.zeros(len(self._table.kinds))).max()
        if self._match.target and leader > 0:  # or the match might drag on
            self._table = replace(self._table, least_mean=leader / 3)
        misses: dict[Handicaps, float] = {}
        for plan in islice(self._layouts(played), _MOST_LAYOUTS):
            settled, misses[settled] = self._settle(plan)
            if misses[settled] <= _CLOSE_ENOUGH or self._rows > _MOST_ROWS_IN_ALL:
                break
        return min(misses, key=misses.__getitem__)

    def _layouts(self, played: Rescored) -> Iterator[Handicaps]:
        """Yield the smallest that has been measured, and measure another for each that is taken."""
        table = self._table
        measured = {table.start: balance(table, table.start, played)}
        taken: set[Handicaps] = set()

        def size(plan: Handicaps) -> float:
            return plan_size(table, plan, measured[plan])

        def explore(reach: float) -> None:
            best = min(measured, key=size)
            effects = self._probe(best, measured[best], reach)
            plan = self._evened(*forecast(table, best, measured[best], effects, list(measured)))
            measured[plan] = balance(table, plan, self._play(plan, _ROUGH))

        for reach in _REACHES:
            explore(reach)
        while left := [plan for plan in measured if plan not in taken]:
            taken.add(plan := min(left, key=size))
            yield self._evened(plan, measured[plan])
            explore(_REACHES[-1])

    def _settle(self, plan: Handicaps) -> tuple[Handicaps, float]:
        for _ in range(2):
            settled, miss = settle(self._table, plan, self._play(plan, _FINE))
            # Rescoring cannot see far past the round in which a match was stopped.
            lowered = max(old.bonus - new.bonus for old, new in zip(plan, settled, strict=True))
            if lowered * self._length <= (_BEYOND - 1) * (self._match.target or math.inf):
                return settled, miss
            plan = settled
        return settled, miss + NEAR_EVEN

    def _evened(self, plan: Handicaps, exact: Balance) -> Handicaps:
        return with_bonuses(plan, round_bonuses(self._table, exact, finely=False)[0])

    def _games(self, error: float) -> int:
        """How many games tell a share about this well, or as many as a step can afford."""
        even, seats = self._table.even, len(self._table.kinds)
        most = max(_MOST_ROWS / (self._length * seats), _FEWEST_GAMES)
        return round(min(max(even * (1 - even) / error**2, _FEWEST_ROUNDS / self._length), most))

    def _play(self, plan: Handicaps, error: float) -> Rescored:
        keys: dict[str, Any] = {"players": players_with(self._plan, self._by_seat(plan))}
        if target := self._match.target:
            keys["match"] = {
                "target": min(_BEYOND * target, 1e9),
                "max_rounds": self._match.max_rounds,
            }
        run = self._run(self._games(error), keys)
        [cell], players = run.plan.cells, players_of(run.plan, run.plan.cells[0])
        rows = self._read(run, *_COLUMNS, *players.drawn)
        rows, scored_by = with_own_scoring(rows, cell, players)
        rounds, score = Rounds(rows), rescorer(run.plan.game, cell.settings.rules)
        self._length, self._rows = len(rounds) / len(rounds.starts), self._rows + len(rows)
        columns = {name: rounds.with_gaps(name).T.copy() for name in (*_COLUMNS, *scored_by)}

        def rescore(seat: int, more: float) -> np.ndarray:
            own = {name: values[seat] for name, values in columns.items()}
            laid, left, bonus = map(own.pop, (*_COLUMNS, "bonus"))
            return score(laid, left, bonus=bonus + more, **own)

        return Rescored(rounds, rescore, target)

    def _probe(self, plan: Handicaps, exact: Balance, reach: float) -> Effects:
        """Draw everyone's levers at random. Single rounds tell well enough what those do."""
        plan, choices = self._evened(plan, exact), choices_near(self._table, plan, reach)
        seats = [
            own | {lever: {"choice": choices[kind][lever]} for lever in LEVERS}
            for own, kind in zip(self._by_seat(plan), self._table.kinds, strict=True)
        ]
        keys = {"match": {"rounds": 1}, "players": players_with(self._plan, seats)}
        rounds = Rounds(self._read(self._run(_PROBES, keys), "points", "win", *LEVERS))
        # Mean points decide a match, but a round is also decided by how much they vary.
        points = rounds["win"] / exact.slope if self._match.rounds == 1 else rounds["points"]
        return fit_effects(self._table, plan, choices, rounds, points)

    def _run(self, games: int, keys: dict[str, Any]) -> StoredRun:
        plan, seed = self._plan, seed_of_step(self._plan.seed, next(self._steps))
        heading = {"game": plan.experiment["game"], "seed": seed, "games": games}
        if self._in_a_row > 1:
            keys = keys | {
                "games": -(-games // self._in_a_row),
                "match": {"rounds": self._in_a_row},
            }
        return self._playing.play(heading | plan.cells[0].written | {"record": []} | keys)

    def _read(self, run: StoredRun, *columns: str) -> pd.DataFrame:
        if self._in_a_row == 1:
            return run.rows([*_KEYS, *columns])
        rows = run.rows([*_KEYS, *columns, "win"])
        games = rows["game"] * self._in_a_row + rows["round"]
        return rows.assign(game=games, round=0, game_win=rows["win"])

    def _by_seat(self, plan: Sequence[Handicap]) -> list[dict[str, Any]]:
        own = [one._asdict() | {"bonus": _plain(one.bonus)} for one in plan]
        return [own[kind] for kind in self._table.kinds]


def _plain(number: float) -> float:
    return int(number) if float(number).is_integer() else number
