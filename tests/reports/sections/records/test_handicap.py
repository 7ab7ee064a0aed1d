"""What `scores` says of handicaps, for sheets of simulated and of made-up rounds."""

import numpy as np
import pandas as pd
import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan
from cardluck.jobs.scores.sections import sections_of
from cardluck.reports.document import Code
from cardluck.reports.sections.records.handicap import QUESTION


def section_of(points, folder, **options):
    pd.DataFrame(points).to_csv(folder / "sheet.csv", index=False)
    result = cardluck.scores(folder / "sheet.csv", report=False, **options)
    return next(section for section in sections_of(result) if section.title == QUESTION)


def made_up(rounds, **means):
    draws = np.random.default_rng(3).normal(list(means.values()), 6, (rounds, len(means)))
    return pd.DataFrame(draws.round(), columns=list(means))


def test_the_slowest_of_five_leads_and_the_table_is_ready_for_handicap(tmp_path):
    speeds = {"Dad": 1.2, "Mum": 1.1, "Tom": 1.0, 'Gran: "G"': 0.8, "Mia": 0.5}
    players = [{"name": name, "speed": speed} for name, speed in speeds.items()]
    experiment = {"game": "ligretto", "games": 300, "players": players}
    rows = cardluck.run(experiment, out=tmp_path / "run", workers=1, report=False).rows()
    section = section_of(rows.pivot(index="game", columns="player", values="points"), tmp_path)
    assert section.answer.startswith("Mia needs help most")
    assert "even the whole table" in section.answer
    assert "cardluck handicap" in section.answer
    assert not any(name in section.answer for name in speeds if name != "Mia")
    (tmp_path / "table.yaml").write_text(next(b.text for b in section.blocks if type(b) is Code))
    fitted = make_plan(tmp_path / "table.yaml").cells[0].settings.players
    assert {one.name: one.speed for one in fitted} == pytest.approx(speeds, rel=0.15)


@pytest.mark.parametrize(
    ("rounds", "lead", "words"),
    [
        (100, 5, ["Bob needs help most", "beating Ann", "for Ann, not 10"]),
        (6, 4, ["Bob needs help most", "but that"]),
        (2000, 0, ["No handicap is called for"]),
    ],
)
def test_two_players(tmp_path, rounds, lead, words):
    answer = section_of(made_up(rounds, Ann=10 + lead, Bob=10), tmp_path).answer
    assert [part for part in words if part not in answer] == []


def test_a_guests_one_bad_round_does_not_lead(tmp_path):
    points = made_up(200, Ann=11, Bob=11, Cleo=9.5).assign(Guest=pd.Series({0: -15}))
    assert section_of(points, tmp_path).answer.startswith("Cleo needs help most")


@pytest.mark.parametrize(
    ("options", "name", "usual"),
    [
        ({"game": "Nerts"}, "Nertz", 13),
        ({"game": "dutch blitz"}, "Dutch Blitz", 10),
        ({"preset": "Dutch-Blitz"}, "Dutch Blitz", 10),
        ({"preset": "booklet", "game": "Ligretto"}, "Ligretto under booklet rules", 10),
        ({"preset": "house", "game": "Nertz"}, "Ligretto under house rules", 20),
    ],
)
def test_the_game_is_called_by_its_name(tmp_path, options, name, usual):
    section = section_of(made_up(100, Ann=15, Bob=10), tmp_path, **options)
    assert f"If this is {name}, a stack of" in section.answer
    assert f"not {usual}," in section.answer
    (tmp_path / "table.yaml").write_text(next(b.text for b in section.blocks if type(b) is Code))
    assert make_plan(tmp_path / "table.yaml").cells[0].settings.rules.stack == usual
