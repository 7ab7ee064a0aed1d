"""`cardluck hint`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from cardluck.cli.solve import Game, Rules, read_number, read_rule_options

if TYPE_CHECKING:
    from cardluck.jobs.coach.hint import Hint, RankedMove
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
    if not hint.moves:
        return "No useful move is left."
    best = hint.moves[0]
    answer = f"Best: {best.words}."
    if not best.chance.value:
        answer = "No move was found to win." if best.chance.high else "No move can win."
    chances = [_chance(move) for move in hint.moves]
    rows = [
        f"  {chance.ljust(max(map(len, chances)))}  {move.words}"
        for chance, move in zip(chances, hint.moves, strict=True)
    ]
    notes = [hint.assumes]
    if best.wins_in and any(0 < (move.wins_in or 0) < best.wins_in for move in hint.moves):
        notes.append("A shorter win stands lower, since the next hint might not go on with it.")
    if any(move.out_of_budget for move in hint.moves):
        notes.append("* The search for a sure win ran out of budget. --seconds gives it more.")
    return "\n\n".join([answer, "\n".join(rows), *notes])


def _chance(move: "RankedMove") -> str:
    from cardluck.analysis.core.intervals import Estimate
    from cardluck.reports.sections.solitaires.review.chances import ALL_BUT_SURE
    from cardluck.reports.words import count, rate

    if move.wins_in:
        return f"wins in {count(move.wins_in, 'move')}"
    if move.out_of_budget and not move.chance.value:
        return "undecided*"
    if not move.chance.high:
        return "loses"
    if move.chance.high < 1 - ALL_BUT_SURE:
        return "under 1%"
    estimate = rate(Estimate(*move.chance, n=0), 0)
    return ("over 99%" if move.chance.value > ALL_BUT_SURE else estimate) + "*" * move.out_of_budget
