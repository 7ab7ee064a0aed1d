"""Write docs/reference from the docstrings of keys, commands, columns and public functions."""

import dataclasses
import inspect
import json
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from types import FunctionType
from typing import Any

import typer.main
from pydantic import BaseModel

import cardluck
import cardluck.analysis
from cardluck.cli.main import app
from cardluck.experiments.planning.columns import CASE, CELL, REPLICATES, SETTING
from cardluck.experiments.planning.schema import Comparison, Experiment, Heading
from cardluck.model.distributions import Distribution
from cardluck.model.game import RESULTS, Column
from cardluck.model.games import GAMES, find_game
from cardluck.questions.table import NAMES, find_analysis
from cardluck.reports.formats.markdown import table

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
_NOTICE = "<!-- `make docs` writes this page from the source's docstrings. -->"
_TYPES = {"integer": "whole number", "string": "text", "boolean": "true or false", "object": "keys"}
_BOUNDS = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
_INNER = ("plan", "manifest", "section")
"""Fields of `Run` and `Finding` that are no part of the promise."""
_SOLITAIRES = GAMES[1:]

Schema = Mapping[str, Any]


def pages() -> dict[str, str]:
    parts = {"keys": _keys, "analyses": _analyses, "commands": _commands}
    parts |= {"columns": _columns, "python": _python}
    return {f"{name}.md": "\n\n".join([_NOTICE, *page()]) + "\n" for name, page in parts.items()}


def _line(text: str | None) -> str:
    return " ".join((text or "").split()).replace("|", "\\|")


def _keys() -> Iterator[str]:
    yield "# Experiment keys"
    yield "A dotted key is a key inside another. A number marked *drawn* may be a distribution."
    yield from ("## Every experiment", _key_table(Experiment))
    yield from ("## Comparisons", _key_table(Comparison, leave=tuple(Heading.model_fields)))
    yield from ("## Distributions", _key_table(Distribution))
    yield from ("## Ligretto, Dutch Blitz and Nertz", _key_table(find_game("ligretto").settings))
    yield from ("## Solitaire players", _key_table(find_game("gaps").settings, leave=("rules",)))
    for name in _SOLITAIRES:
        settings = find_game(name).settings
        yield from (f"## Rules of `{name}`", _key_table(settings, leave=("players",)))


def _key_table(model: type[BaseModel], leave: tuple[str, ...] = ()) -> str:
    schema = model.model_json_schema()
    wanted = {key: value for key, value in schema["properties"].items() if key not in leave}
    rows = list(_key_rows("", {**schema, "properties": wanted}, schema.get("$defs", {}), {}))
    return table(["Key", "Value", "Default", "Meaning"], rows) if rows else "It has no options."


def _key_rows(
    prefix: str, schema: Schema, definitions: Schema, listed: dict[str, str]
) -> Iterator[list[str]]:
    """Walk nested keys. A set of keys that occurs again refers to where it is `listed`."""
    for name, field in schema["properties"].items():
        key, inner = prefix + name, _inner_model(field)
        default = "" if field.get("default") in (None, "") else f"`{json.dumps(field['default'])}`"
        default = "required" if name in schema.get("required", ()) else default.replace('"', "")
        value = f"as `{listed[inner]}`" if inner in listed else _value(field)
        yield [f"`{key}`", value, default, _line(field.get("description"))]
        if inner and inner not in listed:
            listed[inner] = key
            step = ".NAME." if name == "players" else "."
            yield from _key_rows(key + step, definitions[inner], definitions, listed)


def _inner_model(field: Schema) -> str:
    names = re.findall(r'"#/\$defs/(\w+)"', json.dumps(field))
    return next((name for name in names if name != Distribution.__name__), "")


def _value(field: Schema) -> str:
    if "anyOf" in field:
        kinds = " or ".join(dict.fromkeys(filter(None, map(_value, field["anyOf"]))))
        return kinds.replace(" or *drawn*", ", *drawn*")
    if "$ref" in field:
        return "*drawn*" if field["$ref"].endswith(Distribution.__name__) else "keys"
    if "enum" in field or "const" in field:
        return ", ".join(f"`{name}`" for name in field.get("enum") or [field["const"]])
    kind = field.get("type", "null")
    if kind == "array":
        return f"list of {_value(field.get('items', {}))}".removesuffix(" of ")
    bounds = ", ".join(f"{sign} {field[key]:,}" for key, sign in _BOUNDS.items() if key in field)
    return "" if kind == "null" else f"{_TYPES.get(kind, kind)} {bounds}".strip()


