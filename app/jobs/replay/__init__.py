"""Tell a stored game again, as an event log and as a page."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import Any

import pandas as pd

from cardluck.experiments.planning.plan import Cell
from cardluck.experiments.running.functions import given_functions
from cardluck.experiments.storage.run import StoredRun, find_cells, open_experiment
from cardluck.jobs.folders import write_file
from cardluck.jobs.replay.stored import StoredGame
from cardluck.model.errors import InputError
from cardluck.model.game import Batch
from cardluck.model.ligretto.game import LigrettoGame
from cardluck.model.solitaire.game import SolitaireGame
from cardluck.questions.design import label_of
from cardluck.reports.labels import cell_name
from cardluck.reports.pages.replay import Replay
from cardluck.reports.pages.replay import page as page_of

REPLAYS = "replays"


def replay(
    folder: str | os.PathLike[str],
    cell: int | None = None,
    game: int = 0,
    *,
    round: int | None = None,
    player: str | None = None,
    skill: int = 0,
    deal: int = 0,
    play: int = 0,
    tactics: Mapping[str, Callable[..., Any]] | None = None,
    shuffles: Mapping[str, Callable[..., Any]] | None = None,
    out: str | os.PathLike[str] | None = None,
    page: bool = True,
) -> Replay:
    """Tell one stored game step by step. `print` the result for its event log.

    `folder` is a run folder or a `Run`. A solitaire's stored moves are passed through the rules.
    Any other game is played again, and refused if it differs from its stored rows; if it was played
    with Python `tactics` or `shuffles`, give the same ones. `cell` is by default the first. `round`
    picks one round of a match, `player` one of those who play alone, and `skill`, `deal` and `play`
    one replicate. Unless `page` is false, the page is written to `out`, or else into `replays` in
    the run folder if that can be written.
    """
    run = open_experiment(folder)
    chosen, replicate = find_cells(run, cell)[0], {"skill": skill, "deal": deal, "play": play}
    rows = _stored_rows(run, chosen, game, replicate)
    indices = map(int, replicate.values())
    batch = Batch(run.plan.seed_of(chosen), int(game), int(game) + 1, run.plan.engine, *indices)
    names = {"cell": chosen.number, "game": game} | (replicate if run.plan.replicates else {})
    place = ", ".join(f"{name} {value}" for name, value in names.items())
    try:
        asked = (round, player, given_functions(tactics=tactics, shuffles=shuffles))
        told = _tell(StoredGame(run.plan.game, chosen.settings, batch, rows, run.manifest, *asked))
    except InputError as error:
        raise InputError(f"{run.path}: {place}: {error}") from None
    name = cell_name(label_of(run.plan, chosen), lone="")
    setting = f"Setting: {name}. " if name else ""
    told = replace(told, title=f"{run.plan.name}: {place}", about=setting + told.about)
    if not page:
        return told
    if round is not None:
        names["round"] = round
    if player is not None:
        names["player"] = list(rows["player"]).index(player)
    stem = "-".join(f"{name}-{value}" for name, value in names.items())
    return replace(told, path=_write(told, out, run.path / REPLAYS / f"{stem}.html"))


def _stored_rows(run: StoredRun, cell: Cell, game: int, replicate: dict[str, int]) -> pd.DataFrame:
    stored, counts = run.games_stored(cell.number), dict(run.plan.replicates or ())
    wanted: list[int] = [game] if isinstance(game, Integral) else []
    rows = run.rows(cells=[cell.number], games=wanted)
    if rows.empty:
        has = f"It has {stored:,}, numbered from 0." if stored else "It has none yet."
        raise InputError(f"{run.path}: cell {cell.number} has no game {game!r}. {has}")
    for name, index in replicate.items():
        count = counts.get(name, 1)
        if index not in range(count):
            has = f"{count}, numbered from 0" if counts else "no replicates"
            raise InputError(f"{run.path}: there is no {name} {index!r}. The run has {has}.")
        rows = rows[rows[name] == index] if counts else rows
    return rows


def _tell(stored: StoredGame) -> Replay:
    """The bundled games have tellers here, since their pages show more than lines of text."""
    if isinstance(stored.game, LigrettoGame):
        from cardluck.jobs.replay.ligretto import tell
    elif isinstance(stored.game, SolitaireGame):
        from cardluck.jobs.replay.solitaire import tell
    else:
        from cardluck.jobs.replay.other import tell
    return tell(stored)


def _write(told: Replay, out: str | os.PathLike[str] | None, usual: Path) -> Path | None:
    path = usual if out is None else Path(os.path.expanduser(out))
    if path.suffix.casefold() not in (".html", ".htm"):  # so that a slip overwrites nothing else
        raise InputError(f"--out: the page's name must end in .html, unlike '{path}'.")
    try:
        write_file(path, page_of(told).encode())
    except InputError:
        if out is None and not os.access(path.parent.parent, os.W_OK):
            return None
        raise
    return path
