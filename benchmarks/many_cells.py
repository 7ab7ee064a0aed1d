"""What 10,000 cells cost to go on with and to report on, and many replicates in memory."""

import argparse
import json
import tempfile
from pathlib import Path

from long_runs import Cost, measure

DRAWN = {"lognormal": {"median": 1, "sigma": 0.2}}


def cells(side: int) -> dict[str, object]:
    sweep = {
        "players.me.speed": [0.5 + step / side for step in range(side)],
        "players.you.attention": [0.5 + step / (2 * side) for step in range(side)],
    }
    players = [{"name": "me"}, {"name": "you"}]
    return {"game": "ligretto", "games": 20, "players": players, "sweep": sweep}


def replicates(draws: int) -> dict[str, object]:
    return {
        "game": "ligretto",
        "games": 1,
        "players": [{"name": f"p{seat}", "speed": DRAWN} for seat in range(4)],
        "match": {"rounds": 20},
        "replicates": dict.fromkeys(("skill", "deal", "play"), draws),
        "record": ["landings", "decks"],
    }


def show(what: str, cost: Cost, first: Cost) -> None:
    share = cost.seconds / first.seconds
    print(f"  {what}: {cost.seconds:.1f} s ({share:.0%} of play), {cost.peak_bytes / 1e9:.2f} GB")


def time_all(title: str, experiment: dict[str, object], folder: Path) -> None:
    folder.mkdir()
    file, out = folder / "experiment.yaml", folder / "run"
    file.write_text(json.dumps(experiment))
    command = "run", file, "--out", out, "--no-report"
    print(title)
    playing = measure(*command)
    show("play", playing, playing)
    show("run again", measure(*command), playing)
    show("report", measure("report", out), playing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=100, help="values of each of two swept keys")
    parser.add_argument("--draws", type=int, default=20, help="of skill, of the deal and of play")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        time_all(f"{options.side**2:,} cells of 20 rounds", cells(options.side), folder / "cells")
        title = f"One match of 20 rounds in {options.draws**3:,} replicates, every card recorded"
        time_all(title, replicates(options.draws), folder / "replicates")


if __name__ == "__main__":
    main()
