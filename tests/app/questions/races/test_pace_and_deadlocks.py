import re

import pytest

import cardluck

BASE = {"game": "ligretto", "games": 60, "players": [{"name": "$a_$"}, {"name": "<b>"}]}
BOTH = BASE | {"record": ["landings"], "analyses": ["pace", "deadlocks"]}


def answers(experiment, folder):
    cardluck.run(experiment, out=folder / "run", workers=1, report=False, progress=False)
    sections = cardluck.report(folder / "run").sections
    assert not re.search(r"\bnan\b|∞", (folder / "run" / "report.md").read_text("utf-8"))
    return [section.answer for section in sections]


def test_the_answers_are_computed_from_the_rows(tmp_path):
    tables = [[{"name": name} for name in "abcd"[:size]] for size in (2, 4)]
    pace, stuck = answers(BOTH | {"games": 1500, "sweep": {"players": tables}}, tmp_path)
    rounds = cardluck.load(tmp_path / "run").rows(cells=[0]).query("seat == 0")
    assert f"two players, {(rounds['ending'] == 'deadlock').mean():.0%} of rounds end in" in stuck
    assert f"and {(rounds['stalls'] > 0).mean():.0%} stall" in stuck
    assert "With four players" in stuck
    assert f"after {rounds['duration'].median() / 4:.0f} s" in pace


@pytest.mark.parametrize(
    "keys",
    [
        {"match": {"target": 20}, "replicates": {"deal": 2, "play": 2}, "games": 40},
        {"players": [{"name": "a"}, {"name": "b", "speed": 1e-9}], "sweep": {"rules.row": [2, 30]}},
    ],
)
def test_matches_replicates_and_players_who_always_win(tmp_path, keys):
    pace, stuck = answers(BOTH | keys, tmp_path)
    assert "a quick start" in pace.lower()
    assert "stall for a while" in stuck


@pytest.mark.parametrize("games", [1, 12])
def test_a_few_games_cannot_tell(tmp_path, games):
    assert all("cannot tell" in text for text in answers(BOTH | {"games": games}, tmp_path))


def test_pace_is_refused_before_play_without_landings(tmp_path):
    with pytest.raises(cardluck.InputError, match=r"record: \[landings\]"):
        cardluck.run(BASE | {"analyses": ["pace"]}, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
