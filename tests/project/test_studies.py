"""Every bundled study answers its questions, with the figures that it estimated."""

import html
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan

ROOT = Path(__file__).parents[2]
STUDIES = list(cardluck.studies())
NUMBER = r"[+−]?\d[\d,]*(?:\.\d+)?"
QUOTED = re.compile(rf"(?<![\d.,])(?<!% to )({NUMBER})[^\d(]{{0,12}} \(({NUMBER}) to ({NUMBER})\)")
"""A figure with its interval, such as `61.3% (60.6 to 62.0)`. A pair of bounds is not one."""
PERCENTAGE = re.compile(r"(\d+\.\d+)%")
RACES = {"ligretto", "dutch_blitz", "nertz"}
REFUSAL = "We cannot tell"
UNCLEAR = {("freecell", "difficulty")}
"""The answers that take more games than a test can afford, though they have estimates."""


def leaves(run):
    return [leaf for part in run.parts for leaf in leaves(part)] or [run]


def games_of(plan):
    return {plan.game.name} if plan.game else set().union(*map(games_of, plan.parts))


def test_every_study_but_the_quickstart_is_published():
    published = {file.parent.name for file in ROOT.glob("reports/published/*/report.md")}
    assert published == set(STUDIES) - {"quickstart"}
    assert len(published) == 23
    assert sum(f.stat().st_size for f in ROOT.glob("reports/published/**/*")) < 10_000_000


def everything_in(found):
    inside = found.values() if isinstance(found, dict) else found if isinstance(found, list) else ()
    return [found, *(thing for item in inside for thing in everything_in(item))]


def as_they_may_be_told(found):
    """Each estimate's value and ends: as they are, in percent, as a cost, and as a saving."""
    estimates = [each for each in everything_in(found) if isinstance(each, dict) and "high" in each]
    plain = pd.DataFrame(estimates, columns=["value", "low", "high"]).to_numpy(float)
    flipped = plain[:, [0, 2, 1]]
    return np.concatenate([plain, 100 * plain, -100 * flipped, 100 * (1 - flipped)])


def rounds_to(numbers, text):
    half = 0.5001 * 10.0 ** -len(text.partition(".")[2])
    return abs(numbers - float(text.replace(",", "").replace("−", "-"))) <= half


def unfounded(answer, found):
    """List an answer's intervals and exact percentages that are not among its estimates."""
    told = as_they_may_be_told(found)
    shares = np.array([each for each in everything_in(found) if isinstance(each, float | int)])
    return [
        quote[0]
        for quote in QUOTED.finditer(answer)
        if not np.all([*map(rounds_to, told.T, quote.groups())], axis=0).any()
    ] + [text for text in PERCENTAGE.findall(answer) if not rounds_to(100 * shares, text).any()]


def quotes_any(answer, found):
    values = as_they_may_be_told(found)[:, 0]
    rough = [int(text) for text in re.findall(r"about (\d+)%", answer)]  # to the nearest five
    figures = answer.replace("All of", "100% of")
    exact = any(rounds_to(values, text).any() for text in re.findall(NUMBER, figures))
    return exact or np.isin(rough, 5 * np.round(values / 5)).any()


def is_varied(plan):
    return plan.vary is not None or any(map(is_varied, plan.parts))


def cut_down(study, games, settings):
    """What to set so that a study is played with few games, at few tables."""
    return {"games": games} | ({"vary.settings": settings} if is_varied(make_plan(study)) else {})


def analyses_of(study, games, settings, cli):
    keys = [f"--set={key}={value}" for key, value in cut_down(study, games, settings).items()]
    outcome = cli("run", study, *keys, "--workers", "1", "--out", "out")
    assert outcome.status == 0, outcome.err
    text = Path("out/report.md").read_text("utf-8")
    assert not re.search(r"\b(nan|inf|None)\b", text.partition("## How to reproduce")[0])
    found = json.loads(Path("out/summary.json").read_text("utf-8"))["analyses"]
    page = html.unescape(Path("out/report.html").read_text("utf-8"))
    assert found
    assert all(each["answer"] in page for each in found)
    return found


def test_own_sheet_answers_with_its_estimates(cli):
    """Its games are long, and each sheet takes a fit, so it is cut down further than the others."""
    keys = ["games=15", "vary.settings=16", "match.rounds=150", "cases.standard=null"]
    keys.append("analyses=[own_sheet: {sheets: 12, rounds: [1, 150]}]")
    outcome = cli("run", "own-sheet", *(f"--set={key}" for key in keys), "--workers=1", "--out=out")
    assert outcome.status == 0, outcome.err
    [found] = json.loads(Path("out/summary.json").read_text("utf-8"))["analyses"]
    [learnings] = found["estimates"].values()
    [better] = [one for one in learnings if (one["lesson"], one["kept"]) == ("better", "cards")]
    assert better["learnt"]["1"]["value"] < 0.5 < better["learnt"]["150"]["value"]
    rounds = float(f"{better['rounds']['value']:.1g}")
    assert f"or about {rounds:g} of cards" in found["answer"]


@pytest.mark.parametrize("study", [study for study in STUDIES if study != "own-sheet"])
def test_a_study_answers_with_its_estimates(study, cli):
    games, settings = (400, 4) if games_of(make_plan(study)) <= RACES else (36, 12)
    for each in analyses_of(study, games, settings, cli):
        answer, found = each["answer"], each["estimates"]
        assert found, answer
        assert unfounded(answer, found) == [], answer
        if (study, each["analysis"]) not in UNCLEAR:
            assert quotes_any(answer, found), answer
            assert not answer.startswith(REFUSAL), answer


def test_a_study_says_so_if_it_has_too_few_games(cli):
    found = analyses_of("worse-given-loss", 3, 2, cli)
    assert all(each["answer"].startswith(REFUSAL) and not each["estimates"] for each in found)


def test_no_published_answer_is_a_refusal():
    for file in ROOT.glob("reports/published/*/report.md"):
        answers = re.findall(r"^\*\*.+?\*\* (.+)", file.read_text("utf-8"), re.MULTILINE)
        assert answers, file
        assert not any(answer.startswith(REFUSAL) for answer in answers), file


@pytest.mark.parametrize("study", [s for s in STUDIES if games_of(make_plan(s)) <= RACES])
def test_a_race_study_gives_the_same_rows_on_simpy(study, tmp_path):
    keys = cut_down(study, games=1, settings=1)
    compiled, simpy = (
        cardluck.run(study, out=tmp_path / e, engine=e, set=keys, workers=1, report=False)
        for e in ("compiled", "simpy")
    )
    for one, other in zip(leaves(compiled), leaves(simpy), strict=True):
        pd.testing.assert_frame_equal(one.rows(), other.rows(), check_exact=True)
