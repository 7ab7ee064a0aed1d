"""Gaps: the search beside itself with its reductions off, on one core, and the ladder of players.

A deal that runs out of time counts only the time that it was given, which flatters the slower
search. It fails if the two contradict each other.
"""

import argparse
import sys
import time

from ladder import climb
from solving import Tally, fresh_deals

from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.rules import new_board
from cardluck.model.gaps.solver.search import Search
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.model.solitaire.settings import MOST_NODES
from cardluck.readers.deals import Deal

GAPS = GAME.solitaire


def search(deal: Deal, seconds: float, reduce: bool) -> tuple[Verdict, float]:
    start = time.process_time()
    board = new_board(deal.rules, deal.cards)
    verdict, moves = Search(Budget(MOST_NODES, seconds), reduce).win(board)
    taken = time.process_time() - start
    if verdict == Verdict.WINNABLE and not GAPS.wins(deal.rules, deal.cards, moves):
        raise RuntimeError(f"the moves for deal {deal.id} do not win")
    return verdict, taken


def reductions(options: argparse.Namespace) -> None:
    print(f"{options.deals:,} first deals, {options.seconds:g} s a deal")
    deals = fresh_deals("gaps", options.deals, options.seed, deals=1)
    search(deals[0], options.seconds, True)  # compiles, if this is the first time
    both = [[search(deal, options.seconds, reduce) for reduce in (True, False)] for deal in deals]
    on, off = (Tally(*zip(*answers, strict=True)) for answers in zip(*both, strict=True))
    ratio, contradicted = off.mean_seconds / on.mean_seconds, on.contradictions(off.verdicts)
    print(f"  reductions on   {on}\n  reductions off  {off}")
    print(f"  {ratio:.1f} times as fast. Contradictions: {contradicted or 'none'}.")
    if contradicted:
        sys.exit(1)


def ladder(options: argparse.Namespace) -> None:
    climb(GAME, options.players, options.games, options.seed)


PARTS = {"reductions": reductions, "ladder": ladder}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--deals", type=int, default=200, help="for the search, on and off")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each of those deals")
    parser.add_argument("--games", type=int, default=1000, help="for each player")
    parser.add_argument("--players", nargs="+", choices=GAPS.ladder, default=list(GAPS.ladder)[:-1])
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for part in options.parts:
        PARTS[part](options)


if __name__ == "__main__":
    main()
