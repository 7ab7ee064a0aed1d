"""`cardluck scores`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cardluck.cli import print_json
from cardluck.cli.worse import AsJson, GapSd, Preset, Spread
from cardluck.model.errors import InputError


def command(
    file: Annotated[
        str,
        Argument(
            help="A workbook, delimited text, or an export of BG Stats, BoardGameGeek or PySolFC; "
            "or example:wide, example:long, example:log.",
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
    game: Annotated[
        str | None,
        Option(
            help="The sheet's game (for scores, Ligretto by default), or the one to keep.",
            metavar="NAME",
        ),
    ] = None,
    sheet: Annotated[
        list[str] | None, Option(help="A worksheet to read; repeat to join some.", metavar="NAME")
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(
            help="What a column holds: player, name, opponent, winner, loser, place, date, year, "
            "round, game, points, laid, left, total, result, wins, losses, played or ignore. #3 is "
            "the third column. May be repeated.",
            metavar="HEADING=ROLE",
        ),
    ] = None,
    names: Annotated[
        str | None,
        Option(help="The players: from the left if there is no header.", metavar="A,B,..."),
    ] = None,
    lower_wins: Annotated[
        bool | None, Option("--lower-wins/--higher-wins", help="Which score wins a round.")
    ] = None,
    day_first: Annotated[
        bool | None, Option("--day-first/--month-first", help="How to read 01/02/2024.")
    ] = None,
    running_totals: Annotated[
        bool | None,
        Option("--running-totals/--round-scores", help="Whether figures include earlier rows."),
    ] = None,
    decimal_comma: Annotated[
        bool | None,
        Option("--decimal-comma/--decimal-point", help="How to read 1,250 and 1.250."),
    ] = None,
    skip_unreadable: Annotated[
        bool, Option("--skip-unreadable", help="Leave out, and list, rows that cannot be read.")
    ] = False,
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
        columns=dict(map(_heading_and_role, column or ())),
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


def _heading_and_role(text: str) -> tuple[str, str]:
    heading, equals, role = text.rpartition("=")
    if not equals:
        raise InputError(f"--column takes HEADING=ROLE, such as Bonus=ignore, not {text!r}.")
    return heading, role
