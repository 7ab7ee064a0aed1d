"""Whatever an analysis leaves out, its report says."""

import json

import pytest

import cardluck

SPEED = {"lognormal": {"median": 1, "sigma": 0.2}}
DRAWN = [{"name": "me", "speed": SPEED}, {"name": "you", "speed": SPEED}]
LIGRETTO = {"game": "ligretto", "games": 250, "players": DRAWN}


def thin_out(run, cell):
    for part in run.path.glob(f"results/cell-{cell:05}-*"):
        part.unlink()
    thinned = cardluck.load(run)
    assert thinned.games_stored(cell) == 0
    return thinned


@pytest.mark.parametrize(
    "name",
    ["worse_given_loss", "logistic", "luck", "time_to_know", "scoring", "opening_row"],
)
@pytest.mark.parametrize("thin", ["usual", "tall"])
def test_a_thin_cell_is_named_with_its_reason(play, name, thin):
    cases = {"usual": {}, "tall": {"rules.stack": 11}}
    replicates = {"skill": 2, "deal": 2, "play": 2}
    run = play(LIGRETTO | {"cases": cases, "replicates": replicates})
    found = thin_out(run, list(cases).index(thin)).analyse(name)
    assert list(found.left_out) == [thin]
    assert set(found.table.index.get_level_values("case")) == set(cases) - {thin}
    assert f"<td>{thin}</td><td" in found._repr_html_().partition("Left out")[2]
    assert any("counts here is tall" in text for text in found.warnings) == (thin == "usual")


def test_a_cell_that_the_question_does_not_suit_is_named_in_page_and_summary(play):
    players, sweep = [{"name": "me"}, {"name": "you"}], {"players.me.speed": [1, 1.5]}
    run = play(LIGRETTO | {"players": players, "sweep": sweep, "analyses": ["time_to_know"]})
    cardluck.report(run)
    [found] = json.loads((run.path / "summary.json").read_text("utf-8"))["analyses"]
    assert found["left_out"] == {"speed of “me” at 1": "its players are alike"}
    assert not any("first setting" in warning for warning in found["warnings"])
    page = (run.path / "report.md").read_text("utf-8")
    assert "| the usual speed for you | its players are alike |" in page


def test_logistic_fits_every_table(play):
    found = play(LIGRETTO | {"sweep": {"rules.stack": list(range(5, 15))}}).analyse("logistic")
    assert [model.label for model in found.estimates] == [f"stack at {n}" for n in range(5, 15)]


def test_games_that_were_not_read_are_told_of(play):
    run = play(LIGRETTO)
    assert "as few as 100 games" in run.analyse("deadlocks", most_rounds=100)._repr_html_()
    assert "were read" not in run.analyse("deadlocks")._repr_html_()


def test_a_rule_that_cannot_be_estimated_is_named(play):
    found = play(LIGRETTO).analyse("scoring", rules=[{"per_card": 0, "penalty": 0}])
    assert "penalty 0, per card 0" in found._repr_html_().partition("Rules left out")[2]


def test_an_empty_cell_among_several_is_named(play):
    sweep = {"rules.row": [4, 5], "players.me.stack": [6, 10, 14]}
    run = thin_out(play(LIGRETTO | {"sweep": sweep}), 4)
    assert list(run.analyse("logistic").left_out) == ["row at 5, stack of “me” at 10"]
    assert run.analyse("break_even").left_out == {
        "row at 5": "some values of the sweep have no games yet"
    }


def test_a_case_is_compared_only_at_the_same_setting(play):
    keys = {"cases": {"a": {}, "b": {"rules.row": 4}}, "sweep": {"rules.stack": [5, 10]}}
    run = thin_out(play(LIGRETTO | keys | {"games": 1000}), 0)
    [table] = [
        b
        for b in run.analyse("worse_given_loss").section.blocks
        if "Verdict" in getattr(b, "header", ())
    ]
    counted = run.analyse("worse_given_loss").table.xs(
        ("b", 10, "", "counted"), level=["case", "rules.stack", "loser", "measure"]
    )
    assert table.rows[0][3].startswith(f"{counted['value'].item():.1%}")


def test_equal_players_of_fixed_skill_are_not_counted_as_better_losers(play):
    players = [{"name": "me", "speed": 1.3}, {"name": "b"}, {"name": "c"}]
    found = play(LIGRETTO | {"players": players}).analyse("worse_given_loss")
    assert "leaving out pairs of equals" in found.answer
    [(_, loss)] = found.estimates[0].losses
    assert loss.equals.value == pytest.approx(1 / 3)
    assert loss.counted.low > 0.5


def test_an_unfinished_run_counts_only_the_tables_that_were_played(play):
    vary = {"settings": 4, "keys": {"rules.stack": {"choice": [8, 10]}}}
    run = thin_out(play(LIGRETTO | {"games": 5, "vary": vary}), 3)
    assert "over 3 tables together" in run.analyse("win_rate").answer
