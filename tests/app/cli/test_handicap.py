import json
from pathlib import Path

import numpy as np
import pytest

import cardluck
from cardluck.analysis import player_win_rates
from cardluck.jobs.handicap import search

KEYS = ("stack", "row", "turn", "bonus")
FAMILY = """\
name: family
game: dutch_blitz
rules: {stack: 8}
match: {target: 30}
players:
  - {name: "2024", speed: 0.5}
  - {name: Ann}
  - {name: Bob}
  - {name: "[bold]Dad", speed: 1.2, penalty: 3}
"""
TINY = {"game": "ligretto", "rules": {"preset": "booklet", "colours": 3, "values": 5, "stack": 4}}
TINY |= {"players": [{"name": "a", "speed": 0.6}, {"name": "b"}]}


@pytest.fixture(autouse=True)
def _with_fewer_games(monkeypatch):
    """benchmarks/handicap.py measures the search at its full size."""
    fewer = {"_FINE": 0.005, "_CONFIRMED": 0.006, "_PROBES": 5000, "_FEWEST_ROUNDS": 3000}
    fewer |= {"_REACHES": (0.3, 0.2, 0.1)}
    for name, value in fewer.items():
        monkeypatch.setattr(search, name, value)


def test_a_plan_evens_fresh_matches(cli):
    Path("family.yaml").write_text(FAMILY)
    status, out, _ = cli("handicap", "family.yaml", "--out", "plans/fair.yaml", "--json")
    result = json.loads(out)
    assert (status, result["fair"], result["unit"]) == (0, True, "matches")
    slow, ann, bob, _ = plan = result["plan"]
    assert slow["before"]["high"] < 0.05
    assert slow["stack"] < 8
    assert [ann[key] for key in KEYS] == [bob[key] for key in KEYS]
    run = cardluck.run("plans/fair.yaml", set={"seed": 99, "games": 8000}, workers=1, report=False)
    assert run.path == Path("runs/fair")
    fresh = player_win_rates(run.rows(["game", "round", "player", "game_win"]))
    assert list(fresh) == [own["name"] for own in plan] == ["2024", "Ann", "Bob", "[bold]Dad"]
    assert [share.value for share in fresh.values()] == pytest.approx([0.25] * 4, abs=0.03)
    assert [own["share"] for own in plan] == pytest.approx([0.25] * 4, abs=0.03)
    settings = run.plan.cells[0].settings
    for own, player in zip(plan, settings.players, strict=True):
        traits = run.plan.game.traits_of(settings, player)
        assert [traits[key] for key in KEYS] == [own[key] for key in KEYS]
    assert settings.players[3].penalty == 3


def test_the_card_minds_the_floor_and_own_penalties(cli):
    players = [{"name": name, "penalty": 3, "bonus": 1} for name in "ab"]
    table = TINY | {"rules": TINY["rules"] | {"floor": 0}, "players": players}
    Path("table.yaml").write_text(json.dumps(table))
    told = "Still lose 3 for each card left and add 1 point. Only then raise a lower score to 0."
    assert cli("handicap", "table.yaml").out.count(told) == 2


@pytest.fixture
def _with_one_step(monkeypatch):
    """Every kind of step is still taken, but only once."""
    monkeypatch.setattr(search, "_REACHES", (0.3,))
    monkeypatch.setattr(search, "_MOST_LAYOUTS", 1)


@pytest.mark.usefixtures("_with_one_step")
def test_a_table_gets_the_same_plan_each_time():
    first = cardluck.handicap(TINY, progress=False)
    assert cardluck.handicap(TINY, progress=False) == first
    assert cardluck.handicap(TINY | {"seed": 7}, progress=False).plan != first.plan
    assert list(first.table.columns) == [*KEYS, "share"]
    assert first.answer in repr(first)
    assert "In every round" in first._repr_html_()


def test_a_fair_table_is_left_alone(cli):
    Path("equal.yaml").write_text(json.dumps(TINY | {"players": 3}))
    status, out, _ = cli("handicap", "equal.yaml", "--out", "fair.yaml")
    assert (status, "fair as it is" in out, out.count("Play as usual")) == (0, True, 3)
    assert cardluck.run("fair.yaml", set={"games": 1}, report=False).finished


@pytest.mark.parametrize(
    "rules",
    [{"floor": 0, "penalty": 4}, {"per_card": 10, "per_cleared": 30, "penalty": 0}],
    ids=str,
)
def test_other_scorings(rules):
    result = cardluck.handicap(TINY | {"rules": TINY["rules"] | rules}, progress=False)
    assert result.table["share"].tolist() == pytest.approx([0.5, 0.5], abs=0.03)


@pytest.mark.usefixtures("_with_one_step")
def test_it_says_so_if_no_plan_will_do(monkeypatch):
    """Over so many rounds, a quarter of a point in each decides the match."""
    monkeypatch.setattr(search, "_MOST_ROWS", 0)
    result = cardluck.handicap(TINY | {"match": {"rounds": 1000}}, progress=False)
    assert not result.fair
    assert result.answer.startswith("No plan that we found comes within 3 wins in 100")
    assert np.abs(result.table["share"] - 0.5).min() > 0.03


def test_only_its_own_untouched_file_is_replaced(cli):
    table = json.dumps(TINY | {"players": 2})
    Path("table.yaml").write_text(table)
    assert [cli("handicap", "table.yaml", "--out", "fair.yaml").status for _ in "12"] == [0, 0]
    edited = Path("fair.yaml").read_text() + "title: Ours\n"
    Path("fair.yaml").write_text(edited)
    Path("folder").mkdir()
    for out in ("fair.yaml", "table.yaml", "folder", "table.yaml/fair.yaml"):
        status, _, err = cli("handicap", "table.yaml", "--out", out)
        assert (status, "--out" in err, "Playing" in err) == (2, True, False)
    assert (Path("fair.yaml").read_text(), Path("table.yaml").read_text()) == (edited, table)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"sweep": {"rules.stack": [3, 4]}}, "sweep: a handicap is for one table"),
        ({"cases": {"a": {}, "b": {}}}, "cases: a handicap is for one table"),
        ({"game": "gaps", "rules": {}, "players": [{"name": "greedy"}]}, "game: a handicap is for"),
        ({"players": [{"name": "a", "row": {"choice": [1, 2]}}, {"name": "b"}]}, "players.a.row"),
        ({"players": [{"name": "a", "stack": 14}, {"name": "b"}]}, "do not fit in 15 cards"),
        ({"analyses": ["win_rat"]}, "Did you mean 'win_rate'?"),
        ({"players": 1}, "2 to 12 players"),
    ],
)
def test_bad_input(cli, keys, message):
    Path("table.yaml").write_text(json.dumps(TINY | keys))
    status, out, err = cli("handicap", "table.yaml", "--out", "fair.yaml")
    assert (status, out, message in err, "table.yaml" in err) == (2, "", True, True), err
    assert [path.name for path in Path().iterdir()] == ["table.yaml"]


def test_a_comparison_is_refused():
    with pytest.raises(cardluck.InputError, match="compare: a handicap is for one table"):
        cardluck.handicap("speed")
