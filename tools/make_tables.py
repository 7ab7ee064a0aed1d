"""Regenerate the shipped tables: `python tools/make_tables.py [RUN_FOLDER]...`

The races are played afresh: all presets, or those given by `--preset`.
A solitaire's ladder is read from the run folder of its study, so that nothing is played twice;
a solitaire with no folder given keeps the ladder that it has.
"""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from cardluck.analysis.records.win_curve import fit_win_curve
from cardluck.analysis.solitaires.skill_curve import EXPERT
from cardluck.experiments.storage.run import StoredRun
from cardluck.jobs import tables
from cardluck.jobs.worse import one_of
from cardluck.model.errors import InputError
from cardluck.model.game import RESULTS, Batch, Columns
from cardluck.model.games import find_game
from cardluck.model.ligretto.presets import PRESETS
from cardluck.model.solitaire.settings import SOLVER

Row = dict[str, Any]

_SEED = 99
_SPEEDS = {"lognormal": {"median": 1.0, "sigma": 0.3}}
_PAIRS_A_CURVE = 20_000
_HANDICAP_TABLES = (2, 3, 4, 6, 10)
_RATIOS = (1.15, 1.35, 1.7, 2.2, 3.0)
_SMALLEST_HAND = 6


def play(preset: str, players: list[Row], games: int, seed: int = _SEED, **keys: Any) -> Columns:
    """Play a race, and return each column as an array of rounds by seats."""
    game = find_game("ligretto")
    named = [{"name": str(seat), **player} for seat, player in enumerate(players)]
    settings = game.settings.model_validate({"rules": {"preset": preset}, "players": named, **keys})
    rows = game.play(settings, Batch(seed, 0, games))[RESULTS]
    order = np.lexsort((rows["seat"], rows["round"], rows["game"]))
    return {name: np.asarray(rows[name])[order].reshape(-1, len(players)) for name in rows}


