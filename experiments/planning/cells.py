"""Cross an experiment's cases with its sweep, and check the settings of every cell."""

import itertools
import math

from ...model.errors import suggest
from ...model.game import Game
from ...model.settings import is_count
from . import limits
from .nodes import EVERY, PLAYERS, Node, assign, one_line
from .plan import Cell
from .schema import Experiment
from .validation import validate


def game_keys(game: Game) -> list[str]:
    return [field.alias or name for name, field in game.settings.model_fields.items()]


def make_cells(root: Node, game: Game) -> tuple[Cell, ...]:
    sweep, cases = root.entries("sweep"), root.entries("cases")
    _check_design(root, game)
    cells: list[Cell] = []
    for case, overrides in _each_case(cases):
        for values in itertools.product(*(listed.value for listed in sweep.values())):
            chosen, node = dict(zip(sweep, values, strict=True)), root.only(game_keys(game))
            # A table's size comes first, or it would undo what the case says of the players.
            size = [key for key in chosen if key == PLAYERS and is_count(chosen[key].value)]
            for key in size:
                node = assign(node, key, chosen[key], sweep[key].place)
            for key in sorted(overrides, key=_widest_first):
                node = assign(node, key, overrides[key], overrides[key].place)
            for key in sorted((key for key in chosen if key not in size), key=_widest_first):
                node = assign(node, key, chosen[key], sweep[key].place)
            swept = {key: value.plain() for key, value in chosen.items()}
            context = f"(In the cell with {describe_cell(case, swept)}.)" if sweep or cases else ""
            settings = validate(game.settings, node, context)
            cells.append(Cell(len(cells), case, swept, settings, node.plain()))
    return tuple(cells)


def describe_cell(case: str | None, swept: dict[str, object]) -> str:
    """Such as `case = house, players.me.speed = 1.2`."""
    values = swept if case is None else {"case": case, **swept}
    return ", ".join(f"{key} = {one_line(value)}" for key, value in values.items())


def _each_case(cases: dict[str, Node]) -> list[tuple[str | None, dict[str, Node]]]:
    """Return each case's name and overrides."""
    return [(name, case.value or {}) for name, case in cases.items()] or [(None, {})]


def _widest_first(key: str) -> tuple[int, bool]:
    """Order overrides so that one of a whole mapping, or of every player, undoes no finer one."""
    return key.count("."), EVERY not in key.split(".")


def _check_design(root: Node, game: Game) -> None:
    sweep, cases = root.entries("sweep"), root.entries("cases")
    count = math.prod(len(listed.value) for listed in sweep.values()) * max(len(cases), 1)
    if count > limits.CELLS:
        many = f"{count:,}" if count < 10**18 else "too many"
        section = "sweep" if sweep else "cases"
        root.value[section].refuse(section, f"{many} cells; the limit is {limits.CELLS:,}.")
    for key, listed in sweep.items():
        _check_key(key, listed, game)
        _refuse_repeats(key, listed)
    for name, case in cases.items():
        for key, node in (case.value or {}).items():
            _check_key(key, node, game)
            if key in sweep:
                node.refuse(key, f"the case '{name}' sets this, but the sweep would override it.")


def _check_key(key: str, node: Node, game: Game) -> None:
    head, known = key.partition(".")[0], game_keys(game)
    if head in Experiment.model_fields:
        node.refuse(key, "this is the same in every cell. To vary it, use `compare`.")
    if head not in known:
        node.refuse(key, f"unknown key '{head}'. {suggest(head, known)}")


def _refuse_repeats(key: str, listed: Node) -> None:
    seen = set()
    for node in listed.value:
        text = one_line(node.plain())
        same = text.removesuffix(".0") if isinstance(node.value, float) else text
        if same in seen:
            node.refuse(key, f"the value {text} is listed twice.")
        seen.add(same)
