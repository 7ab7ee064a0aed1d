from cardluck.experiments.planning.planner import make_plan
from cardluck.questions.design import setting


def cell_of(**speeds):
    players = [{"name": name, "speed": speed} for name, speed in speeds.items()]
    return make_plan({"game": "ligretto", "players": players}).cells[0]


def test_a_key_for_everyone_gives_the_first_player_s_value():
    assert setting(cell_of(a=1.1, b=1.2), "players.*.speed") == 1.1


def test_a_player_who_is_named_like_everyone_has_their_own_value():
    assert setting(cell_of(**{"a": 1.1, "*": 1.2}), "players.*.speed") == 1.2
