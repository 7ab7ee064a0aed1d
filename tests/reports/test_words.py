import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.doubt import Doubt, doubt_about
from cardluck.analysis.core.intervals import Estimate
from cardluck.reports.labels import does, whose
from cardluck.reports.words import brief, duration, gain, hedged, number, rounded, share, shares


def near(value, half):
    return Estimate(value, value - half, value + half, 100)


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (share(near(0.613, 0.01)), "61%"),
        (share(near(0.613, 0.1)), "about 60%"),
        (share(0.003), "0.3%"),
        (share(0.9996), "over 99.9%"),
        (share(1.0), "100%"),
        (shares(0.102, 0.104), ("10.2%", "10.4%")),
        (shares(near(0.59, 0.1), near(0.61, 0.1)), ("59%", "61%")),
        (shares(near(0.327, 0.1), 0.34), ("33%", "34%")),
        (rounded(near(48.7, 1), "round"), "49 rounds"),
        (rounded(227, "round"), "about 230 rounds"),
        (rounded(near(3.52, 1)), "about 3.5"),
        (rounded(1.0, "match"), "1 match"),
        (duration(45.2), "45 seconds"),
        (duration(7500), "2.1 hours"),
        (gain(near(0.041, 0.009)), "+4.1 in 100 (+3.2 to +5.0)"),
        (does("me", "win"), "you win"),
        (does("you", "are", among=["me", "you"]), "your opponent is"),
        (does("Me", "are", among=["Me", "You"]), "you are"),
        (does("You", "have", among=["Me", "You"]), "your opponent has"),
        (whose("Ann"), "Ann's"),
    ],
)
def test_things_as_an_answer_says_them(said, words):
    assert said == words


@given(st.floats(0, 1, exclude_min=True, exclude_max=True), st.floats(0, 1))
def test_rounding_never_makes_a_share_certain(value, half):
    assert share(near(value, half)).removeprefix("about ") not in ("0%", "100%", "0.0%", "100.0%")


@pytest.mark.parametrize(
    ("value", "half", "words"),
    [
        (1.1, 1, "Ann is better."),
        (0.99, 1, "Probably Ann is better, but that is not yet sure."),
        (-0.5, 1, "Perhaps Ann is better, but that could well be chance."),
        (0.2, 1, "It is too early to say whether Ann is better."),
        (3, math.inf, "It is too early to say whether Ann is better."),
    ],
)
def test_doubt_is_graded_and_sure_only_where_the_interval_is(value, half, words):
    assert hedged("Ann is better", doubt_about(near(value, half))) == words


def test_a_chance_has_a_grade():
    assert [Doubt.of(chance) for chance in (0.5, 0.6, 0.948, 0.95)] == list(Doubt)


@given(st.lists(st.integers(1, 70), min_size=2, max_size=4))
def test_an_answer_is_never_long_and_keeps_its_caveat_before_any_remark(lengths):
    parts = [" ".join([letter] * n) for letter, n in zip("fcrs", lengths, strict=False)]
    words = brief(*parts).split()
    assert len(words) <= (35 if {"r", "s"} & {*words} else 55)
    assert (words[-1] == "c") == (sum(lengths[:2]) <= 55)


def test_what_rounds_to_zero_has_no_sign():
    signed = [number(value, 0, signed=True) for value in (-0.6, -0.4, 0, 0.4, 0.6)]
    assert signed == ["−1", "0", "0", "0", "+1"]
