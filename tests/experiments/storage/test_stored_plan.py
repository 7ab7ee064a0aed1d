"""A stored run keeps its meaning when a later release changes a default, a preset or a limit."""

import contextlib
import dataclasses
import enum
import json
import math
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field, field_validator, model_validator

import cardluck
from cardluck import InputError
from cardluck.experiments.planning import limits
from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.planning.schema import Experiment, Replicates
from cardluck.model.games import find_game

STORED = Path(__file__).parents[2] / "data/runs"


@dataclasses.dataclass
class Board:
    width: int = 3


def settings_of(plan):
    return [cell.settings.model_dump() for cell in plan.cells]


@pytest.mark.parametrize("game", ["ligretto", "klondike", "freecell", "gaps"])
def test_with_nothing_changed_the_stored_plan_is_the_files(game):
    stored, planned = (
        cardluck.load(STORED / game).plan,
        make_plan(STORED / game / "experiment.yaml"),
    )
    assert settings_of(stored) == settings_of(planned)
    planned.tables["results"].pop("built", None)  # a column added since
    for name in vars(stored).keys() - {"cells", "analyses"}:
        assert getattr(stored, name) == getattr(planned, name)
    for cell in stored.cells:
        assert stored.game.settings.model_validate(cell.written) == cell.settings


def test_a_changed_preset_changes_neither_settings_nor_replay(tmp_path, change_house):
    folder = shutil.copytree(STORED / "ligretto", tmp_path / "run")
    before = str(cardluck.replay(folder, 0, 1, page=False))
    change_house(stack=13)
    assert make_plan(folder / "experiment.yaml").cells[0].settings.rules.stack == 13
    assert [cell.settings.rules.stack for cell in cardluck.load(folder).plan.cells] == [
        20,
        20,
        10,
        10,
    ]
    assert str(cardluck.replay(folder, 0, 1, page=False)) == before
    with pytest.raises(InputError, match=r"rules\.stack is 20 there and 13 here"):
        cardluck.run(folder / "experiment.yaml", out=folder)


def test_a_changed_default_does_not_change_the_rules_of_exported_deals(change_default):
    before = cardluck.deals(STORED / "gaps")
    game = find_game("gaps")
    change_default(game.solitaire.rules, "deals", 5, within=[game.settings])
    assert make_plan({"game": "gaps", "rules": {}}).cells[0].settings.rules.deals == 5
    assert cardluck.deals(STORED / "gaps") == before


@pytest.mark.parametrize("games", [50, 60])
def test_after_a_changed_default_the_same_file_is_refused(play, toy_rules, snapshot, games):
    old = play()
    before = snapshot()
    toy_rules(bonus=(float | None, 2.0))  # no row shows it, so only the settings can tell
    assert settings_of(cardluck.load(old.path).plan) == settings_of(old.plan)
    with pytest.raises(InputError, match=r"rules\.bonus is not set there and 2\.0 here"):
        play(games=games)
    assert snapshot() == before
    assert play(games=60, rules={"bonus": None}).games_stored(0) == 60


def test_a_changed_default_does_not_hide_columns(play, toy_rules):
    toy_rules(coins=(int, 3))
    old = play()
    rows = old.rows()
    toy_rules(coins=(int, 1))
    assert cardluck.load(old.path).rows().equals(rows)


def test_a_newer_setting_takes_its_plain_default_and_not_a_presets(play, toy_rules):
    def preset(cls, given):
        return {"jokers": 2} | given if given.get("coins") == 2 else given

    old = play(sweep={"rules.coins": [1, 2]})
    toy_rules({"preset": model_validator(mode="before")(preset)}, jokers=(int, 0))
    assert [cell.settings.rules.jokers for cell in cardluck.load(old.path).plan.cells] == [0, 0]
    with pytest.raises(InputError, match=r"rules\.jokers is 0 there and 2 here"):
        play(sweep={"rules.coins": [1, 2]})
    assert play(sweep={"rules.coins": [1, 2]}, rules={"jokers": 0}, games=60).finished


def test_a_setting_that_has_gone_matters_only_if_it_was_written(play, toy_rules):
    toy_rules(jokers=(int, 0))
    unwritten, written = play("unwritten"), play("written", rules={"jokers": 1})
    toy_rules()
    assert cardluck.load(unwritten.path).finished
    with pytest.raises(InputError, match=r"cell 0 .* no longer takes them.*unknown key 'jokers'"):
        cardluck.load(written.path)


class Side(enum.Enum):
    HEADS = "heads"


