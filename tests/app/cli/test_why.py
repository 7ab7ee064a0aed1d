import json
from pathlib import Path

import pytest

import cardluck
from cardluck.jobs import playing
from cardluck.jobs.handicap import search
from cardluck.jobs.why import advice, simulations

HEAD = "Round,Player,Laid,Left\n"
POINTS = "Ann,Bob\n" + "".join(f"{n * 7 % 23},{n * 5 % 19 - 4}\n" for n in range(1, 13))


@pytest.fixture
def quick(monkeypatch):
    """Fewer games, in this process."""
    monkeypatch.setattr(playing, "cores", lambda: 1)
    monkeypatch.setattr("cardluck.experiments.running.runner.cores", lambda: 1)
    for name, games in (("GAMES", 1600), ("GAMES_OF_CAUSES", 800), ("GAMES_OF_A_GLANCE", 320)):
        monkeypatch.setattr(simulations, name, games)
    monkeypatch.setattr(advice, "FIRST_TRIAL", (4, 8))
    monkeypatch.setattr(advice, "SECOND_TRIAL", (8, 10))
    monkeypatch.setattr(search, "_REACHES", (0.3,))
    monkeypatch.setattr(search, "_MOST_LAYOUTS", 1)


def games_stored():
    files = set(Path("out").rglob("*.parquet")) - set(Path("out").rglob("all-columns.parquet"))
    return {file: file.stat().st_mtime_ns for file in files}


def test_equal_players_lose_by_shuffling_and_a_second_sheet_reuses_the_games(cli, quick, plain):
    outcome = cli("why", "example:losing", "--table", "example:table", "--json", "--out", "out")
    assert outcome.status == 0, outcome.err
    found = json.loads(outcome.out)
    assert found == json.loads(Path("out/summary.json").read_text("utf-8"))
    causes, (ann, bob) = found["causes"], found["players"]
    assert (found["player"], found["fit"]["ok"]) == ("Ann", True)
    assert sum(cause["value"] for cause in causes.values()) == pytest.approx(11 / 30 - 0.5)
    assert causes["shuffling"]["value"] == pytest.approx(-0.165, abs=0.03)  # 33.5% in 48,000 rounds
    assert causes["skill"]["low"] < 0 < causes["skill"]["high"]
    assert ann["speed"]["value"] * bob["speed"]["value"] == pytest.approx(1)
    assert "shuffling" in plain(found["answer"])
    assert [one["fair"] for one in found["advice"]] == [True] * 4 + [False]

    best = found["advice"][0]
    assert best["words"] == "Ask Bob for one more shuffle"
    wins = []
    for number, keys in enumerate(({}, best["set"])):
        keys = keys | {"games": 200, "match.rounds": 25}
        run = cardluck.run(found["fitted_table"], out=f"run{number}", set=keys, report=False)
        wins.append(run.rows().query("player == 'Ann'")["win"].mean())
    assert best["gain"]["low"] < wins[1] - wins[0] < best["gain"]["high"]
    assert found["handicap"]["plan"][0]["before"]["value"] == pytest.approx(wins[0], abs=0.04)

    stored = games_stored()
    changed = Path(found["fitted_table"]).read_text() + "games: 5\n"
    Path(found["fitted_table"]).write_text(changed)
    Path("other.csv").write_text("Ann,Bob\n" + "31,2\n25,-7\n12,30\n")
    second = cardluck.why("other.csv", table="example:table", player="bob", out="out")
    assert games_stored() == stored != {}
    assert Path(found["fitted_table"]).read_text() == changed
    assert (second.player, second.fitted_table.name) == ("Bob", "fitted-table-2.yaml")
    assert "few rounds" in plain(second.answer)
    assert list(second.table.index) == ["skill", "shuffling", "handicaps", "luck"]
    assert second.answer in second._repr_html_().replace("&#39;", "'")


