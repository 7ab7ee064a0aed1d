"""Read YAML 1.2 into nodes, from the parser's events, so that limits apply before harm is done."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from ...model.errors import InputError
from . import limits
from .nodes import Node
from .text import read_text

DECIMAL_COMMA = "Write decimals with a point (1.5) and thousands with no comma (20000 or 20_000)."

_TEXT_KEYS = ("name", "title", "description")
"""What is written under these is text, even `2024` or `true`."""
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_WHOLE = re.compile(r"[-+]?[0-9]+(_[0-9]+)*")
_DECIMAL = re.compile(r"[-+]?([0-9][0-9_]*\.?|\.[0-9])[0-9_]*([eE][-+]?[0-9]+)?")
_LONGEST_NUMBER = 100
_ODD_SPACES = str.maketrans("\u00a0\u202f", "  ", "\u200b")  # pasted from pages and documents


def read_yaml(path: Path, shown_as: str) -> Node:
    text = read_text(path, limits.FILE_BYTES).translate(_ODD_SPACES)
    return _Reader(text, shown_as, numbered=True).document()


def read_value(text: str, place: str, key: str = "") -> Node:
    """Read the value of `key` as it is typed on a command line."""
    return _Reader(text, place, numbered=False).document(key.rpartition(".")[2] in _TEXT_KEYS)


class _Reader:
    def __init__(self, text: str, origin: str, numbered: bool) -> None:
        self._text, self._origin, self._numbered = text, origin, numbered
        self._events: Iterator[Any] = YAML(typ="safe", pure=True).parse(text)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._written = self._expanded = self._deepest = 0

    def document(self, as_text: bool = False) -> Node:
        root = None
        with warnings.catch_warnings(action="ignore"):
            while not isinstance(event := self._next(), events.StreamEndEvent):
                if isinstance(event, events.NodeEvent):
                    node = self._node(event, 0, as_text)
                    if root is not None and node.value is not None:
                        self._refuse(event, "a second document begins here; a file holds one.")
                    root = root or node
        return root or Node(None, self._origin)

    def _next(self) -> Any:
        try:
            return next(self._events)
        except (YAMLError, AssertionError, ValueError, OverflowError) as error:
            raise InputError(self._explain(error)) from None

    def _explain(self, error: Exception) -> str:
        marks = [getattr(error, name, None) for name in ("context_mark", "problem_mark")]
        lines = [mark.line for mark in marks if mark]
        lines = lines or [self._text.count("\n", 0, getattr(error, "position", 0))]
        if "\t" in "".join(self._text.split("\n")[lines[-1] : lines[-1] + 1]):
            return f"{self._place(lines[-1])}: this line has a tab. YAML takes only spaces."
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        if lines[0] != lines[-1]:
            cause += f", in what begins on line {lines[0] + 1}"
        return f"{self._place(lines[-1])}: this is not valid YAML: {cause}."

    def _place(self, line: int) -> str:
        return f"{self._origin}, line {line + 1}" if self._numbered else self._origin

    def _refuse(self, event: Any, cause: str) -> NoReturn:
        raise InputError(f"{self._place(event.start_mark.line)}: {cause}")

    def _count(self, event: Any, size: int, depth: int) -> None:
        self._written += 1
        self._expanded += size
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            self._refuse(event, f"nested too deeply; the limit is {limits.NESTING} levels.")
        if self._written > limits.VALUES:
            self._refuse(event, f"too many values; the limit is {limits.VALUES:,}.")
        if self._expanded > limits.EXPANDED_VALUES:
            most = limits.EXPANDED_VALUES
            self._refuse(event, f"the aliases stand for too many values; the limit is {most:,}.")

    def _node(self, event: Any, depth: int, as_text: bool = False) -> Node:
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                self._refuse(event, f"the alias *{event.anchor} has no complete anchor above it.")
            node, size, height = self._anchors[event.anchor]
            self._count(event, size, depth + height)
            return node
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            self._refuse(event, f"an experiment takes no tags, such as '{event.tag}'.")
        expanded, deepest, self._deepest = self._expanded, self._deepest, 0
        self._count(event, 1, depth)
        value: Any
        if isinstance(event, events.MappingStartEvent):
            value = self._mapping(depth + 1)
        elif isinstance(event, events.SequenceStartEvent):
            value = self._sequence(depth + 1)
        elif event.style or event.tag or (as_text and event.value):
            # An escape can spell half a character, which could not be stored.
            value = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        else:
            value = _scalar(event.value)
        node = Node(value, self._place(event.start_mark.line))
        if event.anchor:
            self._anchors[event.anchor] = node, self._expanded - expanded, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while not isinstance(event := self._next(), events.MappingEndEvent):
            key = self._node(event, depth, as_text=True)
            if not isinstance(key.value, str):
                self._refuse(event, "a key must be a plain name.")
            if key.value in entries:
                first = entries[key.value].place.rpartition(", ")[2]
                self._refuse(event, f"duplicate key '{key.value}'; it is also at {first}.")
            node = self._node(self._next(), depth, as_text=key.value in _TEXT_KEYS)
            if node.value is None and self._follows_decimal_comma(event):
                before = next(reversed(entries), "")
                self._refuse(event, f"{before}: the number has a decimal comma. {DECIMAL_COMMA}")
            entries[key.value] = replace(node, place=key.place)
        return {**_merged(entries.pop("<<")), **entries} if "<<" in entries else entries

    def _sequence(self, depth: int) -> list[Node]:
        items, tight = [], []
        while not isinstance(event := self._next(), events.SequenceEndEvent):
            items.append(self._node(event, depth))
            tight.append(self._follows_decimal_comma(event))
        # [1,2,3] is three numbers, but [0,5, 1, 1,5] was hardly meant as five.
        pairs_only = not any(first and second for first, second in pairwise(tight))
        whole = all(isinstance(item.value, int) for item in items)
        if whole and pairs_only and any(tight) and not all(tight[1:]):
            self._refuse(
                event,
                f"this list seems to have decimal commas. {DECIMAL_COMMA} "
                "If they are whole numbers, put a space after every comma.",
            )
        return items

    def _follows_decimal_comma(self, event: Any) -> bool:
        at = event.start_mark.index
        return re.fullmatch(r"\d,\d", self._text[max(at - 2, 0) : at + 1]) is not None


def _scalar(text: str) -> Any:
    if text.lower() in _WORDS:
        return _WORDS[text.lower()]
    number = text.replace("−", "-")
    if len(number) <= _LONGEST_NUMBER and _DECIMAL.fullmatch(number):
        return (int if _WHOLE.fullmatch(number) else float)(number.replace("_", ""))
    return text


def _merged(node: Node) -> dict[str, Node]:
    """Return the entries that the merge key `<<` brings in. An earlier mapping wins."""
    entries: dict[str, Node] = {}
    for source in node.value if isinstance(node.value, list) else [node]:
        if not isinstance(source.value, dict):
            node.refuse("<<", "only mappings can be merged.")
        entries = source.value | entries
    return entries
