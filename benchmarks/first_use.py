"""Time whole commands with an empty compile cache, and again once it is filled.

With `--beside`, another installation such as the last release runs them too, in turns.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMANDS = {
    "quickstart": "run quickstart",
    "klondike": "solve klondike --random 1",
    "freecell": "solve freecell --deal 1",
    "gaps": "solve gaps --random 1",
    "experiment": "run klondike.yaml --no-report",
}
EXPERIMENT = "game: klondike\ngames: 10\n"


def first_and_second(program: Path, command: str) -> tuple[float, float]:
    def seconds(cache: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "klondike.yaml").write_text(EXPERIMENT)
            start = time.perf_counter()
            subprocess.run(
                [program.absolute(), *command.split()],
                cwd=folder,
                env=os.environ | {"CARDLUCK_CACHE": cache},
                capture_output=True,
                check=True,
            )
            return time.perf_counter() - start

    with tempfile.TemporaryDirectory() as cache:
        return seconds(cache), seconds(cache)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", type=Path, metavar="CARDLUCK", help="the other's program")
    parser.add_argument("--commands", nargs="+", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--turns", type=int, default=3)
    options = parser.parse_args()
    programs = [Path(sys.executable).with_name("cardluck"), *filter(None, [options.beside])]
    for command in map(COMMANDS.get, options.commands):
        turns = [[first_and_second(one, command) for one in programs] for _ in range(options.turns)]
        for use, name in enumerate(("first", "again")):
            ours, *other = (
                statistics.median(t[use] for t in own) for own in zip(*turns, strict=True)
            )
            beside = "".join(
                f", {ours / theirs:.2f} of the other's {theirs:.1f} s" for theirs in other
            )
            print(f"{command:32}{name}: {ours:5.1f} s{beside}", flush=True)


if __name__ == "__main__":
    main()
