import shutil
from pathlib import Path

import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.storage.reproduce import experiment_file
from cardluck.model.games import find_game

STORED = Path(__file__).parents[2] / "data/runs/ligretto"
PLAYERS = [{"name": "me"}, {"name": "you"}]


@pytest.fixture
def planned(tmp_path):
    """Plan the file that reproduces a stored plan."""

    def planned(stored):
        (tmp_path / "again.yaml").write_text(experiment_file(stored), encoding="utf-8")
        return make_plan(tmp_path / "again.yaml")

    return planned


def settings_of(plan):
    return [cell.settings.model_dump() for cell in plan.cells]


def test_with_nothing_changed_it_is_the_folders_file():
    written = (STORED / "experiment.yaml").read_text(encoding="utf-8")
    assert experiment_file(cardluck.load(STORED).plan) == written


def test_it_gives_the_same_rows_and_goes_on_with_the_run(play, toy_rules, same_rows, tmp_path):
    old = play(sweep={"players.me.skill": [0.2, 0.8]})
    toy_rules(coins=(int, 2))
    (tmp_path / "again.yaml").write_text(experiment_file(cardluck.load(old.path).plan))
    for out in ("fresh", "run"):
        cardluck.run(tmp_path / "again.yaml", out=tmp_path / out, set={"games": 60}, report=False)
    same_rows("run", "fresh")


def test_the_report_overrides_a_changed_preset_in_its_case_alone(tmp_path, change_house, planned):
    folder = shutil.copytree(STORED, tmp_path / "run")
    (folder / "experiment.yaml").unlink()
    change_house(stack=13)
    stored = cardluck.load(folder).plan
    assert settings_of(planned(stored)) == settings_of(stored)
    cardluck.report(folder)
    assert "house: {rules.preset: house, rules.stack: 20}" in (folder / "report.md").read_text(
        "utf-8"
    )


def test_every_part_of_a_comparison_is_reproduced(change_house, planned):
    house = {"game": "ligretto", "players": PLAYERS, "rules": {"preset": "house"}}
    old = make_plan({"shared": house, "compare": [{"name": "a"}, {"name": "b"}]})
    change_house(row=4)
    assert list(map(settings_of, planned(old).parts)) == list(map(settings_of, old.parts))


def test_players_who_came_by_default_are_written_out(change_default, planned):
    old, settings = make_plan({"game": "gaps"}), find_game("gaps").settings
    change_default(type(old.cells[0].settings.players[0]), "speed", 2.0, within=[settings])
    assert settings_of(make_plan({"game": "gaps"})) != settings_of(old)
    assert settings_of(planned(old)) == settings_of(old)


def test_where_no_override_will_do_the_file_says_so(change_house):
    sweep = {"rules.preset": ["standard", "house"]}
    old = make_plan({"game": "ligretto", "players": PLAYERS, "sweep": sweep})
    change_house(stack=13)
    assert experiment_file(old).startswith(
        "# This gives the same run only in the version that played it.\n"
        "# A default has changed since: rules.stack is 20 there and 13 here.\nname: "
    )
