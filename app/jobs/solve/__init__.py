"""Say whether solitaire deals can be won, and how."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Annotated, Any, Literal, cast

from pydantic import Field

from cardluck.experiments.planning import limits
from cardluck.experiments.planning.nodes import Node, from_python
from cardluck.experiments.planning.validation import validate
from cardluck.experiments.running.pools import cores
from cardluck.jobs.solve.answers import Answers, solve_in_order, solver_compiled_ahead
from cardluck.jobs.solve.sources import Source, from_file, from_numbers, from_seed
from cardluck.model.errors import InputError
from cardluck.model.settings import Settings, Whole
from cardluck.model.solitaire.interface import DEFAULT_MEMORY_MB, Budget, Solitaire
from cardluck.model.solitaire.settings import MOST_NODES
from cardluck.model.solitaire.shortening import USUAL_NODES
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import given_rules, read_rules
from cardluck.readers.deals.formats import Written

VerdictName = Literal["winnable", "unwinnable", "unknown"]

_MOST_MEMORY_MB = 2**20


@dataclass(frozen=True)
class Answer:
    """What the solver found for one deal."""

    id: Any
    verdict: VerdictName
    nodes: int
    seconds: float
    """The search alone, without compiling."""
    moves: list[str]
    """A win, replayed through the rules; in Gaps, else the way to the best dead end found."""


class Options(Settings):
    random: Annotated[Whole, Field(ge=1, le=limits.GAMES)] | None = None
    seed: Annotated[Whole, Field(ge=0, le=2**63 - 1)] | None = None
    nodes: Annotated[Whole, Field(ge=1, le=MOST_NODES)] | None = None
    seconds: Annotated[float, Field(gt=0)] | None = None
    memory: Annotated[Whole, Field(ge=1, le=_MOST_MEMORY_MB)] = DEFAULT_MEMORY_MB
    workers: Annotated[Whole, Field(ge=1, le=limits.WORKERS)] | None = None
    redeals: bool = False
    short: bool = False


@dataclass(frozen=True)
class Job:
    """Deals to solve, checked and ready."""

    solitaire: Solitaire
    source: Source
    budget: Budget
    workers: int

    def answers(self) -> Answers:
        with solver_compiled_ahead(self.solitaire, self.workers - 1):
            workers = min(self.workers, self.source.size)
            yield from solve_in_order(self.solitaire, self.source.deals, self.budget, workers)


def solve(
    game: str,
    file: Written | None = None,
    *,
    deal: int | range | None = None,
    random: int | None = None,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    memory: int = DEFAULT_MEMORY_MB,
    redeals: bool = False,
    short: bool = False,
    workers: int | None = 1,
) -> list[Answer]:
    """Solve deals or positions of `klondike`, `freecell` or `gaps`. Return the answers in order.

    Give one of `file` (a path, or mappings like its JSON lines, as `cardluck.deals` returns them),
    `deal` (a Microsoft FreeCell number or a range of them) and `random` (how many deals of `seed`).
    `nodes` and `seconds` limit each deal's search, and `memory` each worker's megabytes. With
    `redeals`, a Gaps search knows the redeals to come instead of judging the board as it lies.
    With `short`, what a win leaves of the budget is spent on a shorter one.
    `workers=None` uses every core.
    """
    numbers = from_python(
        {"random": random, "seed": seed, "nodes": nodes, "seconds": seconds}
        | {"memory": memory, "redeals": redeals, "short": short, "workers": workers},
        "solve",
    )
    given = given_rules(rules)
    if deal is not None and not isinstance(deal, range):
        if isinstance(deal, bool) or not hasattr(deal, "__index__"):
            raise InputError(f"deal: must be a whole number or a range, not {deal!r}.")
        deal = range(deal, deal + 1)
    job = prepare(game, file, deal, given, validate(Options, numbers))
    with closing(job.answers()) as answers:
        return [
            Answer(
                each.id,
                cast(VerdictName, solved.verdict.name.lower()),
                solved.nodes,
                solved.seconds,
                [job.solitaire.notate(move) for move in solved.moves.tolist()],
            )
            for each, solved in answers
        ]


def prepare(
    game: str,
    file: Written | None,
    numbers: range | None,
    given: Mapping[str, Node],
    options: Options,
) -> Job:
    """Check everything, so that bad input is refused before the first answer."""
    solitaire = find_solitaire(game)
    if [file, numbers, options.random].count(None) != 2:
        raise InputError("give exactly one of a file, --deal N and --random N.")
    if options.seed is not None and options.random is None:
        raise InputError("--seed goes with --random N.")
    if options.redeals and solitaire.redeal is None:
        raise InputError(f"--redeals: {solitaire.title} has no redeals.")
    rules = read_rules(solitaire, given)
    if file is not None:
        source = from_file(file, solitaire, rules, given, options.redeals)
    elif numbers is not None:
        source = from_numbers(numbers, solitaire, rules)
    else:
        seed = 1 if options.seed is None else options.seed
        source = from_seed(options.random or 0, seed, rules, options.redeals)
    # Whoever gives a time wants it used, so the usual budget of nodes then stands back.
    nodes = options.nodes or (MOST_NODES if options.seconds else solitaire.default_nodes)
    short_nodes = nodes if options.nodes or options.seconds else USUAL_NODES
    budget = Budget(nodes, options.seconds, options.memory, short_nodes * options.short)
    return Job(solitaire, source, budget, options.workers or cores())
