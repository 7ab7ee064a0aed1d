"""From a sheet of people's own scores to answers and a report."""

import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardluck.jobs import tables
from cardluck.jobs.folders import report_folder, write_result, writing_in
from cardluck.jobs.scores.source import EXAMPLES, find_sheet, sheet_options
from cardluck.jobs.worse import one_of, population
from cardluck.model.errors import InputError
from cardluck.readers.sheets import read_sheet

if TYPE_CHECKING:
    from cardluck.jobs.scores.result import Scores

_MOST_POINTS_A_CARD = 1000


def scores(
    file: str | os.PathLike[str],
    *,
    out: str | os.PathLike[str] | None = None,
    report: bool = True,
    basis: str = "margins",
    spread: float | None = None,
    gap_sd: float | None = None,
    preset: str = "standard",
    game: str | None = None,
    sheet: str | Sequence[str] = (),
    columns: Mapping[str, str] | None = None,
    day_first: bool | None = None,
    running_totals: bool | None = None,
    decimal_comma: bool | None = None,
    skip_unreadable: bool = False,
    per_card: float = 1.0,
    penalty: float = 2.0,
    lower_wins: bool | None = None,
    names: str | Sequence[str] = (),
) -> "Scores":
    """Analyse a score sheet or a solitaire log, and write its report.

    `file` is a workbook, delimited text, or an export of BG Stats, BoardGameGeek or PySolFC;
    `example:wide`, `example:long` and `example:log` are made-up ones. The report goes to `out`, by
    default `runs/FILE-scores`. Without `report` nothing is written and no ratings are fitted.
    `columns` maps headings to roles, and `lower_wins=False` is `--higher-wins`. The other
    keywords are the options of `cardluck scores`, and the result has the fields of its JSON. Its
    `tables` are DataFrames of numbers by name, and `table` is the first of them: the pairs of a
    score sheet, or the games of a log.
    """
    path, basis = find_sheet(file), one_of("basis", basis, ("margins", "wins"))
    stated = population(spread, gap_sd, tables.preset_for(game, preset) or preset, 2)
    for option, value in (("per-card", per_card), ("penalty", penalty)):
        if not (math.isfinite(value) and 0 <= value <= _MOST_POINTS_A_CARD):
            raise InputError(f"--{option} must be from 0 to {_MOST_POINTS_A_CARD}, not {value}.")
    folder = report_folder(out, path, "scores") if report else None
    options = sheet_options(
        sheet,
        columns,
        names,
        game=game,
        lower_wins=lower_wins,
        day_first=day_first,
        running_totals=running_totals,
        decimal_comma=decimal_comma,
        skip_unreadable=skip_unreadable,
        per_card=per_card,
        penalty=penalty,
    )
    read = read_sheet(path, options)
    # Imported only now, so that a refusal does not wait for pandas.
    from cardluck.jobs.scores.result import analyse

    name = os.fsencode(file).decode(errors="replace")
    result = analyse(name, read, stated, basis, rate=report)
    if folder is None:
        return result
    from cardluck.jobs.scores.sections import report_of

    with writing_in(folder, "scores"):
        told = report_of(result, path.parent == EXAMPLES)
        return write_result(folder, told, lambda page: replace(result, report=page))
