from itertools import count
from types import SimpleNamespace

import pytest

import cardluck
from cardluck import InputError

SWEEP = {"players.me.skill": [0, 1], "rules.coins": [1, 2]}


def test_every_cell_has_every_game_once_in_order(play, small_batches):
    rows = play(sweep=SWEEP, cases={"plain": {}, "lucky": {"players.you.skill": 1}}).rows()
    assert list(rows["game"]) == [game for _ in range(8) for game in range(50) for _ in "ab"]
    mine = rows[rows["player"] == "me"]
    assert (mine["game_win"] == mine["players.me.skill"]).all()
    assert rows.query("case == 'lucky' and player == 'you'")["game_win"].eq(1).all()
    assert (rows["coin_1"].isna() == (rows["rules.coins"] == 1)).all()
    assert rows["note"][0] == b"0\0"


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


@pytest.mark.parametrize(
    ("even_pace", "seconds", "steps"),
    [(False, 0.001, [1, 1, 32, 16]), (True, 0.001, [1, 49]), (True, 10, [1, 1])],
)
def test_steps_grow_at_once_only_if_games_are_alike_and_quick(
    play, toy, monkeypatch, even_pace, seconds, steps
):
    clock = SimpleNamespace(perf_counter=count(0, seconds).__next__)
    monkeypatch.setattr("cardluck.experiments.running.tasks.time", clock)
    monkeypatch.setattr(toy, "even_pace", even_pace, raising=False)
    play()
    assert [batch.stop - batch.start for batch in toy.batches][: len(steps)] == steps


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


@pytest.mark.parametrize("ahead", [3, lambda first, second: first > second])
def test_a_game_of_ones_own_may_mean_anything_by_ahead(play, toy, monkeypatch, ahead):
    monkeypatch.setattr(toy, "ahead", ahead, raising=False)
    assert play(workers=None).finished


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
