"""Who shuffles how, in a game whose players shuffle their own decks."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cardluck.experiments.planning.plan import Cell
from cardluck.questions.design import setting
from cardluck.reports.words import count

if TYPE_CHECKING:
    from cardluck.model.ligretto.players import Shuffle

_NOUNS = {"faro": "perfect riffle", "overhand": "overhand shuffle", "pile": "pile shuffle"}


def _shuffles(player: Any) -> Sequence["Shuffle"]:
    return getattr(player, "shuffles", ())


def is_lazy(player: Any) -> bool:
    """Whether a player's deck keeps something of the round before."""
    steps = _shuffles(player)
    return bool(steps) and not any(s.method == "uniform" and s.times != 0 for s in steps)


def anyone_is_lazy(cells: Sequence[Cell]) -> bool:
    return any(is_lazy(player) for cell in cells for player in setting(cell, "players"))


def only_one_is_lazy(cells: Sequence[Cell], name: str) -> bool:
    """Whether the cells, and the players in them, differ in nothing but one player's shuffle."""
    if not anyone_is_lazy(cells):
        return False
    players = [player for cell in cells for player in setting(cell, "players")]
    skills = {player.model_dump_json(exclude={"name", "shuffle"}) for player in players}
    tables = {cell.settings.model_dump_json(exclude={"players"}) for cell in cells}
    lazy = {player.name for player in players if is_lazy(player)}
    return len(skills) == len(tables) == 1 and lazy == {name}


def describe(cell: Cell, name: str) -> str:
    """`2 riffles`, `no shuffle`, `1 pile shuffle and then 1 cut`; empty in other games."""
    steps = _shuffles(named(cell, name))
    done = [_step(step) for step in steps if step.method != "none" and step.times != 0]
    return " and then ".join(done) or ("no shuffle" if steps else "")


def named(cell: Cell, name: str) -> Any:
    return next(player for player in setting(cell, "players") if player.name == name)


def _step(step: "Shuffle") -> str:
    if step.method == "uniform":
        return "a perfect mix"
    noun = _NOUNS.get(step.method, step.method)
    if step.method == "riffle" and isinstance(step.clump, float) and step.clump != 1:
        noun = f"{'clumpy' if step.clump > 1 else 'neat'} {noun}"
    if step.method == "faro" and step.in_shuffle:
        noun = "perfect in-shuffle"
    return count(step.times, noun) if isinstance(step.times, int) else f"a drawn number of {noun}s"
