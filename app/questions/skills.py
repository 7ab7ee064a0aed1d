"""How the players of a cell differ, and the rows that the analyses of skill read."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import pandas as pd
from pydantic import Field

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.rounds import REPLICATES, Kinds
from cardluck.model.distributions import Distribution, Number
from cardluck.model.errors import suggest
from cardluck.model.ligretto.parameters import SHUFFLE_NUMBERS, parameters
from cardluck.model.ligretto.settings import Ligretto
from cardluck.model.settings import WHOLE, Settings
from cardluck.model.solitaire.settings import NUMBERS, SolitaireSettings
from cardluck.questions import shufflers
from cardluck.questions.design import cell_label, player_names, setting, value_label
from cardluck.reports.words import listing

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run

Item = TypeVar("Item")
Result = TypeVar("Result")

DRAW_A_SPEED = "speed: {lognormal: {median: 1, sigma: 0.2}}"
ONLY_LIGRETTO = "it is about rounds of Ligretto, so set game: ligretto."
_LONGEST = 130  # letters that still read as part of a sentence
_TYPICAL_MATCH = 8  # rounds; only to size what is read


class Limited(Settings):
    most_rounds: Annotated[int, Field(ge=1), WHOLE] = 1_000_000
    """To bound time and memory, read only a cell's first games, of about this many rounds."""


def is_ligretto(plan: "Plan") -> bool:
    return isinstance(plan.cells[0].settings, Ligretto)


def unknown_player(plan: "Plan", name: str | None) -> str | None:
    names = player_names(plan.cells[0])
    if name is None or name in names:
        return None
    return f"there is no player '{name}'. {suggest(name, names)}"


def lack_of_differences(plan: "Plan") -> str | None:
    """Say what to add, unless this is Ligretto between players of whom one is the better."""
    if not is_ligretto(plan):
        return ONLY_LIGRETTO
    if not any(map(differ, plan.cells)):
        return f"let the players differ, with a setting such as speed: 1.2 or {DRAW_A_SPEED}."
    return None


