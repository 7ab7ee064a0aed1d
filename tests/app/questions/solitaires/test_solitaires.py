"""Winnability, fault and difficulty, from an experiment to its sentences."""

import json
import math

import pytest

import cardluck
from cardluck.analysis.core.intervals import wilson
from cardluck.questions.table import choose, parse_request, resolve
from cardluck.reports.document import Figure
from cardluck.reports.words import MISSING, rate

PLAYERS = [
    {"name": "_$x$ <b>", "strategy": "greedy"},
    {"name": "lookahead", "depth": 2},
    {"name": "solver", "budget": 20_000},
]


def play(folder, **keys):
    experiment = {"game": "freecell", "games": 150, "players": PLAYERS} | keys
    return cardluck.run(experiment, out=folder / "run", workers=1, report=False)


def section(run, request):
    name, options, _ = parse_request(request)
    return run.analyse(name, **options).section


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return play(tmp_path_factory.mktemp("cells"), sweep={"rules.cells": [4, 0]})


def test_the_default_report_bounds_winnability_and_judges_losses(run):
    cardluck.report(run.path)
    found = json.loads((run.path / "summary.json").read_text())["analyses"]
    assert [each["analysis"] for each in found] == ["win_rate", "winnability", "fault"]
    rows = run.rows(cells=[0])
    assert "can win all of the 150 deals tried" in found[1]["answer"]
    assert found[2]["answer"].startswith("All of the lookahead player's losses with four cells")
    assert list(found[2]["estimates"]["settings"]) == ["cells at 4", "cells at 0"]
    lost = ((rows["player"] == "lookahead") & (rows["outcome"] == "lost")).sum()
    losses = section(run, "fault").headline.rows[-1]
    assert losses[3:5] == [str(lost), rate(wilson(lost, lost))]


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ("fault:about=deals", "won only by an all-seeing solver"),
        ("fault:about=choices", "real choices in a game"),
        ("fault:won=200,played=200", "above the lookahead player."),
        ("fault:won=0,played=900", "Winning 0 of 900 puts a person below"),
        ("difficulty", "of the easiest deals"),
    ],
)
def test_each_question_gets_its_answer_and_figure(run, request_, words):
    found = section(run, request_)
    assert words in found.answer
    [figure] = [block for block in found.blocks if isinstance(block, Figure)][:1]
    assert figure.draw().axes[0].get_xlabel()


def test_hopeless_losses_are_called_so(tmp_path):
    answer = section(play(tmp_path, games=30, rules={"cells": 0}), "fault").answer
    assert "losses were hopeless" in answer


def test_unknown_deals_are_shown_and_warned_of(tmp_path):
    players = [{"name": "random"}, {"name": "solver", "budget": 1}]
    run = play(tmp_path, games=30, players=players)
    found = section(run, "winnability")
    assert found.headline.rows[0][0].startswith("0.0% to 100.0%")
    assert "cannot tell" in found.answer
    assert "unknown" in found.warnings[0]
    assert section(run, "fault").answer.startswith("We cannot tell")
    assert section(run, "fault:about=deals").answer.startswith("Between 0% and 100% of the")
    [figure] = [block for block in section(run, "fault").blocks if isinstance(block, Figure)][:1]
    assert math.isnan(figure.draw().axes[0].lines[0].get_xdata()[0]), "a dot would be a guess"


def test_one_game_cannot_tell(tmp_path):
    run = play(tmp_path, games=1)
    for request in ("winnability", "fault", "fault:about=choices", "difficulty"):
        assert "cannot tell" in section(run, request).answer


def test_without_a_solver_they_are_no_default_and_say_what_to_add(tmp_path):
    plan = play(tmp_path, games=1, players=[{"name": "greedy"}]).plan
    assert [chosen.name for chosen in choose(plan)] == ["win_rate"]
    for name in ("winnability", "fault", "difficulty"):
        with pytest.raises(cardluck.InputError, match="solver"):
            resolve(plan, parse_request(name))


def test_a_published_figure_stands_beside_the_rules_that_it_holds_for(run):
    options = {"published": [{"share": 0.5}, {"share": 0.7, "rules": {"cells": 1}}]}
    found = run.analyse("winnability", **options)
    assert [row[-1] for row in found.section.headline.rows] == ["50%, outside our range", MISSING]
    options["published"][1]["rules"] = {"cels": 1}
    with pytest.raises(cardluck.InputError, match="Did you mean 'cells'"):
        run.analyse("winnability", **options)
