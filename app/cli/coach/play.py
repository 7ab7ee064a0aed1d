"""`cardluck play`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def command(
    game: Annotated[
        str | None, Argument(help="klondike, freecell or gaps; by default the page asks.")
    ] = None,
    games: Annotated[
        Path | None,
        Option(metavar="FILE", help="Where games are saved; by default in your data folder."),
    ] = None,
    port: Annotated[
        int | None,
        Option(metavar="N", help="The port on 127.0.0.1; by default 8052, or else a free one."),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", help="Only print the page's address.")
    ] = False,
) -> None:
    """Play a solitaire in the browser, and see where it was lost."""
    from cardluck.experiments.running.pools import exit_if_working
    from cardluck.jobs.play import play

    play(game, games=games, port=port, browser=not no_browser)
    exit_if_working(0)
