"""`trade_offs` on played games: which cells are candidates, and what is refused."""

import pytest

import cardluck

RACE = {"game": "ligretto", "games": 100, "players": [{"name": "Ann", "speed": 2}, {"name": "Bob"}]}
QUICK = {"aims": ["length"]}
LAZY = {"players.Bob.shuffle": {"method": "none"}}
PARTS = {
    "swept": {
        "sweep": {"rules.stack": [4, 10, 14]},
        "match": {"rounds": 2},
        "cases": {"careful": {}, "lazy": LAZY},
    },
    "cases": {
        "rules": {"stack": 12},
        "cases": {
            "ours": {},
            "short": {"rules.stack": 4},
            "plain": {"rules.hand_shuffle": "never"},
        },
        "vary": {"ranges": "plausible", "settings": 4},
    },
    "varied": {"vary": {"settings": 4, "keys": {"rules.stack": {"choice": [4, 10]}}}},
    "drawn": {"vary": {"settings": 2, "keys": {"rules.stack": {"uniform": {"low": 2, "high": 9}}}}},
    "alone": {"games": 2, "players": 2, "match": {"target": 10}},
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    parts = [RACE | {"name": name} | keys for name, keys in PARTS.items()]
    out = tmp_path_factory.mktemp("rules") / "run"
    whole = cardluck.run({"compare": parts}, out=out, workers=1, report=False, progress=False)
    return dict(zip(PARTS, whole.parts, strict=True))


@pytest.mark.parametrize(("name", "usual"), [("swept", 10), ("cases", 12), ("varied", 10)])
def test_swept_listed_and_varied_rules_are_set_against_the_usual(runs, name, usual, plain):
    found = runs[name].analyse("trade_offs", **QUICK)
    assert plain(found.answer).startswith("Play with a stack of 4. Then a round lasts")
    card = ["Deal 4 cards to your stack.", f"New: instead of a stack of {usual}"]
    assert card in [block for block in found.section.blocks if hasattr(block, "rows")][-1].rows
    assert (found.estimates["tables"] is not None) == (name == "cases")


def test_the_figures_are_those_of_the_games_that_did_not_choose(runs):
    rows = runs["swept"].rows().query("case == 'careful' and `rules.stack` == 4 and game % 2 == 1")
    best = runs["swept"].analyse("trade_offs", **QUICK).estimates["best"][0]
    assert best.figures["length"].value == pytest.approx(rows["duration"].mean())


def test_every_measure_can_be_asked_for_and_a_lazy_case_gives_its_own(runs):
    aims = ["minutes", "length", "stalls", "deadlocks", "close_finishes", "comebacks"]
    options = {"aims": [*aims, "shuffle_gain"], "scorings": [{"penalty": 2}, {"penalty": 0}]}
    found = runs["swept"].analyse("trade_offs", **options).estimates
    assert len(found["trials"]) + len(found["left_out"]) == 6  # a penalty of 2 is the usual one
    rows = runs["swept"].rows().query("case == 'lazy' and `rules.stack` == 10 and game % 2 == 1")
    wins = rows[rows["player"] == "Bob"]["win"].mean()
    assert found["trials"][0].figures["shuffle_gain"].value == pytest.approx(wins - 0.5)


def test_a_rule_that_the_edition_leaves_open_is_still_a_change(runs):
    trials = runs["cases"].analyse("trade_offs", **QUICK).estimates["trials"]
    assert [one.changes for one in trials] == [{}, {"stack": 4}, {"hand_shuffle": "never"}]


def test_it_warns_if_the_usual_rules_were_not_drawn(runs):
    assert "nearest count as the usual" in runs["drawn"].analyse("trade_offs", **QUICK).warnings[0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (QUICK, "sweep or vary some rules"),
        ({"aims": ["fun"]}, "aims.0: Input should be 'minutes'"),
        ({"limits": {"fun": "usual"}}, "limits.fun"),
        ({"limits": {"length": "short"}}, "must be usual, a number"),
        ({"limits": {"length": {"relative": True}}}, "give at_most or at_least"),
        ({"scorings": [{"penalty": -1}]}, "penalty"),
        ({"scorings": [{"penalty": 1}]}, "to measure minutes, let the players differ"),
        ({"scorings": [{"floor": 0}], "aims": ["shuffle_gain"]}, "give one player a bad shuffle"),
        ({"scorings": [{"floor": 0}], "aims": ["comebacks"]}, "set match.rounds"),
        ({"scorings": [{"floor": 0}], "limits": {"length": 0}} | QUICK, "must be above 0"),
    ],
)
def test_what_cannot_be_asked_is_refused(runs, options, message):
    with pytest.raises(cardluck.InputError, match=message):
        runs["alone"].analyse("trade_offs", **options)


def test_rounds_are_not_all_scored_by_the_first_settings_penalty(play):
    vary = {"settings": 2, "keys": {"players.*.penalty": {"choice": [0, 10]}}}
    run = play(RACE | {"games": 2, "sweep": {"rules.stack": [8, 10]}, "vary": vary})
    assert "players.*.penalty is varied" in run.analyse("trade_offs").answer
