"""Measure the coach on simulated games. Times are CPU seconds, once compiled.

losing       the losing moves of 30 FreeCell games, judged by a search with no pruning
calibration  whether the expert wins as often as hints say
ladder       luck and errors of each strategy, and how much sooner errors measure skill
following    games played by taking every hint
speed        the slowest hint and review at the usual budget, and the memory used
pick         whether grades predict the wins of players outside the panel
"""

import argparse
import json
import resource
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ladder import percent

import cardluck
from cardluck.analysis.core.intervals import mean_interval, wilson
from cardluck.analysis.solitaires.review import over_games
from cardluck.jobs.coach import coach_for
from cardluck.jobs.coach.review import review_of
from cardluck.model.native.compiler import seconds_compiling
from cardluck.model.solitaire.coach.interface import Coach
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Strategy
from cardluck.model.solitaire.solving import SOLITAIRES, find_solitaire
from cardluck.readers.deals.games import Game, read_games

REFERENCE = Path(__file__).parents[1] / "tests" / "data" / "freecell-games.jsonl"
BANDS = (0.1, 0.3, 0.5, 0.7, 0.9)
HINTS_A_GAME = 6
LADDER = ("random", "greedy", "lookahead", "expert")
OUTSIDERS = {
    "klondike": (Strategy("greedy"), Strategy("counting"), Strategy("lookahead", 3, 0.02)),
    "freecell": (Strategy("greedy"), Strategy("lookahead", 4, 0.02)),
    "gaps": (Strategy("greedy"), Strategy("lookahead", 5, 0.02), Strategy("expert", budget=20_000)),
}


def timed(work: Callable[..., Any], *arguments: Any) -> float:
    start, compiled = time.process_time(), seconds_compiling()
    work(*arguments)
    if seconds_compiling() > compiled:
        return timed(work, *arguments)
    return time.process_time() - start


def play(coach: Coach, strategy: str, seed: int, number: int) -> tuple[Game, list[Any]]:
    """Return a game, and its table before each move and after the last."""
    solitaire, rules, dealt = coach.solitaire, coach.rules, deal_game(seed, number)
    tables = [solitaire.table(rules, *dealt)]
    moves = (
        solitaire.sit(tables[0].copy(), solitaire.ladder[strategy], number).play().codes.tolist()
    )
    for move in moves:
        tables.append(tables[-1].copy())
        tables[-1].play(move)
    start, end = (solitaire.position(rules, table) for table in (tables[0], tables[-1]))
    return Game(
        number, rules, start, moves, end, dealt.redeals if solitaire.redeal else None
    ), tables


def losing(coach: Coach, options: argparse.Namespace) -> None:
    if coach.solitaire.name == "freecell":
        known = [json.loads(line)["losing_move"] for line in REFERENCE.read_text().splitlines()]
        found = [each.losing_move for each in cardluck.review("freecell", REFERENCE, report=False)]
        print(f"  {np.sum(np.equal(known, found))} of {len(known)} found")


def calibration(coach: Coach, options: argparse.Namespace) -> None:
    """A game counts once in a band, with the first chance that fell there."""
    bands: dict[float, list[tuple[float, bool]]] = {band: [] for band in BANDS}
    for number in range(options.calibration):
        game, tables = play(coach, "expert", options.seed, number)
        redeal = coach.solitaire.redeal
        looks = [at for at, move in enumerate(game.moves) if move == redeal]
        looks = looks if redeal else range(0, 15 * HINTS_A_GAME, 15)
        given: dict[float, float] = {}
        for table in (tables[at] for at in looks if at < len(game.moves)):
            chance = (
                coach.advise(table, options.effort)[0].chance.value if coach.hides(table) else 0
            )
            if 0 < chance < 1:
                given.setdefault(BANDS[int(chance * len(BANDS))], chance)
        for band, chance in given.items():
            bands[band].append((chance, tables[-1].won))
    for band, games in bands.items():
        if games:
            chances, won = np.array(games).T
            print(
                f"  near {band:.0%}: {len(games):4} games were given {chances.mean():.1%}, and won "
                f"{percent(wilson(won.sum(), len(games)))}"
            )


