"""Sheets of the kinds that people keep, through the command, against their right values."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[3] / "data/sheets"
CASES = [json.loads(line) for line in (FOLDER / "expected.jsonl").read_text().splitlines()]
# The sheets that raise a question, and what settles it.
ASKED = {
    "zero-sum-totals.csv": ["--running-totals"],
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_sample_gives_its_right_values(cli, case):
    command = ["scores", FOLDER / case["file"], "--json", "--no-report", *case.get("flags", [])]
    status, out, err = cli(*command)
    if case["file"] in ASKED:
        assert (status, case["may_ask"] in err) == (2, True)
        status, out, err = cli(*command, *ASKED[case["file"]])
    assert status == 0, err
    got = json.loads(out)
    records = {}
    for pair in got["pairs"]:
        records[pair["player"], pair["opponent"]] = [pair["wins"], pair["losses"], pair["ties"]]
        records[pair["opponent"], pair["player"]] = [pair["losses"], pair["wins"], pair["ties"]]
    games = {game["name"]: [game["played"], game["won"]] for game in got["games"]}
    if "means" in case:
        means = {player["name"]: player["mean_points"] for player in got["players"]}
        assert means == pytest.approx(case["means"], abs=0.002)
    if "pair" in case:
        assert records[*case["pair"][:2]] == case["pair"][2:]
    if "never_met" in case:
        assert records
        assert tuple(case["never_met"]) not in records
    if "games" in case:
        assert games == case["games"]
    if "won_of" in case:
        assert sorted(games.values()) == case["won_of"]
    assert case.get("warns", "") in err
