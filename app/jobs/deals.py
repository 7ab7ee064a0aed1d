"""A run's deals, as `solve` reads them."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from cardluck.experiments.planning.plan import Cell
from cardluck.experiments.storage.run import StoredRun, find_cells, open_experiment
from cardluck.model.errors import InputError, suggest
from cardluck.model.solitaire.columns import MOVE, Outcome
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.game import SolitaireGame
from cardluck.readers.deals import spell_redeals
from cardluck.readers.deals.games import write_moves
from cardluck.readers.deals.piles import write_piles

_OUTCOMES = [outcome.name.lower() for outcome in Outcome]


def deals(
    folder: str | os.PathLike[str],
    outcome: str | None = None,
    *,
    player: str | None = None,
    cell: int | None = None,
    moves: bool = False,
) -> list[dict[str, Any]]:
    """Return the deals of a solitaire run, each as a JSON line of `cardluck deals` holds it.

    `folder` is a run folder or a `Run`. `outcome` (`won`, `lost` or `unknown`) keeps the deals on
    which some player had it, or else `player` did. A deal comes once for each set of rules that it
    was played under, in every cell or in `cell`. Its `id` is the game's number, where that tells
    the deals apart. With `moves`, each line is one game that `player` played, for `review` to read.
    """
    return list(each_deal(folder, outcome, player, cell, moves))


def each_deal(
    folder: str | os.PathLike[str],
    outcome: str | None,
    player: str | None,
    cell: int | None,
    moves: bool = False,
) -> Iterator[dict[str, Any]]:
    run = open_experiment(folder)
    if not isinstance(run.plan.game, SolitaireGame):
        raise InputError(f"{run.path}: only a solitaire's run has deals to solve.")
    solitaire = run.plan.game.solitaire
    outcome = None if outcome is None else outcome.strip().casefold()
    _check(run, outcome, player)
    if moves and player is None:
        player = _only_player(run)
    # Cells with the same rules and seed share their deals, but each has games of its own.
    groups: dict[Any, list[Cell]] = {}
    for each in find_cells(run, cell):
        key = each.number if moves else (each.settings.rules, run.plan.seed_of(each))
        groups.setdefault(key, []).append(each)
    replicated = [
        name
        for name in (("deal", "play") if moves else ("deal",))
        if getattr(run.plan.replicates, name, 1) > 1
    ]
    for cells in groups.values():
        rules, seed = cells[0].settings.rules, run.plan.seed_of(cells[0])
        layout, spelt = solitaire.layout(rules), rules.model_dump(mode="json")
        for row in _chosen(run, cells, outcome, player, moves):
            names = [f"cell-{cells[0].number}"] if len(groups) > 1 else []
            names += [f"{name}-{row[name]}" for name in ("game", *replicated)]
            cards, redeals = deal_game(seed, row["game"], row["deal"])
            line = {
                "id": "-".join(names) if len(names) > 1 else row["game"],
                "game": row["game"],
                "cells": [each.number for each in cells],
                "rules": spelt,
                "deal": write_piles(cards, layout),
            }
            if solitaire.redeal is not None:
                line["redeals"] = spell_redeals(redeals)
            if moves:
                table, played = solitaire.table(rules, cards, redeals), row["played"]
                line |= {"player": player, "outcome": row["outcome"]}
                line |= write_moves(solitaire, rules, table, np.frombuffer(played, MOVE).tolist())
            yield line


def _only_player(run: StoredRun) -> str:
    first, *others = names = run.plan.tables["results"]["player"].labels
    if others:
        raise InputError(f"--moves needs --player NAME. {suggest('', names)}")
    return first


def _check(run: StoredRun, outcome: str | None, player: str | None) -> None:
    if outcome is not None and outcome not in _OUTCOMES:
        raise InputError(f"--outcome: unknown outcome '{outcome}'. {suggest(outcome, _OUTCOMES)}")
    names = run.plan.tables["results"]["player"].labels
    if player is not None and player not in names:
        raise InputError(f"{run.path}: there is no player '{player}'. {suggest(player, names)}")


def _chosen(
    run: StoredRun, cells: Sequence[Cell], outcome: str | None, player: str | None, moves: bool
) -> list[dict[Any, Any]]:
    """Return a row for each deal that is asked for, or with `moves` each game, in order."""
    keys = ["game", "deal", *["play"] * moves]
    wanted = (*keys, "player", "outcome", *["played"] * moves)
    columns = [name for name in wanted if name in run.plan.columns()]
    rows = run.rows(columns, cells=[cell.number for cell in cells])
    if outcome is not None:
        rows = rows[rows["outcome"] == outcome]
    if player is not None:
        rows = rows[rows["player"] == player]
    rows = rows.reindex(columns=wanted, fill_value=0).drop_duplicates(keys)
    return rows.sort_values(keys).to_dict("records")
