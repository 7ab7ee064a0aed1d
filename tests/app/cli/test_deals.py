import json
from pathlib import Path

import numpy as np
import pytest

import cardluck
from cardluck.model.solitaire.columns import MOVE
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals.games import read_games

VERDICTS = {"won": "winnable", "lost": "unwinnable", "unknown": "unknown"}
BUDGET = 300


def play(folder, game, **keys):
    players = [{"name": "random"}, {"name": "solver", "budget": BUDGET}]
    experiment = {"game": game, "games": 12, "seed": 4, "players": players} | keys
    return cardluck.run(experiment, out=folder, workers=1, report=False)


def solver_verdicts(run):
    rows = run.rows()
    return [VERDICTS[outcome] for outcome in rows["outcome"][rows["player"] == "solver"]]


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    sweep = {"rules.cells": [1, 3], "players.random.speed": [1, 2]}
    return play(tmp_path_factory.mktemp("swept") / "run", "freecell", sweep=sweep)


def test_solve_reads_each_deal_back_under_its_own_rules(cli, swept):
    Path("deals.jsonl").write_text(cli("deals", swept.path).out)
    solved = cli("solve", "freecell", "deals.jsonl", "--nodes", BUDGET, "--json", "--workers", 1)
    lines = [json.loads(line) for line in solved.out.splitlines()]
    expected = solver_verdicts(swept)
    assert [line["verdict"] for line in lines] == expected[:12] + expected[24:36]
    assert [line["id"] for line in lines[11:13]] == ["cell-0-game-11", "cell-2-game-0"]


def test_a_rule_that_is_given_overrides_the_runs(swept):
    answers = cardluck.solve("freecell", cardluck.deals(swept, cell=0), rules={"cells": 4})
    assert {answer.verdict for answer in answers} == {"winnable"}


@pytest.mark.parametrize("outcome", VERDICTS)
def test_an_outcome_picks_the_deals(swept, outcome):
    rows = swept.rows(cells=[0])
    rows = rows[rows["outcome"] == outcome]
    assert [d["id"] for d in cardluck.deals(swept.path, outcome, cell=0)] == sorted({*rows["game"]})
    own = cardluck.deals(swept.path, outcome, cell=0, player="solver")
    assert [deal["id"] for deal in own] == rows["game"][rows["player"] == "solver"].tolist()


def test_each_replicate_of_the_deal_comes_once(tmp_path):
    run = play(tmp_path / "run", "freecell", games=2, replicates={"deal": 2, "play": 2})
    deals = cardluck.deals(run.path)
    assert [deal["id"] for deal in deals[:2]] == ["game-0-deal-0", "game-0-deal-1"]
    assert len({json.dumps(deal["deal"]) for deal in deals}) == len(deals) == 4


def test_a_gaps_search_can_be_given_the_runs_redeals(tmp_path):
    run = play(tmp_path / "run", "gaps", players=[{"name": "solver", "budget": 100_000}])
    answers = cardluck.solve("gaps", cardluck.deals(run.path), nodes=100_000, redeals=True)
    assert [answer.verdict for answer in answers] == solver_verdicts(run)
    assert [len(answer.moves) for answer in answers] == run.rows()["moves"].tolist()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--outcome", "unknwn"], "Did you mean 'unknown'"),
        (["--player", "solvr"], "Did you mean 'solver'"),
        (["--cell", 9], "no cell 9"),
        (["--moves"], "needs --player"),
    ],
)
def test_a_choice_that_the_run_lacks_is_refused(cli, swept, arguments, cause):
    outcome = cli("deals", swept.path, *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


@pytest.mark.parametrize("game", ["klondike", "freecell", "gaps"])
def test_games_are_read_back_as_they_were_played(cli, tmp_path, game):
    players = [{"name": "random"}, {"name": "lookahead"}]
    run = play(tmp_path / "run", game, games=3, players=players, replicates={"play": 2})
    Path("games.jsonl").write_text(cli("deals", run.path, "--player", "lookahead", "--moves").out)
    games = read_games("games.jsonl", find_solitaire(game), {})
    assert [each.id for each in games[:3]] == ["game-0-play-0", "game-0-play-1", "game-1-play-0"]
    rows = run.rows(["game", "play", "player", "played"]).sort_values(["game", "play"])
    played = rows["played"][rows["player"] == "lookahead"]
    assert [each.moves for each in games] == [np.frombuffer(each, MOVE).tolist() for each in played]


def test_each_cell_has_games_of_its_own(swept):
    lines = cardluck.deals(swept, player="random", moves=True)
    assert [line["id"] for line in lines[::12]] == [f"cell-{cell}-game-0" for cell in range(4)]
