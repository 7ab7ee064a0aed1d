import json
from pathlib import Path

import pytest

import cardluck

LAZY = {
    "game": "ligretto",
    "games": 400,
    "rules": {"preset": "house"},
    "players": [{"name": "me", "shuffle": {"method": "riffle"}}, {"name": "you"}],
    "analyses": ["win_rate"],
}


def answers(tmp_path, **keys):
    cardluck.run(LAZY | keys, out=tmp_path / "run", workers=1)
    return json.loads((tmp_path / "run" / "summary.json").read_text("utf-8"))["analyses"]


def test_no_shuffle_pays_and_a_few_hundred_games_prove_no_fairness(tmp_path):
    [found] = answers(tmp_path, sweep={"players.me.shuffle.times": [0, 12]})
    assert found["question"] == "Does shuffling badly pay?"
    assert found["answer"].startswith("Yes.")
    assert "may be fair, but that is not yet sure" in found["answer"]
    rows = cardluck.load(tmp_path / "run").rows(cells=[0])
    rate = found["estimates"]["points"][0]["rates"]["me"]
    assert rate["value"] == pytest.approx(rows[rows.player == "me"].game_win.mean())


def test_a_case_that_reverses_the_conclusion_is_named(tmp_path):
    cases = {"usual": {}, "turned": {"rules.gather.upside_down": True}}
    [found] = answers(tmp_path, cases=cases, sweep={"players.me.shuffle.times": [0, 1]})
    assert "With “turned” the effect is reversed" in found["answer"]


def test_a_quicker_lazy_player_is_not_credited_to_the_shuffle(tmp_path):
    [found] = answers(tmp_path, players=[LAZY["players"][0], {"name": "you", "speed": 0.5}])
    assert "shuffl" not in found["question"]


def test_frequent_deadlocks_and_unfinished_matches_are_warned_of(tmp_path):
    keys = {"rules": {"row": 1, "stack": 30}, "match": {"target": 99, "max_rounds": 2}, "games": 50}
    [found] = answers(tmp_path, **keys)
    assert [warning.partition(" ended")[0] for warning in found["warnings"]] == [
        "A deadlock",
        "The limit on rounds",
    ]


def test_decks_and_matches_get_their_analyses(tmp_path):
    keys = {"games": 200, "match": {"rounds": 3}, "record": ["decks"]}
    sweep = {"players.me.shuffle.times": [0, 2]}
    order, rounds = answers(tmp_path, **keys, sweep=sweep, analyses=["deck_order", "build_up"])
    unshuffled, riffled = order["estimates"]["cells"]
    assert unshuffled["order"]["rising_sequences"]["value"] == 1
    assert riffled["order"]["rising_sequences"]["value"] == pytest.approx(4, abs=0.01)
    assert [strip["step"] for strip in riffled["strips"]] == [0, 0, 1, 2]
    assert len(rounds["estimates"]["settings"]["no shuffle"]["rounds"]) == 3


def test_a_further_analysis_runs_on_stored_rows(cli):
    keys = {"players": [{"name": "me"}, {"name": "you"}], "sweep": {"players.me.speed": [0.7, 1.4]}}
    cardluck.run(LAZY | keys, out="run", workers=1, report=False)
    outcome = cli("report", "run", "--analysis", "Break-Even:key=players.me.speed,question=When?")
    assert outcome.out.startswith("When?\nThe game is even")
    first, further = json.loads(Path("run/summary.json").read_text("utf-8"))["analyses"]
    even = further["estimates"]["lines"][0]["found"]["at"]
    assert first["analysis"] == "win_rate"
    assert even["low"] < 1 < even["high"]


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ("win_rat", "Did you mean 'win_rate'?"),
        ("win_rate:player", "NAME:KEY=VALUE"),
        ("win_rate:playr=me", "Did you mean 'player'?"),
        ("win_rate:player=them", "there is no player 'them'"),
        ("break_even", "sweep a player's speed"),
        ("build_up", "match: {rounds: 10}"),
    ],
)
def test_an_analysis_that_cannot_run_says_why(cli, request_, message):
    cardluck.run(LAZY | {"games": 2}, out="run", workers=1, report=False)
    outcome = cli("report", "run", "--analysis", request_)
    assert outcome.status == 2
    assert message in outcome.err


def test_an_unsupported_analysis_is_refused_before_any_folder_is_made(tmp_path):
    with pytest.raises(cardluck.InputError, match="cannot support 'break_even'"):
        cardluck.run(LAZY | {"analyses": ["break_even"]}, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_report_names_the_race_and_the_functions_that_were_played(tmp_path):
    def unshuffled(cards, random):
        return cards

    experiment = {"game": "ligretto", "games": 5, "players": 2, "rules": {"preset": "nertz"}}
    cardluck.run(experiment, out=tmp_path, shuffles={"player 1": unshuffled})
    text = (tmp_path / "report.md").read_text("utf-8")
    assert "not measurements of Nertz." in text
    assert "builds on the row only when" in text
    assert "shuffles={'player 1': " in text.replace("\\", "")
