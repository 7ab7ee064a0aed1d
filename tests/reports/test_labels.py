import pytest

from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.reports.labels import by_name, change_name, swept_name


@pytest.mark.parametrize(
    ("key", "value", "about", "words"),
    [
        ("rules.stack", 10, None, "stack at 10"),
        ("rules.hand_shuffle", "every_pass", None, "hand shuffle “every pass”"),
        ("players.my_aunt.speed", 1.2, None, "speed of “my_aunt” at 1.2"),
        ("players.me.speed", 1.2, "me", "speed at 1.2"),
        ("players.me.speed", 1.2, "you", "speed of “me” at 1.2"),
        ("players.me.shuffle.times", 2, "me", "2 shuffles by “me”"),
        ("players.*.shuffle.times", 0, None, "no shuffle by anyone"),
        ("players.me.shuffle", {"method": "cut", "times": 2}, "me", "shuffle “cut ×2”"),
        ("players", 4, None, "4 players"),
        ("rules.values", 13, None, "cards from 1 to 13"),
        ("rules.move_piles", False, None, "only single cards moved"),
        ("rules.shuffler", "neighbour", None, "a neighbour shuffling each deck"),
        ("rules.gather.upside_down", 0.5, None, "cards gathered upside down half of the time"),
        ("rules.gather.upside_down", True, None, "gather upside down “yes”"),
        ("players.me.turn", 1, None, "1 card turned at a time for “me”"),
        ("players.*.tactics.build", "never", None, "never building for everyone"),
        (
            "players.me.shuffle",
            {"method": "riffle", "times": 2, "up_to": 4},
            "me",
            "shuffle “riffle ×2 to 4”",
        ),
        (
            "players.me.shuffle",
            {"method": "cut", "place": "anywhere"},
            "me",
            "shuffle “cut anywhere”",
        ),
        # Names that read like our own words are still only names.
        ("rules.shuffle_times_of_deck", 2, None, "shuffle times of deck at 2"),
        ("players.a” of “b.speed", 2, "b", "speed of “a” of “b” at 2"),
    ],
)
def test_a_swept_value_in_words(key, value, about, words):
    assert Key.of(key).dotted == key
    assert swept_name(Swept(Key.of(key), value), about) == words


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("players.me.speed", 1.25, "25% more speed"),
        ("players.Ann.speed", 0.5, "half the usual speed for Ann"),
        ("rules.hand_shuffle", "never", "no shuffle of the hand"),
        ("players.me.attention", 0.5, "50% attention"),
        ("players.me.depth", 4, "looking four moves ahead"),
        ("players.me.strategy", "greedy", "the greedy strategy"),
        ("players.me.tactics.hold_back", "all", "holding back all cards"),
        ("players.*.shuffle.times", 2, "two shuffles for everyone"),
        ("rules.cells", 0, "no cells"),
        ("rules.stack", 10, "a stack of 10"),
        ("rules.penalty", 0, "no penalty"),
        ("players.me.penalty", 0, "no penalty"),
        ("players.me.penalty", None, "the table's penalty"),
        ("rules.per_cleared", 0, "nothing for cards gone from the stack"),
        ("rules.floor", 0, "no score below 0"),
        ("floor", 3, "a floor of 3"),  # of a game of one's own
        ("rules.lock_twos", False, "lock twos off"),
        ("preset", "house", "house rules"),
        ("players.me.tactics", {}, "no tactics"),
        ("players.*.tactics", {"hold_back": "hand"}, "holding back hand cards for everyone"),
        (
            "players.me.tactics",
            {"delay": 1, "build": "never"},
            "waiting up to 1 second and never building",
        ),
        (
            "players.me.tactics",
            {"watch": 1, "watch_cost": 0.02},
            "watching the piles closely and 2% less attention to the hand",
        ),
        ("rules.passes", 1, "one pass"),
        ("rules.passes", 3, "three passes"),
        ("rules.passes", "unlimited", "unlimited passes"),
    ],
)
def test_a_change_in_a_sentence(key, value, words):
    assert change_name(Swept(Key.of(key), value), "me") == words


def test_cells_that_read_alike_are_kept_apart():
    speeds = enumerate([1.0000001, 1.0000002, 2])
    found = {Label("x", cell, None, (Swept(Key.of("speed"), v),)): cell for cell, v in speeds}
    assert by_name(found) == {"speed at 1 (cell 0)": 0, "speed at 1 (cell 1)": 1, "speed at 2": 2}
