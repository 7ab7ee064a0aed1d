"""Find the sheet that a user names, and take in what they say of how to read it."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardluck.model.errors import InputError
from cardluck.readers.sheets.cells import name_key
from cardluck.readers.sheets.sheet import SheetOptions

EXAMPLES = Path(__file__).parents[2] / "examples"
_EXAMPLE = "example:"


def sheet_options(
    sheet: str | Sequence[str],
    columns: Mapping[str, str] | None,
    names: str | Sequence[str],
    **others: Any,
) -> SheetOptions:
    worksheets = [sheet] if isinstance(sheet, str) else sheet
    return SheetOptions(worksheets, columns or {}, names=_names_of(names), **others)


def _names_of(given: str | Sequence[str]) -> list[str]:
    names = [
        " ".join(str(name).split())
        for name in (given.split(",") if isinstance(given, str) else given)
    ]
    if not all(names) or len(set(map(name_key, names))) < len(names):
        raise InputError("--names takes different names with commas between them, such as Ann,Bob.")
    return names


def find_sheet(file: str | os.PathLike[str]) -> Path:
    name = os.fspath(file)
    if not name.startswith(_EXAMPLE):
        return Path(os.path.expanduser(name))
    examples = {path.stem.removeprefix("made-up-"): path for path in sorted(EXAMPLES.glob("*.csv"))}
    if name.removeprefix(_EXAMPLE) not in examples:
        raise InputError(
            f"{name}: no such example. Choose from: {', '.join(_EXAMPLE + e for e in examples)}."
        )
    return examples[name.removeprefix(_EXAMPLE)]
