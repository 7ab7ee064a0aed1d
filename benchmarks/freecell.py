"""FreeCell beside Freecell Solver, on the same deals and one core, and the ladder of players.

It fails if a verdict contradicts the peer's, or one that is known.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from ladder import climb
from solving import Tally, find_peer, fresh_deals, piles, solve_all

from cardluck.jobs.solve.answers import solve_in_order
from cardluck.jobs.solve.sources import from_numbers
from cardluck.model.freecell.game import GAME
from cardluck.model.solitaire.interface import Budget, Verdict
from cardluck.readers.deals import Deal

FREECELL = GAME.solitaire
LOST = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]

COMPLETE_SCAN = ("-l", "fools-gold")
"""The peer's scans over moves of one card, whose failure is a proof."""
PEER_VERDICTS = {"game is solveable": Verdict.WINNABLE, "could not solve": Verdict.UNWINNABLE}


def timed(clock: Callable[[], float], *command: str) -> tuple[float, str]:
    start = clock()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return clock() - start, output


def children_cpu() -> float:
    return os.times().children_user + os.times().children_system


def numbered(options: argparse.Namespace) -> None:
    print(f"Microsoft deals 1 to {options.last:,}, the whole command")
    solve = (sys.executable, "-m", "cardluck", "solve", "freecell", "--workers", "1", "--deal")
    clock = children_cpu if options.cpu else time.perf_counter
    timed(clock, *solve, "1")  # compiles, if this is the first time
    peer, ratios = find_peer(options.range_peer, "Freecell Solver's range mode"), []
    for _ in range(options.turns):
        ours, summary = timed(clock, *solve, f"1..{options.last}")
        print(f"  cardluck         {ours:6.2f} s  {summary.splitlines()[0]}")
        if peer:
            theirs, _ = timed(clock, peer, "1", str(options.last), "8000", "-l", "lg")
            print(f"  Freecell Solver  {theirs:6.2f} s")
            ratios.append(theirs / ours)
    if ratios:
        low, middle, high = min(ratios), statistics.median(ratios), max(ratios)
        print(f"  We are {middle:.2f} times as fast, and {low:.2f} to {high:.2f} in single turns.")


def two_cells(options: argparse.Namespace) -> None:
    print(f"{options.deals:,} random deals with two cells, {options.seconds:g} s a deal")
    deals = fresh_deals("freecell", options.deals, options.seed, cells=2)
    ours = solve_all(FREECELL, deals, seconds=options.seconds)
    print(f"  cardluck         {ours}")
    if peer := find_peer(options.peer, "Freecell Solver's complete scan"):
        answers = [ask_peer(peer, deal, options.seconds) for deal in deals]
        theirs = Tally(*zip(*answers, strict=True))
        contradicted = ours.contradictions(theirs.verdicts)
        print(f"  Freecell Solver  {theirs}, with the start of a process for each")
        print(f"  Deals on which the two contradict each other: {contradicted or 'none'}")
        if contradicted:
            sys.exit(1)


def ask_peer(peer: str, deal: Deal, seconds: float) -> tuple[Verdict, float]:
    board = "".join(" ".join(column) + "\n" for column in piles(FREECELL, deal)["tableau"])
    command = (peer, "--freecells-num", str(deal.rules.cells), *COMPLETE_SCAN, "-m", "-sel")
    start = time.perf_counter()
    try:
        done = subprocess.run(command, input=board, capture_output=True, text=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        return Verdict.UNKNOWN, seconds
    said = (verdict for words, verdict in PEER_VERDICTS.items() if words in done.stdout)
    return next(said, Verdict.UNKNOWN), time.perf_counter() - start


def million(_: argparse.Namespace) -> None:
    print("The first million Microsoft deals, with the default budget")
    deals = from_numbers(range(1, 1_000_001), FREECELL, FREECELL.rules()).deals
    start, hardest, not_won = time.perf_counter(), (0, 0), {}
    for deal, solved in solve_in_order(FREECELL, iter(deals), Budget(FREECELL.default_nodes), 1):
        hardest = max(hardest, (solved.nodes, deal.id))
        if solved.verdict != Verdict.WINNABLE:
            not_won[deal.id] = solved.verdict.name.lower()
    print(f"  {time.perf_counter() - start:.0f} s. Not won: {not_won}")
    print(f"  The longest search: {hardest[0]:,} nodes, for deal {hardest[1]}.")
    if not_won != dict.fromkeys(LOST, "unwinnable"):
        sys.exit(f"The deals known to be lost are {LOST}.")


def ladder(options: argparse.Namespace) -> None:
    # Only the rare deal that the expert must search twice compiles all of it.
    climb(GAME, FREECELL.ladder, options.games, options.seed, warm_up=options.games)


PARTS = {"numbered": numbered, "two-cells": two_cells, "ladder": ladder, "million": million}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = "`million` takes minutes, and runs only if named"
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS)[:-1], help=parts)
    parser.add_argument("--last", type=int, default=32_000, help="the last Microsoft deal")
    parser.add_argument("--turns", type=int, default=5, help="for those deals")
    parser.add_argument("--cpu", action="store_true", help="count those deals' CPU time")
    parser.add_argument("--deals", type=int, default=300, help="with two cells")
    parser.add_argument("--seconds", type=float, default=1.0, help="for each deal with two cells")
    parser.add_argument("--games", type=int, default=2000, help="for each player")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--peer", default="fc-solve", help="Freecell Solver's program")
    parser.add_argument(
        "--range-peer", default="freecell-solver-range-parallel-solve", help="its range mode"
    )
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # the programs that we start inherit this one core
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for part in options.parts:
        PARTS[part](options)


if __name__ == "__main__":
    main()
