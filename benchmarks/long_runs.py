"""How a run's time and memory grow with its length, and what a second worker gains.

`many_cells.py` measures how they grow with its cells and replicates.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

EXPERIMENT = {
    "game": "ligretto",
    "rules": {"preset": "house"},
    "players": [{"name": "me", "speed": 1.1}, {"name": "you"}],
}


class Cost(NamedTuple):
    seconds: float
    peak_bytes: int
    """Of the command and its workers together, sampled ten times a second."""


def measure(*arguments: object) -> Cost:
    command = [sys.executable, "-m", "cardluck", *map(str, arguments)]
    began, peak = time.perf_counter(), 0
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            top = psutil.Process(process.pid)
            peak = max(peak, sum(each.memory_info().rss for each in (top, *top.children())))
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed")
    return Cost(time.perf_counter() - began, peak)


def play(folder: Path, rounds: int, workers: int) -> tuple[Cost, Path]:
    file, out = folder / "rounds.yaml", folder / f"{rounds}-{workers}"
    file.write_text(json.dumps(EXPERIMENT | {"games": rounds}))
    return measure("run", file, "--out", out, "--workers", workers, "--no-report"), out


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000, help="of the short run")
    parser.add_argument("--alone", type=int, default=5_000_000, help="rounds for one worker")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        play(folder, 1, 1)  # compile
        totals = []
        for rounds in (options.rounds, 10 * options.rounds):
            playing, out = play(folder, rounds, 2)
            reporting = measure("report", out)
            stored = sum(part.stat().st_size for part in (out / "results").iterdir())
            totals.append(playing.seconds + reporting.seconds)
            print(
                f"{rounds:,} rounds on two workers: {stored / 1e6:,.0f} MB stored; "
                f"played in {playing.seconds:.1f} s and {playing.peak_bytes / 1e9:.2f} GB; "
                f"reported in {reporting.seconds:.1f} s and {reporting.peak_bytes / 1e9:.2f} GB"
            )
        print(f"Ten times the rounds take {totals[1] / totals[0]:.1f} times as long.")
        (folder / "workers").mkdir()
        one, two = (play(folder / "workers", options.alone, count)[0].seconds for count in (1, 2))
        print(
            f"{options.alone:,} rounds take {one:.1f} s on one worker and {two:.1f} s on two: "
            f"{one / two:.2f} times as fast."
        )


if __name__ == "__main__":
    main()
