"""`vary`: which keys are uncertain, and their values in each setting."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....model.distributions import Distribution
from ....model.errors import suggest
from ....model.game import Game
from ..nodes import PLAYERS, Node, from_python, lies_within
from ..validation import validate
from .sampling import sobol_shares, values_at

CHOICE = "choice"


def with_ranges(root: Node, game: Game, tables: Sequence[Any]) -> Node:
    """Write the game's ranges out under `keys`, with `null` for each that the experiment sets.

    `tables` are the settings of its cells without those ranges.
    """
    vary, own = root.value["vary"], listed_keys(root)
    named: Node = vary.value["ranges"]
    ranges = getattr(game, "plausible_ranges", None)
    if ranges is None:
        named.refuse("vary.ranges", f"'{game.name}' has none. List your own under `keys`.")
    names = {player.name for table in tables for player in table.players}
    written = {_for_anyone(key, names) for pair in _written(root) for key in _dotted_keys(*pair)}
    bundled = {}
    for key, distribution in ranges(tables).items():
        is_set = any(lies_within(own_key, _for_anyone(key, names)) for own_key in written)
        bundled[key] = from_python(None if is_set else distribution, named.place)
    for key, node in own.items():
        if node.value is None and key not in bundled:
            node.refuse("vary.keys", f"there is no '{key}' to drop. {suggest(key, bundled)}")
    return root.with_entries({"vary": vary.with_entries({"keys": Node(bundled | own, vary.place)})})


def _written(root: Node) -> Iterator[tuple[str, Any]]:
    """Yield every key to which the experiment itself gives a value in some cell, with the value."""
    yield from root.plain().items()
    for case in root.entries("cases").values():
        yield from (case.plain() or {}).items()
    for key, listed in root.entries("sweep").items():
        yield from ((key, value) for value in listed.plain())
    for key, node in varied_keys(root).items():
        yield from ((key, value.plain()) for value in _choices(key, node) or [Node(0, "")])


def _dotted_keys(key: str, value: Any) -> Iterator[str]:
    """Yield the dotted key of every plain value within this one."""
    if isinstance(value, dict | list) and value:
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _dotted_keys(f"{key}.{step}", item)
    else:
        yield key


def _for_anyone(key: str, names: set[str]) -> str:
    """Leave out whose key it is: one player's own time means little unless the table's is fixed."""
    anyone = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), r"\*", r"\d+"])
    return re.sub(rf"^{PLAYERS}\.({anyone})\.", "", key)


def listed_keys(root: Node) -> dict[str, Node]:
    return Node(root.entries("vary"), root.place).entries("keys")


def varied_keys(root: Node) -> dict[str, Node]:
    """Return the distribution of each key that is varied."""
    return {key: node for key, node in listed_keys(root).items() if node.value is not None}


def draw_settings(
    keys: dict[str, Node], count: int, seed: int, is_whole: Callable[[str], bool]
) -> list[dict[str, Node]]:
    """Return each setting's values, placed where their distributions are written."""
    columns = {}
    for key, shares in sobol_shares(list(keys), count, seed).items():
        node = keys[key]
        if choices := _choices(key, node):
            columns[key] = [choices[int(share * len(choices))] for share in shares]
        else:
            values = values_at(shares, validate(Distribution, node, at=key), is_whole(key))
            columns[key] = [replace(node, value=value) for value in values]
    return [{key: columns[key][setting] for key in keys} for setting in range(count)]


def _choices(key: str, node: Node) -> list[Node]:
    """Return the values of a `choice`, which here need not be numbers; none for other shapes."""
    if isinstance(node.value, list):
        node.refuse(key, "write a list as {choice: [a, b]}, or `sweep` it to try every value.")
    if not isinstance(node.value, dict):
        node.refuse(
            key,
            "must be a distribution, such as {uniform: {low: 1, high: 2}} or {choice: [a, b]}. "
            "To fix the value, set it outside `vary`.",
        )
    listed = node.value[CHOICE].value if list(node.value) == [CHOICE] else None
    return listed if isinstance(listed, list) else []
