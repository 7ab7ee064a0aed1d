"""One sheet against the simulations of its table: the causes of its record, and the checks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cardluck.analysis.records.why.causes import Causes, Shares, split
from cardluck.analysis.records.why.checks import MOST_ROUNDS, Check, check_fit
from cardluck.analysis.records.why.posterior import Posterior
from cardluck.analysis.records.why.scores import Scores
from cardluck.jobs.playing import Playing, seed_of_step
from cardluck.jobs.why.simulations import Simulated, glance, scores_of, table_at
from cardluck.jobs.why.table import Keys, Table

_TABLES, _SHEETS_EACH = 32, 6


@dataclass(frozen=True)
class Fitted:
    table: Table
    sheet: Scores
    posterior: Posterior
    shares: Shares
    parts: dict[str, np.ndarray]
    """Of each cause and of luck, by table and seat."""

    def causes(self, seat: int) -> Causes:
        return Causes(**{n: self.posterior.estimate(v[:, seat]) for n, v in self.parts.items()})


def fit(simulated: Simulated, sheet: Scores) -> Fitted:
    random = np.random.default_rng(simulated.table.seed)
    posterior = simulated.tables.given(sheet, random)
    shares = simulated.shares(posterior, random)
    return Fitted(simulated.table, sheet, posterior, shares, split(shares, sheet.wins.mean(axis=0)))


def tables_drawn(table: Table, posterior: Posterior, count: int) -> list[Table]:
    return [table_at(table, posterior.traits, line) for line in range(count)]


def at_each(tables: Sequence[Table], games: int, rounds: int, step: int) -> Keys:
    """Return an experiment with a setting for each table; their number is a power of two."""
    first, keys = tables[0], {"players": {"choice": [table.seated() for table in tables]}}
    seed, vary = (
        seed_of_step(first.seed, step, len(tables)),
        {"settings": len(tables), "keys": keys},
    )
    return first.experiment(games, rounds) | {"seed": seed, "vary": vary}


def check(
    table: Table, posterior: Posterior, sheet: Scores, playing: Playing
) -> tuple[list[Check], Scores]:
    """Play sheets at the tables that fit best, and hold the real one against them."""
    rounds = max(min(sheet.rounds, MOST_ROUNDS), 1)
    experiment = at_each(tables_drawn(table, posterior, _TABLES), _SHEETS_EACH, rounds, step=0)
    sheets, _ = scores_of(playing.play(experiment))
    return check_fit(sheet, sheets, table.names), sheets


def better_preset(tables: Iterable[tuple[Table, Scores]], playing: Playing) -> str | None:
    """Return the preset of the table whose sheet passes its checks most easily, if any."""
    worst = {}
    for table, sheet in tables:
        posterior = glance(table, playing).given(sheet, np.random.default_rng(table.seed))
        checks, _ = check(table, posterior, sheet, playing)
        if all(one.ok for one in checks):
            worst[table.settings.rules.preset] = sum(one.distance**2 for one in checks)
    return min(worst, key=worst.__getitem__, default=None)
