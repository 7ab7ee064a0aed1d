from dataclasses import replace

import pytest

from cardluck.analysis.core.cases import Measure
from cardluck.analysis.core.intervals import Estimate
from cardluck.reports.sections.cases import Check, cases_table, caveat, holding


def check(case, value, figure="for one round", half=0.005):
    def measure(share):
        return Measure(Estimate(share, share - half, share + half, 100), 0.5, is_share=True)

    return Check(case, figure, measure(0.7), value and measure(value))


@pytest.mark.parametrize(
    ("checks", "text"),
    [
        ([], ""),
        ([check("a", 0.71), check("b", 0.69)], "The effect holds under “a” and “b”."),
        (
            [check("a", 0.6), check("b", 0.7), check("c", 0.3), check("d", 0.9), check("e", None)],
            "The effect holds under “b”. It is reversed under “c”: 30.0% (29.5 to 30.5) for one "
            "round. It is smaller under “a”: 60.0% (59.5 to 60.5) for one round. It is larger "
            "under “d”: 90.0% (89.5 to 90.5) for one round. We cannot tell whether it holds under "
            "“e”.",
        ),
        (
            [check("a", 0.7, half=0.1)],
            "We cannot tell whether the effect holds under “a”: 70.0% (60.0 to 80.0) "
            "for one round.",
        ),
        (
            [check("a", 0.7), check("a", 0.6, "for a match"), check("b", 0.55)],
            "The effect is smaller under “a” and “b”: 60.0% (59.5 to 60.5) for a match and "
            "55.0% (54.5 to 55.5) for one round.",
        ),
        (
            [check(case, 0.7) for case in "abcdef"],
            "The effect holds under “a”, “b”, “c”, “d” and 2 more cases.",
        ),
    ],
)
def test_each_verdict_has_its_sentence(checks, text):
    assert holding(checks) == text


def test_a_subject_stands_for_a_lone_figure():
    text = holding([check("a", 0.6), check("b", 0.55)], "the edge")
    assert text.endswith("under “a” and “b”: 60.0% (59.5 to 60.5) and 55.0% (54.5 to 55.5).")
    assert text.startswith("The edge is smaller")


def test_another_size_of_table_shows_its_own_even_share():
    found = Measure(Estimate(0.46, 0.45, 0.47, 9), 1 / 3)
    assert replace(check("a", 0.6), other=found).found == "46.0% (45.0 to 47.0) against 33%"


def test_the_table_states_the_criterion_and_every_check():
    assert cases_table("usual", []) == []
    [table] = cases_table("usual", [check("a", 0.6), check("b", None)])
    assert "less than 25% of its size" in table.caption
    assert [row[2:] for row in table.rows] == [
        ["70.0% (69.5 to 70.5)", "60.0% (59.5 to 60.5)", "does not hold: smaller"],
        ["70.0% (69.5 to 70.5)", "no estimate", "cannot tell"],
    ]


@pytest.mark.parametrize(
    ("checks", "text"),
    [
        ([check("standard", 0.71)], "That holds with standard rules too."),
        ([check("a", 0.71), check("b", 0.69)], "That holds in two other cases too."),
        ([check("a", 0.7), check("b", None)], "With “b” there is too little to go on."),
        ([check("a", 0.6), check("b", 0.55)], "With “b” the effect is smaller: 55%."),
        ([check("a", 0.7), check("b", 0.9)], "With “b” the effect is larger: 90%."),
        ([check("a", 0.72, half=0.06)], "With “a” the effect may be larger: 72%."),
        (
            [check("a", 0.6), check("b", 0.3, "for a match")],
            "With “b” the effect is reversed: 30% for a match.",
        ),
    ],
)
def test_the_caveat_is_the_case_that_fares_worst(checks, text, plain):
    assert plain(caveat(checks)) == text
    assert caveat([]) == ""
