"""`scores` and `worse` say which prior they used, and warn if the results contradict it."""

import json

import numpy as np
import pandas as pd
import pytest

import cardluck


def write(rounds, **means):
    points = np.random.default_rng(0).normal(list(means.values()), 6, (rounds, len(means)))
    pd.DataFrame(points.round(), columns=list(means)).to_csv("sheet.csv", index=False)


def scores(cli, *options):
    status, out, err = cli("scores", "sheet.csv", "--no-report", *options)
    assert status == 0, err
    return json.loads(out) if "--json" in options else out, err


@pytest.mark.parametrize("others", [{}, {"Cy": 20, "Di": 12}])
def test_a_sheet_widens_the_default_and_says_so(cli, others):
    write(40, Ann=20, Bob=2, **others)
    result, err = scores(cli, "--json")
    spread = result["prior"]["spread"]
    assert (result["prior"]["source"], spread > 0.4) == ("learnt", True)
    assert (result["prior_check"]["assumed"], result["prior_check"]["contradicted"]) == (0.2, True)
    assert err == f"Warning: {result['warnings'][0]}\n"
    assert f"So the answers use {spread}, learnt from the sheet." in err
    out, warned = scores(cli)
    assert (f"a spread of {spread}, learnt from this sheet" in out, warned) == (True, err)
    again, quiet = scores(cli, "--json", "--spread", spread)
    assert (again["pairs"], quiet) == (result["pairs"], "")


@pytest.mark.parametrize(
    ("lead", "option", "value", "words"),
    [
        (18, "--spread", 0.2, "differ by more"),
        (18, "--gap-sd", 0.1, "prior gap SD of 0.1"),
        (0, "--spread", 2.0, "differ by less"),
    ],
)
def test_a_stated_prior_is_obeyed_and_warned_of(cli, lead, option, value, words):
    write(40, Ann=10 + lead, Bob=10, Cy=10)
    result, err = scores(cli, "--json", option, value)
    prior = result["prior"]
    assert (prior["spread"] or prior["gap_sd"], prior["source"]) == (value, "stated")
    assert (words in err, f"try {option} " in err) == (True, True)


def test_equal_players_keep_the_default_without_a_warning(cli):
    write(300, Ann=10, Bob=10, Cy=10, Di=10, Ed=10)
    out, err = scores(cli)
    assert ("a spread of 0.2, the default" in out, err) == (True, "")


def test_worse_warns_and_keeps_its_prior(cli):
    _, out, err = cli("worse", "--wins", 0, "--losses", 23, "--json")
    result = json.loads(out)
    assert (result["prior"]["spread"], result["prior"]["source"]) == (0.2, "default")
    assert err == f"Warning: {result['warnings'][0]}\n"
    assert cli("worse", "--wins", 0, "--losses", 23).err == err
    suggested = float(err.split("try --spread ")[1].rstrip(".\n"))
    assert cardluck.worse(0, 23, spread=suggested).warnings == cardluck.worse(3, 7).warnings == []
