"""The options by which `scores` and `why` read a sheet."""

from typing import Annotated

from typer import Option

from cardluck.model.errors import InputError

Game = Annotated[
    str | None,
    Option(
        help="The sheet's game (for scores, Ligretto by default), or the one to keep.",
        metavar="NAME",
    ),
]
Worksheets = Annotated[
    list[str] | None, Option(help="A worksheet to read; repeat to join some.", metavar="NAME")
]
Columns = Annotated[
    list[str] | None,
    Option(
        help="What a column holds: player, name, opponent, winner, loser, place, date, year, "
        "round, game, points, laid, left, total, result, wins, losses, played or ignore. #3 is "
        "the third column. May be repeated.",
        metavar="HEADING=ROLE",
    ),
]
Names = Annotated[
    str | None, Option(help="The players: from the left if there is no header.", metavar="A,B,...")
]
LowerWins = Annotated[
    bool | None, Option("--lower-wins/--higher-wins", help="Which score wins a round.")
]
DayFirst = Annotated[
    bool | None, Option("--day-first/--month-first", help="How to read 01/02/2024.")
]
RunningTotals = Annotated[
    bool | None,
    Option("--running-totals/--round-scores", help="Whether figures include earlier rows."),
]
DecimalComma = Annotated[
    bool | None, Option("--decimal-comma/--decimal-point", help="How to read 1,250 and 1.250.")
]
SkipUnreadable = Annotated[
    bool, Option("--skip-unreadable", help="Leave out, and list, rows that cannot be read.")
]


def roles_of(columns: list[str] | None) -> dict[str, str]:
    return dict(map(_heading_and_role, columns or ()))


def _heading_and_role(text: str) -> tuple[str, str]:
    heading, equals, role = text.rpartition("=")
    if not equals:
        raise InputError(f"--column takes HEADING=ROLE, such as Bonus=ignore, not {text!r}.")
    return heading, role
