"""Write the JSON Schema with which editors complete and check experiment files."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from cardluck.experiments.planning.schema import Comparison, Experiment
from cardluck.experiments.planning.sources import JSON_SCHEMA
from cardluck.model.games import ALIASES, GAMES, RACES, find_game

_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_KEYS = {"$ref": "#/definitions/keys"}
_ANY_CHOICE = {
    "type": "object",
    "properties": {"choice": {"type": "array", "minItems": 1}},
    "required": ["choice"],
    "additionalProperties": False,
}
_RANGE = {"anyOf": [{"$ref": "#/definitions/Distribution"}, _ANY_CHOICE, {"type": "null"}]}


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False  # it would only repeat the key


def json_schema() -> dict[str, Any]:
    games = {name: find_game(name).settings for name in GAMES}
    models: list[type[BaseModel]] = [Experiment, Comparison, *games.values()]
    references, generated = models_json_schema(
        [(model, "validation") for model in models],
        ref_template="#/definitions/{model}",
        schema_generator=_Untitled,
    )
    definitions = _with_standard_bounds(generated["$defs"])
    keys = {
        model: definitions.pop(references[model, "validation"]["$ref"].rpartition("/")[2])
        for model in models
    }
    common = keys[Experiment]["properties"] | keys[Comparison]["properties"]
    common["game"]["anyOf"] = [{"enum": [*GAMES, *RACES, *ALIASES]}, {"pattern": ":"}]
    common["compare"]["items"] = {"anyOf": [{"type": "string"}, _KEYS]}
    common["shared"] = {"description": common["shared"]["description"], "allOf": [_KEYS]}
    definitions["Vary"]["properties"]["keys"]["anyOf"][0]["additionalProperties"] = _RANGE
    definitions["keys"] = {
        "type": "object",
        "properties": common,
        "allOf": [_for_game(name, keys[games[name]]["properties"], common) for name in games],
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A cardluck experiment",
        "allOf": [_KEYS],
        "oneOf": [{"required": ["game"]}, {"required": ["compare"]}],
        "definitions": definitions,
    }


def _with_standard_bounds(schema: Any) -> Any:
    """pydantic leaves a bound under its own name where a validator stands before it."""
    if isinstance(schema, dict):
        return {_BOUNDS.get(key, key): _with_standard_bounds(item) for key, item in schema.items()}
    return list(map(_with_standard_bounds, schema)) if isinstance(schema, list) else schema


def _for_game(name: str, own: dict[str, Any], common: dict[str, Any]) -> dict[str, Any]:
    """No key of the game's is required, since a sweep or a case may supply it."""
    names = [name, *(alias for alias, game in ALIASES.items() if game == name)]
    names += RACES if name == "ligretto" else ()
    return {
        "if": {"properties": {"game": {"enum": names}}, "required": ["game"]},
        "then": {"properties": dict.fromkeys(common, True) | own, "additionalProperties": False},
    }


if __name__ == "__main__":
    text = json.dumps(json_schema(), indent=1, ensure_ascii=False)
    JSON_SCHEMA.write_text(text + "\n", encoding="utf-8")
