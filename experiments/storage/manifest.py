"""What a run folder says about itself. docs/run-folders.md describes the format."""

import io
import platform
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import metadata
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import from_json
from ruamel.yaml import YAML

from ...model.errors import InputError
from ..planning.plan import Cell, Plan
from ..waiting import tracked
from .files import write_whole
from .settings import are_exactly, share_equal_parts, spelt_out

FORMAT = 1
MANIFEST = "manifest.json"
EXPERIMENT = "experiment.yaml"
_MOST_INDENTED = 1000
"""Cells. Nobody reads a longer manifest by eye, and spaces would be half of it."""
_PACKAGES = ("cardluck", "numba", "numpy", "pyarrow", "scipy", "simpy")

FunctionNames = Mapping[str, Mapping[str, str]]
"""The names of a user's Python functions, by their kind and then by player."""


class DamagedManifest(InputError):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"{folder / MANIFEST}: this file is damaged, or is not cardluck's. Nothing has been "
            "changed. Restore it from a backup, or use another folder."
        )


class StoredCell(BaseModel):
    number: int = Field(ge=0, lt=2**31)
    case: str | None
    swept: dict[str, Any]
    games: int
    """How many games the cell has when it is complete, as far as is known."""
    settings: dict[str, Any]
    """Every setting, defaults included."""
    setting: int | None = Field(default=None, ge=0, lt=2**31)
    varied: dict[str, Any] = {}
    """Like `setting`, written only for an experiment with `vary`."""


class Manifest(BaseModel):
    format: int
    versions: dict[str, str]
    """Of Python and the packages that last played here."""
    seed: int
    game: str | None
    game_version: int | None
    tactics: dict[str, str]
    """The players who were given a Python tactic, with its name."""
    shuffles: dict[str, str] = {}
    """Likewise for Python shuffles."""
    experiment: dict[str, Any]
    tables: dict[str, dict[str, str]]
    """The type of each column."""
    cells: list[StoredCell]
    """In the order of the plan's cells."""

    def model_post_init(self, _: Any) -> None:
        """Thousands of cells repeat most of their settings."""
        for before, cell in pairwise(self.cells):
            share_equal_parts(before.settings, cell.settings)

    @property
    def functions(self) -> FunctionNames:
        return {"tactics": self.tactics, "shuffles": self.shuffles}


def make_manifest(plan: Plan, functions: FunctionNames, ends: Mapping[int, int]) -> Manifest:
    """`ends` gives the number of games for each cell that `precision` has stopped."""
    return Manifest(
        format=FORMAT,
        versions=package_versions(),
        seed=plan.seed,
        game=plan.game.name if plan.game else None,
        game_version=plan.game.version if plan.game else None,
        tactics=dict(functions.get("tactics", {})),
        shuffles=dict(functions.get("shuffles", {})),
        experiment=plan.experiment,
        tables={
            table: {name: column.dtype for name, column in columns.items()}
            for table, columns in plan.tables.items()
        },
        cells=[
            StoredCell(
                number=cell.number,
                case=cell.case,
                swept=cell.swept,
                games=ends.get(cell.number, plan.games),
                settings=spelt_out(cell.settings),
                setting=cell.setting,
                varied=cell.varied,
            )
            for cell in tracked(plan.cells, "listing the cells")
        ],
    )


def as_stored(plan: Plan, functions: FunctionNames, manifest: Manifest) -> Plan | None:
    """Return `plan` with a manifest's cell numbers, if that was made of this very plan."""
    heading = make_manifest(replace(plan, cells=()), functions, {})
    apart = {"versions", "cells"}
    # As text, since the order of the keys counts, and `true` is not 1.
    if heading.model_dump_json(exclude=apart) != manifest.model_dump_json(exclude=apart):
        return None
    pairs = list(zip(plan.cells, manifest.cells, strict=False))
    same = len(plan.cells) == len({stored.number for stored in manifest.cells}) and all(
        _place(cell) == _place(stored)
        and (stored.games == plan.games or plan.precision)
        and are_exactly(stored.settings, cell.settings)
        for cell, stored in tracked(pairs, "comparing the cells")
    )
    cells = (c if c.number == s.number else replace(c, number=s.number) for c, s in pairs)
    return replace(plan, cells=tuple(cells)) if same else None


def _place(cell: Cell | StoredCell) -> tuple[object, ...]:
    return cell.case, cell.swept, cell.setting, cell.varied


@cache
def package_versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for package in _PACKAGES:
        try:
            versions[package] = metadata.version(package)
        except metadata.PackageNotFoundError:
            versions[package] = "unknown"
    return versions


def write_manifest(folder: Path, manifest: Manifest) -> None:
    indent = 1 if len(manifest.cells) <= _MOST_INDENTED else None
    unused = set() if manifest.experiment.get("vary") else {"setting", "varied"}
    text = manifest.model_dump_json(indent=indent, exclude={"cells": {"__all__": unused}})
    write_whole(folder, MANIFEST, text.encode() + b"\n")
    write_experiment(folder, manifest)


def write_experiment(folder: Path, manifest: Manifest) -> None:
    write_whole(folder, EXPERIMENT, as_yaml(manifest.experiment).encode())


def as_yaml(experiment: Mapping[str, Any]) -> str:
    yaml, text = YAML(typ="rt", pure=True), io.StringIO()
    yaml.default_flow_style = None
    yaml.dump(experiment, text)
    return text.getvalue()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        stored = from_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder}: this is not a run folder: {cause}.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}.") from None
    except ValueError:
        stored = None
    version = stored.get("format") if isinstance(stored, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise InputError(
            f"{folder}: this run is stored in format {version}, which is newer than this cardluck "
            f"reads (format {FORMAT}). Upgrade cardluck to open it."
        )
    try:
        return Manifest.model_validate(stored)
    except ValidationError:
        raise DamagedManifest(folder) from None
