import pandas as pd
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.solitaires.tips import price_tips


def rows(deals=200, **wins):
    """Each player wins the first so many deals."""
    lines = [(game, name, game < won) for game in range(deals) for name, won in wins.items()]
    return pd.DataFrame(lines, columns=["game", "player", "game_win"])


def test_a_tip_is_priced_alone_and_with_the_others():
    followed = {"none": [], "a": ["a"], "b": ["b"], "both": ["a", "b"]}
    found = price_tips(rows(none=20, a=20, b=30, both=80), followed)
    gains = {t: (p.alone.gain.value, p.with_others.gain.value) for t, p in found.prices.items()}
    assert gains == {"a": (0, 0.25), "b": (0.05, 0.3)}
    assert (found.together.before.value, found.together.after.value) == (0.1, 0.4)
    assert found.best == "b"


def test_the_same_deals_make_a_small_gain_clear():
    found = price_tips(rows(none=100, one=108), {"none": [], "one": ["a"]})
    assert found.together.gain.low > 0
    assert found.together.after.low < found.together.before.value


def test_a_price_that_nobody_played_for_is_missing():
    found = price_tips(rows(none=20, both=80), {"none": [], "both": ["a", "b"]})
    assert (found.prices["a"].alone, found.prices["a"].with_others, found.best) == (None,) * 3


def test_it_needs_deals_and_both_ends():
    with pytest.raises(TooLittleData):
        price_tips(rows(1, none=0, one=1), {"none": [], "one": ["a"]})
    with pytest.raises(ValueError, match="one player must follow no tips"):
        price_tips(rows(none=0, a=1, b=1), {"none": [], "a": ["a"], "b": ["b"]})
