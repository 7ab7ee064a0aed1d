import errno
import os
import signal

import pandas as pd
import psutil
import pytest

import cardluck
from cardluck import InputError

SLOW = "game: toy:GAME\ngames: 3000\nrules: {pause: 0.002}\nplayers: [{name: me}, {name: you}]"


@pytest.mark.parametrize("writes", range(9))
def test_a_full_disk_at_any_write_loses_nothing(
    play, same_rows, small_batches, tmp_path, monkeypatch, writes
):
    keys = {"games": 21, "record": ["tosses"]}
    play("sound", **keys)
    room = iter(range(writes))

    def sync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        with pytest.raises(InputError, match=r"the disk is full.*same command"):
            play(**keys)
    assert len(pd.read_parquet(tmp_path / "run/results")) < 42
    play(**keys)
    same_rows("sound", "run")
    same_rows("sound", "run", "tosses")


def test_a_game_that_kills_every_worker_is_given_up(play, monkeypatch):
    monkeypatch.setattr("cardluck.experiments.running.runner._MOST_DEATHS", 2)
    with pytest.raises(InputError, match="2 workers in a row died on games 0 to 0 of cell 0"):
        play(workers=2, games=1, rules={"fault": "die"})


def test_a_run_survives_every_kind_of_kill(play, spawn, wait_for, same_rows, tmp_path):
    (tmp_path / "slow.yaml").write_text(SLOW)
    results = tmp_path / "run/results"

    def start(workers, games):
        stored = len(list(results.glob("cell*")))
        options = "--out", "run", "--workers", workers, "--no-report", "--set", f"games={games}"
        process = spawn("-m", "cardluck", "run", "slow.yaml", *options)
        wait_for(lambda: len(list(results.glob("cell*"))) > stored)
        return process, psutil.Process(process.pid).children()

    for workers, send, kind in (
        (2, os.killpg, signal.SIGINT),
        (1, os.killpg, signal.SIGINT),
        (2, os.kill, signal.SIGKILL),
    ):
        process, children = start(workers, 10**6)
        assert len(children) == (workers if workers > 1 else 0)
        send(process.pid, kind)
        _, err = process.communicate()  # returns once no worker holds the pipe
        assert "Traceback" not in err
        if kind == signal.SIGINT:
            assert process.returncode == 130
            assert "Run the same command again" in err
            assert not any(child.is_running() for child in children)
        assert not pd.read_parquet(results).duplicated(["game", "player"]).any()
        assert not cardluck.load(tmp_path / "run").finished

    games = int(pd.read_parquet(results)["game"].max()) + 2000
    process, children = start(2, games)
    children[0].kill()
    assert "a worker died" in process.communicate()[1]
    assert process.returncode == 0
    play("undisturbed", games=games)
    same_rows("undisturbed", "run")


def test_a_run_that_takes_hours_or_fills_the_disk_says_so(spawn, tmp_path):
    (tmp_path / "slow.yaml").write_text(SLOW.replace("3000", "1e10"))
    script = (
        "import shutil, types, cardluck\n"
        "shutil.disk_usage = lambda _: types.SimpleNamespace(free=10**9)\n"
        "cardluck.run('slow.yaml', workers=1, progress=False)"
    )
    process = spawn("-c", script)
    assert "this run will take about" in process.stderr.readline()
    assert "will fill the disk" in process.stderr.readline()


def test_a_run_needs_no_writable_home(spawn, tmp_path):
    (tmp_path / "home").write_text("a file, so that not even root can write beneath it")
    (tmp_path / "a.yaml").write_text("game: toy:GAME\ngames: 20\nplayers: [{name: me}]")
    unset = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "MPLCONFIGDIR"), "")
    process = spawn("-m", "cardluck", "run", "a.yaml", HOME=str(tmp_path / "home"), **unset)
    out, _ = process.communicate()
    assert out.endswith("report.html\n")
    assert (tmp_path / "runs/a/report.html").exists()