def ladder(coach: Coach, options: argparse.Namespace) -> None:
    for strategy in options.strategies:
        games = (play(coach, strategy, options.seed, n)[0] for n in range(options.reviews))
        reviews = [review_of(coach.solitaire, game, options.effort) for game in games]
        found = over_games(reviews)
        off = max(abs(r.chance_at_deal + r.luck - r.errors - r.result) for r in reviews)
        sooner = "-"
        if found.sooner:
            sooner = f"{found.sooner.value:.1f} ({found.sooner.low:.1f} to {found.sooner.high:.1f})"
        print(
            f"  {strategy:10} won {found.wins.value:4.0%}, deal {found.chance_at_deal.value:4.0%}, "
            f"luck {percent(found.luck)}, errors {percent(found.errors)}, sooner {sooner}, "
            f"sum off by {off:.0e}, {sum(r.ending == 'out_of_budget' for r in reviews)} unproved"
        )


def following(coach: Coach, options: argparse.Namespace) -> None:
    """A game ends when a hint gives no chance. One that came back to a position never would."""
    chances, wins, circles, lengths = [], 0, 0, []
    for number in range(options.followed):
        table, seen = coach.solitaire.table(coach.rules, *deal_game(options.seed, number)), set()
        while not table.won and (advice := coach.advise(table, options.effort)):
            chances += [advice[0].chance.value] * (not seen)
            position = coach.solitaire.position(coach.rules, table)
            if not advice[0].chance.value or position in seen:
                circles += bool(advice[0].chance.value)
                break
            seen.add(position)
            table.play(advice[0].line[0])
        wins += table.won
        lengths += [len(seen)] * table.won
    print(
        f"  given {np.mean(chances):.0%}, won {wins} of {options.followed} "
        f"in {np.mean(lengths or [0]):.0f} moves; {circles} went in a circle"
    )


def speed(coach: Coach, options: argparse.Namespace) -> None:
    hints, reviews = [], []
    for number in range(options.timed):
        game, tables = play(coach, LADDER[-1 - number % len(LADDER)], options.seed, number)
        reviews.append(timed(review_of, coach.solitaire, game))
        hints += [timed(coach.advise, tables[at]) for at in range(0, min(len(game.moves), 40), 10)]
    for name, seconds in (("hint", hints), ("review", reviews)):
        print(f"  {name}: {np.mean(seconds):.2f} s, at most {max(seconds):.2f} of {len(seconds)}")
    print(f"  peak memory so far: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def pick(coach: Coach, options: argparse.Namespace) -> None:
    solitaire, rules = coach.solitaire, coach.rules
    lines = cardluck.pick(
        solitaire.name, count=options.picked, seed=options.seed, rules=dict(rules)
    )
    games = read_games(lines, solitaire, {})
    for difficulty in ("easy", "medium", "hard"):
        chosen = [at for at, line in enumerate(lines) if line["difficulty"] == difficulty]
        panel = mean_interval([lines[at]["wins"]["value"] for at in chosen]).value
        print(f"  {difficulty}: {len(chosen)} deals, of which the panel won {panel:.0%}")
        for strategy in OUTSIDERS[solitaire.name]:
            seats = [
                solitaire.sit(solitaire.table(rules, games[at].start, at + 1), strategy, at)
                for at in chosen
            ]
            for seat in seats:
                seat.play()
            wins = wilson(sum(seat.table.won for seat in seats), len(seats))
            print(f"    {strategy.name:10} {percent(wins)}")


PARTS = {part.__name__: part for part in (losing, calibration, ladder, following, speed, pick)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--games", nargs="+", choices=SOLITAIRES, default=SOLITAIRES)
    parser.add_argument("--rules", type=json.loads, default={}, help='such as {"draw": 1}')
    parser.add_argument("--seed", type=int, default=15)
    parser.add_argument("--effort", type=float, default=1.0, help="multiplies the coach's budgets")
    parser.add_argument("--calibration", type=int, default=300, help="games by the expert")
    parser.add_argument("--reviews", type=int, default=40, help="games by each strategy")
    parser.add_argument("--strategies", nargs="+", default=LADDER, help="whose games to review")
    parser.add_argument("--followed", type=int, default=10, help="games played by hints")
    parser.add_argument("--timed", type=int, default=8, help="games whose review is timed")
    parser.add_argument("--picked", type=int, default=300, help="deals to grade")
    options = parser.parse_args()
    for name in options.games:
        solitaire = find_solitaire(name)
        for part in options.parts:
            print(f"{solitaire.title}: {part}", flush=True)
            start = time.process_time()
            PARTS[part](coach_for(solitaire, solitaire.rules(**options.rules)), options)
            print(f"  ({time.process_time() - start:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