def _analyses() -> Iterator[str]:
    yield "# Analyses and their options"
    yield (
        "List them under `analyses`, as `NAME` or `NAME: {OPTION: VALUE}`, or give them to "
        "`cardluck report --analysis`. [Statistics](../statistics.md) has their methods and limits."
    )
    for name in NAMES:
        analysis = find_analysis(name)
        yield from (f"## `{name}`", analysis.summary, _key_table(analysis.options))


def _commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Results go to standard output, progress and warnings to standard error. The exit status "
        "is 0, or 2 for bad input, or 130 after Ctrl-C. Compiled code is kept in the user's cache "
        "folder, or in the folder that the environment variable `CARDLUCK_CACHE` names. "
        "`cardluck --version` prints the version, which Python has as `cardluck.__version__`."
    )
    program: Any = typer.main.get_command(app)
    for name, command in program.commands.items():
        yield from (f"## `cardluck {name}`", _line(command.help))
        if rows := [[f"`{_line(_usage(p))}`", _line(p.help)] for p in command.params]:
            yield table(["Argument", "Meaning"], rows)


def _usage(parameter: Any) -> str:
    placeholder = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return placeholder
    names = " / ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {placeholder}"


def _columns() -> Iterator[str]:
    yield "# Columns"
    yield "## Every table"
    yield _column_table({"cell": CELL, "case": CASE, "setting": SETTING} | REPLICATES)
    yield (
        "Each swept key is a column too, under its dotted name. So is each drawn setting, under "
        "its own name, such as `speed`, `shuffle_times` or `lay_react`."
    )
    ligretto, gaps = find_game("ligretto"), find_game("gaps")
    keys = {"players": [{"name": "a"}, {"name": "b"}], "record": ["landings", "decks"]}
    for name, columns in ligretto.tables(ligretto.settings.model_validate(keys)).items():
        yield from (f"## Ligretto: `{name}`", _column_table(columns))
    yield "## Solitaires: `results`"
    yield "A row for each player and deal. Only Gaps has `last_deal`."
    yield _column_table(gaps.tables(gaps.settings())[RESULTS])


def _column_table(columns: Mapping[str, Column]) -> str:
    rows = []
    for name, column in columns.items():
        labels = () if name in ("player", "strategy") else column.labels
        kind = ", ".join(f"`{label}`" for label in labels) or column.dtype
        kind = "text" if column.dtype == "str" or (column.labels and not labels) else kind
        rows.append([f"`{name}`", kind, _line(column.meaning)])
    return table(["Column", "Type", "Meaning"], rows)


def _python() -> Iterator[str]:
    yield "# Python"
    yield (
        "These names, from `cardluck` and `cardluck.analysis`, keep working in every later "
        "release, and so do the fields of their results. Everything else in the package may change."
    )
    for module in (cardluck, cardluck.analysis):
        yield f"## `{module.__name__}`"
        for name in sorted(module.__all__, key=lambda name: (name[0].isupper(), name)):
            yield from _public(name, getattr(module, name))


def _public(name: str, thing: Any) -> Iterator[str]:
    yield f"### `{name}`"
    if inspect.isfunction(thing):
        yield f"`{name}{_signature(thing)}`"
    yield inspect.cleandoc(thing.__doc__)
    if inspect.isclass(thing) and not issubclass(thing, BaseModel | Exception):
        fields = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        names = [f.name for f in fields if f.name not in _INNER and f.name[0] != "_"]
        names = names or getattr(thing, "_fields", [])
        members = [f"- Fields: {', '.join(f'`{field}`' for field in names)}"] if names else []
        ours = [kind for kind in reversed(thing.__mro__) if kind.__module__.startswith("cardluck")]
        for key, member in [item for kind in ours for item in vars(kind).items()]:
            if key[0] != "_" and isinstance(member, FunctionType | property | cached_property):
                call = _signature(member) if inspect.isfunction(member) else ""
                members.append(f"- `{key}{call}` {_line(member.__doc__)}".strip())
        if members:
            yield "\n".join(members)


def _signature(function: Any) -> str:
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return str(inspect.Signature(bare))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for file, text in pages().items():
        (FOLDER / file).write_text(text, "utf-8")
