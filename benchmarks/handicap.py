"""Plan for five Dutch Blitz players of speeds from 0.5 to 1.2, and play each plan on fresh seeds.

The time is that of the whole command, once the game has been compiled.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cardluck
from cardluck.analysis import player_win_rates

SPEEDS = (0.5, 0.7, 0.9, 1.0, 1.2)
MATCHES = {"rounds": {"rounds": 1}, "matches to 75": {"target": 75}}
FRESH_SEED = 2**40


def table(match: dict, seed: int) -> dict:
    players = [{"name": f"speed {speed}", "speed": speed} for speed in SPEEDS]
    return {"game": "dutch_blitz", "seed": seed, "match": match, "players": players}


def measure(keys: dict, games: int, folder: Path) -> None:
    (folder / "table.yaml").write_text(json.dumps(keys))
    command = [sys.executable, "-m", "cardluck", "handicap", "table.yaml", "--out", "fair.yaml"]
    start, before = time.perf_counter(), os.times()
    done = subprocess.run([*command, "--json"], cwd=folder, capture_output=True, check=True)
    seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
    fresh = {"seed": FRESH_SEED + keys["seed"], "games": games}
    run = cardluck.run(
        folder / "fair.yaml", out=folder / "run", set=fresh, report=False, progress=False
    )
    shares = player_win_rates(run.rows(["game", "round", "player", "game_win"]))
    print(f"  planned in {seconds:.0f} s ({cpu:.0f} s of CPU); {games:,} fresh games:")
    for own in json.loads(done.stdout)["plan"]:
        handicaps = ", ".join(f"{key} {own[key]}" for key in ("stack", "row", "turn", "bonus"))
        print(f"    {own['name']:10} {handicaps:40} wins {shares[own['name']].value:.1%}")
    furthest = max(abs(share.value - 1 / len(SPEEDS)) for share in shares.values())
    print(f"    at most {100 * furthest:.1f} in 100 from an even share")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1, help="how many plans to make of each kind")
    parser.add_argument("--games", type=int, default=20_000, help="fresh games for each plan")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:  # compiles, if this is the first time
        cardluck.run(table({}, 1) | {"games": 1}, out=folder, report=False, progress=False)
    for name, match in MATCHES.items():
        for seed in range(1, options.seeds + 1):
            print(f"Even {name}, seed {seed}")
            with tempfile.TemporaryDirectory() as folder:
                measure(table(match, seed), options.games, Path(folder))


if __name__ == "__main__":
    main()
