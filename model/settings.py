"""The base of everything that a user can set: strict, frozen, and helpful about mistakes."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, NoReturn, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import InitErrorDetails, PydanticCustomError

from .errors import suggest

KeyPath = Sequence[str | int]
Blank = TypeVar("Blank", bound=BaseModel)


def reject(path: KeyPath, cause: str) -> NoReturn:
    """Inside a validator, fail at `path` below the value being checked, so its line is found."""
    error = PydanticCustomError("rejected", "{cause}", {"cause": cause})
    details = InitErrorDetails(type=error, loc=tuple(path), input=None)
    raise ValidationError.from_exception_data("settings", [details])


_SCHEMA_BOUNDS = {"ge": "minimum", "le": "maximum"}


def _name_bounds(schema: dict[str, Any]) -> None:
    """pydantic leaves the bounds of a `Whole` under names that JSON Schema does not know."""
    for field in schema.get("properties", {}).values():
        for kind in (field, *field.get("anyOf", ())):
            for ours in sorted(_SCHEMA_BOUNDS.keys() & kind.keys()):
                kind[_SCHEMA_BOUNDS[ours]] = kind.pop(ours)


class Settings(BaseModel):
    """Keys from an experiment file. A docstring under a field is its entry in the reference."""

    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,
        json_schema_extra=_name_bounds,
    )

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, given: Any) -> Any:
        if isinstance(given, dict):
            known = keys_of(cls)
            for key in given:
                if key not in known:
                    reject([str(key)], f"unknown key '{key}'. {suggest(key, known)}")
        return given


@cache
def keys_of(model: type[BaseModel]) -> dict[str, str]:
    """Return the name of each field, by its key in a file."""
    return {field.alias or name: name for name, field in model.model_fields.items()}


def shared(model: type[Blank]) -> Callable[[], Blank]:
    """A `default_factory` for keys that are all unset. One frozen instance serves every cell."""
    return cache(lambda: model())


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


WHOLE = BeforeValidator(_whole)
Whole = Annotated[int, WHOLE]
"""An integer, which YAML may spell `1e6`; never `true`."""


def is_count(value: Any) -> bool:
    """Whether `Whole` takes this."""
    return type(_whole(value)) is int


def default_players(count: int) -> list[dict[str, str]]:
    """Return what `players: N` stands for."""
    return [{"name": f"player {number}"} for number in range(1, count + 1)]


def any_case(names: Any) -> BeforeValidator:
    """For a `Literal` of names: take any letter case, and suggest the nearest to a wrong one."""
    valid = get_args(names)

    def check(value: Any) -> Any:
        if not isinstance(value, str):
            return value
        name = value.strip().casefold()
        if name not in valid:
            reject([], f"unknown name '{value}'. {suggest(value, valid)}")
        return name

    return BeforeValidator(check)
