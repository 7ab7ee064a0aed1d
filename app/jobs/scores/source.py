"""Find the sheet that a user names, and the players whom they name for it."""

import os
from collections.abc import Sequence
from pathlib import Path

from cardluck.model.errors import InputError
from cardluck.readers.sheets.cells import name_key

EXAMPLES = Path(__file__).parents[2] / "examples"
_EXAMPLE = "example:"


def names_of(given: str | Sequence[str]) -> list[str]:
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
