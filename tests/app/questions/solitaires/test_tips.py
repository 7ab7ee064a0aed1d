import pytest

import cardluck

PLAYERS = [
    {"name": "greedy"},
    {"name": "some", "strategy": "coached", "tips": ["open_run"]},
    {"name": "both", "strategy": "coached", "tips": ["long_chain", "open_run"]},
]


def test_the_tips_are_priced_from_the_rows_and_stated_in_the_report(tmp_path):
    experiment = {"game": "gaps", "games": 300, "players": PLAYERS}
    run = cardluck.run(experiment, out=tmp_path, workers=1)
    wins = run.rows().groupby("player", observed=True)["game_win"].mean()
    table = run.analyse("tips").table["value"]
    assert table["open_run", "alone.gain"] == pytest.approx(wins["some"] - wins["greedy"])
    assert table["long_chain", "with_others.gain"] == pytest.approx(wins["both"] - wins["some"])
    report = (tmp_path / "report.md").read_text("utf-8")
    assert "opens the place behind a run." in report
    assert "the next of its suit" not in report


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"game": "freecell"}, "only Klondike and Gaps have tips"),
        ({"game": "gaps", "players": PLAYERS[1:]}, "it needs a player with strategy: greedy"),
    ],
)
def test_an_experiment_that_cannot_price_tips_is_told_why(tmp_path, keys, told):
    with pytest.raises(cardluck.InputError, match=told):
        cardluck.run({"games": 2, "analyses": ["tips"], **keys}, out=tmp_path)


def test_a_report_lists_the_same_tips_once(tmp_path):
    parts = [{"name": "one deal", "rules": {"deals": 1}}, {"name": "three deals"}]
    shared = {"game": "gaps", "players": PLAYERS, "analyses": ["tips"]}
    experiment = {"shared": shared, "compare": parts, "games": 20}
    run = cardluck.run(experiment, out=tmp_path, workers=1)
    whole, second = ((r.path / "report.md").read_text("utf-8") for r in (run, run.parts[1]))
    assert (whole.count("*Games won*"), whole.count("The tips, in order")) == (2, 1)
    assert "The tips, in order" in second
