"""A game from outside the package, told by its own `replay` method."""

from collections.abc import Mapping
from typing import Any

from cardluck.experiments.running.functions import with_functions
from cardluck.jobs.replay.stored import StoredGame
from cardluck.model.errors import InputError
from cardluck.model.game import RESULTS
from cardluck.reports.pages.replay import Chapter, Grid, Replay, Step, Weight

_MOST_STEPS = 200_000


class _Listener:
    """The `tell` that a game is given. It keeps the steps that are asked for."""

    def __init__(self, stored: StoredGame) -> None:
        self.chapters: dict[tuple[int | None, str | None], list[Step]] = {}
        self._stored = stored
        self._kept = 0

    def __call__(
        self,
        text: str,
        *,
        table: str | None = None,
        player: str | None = None,
        round: int | None = None,
    ) -> None:
        if self._stored.round not in (None, round) or self._stored.player not in (None, player):
            return
        self._kept += 1
        if self._kept > _MOST_STEPS:
            raise InputError(f"over {_MOST_STEPS:,} events are too many to show.")
        steps = self.chapters.setdefault((round, None if self._stored.game.rivals else player), [])
        if table is None:
            pieces = steps[-1].pieces if steps else ((), ())
        else:
            grid: Grid = tuple(tuple(line.split()) for line in str(table).splitlines())
            pieces = (grid, grid)
        steps.append(Step(f"{len(steps)}." if steps else "", str(text), Weight.MOVE, pieces))


def tell(stored: StoredGame) -> Replay:
    game, listener = stored.game, _Listener(stored)
    if not callable(getattr(game, "replay", None)):
        raise InputError(
            f"the game '{game.name}' cannot be replayed, since it has no method "
            "`replay(settings, batch, tell)`. See help(cardluck.Game)."
        )
    game = with_functions(game, stored.functions)
    tables = game.replay(stored.settings, stored.batch, listener)
    if not (isinstance(tables, Mapping) and isinstance(tables.get(RESULTS), Mapping)):
        raise InputError(f"the `replay` method of '{game.name}' must return what `play` returns.")
    checked = stored.check(tables[RESULTS])
    if not listener.chapters:
        whole = stored.round is None and stored.player is None
        under = "" if whole else f" under “{_title(stored.round, stored.player)}”"
        raise InputError(f"the `replay` method of '{game.name}' told nothing{under}.")
    chapters = [
        Chapter(_title(*key), _opening(steps[0]), steps, _outcome(stored, *key))
        for key, steps in listener.chapters.items()
    ]
    return Replay("", checked, "other", chapters)


def _title(round_: int | None, player: str | None) -> str:
    parts = [None if round_ is None else f"Round {round_}", player]
    return ", ".join(str(part) for part in parts if part is not None) or "The game"


def _opening(step: Step) -> list[str]:
    grid: Any = step.pieces[0]
    return [step.text, *map(" ".join, grid)]


def _outcome(stored: StoredGame, round_: int | None, player: str | None) -> str:
    """Spell a chapter's stored rows, if it has one for each player."""
    rows = stored.rows if player is None else stored.rows[stored.rows["player"] == player]
    rows = rows[rows["round"] == round_] if round_ is not None and "round" in rows else rows
    if rows["player"].duplicated().any():
        return ""
    names = [
        name
        for name, column in stored.game.tables(stored.settings)[RESULTS].items()
        if name in rows and name not in ("game", "round", "player") and column.dtype != "bytes"
    ]
    return " ".join(
        f"Stored for {row['player']}: {', '.join(_value(name, row[name]) for name in names)}."
        for row in rows.to_dict("records")
    )


def _value(name: str, value: object) -> str:
    return f"{name} {value:g}" if isinstance(value, float) else f"{name} {value}"
