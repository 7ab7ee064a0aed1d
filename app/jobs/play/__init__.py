"""Play a solitaire in the browser. `server/` takes the page's requests to these modules.

    store.py      the games file, written so that no move is lost
    dealing.py    a new game's first line, and `lines.py` the changes that need no table
    game.py       a game in play, with FreeCell's `runs.py` and its two obvious `endings.py`
    views.py      what the page is told of it, and `shapes.py` the JSON of all answers
    coaching.py   hints and reviews, for a worker process; `reviews.py` keeps those
    record.py     wins and errors over all games, likewise

The page must open at once, so only what a request needs may import numba or pandas.
"""

import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path


def play(
    game: str | None = None,
    *,
    games: str | os.PathLike[str] | None = None,
    port: int | None = None,
    browser: bool = True,
) -> None:
    """Serve a page on which to play Klondike, FreeCell or Gaps, until Ctrl-C or an interrupt.

    `game` is the one that the page offers first. Every move is saved in `games`, by default
    `games.jsonl` in the user's data folder, which `review` and `scores` read. The page is on
    127.0.0.1 alone: at `port`, or at any free one for 0. Without `browser` its address is only
    printed.
    """
    from cardluck.jobs.play.store import default_path
    from cardluck.server.serving import serving

    path = default_path() if games is None else Path(os.path.expanduser(games))
    with suppress(KeyboardInterrupt), serving(path, game, port) as server:
        for notice in server.session.store.notices:
            print(notice)
        print(f"Play at {server.address}", flush=True)
        print(f"Every move is saved in {path}. Ctrl-C stops the server.", flush=True)
        if browser:  # a browser in the terminal does not return
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.wait()
