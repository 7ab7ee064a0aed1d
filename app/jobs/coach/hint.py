"""Rank the moves from a position by their chance."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.validation import validate
from cardluck.jobs.coach import assumed, coach_for
from cardluck.model.native.compiler import seconds_compiling
from cardluck.model.settings import Settings
from cardluck.model.solitaire.coach.interface import WON, Advice, Chance, Coach
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import given_rules
from cardluck.readers.deals.formats import Written
from cardluck.readers.deals.games import Game, read_games

_EFFORTS = [2.0**power for power in range(-7, 8)]


class Options(Settings):
    seconds: Annotated[float, Field(gt=0)] | None = None


@dataclass(frozen=True)
class RankedMove:
    """A sensible move, and its chance."""

    move: str
    words: str
    chance: Chance
    wins_in: int | None
    """The moves in the sure win that was found, this one included."""
    out_of_budget: bool
    """A search for a sure win was cut short, so the chance may be higher."""


@dataclass(frozen=True)
class Hint:
    """The sensible moves from one position, best first. A game that is over has none."""

    id: Any
    moves: list[RankedMove]
    assumes: str
    """Whose play the chances are for."""


def hint(
    game: str,
    file: Written,
    *,
    rules: Mapping[str, Any] | None = None,
    seconds: float | None = None,
) -> list[Hint]:
    """Rank the sensible moves from each position by their chance, using only cards that were seen.

    `file` is a path, or mappings like its JSON lines. A line with `moves` stands for the position
    after them. The usual budget is in positions, so the same view gets the same hint; `seconds`
    gives each position about that long instead. A result has the fields of the command's JSON.
    """
    options = validate(Options, from_python({"seconds": seconds}, "hint"))
    solitaire = find_solitaire(game)
    games = read_games(file, solitaire, given_rules(rules))
    return [hint_for(solitaire, each, options.seconds) for each in games]


def hint_for(solitaire: Solitaire, game: Game, seconds: float | None = None) -> Hint:
    coach, table = coach_for(solitaire, game.rules), solitaire.table(game.rules, game.end)
    advice = [] if table.won else _within(seconds, coach, table) if seconds else coach.advise(table)
    return Hint(game.id, [_ranked(coach, table, each) for each in advice], assumed(coach, table))


def _within(seconds: float, coach: Coach, table: SolitaireTable) -> list[Advice]:
    """Double the effort while there is time for it, and something is left to learn."""
    start = time.perf_counter() - seconds_compiling()
    for effort in _EFFORTS:
        advice = coach.advise(table, effort)
        settled = all(each.chance.low == each.chance.high for each in advice)
        spent = time.perf_counter() - seconds_compiling() - start
        if (settled and effort >= 1) or 2 * spent > seconds:
            break
    return advice


def _ranked(coach: Coach, table: SolitaireTable, advice: Advice) -> RankedMove:
    return RankedMove(
        coach.solitaire.notate(advice.line[0]),
        coach.explain(table, advice.line),
        advice.chance,
        len(advice.line) if advice.chance == WON else None,
        advice.cut_short,
    )
