"""The least that takes an edge away, from made-up win rates."""

import numpy as np
import pandas as pd
import pytest

from cardluck.analysis.general.remedy import judge_remedy
from cardluck.reports.sections.general.remedy import answer


def remedy(*rates, games=40_000):
    return judge_remedy([pd.Series(np.arange(games) < rate * games) for rate in rates], 0.5)


NONE, CUT, NEARLY, PILES = remedy(0.9, 0.3), remedy(0.2, 0.6), remedy(0.51), remedy(0.502, 0.4)


@pytest.mark.parametrize(
    ("cases", "words"),
    [
        (
            {"no rule": NONE, "a cut": CUT, "piles": PILES, "riffles": PILES},
            "“Piles” is enough: Ann wins at most 50% of rounds, against 90% with “no rule”. "
            "“A cut” still leaves 60%.",
        ),
        (
            {"no rule": NONE, "a cut": NEARLY, "piles": PILES},
            "“A cut” may be enough too, at 51%.",
        ),
        (
            {"no rule": NONE, "a cut": NEARLY, "piles": remedy(0.5054)},
            "at most 50.5% of rounds, against 90% with “no rule”. “A cut” may be enough too, at "
            "51.0%.",
        ),
        ({"no rule": NONE, "piles": PILES}, "against 90% with “no rule”."),
        (
            {"no rule": NONE, "a cut": CUT},
            "No remedy here is enough. The nearest is “a cut”: Ann wins up to 60% of rounds, "
            "against 90% with “no rule”.",
        ),
        ({"no rule": PILES, "a cut": CUT}, "with “no rule”, Ann wins at most 50% of rounds."),
        (
            {"no rule": NONE},
            "No remedy has been played yet. With “no rule”, Ann wins up to 90% of rounds.",
        ),
    ],
)
def test_the_answer(cases, words, plain):
    assert plain(answer(cases, "Ann wins", "rounds")).endswith(words)


def test_few_games_show_no_edge_to_be_gone():
    cases = {"no rule": NONE, "piles": remedy(0.5, games=400)}
    assert answer(cases, "Ann wins", "rounds").startswith("No remedy here is yet shown to be")
