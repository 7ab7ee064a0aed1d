"""Check nodes against a settings model, and put the first mistake in a user's words."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ...model.errors import suggest
from .nodes import Node, one_line
from .yaml_reader import DECIMAL_COMMA

Model = TypeVar("Model", bound=BaseModel)

_NEEDS = {
    "int_type": "a whole number",
    "float_type": "a number",
    "finite_number": "a finite number",
    "bool_type": "true or false",
    "string_type": "text",
    "list_type": "a list, such as [a, b]",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "a mapping, such as {key: value}",
    "model_type": "a mapping, such as {key: value}",
    "literal_error": "{expected}",
    "greater_than": "above {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "below {lt}",
    "less_than_equal": "at most {le}",
    "too_short": "a list of at least {min_length}",
    "too_long": "a list of at most {max_length}",
}
_LONGEST_QUOTE = 60


def validate(model: type[Model], node: Node, context: str = "", at: str = "") -> Model:
    """Return the checked settings, or raise InputError with the place, key and cause.

    `context` follows the cause, and `at` is the node's own key.
    """
    try:
        settings = model.model_validate(node.plain())
    except ValidationError as error:
        _refuse(node, error.errors(), context, at)
    return settings


def _refuse(node: Node, mistakes: list[ErrorDetails], context: str, at: str) -> NoReturn:
    # A value that fits no member of a union fails once for each; the deepest got furthest.
    rivals = [other for other in mistakes if other["loc"][:1] == mistakes[0]["loc"][:1]]
    mistake = max(rivals, key=lambda details: len(details["loc"]))
    found, keys = _locate(node, mistake["loc"])
    if mistake["type"] == "missing":
        cause = f"the key '{mistake['loc'][-1]}' is missing."
    else:
        cause = _cause(mistake)
    found.refuse(".".join([at, *keys] if at else keys), f"{cause} {context}".strip())


def refuse_unknown_keys(node: Node, known: Iterable[str]) -> None:
    known = list(known)
    for key, child in node.value.items():
        if key not in known:
            child.refuse("", f"unknown key '{key}'. {suggest(key, known)}")


def _locate(node: Node, steps: Sequence[str | int]) -> tuple[Node, list[str]]:
    """Follow an error's path as far as it was written, passing over the names of union members."""
    keys = []
    for step in steps:
        if isinstance(node.value, dict) and step in node.value:
            node = node.value[step]
            keys.append(str(step))
        elif isinstance(node.value, list) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            keys.append(node.label(step))
    return node, keys


def _cause(mistake: ErrorDetails) -> str:
    if mistake["type"] not in _NEEDS:
        cause = mistake["msg"].removeprefix("Value error, ")
        return cause if cause.endswith((".", "?")) else f"{cause}."
    need, given = _NEEDS[mistake["type"]], mistake["input"]
    for name, bound in mistake.get("ctx", {}).items():
        need = need.replace(f"{{{name}}}", _quote(bound) if name != "expected" else bound)
    cause = f"must be {need}, not {_quote(given)}."
    if isinstance(given, str) and re.fullmatch(r"[-+]?[\d.; ]*,\d[\d,.; ]*", given):
        return f"{cause} Is that a decimal comma? {DECIMAL_COMMA}"
    if isinstance(given, str) and re.fullmatch(r"-?\d{1,20}(\.\d+)?|true|false", given):
        return f"{cause} Write it without quotes."
    return cause


def _quote(value: Any) -> str:
    if value is None:
        return "empty"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value:,}".removesuffix(".0")
    text = one_line(value)
    text = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
    return f"'{text}'" if isinstance(value, str) else text
