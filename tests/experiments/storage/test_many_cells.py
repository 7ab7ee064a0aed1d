"""The shortcuts that make thousands of cells cheap must change no result."""

from collections import Counter

import pandas as pd
import pytest

import cardluck
from cardluck import InputError
from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.storage import parquet, read_ahead, reproduce, store, stored_plan
from cardluck.jobs import waits

SWEEP = {"sweep": {"rules.coins": [1, 3], "players.me.skill": [0.2, 0.8]}}


@pytest.fixture
def decoded(monkeypatch):
    """Count how often each part is decoded."""
    counts = Counter()

    def decode(path, *options):
        counts[path.name] += 1
        return parquet.decode(path, *options)

    monkeypatch.setattr(store, "decode", decode)
    return counts


@pytest.fixture
def as_many(monkeypatch):
    def as_many():
        monkeypatch.setattr(read_ahead, "_MANY_CELLS", 1)
        monkeypatch.setattr(stored_plan, "_MANY_CELLS", 1)

    return as_many


def test_parts_are_decoded_again_only_if_they_are_not_known(play, decoded):
    run = play(**SWEEP)
    parts = len(store.Store(run.path).parts())
    play(**SWEEP)
    assert len(decoded) == 1  # to check a user's game against its rows
    (run.path / ".checked").write_bytes(b"damaged")
    play(**SWEEP)
    assert len(decoded) == parts
    decoded.clear()
    play(**SWEEP)
    assert len(decoded) == 1


def test_the_run_that_is_returned_is_the_one_that_is_stored(play):
    play(sweep={"rules.coins": [3], "players.me.skill": [0.8]}, precision=0.2)
    for _ in range(2):
        run = play(**SWEEP, precision=0.2)
        opened = cardluck.load(run)
        assert run.manifest == opened.manifest
        assert [c.number for c in run.plan.cells] == [c.number for c in opened.plan.cells]
        pd.testing.assert_frame_equal(run.rows(), opened.rows())


@pytest.mark.parametrize("games", [None, range(3, 9), [7, 40], range(90, 99)])
def test_rows_read_ahead_are_the_same_and_read_once(play, small_batches, as_many, decoded, games):
    run = play(**SWEEP)
    asked = [(names, [cell]) for cell in range(4) for names in (None, ["player", "rules.coins"])]
    alone = [run.rows(names, cells=cells, games=games) for names, cells in asked]
    as_many()
    decoded.clear()
    run = cardluck.load(run)
    for (names, cells), rows in zip(asked, alone, strict=True):
        pd.testing.assert_frame_equal(run.rows(names, cells=cells, games=games), rows)
    assert set(decoded.values()) == {1}


def test_a_damaged_neighbour_spoils_only_itself(play, as_many):
    run = play(**SWEEP)
    next((run.path / "results").glob("cell-00001-*")).write_bytes(b"")
    as_many()
    run = cardluck.load(run)
    assert run.rows(cells=[0])["game"].nunique() == 50
    with pytest.raises(InputError, match=r"cell-00001.*damaged"):
        run.rows(cells=[1])


def test_a_large_run_is_planned_once_and_keeps_its_stored_settings(
    tmp_path, as_many, change_house, monkeypatch
):
    keys = {"game": "ligretto", "games": 1, "players": 2, "rules": {"preset": "house"}}
    cardluck.run(keys, out=tmp_path, workers=1, report=False)
    as_many()
    with monkeypatch.context() as patch:
        patch.setattr(reproduce, "make_plan", None)
        assert "preset: house" in reproduce.experiment_file(cardluck.load(tmp_path).plan)
    change_house(stack=15)
    plan = cardluck.load(tmp_path).plan
    assert plan.cells[0].settings.rules.stack == 20
    assert "stack: 20" in reproduce.experiment_file(plan)


def test_rows_are_the_same_if_written_in_pieces(play, same_rows, monkeypatch):
    keys = {"games": 3, "replicates": {"deal": 3, "play": 2}, "record": ["tosses"]}
    play("whole", **keys)
    monkeypatch.setattr(parquet, "_MOST_WAITING", 0)
    play(**keys)
    same_rows("whole", "run")
    same_rows("whole", "run", "tosses")


@pytest.mark.parametrize("shown", [True, False])
def test_a_long_wait_shows_its_progress(monkeypatch, capsys, shown):
    clock = iter(range(10**6))
    monkeypatch.setattr(waits, "time", type("Clock", (), {"monotonic": lambda: next(clock) / 50}))
    speeds = {"players.*.speed": list(range(1, 101))}
    with waits.showing_waits(shown):
        make_plan({"game": "ligretto", "players": 2, "sweep": speeds})
    lines = capsys.readouterr().err.splitlines()
    assert lines[:1] == (["Checking the cells: 49 of 100"] if shown else [])
    assert len(lines) < 4
