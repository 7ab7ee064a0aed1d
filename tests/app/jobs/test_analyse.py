"""A run, its findings and its report, as a notebook meets them."""

import io
import subprocess
import sys

import numpy as np
import pytest

import cardluck
from cardluck.questions.table import NAMES, supported

NAME = "<b>$x^$"
SPEED = {"lognormal": {"median": 1, "sigma": 0.2}}
RACE = {
    "name": "race",
    "game": "ligretto",
    "games": 220,
    "match": {"rounds": 2},
    "record": ["landings"],
    "replicates": {"skill": 2, "deal": 2, "play": 2},
    "players": [
        {"name": NAME, "speed": SPEED, "shuffle": {"method": "riffle"}},
        {"name": "you", "speed": SPEED},
    ],
    "sweep": {"rules.stack": [8, 12]},
    "analyses": [],
}
LADDER = [{"name": "greedy"}, {"name": "lookahead"}, {"name": "solver", "budget": 20_000}]
COACHED = [{"name": "greedy"}, {"name": "coached", "tips": ["open_run"]}]
QUICKLY = {"ratings": {"cells": 1}, "own_sheet": {"sheets": 10, "rounds": [5, 25]}}
PARTS = [
    RACE,
    {"name": "cells", "game": "freecell", "games": 60, "players": LADDER, "analyses": []},
    {
        "name": "even",
        "game": "ligretto",
        "games": 300,
        "players": [{"name": NAME}, {"name": "you", "speed": 1.1}],
        "sweep": {f"players.{NAME}.speed": [0.5, 2]},
        "cases": {"as usual": {}, "a taller stack": {f"players.{NAME}.stack": 15}},
        "analyses": ["win_rate"],
    },
    {
        "name": "unsure",
        "game": "ligretto",
        "games": 100,
        "players": [{"name": NAME}, {"name": "you"}],
        "vary": {"settings": 8, "keys": {f"players.{NAME}.speed": {"choice": [0.5, 2]}}},
        "analyses": [],
    },
    {"name": "coached", "game": "gaps", "games": 60, "players": COACHED, "analyses": []},
    {
        "name": "evenings",
        "game": "ligretto",
        "games": 1010,
        "match": {"rounds": 25},
        "players": [{"name": NAME, "speed": SPEED}, {"name": "you", "speed": SPEED}],
        "analyses": [],
    },
]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("notebook") / "run"
    return cardluck.run({"compare": PARTS}, out=out, workers=1, report=False, progress=False)


@pytest.mark.parametrize("name", NAMES)
def test_every_analysis_gives_words_numbers_and_a_figure(whole, name):
    run = next(run for run in (*whole.parts, whole) if name in supported(run.plan))
    found = run.analyse(name, **QUICKLY.get(name, {}))
    assert isinstance(found, cardluck.Finding)
    assert found.estimates is not None, found.answer
    assert found.answer in repr(found)
    table = found.table
    assert list(table.select_dtypes("number")) == list(table) == ["value", "low", "high", "n"]
    assert len(table)
    assert table.index.is_unique
    assert not (table["low"] > table["high"]).any()
    if name != "deck_order":  # which draws only recorded decks, or a sweep of shuffles
        found.plot().savefig(io.BytesIO(), format="raw", dpi=20)


def test_the_table_holds_each_cells_own_rate(whole):
    run = whole.parts[2]
    table = run.analyse("Win-Rate").table.xs("win_rate", level="measure")
    rates = run.rows().groupby(["case", f"players.{NAME}.speed", "player"], observed=True)[
        "game_win"
    ]
    assert table["value"].to_dict() == pytest.approx(rates.mean().to_dict())


def test_options_may_be_tuples_and_numpy_numbers(whole):
    found = whole.parts[0].analyse("worse_given_loss", rounds=(1,), most_rounds=np.int64(1600))
    assert found.table["n"].max() == 100


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("win_rat", {}, "Did you mean 'win_rate'"),
        ("win_rate", {"playr": "you"}, "Did you mean 'player'"),
        ("win_rate", {"name": 1}, "unknown key 'name'"),
        ("fault", {}, "as in game: klondike"),
        ("skill_or_luck", {}, "list them under compare"),
    ],
)
def test_a_mistake_is_named(whole, name, options, message):
    with pytest.raises(cardluck.InputError, match=message):
        whole.parts[2].analyse(name, **options)


def test_too_little_data_gives_an_empty_table_and_no_figure(whole):
    found = whole.parts[0].analyse("luck", most_rounds=1)
    assert found.estimates is None
    assert found.table.empty
    with pytest.raises(cardluck.InputError, match=r"no figure 0 here\. We cannot tell"):
        found.plot()


def test_analysing_writes_nothing(whole):
    before = sorted(whole.path.rglob("*"))
    whole.parts[2].analyse("win_rate")._repr_html_()
    assert sorted(whole.path.rglob("*")) == before


def test_runs_findings_and_reports_show_as_html_in_which_names_stay_text(whole):
    run = whole.parts[2]
    found = run.analyse("win_rate")
    for shown in (whole, run, found, cardluck.report(run)):
        assert "&lt;b&gt;" in shown._repr_html_()
        assert NAME not in shown._repr_html_()
    assert "data:image/png" in found._repr_html_()
    assert "break_even" in run._repr_html_()
    assert found.plot()._repr_png_().startswith(b"\x89PNG")


def test_estimators_complete_on_tab():
    program = "import cardluck; print('analysis' in dir(cardluck), *dir(cardluck.analysis))"
    listed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert {"True", "player_win_rates", "Estimate"} <= set(listed.split())
