"""An experiment's values, each knowing where it was written, so that a mistake can be shown."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from os import PathLike, fspath
from typing import Any, NoReturn

from ...model.errors import InputError, suggest
from ...model.settings import default_players, is_count
from . import limits

EVERY = "*"
PLAYERS = "players"
_MOST_SEATED = 100


@dataclass(frozen=True, slots=True)
class Node:
    value: Any
    """A scalar, a list of nodes, or a dict of nodes by text."""
    place: str
    """Such as `lazy.yaml, line 3`. A mapping's value has the place of its key."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def entries(self, key: str) -> dict[str, "Node"]:
        """Return the mapping under `key`; an empty one if something else or nothing is there."""
        node = self.value.get(key)
        return node.value if node and isinstance(node.value, dict) else {}

    def only(self, keys: Iterable[str]) -> "Node":
        wanted = set(keys)
        return Node({key: self.value[key] for key in self.value if key in wanted}, self.place)

    def with_entries(self, entries: Mapping[str, "Node"]) -> "Node":
        return Node({**self.value, **entries}, self.place)

    def label(self, index: int) -> str:
        """Name a list's item as dotted keys do: by its `name`, or else by its index."""
        name = self.value.get("name") if isinstance(self.value, dict) else None
        return name.value if name and isinstance(name.value, str) and name.value else str(index)

    def refuse(self, key: str, cause: str) -> NoReturn:
        raise InputError(": ".join(filter(None, (self.place, key, cause))))


def from_python(value: Any, place: str) -> Node:
    """Wrap what a program passes in place of a file. A node keeps its own place."""
    if isinstance(value, Node):
        return value
    seen = count(1)

    def wrap(item: Any, depth: int) -> Node:
        if depth > limits.NESTING or next(seen) > limits.EXPANDED_VALUES:
            raise InputError(
                f"{place}: past the limit of {limits.NESTING} levels of nesting "
                f"or {limits.EXPANDED_VALUES:,} values."
            )
        if hasattr(item, "tolist"):  # numpy's arrays and numbers
            item = item.tolist()
        if isinstance(item, Mapping):
            return Node({str(key): wrap(item[key], depth + 1) for key in item}, place)
        if isinstance(item, list | tuple | range):
            return Node([wrap(entry, depth + 1) for entry in item], place)
        return Node(fspath(item) if isinstance(item, PathLike) else item, place)

    return wrap(value, 0)


def one_line(value: Any) -> str:
    """Write a plain value on one line, as in a file: `{method: riffle, times: 2}`."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {one_line(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(one_line, value)) + "]"
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value)


def lies_within(key: str, outer: str) -> bool:
    """Whether setting `outer` sets `key` too."""
    steps, outer_steps = key.split("."), outer.split(".")
    return len(steps) >= len(outer_steps) and all(
        wide in (step, EVERY) for step, wide in zip(steps, outer_steps, strict=False)
    )


def _seated(players: Node) -> Node:
    """Write `players: N` out, so that a dotted key can reach each of them."""
    if not is_count(players.value):
        return players
    if not 1 <= players.value <= _MOST_SEATED:
        players.refuse(PLAYERS, f"no game takes {players.value!s:.20} players.")
    return from_python(default_players(int(players.value)), players.place)


def assign(root: Node, key: str, new: Node, place: str) -> Node:
    """Return `root` with `new` at a dotted key, such as `players.me.speed`, written at `place`."""
    written = Node(key, place)
    if key.count(".") >= limits.NESTING:
        written.refuse(key[:60], f"past the limit of {limits.NESTING} levels of nesting.")

    def descend(node: Node | None, rest: str | None, above: str) -> Node:
        if node is not None and rest is not None and above == PLAYERS:
            node = _seated(node)
        if node is not None and rest is not None and isinstance(node.value, list):
            return into_list(node, rest, above)
        if rest is None:
            return new
        if node is not None and isinstance(node.value, str):
            written.refuse(key, f"'{above}' is just '{node.value}'. Write it out as a mapping.")
        if node is None or not isinstance(node.value, dict):
            node = Node({}, place)
        head, dot, tail = rest.partition(".")
        child = descend(node.value.get(head), tail if dot else None, head)
        return node.with_entries({head: child})

    def into_list(node: Node, rest: str, above: str) -> Node:
        labels = [item.label(index) for index, item in enumerate(node.value)]
        # A name may hold dots itself, so the longest that fits is taken.
        fitting = [label for label in (*labels, EVERY) if f"{rest}.".startswith(f"{label}.")]
        if not fitting:
            head = rest.partition(".")[0]
            written.refuse(key, f"there is no '{head}' in {above}. {suggest(head, labels)}")
        head = max(fitting, key=len)
        tail = rest[len(head) + 1 :] if rest != head else None
        items = [
            descend(item, tail, label) if head in (label, EVERY) else item
            for label, item in zip(labels, node.value, strict=True)
        ]
        return Node(items, node.place)

    return descend(root, key, "")
