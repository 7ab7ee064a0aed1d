"""The time of every analysis that needs no MCMC, on a million stored rounds."""

import argparse
import resource
import tempfile
import time
from pathlib import Path
from typing import Any

import cardluck
from cardluck.experiments.storage.run import StoredRun
from cardluck.questions.table import NAMES, supported

NEEDS_MCMC = ("ratings",)
SPEED = {"lognormal": {"median": 1, "sigma": 0.2}}
DRAWN = [{"name": "me", "speed": SPEED}, {"name": "you", "speed": SPEED}]
LAZY = [{"name": "me", "shuffle": {"method": "riffle", "times": 1}}, {"name": "you"}]
VARIED = [player | {"attention": {"uniform": {"low": 0.6, "high": 1}}} for player in DRAWN]


def designs(rounds: int) -> dict[str, dict[str, Any]]:
    """Experiments of about so many rounds. An analysis is timed on the first that supports it."""
    speeds = {"players.me.speed": [0.6, 0.7, 0.8, 0.9, 1.0]}
    return {
        "drawn speed and attention": {"players": VARIED, "games": rounds},
        "a lazy shuffler's matches": {
            "players": LAZY,
            "games": rounds // 50,
            "match": {"rounds": 10},
            "sweep": speeds,
        },
        "two stacks at plausible tables": {
            "players": DRAWN,
            "games": rounds // 128,
            "sweep": {"rules.stack": [15, 20]},
            "vary": {"ranges": "plausible", "settings": 64},
        },
        "replicates": {
            "players": DRAWN,
            "games": rounds // 64,
            "replicates": {"skill": 4, "deal": 4, "play": 4},
        },
    }


def slow_designs(rounds: int) -> dict[str, dict[str, Any]]:
    """Likewise, but minutes to play, and the first fills some hundred MB of disk."""
    ladder = [{"name": name} for name in ("random", "greedy", "lookahead", "solver")]
    return {
        "every card laid": {"players": DRAWN, "games": rounds, "record": ["landings"]},
        "FreeCell": {"game": "freecell", "rules": {}, "players": ladder, "games": rounds // 4},
    }


def time_analyses(run: StoredRun, untimed: list[str]) -> None:
    """Print the CPU seconds to read the rows and make the section, and strike each name off."""
    for name in supported(run.plan):
        if name in untimed:
            start = time.process_time()
            run.analyse(name)
            print(f"  {name:<20}{time.process_time() - start:6.1f} s", flush=True)
            untimed.remove(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    parser.add_argument(
        "--workers", type=int, default=None, help="for the play, which is not timed"
    )
    parser.add_argument("--all", action="store_true", help="also designs that are slow to play")
    options = parser.parse_args()

    untimed = [name for name in NAMES if name not in NEEDS_MCMC]
    more = slow_designs(options.rounds) if options.all else {}
    for title, keys in (designs(options.rounds) | more).items():
        part = {"name": "part", "game": "ligretto", "rules": {"preset": "house"}} | keys
        with tempfile.TemporaryDirectory() as folder:
            whole = cardluck.run(
                {"compare": [part]},
                out=Path(folder, "run"),
                workers=options.workers,
                report=False,
                progress=False,
            )
            print(f"{options.rounds:,} rounds, {title}:")
            for run in (*whole.parts, whole):
                time_analyses(run, untimed)
    if untimed:
        print(f"Not timed, for want of a design (see --all): {', '.join(untimed)}")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:,.0f} MB")


if __name__ == "__main__":
    main()
