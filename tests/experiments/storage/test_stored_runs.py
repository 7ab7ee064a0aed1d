"""Run folders of format 1, which every later version must open. Never write them again."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

import cardluck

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