def read(run: "Run", cell: "Cell", columns: Iterable[str], most_rounds: int) -> pd.DataFrame:
    """Return these columns of a cell's first games, with the columns that identify a row."""
    plan = run.plan
    rounds = setting(cell, "match.rounds") or (_TYPICAL_MATCH if setting(cell, "match") else 1)
    each = rounds * (plan.replicates.combinations if plan.replicates else 1)
    keys = [key for key in ("game", *REPLICATES, "round", "player") if key in plan.columns()]
    games = range(min(max(most_rounds // each, 1), plan.games))
    return run.rows([*keys, *columns], cells=[cell.number], games=games)


def each_possible(items: Sequence[Item], estimate: Callable[[Item], Result]) -> list[Result]:
    """Estimate each item, leaving out those after the first that have too little data."""
    results = [estimate(items[0])]
    for item in items[1:]:
        try:
            results.append(estimate(item))
        except TooLittleData:
            continue
    return results


def grouped(cells: Iterable["Cell"], key: Callable[["Cell"], Hashable]) -> list[list["Cell"]]:
    groups: dict[Hashable, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(key(cell), []).append(cell)
    return list(groups.values())


def numbers(cell: "Cell") -> dict[str, dict[str, Number]]:
    """Return each player's numeric settings, under the names of their columns."""
    settings = cell.settings
    if isinstance(settings, Ligretto):
        return {player.name: parameters(settings, player) for player in settings.players}
    names = NUMBERS if isinstance(settings, SolitaireSettings) else None
    return {
        player.name: {
            name: value
            for name, value in player
            if isinstance(value, int | float | Distribution) and name in (names or [name])
        }
        for player in settings.players
    }


def drawn(cell: "Cell") -> list[str]:
    """Name the settings that some player of this cell draws."""
    found = (item for own in numbers(cell).values() for item in own.items())
    return list(dict.fromkeys(name for name, value in found if isinstance(value, Distribution)))


def kinds(cell: "Cell", ignoring: Sequence[str] | None = None) -> Kinds:
    """Sum up each Ligretto player in all but the drawn numbers, or all but those in `ignoring`."""
    ignored, own = drawn(cell) if ignoring is None else ignoring, numbers(cell)
    return {
        player.name: (
            tuple((name, str(v)) for name, v in own[player.name].items() if name not in ignored),
            tuple((step.method, step.in_shuffle) for step in player.shuffles),
            player.tactics.hold_back,
        )
        for player in cell.settings.players
    }


def are_alike(cell: "Cell") -> bool:
    """Whether Ligretto players are the same but for what they draw."""
    return len(set(kinds(cell).values())) == 1


def differ(cell: "Cell") -> bool:
    """Whether one Ligretto player can be better than another."""
    return bool(drawn(cell)) or not are_alike(cell)


def speed_sigma(cell: "Cell") -> float | None:
    """Return the SD of log speed, if all players draw just a speed, from the same lognormal."""
    first, *others = (own.get("speed") for own in numbers(cell).values())
    if drawn(cell) != ["speed"] or any(other != first for other in others):
        return None
    return first.lognormal.sigma if isinstance(first, Distribution) and first.lognormal else None


def of_shuffle(name: str) -> bool:
    """Whether a number is one of a shuffle's options, rather than the time that it takes."""
    return name.startswith("shuffle_") and name.endswith(SHUFFLE_NUMBERS)


def population(cell: "Cell") -> str:
    """Say how players differ, to follow `players with`: `speeds that vary by about 20%`."""
    own, parts = numbers(cell), {}
    for name in dict.fromkeys(name for values in own.values() for name in values):
        if of_shuffle(name) and name not in drawn(cell):
            continue
        values = {who: values[name] for who, values in own.items() if name in values}
        first, noun = next(iter(values.values())), value_label(name)
        if any(value != first for value in values.values()):
            each = listing([f"{_spell(value)} for “{who}”" for who, value in values.items()])
            parts[noun] = f"{noun} {each}"
        elif name == "speed" and isinstance(first, Distribution) and first.lognormal:
            parts[noun] = f"speeds that vary by about {first.lognormal.sigma:.0%}"
        elif isinstance(first, Distribution):
            parts[noun] = f"{noun} {_spell(first)}"
    players = cell.settings.players if isinstance(cell.settings, Ligretto) else ()
    if lazy := [player.name for player in players if shufflers.is_lazy(player)]:
        parts["shuffle"] = listing([f"{shufflers.describe(cell, who)} for “{who}”" for who in lazy])
    if holding := [f"“{player.name}”" for player in players if player.tactics.hold_back != "none"]:
        parts["holding back"] = f"cards held back by {listing(holding)}"
    text = ", and ".join(parts.values()) or "the same settings"
    return (
        text if len(text) <= _LONGEST else f"this experiment's differences in {listing([*parts])}"
    )


def _spell(value: Any) -> str:
    if not isinstance(value, Distribution):
        return value_label(value)
    if value.lognormal:
        return f"{value.lognormal.median:g} give or take {value.lognormal.sigma:.0%}"
    if value.normal:
        return f"{value.normal.mean:g} give or take {value.normal.sd:g}"
    if value.beta:
        return f"around {value.beta.a / (value.beta.a + value.beta.b):.2g}"
    if value.choice:
        return listing([f"{choice:g}" for choice in dict.fromkeys(value.choice)], "or")
    return "anywhere from {:g} to {:g}".format(*value.support())


def label(plan: "Plan", cell: "Cell", without: str) -> str:
    """Name a cell, leaving out the swept keys under the top-level key `without`."""
    swept = {key: value for key, value in cell.swept.items() if key.split(".")[0] != without}
    return cell_label(plan, replace(cell, swept=swept))
