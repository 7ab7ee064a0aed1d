"""Presets, table sizes, and settings that cannot be played."""

import pytest

from cardluck.experiments.planning.overrides import python_overrides
from cardluck.experiments.planning.planner import make_plan
from cardluck.model.errors import InputError


def settings(game="ligretto", **keys):
    return make_plan({"game": game, "players": 2} | keys).cells[0].settings


def beside_you(**keys):
    return {"players": [{"name": "me"} | keys, {"name": "you"}]}


@pytest.mark.parametrize(
    ("preset", "deck", "stack", "rows", "hand_shuffle", "build", "move_piles"),
    [
        ("booklet", 40, 10, [5, 4, 3, 3], "every_pass", "none", False),
        ("dutch_blitz", 40, 10, [5, 3, 3, 3], "never", "alternate", False),
        ("nertz", 52, 13, [4, 4, 4, 4], "never", "alternate", True),
    ],
)
def test_presets(preset, deck, stack, rows, hand_shuffle, build, move_piles):
    tables = [settings(rules={"preset": preset}, players=count) for count in (2, 3, 4, 12)]
    rules = tables[0].rules
    assert [table.row for table in tables] == rows
    assert (rules.deck, rules.stack, rules.turn, rules.stack_top_playable) == (deck, stack, 3, True)
    assert (rules.hand_shuffle, rules.build, rules.move_piles) == (hand_shuffle, build, move_piles)


@pytest.mark.parametrize(
    ("game", "preset", "title"),
    [("nertz", "nertz", "Nertz"), ("Dutch Blitz", "dutch_blitz", "Dutch Blitz")],
)
def test_a_games_name_chooses_its_preset_and_keeps_house_rules(game, preset, title):
    named = settings(game, rules={"stack": 7})
    assert named.rules == settings(rules={"preset": preset, "stack": 7}).rules
    assert named.title == settings(rules={"preset": preset}).title == title


def test_a_tables_size_can_be_swept_and_its_players_set():
    experiment = {"game": "nertz", "sweep": {"players": [2, 3.0]}}
    plan = make_plan(experiment | {"cases": {"quick": {"players.*.speed": 2}}})
    assert [[p.speed for p in cell.settings.players] for cell in plan.cells] == [[2, 2], [2, 2, 2]]
    changed = python_overrides({"players.player 2.row": 6})
    for given in (experiment, {"game": "nertz", "players": 3}):
        players = make_plan(given, changed).cells[-1].settings.players
        assert {p.name: p.row for p in players} == {
            "player 1": None,
            "player 2": 6,
            "player 3": None,
        }


def test_a_players_own_gather_falls_back_on_the_tables():
    table = settings(rules={"gather": {"order": "ANY"}}, **beside_you(gather={"upside_down": 0.5}))
    gathers = [table.gather_of(player) for player in table.players]
    assert [(gather.order, gather.upside_down) for gather in gathers] == [
        ("any", 0.5),
        ("any", False),
    ]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"rules": {"colours": 1}}, "rules.colours: must be at least 2"),
        ({"rules": {"colours": 7}}, "rules.colours: must be at most 6"),
        ({"rules": {"values": 4}}, "rules.values: must be at least 5"),
        ({"rules": {"values": 14}}, "rules.values: must be at most 13"),
        ({"rules": {"colours": 6}}, "rules.colours: 6 colours of 10 values make 60 different"),
        ({"rules": {"colours": 5, "values": 11}}, "rules.values: .* 55 different cards; the most"),
        ({"game": "nertz", "rules": {"colours": 5}}, "rules.colours: 5 colours of 13 values"),
        ({"rules": {"colours": 2, "values": 5}}, "10 cards. Lower rules.stack, or .*rules.values"),
        (beside_you(row=1) | {"rules": {"stack": 41}}, "rules.stack: a stack of 41 and a row of 1"),
        ({"game": "nertz", "rules": {"sets": 5, "row": 200}}, "rules.row: a row has at most 199"),
        ({"rules": {"turn": 0}}, "rules.turn: must be at least 1"),
        ({"rules": {"turn": 41}}, "rules.turn: nobody can turn 41 cards"),
        ({"rules": {"build": "alternating"}}, "rules.build: .* Did you mean 'alternate'"),
        (
            {"rules": {"gather": {"upside_down": 1.5}}},
            "upside_down: .* chance from 0 to 1, not 1.5",
        ),
        ({"rules": {"gather": {"order": "random"}}}, "gather.order: list each .* Or write: any"),
        ({"rules": {"gather": {"order": ["lade"]}}}, "gather.order.0: .* Did you mean 'laid'"),
        (beside_you(stack=36), "players.me.stack: a stack of 36 and a row of 5 do not fit in 40"),
        (beside_you(row=31), "players.me.row: a stack of 10 and a row of 31 do not fit in 40"),
        (beside_you(row=16) | {"rules": {"stack": 25}}, "players.me.row: a stack of 25 and a row"),
        (beside_you(row={"choice": [3, 31]}), "players.me.row: a stack of 10 and a row of 31"),
        (beside_you(row=0), "players.me.row: with no row, no stack can empty"),
        (beside_you(turn=41), "players.me.turn: nobody can turn 41 cards"),
        (beside_you(penalty=-1), "players.me.penalty: must be at least 0"),
        (
            beside_you(shuffle={"times": 4, "up_to": 3}),
            r"shuffle.up_to: must be at least times \(4",
        ),
        ({"players": 1}, "players: the game takes 2 to 12 players, not 1"),
        ({"players": 10**400}, "players: the game takes 2 to 12 players"),
        ({"players": 10**400, "sweep": {"players.*.speed": [1]}}, "players: no game takes"),
        ({"players": True}, "players: must be a list of players, .* or their number"),
        ({"players": 2.5}, "players: must be a list of players, .* or their number"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_key_and_cause(keys, message):
    with pytest.raises(InputError, match=message):
        settings(**keys)
