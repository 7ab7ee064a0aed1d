import json

import pytest

import cardluck
from cardluck import InputError
from cardluck.experiments.planning.planner import make_plan


def test_the_folder_describes_itself(play):
    run = play(name="no: 1", seed=7, title="1e3", sweep={"players.me.skill": [1e-7, 1]})
    manifest = json.loads((run.path / "manifest.json").read_text())
    assert (manifest["format"], manifest["seed"], manifest["game_version"]) == (1, 7, 1)
    assert manifest["versions"].keys() >= {"cardluck", "python", "numba"}
    assert manifest["cells"][1]["settings"]["players"][1] == {"name": "you", "skill": 0.5}
    assert make_plan(run.path / "experiment.yaml").experiment == run.plan.experiment


def test_a_newer_format_is_refused(play):
    manifest = play().path / "manifest.json"
    manifest.write_text('{"format": 2}')
    for attempt in (play, lambda: cardluck.load(manifest.parent)):
        with pytest.raises(InputError, match=r"format 2, which is newer.*Upgrade"):
            attempt()
