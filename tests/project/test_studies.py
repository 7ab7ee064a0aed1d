"""Every bundled study ends in a report, even on a dozen games."""

import json
import re
from pathlib import Path

import pandas as pd
import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan

ROOT = Path(__file__).parents[2]
STUDIES = list(cardluck.studies())


def leaves(run):
    return [leaf for part in run.parts for leaf in leaves(part)] or [run]


def games_of(plan):
    return {plan.game.name} if plan.game else set().union(*map(games_of, plan.parts))


def test_every_study_but_the_quickstart_is_published():
    published = {file.parent.name for file in ROOT.glob("reports/published/*/report.md")}
    assert published == set(STUDIES) - {"quickstart"}
    assert len(published) == 16
    assert sum(f.stat().st_size for f in ROOT.glob("reports/published/**/*")) < 10_000_000


@pytest.mark.parametrize("study", STUDIES)
def test_a_study_reports_on_a_dozen_games(study, cli):
    outcome = cli("run", study, "--set", "games=12", "--workers", "1", "--out", "out")
    assert outcome.status == 0, outcome.err
    assert Path("out/report.html").stat().st_size > 1000
    text = Path("out/report.md").read_text("utf-8")
    assert not re.search(r"\b(nan|inf|None)\b", text.partition("## How to reproduce")[0])
    answers = [a["answer"] for a in json.loads(Path("out/summary.json").read_text())["analyses"]]
    assert answers
    assert all(answer.endswith(".") for answer in answers)


@pytest.mark.parametrize("study", [s for s in STUDIES if games_of(make_plan(s)) == {"ligretto"}])
def test_a_ligretto_study_gives_the_same_rows_on_simpy(study, tmp_path):
    compiled, simpy = (
        cardluck.run(study, out=tmp_path / e, engine=e, set={"games": 1}, workers=1, report=False)
        for e in ("compiled", "simpy")
    )
    for one, other in zip(leaves(compiled), leaves(simpy), strict=True):
        pd.testing.assert_frame_equal(one.rows(), other.rows(), check_exact=True)
