"""How often rounds get stuck, from made-up shares."""

from types import SimpleNamespace

import pytest

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.reports.sections.races.deadlocks.answer import answer

GAMES = 10_000


def told(*settings):
    """Each is a case or a player's row, a number of players, and the two shares."""
    found = {}
    for cell, (name, players, *shares) in enumerate(settings):
        swept = (Swept(Key.of("players.Ann.row"), name),) if isinstance(name, int) else ()
        stalled, deadlocked = (wilson(share * GAMES, GAMES) for share in shares)
        label = Label("x", cell, None if swept else name, swept)
        found[label] = SimpleNamespace(players=players, stalled=stalled, deadlocked=deadlocked)
    return answer(found)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (
            [(None, 6, 0, 0)],
            "Hardly ever: in 10,000 games, we saw no round stall or end in deadlock.",
        ),
        (
            [(None, 3, 0.18, 0)],
            "With 3 players, 18% of rounds stall, and less than 0.1% end in deadlock.",
        ),
        (
            [(3, 2, 0.181, 0.011), (4, 2, 0.18, 0.01)],
            "With 2 players and a row of 3 for “Ann”, 18% of rounds stall, and 1.1% end in "
            "deadlock. No other setting clearly does better.",
        ),
        (
            [(3, 2, 0.8, 0.08), (4, 2, 0.8, 0.079), (5, 2, 0.6, 0.008)],
            "Most often with 2 players and a row of 3 for “Ann”: 80% of rounds stall, and 8% end "
            "in deadlock. It is 60% and 0.8% with a row of 5 for “Ann”.",
        ),
        (
            [("house", 2, 0.02, 0.005), ("standard", 2, 0.79, 0.06), ("standard", 6, 0.007, 0)],
            "Most often with 2 players under “standard”: 79% of rounds stall, and 6% end in "
            "deadlock. It is 2% and 0.5% under “house”. A larger table helps: with 6 players, "
            "0.7% stall.",
        ),
    ],
)
def test_the_worst_setting_leads(settings, words):
    assert told(*settings) == words
