"""A solitaire's stored moves, as a replay."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import Any

from cardluck.jobs.replay.frames import Frame, frames
from cardluck.jobs.replay.stored import StoredGame
from cardluck.model.errors import InputError
from cardluck.model.solitaire.scenes import Place
from cardluck.reports.pages.replay import Chapter, Replay, Step, Weight
from cardluck.reports.words import count

_SOLVER_OUTCOMES = {
    "lost": "The solver proved that this deal cannot be won.",
    "unknown": "The solver's budget ran out before it could tell whether this deal can be won.",
}


def tell(stored: StoredGame) -> Replay:
    if stored.round is not None:
        raise InputError("a solitaire has no rounds.")
    solitaire, rules, batch = stored.game.solitaire, stored.settings.rules, stored.batch
    chapters = []
    for row in stored.rows.itertuples():
        if stored.player in (None, row.player):
            key = {"seed": batch.seed, "game": batch.start, "replicate": batch.deal}
            shown = frames(solitaire, rules, played=row.played, won=row.outcome == "won", **key)
            title = row.player if row.player == row.strategy else f"{row.player} ({row.strategy})"
            steps = [_step(shown, number) for number in range(len(shown))]
            chapters.append(Chapter(title, _lines(shown[0].picture), steps, _outcome(row, shown)))
    about = f"{solitaire.title}. The stored moves were checked against the rules."
    return Replay("", about, "solitaire", chapters)


def _step(shown: Sequence[Frame], number: int) -> Step:
    frame, before = shown[number], shown[number - 1].scene["places"] if number else []
    choice = frame.options > 1
    text = frame.explanation + (f" (1 of {frame.options} sensible moves)" if choice else "")
    grids = tuple(tuple(map(tuple, grid)) for grid in (frame.picture, frame.revealed))
    drawn = (
        frame.scene["game"],
        frame.scene["note"],
        tuple(frame.route.items()) if frame.route else (),
        tuple(_changes(before, frame.scene["places"])),
    )
    when = f"{number}." if number else ""
    return Step(when, text, Weight.NOTABLE if choice else Weight.MOVE, grids, _drawn=drawn)


def _lines(picture: list[list[str]]) -> list[str]:
    width = max(len(text) for row in picture for text in row)
    return [" ".join(text.rjust(width) for text in row) for row in picture]


def _changes(before: Sequence[Place], after: Sequence[Place]) -> Iterator[Hashable]:
    """For each place that changed: its index, how many cards stay, the others, and new fields."""
    old: Any
    new: Any
    for at, (old, new) in enumerate(zip_longest(before, after, fillvalue={"cards": []})):
        if old != new:
            pairs = zip(old["cards"], new["cards"], strict=False)
            stay = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
            fields = [
                item for item in new.items() if item[0] != "cards" and item not in old.items()
            ]
            yield at, stay, tuple(new["cards"][stay:]), tuple(fields)


def _outcome(row: Any, shown: list[Frame]) -> str:
    if row.strategy == "solver" and row.outcome in _SOLVER_OUTCOMES:
        return _SOLVER_OUTCOMES[row.outcome]
    choices = count(sum(frame.options > 1 for frame in shown), "real choice")
    return f"{row.outcome.capitalize()} after {count(len(shown) - 1, 'move')}, with {choices}."
