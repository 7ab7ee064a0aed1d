"""Winnability, fault and difficulty, from an experiment to its sentences."""

import json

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
    assert found[2]["answer"].startswith(
        "Almost always. With four cells, all of the lookahead player's losses"
    )
    assert list(found[2]["estimates"]["settings"]) == ["cells at 4", "cells at 0"]
    lost = ((rows["player"] == "lookahead") & (rows["outcome"] == "lost")).sum()
    losses = section(run, "fault").headline.rows[-1]
    assert losses[3:6] == [str(lost), MISSING, rate(wilson(lost, lost))]


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ("fault:about=deals", "and choices decide"),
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
    assert section(run, "fault").headline.rows[0][-2] == rate(wilson(30, 30))


@pytest.mark.parametrize(
    ("deals", "verdict", "words"),
    [(3, "Not that we can show.", "knowing the redeals"), (1, "", "a deeper search")],
)
def test_redeals_are_not_held_against_a_player(tmp_path, deals, verdict, words):
    players = [{"name": "expert", "budget": 100}, {"name": "solver", "budget": 300_000}]
    run = play(tmp_path, game="gaps", games=40, rules={"deals": deals}, players=players)
    answer = section(run, "fault").answer
    assert answer.startswith(verdict)
    assert words in answer
    assert ("Our full expert did not play" in answer) == (deals > 1)


def test_a_swept_budget_makes_one_curve_for_each_set_of_rules(tmp_path):
    players = [{"name": "random"}, {"name": "me", "strategy": "expert"}]
    sweep = {"rules.cells": [4, 3], "players.me.budget": [3, 30, 5000]}
    run = play(tmp_path, games=100, players=players, sweep=sweep)
    people = [
        {"won": 60, "played": 100},
        {"name": "Bo", "share": 0.5, "played": 9, "rules": {"cells": 1}},
    ]
    found = run.analyse("skill_curve", people=people)
    four, three = found.estimates.values()
    assert [step.budget for step in three.curve] == [3, 30, 5000]
    rows = run.rows(cells=[1])
    assert four.curve[1].wins == wilson(rows["game_win"][rows["player"] == "me"].sum(), 100)
    assert four.curve[1].player == "the expert on 30 positions"
    assert 3 < four.people[0].budget.value < 30
    assert not three.people
    assert "You won 60%, like the expert held to" in found.answer
    assert "no player stands between" in found.warnings[0]
    assert "the record of Bo, so it is left out" in found.warnings[1]
    assert found.table.index.is_unique
    assert found.plot().axes[1].get_xscale() == "log"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"people": [{"won": 5, "played": 4}]}, "no more wins than games"),
        ({"people": [{"won": 0, "share": 0.5, "played": 4}]}, "either won or share"),
        ({"people": [{"won": 1, "played": 4, "rules": {"cels": 1}}]}, "Did you mean 'cells'"),
        ({"about": "people"}, "list the records"),
    ],
)
def test_a_faulty_record_is_refused(run, options, words):
    with pytest.raises(cardluck.InputError, match=words):
        run.analyse("skill_curve", **options)


def test_one_game_cannot_tell(tmp_path):
    run = play(tmp_path, games=1)
    for request in ("winnability", "fault", "fault:about=choices", "difficulty"):
        assert "cannot tell" in section(run, request).answer


def test_without_a_solver_they_are_no_default_and_say_what_to_add(tmp_path):
    plan = play(tmp_path, games=1, players=[{"name": "greedy"}]).plan
    assert [chosen.name for chosen in choose(plan)] == ["win_rate"]
    for name in ("winnability", "fault", "difficulty", "skill_curve"):
        with pytest.raises(cardluck.InputError, match="solver"):
            resolve(plan, parse_request(name))


def test_a_published_figure_stands_beside_the_rules_that_it_holds_for(run):
    options = {"published": [{"share": 0.5}, {"share": 0.7, "rules": {"cells": 1}}]}
    found = run.analyse("winnability", **options)
    assert [row[-1] for row in found.section.headline.rows] == ["50%, outside our range", MISSING]
    options["published"][1]["rules"] = {"cels": 1}
    with pytest.raises(cardluck.InputError, match="Did you mean 'cells'"):
        run.analyse("winnability", **options)
