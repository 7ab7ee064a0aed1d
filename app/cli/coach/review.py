"""`cardluck review`"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cardluck.cli.solve import Game, Rules, read_rule_options
from cardluck.cli.streams import OutputLost

if TYPE_CHECKING:
    from cardluck.analysis.solitaires.review import Review


def command(
    game: Game,
    file: Annotated[
        Path,
        Argument(
            help="JSON Lines, each a `deal` and its `moves`, as from `play`; - is standard input."
        ),
    ],
    rule: Rules = None,
    out: Annotated[
        str | None, Option(metavar="DIR", help="The report's folder; runs/FILE-review by default.")
    ] = None,
    no_report: Annotated[bool, Option("--no-report", help="Write no report.")] = False,
    json: Annotated[bool, Option("--json", help="Print a line of JSON for each game.")] = False,
) -> None:
    """Say where solitaire games were lost, and how much of that was luck."""
    from cardluck.cli.solve.progress import progress
    from cardluck.jobs.coach.review import finish, folder_for, in_words, review_of
    from cardluck.model.solitaire.solving import find_solitaire
    from cardluck.readers.deals.games import read_games
    from cardluck.reports.formats import summary, terminal
    from cardluck.reports.text import plain

    solitaire = find_solitaire(game)
    games = read_games(file, solitaire, read_rule_options(rule), ended=True)
    folder = None if no_report else folder_for(solitaire, file, out)

    def each_review() -> Iterator["Review"]:
        with progress(len(games), bar_has_room=not (json and sys.stdout.isatty())) as advance:
            for done, each in enumerate(games, 1):
                found = review_of(solitaire, each)
                if json:
                    _print(summary.to_json(found, indent=None), go_on=folder is not None)
                advance(done)
                yield found

    reviews = finish(solitaire, games, each_review(), folder)
    if not json:
        terminal.show(in_words(solitaire, games, reviews).sections)
        for whose in dict.fromkeys(found.assumes for found in reviews):
            terminal.say(whose)
    if reviews.report:
        path = plain(str(reviews.report))
        print(f"Report: {path}", file=sys.stderr if json else sys.stdout)


def _print(line: str, go_on: bool) -> None:
    """With `go_on`, a reader that has left, as `head` does, does not cost the user the report."""
    try:
        print(line, flush=True)
    except OutputLost as lost:
        if not (go_on and lost.reader_has_left):
            raise