@pytest.mark.parametrize(
    ("field", "written"),
    [
        ((tuple[int, int], (1, 2)), {}),
        ((Side, Side.HEADS), {}),
        ((Board, Board()), {}),
        ((float, math.inf), {}),
        ((float, 1), {}),
        ((int, None), {}),
        ((dict[int, int], {1: 2}), {}),
        ((frozenset[str], Field(frozenset("abcdefgh"), strict=False)), {}),
        ((float, Field(0.5, alias="in")), {"in": 0.25}),
    ],
)
def test_a_users_settings_need_not_survive_json(play, toy_rules, field, written):
    toy_rules(odd=field)
    old = play(rules=written)
    assert old.plan.cells[0].settings == make_plan(old.plan.experiment).cells[0].settings
    assert play(rules=written, games=60).games_stored(0) == 60
    toy_rules(odd=field, bonus=(float | None, 2.0))
    assert settings_of(cardluck.load(old.path).plan) == settings_of(old.plan)


def test_a_users_validator_does_not_convert_a_value_twice(play, toy_rules):
    toy_rules({"percent": field_validator("odds")(lambda value: value / 100)}, odds=(float, 0.5))
    assert play(rules={"odds": 25}).plan.cells[0].settings.rules.odds == 0.25


def test_the_experiments_own_defaults_and_limits_may_change(play, change_default, monkeypatch):
    old = play(sweep={"rules.coins": [1, 2]}, replicates={"deal": 2})
    for key, value in {"seed": 2, "engine": "simpy", "precision": 0.1}.items():
        change_default(Experiment, key, value)
    change_default(Replicates, "play", 3, within=[Experiment])
    with pytest.raises(InputError, match="seed is 1 there and 2 here"):
        play(sweep={"rules.coins": [1, 2]}, replicates={"deal": 2})
    for limit in ("CELLS", "REPLICATES", "EXPANDED_VALUES"):
        monkeypatch.setattr(limits, limit, 1)
    assert cardluck.load(old.path).plan == old.plan


def test_each_part_of_a_comparison_keeps_its_settings(toy_rules, tmp_path, monkeypatch):
    part = {"name": "a", "game": "toy:GAME", "games": 5, "seed": 4, "players": [{"name": "me"}]}
    keys = {"compare": [{"name": "inner", "compare": [part]}], "title": "Both "}
    old = cardluck.run(keys, out=tmp_path, report=False)
    toy_rules(bonus=(float | None, 2.0))
    with pytest.raises(InputError, match=r"inner.a holds a different run: rules\.bonus"):
        cardluck.run(keys, out=tmp_path, report=False)
    monkeypatch.setattr(limits, "PARTS", 0)
    run = cardluck.load(tmp_path)
    assert (run.plan.title, run.plan.seed) == ("Both", 4)
    assert settings_of(run.plan.parts[0].parts[0]) == settings_of(old.parts[0].parts[0].plan)


def _damaged(tmp_path, path, value):
    """Copy the stored Ligretto run, with a value in its manifest replaced, or deleted by `...`."""
    folder = shutil.copytree(STORED / "ligretto", tmp_path / "run", dirs_exist_ok=True)
    manifest = inner = json.loads((folder / "manifest.json").read_bytes())
    for step in path[:-1]:
        inner = inner[step]
    if value is ...:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("cells", 3), ..., "is damaged"),
        (("cells", 1, "number"), 0, "is damaged"),
        (("cells", 1, "case"), "other", "is damaged"),
        (("cells", 1, "swept"), {}, "is damaged"),
        (("cells", 1, "settings"), {}, "is damaged"),
        (
            ("cells", 1, "settings", "rules", "sets"),
            99,
            r"cell 1 are damaged.*sets: must be at most",
        ),
        (("experiment", "seed"), ..., "is damaged"),
        (("experiment", "seed"), 12, "is damaged"),
        (("experiment", "game"), "gone:GAME", "cannot load the game"),
        (("tables", "results"), {}, "is damaged"),
    ],
)
def test_a_damaged_manifest_is_named(tmp_path, path, value, message):
    with pytest.raises(InputError, match=rf"manifest\.json: .*{message}"):
        cardluck.load(_damaged(tmp_path, path, value))


def _paths(value, above=()):
    inside = dict(enumerate(value)) if isinstance(value, list) else value
    for step, item in inside.items() if isinstance(inside, dict) else ():
        yield (*above, step)
        if step != "timings":
            yield from _paths(item, (*above, step))


@settings(max_examples=200)
@given(
    st.sampled_from(list(_paths(json.loads((STORED / "ligretto/manifest.json").read_bytes())))),
    st.sampled_from([..., None, -1, 10**30, 0.5, True, "x", [], [{}], {}, {"x": 1}]),
)
def test_any_damage_gives_rows_or_a_clear_error(tmp_path, path, value):
    with contextlib.suppress(InputError):
        run = cardluck.load(_damaged(tmp_path, path, value))
        assert len(run.rows()) == 32
