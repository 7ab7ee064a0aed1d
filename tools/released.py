"""List everything that a user can lean on, a line for each thing.

Run this at a release: it adds the new lines to tests/data/released/surface.txt and removes none.
The cardluck that it describes is the one that its Python imports, from a clone.
"""

import ast
import inspect
import json
import re
import sys
import tempfile
import types
import typing
from collections.abc import Iterable, Iterator, Mapping, Set
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

import typer.main
from pydantic import BaseModel
from typer.testing import CliRunner

import cardluck
import cardluck.analysis
from cardluck.cli.main import app

FOLDER = Path(__file__).parents[1] / "tests" / "data" / "released"
LIST = FOLDER / "surface.txt"
CLONE = Path(cardluck.__file__).parents[1]
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (cardluck, cardluck.analysis)
    for name in module.__all__
}

_REQUIRES = " requires "
_INNER = {"Run": ("plan", "manifest"), "Finding": ("section",)}
"""Fields that are no part of the promise."""
_ESTIMATE = {"value", "low", "high", "n"}
_KINDS = {bool: "true or false", int: "a number", float: "a number", str: "text"}
_VERB = re.compile(" (?:=|is|may be|takes|requires) ")


def surface(scratch: Path) -> set[str]:
    """Describe today's cardluck. Some small runs are played into `scratch`."""
    run = cardluck.run(FOLDER / "sample.yaml", out=scratch / "run", workers=1, progress=False)
    return {*python(), *commands(), *keys(), *analyses(), *stored(run), *printed(run, scratch)}


def broken(released: Set[str], today: Set[str]) -> list[str]:
    """Say what is gone, and what a released call would now have to give."""
    gone = {line for line in released - today - _implied(today) if _REQUIRES not in line}
    known = released | _implied(released)
    asked = {line for line in today - known if line.partition(_REQUIRES)[0] in known}
    return sorted({f"gone: {line}" for line in gone} | {f"new: {line}" for line in asked})


def _implied(lines: Iterable[str]) -> set[str]:
    """`a.b takes c = 1` says too that there are `a` and `a.b`, and that `a.b takes c`."""
    found = set()
    for line in lines:
        path = _VERB.split(line)[0]
        stems = {path[: step.start()] for step in re.finditer(r"[.(\[]", path)}
        found |= {*stems, path, line.partition(" = ")[0]} - {line}
    return found


def python() -> Iterator[str]:
    for name, thing in PUBLIC.items():
        path = f"python {name}"
        yield path
        if inspect.isfunction(thing):
            yield from _function(path, thing)
        elif issubclass(thing, BaseModel | Exception):
            yield from (f"{path} is a kind of {base.__name__}" for base in thing.__mro__[1:-1])
        elif inspect.isclass(thing):
            yield from _members(path, thing, (thing,))
            if thing is cardluck.Game:  # a user's game must have every member
                members = {*_fields(thing), *dir(thing)}
                yield from (f"{path}{_REQUIRES}{key}" for key in members if key[0] != "_")
            elif thing is not cardluck.Run:  # which users are given, and never make
                yield from _parameters(path, thing)


def _function(path: str, function: Any, within: tuple[type, ...] = ()) -> Iterator[str]:
    yield from _parameters(path, function)
    yield from _result(f"{path}()", _hints(function).get("return"), within)


def _parameters(path: str, function: Any) -> Iterator[str]:
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(parameters, start=1):
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
            yield f"{path} takes {parameter.name}{default}"
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            yield f"{path} takes as argument {place} {parameter.name}"
        if parameter.default is parameter.empty and "VAR" not in parameter.kind.name:
            yield f"{path}{_REQUIRES}{parameter.name}"


