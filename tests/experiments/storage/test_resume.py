import pandas as pd
import pyarrow.parquet as pq
import pytest

from cardluck import InputError

SKILL = "players.me.skill"
CHECKED = 50
"""A run first plays up to this many stored games again, to check the model."""


def test_the_same_command_only_checks_the_model(play, toy, snapshot):
    play(games=200)
    before = snapshot()
    toy.batches.clear()
    assert play(games=200).finished
    assert max(batch.stop for batch in toy.batches) <= CHECKED
    assert snapshot() == before


def test_raising_games_plays_only_the_new_ones(play, toy, same_rows):
    play(games=200)
    toy.batches.clear()
    play(games=300)
    played = [game for batch in toy.batches for game in batch.games if game >= CHECKED]
    assert played == list(range(200, 300))
    play("fresh", games=300)
    same_rows("run", "fresh")


@pytest.mark.parametrize(
    ("first", "wider"),
    [
        ({"sweep": {SKILL: [0, 1]}}, {"sweep": {SKILL: [0.5, 1, 0]}}),
        ({"sweep": {"rules.coins": [1]}}, {"sweep": {"rules.coins": [3, 1]}}),
        ({"sweep": {"rules.bonus": [1]}}, {"sweep": {"rules.bonus": [None, 1.0]}}),
        ({}, {"sweep": {SKILL: [0.1, 0.5]}}),
        ({"sweep": {SKILL: [0, 1]}}, {"sweep": {"rules.coins": [2, 1], SKILL: [0, 1]}}),
        ({}, {"cases": {"logged": {"record": ["tosses"]}, "plain": {}}}),
        ({"cases": {"a": {}}}, {"cases": {"b": {}, "a": {}}}),
        ({"cases": {"a": {}}}, {"cases": {"three": {"players": [{"name": "Zoë"}]}, "b": {}}}),
    ],
)
def test_a_wider_design_keeps_its_cells_and_equals_a_fresh_run(play, first, wider):
    old, new, fresh = play(**first), play(**wider), play("fresh", **wider)
    settings = {cell.number: cell.settings for cell in new.plan.cells}
    assert all(settings[cell.number] == cell.settings for cell in old.plan.cells)
    assert new.plan.cells[0].number == len(old.plan.cells)
    for table in new.plan.tables:
        assert len({str(pq.read_schema(part)) for part in (new.path / table).iterdir()}) == 1
        ours, theirs = (pd.read_parquet(run.path / table) for run in (new, fresh))
        ours["cell"] = ours["cell"].map({c.number: at for at, c in enumerate(new.plan.cells)})
        ours = ours.sort_values("cell", kind="stable", ignore_index=True).astype({"cell": "int32"})
        pd.testing.assert_frame_equal(ours, theirs)


def test_what_changes_no_rows_may_change(play):
    before = play().rows()
    run = play(title="New", engine="simpy", rules={"coins": 1})
    assert run.plan.title == "New"
    assert run.rows().equals(before)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 2}, "seed is 1 there and 2 here"),
        ({"games": 20}, "games is 20 here, but 50 have been played"),
        ({"rules": {"bonus": 3}}, "rules.bonus is not set there and 3.0 here"),
        ({"players": [{"name": "me"}, {"name": "you", "skill": 1}]}, "players.you.skill is 0.5"),
        ({"players": [{"name": "me"}]}, r"players is \[me, you\] there and \[me\] here"),
        ({"sweep": {SKILL: [1, 0.5]}}, "games with players.me.skill = 0, which"),
        ({"replicates": {"deal": 2}}, "replicates is not set there"),
        ({"precision": 0.1}, "precision is not set there and 0.1 here"),
        ({"record": ["tosses"]}, r"record is \[\] there"),
        ({"game": "ligretto", "sweep": None}, "game is toy there and ligretto here"),
    ],
)
def test_a_different_experiment_is_refused_and_nothing_changes(play, snapshot, change, named):
    keys = {"sweep": {SKILL: [0, 1]}}
    play(**keys)
    before = snapshot()
    with pytest.raises(InputError, match=named):
        play(**keys | change)
    assert snapshot() == before


@pytest.mark.parametrize(
    ("attribute", "named"),
    [("version", "version of the toy model is 1 there and 2"), ("salt", "come out differently")],
)
def test_a_changed_model_is_refused(play, toy, snapshot, monkeypatch, attribute, named):
    play()
    before = snapshot()
    monkeypatch.setattr(toy, attribute, 2)
    for games in (50, 60):
        with pytest.raises(InputError, match=named):
            play(games=games)
    assert snapshot() == before
