"""Everything that samples is here, with six players, so that jax compiles each model once."""

import json
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cardluck
from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.records.lineups import one_lineup
from cardluck.analysis.records.ratings import rate_lineups, rate_players
from cardluck.analysis.records.score_sheet import Basis

COVERAGE = runpy.run_path(str(Path(__file__).parents[4] / "benchmarks" / "coverage_records.py"))
NAMES = ["<script>x</script>", "$a_1$", "_Zoë", "[red]", "=1+1", "a|b"]


def rate(points, basis=Basis.MARGINS):
    wins = points == points.max(axis=1, keepdims=True)
    return rate_lineups(one_lineup(NAMES, points, wins / wins.sum(axis=1, keepdims=True)), basis)


@pytest.mark.parametrize("trial", ["margin_ratings", "win_ratings"])
def test_intervals_hold_known_values(trial):
    for name, held in COVERAGE["coverage"](COVERAGE[trial], 4).items():
        assert held.value >= 0.75, name


def test_a_million_rounds_give_sharp_ratings():
    skills = np.array([0.1, 0.05, 0, 0, -0.05, -0.1])
    fit = rate(skills + np.random.default_rng(0).normal(0, 2, (10**6, 6)))
    assert fit.converged
    assert [r.skill.value for r in fit.players] == pytest.approx(skills, abs=0.006)
    assert fit.noise.value == pytest.approx(2, abs=0.003)
    assert (fit.players[0].p_best, fit.misfits) == (1, [])


def test_the_predictive_check_catches_a_player_who_wins_by_being_erratic():
    fit = rate(np.random.default_rng(0).normal(0, [5, 1, 1, 1, 1, 1], (600, 6)))
    assert NAMES[0] in fit.misfits


@pytest.mark.parametrize("basis", Basis)
def test_a_player_who_always_wins_alike_breaks_nothing(basis):
    fit = rate(np.tile([9.0, 1, 1, 1, 1, 1], (30, 1)), basis)
    assert fit.converged
    assert (fit.players[0].name, fit.players[0].p_best) == (NAMES[0], 1)


@pytest.mark.parametrize("points", [[1, 2, 3, 1], [0] * 8])
def test_too_few_or_tied_rounds_cannot_be_rated(points):
    rounds = np.arange(len(points)) // 2
    rows = pd.DataFrame(
        {"round": rounds, "player": ["a", "b"] * (len(points) // 2), "points": points}
    )
    with pytest.raises(TooLittleData):
        rate_players(rows)


def test_a_score_sheets_report_has_every_part_and_names_stay_text(cli):
    points = np.random.default_rng(0).normal([25, 12, 12, 12, 12, 12], 6, (30, 6)).round()
    pd.DataFrame(points, columns=NAMES).to_csv("club.csv", index=False)
    status, out, _ = cli("scores", "club.csv", "--json")
    result = json.loads(out)
    page = Path(result["report"]).read_text(encoding="utf-8")
    assert (status, result["ratings"]["players"][0]["name"]) == (0, NAMES[0])
    assert result == json.loads(Path("runs/club-scores/summary.json").read_text(encoding="utf-8"))
    for part in ("R-hat", "Divergences", "getting better", "even the game", "&lt;script&gt;"):
        assert part in page
    assert "<script>" not in page + Path("runs/club-scores/report.md").read_text(encoding="utf-8")
    table = cardluck.scores("club.csv").tables["players"]
    for rating in result["ratings"]["players"]:
        line = table.loc[rating["name"]]
        assert (line["skill"], line["p_best"]) == (rating["skill"]["value"], rating["p_best"])


@pytest.mark.parametrize(
    ("games", "basis", "answer"),
    [
        (300, "margins", "“p2” is the best"),
        (300, "wins", "“p2” is the best"),
        (1, "wins", "annot tell"),
    ],
)
def test_an_experiment_can_declare_ratings(tmp_path, games, basis, answer):
    players = [{"name": f"p{seat}", "speed": 1.4 if seat == 2 else 1.0} for seat in range(6)]
    experiment = {"name": "t", "game": "ligretto", "games": games, "players": players}
    experiment |= {"match": {"rounds": 2}, "analyses": ["win_rate"]}
    cardluck.run(experiment, out=tmp_path / "run", workers=1, report=False)
    section = cardluck.report(tmp_path / "run", [f"ratings:basis={basis}"]).sections[0]
    assert answer in section.answer
    assert games == 1 or section.headline.rows[0][-1] == "300"


def test_a_solitaire_is_refused_before_play(tmp_path):
    experiment = {"name": "t", "game": "freecell", "games": 5, "analyses": ["ratings"]}
    with pytest.raises(cardluck.InputError, match="win_rate or difficulty"):
        cardluck.run(experiment, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
