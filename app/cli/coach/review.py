"""`cardluck review`"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cardluck.cli.solve import Game, Rules, read_rule_options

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
    from cardluck.jobs.coach.review import by_name, finish, folder_for, review_of
    from cardluck.model.solitaire.solving import find_solitaire
    from cardluck.readers.deals.games import read_games
    from cardluck.reports.formats import summary, terminal
    from cardluck.reports.sections.solitaires.review import sections
    from cardluck.reports.text import plain

    solitaire = find_solitaire(game)
    games = read_games(file, solitaire, read_rule_options(rule), ended=True)
    folder = None if no_report else folder_for(solitaire, file, out)

    def each_review() -> Iterator["Review"]:
        with progress(len(games), bar_has_room=not (json and sys.stdout.isatty())) as advance:
            for done, each in enumerate(games, 1):
                found = review_of(solitaire, each)
                if json:
                    print(summary.to_json(found, indent=None), flush=True)
                advance(done)
                yield found

    reviews = finish(solitaire, each_review(), folder)
    if not json:
        terminal.show(sections(by_name(reviews), reviews.overall))
        for whose in dict.fromkeys(found.assumes for found in reviews):
            terminal.say(whose)
    if reviews.report:
        path = plain(str(reviews.report))
        print(f"Report: {path}", file=sys.stderr if json else sys.stdout)
