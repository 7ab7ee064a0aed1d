"""Run folders of format 1, which every later version must open. Never write them again."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import cardluck
from cardluck.experiments.running import claims
from cardluck.model.ligretto import settings
from cardluck.model.ligretto.terms import Action

STORED = Path(__file__).parents[2] / "data/runs"


@pytest.mark.parametrize("game", ["ligretto", "klondike", "freecell", "gaps"])
def test_a_stored_run_opens_reports_and_replays(cli, tmp_path, game):
    folder = shutil.copytree(STORED / game, tmp_path / game)
    run = cardluck.load(folder)
    assert run.finished
    plain = pd.read_parquet(folder / "results")
    pd.testing.assert_frame_equal(run.rows().astype(plain.dtypes), plain)
    assert cli("report", folder).status == 0
    assert f"Stored {game}" in (folder / "report.html").read_text(encoding="utf-8")
    for cell, number, player in plain[["cell", "game", "player"]].drop_duplicates().to_numpy():
        alone = None if run.plan.game.rivals else player
        told = cardluck.replay(folder, cell, number, player=alone, page=False)
        assert f"game {number}" in str(told)


def test_ligrettos_stored_rows_are_played_again_identically(tmp_path):
    stored = cardluck.load(STORED / "ligretto")
    fresh = cardluck.run(stored.path / "experiment.yaml", out=tmp_path, workers=1, report=False)
    for table, columns in stored.plan.tables.items():
        rows = (run.rows(list(columns), table=table) for run in (stored, fresh))
        pd.testing.assert_frame_equal(*rows, rtol=1e-12, atol=0)


def resume(folder, **changes):
    experiment = STORED / "ligretto" / "experiment.yaml"
    return cardluck.run(experiment, out=folder, set=changes, workers=1, report=False)


@pytest.mark.parametrize(
    "changes",
    [{}, {"games": 5}, {"players.me.attention": [0.5, 0.7, 1], "sweep.rules.turn": [3, 1]}],
)
def test_ligrettos_folder_goes_on_and_gains_the_column_built(tmp_path, capsys, changes):
    folder = shutil.copytree(STORED / "ligretto", tmp_path / "old")
    resumed, fresh = resume(folder, **changes), resume(tmp_path / "fresh", **changes)
    assert "damaged" not in capsys.readouterr().err
    keys = ["case", *fresh.plan.sweep, "game", "round", "seat"]
    rows = [
        run.rows().drop(columns="cell").sort_values(keys, ignore_index=True)
        for run in (resumed, fresh)
    ]
    pd.testing.assert_frame_equal(*rows, rtol=1e-12, atol=0)
    assert set(pd.read_parquet(folder / "results")["built"]) == {0}
    assert cardluck.replay(folder, 0, 1, page=False).chapters


def test_an_upgrade_that_is_cut_short_leaves_whole_rows(tmp_path, monkeypatch):
    folder = shutil.copytree(STORED / "ligretto", tmp_path / "old")
    monkeypatch.setattr(claims, "repair", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        resume(folder)
    built = cardluck.load(folder).rows()["built"]
    assert (set(built), built.dtype) == ({0}, "int16")


def test_older_rows_are_still_checked_before_more_are_played(tmp_path, monkeypatch):
    folder = shutil.copytree(STORED / "ligretto", tmp_path / "old")
    monkeypatch.setitem(settings._MEDIANS, Action.LAY, (1, 1, 1))
    with pytest.raises(cardluck.InputError, match="come out differently now"):
        resume(folder, games=5)
