import json
import runpy
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from cardluck.experiments.planning.sources import JSON_SCHEMA, TEMPLATE, bundled_studies
from cardluck.experiments.planning.yaml_reader import read_yaml

SHIPPED = json.loads(JSON_SCHEMA.read_text(encoding="utf-8"))


def test_the_shipped_schema_is_current():
    Draft7Validator.check_schema(SHIPPED)
    tool = runpy.run_path(str(Path(__file__).parents[3] / "tools/json_schema.py"))
    assert tool["json_schema"]() == SHIPPED, "run: python tools/json_schema.py"


@pytest.mark.parametrize("file", [TEMPLATE, *bundled_studies().values()], ids=lambda f: f.stem)
def test_every_study_fits_the_schema(file):
    Draft7Validator(SHIPPED).validate(read_yaml(file, file.name).plain())


@pytest.mark.parametrize(
    "keys",
    [
        {"game": "ligreto"},
        {"game": "ligretto", "gmaes": 1},
        {"game": "ligretto", "games": 0},
        {"game": "ligretto", "rules": {"stack": 0}},
        {"game": "ligretto", "players": [{"name": "me", "speed": -1}]},
        {"game": "ligretto", "players": [{"name": "me", "speed": {"lognorm": {}}}]},
        {"game": "ligretto", "match": {"rounds": 0}},
        {"game": "freecell", "rules": {"preset": "house"}},
        {"compare": [{"name": "a", "game": "gaps", "match": {}}]},
        {"games": 5},
    ],
    ids=str,
)
def test_the_schema_catches_mistakes(keys):
    assert not Draft7Validator(SHIPPED).is_valid(keys)
