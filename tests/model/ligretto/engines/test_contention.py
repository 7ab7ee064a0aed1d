"""Each engine decides for itself who gets a pile, so comparing them tests that rule."""

import pytest

from cardluck.model.ligretto.engines import compiled
from cardluck.model.ligretto.engines.simpy import Pile
from cardluck.model.native.compiler import as_python

CROWD = [{}] * 4
CLAIM = compiled._claim


def agree(play):
    keys = {"record": ["landings"], "table": None}
    ours, simpy = (play(3, CROWD, batch={"engine": name}, **keys) for name in ("compiled", "simpy"))
    return all(ours[name].equals(simpy[name]) for name in ours)


@pytest.fixture
def interpreted(monkeypatch):
    """Run the compiled engine's loop as plain Python, so that a test can replace a part of it."""
    monkeypatch.setattr(compiled, "address_of", lambda function, *_: function)
    monkeypatch.setattr(compiled, "call_at", lambda function, arguments: function(*arguments))
    for name in ("_repeat", "play_round", "_take_step"):
        monkeypatch.setattr(compiled, name, as_python(getattr(compiled, name)))


def test_the_engines_agree_on_games_with_interceptions(play, interpreted):
    assert play(3, CROWD)["intercepted"].sum() > 10
    assert agree(play)


def test_they_disagree_if_a_resource_has_room_for_two(play, monkeypatch):
    monkeypatch.setattr(Pile, "capacity", 2)
    assert not agree(play)


def take_a_held_pile(table, seat):
    table.held[:] = [0] * len(table.held)
    return CLAIM(table, seat)


def take_the_newest_pile(table, seat):
    colour, value = table.rules.colour[seat.card], table.rules.value[seat.card]
    free = table.piles_for[seat.card] & ~table.held[colour]
    if value == 1 or not free:
        return CLAIM(table, seat)
    seat.pile = free.bit_length() - 1
    table.held[colour] |= 1 << seat.pile
    return True


@pytest.mark.parametrize(
    ("name", "broken"),
    [("_claim", take_a_held_pile), ("_claim", take_the_newest_pile), ("_release", lambda *_: None)],
    ids=["no holding", "newest first", "no release"],
)
def test_they_disagree_if_the_compiled_rule_is_broken(play, interpreted, monkeypatch, name, broken):
    monkeypatch.setattr(compiled, name, broken)
    assert not agree(play)
