"""numba's own cache goes stale across files, and needs a writable install."""

import math
import os
import shutil
import subprocess
import sys

import pytest

from cardluck.model.native import cache

CALLER = "from rule import jit, rule\n@jit\ndef play(): return rule()\n"
RULE = "from cardluck.model.native import jit\n@jit\ndef rule(): return {}\n"


def run(source, script="import caller; print(caller.play())"):
    done = subprocess.run(
        [sys.executable, "-B", "-c", script],
        cwd=source,
        env=os.environ | {"CARDLUCK_CACHE": str(source.parent / "cache")},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "caller.py").write_text(CALLER)
    return folder


def test_a_change_in_another_file_reaches_cached_code(source):
    for value in ("1", "22"):
        (source / "rule.py").write_text(RULE.format(value))
        assert run(source) == value
    assert list((source.parent / "cache").rglob("caller.play*.nbc"))
    assert sorted(file.name for file in source.iterdir()) == ["caller.py", "rule.py"]


def test_a_process_that_outlives_a_change_leaves_no_old_code_for_later_ones(source):
    (source / "rule.py").write_text("from constant import VALUE\n" + RULE.format("VALUE"))
    (source / "constant.py").write_text("VALUE = 1")
    outlives = (
        "import cardluck.model.native, constant, pathlib\n"
        "pathlib.Path('constant.py').write_text('VALUE = 22')\n"
        "import caller; print(caller.play())"
    )
    assert run(source, outlives) == "1"
    assert run(source) == "22"


@pytest.fixture
def model(tmp_path, monkeypatch):
    """A copy of the model's source, which the cache takes for the real one."""
    copy = shutil.copytree(cache._MODEL, tmp_path / "model", ignore=lambda *_: ["__pycache__"])
    monkeypatch.setattr(cache, "_MODEL", copy)
    monkeypatch.setattr(cache, "_folder_for", cache._folder_for.__wrapped__)
    monkeypatch.setattr(cache, "cache_folder", cache.cache_folder.__wrapped__)
    monkeypatch.setattr(cache, "IMPORTED_AT", math.inf)  # as if each call had a process of its own
    monkeypatch.setenv("CARDLUCK_CACHE", str(tmp_path / "cache"))
    return copy


@pytest.mark.parametrize(
    ("caller", "changed", "anew"),
    [
        ("klondike/players/expert.py", "klondike/solver/search.py", True),
        ("klondike/players/expert.py", "klondike/rules.py", True),
        ("klondike/players/expert.py", "solitaire/cardsets.py", True),
        ("klondike/players/expert.py", "native/bits.py", True),
        ("klondike/players/expert.py", "streams.py", True),
        ("ligretto/engines/compiled.py", "ligretto/rules/laying.py", True),
        ("ligretto/tactics.py", "ligretto/rules/state.py", True),
        ("streams.py", "native/compiler.py", True),
        ("../benchmark.py", "gaps/solver/walk.py", True),
        ("klondike/solver/search.py", "freecell/solver/search.py", False),
        ("streams.py", "gaps/rules.py", False),
    ],
)
def test_a_change_gives_a_new_folder_to_just_the_code_that_may_call_it(
    model, caller, changed, anew
):
    caller = (model / caller).resolve()
    before = cache.cache_folder(caller)
    (model / changed).write_bytes((model / changed).read_bytes() + b"\n")
    assert (cache.cache_folder(caller) != before) == anew


def test_files_dated_in_the_future_are_still_cached(model, monkeypatch):
    os.utime(model / "cards.py", (2**33, 2**33))
    monkeypatch.setattr(cache, "IMPORTED_AT", (model / "cards.py").stat().st_ctime)
    assert cache.cache_folder(model / "streams.py")


def test_a_replacement_that_keeps_its_date_is_noticed(model, monkeypatch):
    os.utime(model / "cards.py", (1, 1))
    monkeypatch.setattr(cache, "IMPORTED_AT", (model / "cards.py").stat().st_ctime - 1e-4)
    assert cache.cache_folder(model / "streams.py") is None
