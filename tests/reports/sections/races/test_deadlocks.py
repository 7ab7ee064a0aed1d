"""How often rounds get stuck, from made-up shares."""

from types import SimpleNamespace

import pytest

from cardluck.analysis.races.deadlocks import find_worst
from cardluck.reports.sections.races.deadlocks.answer import answer


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            [(None, 6, 0, 0, 0)],
            "Hardly ever: in 40,000 games, we saw no round stall or end in deadlock.",
        ),
        (
            [(None, 3, 0.18, 0, 0)],
            "With three players, 18% of rounds stall for a while, and under 0.1% end in deadlock.",
        ),
        (
            [(None, 2, 0, 0.01, 0.9)],
            "With two players, 90% of rounds run out of time, and under 0.1% stall for a while.",
        ),
        (
            [(5, 2, 0, 0, 0), (10, 2, 0.79, 0.06, 0), (20, 2, 0.35, 0.31, 0)],
            "At worst, with two players and a stack of 20, 31% of rounds end in deadlock, and 35% "
            "stall for a while. With a stack of 5, under 0.1% end in deadlock.",
        ),
        (
            [(10, 2, 0.4, 0.061, 0), (11, 2, 0.8, 0.06, 0)],
            "With two players and a stack of 11, 6% of rounds end in deadlock, and 80% stall for a "
            "while.",
        ),
        (
            [(None, 2, 0.79, 0.06, 0), (None, 6, 0.007, 0.002, 0)],
            "At worst, with two players, 6% of rounds end in deadlock, and 79% stall for a while. "
            "With six players, 0.2% end in deadlock.",
        ),
        (
            [
                ("house", 2, 0.02, 0.005, 0),
                ("standard", 2, 0.79, 0.06, 0),
                ("standard", 6, 0, 0, 0),
            ],
            "At worst, with two players and standard rules, 6% of rounds end in deadlock, and 79% "
            "stall for a while. A larger table helps. With house rules, 0.5% end in deadlock.",
        ),
    ],
)
def test_the_worst_setting_leads(plain, label, seen, settings, words):
    found = {}
    for name, players, *shares in settings:
        own = dict(zip(("stalled", "deadlocked", "timed_out"), map(seen, shares), strict=True))
        cell = label(stack=name) if isinstance(name, int) else label(name)
        found[cell] = SimpleNamespace(players=players, **own)
    assert plain(answer(find_worst(found))) == words
