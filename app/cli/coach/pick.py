"""`cardluck pick`"""

from json import dumps
from typing import Annotated

from typer import Option

from cardluck.cli.solve import Game, Rules, read_number, read_rule_options


def command(
    game: Game,
    difficulty: Annotated[
        str | None, Option(metavar="easy|medium|hard", help="For people; by default, any.")
    ] = None,
    count: Annotated[str | None, Option(metavar="N", help="How many deals; 1 by default.")] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="Another seed gives other deals; 1 by default.")
    ] = None,
    rule: Rules = None,
    json: Annotated[bool, Option("--json", help="Print a line of JSON for each deal.")] = False,
) -> None:
    """Give solitaire deals that can be won, by how hard people find them."""
    from cardluck.cli.solve.output import draw, for_the_terminal, heading
    from cardluck.cli.solve.progress import progress
    from cardluck.jobs.coach.pick import Options, each_pick
    from cardluck.model.solitaire.solving import find_solitaire
    from cardluck.readers.deals import read_rules
    from cardluck.reports.words import share

    typed = {"difficulty": difficulty and difficulty.casefold(), "count": count, "seed": seed}
    given = {
        key: read_number(Options, key, text) for key, text in typed.items() if text is not None
    }
    options, solitaire = Options(**given), find_solitaire(game)
    rules = read_rules(solitaire, read_rule_options(rule))
    with progress(options.count, bar_has_room=False) as advance:
        for done, (deal, line) in enumerate(each_pick(solitaire, rules, options), 1):
            if json:
                print(dumps(line), flush=True)
            else:
                grade = (
                    f"This deal can be won, and is {line['difficulty']}: programs about as strong "
                    f"as people won {share(line['wins']['value'])} of their games on it."
                )
                table = draw(solitaire.table(rules, deal.cards), reveal=True)
                parts = [heading(solitaire, deal.id, rules), table, grade]
                print(for_the_terminal("\n\n".join(parts)) + "\n", flush=True)
            advance(done)
