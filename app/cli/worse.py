"""`cardluck worse`"""

from typing import Annotated

from typer import Option

from cardluck.cli import print_json

Spread = Annotated[
    float | None,
    Option(
        help="The prior, as the SD of log speed among players. If not given it is 0.2, or wider "
        "where a sheet calls for that.",
        metavar="S",
    ),
]
GapSd = Annotated[
    float | None,
    Option(help="Or the prior as the SD of the gap d, which wins with Phi(d).", metavar="S"),
]
Preset = Annotated[
    str,
    Option(
        help="The rules: standard, booklet or house for Ligretto; dutch_blitz; or nertz.",
        metavar="NAME",
    ),
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object instead.")]


def command(
    wins: Annotated[int, Option(help="Your wins against one opponent.", metavar="W")],
    losses: Annotated[int, Option(help="Your losses to them. Leave ties out.", metavar="L")],
    spread: Spread = None,
    gap_sd: GapSd = None,
    unit: Annotated[
        str,
        Option(
            help="What was won or lost: a round, or a match to the usual 99, 75 or 100.",
            metavar="round|match",
        ),
    ] = "round",
    preset: Preset = "standard",
    players: Annotated[
        int,
        Option(help="Players at the table. A win is finishing ahead of the opponent.", metavar="N"),
    ] = 2,
    as_json: AsJson = False,
) -> None:
    """Say how likely you are the worse player, from your wins and losses."""
    from cardluck.jobs.worse import worse
    from cardluck.reports.formats import terminal

    record = worse(
        wins, losses, spread=spread, gap_sd=gap_sd, unit=unit, preset=preset, players=players
    )
    if as_json:
        print_json(record, record.warnings)
    else:
        terminal.show(record._sections)
