"""The stored game that is asked for, and the check that a replay is of that game."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
import pyarrow as pa

from cardluck.experiments.running.functions import Functions
from cardluck.experiments.storage.manifest import Manifest
from cardluck.experiments.storage.parquet import to_array
from cardluck.model.errors import InputError, suggest
from cardluck.model.game import RESULTS, Batch, Columns
from cardluck.model.solitaire.game import SolitaireGame
from cardluck.reports.words import count, listing


@dataclass(frozen=True)
class StoredGame:
    game: Any
    settings: Any
    batch: Batch
    """Of this one game."""
    rows: pd.DataFrame
    manifest: Manifest
    round: int | None
    """The only round to tell, if there is one."""
    player: str | None
    """The only player to tell of, if there is one."""
    functions: Functions

    def __post_init__(self) -> None:
        names = list(dict.fromkeys(self.rows["player"]))
        if self.player is not None and self.game.rivals:
            raise InputError("this game's players play together, so --player does not apply.")
        if self.player is not None and self.player not in names:
            raise InputError(f"there is no player '{self.player}'. {suggest(self.player, names)}")
        if isinstance(self.game, SolitaireGame) and not self.functions:
            return  # its moves are stored, so nobody is asked for them again
        for kind, by_player in self.manifest.functions.items():
            if self.functions.get(kind, {}).keys() != by_player.keys():
                used = listing([f"{name} for '{who}'" for who, name in by_player.items()])
                raise InputError(
                    f"this run was played with Python {kind} ({used}). Give the same ones to "
                    f"cardluck.replay(..., {kind}=...)."
                    if used
                    else f"this run was played without Python {kind}."
                )

    def check(self, played: Columns) -> str:
        """Refuse `results` that differ from the stored rows. Else say that they are the same."""
        if difference := self._difference(played):
            raise InputError(
                f"played again, the game differs from its stored rows ({difference}), so it is "
                f"not shown. {self._likely_cause()}"
            )
        return "Played again from the seed, the game gave exactly its stored rows."

    def _difference(self, played: Columns) -> str | None:
        """Describe the first value that differs."""
        for name, column in self.game.tables(self.settings)[RESULTS].items():
            if name not in self.rows:  # a column added since
                continue
            try:
                values = to_array(played[name], column).to_pandas()
            except (KeyError, TypeError, ValueError, IndexError, pa.ArrowException):
                return f"{name} is not filled as declared"
            if len(values) != len(self.rows):
                return f"{count(len(values), 'row')} instead of {len(self.rows):,}"
            for row, (new, old) in enumerate(zip(values, self.rows[name], strict=True)):
                if new != old and not (pd.isna(new) and pd.isna(old)):
                    return f"{name} {self._place(row)} is {new} instead of {old}"
        return None

    def _place(self, row: int) -> str:
        of_player = f"of '{self.rows['player'].iloc[row]}'"
        if "round" in self.rows:
            return f"in round {self.rows['round'].iloc[row]} {of_player}"
        return of_player

    def _likely_cause(self) -> str:
        if self.manifest.game_version != self.game.version:
            release = self.manifest.versions.get("cardluck", "unknown")
            return (
                f"The game has changed since its version {self.manifest.game_version}, which "
                f"played this run with cardluck {release}."
            )
        if "shuffles" in self.functions:
            return "A function must be the same, and depend on nothing but its arguments."
        if self.functions:
            return "A tactic must be the same, and depend on nothing but its view."
        return "The game's code, or the rows or the experiment in the folder, may have changed."
