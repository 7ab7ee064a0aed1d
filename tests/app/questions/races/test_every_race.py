"""Every analysis of a race, under other presets, decks, handicaps and ways to handle cards."""

import re

import numpy as np
import pytest

import cardluck
from cardluck.analysis.core.rounds import Rounds
from cardluck.questions.players import players_of
from cardluck.questions.rescoring import rescorer, with_own_scoring
from cardluck.questions.table import supported

DRAWN = {"lognormal": {"median": 1, "sigma": 0.3}}
LAZY = {"method": "overhand", "times": 2, "up_to": 4}
CHILD = {"stack": 7, "row": 5, "turn": 1, "penalty": 1, "bonus": 2.5}
TABLES = {
    "nertz": {"game": "nertz", "players": [{"shuffle": LAZY}, {"tactics": {"build": "never"}}]},
    "a child": {"game": "dutch_blitz", "players": [CHILD, {"shuffle": LAZY}, {}]},
    "a small deck": {
        "game": "ligretto",
        "rules": {"preset": "booklet", "colours": 6, "values": 5, "shuffler": "neighbour"},
        "players": [{"shuffle": LAZY}, {"gather": {"order": "any", "upside_down": 0.5}}],
    },
}
OF_RACES = ["logistic", "time_to_know", "scoring", "opening_row", "pace", "deadlocks"]
OF_RACES += ["worse_given_loss", "deck_order", "build_up", "win_rate"]


def seated(keys, **more):
    players = [{"name": f"P{seat}", **more, **own} for seat, own in enumerate(keys["players"])]
    return keys | {"players": players}


@pytest.mark.parametrize("keys", TABLES.values(), ids=TABLES)
def test_each_answers_in_words_and_figures(play, plain, keys):
    more = {"games": 500, "match": {"rounds": 2}, "record": ["landings", "decks"]}
    run = play(seated(keys, speed=DRAWN) | more)
    assert set(OF_RACES) <= set(supported(run.plan))
    found = {name: run.analyse(name) for name in OF_RACES}
    for name, finding in found.items():
        assert finding.estimates, finding.answer
        assert not re.search(r"\bnan\b|_|Ligretto|[{\[]", finding.answer), name
        plain(finding.answer, score=name == "time_to_know")
    rules = {"nertz": "Nertz", "dutch_blitz": "Dutch Blitz", "ligretto": "altered booklet"}
    assert found["worse_given_loss"].answer.startswith(f"Under {rules[keys['game']]} rules")
    for name in ("deck_order", "opening_row"):
        found[name].plot().savefig(run.path / "figure.png")
    values = run.plan.cells[0].settings.rules.values
    assert list(found["opening_row"].estimates.cards.worth) == [*range(1, values + 1)]
    assert "2 to 4 overhand shuffles" in found["deck_order"].answer
    order = found["deck_order"].estimates
    assert order.cells[0].order.neighbours.low > order.mixed.neighbours.high
    building = keys["game"] != "ligretto"
    assert ("from row and stack" in str(found["pace"].section.headline.header)) == building


WILD = {"choice": [1e-300, 1e300]}
EXTREMES = {
    "speeds": [{"speed": 1e300}, {"speed": 1e-300}],
    "drawn reflexes": [{"reflex": WILD}, {"reflex": WILD}],
    "jitter": [{"jitter": {"uniform": {"low": 0, "high": 1e300}}}, {}],
}


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("players", EXTREMES.values(), ids=EXTREMES)
def test_extreme_players_get_sane_answers(play, plain, players):
    keys = {"game": "ligretto", "games": 60, "record": ["landings"], "players": players}
    run = play(seated(keys))
    found = {name: run.analyse(name) for name in OF_RACES[:7]}
    for name, finding in found.items():
        assert not re.search(r"\de[+-]\d", plain(finding.answer, score=name == "time_to_know"))
    assert "points a round" in found["time_to_know"].answer
    found["time_to_know"].plot().savefig(run.path / "figure.png")
    assert found["logistic"].answer.startswith("As wide a gap in")
    assert "run out of time" in found["deadlocks"].answer


