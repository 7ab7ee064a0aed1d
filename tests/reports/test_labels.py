import pytest

from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.reports.labels import by_name, swept_name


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
        # Names that read like our own words are still only names.
        ("rules.shuffle_times_of_deck", 2, None, "shuffle times of deck at 2"),
        ("players.a” of “b.speed", 2, "b", "speed of “a” of “b” at 2"),
    ],
)
def test_a_swept_value_in_words(key, value, about, words):
    assert Key.of(key).dotted == key
    assert swept_name(Swept(Key.of(key), value), about) == words


def test_cells_that_read_alike_are_kept_apart():
    speeds = enumerate([1.0000001, 1.0000002, 2])
    found = {Label("x", cell, None, (Swept(Key.of("speed"), v),)): cell for cell, v in speeds}
    assert by_name(found) == {"speed at 1 (cell 0)": 0, "speed at 1 (cell 1)": 1, "speed at 2": 2}
