"""The folder that a score sheet's report is written to."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardluck.experiments.storage.files import CLUTTER
from cardluck.model.errors import InputError

if TYPE_CHECKING:
    from cardluck.jobs.scores.result import Scores

_MARK = ".cardluck-scores"
_SUMMARY = "summary.json"


def report_folder(out: str | os.PathLike[str] | None, sheet: Path) -> Path:
    """Return the folder, which is new, empty, or holds an earlier report on scores."""
    stem = re.sub(r"[^\w-]+", "-", sheet.stem)[:50].strip("-") or "sheet"
    folder = Path("runs", f"{stem}-scores") if out is None else Path(os.path.expanduser(out))
    try:
        names = {entry.name for entry in folder.iterdir()} - CLUTTER
    except FileNotFoundError:
        return folder
    except (OSError, ValueError) as error:
        raise _unusable(folder, error) from None
    if names and _MARK not in names:
        raise InputError(
            f"{folder}: this folder holds something else, and is never overwritten. "
            "Give a new or empty one with --out."
        )
    return folder


def write_into(folder: Path, result: "Scores", made_up: bool) -> "Scores":
    from cardluck.jobs.scores.sections import report_of
    from cardluck.reports.formats.summary import to_json
    from cardluck.reports.write import write_report, write_whole

    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _MARK).write_text("`cardluck scores` may replace its report in this folder.\n")
        result = replace(result, report=write_report(report_of(result, made_up), folder))
        write_whole(folder / _SUMMARY, to_json(result).encode())
    except OSError as error:
        raise _unusable(folder, error) from None
    return result


def _unusable(folder: Path, error: Exception) -> InputError:
    cause = getattr(error, "strerror", None) or error
    return InputError(f"{folder}: cannot write the report here: {cause}. Choose another --out.")
