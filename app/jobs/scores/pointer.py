"""The `cardluck why` command that reads a sheet as `scores` has just read it."""

from collections.abc import Iterator

from cardluck.jobs.worse import MOST_FOR_WHY
from cardluck.readers.sheets.sheet import Measure, Sheet, SheetOptions
from cardluck.reports.text import quote

_USUAL = SheetOptions()


def why_command(file: str, sheet: Sheet, preset: str) -> str | None:
    """Return the command for a sheet of a race; None if it has no scores that `why` could fit."""
    largest = max(len(played.points) for played in sheet.rounds)
    scores = {points for played in sheet.rounds for points in played.points.values()}
    if sheet.measure is not Measure.POINTS or scores <= {0, 1} or not 2 <= largest <= MOST_FOR_WHY:
        return None
    path = f"./{file}" if file.startswith("-") else file
    rules = ["--preset", preset] * (preset != "standard")
    return " ".join(map(quote, ["cardluck", "why", path, *rules, *_flags(sheet.options)]))


def _flags(options: SheetOptions) -> Iterator[str]:
    for name in options.worksheets:
        yield from ("--sheet", name)
    for heading, role in options.columns.items():
        yield from ("--column", f"{heading}={role}")
    if options.names:
        yield from ("--names", ",".join(options.names))
    if options.game is not None:
        yield from ("--game", options.game)
    for chosen, yes, no in (
        (options.lower_wins, "--lower-wins", "--higher-wins"),
        (options.day_first, "--day-first", "--month-first"),
        (options.running_totals, "--running-totals", "--round-scores"),
        (options.decimal_comma, "--decimal-comma", "--decimal-point"),
    ):
        if chosen is not None:
            yield yes if chosen else no
    if options.skip_unreadable:
        yield "--skip-unreadable"
    if options.per_card != _USUAL.per_card:
        yield from ("--per-card", f"{options.per_card:g}")
    if options.penalty != _USUAL.penalty:
        yield from ("--penalty", f"{options.penalty:g}")
