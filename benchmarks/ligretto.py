"""Rounds a second on one core, stored as Parquet.

Two-player `house` is set beside the plain SimPy baseline, and four-player `nertz` beside our own
SimPy engine. They are timed in turns, so that a change in the machine's load affects all alike.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from ligretto_baseline import play_round

import cardluck

HOUSE = {"game": "ligretto", "rules": {"preset": "house"}, "players": 2}
NERTZ = {"game": "nertz", "players": 4}
COMPARED = [
    ("house: compiled", "house: plain SimPy baseline"),
    ("nertz: compiled", "nertz: simpy"),
]

Clock = Callable[[], float]


def time_baseline(clock: Clock, rounds: int) -> tuple[float, float]:
    """Return the seconds that a round takes to play, and its mean simulated length."""
    start = clock()
    lengths = [play_round()[0]["time"] for _ in range(rounds)]
    return (clock() - start) / rounds, statistics.fmean(lengths)


def time_run(clock: Clock, table: dict, rounds: int, engine: str) -> tuple[float, float]:
    """Likewise for a whole run: planning, playing and writing the rows, but no report."""
    with tempfile.TemporaryDirectory() as folder:
        start = clock()
        run = cardluck.run(
            table | {"games": rounds, "engine": engine},
            out=Path(folder, "run"),
            workers=1,
            report=False,
            progress=False,
        )
        seconds = clock() - start
        lengths = run.rows(["duration"])["duration"]
    assert len(lengths) == table["players"] * rounds
    return seconds / rounds, lengths.mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=500_000, help="compiled, in each turn")
    parser.add_argument("--baseline-rounds", type=int, default=400, help="on SimPy, in each turn")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    many, few = options.rounds, options.baseline_rounds

    first, _ = time_run(clock, HOUSE, 1, "compiled")
    print(f"First round, with compiling if the cache is cold: {first:.1f} s")
    for table in (HOUSE, NERTZ):
        time_run(clock, table, 5, "simpy")
    models = {
        "house: plain SimPy baseline": lambda: time_baseline(clock, few),
        "house: simpy": lambda: time_run(clock, HOUSE, few, "simpy"),
        "house: compiled": lambda: time_run(clock, HOUSE, many, "compiled"),
        "nertz: simpy": lambda: time_run(clock, NERTZ, few, "simpy"),
        "nertz: compiled": lambda: time_run(clock, NERTZ, many, "compiled"),
    }
    turns = [[measure() for measure in models.values()] for _ in range(options.turns)]
    rates = {}
    for name, measured in zip(models, zip(*turns, strict=True), strict=True):
        rates[name] = 1 / statistics.median(seconds for seconds, _ in measured)
        length = statistics.fmean(length for _, length in measured)
        print(f"{name:28}{rates[name]:10,.0f} rounds/s   mean round {length:.0f} simulated s")
    for quick, slow in COMPARED:
        print(f"{quick} is {rates[quick] / rates[slow]:,.0f} times {slow}.")


if __name__ == "__main__":
    main()
