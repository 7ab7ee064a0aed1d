"""Everything that has been released still works. More may be added, and nothing taken away."""

import runpy
from pathlib import Path

import pytest

import cardluck

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools" / "released.py"))
broken, RELEASED = TOOL["broken"], TOOL["released"]()


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    return TOOL["surface"](tmp_path_factory.mktemp("released"))


def test_everything_released_still_works(today):
    assert broken(RELEASED, today) == []


@pytest.mark.parametrize(
    "lost",
    [
        "python cardluck.analysis.riffle_distance",
        "python cardluck.worse().prior.game.curve.bend",
        "python cardluck.Run.rows takes games",
        "command scores takes --month-first",
        "key ligretto.players[].shuffle.times",
        "analysis fault.won",
        "column ligretto landings.source",
        "estimates luck[].deal",
        "json deals gaps.redeals",
        "file manifest.game_version",
    ],
)
def test_a_loss_is_noticed(today, lost):
    found = broken(RELEASED, {line for line in today if not line.startswith(lost)})
    assert found
    assert all(line.startswith(f"gone: {lost}") for line in found)


def test_a_signature_may_grow_but_not_change(monkeypatch):
    def faults(function):
        monkeypatch.setitem(TOOL["PUBLIC"], "cardluck.new", function)
        released = {line for line in RELEASED if line.startswith("python cardluck.new")}
        return [line.replace(" python cardluck.new", "") for line in broken(released, {*python()})]

    python = TOOL["python"]
    assert faults(cardluck.new) == []
    assert faults(lambda file="mine.yaml", study=None, more=0: None) == []
    assert faults(lambda file, study="pace": None) == ["gone: takes study = None"]
    assert faults(lambda file, *, study=None: None) == ["gone: takes as argument 2 study"]
    assert faults(lambda file, study=None, *, more: None) == ["new: requires more"]
