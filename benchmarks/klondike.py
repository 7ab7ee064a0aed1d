"""Klondike: our solver beside lonelybot on the same deals, and the ladder's win rates."""

import argparse
import re
import subprocess

import numpy as np
from ladder import climb
from solving import Tally, find_peer, fresh_deals, solve_all

from cardluck.model.klondike.game import GAME
from cardluck.model.solitaire.interface import Verdict

KLONDIKE = GAME.solitaire
PEER_SUITS = (2, 1, 0, 3)
"""Where clubs, diamonds, hearts and spades stand in the peer's order."""
PEER_START_SECONDS = 0.05


def peer_seed(deal: np.ndarray) -> int:
    """Number a deal as `lonecli` does: by the swaps that shuffle a sorted deck into it."""
    cards = [card - card % 4 + PEER_SUITS[card % 4] for card in deal.tolist()]
    seed = 0
    for last in range(len(cards) - 1, 0, -1):
        place = cards.index(last)
        seed = seed * (last + 1) + place
        cards[place], cards[last] = cards[last], cards[place]
    return seed


def ask_peer(program: str, deal: np.ndarray, draw: int, limit: float) -> tuple[Verdict, float]:
    """Return the peer's verdict, and the seconds of search that it reports."""
    command = [program, "solve", "exact", str(peer_seed(deal)), str(draw)]
    try:
        output = subprocess.check_output(command, text=True, timeout=limit + PEER_START_SECONDS)
    except subprocess.TimeoutExpired:
        return Verdict.UNKNOWN, limit
    reported = re.search(r"Run in ([\d.]+) ms", output)
    if reported is None or not re.search("Solvable|Impossible", output):
        raise SystemExit(f"{program} did not answer as lonecli does:\n{output}")
    seconds = float(reported[1]) / 1000
    if seconds > limit:
        return Verdict.UNKNOWN, limit
    return Verdict.WINNABLE if "Solvable" in output else Verdict.UNWINNABLE, seconds


def compare_solvers(options: argparse.Namespace) -> None:
    print(f"Solvers: {options.deals} deals, turn {options.draw}, {options.seconds:g} s a deal")
    deals = fresh_deals("klondike", options.deals, options.seed, draw=options.draw)
    ours = solve_all(KLONDIKE, deals, seconds=options.seconds)
    print(f"cardluck:  {ours}")
    if program := find_peer(options.peer, "lonelybot"):
        answers = [ask_peer(program, deal.cards, options.draw, options.seconds) for deal in deals]
        theirs = Tally(*zip(*answers, strict=True))
        print(f"lonelybot: {theirs}")
        print(f"Our mean time is {ours.mean_seconds / theirs.mean_seconds:.2f} times the peer's.")
        if clashes := ours.contradictions(theirs.verdicts):
            raise SystemExit(f"The verdicts differ on deals {clashes}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="lonelybot's program, lonecli")
    parser.add_argument("--deals", type=int, default=1000, help="for the solvers; 0 for none")
    parser.add_argument("--games", type=int, default=400, help="for the players; 0 for none")
    parser.add_argument("--seconds", type=float, default=1.0, help="the limit for a deal")
    parser.add_argument("--draw", type=int, default=3, help="for the solvers")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.deals:
        compare_solvers(options)
    if options.games:
        climb(GAME, list(KLONDIKE.ladder)[:-1], options.games, options.seed)


if __name__ == "__main__":
    main()
