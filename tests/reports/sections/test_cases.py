from dataclasses import replace

import pytest

from cardluck.analysis.core.cases import Measure
from cardluck.analysis.core.intervals import Estimate
from cardluck.reports.sections.cases import Check, cases_table, caveat


def check(case, value, figure="for one round", half=0.005):
    def measure(share):
        return Measure(Estimate(share, share - half, share + half, 100), 0.5, is_share=True)

    return Check(case, figure, measure(0.7), value and measure(value))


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
        ([check("a", 0.702, half=0.06)], "With “a” it looks the same, but that is not yet sure."),
        ([check("a", 0.25, half=0.3)], "With “a” the effect may be reversed: about 25%."),
        (
            [check("a", 0.6), check("b", 0.3, "for a match")],
            "With “b” the effect is reversed: 30% for a match.",
        ),
    ],
)
def test_the_caveat_is_the_case_that_fares_worst(checks, text, plain):
    assert plain(caveat(checks)) == text
    assert caveat([]) == ""
