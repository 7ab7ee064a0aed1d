"""The folder for a report on a user's file. A hidden mark says which command may write it again."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardluck.experiments.storage.files import CLUTTER
from cardluck.model.errors import InputError


def report_folder(out: str | os.PathLike[str] | None, source: Path, command: str) -> Path:
    """Return the folder, which is new, empty, or holds an earlier report of this command."""
    stem = re.sub(r"[^\w-]+", "-", source.stem)[:50].strip("-") or "sheet"
    folder = Path("runs", f"{stem}-{command}") if out is None else Path(os.path.expanduser(out))
    try:
        names = {entry.name for entry in folder.iterdir()} - CLUTTER
    except FileNotFoundError:
        return folder
    except (OSError, ValueError) as error:
        raise _unusable(folder, error) from None
    if names and _mark(command) not in names:
        raise InputError(
            f"{folder}: this folder holds something else, and is never overwritten. "
            "Give a new or empty one with --out."
        )
    return folder


@contextmanager
def writing_into(folder: Path, command: str) -> Iterator[None]:
    """Make and mark the folder, and word a failure to write there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        note = f"`cardluck {command}` may replace its report in this folder.\n"
        (folder / _mark(command)).write_text(note)
        yield
    except OSError as error:
        raise _unusable(folder, error) from None


def _mark(command: str) -> str:
    return f".cardluck-{command}"


def _unusable(folder: Path, error: Exception) -> InputError:
    cause = getattr(error, "strerror", None) or error
    return InputError(f"{folder}: cannot write the report here: {cause}. Choose another --out.")