def _result(path: str, kind: Any, within: tuple[type, ...]) -> Iterator[str]:
    """Follow an annotation. A class that has no public name is known only by the way to it."""
    yield path
    origin = within[-1] if kind is typing.Self else typing.get_origin(kind) or kind
    if public := [name for name, thing in PUBLIC.items() if thing is origin]:
        yield f"{path} is {public[0]}"
    elif getattr(origin, "__module__", "").startswith("cardluck") and inspect.isclass(origin):
        if issubclass(origin, Enum):
            yield from (f"{path} may be {member.value!r}" for member in origin)
        elif origin not in within:
            yield from _members(path, origin, (*within, origin))
    elif origin is typing.Literal:
        yield from (f"{path} may be {value!r}" for value in typing.get_args(kind))
    elif inspect.isclass(origin) and issubclass(origin, Iterable):
        for item in typing.get_args(kind)[issubclass(origin, Mapping) :]:
            yield from _result(f"{path}[]", item, within)
    elif origin in (types.UnionType, typing.Union):
        for choice in typing.get_args(kind):
            yield from _result(path, choice, within)


def _members(path: str, kind: type, within: tuple[type, ...]) -> Iterator[str]:
    for name, hint in _fields(kind).items():
        yield from _result(f"{path}.{name}", hint, within)
    for name, member in inspect.getmembers_static(kind):
        function = getattr(member, "fget", None) or getattr(member, "func", member)
        if name.startswith("_") or not inspect.isfunction(function):
            continue
        if function is member:
            yield from _function(f"{path}.{name}", member, within)
        else:  # a property
            yield from _result(f"{path}.{name}", _hints(function).get("return"), within)


def _fields(kind: type) -> dict[str, Any]:
    hidden = _INNER.get(kind.__name__, ())
    return {
        name: hint
        for name, hint in _hints(kind).items()
        if not name.startswith("_") and name not in hidden
    }


def _hints(thing: Any) -> dict[str, Any]:
    homes = [base.__module__ for base in getattr(thing, "__mro__", [thing])]
    names = {key: value for home in homes[::-1] for key, value in _names_in(home).items()}
    return typing.get_type_hints(thing, localns=names)


@cache
def _names_in(module: str) -> dict[str, Any]:
    """A module's names, with those that it imports only for the type checker."""
    if not module.startswith("cardluck"):
        return {}
    names = dict(vars(sys.modules[module]))
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            exec(compile(ast.Module(node.body, []), module, "exec"), names)
    return names


def commands() -> Iterator[str]:
    program: Any = typer.main.get_command(app)
    for name, command in {"cardluck": program, **program.commands}.items():
        path, arguments = f"command {name}", 0
        yield path
        for parameter in command.params:
            flags = [*parameter.opts, *parameter.secondary_opts]
            if parameter.param_type_name == "argument":
                arguments += 1
                flags = [f"argument {arguments}"]
                yield f"{path} takes {flags[0]}"
            else:
                value = "" if parameter.is_flag else " VALUE" + "..." * parameter.multiple
                default = "" if parameter.required else f" = {parameter.default!r}"
                yield from (f"{path} takes {flag}{value}{default}" for flag in flags)
            if parameter.required:
                yield f"{path}{_REQUIRES}{flags[0]}"
    yield from (f"study {name}" for name in cardluck.studies())


def keys() -> Iterator[str]:
    """Read the experiment keys from the JSON Schema, which a test holds to the source."""
    schema = json.loads((CLONE / "experiments" / "experiment.schema.json").read_text("utf-8"))
    definitions = schema["definitions"]

    def walk(path: str, node: Any) -> Iterator[str]:
        yield path
        name = node.get("$ref", "").rpartition("/")[2]
        if name == "Distribution":
            yield f"{path} may be drawn"
        elif name and name != "keys":
            yield from walk(path, definitions[name])
        if node.get("default") is not None:
            yield f"{path} = {json.dumps(node['default'])}"
        yield from (f"{path} may be {value!r}" for value in node.get("enum", ()))
        yield from (f"{path}{_REQUIRES}{key}" for key in node.get("required", ()))
        for choice in node.get("anyOf", ()):
            yield from walk(path, choice)
        if "items" in node:
            yield from walk(f"{path}[]", node["items"])
        for key, inner in node.get("properties", {}).items():
            if inner is not True:
                yield from walk(f"{path}.{key}", inner)

    yield from walk("key experiment", definitions["keys"])
    yield from walk("key distribution", definitions["Distribution"])
    for game in definitions["keys"]["allOf"]:
        yield from walk(f"key {game['if']['properties']['game']['enum'][0]}", game["then"])


