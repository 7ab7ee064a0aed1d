"""The plan that a run was played by, taken from its manifest and not from today's defaults.

The limits on experiment files do not apply here, since they may have tightened too.
"""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, PositiveInt, ValidationError

from ...model.errors import InputError
from ...model.game import RESULTS, Engine, Game
from ...model.games import find_game
from ...model.settings import Settings
from ..planning.cells import game_keys
from ..planning.columns import NEEDED_COLUMNS, all_tables, runner_columns
from ..planning.nodes import from_python
from ..planning.plan import Cell, Plan, Request, Varied
from ..planning.planner import make_plan
from ..planning.schema import Replicates
from ..planning.validation import validate
from ..waiting import tracked
from .manifest import MANIFEST, DamagedManifest, Manifest, StoredCell, as_stored
from .reproduce import replan
from .settings import are_exactly, differences, with_newer_defaults

_MANY_CELLS = 200


class _Replicates(BaseModel):
    skill: PositiveInt = 1
    deal: PositiveInt = 1
    play: PositiveInt = 1


class _Vary(BaseModel):
    settings: PositiveInt
    keys: dict[str, Any]
    ranges: str | None = None


class _Heading(BaseModel):
    name: str
    title: str = ""
    description: str = ""
    analyses: list[str | dict[str, dict[str, Any] | None]] | None = None


class _Experiment(_Heading):
    """A manifest's `experiment`. The defaults here belong to format 1, and never change."""

    game: str
    seed: Annotated[int, Field(ge=0, lt=2**63)]
    games: PositiveInt
    engine: Engine
    precision: float | None = None
    replicates: _Replicates | None = None
    sweep: dict[str, Annotated[list[Any], Field(min_length=1)]] | None = None
    cases: dict[str, Any] | None = None
    vary: _Vary | None = None


class _Comparison(_Heading):
    compare: list["_Comparison | _Experiment"] = Field(min_length=1)


def stored_plan(folder: Path, manifest: Manifest) -> Plan:
    """A comparison's parts come without their cells, which are in their own manifests."""
    model = _Comparison if manifest.game is None else _Experiment
    try:
        keys = model.model_validate(manifest.experiment)
    except ValidationError:
        raise DamagedManifest(folder) from None
    plan = _outline(keys, manifest.experiment)
    if isinstance(keys, _Comparison):
        return plan
    if len(manifest.cells) >= _MANY_CELLS and (current := _planned_again(manifest)):
        return replace(current, is_current=True)
    try:
        game = find_game(keys.game)
        cells = _cells(game, manifest) if _fits(manifest, plan, game) else ()
    except InputError as error:
        raise InputError(f"{folder / MANIFEST}: {error}") from None
    columns = manifest.tables.get(RESULTS, {}).keys()
    if not cells or not columns >= {*runner_columns(cells, plan.replicates), *NEEDED_COLUMNS}:
        raise DamagedManifest(folder)
    tables = {
        table: {name: declared[name] for name in declared if name in manifest.tables[table]}
        for table, declared in all_tables(game, cells, plan.replicates).items()
        if table in manifest.tables
    }
    return replace(plan, game=game, cells=cells, tables=tables)


def _planned_again(manifest: Manifest) -> Plan | None:
    """Return today's plan if it is the stored one. That is far quicker than to check every stored
    default, and its cells share those in memory."""
    try:
        return as_stored(make_plan(manifest.experiment), manifest.functions, manifest)
    except InputError:
        return None


def _outline(keys: _Comparison | _Experiment, experiment: dict[str, Any]) -> Plan:
    """Return all of a plan that needs no game."""
    requests = tuple(
        Request(name, options or {}, "the experiment")
        for entry in keys.analyses or ()
        for name, options in (entry.items() if isinstance(entry, dict) else [(entry, None)])
    )
    plan = Plan(
        keys.name,
        experiment,
        keys.title.strip(),
        keys.description.strip(),
        analyses=None if keys.analyses is None else requests,
    )
    if isinstance(keys, _Comparison):
        return plan.comparing(map(_outline, keys.compare, experiment["compare"]))
    return replace(
        plan,
        seed=keys.seed,
        games=keys.games,
        engine=keys.engine,
        precision=keys.precision,
        replicates=Replicates.model_construct(**dict(keys.replicates)) if keys.replicates else None,
        sweep=keys.sweep or {},
        cases=tuple(keys.cases or ()),
        vary=Varied.of(**keys.vary.model_dump()) if keys.vary else None,
    )


def _fits(manifest: Manifest, plan: Plan, game: Game) -> bool:
    """Whether the manifest's cells are those of its experiment."""
    count = math.prod(map(len, plan.sweep.values())) * max(len(plan.cases), 1)
    count *= plan.vary.settings if plan.vary else 1
    settings, varied = (range(plan.vary.settings), plan.vary.keys) if plan.vary else ([None], {})
    cases: set[str | None] = {*plan.cases} or {None}
    written = plan.experiment.keys() & game_keys(game)
    return (
        plan.seed == manifest.seed
        and count == len(manifest.cells) == len({cell.number for cell in manifest.cells})
        and all(
            cell.case in cases
            and cell.swept.keys() == plan.sweep.keys()
            and cell.setting in settings
            and cell.varied.keys() == varied.keys()
            and cell.settings.keys() >= written
            for cell in manifest.cells
        )
    )


def _cells(game: Game, manifest: Manifest) -> tuple[Cell, ...]:
    try:
        return tuple(_cell(game, cell) for cell in tracked(manifest.cells, "opening the cells"))
    except InputError as error:
        # A user's own game may not take its settings back: a tuple is stored as a list, say, or a
        # validator converts a value. Then we take the long way, from the keys that were written.
        try:
            plan = replan(manifest.experiment, [stored.settings for stored in manifest.cells])
        except InputError:
            raise error from None
    pairs = zip(plan.cells, manifest.cells, strict=True)
    return tuple(replace(cell, number=stored.number) for cell, stored in pairs)


def _cell(game: Game, stored: StoredCell) -> Cell:
    place = f"the settings of cell {stored.number} are damaged, or the game no longer takes them"
    written = stored.settings
    settings = _checked(game, written, place)
    if not are_exactly(written, settings):
        if (written := with_newer_defaults(written, settings)) != stored.settings:
            settings = _checked(game, written, place)
        if difference := next(differences(written, settings), None):
            raise InputError(f"{place}: {difference}.")
    return Cell(
        stored.number, stored.case, stored.swept, settings, written, stored.setting, stored.varied
    )


def _checked(game: Game, written: dict[str, Any], place: str) -> Settings:
    try:
        return game.settings.model_validate(written)
    except ValidationError:
        return validate(game.settings, from_python(written, place))  # slower, but it says why