def test_a_sheet_of_other_rules_is_told_so_first(cli, quick):
    outcome = cli("why", "example:losing")
    assert outcome.status == 0, outcome.err
    assert outcome.out.splitlines()[1].startswith("Simulated Ligretto under standard rules cannot")
    found = json.loads(Path("runs/made-up-losing-why/summary.json").read_text("utf-8"))
    assert (found["fit"]["ok"], found["fit"]["better_preset"]) == (False, "house")
    assert (found["advice"], found["handicap"]) == ([], None)


SEVEN = (
    ",".join(["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]) + "\n3,9,4,8,15,2,7\n6,1,12,5,9,14,3\n"
)
COUNTS = HEAD + "1,Ann,12,4\n1,Bob,14,0\n2,Ann,{},{}\n2,Bob,13,0\n3,Ann,15,0\n3,Bob,9,5\n"


@pytest.mark.parametrize(
    ("sheet", "table", "flags", "cause"),
    [
        (POINTS, "players: [{name: Ann}, {name: Bop}]", [], "line 2: players: s.csv has no player"),
        (POINTS, "players: [{speed: 2}, {}]", [], "give each player their name"),
        (POINTS, "players: 3", [], "no round has scores for 3 players"),
        (POINTS, "players: [{name: ann}, {name: ANN}]", [], "two players are called 'Ann'"),
        (POINTS, "sweep: {rules.stack: [5, 6]}", [], "sweep: `cardluck why` is for one table"),
        (POINTS, "rules: {stack: 0}", [], "rules.stack"),
        (POINTS, None, ["--player", "Cleo"], "--player: s.csv has no player “Cleo”"),
        (POINTS, None, ["--preset", "hose"], "--preset: rules.preset"),
        (POINTS, None, ["--set", "players=3"], "changes who plays"),
        (POINTS, "game: gaps", [], "not for 'gaps'"),
        (POINTS, None, ["--game", "Skat"], "this is a sheet of “Skat”"),
        pytest.param("A" * 150 + POINTS, None, [], "over 100 characters. Shorten", id="long name"),
        (SEVEN, None, [], "no round has scores for 2 to 6 players"),
        (COUNTS.format(12, 11), None, [], "line 4: the rules “standard” cannot give the 12 laid"),
        (COUNTS.format(90, 1), None, [], "a deck has only 40 cards"),
        (COUNTS.format(2, 1), None, [], "clearing that much of a stack takes 9 cards"),
        (COUNTS.format(12, 9), "players: [{name: Ann, stack: 8}]", [], "a stack has only 8 cards"),
        ("Date,Game,Wins,Losses\n2024-01-07,FreeCell,4,1\n", None, [], "log of solitaire games"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(cli, sheet, table, flags, cause):
    Path("s.csv").write_text(sheet)
    if table:
        Path("t.yaml").write_text(f"seed: 1\n{table}\n")
    outcome = cli("why", "s.csv", *flags, *["--table", "t.yaml"] * bool(table))
    assert outcome.status == 2
    assert cause in outcome.err
    assert not Path("runs").exists()


def test_counts_that_stated_rules_cannot_give_name_the_preset_that_can(cli):
    outcome = cli("why", "example:losing", "--preset", "standard")
    assert outcome.status == 2
    assert "--preset house could give these counts" in outcome.err


def test_the_table_to_fill_in_works_with_every_line_in_use(cli):
    from cardluck.experiments.planning.planner import make_plan

    assert "cardluck why scores.csv --table t.yaml" in cli("new", "t.yaml", "--from", "table").out
    assert [player.name for player in make_plan("t.yaml").cells[0].settings.players] == [
        "Ann",
        "Bob",
    ]
    lines = Path("t.yaml").read_text().partition("# How people shuffle")[0].splitlines()
    in_use = (line.replace("# ", "", 1) if _is_a_key(line) else line for line in lines[1:])
    Path("t.yaml").write_text("\n".join(in_use))
    settings = make_plan("t.yaml").cells[0].settings
    assert (settings.rules.preset, settings.players[0].bonus) == ("house", 3)


def _is_a_key(line):
    return line.lstrip().startswith("#") and line.lstrip("# ").split()[0].endswith(":")
