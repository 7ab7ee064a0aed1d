"""A cell's settings as a manifest holds them, and how they differ from other settings."""

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from ...model.settings import keys_of
from ..planning.nodes import one_line

_PLAIN = {type(None), bool, int, float, str}
"""Most values are of these types, and to ask for a pydantic class first is slow."""


class Difference(NamedTuple):
    key: str
    """Dotted, such as `players.me.speed`."""
    stored: Any
    current: Any

    def __str__(self) -> str:
        return f"{self.key} is {_brief(self.stored)} there and {_brief(self.current)} here"


def spelt_out(value: Any) -> Any:
    """Return settings as plain values, defaults included."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, BaseModel):
        return {key: spelt_out(item) for key, item in _by_key(value).items()}
    if isinstance(value, dict):
        return {str(key): spelt_out(item) for key, item in value.items()}
    return list(map(spelt_out, value)) if isinstance(value, list | tuple) else value


def share_equal_parts(first: Any, second: Any) -> None:
    """Save memory: let spelt-out settings hold another's mappings and lists, where equal."""
    if type(first) is not type(second) or len(first) != len(second):
        return
    for key, own in second.items() if type(second) is dict else enumerate(second):
        if type(own) in (dict, list):
            other = first.get(key) if type(first) is dict else first[key]
            if own == other:
                second[key] = other
            else:
                share_equal_parts(other, own)


def are_exactly(stored: Any, settings: BaseModel) -> bool:
    """A quick test. Where it fails, `differences` may still find none."""
    return settings.model_dump(by_alias=True, warnings=False) == stored


def differences(stored: Any, current: Any, key: str = "") -> Iterator[Difference]:
    """Compare spelt-out settings with checked ones. Keys that only one side has are passed over."""
    if isinstance(current, BaseModel) and isinstance(stored, dict):
        for name, item in _by_key(current).items():
            if name in stored:
                yield from differences(stored[name], item, f"{key}.{name}".lstrip("."))
    elif (labels := _labels(stored)) and labels == _labels(spelt_out(current)):
        for label, stored_item, item in zip(labels, stored, current, strict=True):
            yield from differences(stored_item, item, f"{key}.{label}")
    elif not _same(stored, plain := spelt_out(current)):
        yield Difference(key, stored, plain)


def fingerprint(value: Any) -> Hashable:
    """Equal for equal settings, and unlike them fit to be a key."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, BaseModel):
        return type(value), *map(fingerprint, _by_key(value).values())
    if isinstance(value, dict):
        return tuple((key, fingerprint(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(fingerprint, value))
    if isinstance(value, set):
        return frozenset(value)
    return value if isinstance(value, Hashable) else repr(value)


def with_newer_defaults(stored: Any, checked: Any) -> Any:
    """Add the plain default of each setting that is newer than the manifest.

    That default stands for how the game was played before. A preset may now give another value.
    """
    if isinstance(checked, list) and isinstance(stored, list):
        return list(map(with_newer_defaults, stored, checked))
    if not (isinstance(checked, BaseModel) and isinstance(stored, dict)):
        return stored
    filled = {}
    for name, field in type(checked).model_fields.items():
        if (key := field.alias or name) in stored:
            filled[key] = with_newer_defaults(stored[key], getattr(checked, name))
        elif name in checked.model_fields_set and not field.is_required():
            filled[key] = spelt_out(field.get_default(call_default_factory=True))
    return filled


def _by_key(settings: BaseModel) -> dict[str, Any]:
    return {key: getattr(settings, name) for key, name in keys_of(type(settings)).items()}


def _labels(value: Any) -> list[str]:
    """Name a list of mappings as dotted keys do: each by its `name`, or else by its index."""
    if not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        return []
    return [str(item.get("name", index)) for index, item in enumerate(value)]


def _same(stored: Any, plain: Any) -> bool:
    """Allow for JSON, which has no sets, enums, paths or infinity, as a user's own game may."""
    if stored == plain:
        return True
    as_json = to_jsonable_python(plain, inf_nan_mode="null", fallback=str)
    if isinstance(plain, set | frozenset) and isinstance(stored, list):
        return sorted(map(str, stored)) == sorted(map(str, as_json))
    return stored == as_json


def _brief(value: Any) -> str:
    if value in (None, {}):
        return "not set"
    named = _labels(value) and all("name" in item for item in value)
    return one_line(_labels(value) if named else _without_unset(value))


def _without_unset(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_unset(item) for key, item in value.items() if item is not None}
    return value
