"""Scoring, matches, streams, and settings at their extremes."""

import numpy as np
import pandas as pd
import pytest

from cardluck.model.ligretto.rules.scoring import rescore

DRAWN = {"speed": {"lognormal": {"median": 1, "sigma": 0.2}}}
LAZY = {"shuffle": {"method": "riffle", "times": 1}}
OPENING = [f"row_{slot}" for slot in range(1, 6)]


def shares(rows, column, by):
    best = rows[column] == rows.groupby(by)[column].transform("max")
    return best / best.groupby([rows[key] for key in by]).transform("sum")


def test_default_points_and_shared_wins(play):
    rows = play(500, [{}] * 3)
    assert (rows["points"] == rows["laid"] - 2 * rows["stack_left"]).all()
    assert (rows["win"] == shares(rows, "points", ["game"])).all()
    assert (rows["win"] == 0.5).any()
    assert (rows["game_win"] == rows["win"]).all()
    assert (rows["row_sum"] == rows.filter(regex=r"row_\d").sum(axis=1)).all()


def test_every_scoring_rule(play, ligretto):
    rules = {"per_card": 0.1, "penalty": 0.3, "out_bonus": 5, "penalty_cap": 1.5, "floor": 0.2}
    rows = play(300, rules=rules)
    points = 0.1 * rows["laid"] - np.minimum(0.3 * rows["stack_left"], 1.5) + 5 * rows["went_out"]
    assert np.allclose(rows["points"], np.maximum(points, 0.2))
    assert (points < 0.2).any()
    again = rescore(ligretto(rules=rules).rules, rows["laid"], rows["stack_left"])
    assert (again == rows["points"]).all()


def test_each_players_own_scoring(play, ligretto):
    rules = {"per_cleared": 0.5, "penalty_cap": 20, "floor": -3}
    rows = play(300, [{"stack": 14, "penalty": 3, "bonus": 2.5}, {"bonus": -1}], rules=rules)
    own = {"stack": [14, 10] * 300, "penalty": [3, 2] * 300, "bonus": [2.5, -1] * 300}
    laid, left = rows["laid"], rows["stack_left"]
    points = (
        laid + 0.5 * (own["stack"] - left) - np.minimum(own["penalty"] * left, 20) + own["bonus"]
    )
    assert (rows["points"] == np.maximum(points, -3)).all()
    assert (points < -3).any()
    assert (rescore(ligretto(rules=rules).rules, laid, left, **own) == rows["points"]).all()


def test_a_shorter_row_leaves_its_last_columns_empty(play):
    rows = play(50, [{"row": {"choice": [2, 7]}}, {}])
    opening = rows.filter(regex=r"row_\d")
    assert list(opening) == [f"row_{slot}" for slot in range(1, 8)]
    assert set(rows["row"]) == {2, 5, 7}
    assert (opening.count(axis=1) == rows["row"]).all()
    assert (opening.sum(axis=1) == rows["row_sum"]).all()


@pytest.mark.parametrize(("colours", "values"), [(2, 5), (6, 8), (5, 10), (4, 13)])
def test_any_deck_is_played_up_to_its_highest_card(play, colours, values):
    rules = {"colours": colours, "values": values, "row": colours * values - 6, "stack": 6}
    players = [{"tactics": {"play_on": 3600}, "bonus": -99}, {"speed": 1e-9}]
    landings = play(20, players, rules=rules, record=["landings"], table="landings")
    assert (landings["value"] == landings.groupby(["game", "pile"]).cumcount() + 1).all()
    assert len(landings.groupby(["colour", "value"], observed=True)) == colours * values
    assert len(landings["colour"].cat.categories) == colours


def test_a_match_ends_with_the_round_in_which_a_total_reaches_the_target(play):
    rows = play(200, match={"target": 60, "max_rounds": 4})
    rows["total"] = rows.groupby(["game", "seat"])["points"].cumsum()
    last = rows["round"] == rows.groupby("game")["round"].transform("max")
    assert (rows["total"][~last] < 60).all()
    final = rows[last]
    reached = final.groupby("game")["total"].transform("max") >= 60
    assert (final["game_ending"] == np.where(reached, "target", "max_rounds")).all()
    assert (final["round"][~reached] == 3).all()
    assert 0 < reached.mean() < 1
    assert (final["game_win"] == shares(final, "total", ["game"])).all()
    assert (rows.groupby(["game", "seat"])[["game_win", "game_ending"]].nunique() == 1).all(
        axis=None
    )


