import json

import pandas as pd
import pyarrow.parquet as pq
import pytest

import cardluck
from cardluck import InputError
from cardluck.experiments.planning.planner import make_plan

SWEEP = {"players.me.skill": [0, 1], "rules.coins": [1, 2]}


def test_every_cell_has_every_game_once_in_order(play, small_batches):
    rows = play(sweep=SWEEP, cases={"plain": {}, "lucky": {"players.you.skill": 1}}).rows()
    assert list(rows["game"]) == [game for _ in range(8) for game in range(50) for _ in "ab"]
    mine = rows[rows["player"] == "me"]
    assert (mine["game_win"] == mine["players.me.skill"]).all()
    assert rows.query("case == 'lucky' and player == 'you'")["game_win"].eq(1).all()
    assert (rows["coin_1"].isna() == (rows["rules.coins"] == 1)).all()
    assert rows["note"][0] == b"0\0"


def test_every_part_has_one_schema_and_pandas_reads_what_we_read(play, small_batches):
    run = play(sweep=SWEEP | {"rules.bonus": [None, 2]}, cases={"a": {}, "b": None})
    schemas = [pq.read_schema(part) for part in (run.path / "results").iterdir()]
    assert all(schema == schemas[0] for schema in schemas)
    plain = pd.read_parquet(run.path / "results")
    pd.testing.assert_frame_equal(run.rows().astype(plain.dtypes), plain)


def test_rows_are_pruned_by_column_cell_and_game(play, small_batches):
    run = play(sweep=SWEEP)
    rows = run.rows(["player", "game", "rules.coins"], cells=[3], games=range(5, 9))
    assert rows.to_dict("list") == {
        "player": ["me", "you"] * 4,
        "game": [5, 5, 6, 6, 7, 7, 8, 8],
        "rules.coins": [2] * 8,
    }
    assert list(run.rows(["game"], cells=[0], games=[40, 2])["game"]) == [2, 2, 40, 40]
    assert len(run.rows(["cell"])) == 400


def test_no_rows_still_have_their_types_and_rows_can_be_edited(play):
    run = play()
    rows = run.rows()
    assert run.rows(games=[]).dtypes.equals(rows.dtypes)
    assert list(rows["player"].cat.categories) == ["me", "you"]
    rows.loc[0, "game"] = 9
    assert rows["game"][0] == 9


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"columns": ["gane"]}, "Did you mean 'game'"),
        ({"cells": [7]}, "no cell 7"),
        ({"table": "tosses"}, "no table 'tosses'"),
    ],
)
def test_rows_that_do_not_exist_are_refused(play, asked, message):
    with pytest.raises(InputError, match=message):
        play().rows(**asked)


def test_rows_do_not_depend_on_batches_or_workers(play, same_rows, request):
    keys = {"sweep": SWEEP, "record": ["tosses"], "replicates": {"deal": 2, "play": 2}, "games": 20}
    rows = play("whole", **keys).rows(cells=[0], games=[3])
    assert list(zip(rows["deal"], rows["play"], strict=True))[::2] == [
        (0, 0),
        (0, 1),
        (1, 0),
        (1, 1),
    ]
    assert rows["coin_0"].nunique() == 8
    request.getfixturevalue("small_batches")
    play("split", workers=2, rules={"fault": "print"}, **keys)
    same_rows("whole", "split")
    same_rows("whole", "split", "tosses")


def test_a_long_run_hands_over_to_every_core(play, toy, same_rows, small_batches, monkeypatch):
    play("alone")
    toy.batches.clear()
    monkeypatch.setattr("cardluck.experiments.running.runner._WORTH_WORKERS", 0)
    monkeypatch.setattr("cardluck.experiments.running.runner.cores", lambda: 2)
    play("shared", workers=None)
    assert max(batch.stop for batch in toy.batches) <= 14
    same_rows("alone", "shared")


def test_a_batch_is_cut_short_by_memory(play, same_rows, monkeypatch):
    play("whole")
    monkeypatch.setattr("cardluck.experiments.running.tasks._MOST_BYTES", 1000)
    assert len(list((play("cut").path / "results").iterdir())) > 4
    same_rows("whole", "cut")


def test_the_folder_describes_itself(play):
    run = play(name="no: 1", seed=7, title="1e3", sweep={"players.me.skill": [1e-7, 1]})
    manifest = json.loads((run.path / "manifest.json").read_text())
    assert (manifest["format"], manifest["seed"], manifest["game_version"]) == (1, 7, 1)
    assert manifest["versions"].keys() >= {"cardluck", "python", "numba"}
    assert manifest["cells"][1]["settings"]["players"][1] == {"name": "you", "skill": 0.5}
    assert make_plan(run.path / "experiment.yaml").experiment == run.plan.experiment


def test_a_comparison_runs_each_experiment_in_its_own_folder(toy, tmp_path):
    (tmp_path / "b.yaml").write_text("game: toy:GAME\nplayers: [{name: solo}]")
    (tmp_path / "both.yaml").write_text(
        "shared: {game: 'toy:GAME'}\ncompare: [{name: a, players: [{name: me}]}, b.yaml]"
    )
    overrides = {"games": 5, "compare.b.games": 8}
    cardluck.run(tmp_path / "both.yaml", out=tmp_path / "run", set=overrides, report=False)
    (tmp_path / "b.yaml").unlink()
    run = cardluck.load(tmp_path / "run")
    assert run.finished
    assert {part.path.name: len(part.rows()) for part in run.parts} == {"a": 5, "b": 8}


def test_a_game_that_breaks_its_declaration_is_told_so(play):
    with pytest.raises(InputError, match="did not fill its column 'player'"):
        play(rules={"fault": "forget"})


@pytest.mark.parametrize("workers", [1, 2])
def test_a_bug_in_a_game_is_not_hidden(play, workers):
    with pytest.raises((ZeroDivisionError, RuntimeError), match="a bug in the game"):
        play(workers=workers, games=1, rules={"fault": "raise"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tactics": {"mee": print}}, "Did you mean 'me'"),
        ({"tactics": {"me": 3}}, "must be a function"),
        ({"tactics": {"me": print}, "engine": "compiled"}, "simpy"),
        ({"workers": 0}, "must be from 1"),
        ({"engine": "simpi"}, "Did you mean 'simpy'"),
    ],
)
def test_bad_options_make_no_folder(options, message, tmp_path):
    keys = {"game": "ligretto", "players": [{"name": "me"}, {"name": "you"}]}
    with pytest.raises(InputError, match=message):
        cardluck.run(keys, out=tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()
