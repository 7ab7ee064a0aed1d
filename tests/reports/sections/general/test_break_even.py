"""Where the game becomes even, from made-up win rates."""

import numpy as np
import pandas as pd
import pytest

from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.general.break_even import find_break_even
from cardluck.reports.sections.general.break_even import section


def made_up(*lines, key="players.Mia.stack", cases=(), opponent=10, even=0.2, games=4000):
    """Each line has the win rate at each value. Lines differ in `cases`, or else in the row."""
    deals, found = (np.arange(games) + 0.5) / games, {}
    for cell, rates in enumerate(lines):
        swept = (Swept(Key.of("rules.row"), 3 + cell),) * (len(lines) > 1 and not cases)
        wins = pd.DataFrame({value: 1.0 * (deals < rate) for value, rate in rates.items()})
        found[Label("x", cell, cases[cell] if cases else None, swept)] = find_break_even(wins, even)
    whole, opponents = all(isinstance(v, int) for v in lines[0]), dict.fromkeys(found, opponent)
    return section(
        found, Key.of(key).player or "Mia", Key.of(key), whole, opponents, None, "matches"
    )


def speed(*lines, **others):
    return made_up(*lines, **{"key": "players.me.speed", "opponent": 1, "even": 0.5} | others)


SLOW, SLOWER, HOUSES = {0.5: 0.2, 1.0: 0.7}, {0.25: 0.3, 1.0: 0.9}, ["house", "standard"]
SECTIONS = [
    (
        made_up({2: 0.99, 3: 0.67, 4: 0.07, 5: 0.0}),
        "No stack is fair: with 4 cards Mia wins 7% of matches, and with 3 cards 67%.",
    ),
    (made_up({3: 0.6, 4: 0.21, 5: 0.03}), "The game is even when Mia's stack is 4."),
    (made_up({2: 0.3, 6: 0.125}), "The game is even when Mia's stack is about 4."),
    (
        made_up({3: 0.235, 4: 0.1}),
        "Probably no stack is fair: with 4 cards Mia wins 10% of matches, and with 3 cards 24%.",
    ),
    (
        made_up({2: 0.95, 6: 0.002}),
        "Probably no stack is fair: with 4 cards Mia wins about 16% of matches, and with 3 cards "
        "about 66%.",
    ),
    (
        made_up({1: 0.1, 2: 0.02}),
        "No stack tried is fair. With 1 card, the nearest, Mia wins 10% of matches.",
    ),
    (made_up({1: 0.19, 2: 0.02}), "The game is even when Mia's stack is 1."),
    (
        made_up({5: 0.0, 6: 0.0}),
        "No stack tried is fair. With 5 cards, the nearest, Mia wins 0% of matches.",
    ),
    (
        made_up({5: 0.2, 6: 0.2}),
        "After 4,000 games for each value, it is too early to say whether Mia's stack matters.",
    ),
    (
        made_up({3: 0.6, 4: 0.2, 5: 0.1}, {3: 0.3, 4: 0.15}, {3: 0.7, 4: 0.05}),
        "With a row of 5, no stack is fair: with 4 cards Mia wins 5% of matches, and with 3 cards"
        " 70%. With a row of 3, it is even at 4.",
    ),
    (
        speed(SLOW, SLOWER),
        "With a row of 4, the game is even when your speed is 0.37: 63% less than the opponent's."
        " With a row of 3, it is even at 0.77.",
    ),
    (
        speed(SLOW, SLOWER, cases=HOUSES),
        "The game is even when your speed is 0.77: 23% less than the opponent's. With standard "
        "rules that speed is lower: 0.37.",
    ),
    (
        speed(SLOW, {0.5: 0.6, 1.0: 0.9}, cases=HOUSES),
        "The game is even when your speed is 0.77: 23% less than the opponent's. With standard "
        "rules there is too little to go on.",
    ),
    (
        speed({0.98: 0.4, 1.1: 0.6}),
        "The game is even when your speed is 1.04: 4% more than the opponent's.",
    ),
    (
        speed({0.5: 0.6, 1.0: 0.9}),
        "No speed tried is fair. With half the usual speed, the nearest, you win 60% of matches.",
    ),
    (
        speed({0.5: 0.51, 1.0: 0.9}),
        "Probably no speed tried is fair. With half the usual speed, the nearest, you win 51% of "
        "matches.",
    ),
    (
        speed(SLOW, SLOWER, key="rules.penalty", cases=HOUSES, opponent=None),
        "The game is even when the penalty is 0.77. With standard rules that penalty is lower: "
        "0.37.",
    ),
]


@pytest.mark.parametrize(("told", "words"), SECTIONS, ids=range(len(SECTIONS)))
def test_each_finding_has_its_words(told, words, plain):
    assert plain(told.answer) == words
