"""`cardluck handicap`"""

from typing import Annotated

from typer import Argument, Option

from cardluck.cli import print_json
from cardluck.cli.worse import AsJson
from cardluck.reports.text import plain, quote


def command(
    table: Annotated[
        str, Argument(help="An experiment of one cell, with the players as they are.")
    ],
    out: Annotated[
        str | None,
        Option(help="Write the experiment with the plan applied to this file.", metavar="FILE"),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Plan the smallest handicaps that make a whole table fair."""
    from cardluck.jobs.handicap import handicap
    from cardluck.reports.formats import terminal

    result = handicap(table, out=out)
    if as_json:
        print_json(result, result.warnings)
        return
    terminal.show(result._sections)
    if result.out:
        path = plain(str(result.out))
        print(f"Wrote {path}. To play it: cardluck run {quote(path)}")
