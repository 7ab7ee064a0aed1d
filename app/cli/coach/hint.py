"""`cardluck hint`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cardluck.cli.solve import Game, Rules, read_number, read_rule_options

if TYPE_CHECKING:
    from cardluck.jobs.coach.hint import Hint
    from cardluck.model.solitaire.positions import Position


def command(
    game: Game,
    file: Annotated[
        Path, Argument(help="Deals or positions, as for `solve`; - is standard input.")
    ],
    rule: Rules = None,
    seconds: Annotated[
        str | None,
        Option(metavar="S", help="Think about S seconds a position, not a fixed number of nodes."),
    ] = None,
    json: Annotated[bool, Option("--json", help="Print a line of JSON for each position.")] = False,
) -> None:
    """Rank the moves from a solitaire position by their chance of a win."""
    from cardluck.cli.solve.output import draw, for_the_terminal, heading
    from cardluck.cli.solve.progress import progress
    from cardluck.jobs.coach.hint import Options, hint_for
    from cardluck.model.solitaire.solving import find_solitaire
    from cardluck.readers.deals.games import read_games
    from cardluck.reports.formats.summary import to_json

    limit = None if seconds is None else read_number(Options, "seconds", seconds)
    solitaire = find_solitaire(game)
    games = read_games(file, solitaire, read_rule_options(rule))
    with progress(len(games), bar_has_room=False) as advance:
        for done, each in enumerate(games, 1):
            hint = hint_for(solitaire, each, limit)
            if json:
                print(to_json(hint, indent=None), flush=True)
            else:
                table = solitaire.table(each.rules, each.end)
                parts = [heading(solitaire, each.id, each.rules), draw(table, reveal=False)]
                parts += [_remembered(each.end), "The game is won." if table.won else _told(hint)]
                print(for_the_terminal("\n\n".join(filter(None, parts))) + "\n", flush=True)
            advance(done)


def _remembered(position: "Position") -> str:
    """The drawing has only what lies open."""
    from cardluck.model.cards import LABELS

    seen = position.stock[: len(position.stock) - position.unseen]
    piles = {"The waste, top first": position.waste[::-1], "Seen in the stock, next first": seen}
    return "\n".join(
        f"{name}: {' '.join(LABELS[card] for card in pile)}" for name, pile in piles.items() if pile
    )


def _told(hint: "Hint") -> str:
    from cardluck.reports.sections.solitaires.hint import CUT_SHORT, answer, chance_words, notes

    if not hint.moves:
        return answer(hint.moves)
    chances = [chance_words(move) for move in hint.moves]
    rows = [
        f"  {chance.ljust(max(map(len, chances)))}  {move.words}"
        for chance, move in zip(chances, hint.moves, strict=True)
    ]
    below = notes(hint.moves, hint.assumes, f"{CUT_SHORT} --seconds gives it more.")
    return "\n\n".join([answer(hint.moves), "\n".join(rows), *below])
