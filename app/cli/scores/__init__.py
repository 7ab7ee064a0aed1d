"""`cardluck scores`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cardluck.cli import print_json
from cardluck.cli.scores import options as reading
from cardluck.cli.worse import AsJson, GapSd, Preset, Spread


def command(
    file: Annotated[
        str,
        Argument(
            help="A workbook, delimited text, the games file of `play`, or an export of "
            "BG Stats, BoardGameGeek or PySolFC; or example:wide, example:long, example:log.",
            metavar="FILE",
        ),
    ],
    out: Annotated[
        Path | None,
        Option(help="The report's folder; runs/FILE-scores if not given.", metavar="DIR"),
    ] = None,
    no_report: Annotated[
        bool, Option("--no-report", help="Write nothing and fit no ratings, which is quick.")
    ] = False,
    as_json: AsJson = False,
    basis: Annotated[
        str, Option(help="Judge by score margins, or by wins alone.", metavar="margins|wins")
    ] = "margins",
    spread: Spread = None,
    gap_sd: GapSd = None,
    preset: Preset = "standard",
    game: reading.Game = None,
    sheet: reading.Worksheets = None,
    column: reading.Columns = None,
    names: reading.Names = None,
    lower_wins: reading.LowerWins = None,
    day_first: reading.DayFirst = None,
    running_totals: reading.RunningTotals = None,
    decimal_comma: reading.DecimalComma = None,
    skip_unreadable: reading.SkipUnreadable = False,
    per_card: Annotated[float, Option(help="Points for a card laid.", metavar="P")] = 1.0,
    penalty: Annotated[float, Option(help="Points lost for a card left.", metavar="P")] = 2.0,
) -> None:
    """Analyse your own score sheet or solitaire log, and write a report."""
    from cardluck.jobs.scores import scores
    from cardluck.reports.formats import terminal

    result = scores(
        file,
        out=out,
        report=not no_report,
        basis=basis,
        spread=spread,
        gap_sd=gap_sd,
        preset=preset,
        game=game,
        sheet=sheet or (),
        columns=reading.roles_of(column),
        day_first=day_first,
        running_totals=running_totals,
        decimal_comma=decimal_comma,
        skip_unreadable=skip_unreadable,
        per_card=per_card,
        penalty=penalty,
        lower_wins=lower_wins,
        names=() if names is None else names,
    )
    if as_json:
        print_json(result, result.warnings)
    else:
        from cardluck.jobs.scores.sections import sections_of

        *answers, account = sections_of(result)
        terminal.say(result.reading.summary)
        print()
        terminal.show(answers)
        terminal.show([account], result.report)
