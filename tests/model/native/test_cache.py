"""numba's own cache goes stale across files, and needs a writable install."""

import os
import shutil
import subprocess
import sys

import pytest

from cardluck.model.native import cache

CALLER = "from rule import jit, rule\n@jit\ndef play(): return rule()\n"
RULE = "from cardluck.model.native import jit\n@jit\ndef rule(): return {}\n"


def test_a_change_in_another_file_reaches_cached_code(tmp_path):
    source, kept = tmp_path / "source", tmp_path / "cache"
    source.mkdir()
    (source / "caller.py").write_text(CALLER)
    for value in ("1", "22"):
        (source / "rule.py").write_text(RULE.format(value))
        done = subprocess.run(
            [sys.executable, "-B", "-c", "import caller; print(caller.play())"],
            cwd=source,
            env=os.environ | {"CARDLUCK_CACHE": str(kept)},
            capture_output=True,
            text=True,
        )
        assert done.stdout.strip() == value, done.stderr
    assert list(kept.rglob("caller.play*.nbc"))
    assert sorted(file.name for file in source.iterdir()) == ["caller.py", "rule.py"]


@pytest.fixture
def model(tmp_path, monkeypatch):
    """A copy of the model's source, which the cache takes for the real one."""
    copy = shutil.copytree(cache._MODEL, tmp_path / "model", ignore=lambda *_: ["__pycache__"])
    monkeypatch.setattr(cache, "_MODEL", copy)
    monkeypatch.setattr(cache, "_folder_for", cache._folder_for.__wrapped__)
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