def test_a_match_of_rounds_starts_as_the_single_round_does(play):
    rows = play(30, [LAZY, {}], match={"rounds": 3})
    assert list(rows["round"][:6]) == [0, 0, 1, 1, 2, 2]
    assert set(rows["game_ending"]) == {"rounds"}
    first = rows.query("round == 0").reset_index(drop=True).drop(columns="game_win")
    assert first.equals(play(30, [LAZY, {}]).drop(columns="game_win"))


def test_rows_do_not_depend_on_how_the_games_are_split(play):
    # 9,000 rounds overflow the buffers of every table, in the middle of a game.
    keys = {"match": {"rounds": 3}, "record": ["landings", "decks"], "table": None}
    players = [DRAWN | LAZY, {"jitter": {"choice": [0.1, 0.35]}}]
    whole = play(3000, players, **keys)
    parts = [play(1, players, **keys), play(3000, players, batch={"start": 1}, **keys)]
    for name, rows in whole.items():
        assert pd.concat([part[name] for part in parts], ignore_index=True).equals(rows)
    laid = whole["landings"].groupby(["game", "round", "player"], observed=False).size()
    assert list(laid) == list(whole["results"]["laid"])


def test_recording_changes_no_row(play):
    assert play(50, record=["landings", "decks"]).equals(play(50))


def test_a_uniform_shuffler_gets_the_same_deals_whatever_the_others_do(play):
    plain = play(50, match={"rounds": 2}).query("seat == 1")[OPENING]
    other = play(50, [LAZY | {"speed": 2}, {}], match={"rounds": 2}).query("seat == 1")[OPENING]
    assert plain.equals(other)


@pytest.mark.parametrize(
    ("index", "changed"), [("skill", {"speed"}), ("deal", {"row_sum"}), ("play", set())]
)
def test_a_replicate_index_changes_only_its_own_streams(play, index, changed):
    first, second = play(20, [DRAWN] * 2), play(20, [DRAWN] * 2, batch={index: 1})
    differing = {
        name for name in ("speed", "row_sum", "duration") if any(first[name] != second[name])
    }
    assert differing == changed | {"duration"}


def test_a_players_own_stack(play):
    rows = play(50, [{"stack": {"choice": [3, 15]}}, {"speed": 1e-9}])
    assert set(rows.query("seat == 0")["stack"]) == {3, 15}
    assert set(rows.query("seat == 1")["stack_left"]) == {10}
    assert rows["stack_left"].max() > 10


@pytest.mark.parametrize(
    "players",
    [
        [{"speed": 5e-324}, {"speed": 5e-324, "reflex": 1e308}],
        [{"speed": 1e308}] * 2,
        [{"speed": 1e308}, {"speed": 5e-324}],
        [{"speed": 1e308, "tactics": {"hold_back": "all"}}, {"speed": 5e-324}],
        [{"speed": 1e9}, {}],
        [{"jitter": 1e308}, {"jitter": 30, "speed": 5e-324}],
        [{"attention": 5e-324}] * 2,
        [{"speed": 5e-324, "timings": {"search": 3600}}, {"timings": {"search": 3600}}],
        [{"tactics": {"delay": 3600, "hold_back": "all", "watch": 1, "watch_cost": 1}}] * 2,
        [{}] * 12,
    ],
)
def test_extreme_settings_give_sound_rows(play, players):
    rules = {"sets": 5, "stack": 190, "row": 10} if len(players) == 12 else {}
    rows = play(2, players, rules=rules)
    assert rows["duration"].between(0, 3600).all()
    assert ((rows["duration"] == 3600) == (rows["ending"] == "time_limit")).all()
    assert np.allclose(rows.groupby("game")["win"].sum(), 1)
    assert (rows[["laid", "stack_left", "intercepted", "stalls"]] >= 0).all(axis=None)


@pytest.mark.parametrize(
    ("deck", "many"), [({}, 127), ({"values": 13}, 127), ({"colours": 6, "values": 8}, 255)]
)
def test_the_largest_table_keeps_its_piles_apart(play, deck, many):
    rules = {"sets": 5, "stack": 170, "row": 30} | deck
    landings = play(3, [{}] * 12, rules=rules, record=["landings"], table="landings")
    piles = landings.groupby(["game", "pile"])
    assert (landings["value"] == piles.cumcount() + 1).all()
    assert (piles["colour"].nunique() == 1).all()
    assert landings["pile"].max() > many
