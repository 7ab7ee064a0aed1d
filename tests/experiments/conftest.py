import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest
from pydantic import Field, create_model

import cardluck

HERE = Path(__file__).parent
TOY = {"game": "toy:GAME", "games": 50, "players": [{"name": "me"}, {"name": "you"}]}


@pytest.fixture
def play(toy, tmp_path):
    """Run a toy experiment with these keys into a folder of this name."""

    def play(folder="run", workers=1, scheduler=None, **keys):
        options = {"workers": workers, "scheduler": scheduler, "report": False}
        return cardluck.run(TOY | keys, out=tmp_path / folder, **options)

    return play


@pytest.fixture
def small_batches(monkeypatch):
    """Hand out at most seven games at a time."""
    from cardluck.experiments.running.backlog import Backlog

    take = Backlog.take
    monkeypatch.setattr(Backlog, "take", lambda self, most: take(self, min(most, 7)))


@pytest.fixture
def same_rows(tmp_path):
    """Assert that pandas alone reads the same rows from two run folders."""

    def same_rows(first, second, table="results"):
        rows = [pd.read_parquet(tmp_path / folder / table) for folder in (first, second)]
        assert len(rows[0])
        pd.testing.assert_frame_equal(*rows, check_exact=True)

    return same_rows


@pytest.fixture
def snapshot(tmp_path):
    return lambda: {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}


@pytest.fixture
def spawn(tmp_path):
    """Start Python in a process group of its own, which is ended with the test."""
    started = []

    def spawn(*arguments, **environment):
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(HERE)} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield spawn
    for process in started:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@pytest.fixture
def wait_for():
    def wait_for(condition):
        for _ in range(6000):
            if found := condition():
                return found
            time.sleep(0.02)
        pytest.fail("it never happened")

    return wait_for


@pytest.fixture
def toy_rules(toy, monkeypatch):
    """Be a later release of the toy game, whose rules have these fields anew."""
    from toy import Rules, Toy

    def toy_rules(validators=None, **fields):
        rules = create_model("Rules", __base__=Rules, __validators__=validators, **fields)
        later = create_model("Toy", __base__=Toy, rules=(rules, Field(default_factory=rules)))
        monkeypatch.setattr(toy, "settings", later)

    return toy_rules


@pytest.fixture
def change_house(monkeypatch):
    """Be a later release, in which Ligretto's preset `house` has these values."""
    from cardluck.model.ligretto.presets import PRESETS

    house = PRESETS["house"]
    return lambda **new: monkeypatch.setitem(
        PRESETS, "house", house._replace(rules=house.rules | new)
    )


@pytest.fixture
def change_default():
    """Be a later release with another default. `within` lists the models that contain this one."""
    models = []

    def rebuild():
        for model in models:
            model.model_rebuild(force=True)

    def change_default(model, key, value, within=()):
        patch.setattr(model.model_fields[key], "default", value)
        models.extend([model, *within])
        rebuild()

    with pytest.MonkeyPatch.context() as patch:
        yield change_default
    rebuild()
