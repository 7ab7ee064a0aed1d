"""Every file that a command writes is whole, or as it was."""

import errno
import os
import tempfile
import time
from pathlib import Path

import pytest

from cardluck import InputError
from cardluck.experiments.storage.files import remove_file, write_whole
from cardluck.jobs.experiment_file import write_experiment
from cardluck.jobs.playing import playing

RACE = "{game: ligretto, games: 20, players: [{name: a}, {name: b}], analyses: [win_rate]}"
FULL = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def fail(*_, **__):
    raise FULL


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("before", "command"),
    [
        ("--version", "new mine.yaml"),
        ("scores example:log", "scores example:log"),
        ("run race.yaml", "report runs/race"),
        ("run race.yaml --no-report", "replay runs/race --game 0"),
    ],
)
def test_a_full_disk_changes_no_file_and_the_command_then_works(before, command, cli, monkeypatch):
    Path("race.yaml").write_text(RACE)
    assert cli(*before.split()).status == 0
    were = files()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        status, _, err = cli(*command.split())
    assert status == 2
    assert FULL.strerror in err
    assert files() == were
    assert cli(*command.split()).status == 0


def test_a_plan_and_a_temporary_folder_name_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match=FULL.strerror):
        write_experiment(tmp_path / "plan.yaml", {"games": 1}, "handicap")
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setattr(tempfile, "mkdtemp", fail)
    with pytest.raises(InputError, match=FULL.strerror), playing(progress=False):
        pass


@pytest.fixture
def scanner(monkeypatch):
    """Hold every file for so many seconds of sleep, as a virus scanner does on Windows."""
    held = {"seconds": 0.0}

    def unless_held(change):
        def attempt(*arguments, **options):
            if held["seconds"] > 0:
                error = PermissionError(errno.EACCES, "The file is in use")
                error.winerror = 32
                raise error
            return change(*arguments, **options)

        return attempt

    monkeypatch.setattr(time, "sleep", lambda nap: held.update(seconds=held["seconds"] - nap))
    for name in ("replace", "unlink"):
        monkeypatch.setattr(Path, name, unless_held(getattr(Path, name)))
    return held


def test_a_scanner_is_waited_for_but_not_for_ever(scanner, tmp_path):
    scanner["seconds"] = 2
    write_whole(tmp_path, "part", b"first")
    scanner["seconds"] = 60
    with pytest.raises(InputError, match="part: another program is holding this file"):
        write_whole(tmp_path, "part", b"second")
    assert (tmp_path / "part").read_bytes() == b"first"
    scanner["seconds"] = 2
    remove_file(tmp_path / "part")
    assert not (tmp_path / "part").exists()
