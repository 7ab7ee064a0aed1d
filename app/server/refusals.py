"""A request that is not carried out, and the checks of what a request says."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from starlette.requests import Request

from cardluck.model.errors import InputError

T = TypeVar("T")

LARGEST_REQUEST = 2**16
_DEEPEST = 4
_KINDS = {int: "a whole number", str: "text", dict: "an object"}


class Refusal(Exception):
    def __init__(self, status: int, error: str, **more: Any) -> None:
        self.status, self.body = status, {"error": error, **more}


@contextmanager
def about(field: str) -> Iterator[None]:
    """Tell the page beside which field of a new game a message belongs."""
    try:
        yield
    except InputError as error:
        raise Refusal(400, str(error), field=field) from None


async def body_of(request: Request) -> dict[str, Any]:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > LARGEST_REQUEST:
            raise Refusal(413, f"That is too long: the limit is {LARGEST_REQUEST >> 10} kB.")
    try:
        body = json.loads(data or "{}")
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict) or not _is_shallow(body, _DEEPEST):
        raise Refusal(400, "The request must be one plain object in JSON.")
    return body


def _is_shallow(content: Any, levels: int) -> bool:
    if not isinstance(content, dict | list):
        return True
    parts = content.values() if isinstance(content, dict) else content
    return levels > 0 and all(_is_shallow(part, levels - 1) for part in parts)


def value(body: Mapping[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    given = default if body.get(key) is None else body[key]
    if type(given) is not kind:
        raise InputError(f"The request needs '{key}', as {_KINDS[kind]}.")
    return given
