"""Where a job's output goes: a file that the user names, or the report folder of a `command`."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from cardluck.experiments.storage.files import CLUTTER, remove_file, replace_file
from cardluck.model.errors import InputError

if TYPE_CHECKING:
    from cardluck.reports.document import Report

Result = TypeVar("Result")

SUMMARY = "summary.json"


def write_file(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except FileExistsError as error:  # "File exists" would seem to speak of `path`
        raise InputError(f"{path}: cannot write the file: {error.filename} is no folder.") from None
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: Path, error: Exception) -> InputError:
    return InputError(f"{path}: cannot write the file: {getattr(error, 'strerror', error)}.")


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
def writing_in(folder: Path, command: str) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        note = f"`cardluck {command}` may replace its report in this folder.\n"
        (folder / _mark(command)).write_text(note, "utf-8")  # it counts even if it is left empty
        yield
    except OSError as error:
        raise _unusable(folder, error) from None


def write_result(folder: Path, report: "Report", result: Callable[[Path], Result]) -> Result:
    """Write the report, and the JSON of the `result` that is given the report's path."""
    from cardluck.reports.formats.summary import to_json

    whole = result(write_report(report, folder))
    replace_file(folder / SUMMARY, to_json(whole).encode())
    return whole


def write_report(report: "Report", folder: Path) -> Path:
    """Return the HTML file's path. An earlier report keeps its figures until it is replaced."""
    from cardluck.reports.files import FIGURES, HTML, OUR_FIGURE, report_files

    files = report_files(report)
    (folder / FIGURES).mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        replace_file(folder / name, content)
    for figure in (folder / FIGURES).iterdir():
        if OUR_FIGURE.fullmatch(figure.name) and f"{FIGURES}/{figure.name}" not in files:
            remove_file(figure)
    return folder / HTML


def _mark(command: str) -> str:
    return f".cardluck-{command}"


def _unusable(folder: Path, error: Exception) -> InputError:
    cause = getattr(error, "strerror", None) or error
    return InputError(f"{folder}: cannot write the report here: {cause}. Choose another --out.")
