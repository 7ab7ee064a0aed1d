"""List the bundled studies, and start an experiment of one's own."""

import os
import re
from pathlib import Path

from cardluck.experiments.planning.sources import (
    JSON_SCHEMA,
    TABLE_TEMPLATE,
    TEMPLATE,
    bundled_studies,
    find_study,
)
from cardluck.experiments.planning.yaml_reader import read_yaml
from cardluck.jobs.folders import write_file
from cardluck.model.errors import InputError, suggest

_TABLE = "table"


def studies() -> dict[str, str]:
    """Return the question that each bundled study answers, by the name that `run` takes."""
    return {
        name: read_yaml(file, file.name).plain().get("title", "").strip()
        for name, file in bundled_studies().items()
    }


def is_table(study: str | None) -> bool:
    return study is not None and study.casefold() == _TABLE


def new(file: str | os.PathLike[str], study: str | None = None) -> Path:
    """Write a commented experiment to edit, or a copy of a bundled study. No file is replaced.

    The `study` called `table` is a table file to fill in for `why`.
    """
    source = TEMPLATE if study is None else TABLE_TEMPLATE if is_table(study) else find_study(study)
    if source is None:
        choices = [_TABLE, *bundled_studies()]
        raise InputError(f"there is no study '{study}'. {suggest(study, choices)}")
    # Without its name the copy is named after its file, and so gets a run folder of its own.
    text = re.sub(r"(?m)^name:.*\n", "", source.read_text(encoding="utf-8"))
    path = Path(os.path.expanduser(file))
    if os.path.lexists(path):
        raise InputError(f"{path}: this exists already. Choose another name.")
    write_file(path, f"# yaml-language-server: $schema={JSON_SCHEMA.as_uri()}\n{text}".encode())
    return path
