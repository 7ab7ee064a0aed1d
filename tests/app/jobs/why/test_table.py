import numpy as np
import pytest

from cardluck.analysis.records.why.causes import Cause
from cardluck.analysis.records.why.gains import Kind
from cardluck.analysis.records.why.priors import ATTENTION, HABIT, HABITS, SPEED
from cardluck.experiments.planning.planner import make_plan
from cardluck.jobs.why.advice import Change, house_rules
from cardluck.jobs.why.simulations import table_at
from cardluck.jobs.why.table import Table

MIXED, RIFFLE = {"method": "uniform"}, {"method": "riffle", "times": 2}


def table(*players, **keys):
    named = [{"name": name} | own for name, own in zip("ABCDEF", players, strict=False)]
    return Table.of(make_plan({"game": "ligretto", "players": named} | keys))


def test_what_is_left_out_gets_its_prior():
    assert table({}, {"speed": 1}).players == ({"speed": SPEED}, {"speed": 1})
    known = table({"speed": 2}, {"speed": 1, "attention": 0.5})
    assert [own["attention"] for own in known.players] == [ATTENTION, 0.5]
    assert table({"shuffle": RIFFLE}, {}, {}).unstated_habits == [1, 2]


KNOWN = {"speed": 1, "attention": 0.9, "shuffle": MIXED}


@pytest.mark.parametrize(
    ("first", "second", "causes"),
    [
        ({}, {}, "shuffling skill"),
        ({"stack": 8}, {}, "handicaps shuffling skill"),
        (KNOWN | {"stack": 8}, KNOWN | {"stack": 8}, ""),
        (KNOWN | {"bonus": 1}, KNOWN, "handicaps"),
        (KNOWN | {"shuffle": RIFFLE}, KNOWN | {"shuffle": RIFFLE}, "shuffling"),
        (KNOWN | {"tactics": {"hold_back": "hand"}}, KNOWN, "skill"),
    ],
)
def test_a_cause_is_at_work_only_where_it_can_make_a_difference(first, second, causes):
    assert sorted(table(first, second).causes) == causes.split()


def test_with_every_cause_off_the_players_are_alike():
    timings = {"lay": {"act": {"uniform": {"low": 0.3, "high": 0.6}}}}
    whole = table({"stack": 8, "reflex": 2}, {"shuffle": RIFFLE}, timings=timings)
    assert whole.only([]).players == ({"shuffle": MIXED},) * 2
    assert whole.only([]).drawn == []
    assert whole.only([Cause.HANDICAPS]).players[0] == {"stack": 8, "shuffle": MIXED}


def test_a_drawn_table_has_each_value_under_its_own_key():
    some = {"choice": [2, 3]}
    first = {"shuffle": [RIFFLE, {"method": "overhand", "times": some}], "tactics": {"delay": some}}
    whole = table(first, {"stack": some}, timings={"turn": {"act": some}})
    traits = {name: np.array([[2.0, 3.0]]) for name in whole.drawn} | {HABIT: np.array([[0, 15]])}
    one = table_at(whole, traits, 0)
    assert one.drawn == []
    first, second = one.settings.players
    assert (first.speed, first.shuffle[1].times, first.tactics.delay) == (2, 2, 2)
    assert (second.stack, second.timings.turn.act, second.shuffle.method) == (3, 3, "none")


def test_a_habit_found_in_a_deck_belongs_to_whoever_shuffles_it():
    whole = table({}, {}, {}, rules={"shuffler": "neighbour"})
    one = table_at(whole, {"speed": np.ones((1, 3)), HABIT: np.array([[15, 0, 4]])}, 0)
    assert [own["shuffle"] for own in one.players] == [HABITS[4], HABITS[15], HABITS[0]]
    assert len(set(table({"shuffle": RIFFLE}, {}, {}, rules=whole.shared["rules"]).kinds)) == 2


def test_one_more_shuffle_is_of_the_players_own_kind():
    habit = [{"method": "overhand", "times": 3, "up_to": 6, "packet": 4}, {"method": "cut"}]
    keys = Change(Kind.ONCE_MORE, seat=1).overrides(table({}, {"shuffle": habit}))
    assert keys == {"players.B.shuffle": [*habit, {"method": "overhand", "times": 1, "packet": 4}]}


@pytest.mark.parametrize("key", ["stack", "turn", "penalty"])
def test_no_house_rule_is_advised_that_would_change_for_some_players_only(key):
    def keys(*players):
        return {key for change in house_rules(table(*players)) for key in change.keys}

    assert keys({}, {}) - keys({}, {key: 5}) == {f"rules.{key}"}
