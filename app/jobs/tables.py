"""The tables of simulated play that ship in the package, so that answers need no play."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from cardluck.analysis.records.handicap import Handicaps
from cardluck.analysis.records.win_curve import WinCurve
from cardluck.analysis.records.worse import Simulated
from cardluck.analysis.solitaires.ladder import Hidden, Ladder
from cardluck.model.ligretto.presets import PRESETS

FOLDER = Path(__file__).parent.parent / "tables"
WIN_CURVES = "win_curves.json"
HANDICAPS = "handicaps.json"
LADDERS = "ladders.json"

UNITS = ("round", "match")
TABLE_SIZES = range(2, 13)
_NAMES = {
    "nertz": r"\b(nert[sz]|pounce|racing ?demons?)\b",
    "dutch_blitz": r"\bdutch ?blitz\b|^blitz$",
}
"""The words by which people call a preset's game. Many other games have "Blitz" in their name."""


@cache
def rows_of(name: str) -> list[dict[str, Any]]:
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def preset_for(game: str | None, preset: str) -> str | None:
    """Return the rules to read a sheet of this game by; None if it is no race that we know."""
    if game is None or "ligretto" in game.casefold():
        return preset
    words = " ".join(re.findall(r"[^\W_]+", game.casefold()))
    named = next((own for own, name in _NAMES.items() if re.search(name, words)), None)
    return named if preset == "standard" else named and preset


def simulated(preset: str, players: int, unit: str) -> Simulated:
    """Return the curve of finishing ahead of one opponent, at a table of this size."""
    key = (preset, players, unit)
    row = next(r for r in rows_of(WIN_CURVES) if (r["preset"], r["players"], r["unit"]) == key)
    curve, usual = WinCurve(row["slope"], row["bend"]), PRESETS[preset]
    return Simulated(*key, curve, row["games"], usual.title, usual.target)


def handicaps(preset: str, players: int) -> Handicaps:
    """Return the handicaps of the nearest table size that was simulated."""
    rows = [row for row in rows_of(HANDICAPS) if row["preset"] == preset]
    row = min(rows, key=lambda row: abs(row["players"] - players))
    return Handicaps(row["players"], row["ratios"], row["stacks"])


def ladder(game: str) -> Ladder | None:
    from cardluck.model.solitaire.solving import find_solitaire  # `worse` starts without numba

    row = next((row for row in rows_of(LADDERS) if row["game"] == game), None)
    if row is None:
        return None
    wins = {name: (won, played) for name, (won, played) in row["wins"].items()}
    solitaire = find_solitaire(game)
    hidden = Hidden(solitaire.hides(solitaire.rules()))
    return Ladder(wins, row["deals"], row["winnable"], row["undecided"], hidden)
