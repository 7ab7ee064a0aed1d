from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardluck
from cardluck import InputError
from cardluck.experiments.planning.overrides import parse_override
from cardluck.experiments.planning.planner import make_plan
from cardluck.experiments.planning.vary.sampling import setting_seed, sobol_shares
from cardluck.questions.reading import Reading

RACE = {"game": "ligretto", "games": 3, "players": [{"name": "me"}, {"name": "you"}]}
SOLITAIRE = {"game": "freecell", "games": 1, "players": [{"name": "me", "strategy": "random"}]}
REACT, SKILL = "timings.lay.react", "players.me.skill"
SHARE = {"uniform": {"low": 0.2, "high": 0.8}}
PLAUSIBLE = {"settings": 4, "ranges": "plausible"}


def vary(keys, count=16):
    return {"vary": {"settings": count, "keys": keys}}


def plan(*overrides, **keys):
    return make_plan(RACE | keys, list(map(parse_override, overrides)))


def drawn(key, distribution):
    return [cell.varied[key] for cell in plan(**vary({key: distribution})).cells]


@settings(max_examples=25, deadline=None)
@given(st.integers(0, 2**63 - 1), st.integers(0, 7), st.integers(1, 128))
def test_shares_fill_every_stratum_and_begin_alike_however_many(seed, levels, fewer):
    shares = sobol_shares(["a", "b", "c"], 128, seed)
    start = sobol_shares(["c", "b", "a"], fewer, seed)
    for key, column in shares.items():
        assert sorted((column[: 2**levels] * 2**levels).astype(int)) == list(range(2**levels))
        assert np.array_equal(start[key], column[:fewer])


def test_the_draws_that_stored_runs_rest_on_never_change():
    shares = sobol_shares(["a", "b", "c"], 100, seed=1)
    assert [int(shares[key][99] * 2**30) for key in "abc"] == [426700047, 1009355670, 827876034]
    assert setting_seed(1, 99) == 2009630627396388608


def test_settings_are_crossed_with_cases_and_sweep_and_share_deals_only_within_themselves():
    design = {"sweep": {"rules.stack": [5, 10]}, "cases": {"a": {}, "b": {"rules.turn": 2}}}
    made = plan(**vary({REACT: SHARE}, 3), **design)
    assert [cell.setting for cell in made.cells] == [0] * 4 + [1] * 4 + [2] * 4
    assert len({(c.setting, c.varied[REACT], made.seed_of(c)) for c in made.cells}) == 3
    assert len({made.seed_of(cell) for cell in made.cells}) == 3
    for cell in made.cells:
        assert cell.settings.timings.lay.react == cell.varied[REACT]
        assert list(cell.swept) == ["rules.stack"]


@pytest.mark.parametrize("key", ["rules.stack", "players.me.stack", "players", "match.rounds"])
def test_whole_numbers_are_equally_likely_to_both_ends(key):
    values = drawn(key, {"uniform": {"low": 2, "high": 5}})
    assert Counter(values) == {2: 4, 3: 4, 4: 4, 5: 4}
    assert {type(value) for value in values} == {int}


@pytest.mark.parametrize(
    ("distribution", "median"),
    [
        ({"lognormal": {"median": 0.5, "sigma": 0.2}}, 0.5),
        ({"normal": {"mean": 0.6, "sd": 0.1, "high": 1}}, 0.6),
        ({"beta": {"a": 5, "b": 5}}, 0.5),
        ({"uniform": {"low": 0.5, "high": 1}}, 0.75),
    ],
)
def test_half_of_the_settings_lie_below_the_median(distribution, median):
    assert sum(value < median for value in drawn("players.*.attention", distribution)) == 8


def test_a_choice_takes_values_of_any_kind():
    shuffles = [{"method": "cut"}, [{"method": "riffle"}, {"method": "cut"}]]
    assert drawn("players.me.shuffle", {"choice": shuffles}).count(shuffles[1]) == 8
    assert drawn("rules.stack_top_playable", {"choice": [True, False]}).count(True) == 8


def test_the_finer_key_wins():
    keys = vary({"players.*.speed": SHARE})
    for made in (
        plan(**keys, cases={"a": {"players.me.speed": 2}}),
        plan(**keys, sweep={"players.me.speed": [2]}),
        plan("players.me.speed=2", **keys),
    ):
        for cell in made.cells:
            assert [p.speed for p in cell.settings.players] == [2, cell.varied["players.*.speed"]]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (vary({}), "nothing is varied"),
        (vary({REACT: 0.5}), "must be a distribution"),
        (vary({REACT: [1, 2]}), r"write a list as \{choice"),
        (vary({REACT: {"choice": []}}), "react.choice: must be a list of at least 1"),
        (vary({REACT: {"unifrom": {}}}), "Did you mean 'uniform'"),
        (vary({"timings.lay.raect": SHARE}), "Did you mean 'react'"),
        (vary({"players.mee.speed": SHARE}), "there is no 'mee'"),
        (vary({"seed": SHARE}), "the same in every cell"),
        (vary({"rules.move_piles": SHARE}), "must be true or false"),
        (vary({REACT: {"normal": {"mean": 0.1, "sd": 1}}}), r"setting = \d+. If `vary` drew"),
        (vary({"rules.stack": {"lognormal": {"median": 1e308, "sigma": 3}}}), "If `vary` drew"),
        (vary({REACT: SHARE}, 0), "vary.settings: must be at least 1"),
        (vary({REACT: SHARE}, 6000) | {"cases": {"a": {}, "b": {}}}, "`settings` to 5,000"),
        (vary({REACT: SHARE}) | {"sweep": {REACT: [1]}}, "both swept and varied"),
        (vary({REACT: SHARE}) | {"cases": {"a": {REACT: 1}}}, "the case 'a' sets this"),
        ({"vary": {"ranges": "plausable"}}, "Did you mean 'plausible'"),
        ({"vary": PLAUSIBLE | {"keys": {"timings.serch": None}}}, "mean 'timings.search'"),
        (SOLITAIRE | {"vary": PLAUSIBLE}, "'freecell' has none"),
    ],
)
def test_mistakes_are_named(keys, message):
    with pytest.raises(InputError, match=message):
        plan(**keys)


