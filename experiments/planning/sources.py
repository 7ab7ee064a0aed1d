"""Find an experiment: in a file, among the bundled studies, or in a mapping."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ...model.errors import InputError, suggest
from .nodes import Node, from_python
from .yaml_reader import read_yaml

STUDIES = Path(__file__).parents[1] / "studies"
TEMPLATE = Path(__file__).parents[1] / "template.yaml"
TABLE_TEMPLATE = Path(__file__).parents[1] / "table.yaml"
JSON_SCHEMA = Path(__file__).parents[1] / "experiment.schema.json"


class Source(NamedTuple):
    root: Node
    file: Path | None

    @property
    def folder(self) -> Path:
        """Where the paths in the experiment start from."""
        return self.file.parent if self.file else Path()


def bundled_studies() -> dict[str, Path]:
    return {file.stem: file for file in sorted(STUDIES.glob("*.yaml"))}


def find_study(name: str) -> Path | None:
    return bundled_studies().get(name.casefold().replace("_", "-"))


def open_source(
    experiment: str | os.PathLike[str] | Mapping[str, Any], folder: Path = Path()
) -> Source:
    """Read an experiment. A file in `folder` goes before a study of the same name."""
    if isinstance(experiment, Mapping):
        return Source(from_python(experiment, "the experiment"), None)
    given = os.fspath(experiment)
    file = folder / os.path.expanduser(given)
    study = find_study(given)
    if study and not os.path.isfile(file):
        return _read(study, study.name)
    if not os.path.exists(file):
        nearby = [str(folder / Path(given).parent / name) for name in _yaml_files(file.parent)]
        hint = suggest(given, [*nearby, *bundled_studies()])
        raise InputError(f"{file}: there is no such file, nor such a bundled study. {hint}")
    return _read(file, str(file))


def _yaml_files(folder: Path) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if name.endswith((".yaml", ".yml")))
    except (OSError, ValueError):
        return []


def _read(file: Path, shown_as: str) -> Source:
    root = read_yaml(file, shown_as)
    if root.value is None:
        raise InputError(f"{shown_as}: the file is empty. `cardluck new FILE` writes an example.")
    if not isinstance(root.value, dict):
        root.refuse("", "an experiment is lines of `key: value`, such as `games: 1000`.")
    stem = file.stem.encode(errors="replace").decode()
    return Source(Node({"name": Node(stem, root.place), **root.value}, root.place), file)