def test_rows_of_unequal_length_are_each_held_against_their_own_kind(play):
    keys = seated({"game": "ligretto", "games": 4000, "players": [{"row": 5}, {"row": 3}]})
    [(_, effect)] = play(keys).analyse("opening_row").estimates.by_sums
    assert effect.shift == -11
    assert effect.middle.chance.low > 0.55
    assert effect.middle.other < effect.middle.own


def test_habits_have_names(play):
    players = [{"tactics": {"build": "never"}}, {"gather": {"upside_down": 0.25}}, {"row": 4}, {}]
    run = play(seated({"game": "dutch_blitz", "games": 1500, "players": players}))
    gains = {one.change: one.gain.value for one in run.analyse("logistic").estimates[0].effects}
    assert gains["never building instead of building only where useful"] < 0
    assert gains["one more card in the row"] > 0
    assert "gathering upside down 25% of the time instead of gathering as usual" in gains


def test_a_python_shuffle_is_not_called_a_perfect_mix(tmp_path):
    keys = seated({"game": "ligretto", "games": 300, "players": [{}, {}]})
    own = {"P0": lambda cards, random: cards}
    run = cardluck.run(keys, out=tmp_path, shuffles=own, report=False, progress=False)
    assert (
        "A shuffle of their own making instead of a perfect mix" in run.analyse("logistic").answer
    )


@pytest.mark.parametrize(
    "change", [{}, {"penalty": 4, "floor": -3}, {"per_cleared": 0, "penalty_cap": 5}], ids=str
)
def test_rescoring_gives_the_points_of_playing_by_those_rules(tmp_path, change):
    drawn = {"stack": {"choice": [6, 9]}, "bonus": {"uniform": {"low": 0, "high": 2}}}
    players = [CHILD, {"penalty": {"choice": [0, 3]}}, drawn, {}]
    keys = seated({"game": "nertz", "games": 30, "players": players})
    usual, other = (
        cardluck.run(keys | {"rules": rules}, out=tmp_path / name, workers=1, report=False)
        for name, rules in (("usual", {"per_cleared": 1}), ("other", {"per_cleared": 1} | change))
    )
    [cell] = usual.plan.cells
    rows, names = with_own_scoring(usual.rows(), cell, players_of(usual.plan, cell))
    rounds, score = Rounds(rows), rescorer(usual.plan.game, other.plan.cells[0].settings.rules)
    points = score(rounds["laid"], rounds["stack_left"], **{n: rounds.with_gaps(n) for n in names})
    assert np.array_equal(points, Rounds(other.rows())["points"])


def test_scoring_minds_a_players_own_bonus(play):
    """With a bonus this large, one round tells the two apart."""
    players = [{"speed": 0.7, "bonus": 30}, {}]
    keys = seated({"game": "ligretto", "games": 400, "players": players})
    trials = play(keys).analyse("scoring", rules=[{"per_cleared": 2}]).estimates[0].trials
    assert [trial.rule.name for trial in trials] == ["penalty 2", "penalty 2, per cleared 2"]
    assert trials[0].rounds.value < 2


def test_a_number_of_players_can_be_swept(play):
    keys = {"game": "nertz", "games": 300, "players": 2, "sweep": {"players": [2, 4]}}
    run = play(keys)
    assert run.analyse("deadlocks").answer.startswith("At worst, with two players, ")
    assert "with 4 players" in run.analyse("win_rate").answer


@pytest.mark.parametrize(("key", "values"), [("row", [3, 4, 5, 6]), ("bonus", [0, 5, 10, 20])])
def test_break_even_finds_a_players_own_handicap(play, key, values):
    keys = seated({"game": "nertz", "games": 400, "players": [{"speed": 0.7}, {}]})
    found = play(keys | {"sweep": {f"players.P0.{key}": values}}).analyse("break_even")
    [line] = found.estimates.lines
    assert values[0] < line.found.at.low < line.found.at.high < values[-1]
    assert key in found.answer
