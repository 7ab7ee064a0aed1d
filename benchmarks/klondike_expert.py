"""Klondike's expert at several budgets: its wins, and the same with the luck taken out.

python benchmarks/klondike_expert.py [--games N] [--draw N] [--budgets 300 40000]

A card's luck is what the network thinks of the game with that card, less its mean over all the
cards that could have come. That averages zero whatever the network's faults, so taking it from the
result biases nothing, and narrows the interval.
"""

import argparse
import time

import numpy as np
from ladder import percent

from cardluck.analysis.core.intervals import mean_interval, wilson
from cardluck.model.klondike.players import LADDER, KlondikeSeat
from cardluck.model.klondike.players.expert.network import chance_of, network_for
from cardluck.model.klondike.players.expert.plans import NO_PLAN, TREE, blindfold, find_plans
from cardluck.model.klondike.rules import make_move, new_board
from cardluck.model.klondike.settings import KlondikeRules
from cardluck.model.klondike.solver.position import raise_built, read_board
from cardluck.model.klondike.table import KlondikeTable
from cardluck.model.native import Record
from cardluck.model.native.records import new_record
from cardluck.model.solitaire.dealing import random_deals
from cardluck.model.solitaire.visited import new_visited_set

DEALS_FOR_THE_MEAN = 20_000
_TREE, _SEEN = new_record(TREE), new_visited_set(1)
_LAYOUT, _AT = _TREE["layout"], _TREE["nodes"][0]


def judge(board: Record) -> float:
    read_board(board, _LAYOUT, _AT)
    raise_built(_LAYOUT, _AT)
    blindfold(_LAYOUT, _LAYOUT)
    best = find_plans(network_for(_LAYOUT, _AT), _TREE, _SEEN, 0.2, 60, 400)
    return 0.0 if best == NO_PLAN else float(chance_of(_TREE["nodes"][best]["score"]))


def luck_of_card(board: Record, pile: int) -> float:
    """The card is the one that has just been turned in `pile`."""
    turned, chances = (pile, board["face_down"][pile]), [judge(board)]
    for down in [(one, row) for one, rows in enumerate(board["face_down"]) for row in range(rows)]:
        other = board.copy()
        other["piles"][turned], other["piles"][down] = board["piles"][down], board["piles"][turned]
        chances.append(judge(other))
    return chances[0] - float(np.mean(chances))


def luck_of_game(board: Record, moves: np.ndarray, usual: float) -> float:
    luck = judge(board) - usual
    for move in moves.tolist():
        before = board["face_down"].copy()
        make_move(board, move)
        luck += sum(
            luck_of_card(board, pile) for pile in (before != board["face_down"]).nonzero()[0]
        )
    return luck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--draw", type=int, default=3)
    parser.add_argument("--budgets", type=int, nargs="+", default=[300, LADDER["expert"].budget])
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    rules = KlondikeRules(draw=options.draw)
    deals = random_deals(options.seed, 0, options.games, 0)
    others = random_deals(options.seed, 0, DEALS_FOR_THE_MEAN, 1)
    usual = float(np.mean([judge(new_board(rules, deal)) for deal in others]))
    print(f"Turning {options.draw}, on {options.games:,} deals: percent won, with 95% intervals")
    for budget in options.budgets:
        strategy, won, luck, seconds = LADDER["expert"]._replace(budget=budget), [], [], []
        for game, deal in enumerate(deals):
            start = time.process_time()
            seat = KlondikeSeat(KlondikeTable(new_board(rules, deal)), strategy, game)
            moves = seat.play().codes
            seconds.append(time.process_time() - start)
            won.append(seat.table.won)
            luck.append(luck_of_game(new_board(rules, deal), moves, usual))
        print(
            f"  budget {budget:7,}: {percent(wilson(sum(won), len(won)))}; less luck, "
            f"{percent(mean_interval(np.subtract(won, luck)))}; "
            f"{1000 * np.mean(seconds[1:]):.1f} ms a game",  # the first may compile
            flush=True,
        )


if __name__ == "__main__":
    main()
