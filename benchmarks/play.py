"""How long `cardluck play` takes to answer, over HTTP and with every move saved to disk.

Moves are timed alone, and while a hint is being worked out. The server is the real program,
in a process of its own, and its file already holds `--games` games.
"""

import argparse
import json
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

import httpx

from cardluck.readers.games_file import RULES

STORED = Path(__file__).parents[1] / "tests" / "data" / "games.jsonl"
MOVES_A_GAME = 80
HEAD_START = 0.02
"""Seconds for a hint's request to get ahead of the next move."""


@contextmanager
def server(games: int) -> Iterator[httpx.Client]:
    ended = STORED.read_text("utf-8").splitlines(keepends=True)[:-1]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.jsonl")
        path.write_text("".join(ended[n % len(ended)] for n in range(games)), "utf-8")
        command = [sys.executable, "-m", "cardluck", "play", "--games", str(path), "--port", "0"]
        start = time.perf_counter()
        with subprocess.Popen([*command, "--no-browser"], stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                address = process.stdout.readline().decode().split()[-1]
                with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
                    client.get("/").raise_for_status()
                    print(f"The page opens after {time.perf_counter() - start:.1f} s.")
                    yield client
            finally:
                process.send_signal(signal.SIGTERM)


def timed(work: Callable[[], httpx.Response]) -> tuple[float, Any]:
    start = time.perf_counter()
    answer = work()
    return 1000 * (time.perf_counter() - start), json.loads(answer.raise_for_status().content)


def ask(client: httpx.Client, state: Any, action: str, **body: Any) -> httpx.Response:
    route = f"/api/games/{state['id']}/{action}"
    return client.post(route, json={"revision": state["revision"], **body})


def move_times(client: httpx.Client, game: str, moves: int, hinting: bool) -> list[float]:
    """With `hinting`, a move counts only if a hint was under way before it and still is after."""
    random, times, state = Random(1), list[float](), None
    hint: Future[httpx.Response] | None = None
    with ThreadPoolExecutor(1) as other_tab:
        for _ in range(20 * moves):
            if not state or not state["routes"] or state["moves"] >= MOVES_A_GAME:
                state = client.post("/api/games", json={"game": game}).json()
                continue
            if hinting and (not hint or hint.done()):
                hint = other_tab.submit(ask, client, state, "hint")
                time.sleep(HEAD_START)
            move = random.choice(state["routes"])["move"]
            took, state = timed(lambda s=state, m=move: ask(client, s, "moves", move=m))
            times += [] if hint and hint.done() else [took]
            if len(times) == moves:
                break
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--moves", type=int, default=300, help="timed in each row")
    options = parser.parse_args()
    with server(options.games) as client:
        for game in RULES:  # whatever has to compile does so now
            ask(client, client.post("/api/games", json={"game": game}).json(), "hint")
        print("Game      Hint under way  Moves  Median ms  99% ms  Slowest ms")
        for game in RULES:
            for hinting in (False, True):
                times = sorted(move_times(client, game, options.moves, hinting))
                print(
                    f"{game:10}{'yes' if hinting else 'no':14}{len(times):7}"
                    f"{statistics.median(times):11.1f}{times[len(times) * 99 // 100]:8.1f}"
                    f"{times[-1]:12.1f}"
                )
        first, again = (timed(lambda: client.get("/api/record"))[0] / 1000 for _ in range(2))
        print(f"The record takes {first:.1f} s, and {again:.1f} s when it is asked for again.")
    print("Games that end are reviewed in the background, also while moves are timed.")


if __name__ == "__main__":
    main()