@pytest.mark.parametrize(
    ("keys", "held"),
    [
        ({}, []),
        ({"rules": {"preset": "house"}}, ["rules.preset"]),
        ({"sweep": {"players.me.shuffle.times": [1, 2]}}, ["players.*.shuffle"]),
        ({"sweep": {"players": [2, 3]}}, []),
        ({"cases": {"a": {}, "b": {"timings.lay": {"react": 1}}}}, [REACT]),
        ({"players": [{"name": "a.b", "attention": 1}, {"name": "c"}]}, ["players.*.attention"]),
        ({"sweep": {"players.me.timings.shuffle.act": [1]}}, ["timings.shuffle.act"]),
        ({"vary": PLAUSIBLE | {"keys": {"players.me.jitter": SHARE}}}, ["players.*.jitter"]),
        ({"vary": PLAUSIBLE | {"keys": {REACT: None, "players.*.jitter": SHARE}}}, [REACT]),
    ],
)
def test_the_bundled_ranges_leave_alone_what_the_experiment_sets(keys, held):
    made = plan(**{"vary": PLAUSIBLE} | keys)
    assert list(made.vary.held) == held
    assert not made.cells[0].varied.keys() & held
    assert make_plan(made.experiment).cells == made.cells


def test_the_bundled_ranges_suit_the_game():
    ligretto, nertz = (plan(game=game, vary=PLAUSIBLE).vary.keys for game in ("ligretto", "nertz"))
    assert ligretto.keys() - nertz.keys() == {"rules.preset"}
    assert {key.rpartition(".")[0] for key in nertz.keys() - ligretto.keys()} == {"timings.build"}


def test_set_changes_fixes_and_removes():
    keys = vary({REACT: SHARE, "rules.stack": {"choice": [5, 6]}})
    assert len(plan("vary.settings=3", **keys).cells) == 3
    assert {c.settings.rules.stack for c in plan("rules.stack=7", **keys).cells} == {7}
    assert list(plan("vary.keys.rules.stack=null", **keys).vary.keys) == [REACT]
    assert plan("rules.stack=7", f"{REACT}=1", **keys).vary is None
    assert plan("vary=null", **keys).vary is None
    assert plan("vary.keys.rules.turn={choice: [1]}").cells[255].settings.rules.turn == 1
    assert plan(f"{REACT}=1", vary=PLAUSIBLE).vary.held == (REACT,)


def test_the_number_of_settings_reaches_only_the_parts_that_vary():
    parts = [RACE | {"name": "a"}, RACE | {"name": "b", "vary": PLAUSIBLE}]
    made = make_plan({"compare": parts}, [parse_override("vary.settings=2")])
    assert [len(part.cells) for part in made.parts] == [1, 2]


def test_raising_settings_keeps_what_was_played(play, toy, same_rows, tmp_path):
    keys = {SKILL: SHARE, "rules.coins": {"uniform": {"low": 1, "high": 3}}}
    first = play(**vary(keys, 3))
    toy.batches.clear()
    more = play(**vary(keys, 5))
    seeds = [more.plan.seed_of(cell) for cell in more.plan.cells]
    assert {batch.seed for batch in toy.batches} == {seeds[0], *seeds[3:]}  # the first is a check
    play("fresh", **vary(keys, 5))
    same_rows("run", "fresh")
    opened = cardluck.load(tmp_path / "run")
    assert opened.rows().groupby("setting")["coin_0"].first().nunique() == 5
    assert [c.varied for c in opened.plan.cells[:3]] == [c.varied for c in first.plan.cells]
    columns = opened.rows(["setting", *keys]).drop_duplicates().to_dict("records")
    assert columns == [{"setting": c.setting, **c.varied} for c in opened.plan.cells]
    [label] = Reading(opened).at(4).cells
    assert (label.setting, label.varied[0].value) == (4, columns[4][SKILL])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (vary({SKILL: SHARE}, 2), "it has games with setting = 2"),
        (vary({SKILL: {"choice": [0.1]}}, 3), "players.me.skill is .* there and 0.1 here"),
        ({}, "players.me.skill is varied there, but not here"),
    ],
)
def test_other_settings_need_another_folder(play, keys, message):
    play(**vary({SKILL: SHARE}, 3))
    with pytest.raises(InputError, match=message):
        play(**keys)


def test_games_are_replayed_and_dealt_from_their_own_setting(tmp_path):
    race = cardluck.run(RACE | {"vary": PLAUSIBLE}, out=tmp_path / "race", workers=1, report=False)
    assert "exactly its stored rows" in cardluck.replay(race, 3, 1, page=False).about
    keys = SOLITAIRE | vary({"rules.cells": {"choice": [4]}}, 2)
    run = cardluck.run(keys, out=tmp_path / "cells", workers=1, report=False)
    first, second = cardluck.deals(run)
    assert (first["cells"], second["cells"]) == ([0], [1])
    assert first["deal"] != second["deal"]
