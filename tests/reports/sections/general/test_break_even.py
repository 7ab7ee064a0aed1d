"""The answer for a setting that takes whole values, from made-up win rates."""

import numpy as np
import pandas as pd
import pytest

from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.general.break_even import find_break_even
from cardluck.reports.sections.general.break_even import section


def answer(*lines, games=4000, even=0.2):
    deals = (np.arange(games) + 0.5) / games
    found = {
        Label("x", cell, None, (Swept(Key.of("rules.row"), 3 + cell),) * (len(lines) > 1)): (
            find_break_even(pd.DataFrame({k: 1.0 * (deals < v) for k, v in rates.items()}), even)
        )
        for cell, rates in enumerate(lines)
    }
    key, opponents = Key(("stack",), "Mia"), dict.fromkeys(found, 10)
    return section(found, "Mia", key, True, opponents, None, "matches").answer


@pytest.mark.parametrize(
    ("rates", "words"),
    [
        (
            {2: 0.99, 3: 0.67, 4: 0.07, 5: 0.0},
            "No stack is fair: with 4 cards Mia wins 7% of matches, and with 3 wins 67%.",
        ),
        ({3: 0.6, 4: 0.21, 5: 0.03}, "The game is even when the stack of “Mia” is about 4."),
        ({2: 0.3, 6: 0.125}, "The game is even when the stack of “Mia” is about 4."),
        ({3: 0.235, 4: 0.1}, "Probably no stack is fair: with 4 cards Mia wins 10% of matches"),
        ({2: 0.95, 6: 0.002}, "Probably no stack is fair: with 4 cards Mia wins about "),
        (
            {1: 0.1, 2: 0.02},
            "No stack tried is fair. The nearest: with 1 card Mia wins 10% of matches.",
        ),
        ({1: 0.19, 2: 0.02}, "The game is even when the stack of “Mia” is about 1."),
        ({5: 0.0, 6: 0.0}, "No stack tried is fair."),
        ({5: 0.2, 6: 0.2}, "We cannot tell"),
    ],
)
def test_a_whole_stack_is_called_fair_only_if_it_is(rates, words):
    assert answer(rates).startswith(words)


def test_the_setting_furthest_from_even_leads():
    assert answer({3: 0.6, 4: 0.2, 5: 0.1}, {3: 0.3, 4: 0.15}, {3: 0.7, 4: 0.05}) == (
        "No stack is fair with row at 5, nor in 1 other setting: with 4 cards Mia wins 5% of "
        "matches, and with 3 wins 70%. The game is even when the stack of “Mia” is about 4 with "
        "row at 3."
    )
