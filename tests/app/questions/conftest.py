from pathlib import Path

import pytest

import cardluck


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)

    def call(keys):
        return cardluck.run(keys, out=tmp_path / "run", workers=1, report=False, progress=False)

    return call
