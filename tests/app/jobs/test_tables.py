"""The shipped tables against fresh play. If these fail after a game has changed: `make tables`."""

import math
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import fisher_exact

import cardluck
from cardluck.analysis.core.intervals import Estimate
from cardluck.jobs import tables
from cardluck.model.games import find_game
from cardluck.model.ligretto.presets import PRESETS

SOLITAIRES = ("klondike", "freecell", "gaps")
FRESH_SEED = 7
make_tables = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[3] / "tools/make_tables.py"))
)


def share_ahead(points):
    ahead = np.sign(points[:, 0] - points[:, 1])
    return np.mean(ahead[ahead != 0] > 0)


def near(share, games):
    """Within four standard errors, and the point that the table itself may be out by."""
    return pytest.approx(share, abs=4 * math.sqrt(0.25 / games) + 0.01)


def test_every_curve_is_there_and_a_match_tells_more_than_a_round():
    for preset in PRESETS:
        for size in tables.TABLE_SIZES:
            one, match = (tables.simulated(preset, size, unit).curve for unit in tables.UNITS)
            assert 0.5 < one.chance(0.2) < match.chance(0.2) < 1


@pytest.mark.parametrize(
    ("preset", "size", "unit", "ratio", "games"),
    [
        ("standard", 2, "round", 1.2, 10_000),
        ("standard", 2, "round", 2.0, 10_000),
        ("house", 2, "round", 1.3, 10_000),
        ("house", 5, "round", 1.3, 4000),
        ("standard", 4, "match", 1.2, 2000),
        ("house", 2, "match", 1.2, 3000),
        ("booklet", 3, "round", 1.4, 6000),
        ("dutch_blitz", 2, "round", 1.5, 10_000),
        ("dutch_blitz", 5, "match", 1.15, 2000),
        ("nertz", 4, "round", 1.3, 4000),
        ("nertz", 2, "match", 1.3, 2000),
    ],
)
def test_win_curves(preset, size, unit, ratio, games):
    players = [{"speed": ratio**0.5}, {"speed": ratio**-0.5}, *[{}] * (size - 2)]
    match = {"target": PRESETS[preset].target} if unit == "match" else {}
    rounds = make_tables.play(preset, players, games, FRESH_SEED, match=match)
    totals = np.add.reduceat(rounds["points"], np.flatnonzero(rounds["round"][:, 0] == 0))
    expected = tables.simulated(preset, size, unit).curve.chance(math.log(ratio))
    assert share_ahead(totals) == near(expected, games)


@pytest.mark.parametrize(
    ("preset", "size", "ratio"),
    [
        ("standard", 2, 1.5),
        ("house", 4, 1.6),
        ("booklet", 2, 1.4),
        ("dutch_blitz", 4, 1.5),
        ("nertz", 3, 1.5),
    ],
)
def test_the_evening_stack_evens_the_game(preset, size, ratio):
    stack = tables.handicaps(preset, size).evening_stack(Estimate(ratio, ratio, ratio, 1))
    players = [{"speed": ratio, "stack": round(stack.cards.value)}, *[{}] * (size - 1)]
    points = make_tables.play(preset, players, 5000, FRESH_SEED)["points"]
    assert share_ahead(points) == near(0.5, 5000)


def test_regenerating_gives_the_shipped_rows():
    assert make_tables.handicaps("standard", 2)["stacks"] == pytest.approx(
        tables.handicaps("standard", 2).stacks, abs=0.6
    )
    for row in make_tables.win_curves("house", 2):
        shipped = tables.simulated("house", 2, row["unit"])
        assert row["slope"] == pytest.approx(shipped.curve.slope, rel=0.08)


@pytest.mark.parametrize("game", SOLITAIRES)
def test_ladders(tmp_path, game):
    """The searching players are too slow to measure here, so the game's version stands for them."""
    shipped = next(row for row in tables.rows_of(tables.LADDERS) if row["game"] == game)
    assert shipped["version"] == find_game(game).version
    players = [{"name": "greedy"}, {"name": "lookahead"}, {"name": "solver", "budget": 100}]
    budget, *usual = shipped["budgets"][0]
    players.append({"name": "hasty", "strategy": "expert", "budget": budget})
    experiment = {"name": game, "game": game, "games": 150, "seed": FRESH_SEED, "players": players}
    (fresh,) = make_tables.ladders(cardluck.run(experiment, out=tmp_path, workers=1, report=False))
    assert (fresh["deals"], sorted(fresh["wins"])) == (150, ["greedy", "lookahead"])
    for player, record in fresh["wins"].items():
        counts = [[won, played - won] for won, played in (record, shipped["wins"][player])]
        assert fisher_exact(counts).pvalue > 1e-4, player
    [(held_to, *hasty)] = fresh["budgets"]
    counts = [[won, played - won] for won, played in (hasty, usual)]
    assert (held_to, fisher_exact(counts).pvalue > 1e-4) == (budget, True)


@pytest.mark.parametrize(
    ("preset", "names"),
    [
        ("nertz", ["Nertz", "NERTS!", "Pounce", "Racing Demon", "family nertz 2024"]),
        ("dutch_blitz", ["Dutch Blitz", "dutch_blitz", "DutchBlitz", " Blitz"]),
        (None, ["Geistesblitz", "Ghost Blitz", "Blitz chess", "Inertia", "Rummy"]),
    ],
)
def test_a_game_is_known_by_its_names(preset, names):
    assert [tables.preset_for(name, "standard") for name in names] == [preset] * len(names)