def win_curves(preset: str, size: int) -> Iterator[Row]:
    """Fit both curves to the same matches, taking the seats two by two."""
    pairs = size // 2
    match = {"target": PRESETS[preset].target}
    rounds = play(preset, [{"speed": _SPEEDS}] * size, _PAIRS_A_CURVE // pairs, match=match)
    starts = np.flatnonzero(rounds["round"][:, 0] == 0)
    totals = np.add.reduceat(rounds["points"], starts)
    played = {
        "round": (rounds["speed"], rounds["points"]),
        "match": (rounds["speed"][starts], totals),
    }
    for unit, (speeds, points) in played.items():
        first, second = slice(0, 2 * pairs, 2), slice(1, 2 * pairs, 2)
        winner = np.sign(points[:, first] - points[:, second])
        leads = winner * np.log(speeds[:, first] / speeds[:, second])
        curve = fit_win_curve(leads[winner != 0])
        shape = {"slope": round(curve.slope, 3), "bend": round(curve.bend, 3)}
        yield {"preset": preset, "players": size, "unit": unit, **shape, "games": len(points)}


def handicaps(preset: str, size: int) -> Row:
    """Find the evening stack for each speed ratio in turn, until it no longer fits the deck."""
    game = find_game("ligretto")
    players = [{"name": str(seat)} for seat in range(size)]
    settings: Any = game.settings.model_validate({"rules": {"preset": preset}, "players": players})
    largest = settings.rules.deck - settings.row - _SMALLEST_HAND
    ratios, stacks = [1.0], [float(settings.rules.stack)]
    for ratio in _RATIOS:
        stack = stacks[-1]
        for games, reach in ((600, 0.5), (1200, 0.25), (6000, 0.12)):
            low, high = round(stack * (1 - reach)), min(round(stack * (1 + reach)), largest)
            stack = np.clip(_even_stack(preset, size, ratio, low, high, games), low, 1.2 * high)
            stack = min(float(stack), largest)
        if stack == largest:
            break
        ratios.append(ratio)
        stacks.append(round(stack, 1))
    return {"preset": preset, "players": size, "ratios": ratios, "stacks": stacks}


def _even_stack(preset: str, size: int, ratio: float, low: int, high: int, games: int) -> float:
    """Return where a line through the faster player's results, by their stack, crosses even."""
    faster = {"speed": ratio, "stack": {"uniform": {"low": low, "high": high}}}
    rounds = play(preset, [faster, *[{}] * (size - 1)], games)
    ahead = np.sign(rounds["points"][:, :1] - rounds["points"][:, 1:]).mean(axis=1)
    slope, intercept = np.polyfit(rounds["stack"][:, 0], ahead, 1)
    return -intercept / slope


def ladders(run: StoredRun) -> Iterator[Row]:
    """Count the wins of players named after strategies, in the first cell with default rules.

    `budgets` has a budget, the wins and the games of each expert who was held to one.
    """
    for part in run.parts:
        yield from ladders(part)
    if run.plan.game is None or run.plan.game.rivals:
        return
    for cell in run.plan.cells:
        rules, players = cell.settings.rules, cell.settings.players
        names = {player.rung: player.name for player in players if player.name == player.rung}
        if rules != type(rules)() or SOLVER not in names or len(names) < 2:
            continue
        rows = run.rows(["player", "outcome"], cells=[cell.number])
        solver = rows["outcome"][rows["player"] == names.pop(SOLVER)]
        experts = {p.budget: p.name for p in players if p.rung == EXPERT and type(p.budget) is int}
        yield {
            "game": run.plan.game.name,
            "version": run.manifest.game_version,
            "wins": {rung: _record(rows, name) for rung, name in names.items()},
            "budgets": [[budget, *_record(rows, experts[budget])] for budget in sorted(experts)],
            "deals": len(solver),
            "winnable": int((solver == "won").sum()),
            "undecided": int((solver == "unknown").sum()),
        }
        return


def _record(rows: Any, player: str) -> list[int]:
    outcomes = rows["outcome"][rows["player"] == player]
    return [int((outcomes == "won").sum()), len(outcomes)]


def _fullest_ladder(folder: Path) -> Row:
    found = list(ladders(StoredRun._open(folder)))
    if not found:
        raise InputError(f"{folder}: no cell has a solitaire's default rules, players and solver.")
    return max(found, key=lambda row: len(row["wins"]))


def _write(name: str, rows: Iterable[Row]) -> None:
    lines = ",\n".join(json.dumps(row) for row in rows)
    (tables.FOLDER / name).write_text(f"[\n{lines}\n]\n", encoding="utf-8")
    print(f"Wrote {tables.FOLDER / name}", file=sys.stderr)


def _replace(name: str, new: Iterable[Row]) -> None:
    """Write a table with these rows in place of all that it has for their presets."""
    new = list(new)
    played = {row["preset"] for row in new}
    rows = [row for row in tables.rows_of(name) if row["preset"] not in played] + new
    _write(name, sorted(rows, key=lambda row: list(PRESETS).index(row["preset"])))


def make_tables(folders: Sequence[Path], presets: Sequence[str]) -> None:
    if folders:
        rows = [*tables.rows_of(tables.LADDERS), *map(_fullest_ladder, folders)]
        _write(tables.LADDERS, {row["game"]: row for row in rows}.values())
    if tried := [(preset, size) for preset in presets for size in tables.TABLE_SIZES]:
        _replace(tables.WIN_CURVES, (row for table in tried for row in win_curves(*table)))
        _replace(tables.HANDICAPS, (handicaps(p, n) for p, n in tried if n in _HANDICAP_TABLES))


def _command(
    folders: Annotated[list[Path] | None, typer.Argument(help="Solitaire studies' runs.")] = None,
    ligretto: Annotated[bool, typer.Option(help="Play the races for their tables.")] = True,
    preset: Annotated[list[str] | None, typer.Option(help="Play only this preset.")] = None,
) -> None:
    try:
        presets = [one_of("preset", name, list(PRESETS)) for name in preset or PRESETS]
        make_tables(folders or [], list(dict.fromkeys(presets)) if ligretto else [])
    except InputError as error:
        raise typer.BadParameter(str(error)) from None


if __name__ == "__main__":
    typer.run(_command)
