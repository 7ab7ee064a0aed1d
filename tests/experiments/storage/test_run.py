import pandas as pd
import pyarrow.parquet as pq
import pytest

import cardluck
from cardluck import InputError
from cardluck.experiments.storage import parquet
from cardluck.experiments.storage.run import first_replicate

SWEEP = {"players.me.skill": [0, 1], "rules.coins": [1, 2]}


def test_every_part_has_one_schema_and_pandas_reads_what_we_read(play, small_batches):
    run = play(sweep=SWEEP | {"rules.bonus": [None, 2]}, cases={"a": {}, "b": None})
    schemas = [pq.read_schema(part) for part in (run.path / "results").iterdir()]
    assert all(schema == schemas[0] for schema in schemas)
    plain = pd.read_parquet(run.path / "results")
    pd.testing.assert_frame_equal(run.rows().astype(plain.dtypes), plain)


def test_the_first_replicate_is_read_without_the_others(play, monkeypatch):
    monkeypatch.setattr(parquet, "_MOST_WAITING", 0)  # a group of rows for each replicate
    run = play(games=2, replicates={"deal": 2, "play": 3})
    expected = run.rows(games=[0]).query("deal == 0 and play == 0")
    pd.testing.assert_frame_equal(first_replicate(run, 0, "results"), expected)
    part = min((run.path / "results").glob("cell-*"))
    assert len(parquet.decode(part, opening=True)) == len(expected) < len(parquet.decode(part))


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


def test_a_comparison_counts_its_games_at_every_depth(toy, tmp_path):
    part = {"name": "a", "game": "toy:GAME", "games": 5, "players": [{"name": "me"}]}
    keys = {"compare": [part, {"name": "inner", "compare": [part]}]}
    assert repr(cardluck.run(keys, out=tmp_path, report=False)).endswith(": 10 games>")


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
