"""`sensitivity` on played games: every headline, and what is refused."""

import json

import pytest

import cardluck
from cardluck.questions.pooling import pooled
from cardluck.questions.table import NAMES, find_analysis
from cardluck.reports.formats.summary import to_json

SPEED = {"lognormal": {"median": 1, "sigma": 0.3}}
IDLE = {"timings.build.act": {"uniform": {"low": 0.3, "high": 0.9}}}  # nobody builds
RACE = {"game": "ligretto", "players": [{"name": "Ann"}, {"name": "Bob"}], "games": 150}
UNSURE = {"settings": 4, "keys": {"players.*.attention": {"uniform": {"low": 0.7, "high": 1}}}}
PARTS = [
    RACE
    | {
        "name": "drawn",
        "games": 200,
        "players": [{"name": "Ann", "speed": SPEED}, {"name": "Bob", "speed": SPEED}],
        "match": {"rounds": 2},
        "record": ["landings"],
        "vary": UNSURE,
    },
    RACE
    | {
        "name": "swept",
        "games": 60,
        "players": [{"name": "Ann", "shuffle": {"method": "riffle"}}, {"name": "Bob"}],
        "sweep": {"players.Ann.shuffle.times": [1, 2, 3], "players.Ann.speed": [0.3, 2]},
        "vary": UNSURE,
    },
    RACE | {"name": "again", "games": 20, "replicates": {"deal": 2, "play": 2}, "vary": UNSURE},
]
PART_FOR = {"win_rate": 1, "break_even": 1, "luck": 2}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("varied") / "run"
    return cardluck.run({"compare": PARTS}, out=out, workers=1, report=False, progress=False)


@pytest.mark.parametrize("name", [name for name in NAMES if find_analysis(name).headlines])
def test_every_headline_gets_a_range_in_plain_words(whole, name, plain):
    run, analysis = whole.parts[PART_FOR.get(name, 0)], find_analysis(name)
    for headline in analysis.headlines(pooled(run.plan), analysis.options()):
        found = run.analyse("sensitivity", of=name, headline=headline)
        spread = found.estimates["range"]
        assert spread.low <= spread.value <= spread.high
        assert spread.n == 4
        plain(found.answer, score=name == "scoring")


def test_it_names_the_key_that_matters_and_its_direction(play, plain):
    keys = IDLE | {"players.Ann.speed": {"uniform": {"low": 0.6, "high": 1.6}}}
    found = play(RACE | {"vary": {"settings": 32, "keys": keys}}).analyse("sensitivity")
    told = json.loads(to_json(found.estimates))
    assert [one["key"] for one in told["drivers"]] == ["players.Ann.speed", "timings.build.act"]
    assert told["drivers"][0]["share"] > 0.9
    assert told["range"]["low"] < 0.35 < 0.65 < told["range"]["high"]
    answer = plain(found.answer)
    assert answer.index("with slow play for Ann") < answer.index("with quick play for Ann")


def test_with_keys_that_change_nothing_it_says_that_nothing_matters(play):
    found = play(RACE | {"vary": {"settings": 32, "keys": IDLE}}).analyse("sensitivity")
    assert "Nothing that we varied matters" in found.answer
    assert found.estimates["range"].low == found.estimates["range"].high


def test_each_cell_has_a_range_and_the_largest_effect_leads_unless_told(whole):
    run = whole.parts[1]
    found = run.analyse("sensitivity").estimates
    assert len(found["cells"]) == 6
    edges = [abs(cell["range"].value - 0.5) for cell in found["cells"]]
    assert abs(found["range"].value - 0.5) == max(edges)
    lead = {"players.Ann.shuffle.times": 2, "players.Ann.speed": 2}
    assert run.analyse("sensitivity", lead=lead).answer.startswith("With two riffles and twice")


def test_a_lead_that_names_nothing_is_not_passed_over_in_silence(whole):
    found = whole.parts[1].analyse("sensitivity", lead={"rule": "unheard of"})
    assert "Nothing that “lead” names" in found.warnings[0]


def test_rounds_and_matches_together_are_called_games(play):
    vary = {"settings": 4, "keys": {"match.rounds": {"choice": [1, 2]}}}
    assert "% of games" in play(RACE | {"games": 20, "vary": vary}).analyse("sensitivity").answer


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"of": "ratings"}, "'ratings' is no analysis with a headline"),
        ({"of": "break_even"}, "cannot support 'break_even': sweep a player's speed"),
        ({"headline": "change"}, "'win_rate' has no headline 'change' here"),
        ({"options": {"player": "Cy"}}, "there is no player 'Cy'"),
        ({"lead": {"rules.stack": 5}}, "'rules.stack' is not swept"),
        ({"lead": {"case": "house"}}, "no cell has case at 'house'"),
    ],
)
def test_what_cannot_be_asked_is_refused(whole, options, message):
    with pytest.raises(cardluck.InputError, match=message):
        whole.parts[0].analyse("sensitivity", **options)
