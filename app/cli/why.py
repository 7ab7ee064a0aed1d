"""`cardluck why`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cardluck.cli import print_json
from cardluck.cli.scores import options as reading
from cardluck.cli.worse import AsJson


def command(
    file: Annotated[
        str, Argument(help="A score sheet, as for scores; or example:losing.", metavar="SHEET")
    ],
    table: Annotated[
        str | None,
        Option(
            help="What you know of the rules and the players; or example:table. "
            "`cardluck new FILE --from table` writes one to fill in.",
            metavar="FILE",
        ),
    ] = None,
    player: Annotated[
        str | None, Option(help="Who asks; by default, whoever won least.", metavar="NAME")
    ] = None,
    overrides: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="Override a key, such as players.Ann.stack=8."),
    ] = None,
    out: Annotated[
        Path | None,
        Option(help="The report's folder; runs/SHEET-why if not given.", metavar="DIR"),
    ] = None,
    as_json: AsJson = False,
    preset: Annotated[
        str | None,
        Option(help="The rules: standard, booklet, house, dutch_blitz or nertz.", metavar="NAME"),
    ] = None,
    per_card: Annotated[float | None, Option(help="Points for a card laid.", metavar="P")] = None,
    penalty: Annotated[
        float | None, Option(help="Points lost for a card left.", metavar="P")
    ] = None,
    game: reading.Game = None,
    sheet: reading.Worksheets = None,
    column: reading.Columns = None,
    names: reading.Names = None,
    lower_wins: reading.LowerWins = None,
    day_first: reading.DayFirst = None,
    running_totals: reading.RunningTotals = None,
    decimal_comma: reading.DecimalComma = None,
    skip_unreadable: reading.SkipUnreadable = False,
) -> None:
    """Why am I losing? Skill, shuffling or luck, and what to change."""
    from cardluck.experiments.planning.nodes import from_python
    from cardluck.experiments.planning.overrides import parse_override
    from cardluck.jobs.why import why
    from cardluck.reports.formats import terminal

    rules = {"preset": preset, "per_card": per_card, "penalty": penalty}
    changes = {
        f"rules.{key}": from_python(value, f"--{key.replace('_', '-')}")
        for key, value in rules.items()
        if value is not None
    }
    for key, node in map(parse_override, overrides or ()):
        changes.pop(key, None)  # they apply in the order given
        changes[key] = node
    result = why(
        file,
        table=table,
        player=player,
        set=changes,
        out=out,
        game=game,
        sheet=sheet or (),
        columns=reading.roles_of(column),
        names=() if names is None else names,
        lower_wins=lower_wins,
        day_first=day_first,
        running_totals=running_totals,
        decimal_comma=decimal_comma,
        skip_unreadable=skip_unreadable,
    )
    if as_json:
        print_json(result, result._sections[0].warnings)
        return
    *answers, account = result._sections
    terminal.show(answers)
    terminal.say(result.reading.summary)
    terminal.show([account], result.report)
