import pytest

from cardluck import InputError
from cardluck.experiments.storage.files import locked


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json", "results/mine.parquet"])
def test_a_folder_that_holds_anything_else_is_left_alone(play, tmp_path, snapshot, name):
    (tmp_path / "run" / name).parent.mkdir(parents=True)
    (tmp_path / "run" / name).write_text('{"format": 1}')
    before = snapshot()
    with pytest.raises(InputError, match="Nothing has been changed"):
        play()
    assert snapshot() == before


def test_a_file_is_no_run_folder(play, tmp_path):
    (tmp_path / "run").write_text("mine")
    for folder in ("run", "run/inside"):
        with pytest.raises(InputError, match="--out"):
            play(folder)


def test_a_folder_left_by_a_run_that_was_killed_at_once_is_used(play, tmp_path):
    (tmp_path / "run/results").mkdir(parents=True)
    (tmp_path / "run/.draft").write_text("{")
    assert play().finished


@pytest.mark.parametrize("name", [".DS_Store", "Thumbs.db", "desktop.ini"])
def test_what_a_file_manager_leaves_does_not_make_a_folder_foreign(play, tmp_path, name):
    (tmp_path / "run").mkdir()
    (tmp_path / "run" / name).touch()
    assert play().finished


def test_a_copied_part_is_not_counted_twice(play):
    part = max((play().path / "results").iterdir())
    part.with_name("copy.parquet").write_bytes(part.read_bytes())
    with pytest.raises(InputError, match=r"copy\.parquet: this file is no part of the run"):
        play()


def test_two_runs_cannot_share_a_folder(play, tmp_path):
    with locked(tmp_path / "run"), pytest.raises(InputError, match="another run is using"):
        play()
    assert play().finished
