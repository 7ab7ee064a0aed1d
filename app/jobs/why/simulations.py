"""The games that a sheet is compared with. They depend on the table alone, so they are kept."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from cardluck.analysis.core.rounds import Rounds
from cardluck.analysis.records.why.causes import Cause, Shares
from cardluck.analysis.records.why.emulator import Emulator, Traits
from cardluck.analysis.records.why.posterior import Posterior, Tables
from cardluck.analysis.records.why.priors import EVENING, HABIT, HABITS
from cardluck.analysis.records.why.scores import Scores
from cardluck.experiments.storage.run import StoredRun
from cardluck.jobs.playing import Playing
from cardluck.jobs.why.table import Keys, Table, cause_of, seat_name
from cardluck.reports.words import listing

GAMES, GAMES_OF_CAUSES, GAMES_OF_A_GLANCE = 20_480, 5_120, 1_280
_MOST_SETTINGS, _FEWEST_GAMES_EACH = 256, 20


@dataclass(frozen=True)
class Simulated:
    table: Table
    folder: Path
    tables: Tables
    with_only: Mapping[frozenset[Cause], Emulator]

    def shares(self, posterior: Posterior, random: np.random.Generator) -> Shares:
        """Return everyone's share of wins at each table drawn, under each set of causes."""
        shares = {}
        for causes, emulator in self.with_only.items():
            traits = {name: v for name, v in posterior.traits.items() if cause_of(name) in causes}
            equal = {"speed": np.ones_like(posterior.traits["speed"])}
            shares[causes] = emulator.wins(equal | traits, random)
        return shares


def simulate(table: Table, within: Path, playing: Playing) -> Simulated:
    """Play the table, and the same with each set of causes alone, unless that is stored."""
    every = sorted(table.causes)
    fewer = [frozenset(some) for n in range(1, len(every)) for some in combinations(every, n)]
    parts = [{"name": "your table"} | _experiment(table, GAMES)]
    for causes in fewer:
        name = f"{listing(sorted(causes))} alone"
        parts.append({"name": name} | _experiment(table.only(causes), GAMES_OF_CAUSES))
    content = json.dumps([table.game.version, parts], sort_keys=True).encode()
    folder = within / f"{len(table.players)}-players-{hashlib.sha256(content).hexdigest()[:12]}"
    whole, *others = playing.play({"name": "why", "compare": parts}, folder).parts
    playing.say("Learning what scores each table gives.")
    tables = Tables(*_read(table, whole), table.unstated_speeds)
    with_only = {table.causes: tables.emulator}
    for causes, run in zip(fewer, others, strict=True):
        with_only[causes] = Emulator(*_read(table.only(causes), run))
    return Simulated(table, folder, tables, with_only)


def glance(table: Table, playing: Playing) -> Tables:
    """Play just enough to see whether a sheet could come from this table."""
    run = playing.play(_experiment(table, GAMES_OF_A_GLANCE))
    return Tables(*_read(table, run), table.unstated_speeds)


def table_at(table: Table, traits: Traits, line: int) -> Table:
    """Return one of the tables that `traits` describe."""
    decks = np.argsort(_shufflers(table))
    return table.at({n: v[line, decks] if _of_decks(n) else v[line] for n, v in traits.items()})


def scores_of(run: StoredRun, *columns: str) -> tuple[Scores, Rounds]:
    """Read a run whose cells differ only in their settings of `vary`."""
    rows = run.rows(["cell", "game", "round", "player", "points", "laid", "stack_left", *columns])
    rows["game"] += rows["cell"].to_numpy(np.int64) * run.plan.games
    rounds = Rounds(rows)
    return Scores.of_games(rounds), rounds


def _experiment(table: Table, games: int) -> Keys:
    habits = {_habit_key(seat): {"choice": HABITS} for seat in table.unstated_habits}
    settings = min(len(HABITS) ** len(habits), _MOST_SETTINGS, games // _FEWEST_GAMES_EACH)
    vary: dict[str, Any] = {"vary": {"settings": settings, "keys": habits}} if habits else {}
    return table.experiment(games // settings, EVENING) | vary


def _read(table: Table, run: StoredRun) -> tuple[Traits, list[int], Scores]:
    """A shuffle's traits stand at the seat whose deck it is done to."""
    games, rounds = scores_of(run, *table.drawn)
    traits = {name: np.nan_to_num(rounds.with_gaps(name)[rounds.starts]) for name in table.drawn}
    if "speed" not in traits:
        speeds = [player.speed for player in table.settings.players]
        traits["speed"] = np.tile(np.array(speeds, float), (len(rounds.starts), 1))
    if table.unstated_habits:
        habits = [
            [HABITS.index(cell.varied.get(_habit_key(seat), HABITS[0])) for seat in table.seats]
            for cell in sorted(run.plan.cells, key=lambda cell: cell.number)
        ]
        traits[HABIT] = np.repeat(np.array(habits, float), run.plan.games, axis=0)
    by_deck = {n: v[:, _shufflers(table)] if _of_decks(n) else v for n, v in traits.items()}
    return by_deck, table.kinds, games


def _habit_key(seat: int) -> str:
    return f"players.{seat_name(seat)}.shuffle"


def _of_decks(trait: str) -> bool:
    return cause_of(trait) is Cause.SHUFFLING


def _shufflers(table: Table) -> list[int]:
    return [table.settings.shuffler_of(seat) for seat in table.seats]
