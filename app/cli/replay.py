"""`cardluck replay`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def command(
    folder: Annotated[str, Argument(metavar="DIR", help="A run folder.")],
    cell: Annotated[int | None, Option(metavar="N", help="The cell; by default the first.")] = None,
    game: Annotated[int, Option(metavar="N", help="The game, from 0.")] = 0,
    round: Annotated[
        int | None, Option(metavar="N", help="Only this round of a match, from 0.")
    ] = None,
    player: Annotated[
        str | None, Option(metavar="NAME", help="Only this player, where each plays alone.")
    ] = None,
    skill: Annotated[int, Option(metavar="N", help="With replicates: the players' draw.")] = 0,
    deal: Annotated[int, Option(metavar="N", help="With replicates: the deal's draw.")] = 0,
    play: Annotated[int, Option(metavar="N", help="With replicates: the draw of play.")] = 0,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The page; by default in DIR/replays.")
    ] = None,
    page: Annotated[bool, Option(help="Whether to write the page.")] = True,
) -> None:
    """Print a stored game as an event log, and write a page on which to step through it."""
    from cardluck.jobs.replay import replay
    from cardluck.reports.text import plain

    told = replay(
        folder,
        cell,
        game,
        round=round,
        player=player,
        skill=skill,
        deal=deal,
        play=play,
        out=out,
        page=page,
    )
    print(told)
    if told.path:
        print(f"\nPage: {plain(str(told.path))}")
    elif page:
        print("Warning: the run folder is read-only. For the page, give --out.", file=sys.stderr)
