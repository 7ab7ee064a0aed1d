"""`cardluck solve`"""

import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

from typer import Argument, Option

from cardluck.model.errors import InputError

if TYPE_CHECKING:
    from cardluck.cli.solve.output import Writer
    from cardluck.experiments.planning.nodes import Node
    from cardluck.jobs.solve import Job
    from cardluck.model.settings import Settings

_MOST_LINES = 50
"""A longer range of deals is only summed up."""
_NUMBER = r"\s*#?(\d[\d_]{0,30})\s*"
_NUMBERS = re.compile(rf"{_NUMBER}(?:(?:\.\.\.?|[-–…]){_NUMBER})?")

Game = Annotated[str, Argument(help="klondike, freecell or gaps.")]
Rules = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="Change a rule, such as draw=1.")
]


def command(
    game: Game,
    file: Annotated[
        Path | None,
        Argument(
            help="Deals or games under way, as JSON Lines, text boards or Solvitaire's JSON; "
            "- is standard input."
        ),
    ] = None,
    deal: Annotated[
        str | None, Option(metavar="N[..M]", help="Microsoft FreeCell's deal N, or deals N to M.")
    ] = None,
    random: Annotated[
        str | None, Option(metavar="N", help="N random deals: an experiment's games 0 to N − 1.")
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="The seed of the random deals; 1 by default.")
    ] = None,
    rule: Rules = None,
    nodes: Annotated[
        str | None, Option(metavar="N", help="Give a deal up after about N positions.")
    ] = None,
    seconds: Annotated[
        str | None,
        Option(metavar="S", help="Give a deal up after S seconds, in place of the usual nodes."),
    ] = None,
    memory: Annotated[
        str | None, Option(metavar="MB", help="The most that a worker's search may hold; 768.")
    ] = None,
    workers: Annotated[
        str | None, Option(metavar="N", help="Processes to use; by default, one a core.")
    ] = None,
    redeals: Annotated[
        bool, Option("--redeals", help="Gaps: let the search know the redeals that a run had.")
    ] = False,
    short: Annotated[
        bool, Option("--short", help="Spend the rest of the budget on a shorter win.")
    ] = False,
    show: Annotated[bool, Option("--show", help="Draw every deal, also of many.")] = False,
    no_moves: Annotated[bool, Option("--no-moves", help="Leave the moves out.")] = False,
    json: Annotated[bool, Option("--json", help="Print a line of JSON for each deal.")] = False,
) -> None:
    """Say whether solitaire deals or positions can be won, and show the moves."""
    from cardluck.cli.solve import output as solve_output
    from cardluck.jobs.solve import Options, prepare

    typed = {"random": random, "seed": seed, "nodes": nodes, "seconds": seconds}
    typed |= {"memory": memory, "workers": workers}
    numbers = {
        name: read_number(Options, name, text) for name, text in typed.items() if text is not None
    }
    options = Options(**numbers, redeals=redeals, short=short)
    job = prepare(
        game, file, None if deal is None else _range(deal), read_rule_options(rule), options
    )
    write: Writer | None = None
    if json:
        write = solve_output.as_json(job.solitaire, not no_moves, with_deal=random is not None)
    elif show or job.source.size == 1:
        write = solve_output.in_full(job.solitaire, not no_moves)
    elif file is not None or job.source.size <= _MOST_LINES:
        write = solve_output.as_line
    _answer(job, write, sys.stderr if json else sys.stdout, sample=random is not None)


def _answer(job: "Job", write: "Writer | None", summary_to: TextIO, sample: bool) -> None:
    from cardluck.cli.solve.progress import progress
    from cardluck.cli.solve.summary import Summary

    summary, size = Summary(sample), job.source.size
    bar_has_room = write is None or not sys.stdout.isatty()
    try:
        with progress(size, bar_has_room) as advance, closing(job.answers()) as answers:
            for deal, solved in answers:
                if write:
                    print(f"{write(deal, solved)}\n", end="", flush=True)  # in one piece
                summary.add(deal, solved)
                advance(summary.deals)
    except KeyboardInterrupt:
        print(f"\nStopped after {summary.deals:,} of {size:,} deals.", file=sys.stderr)
        if summary.deals:
            print(summary, file=sys.stderr)
        raise
    if size > 1:
        print(summary, file=summary_to)


def read_number(options: "type[Settings]", name: str, text: str) -> Any:
    """Read and check one option as an experiment file would, so that `1e6` is a million."""
    from cardluck.experiments.planning.nodes import Node
    from cardluck.experiments.planning.validation import validate
    from cardluck.experiments.planning.yaml_reader import read_value

    node = read_value(text, "")
    try:
        value = getattr(validate(options, Node({name: node}, "")), name)
    except InputError as error:
        raise InputError(f"--{error}") from None
    if value is None:
        raise InputError(f"--{name}: must not be empty.")
    return value


def _range(text: str) -> range:
    if not (found := _NUMBERS.fullmatch(text)):
        raise InputError(f"--deal {text[:60]!r}: give a number or a range, such as 1..32000.")
    first, last = (int((part or found[1]).replace("_", "")) for part in found.groups())
    return range(first, last + 1)


def read_rule_options(texts: list[str] | None) -> dict[str, "Node"]:
    from cardluck.experiments.planning.yaml_reader import read_value

    rules = {}
    for text in texts or []:
        key, _, value = (part.strip() for part in text.partition("="))
        place = f"--rule {text[:60]}"
        if not (key and value):
            raise InputError(f"{place}: write it as KEY=VALUE, such as draw=1.")
        rules[key.casefold().removeprefix("rules.").replace("-", "_")] = read_value(value, place)
    return rules