def analyses() -> Iterator[str]:
    """Read the options from the reference's tables, which a test holds to the source."""
    page = (CLONE / "docs" / "reference" / "analyses.md").read_text("utf-8")
    for name, text in re.findall(r"^## `(\w+)`(.*?)(?=^## |\Z)", page, re.MULTILINE | re.DOTALL):
        yield f"analysis {name}"
        for key, value, default in re.findall(r"^\| `(.+?)` \|(.*?)\|(.*?)\|", text, re.MULTILINE):
            path = f"analysis {name}.{key}"
            yield path
            yield from (f"{path} may be {choice!r}" for choice in re.findall("`(.+?)`", value))
            if default.strip() == "required":
                yield _REQUIRES.join(path.rsplit(".", 1))
            elif default.strip():
                yield f"{path} = {default.strip(' `')}"


def stored(run: cardluck.Run) -> Iterator[str]:
    """The files of a run folder: their columns, and their JSON keys."""
    manifest, summary = (
        json.loads((run.path / name).read_text("utf-8"))
        for name in ("manifest.json", "summary.json")
    )
    for found in summary["analyses"]:
        yield from _json(f"estimates {found['analysis']}", found["estimates"])
        found["estimates"] = None
    for table in manifest["tables"]:
        for name, values in run.rows(table=table).items():
            path = f"column {manifest['game']} {table}.{name}"
            yield f"{path} is {manifest['tables'][table][name]}"
            if values.dtype == "category" and name not in ("player", "case", "strategy"):
                yield from (f"{path} may be {label!r}" for label in values.cat.categories)
    # The keys inside these are the experiment's keys and the columns, which are listed as such.
    manifest |= {"experiment": None, "tables": None}
    for cell in manifest["cells"]:
        cell["settings"] = dict.fromkeys(cell["settings"])
    yield from _json("file manifest", manifest)
    yield from _json("file summary", summary)
    for part in run.parts:
        yield from stored(part)


def printed(run: cardluck.Run, scratch: Path) -> Iterator[str]:
    """The JSON that commands print."""
    parts = {part.path.name: part.path for each in run.parts for part in (each, *each.parts)}
    for words in (
        ["worse", "--wins", "3", "--losses", "5", "--json"],
        ["worse", "--wins", "3", "--losses", "5", "--gap-sd", "1", "--json"],
        ["scores", "example:wide", "--out", scratch / "scores", "--json"],
        ["scores", "example:long", "--no-report", "--json"],
        ["scores", "example:log", "--no-report", "--json"],
    ):
        yield from _json(f"json {words[0]}", json.loads(_output(words)))
    summary = json.loads((scratch / "scores" / "summary.json").read_bytes())
    yield from _json("file scores", dict.fromkeys(summary))  # the same as the JSON printed
    for game in ("klondike", "freecell", "gaps"):
        solve = ["solve", game, "--random", "2", "--nodes", "10000", "--workers", "1", "--json"]
        for words in (solve, ["deals", parts[game]]):
            for line in _output(words).splitlines():
                yield from _json(f"json {words[0]} {game}", json.loads(line))


def _output(words: list[Any]) -> str:
    outcome = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert outcome.exit_code == 0, (words, outcome.output)
    return outcome.stdout


def _json(path: str, value: Any) -> Iterator[str]:
    yield path
    if isinstance(value, dict):
        shared = _ESTIMATE if value.keys() >= _ESTIMATE else set()
        if shared:
            yield f"{path} is {{value, low, high, n}}"
        for key in value.keys() - shared:
            yield from _json(f"{path}.{key}", value[key])
    elif isinstance(value, list):
        for item in value:
            yield from _json(f"{path}[]", item)
    elif type(value) in _KINDS:
        yield f"{path} is {_KINDS[type(value)]}"


def released() -> set[str]:
    return set(LIST.read_text("utf-8").splitlines())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lines = surface(Path(folder)) | (released() if LIST.exists() else set())
    LIST.write_text("".join(f"{line}\n" for line in sorted(lines - _implied(lines))), "utf-8")
