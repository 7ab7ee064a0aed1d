"""Hold our bounds on the share of winnable deals against Blake and Gent's published figures.

On fresh deals, with at most 5% unknown, our 99.9% bounds must overlap the published interval.
The budget is in nodes, so the result is the same on any machine.
"""

import argparse
import sys
from typing import Any, NamedTuple

from solving import fresh_deals, solve_all

from cardluck.analysis.solitaires.winnability import Winnability
from cardluck.model.solitaire.interface import Verdict
from cardluck.model.solitaire.solving import SOLITAIRES, find_solitaire

LEVEL = 0.999
MOST_UNKNOWN = 0.05


class Figure(NamedTuple):
    game: str
    rules: dict[str, Any]
    percent: float
    margin: float
    """In points; 0 where we hold our bounds against the figure alone, which is stricter."""
    nodes: int
    slow: bool = False

    def __str__(self) -> str:
        rules = ", ".join(f"{key}={value}" for key, value in self.rules.items())
        return f"{self.game}, {rules or 'usual rules'}"


PUBLISHED = (
    Figure("klondike", {}, 81.945, 0.084, 300_000),
    Figure("klondike", {"worry_back": False}, 81.524, 0, 300_000),
    Figure("klondike", {"draw": 1}, 90.480, 0.116, 300_000),
    Figure("freecell", {"cells": 0}, 0.2137, 0, 200_000),
    Figure("freecell", {"cells": 1}, 19.348, 0, 200_000),
    Figure("freecell", {"cells": 2}, 79.544, 0, 200_000),
    Figure("freecell", {"cells": 3}, 99.3583, 0, 200_000),
    Figure("freecell", {"cells": 4}, 99.998881, 0, 200_000),
    Figure("gaps", {"deals": 1, "fixed_suits": True}, 24.902, 0.028, 3_000_000),
    Figure("gaps", {"deals": 1, "lock_twos": False}, 85.8, 3.7, 7_000_000, slow=True),
)


def agrees(figure: Figure, options: argparse.Namespace) -> bool:
    deals = fresh_deals(figure.game, options.deals, options.seed, **figure.rules)
    nodes = round(options.effort * figure.nodes)
    tally = solve_all(find_solitaire(figure.game), deals, nodes=nodes, workers=options.workers)
    counts = map(tally.verdicts.count, (Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN))
    span = Winnability.of(*counts, level=LEVEL).share.span
    low, high = 100 * span.low, 100 * span.high
    overlap = low - figure.margin <= figure.percent <= high + figure.margin
    verdict = "agrees" if overlap else "DISAGREES"
    if tally.undecided > MOST_UNKNOWN:
        verdict += ", but with TOO MANY UNKNOWN"
    print(f"{figure}: {tally} at {nodes:,} nodes")
    print(f"    ours {low:.2f}% to {high:.2f}%, published {figure.percent}%: {verdict}", flush=True)
    return overlap and tally.undecided <= MOST_UNKNOWN


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=SOLITAIRES, default=SOLITAIRES)
    parser.add_argument("--deals", type=int, default=1000, help="for each figure")
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies every budget")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--slow", action="store_true", help="also the figure that takes minutes")
    options = parser.parse_args()
    results = []
    for figure in (figure for figure in PUBLISHED if figure.game in options.games):
        if figure.slow and not options.slow:
            print(f"{figure}: NOT CHECKED without --slow")
        else:
            results.append(agrees(figure, options))
    print(f"{sum(results)} of {len(results)} figures pass.")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
