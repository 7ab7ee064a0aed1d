"""How much shorter `solve --short` makes wins."""

import argparse
from statistics import mean

from solving import fresh_deals

from cardluck.jobs.solve.answers import solve_in_order
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.model.solitaire.settings import MOST_NODES
from cardluck.model.solitaire.solving import SOLITAIRES, find_solitaire


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=SOLITAIRES, default=SOLITAIRES)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each deal")
    options = parser.parse_args()
    for game in options.games:
        solitaire, deals = find_solitaire(game), fresh_deals(game, options.deals)
        plain, short = (
            [solved for _, solved in solve_in_order(solitaire, iter(deals), budget, 1)]
            for budget in (
                Budget(MOST_NODES, options.seconds),
                Budget(MOST_NODES, options.seconds, short_nodes=MOST_NODES),
            )
        )
        pairs = zip(plain, short, strict=True)
        won = [pair for pair in pairs if pair[0].verdict == pair[1].verdict == Verdict.WINNABLE]
        before, after = (mean(len(pair[side].moves) for pair in won) for side in range(2))
        print(
            f"{game:9} {len(won)} wins: {before:.1f} moves become {after:.1f}, "
            f"{1 - after / before:.0%} fewer, in {mean(pair[1].seconds for pair in won):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
