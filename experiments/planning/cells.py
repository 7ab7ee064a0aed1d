"""Cross an experiment's cases with its sweep and its settings, and check every cell."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic import ValidationError

from ...model.errors import suggest
from ...model.game import Game
from ...model.settings import is_count, keys_of
from ..waiting import tracked
from . import limits
from .nodes import EVERY, PLAYERS, Node, assign, lies_within, one_line
from .plan import Cell
from .schema import Experiment
from .validation import validate
from .vary.keys import draw_settings, listed_keys, varied_keys, with_ranges

_NARROW = "If `vary` drew this, narrow the range: `uniform` and `normal` take `low` and `high`."
_FRACTION = 1.5


class _Crossing(NamedTuple):
    """A case at one combination of the swept values."""

    case: str | None
    overrides: dict[str, Node]
    swept: dict[str, Node]


def game_keys(game: Game) -> list[str]:
    return list(keys_of(game.settings))


def make_cells(root: Node, game: Game, keys: Experiment) -> tuple[Node, tuple[Cell, ...]]:
    """Return the experiment with its `vary` written out, and its cells."""
    _check_design(root, game, keys)
    base, crossings = root.only(game_keys(game)), list(_crossings(root))
    places = {key: listed.place for key, listed in root.entries("sweep").items()}
    last: list[tuple[str, Node, Node]] = []

    def written(crossing: _Crossing, varied: dict[str, Node]) -> Node:
        node, changes = base, _in_order(crossing, varied)
        for step, (key, value) in enumerate(changes):
            # Neighbouring cells mostly begin with the same changes.
            if step >= len(last) or last[step][0] != key or last[step][1] is not value:
                last[step:] = [(key, value, assign(node, key, value, places.get(key, value.place)))]
            node = last[step][2]
        return node

    def cell(number: int, crossing: _Crossing, setting: int | None, drawn: dict[str, Node]) -> Cell:
        node = written(crossing, drawn)
        swept, varied = (Node(values, "").plain() for values in (crossing.swept, drawn))
        where = describe_cell(crossing.case, swept, setting)
        context = f"(In the cell with {where}.{f' {_NARROW}' if drawn else ''})" if where else ""
        settings = validate(game.settings, node, context)
        return Cell(number, crossing.case, swept, settings, node.plain(), setting, varied)

    def is_whole(key: str) -> bool:
        trial = {key: Node(_FRACTION, varied_keys(root)[key].place)}
        return key == PLAYERS or _wants_whole_number(game, written(crossings[0], trial))

    def cells(settings: Iterable[tuple[int | None, dict[str, Node]]]) -> tuple[Cell, ...]:
        every = tracked(list(itertools.product(settings, crossings)), "checking the cells")
        return tuple(cell(n, crossing, *setting) for n, (setting, crossing) in enumerate(every))

    if not keys.vary:
        return root, cells([(None, {})])
    if keys.vary.ranges:
        own = varied_keys(root)
        first = draw_settings(own, 1, keys.seed, is_whole)[0] if own else {}
        tables = [cell(0, crossing, None, first).settings for crossing in crossings]
        root = with_ranges(root, game, tables)
    if not varied_keys(root):
        root.value["vary"].refuse("vary", "nothing is varied. Give `keys`, or `ranges: plausible`.")
    drawn = draw_settings(varied_keys(root), keys.vary.settings, keys.seed, is_whole)
    return root, cells(enumerate(drawn))


def describe_cell(case: str | None, swept: dict[str, object], setting: int | None = None) -> str:
    """Such as `case = house, players.me.speed = 1.2`."""
    values = swept if case is None else {"case": case, **swept}
    values = values if setting is None else {**values, "setting": setting}
    return ", ".join(f"{key} = {one_line(value)}" for key, value in values.items())


def _crossings(root: Node) -> Iterator[_Crossing]:
    sweep = root.entries("sweep")
    for case, overrides in _each_case(root.entries("cases")):
        for values in itertools.product(*(listed.value for listed in sweep.values())):
            yield _Crossing(case, overrides, dict(zip(sweep, values, strict=True)))


def _in_order(crossing: _Crossing, varied: dict[str, Node]) -> list[tuple[str, Node]]:
    """Return a cell's overrides in the order in which they apply."""
    chosen = crossing.swept | varied
    # A table's size, or a varied mapping, comes first if it would undo what the case says.
    first = {
        key: node
        for key, node in chosen.items()
        if (key == PLAYERS and is_count(node.value))
        or (key in varied and any(lies_within(own, key) for own in crossing.overrides))
    }
    last = {key: node for key, node in chosen.items() if key not in first}
    stages = first, crossing.overrides, last
    return [(key, stage[key]) for stage in stages for key in sorted(stage, key=_widest_first)]


def _wants_whole_number(game: Game, trial: Node) -> bool:
    try:
        game.settings.model_validate(trial.plain())
    except ValidationError as error:
        return any(m["type"].startswith("int_") and m["input"] == _FRACTION for m in error.errors())
    return False


def _each_case(cases: dict[str, Node]) -> list[tuple[str | None, dict[str, Node]]]:
    """Return each case's name and overrides."""
    return [(name, case.value or {}) for name, case in cases.items()] or [(None, {})]


def _widest_first(key: str) -> tuple[int, bool]:
    """Order overrides so that one of a whole mapping, or of every player, undoes no finer one."""
    return key.count("."), EVERY not in key.split(".")


def _check_design(root: Node, game: Game, keys: Experiment) -> None:
    sweep, cases = root.entries("sweep"), root.entries("cases")
    count = math.prod(len(listed.value) for listed in sweep.values()) * max(len(cases), 1)
    settings = keys.vary.settings if keys.vary else 1
    if count <= limits.CELLS < count * settings:
        root.value["vary"].refuse(
            "vary",
            f"{settings:,} settings of {count:,} cells make {count * settings:,}; the limit is "
            f"{limits.CELLS:,}. Lower `settings` to {limits.CELLS // count:,}.",
        )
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
    _check_varied(root, game)


def _check_varied(root: Node, game: Game) -> None:
    keys = listed_keys(root)
    if len(keys) > limits.VARIED:
        root.value["vary"].refuse("vary", f"{len(keys):,} keys; the limit is {limits.VARIED}.")
    for key, node in varied_keys(root).items():
        _check_key(key, node, game)
        if key in root.entries("sweep"):
            node.refuse(key, "this is both swept and varied. Keep one of the two.")
        for name, case in root.entries("cases").items():
            if key in (case.value or {}):
                node.refuse(key, f"the case '{name}' sets this, but `vary` would override it.")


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
