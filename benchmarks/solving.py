"""What the solver benchmarks share: deals, one way to time our solvers, and finding a peer."""

import json
import shutil
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardluck.jobs.solve.answers import solve_in_order
from cardluck.jobs.solve.sources import from_file, from_seed
from cardluck.model.solitaire.interface import Budget, Solitaire, Verdict
from cardluck.model.solitaire.settings import MOST_NODES
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import Deal
from cardluck.readers.deals.positions import write_start

DATA = Path(__file__).parents[1] / "tests" / "data"
REFERENCES: Mapping[str, tuple[str, dict[str, int]]] = {
    "klondike-draw3": ("klondike", {}),
    "klondike-draw1": ("klondike", {"draw": 1}),
    "freecell-numbered": ("freecell", {}),
    "freecell-2cells": ("freecell", {"cells": 2}),
    "freecell-1cell": ("freecell", {"cells": 1}),
    "freecell-positions": ("freecell", {}),
    "klondike-positions": ("klondike", {}),
    "gaps-first-deal": ("gaps", {"deals": 1}),
}
"""Each reference file's game, and the rules that its verdicts hold under."""


@dataclass(frozen=True)
class Tally:
    """One solver's answers, ours or a peer's, deal by deal."""

    verdicts: Sequence[Verdict]
    seconds: Sequence[float]

    @property
    def undecided(self) -> float:
        return self.verdicts.count(Verdict.UNKNOWN) / len(self.verdicts)

    @property
    def mean_seconds(self) -> float:
        return sum(self.seconds) / len(self.seconds)

    def contradictions(self, others: Sequence[Verdict]) -> list[int]:
        """Return the indices of the deals that one calls winnable and the other unwinnable."""
        pairs = enumerate(zip(self.verdicts, others, strict=True))
        return [index for index, pair in pairs if {*pair} == {Verdict.WINNABLE, Verdict.UNWINNABLE}]

    def __str__(self) -> str:
        counts = Counter(self.verdicts)
        return (
            f"{counts[Verdict.WINNABLE]} winnable, {counts[Verdict.UNWINNABLE]} unwinnable, "
            f"{self.undecided:.1%} undecided, {1000 * self.mean_seconds:.2f} ms a deal"
        )


def fresh_deals(game: str, count: int, seed: int = 1, **rules: Any) -> list[Deal]:
    return list(from_seed(count, seed, find_solitaire(game).rules(**rules)).deals)


def reference_deals(name: str) -> tuple[list[Deal], list[Verdict]]:
    """Return a reference file's deals, and the verdicts that other solvers gave."""
    game, rules = REFERENCES[name]
    solitaire = find_solitaire(game)
    lines = [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text().splitlines()]
    ruled = [line | {"rules": rules} for line in lines]
    source = from_file(ruled, solitaire, solitaire.rules(), {}, redeals=False)
    return list(source.deals), [Verdict[line["verdict"].upper()] for line in lines]


def solve_all(
    solitaire: Solitaire,
    deals: Iterable[Deal],
    *,
    seconds: float | None = None,
    nodes: int = MOST_NODES,
    workers: int = 1,
) -> Tally:
    """Solve as `cardluck solve` does: compiling is not timed, and every win is replayed."""
    answers = solve_in_order(solitaire, iter(deals), Budget(nodes, seconds), workers)
    found = [solved for _, solved in answers]
    return Tally([each.verdict for each in found], [each.seconds for each in found])


def piles(solitaire: Solitaire, deal: Deal) -> dict[str, Any]:
    """Spell a deal's piles as in a JSON line, to write a peer's input from."""
    return write_start(deal.cards, solitaire.layout(deal.rules))


def find_peer(program: str | None, name: str) -> str | None:
    """Return the path of a peer's program, or say that it is absent."""
    path = shutil.which(program) if program else None
    if path is None:
        cause = f"'{program}' was not found" if program else "no program was given"
        print(f"{name} is left out: {cause}.")
    return path
