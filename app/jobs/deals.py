"""A run's deals, as `solve` reads them."""

import os
from collections.abc import Iterator, Sequence
from typing import Any

from cardluck.experiments.planning.plan import Cell
from cardluck.experiments.storage.run import StoredRun, find_cells, open_experiment
from cardluck.model.errors import InputError, suggest
from cardluck.model.solitaire.columns import Outcome
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.game import SolitaireGame
from cardluck.readers.deals import spell_redeals
from cardluck.readers.deals.piles import write_piles

_OUTCOMES = [outcome.name.lower() for outcome in Outcome]


def deals(
    folder: str | os.PathLike[str],
    outcome: str | None = None,
    *,
    player: str | None = None,
    cell: int | None = None,
) -> list[dict[str, Any]]:
    """Return the deals of a solitaire run, each as a JSON line of `cardluck deals` holds it.

    `folder` is a run folder or a `Run`. `outcome` (`won`, `lost` or `unknown`) keeps the deals on
    which some player had it, or else `player` did. A deal comes once for each set of rules that it
    was played under, in every cell or in `cell`. Its `id` is the game's number, where that tells
    the deals apart.
    """
    return list(each_deal(folder, outcome, player, cell))


def each_deal(
    folder: str | os.PathLike[str], outcome: str | None, player: str | None, cell: int | None
) -> Iterator[dict[str, Any]]:
    run = open_experiment(folder)
    if not isinstance(run.plan.game, SolitaireGame):
        raise InputError(f"{run.path}: only a solitaire's run has deals to solve.")
    solitaire = run.plan.game.solitaire
    outcome = None if outcome is None else outcome.strip().casefold()
    _check(run, outcome, player)
    by_rules: dict[Any, list[Cell]] = {}
    for each in find_cells(run, cell):
        by_rules.setdefault((each.settings.rules, run.plan.seed_of(each)), []).append(each)
    replicated = run.plan.replicates is not None and run.plan.replicates.deal > 1
    for (rules, seed), cells in by_rules.items():
        layout = solitaire.layout(rules)
        spelt = rules.model_dump(mode="json")
        for game, replicate in _chosen(run, cells, outcome, player):
            names = [f"cell-{cells[0].number}"] if len(by_rules) > 1 else []
            names += [f"game-{game}", f"deal-{replicate}"] if replicated else [f"game-{game}"]
            cards, redeals = deal_game(seed, game, replicate)
            line = {
                "id": "-".join(names) if len(names) > 1 else game,
                "game": game,
                "cells": [each.number for each in cells],
                "rules": spelt,
                "deal": write_piles(cards, layout),
            }
            yield line if solitaire.redeal is None else line | {"redeals": spell_redeals(redeals)}


def _check(run: StoredRun, outcome: str | None, player: str | None) -> None:
    if outcome is not None and outcome not in _OUTCOMES:
        raise InputError(f"--outcome: unknown outcome '{outcome}'. {suggest(outcome, _OUTCOMES)}")
    names = run.plan.tables["results"]["player"].labels
    if player is not None and player not in names:
        raise InputError(f"{run.path}: there is no player '{player}'. {suggest(player, names)}")


def _chosen(
    run: StoredRun, cells: Sequence[Cell], outcome: str | None, player: str | None
) -> Iterator[tuple[int, int]]:
    """Yield the game and the `deal` index of each deal that is asked for, in order."""
    columns = [name for name in ("game", "deal", "player", "outcome") if name in run.plan.columns()]
    rows = run.rows(columns, cells=[cell.number for cell in cells])
    if outcome is not None:
        rows = rows[rows["outcome"] == outcome]
    if player is not None:
        rows = rows[rows["player"] == player]
    keys = rows.reindex(columns=["game", "deal"], fill_value=0).drop_duplicates()
    yield from keys.sort_values(["game", "deal"]).itertuples(index=False, name=None)
