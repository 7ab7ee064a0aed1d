"""`cardluck deals`"""

import json
import sys
from typing import Annotated

from typer import Argument, Option


def command(
    folder: Annotated[str, Argument(metavar="DIR", help="A solitaire experiment's run folder.")],
    outcome: Annotated[
        str | None,
        Option(metavar="won|lost|unknown", help="Only deals on which a player had this outcome."),
    ] = None,
    player: Annotated[
        str | None, Option(metavar="NAME", help="Go by this player's outcomes alone.")
    ] = None,
    cell: Annotated[int | None, Option(metavar="N", help="Only this cell's deals.")] = None,
    moves: Annotated[
        bool, Option("--moves", help="Write the player's games, for `cardluck review` to read.")
    ] = False,
) -> None:
    """Print a run's deals as JSON Lines, with their rules, for `cardluck solve` to read."""
    from cardluck.jobs.deals import each_deal

    line = None
    for line in each_deal(folder, outcome, player, cell, moves):
        print(json.dumps(line, separators=(",", ":")))
    if line is None:
        print("The run has no such deal.", file=sys.stderr)
