"""Score a race's stored rounds again, minding the players' own stacks, penalties and bonuses."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from cardluck.analysis.core.players import Players
from cardluck.experiments.planning.nodes import from_python
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.planning.validation import validate
from cardluck.model.errors import InputError


def lack_of_scorings(plan: Plan, changes: Iterable[Mapping[str, Any]], place: str) -> str | None:
    """Say why the rounds cannot be scored with these changes, which the option `place` lists."""
    if not hasattr(plan.game, "rescore"):
        return "it needs a game that can score its rounds again, as game: ligretto can."
    try:
        for change in changes:
            validate(type(plan.cells[0].settings.rules), from_python(change, place))
    except InputError as error:
        return str(error)
    return None


def with_own_scoring(
    rows: pd.DataFrame, cell: Cell, players: Players
) -> tuple[pd.DataFrame, list[str]]:
    """Add the columns that a race's `rescore` needs where players have their own, and name them.

    A player who has no penalty of their own has none here either, and so follows the rules.
    """
    own = {
        key: {player.name: getattr(player, key, None) for player in cell.settings.players}
        for key in ("stack", "penalty", "bonus")
    }
    columns = {}
    for key, values in own.items():
        if all(value is None for value in values.values()):
            continue
        if key not in players.drawn:
            rows = rows.assign(
                **{key: rows["player"].map({p.name: p.numbers[key] for p in players})}
            )
        columns[key] = rows[key].astype(float)
        if key == "penalty":
            follows = [name for name, value in values.items() if value is None]
            columns[key] = columns[key].mask(rows["player"].isin(follows))
    return rows.assign(**columns), list(columns)


def rescorer(game: Any, rules: Any) -> Callable[..., np.ndarray]:
    """Return what scores cards laid and left, and the columns of `with_own_scoring`, by `rules`."""

    def score(laid: np.ndarray, left: np.ndarray, **own: np.ndarray) -> np.ndarray:
        if "penalty" in own:
            own["penalty"] = np.nan_to_num(own["penalty"], nan=rules.penalty)
        return game.rescore(rules, laid, left, **own)

    return score
