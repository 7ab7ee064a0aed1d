"""`--set KEY=VALUE`: change an experiment without editing its file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...model.errors import InputError
from .nodes import Node, assign, from_python, lies_within
from .vary.keys import varied_keys
from .yaml_reader import read_value


class Override(NamedTuple):
    key: str
    node: Node


def parse_override(text: str) -> Override:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        raise InputError(f"--set {text}: write it as KEY=VALUE, such as games=1000.")
    return Override(key, read_value(value, f"--set {text[:80]}", key))


def python_overrides(values: Mapping[str, Any]) -> list[Override]:
    return [Override(str(key), from_python(values[key], f"set[{key!r}]")) for key in values]


def apply(root: Node, override: Override) -> Node:
    """Return the experiment with the override in force, in `sweep`, `cases` and `vary` too."""
    key, node = override
    section, _, rest = key.partition(".")
    if key == "analyses" and isinstance(node.value, str):
        names = [Node(name.strip(), node.place) for name in node.value.split(",")]
        return root.with_entries({key: Node(names, node.place)})
    if section == "sweep" and rest:
        return _put(root, "sweep", rest, node if node.value is None else _as_list(node))
    if section == "cases" and rest:
        return _set_in_case(root, rest, node)
    if section == "vary" and rest.startswith("keys."):
        return _set_range(root, rest.removeprefix("keys."), node)
    if key in varied_keys(root):
        root = _set_range(root, key, replace(node, value=None))
    if any(lies_within(key, outer) for outer in (*root.entries("sweep"), *varied_keys(root))):
        return _pin(root, key, node)
    # A case that replaces `rules` whole would otherwise undo a change to `rules.stack`.
    for name, case in root.entries("cases").items():
        keys = case.value if isinstance(case.value, dict) else {}
        if key not in keys and any(lies_within(key, replaced) for replaced in keys):
            root = _put(root, "cases", name, case.with_entries({key: node}))
    return assign(root, key, node, node.place)


def _as_list(node: Node) -> Node:
    return node if isinstance(node.value, list) else Node([node], node.place)


def _pin(root: Node, key: str, node: Node) -> Node:
    """Sweep `key` over just this value; a list gives several, unless the values are lists."""
    old = root.entries("sweep").get(key)
    lists = old and any(isinstance(value.value, list) for value in _as_list(old).value)
    return _put(root, "sweep", key, Node([node], node.place) if lists else _as_list(node))


def _set_in_case(root: Node, rest: str, node: Node) -> Node:
    cases = root.entries("cases")
    fitting = [name for name in cases if f"{rest}.".startswith(f"{name}.")]
    name = max(fitting, key=len, default=rest.partition(".")[0])
    if name == rest:
        return _put(root, "cases", name, node)
    keys = Node(cases, node.place).entries(name) | {rest[len(name) + 1 :]: node}
    return _put(root, "cases", name, Node(keys, node.place))


def _set_range(root: Node, key: str, node: Node) -> Node:
    """Set one of the keys of `vary`; `null` stops varying it, and `vary` ends with the last."""
    vary = Node(root.entries("vary"), root.value.get("vary", node).place)
    keys = vary.entries("keys") | {key: node}
    if node.value is None and not vary.plain().get("ranges"):
        if key not in vary.entries("keys"):
            node.refuse("vary.keys", f"there is no '{key}' to remove.")
        del keys[key]
        if not keys:
            return root.only(root.value.keys() - {"vary"})
    return root.with_entries({"vary": vary.with_entries({"keys": replace(vary, value=keys)})})


def _put(root: Node, section: str, key: str, node: Node) -> Node:
    """Set one entry of `sweep` or `cases`; `null` removes it."""
    entries = root.entries(section) | {key: node}
    if node.value is None:
        if key not in root.entries(section):
            node.refuse(section, f"there is no '{key}' to remove.")
        del entries[key]
    return root.with_entries({section: replace(root.value.get(section, node), value=entries)})
