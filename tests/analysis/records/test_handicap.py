import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.records.handicap import Handicaps


def test_the_evening_stack_is_interpolated_and_says_where_the_table_ends():
    stack = Handicaps(2, [1, 4], [10, 20]).evening_stack(Estimate(2, 0.9, 5, 30))
    assert (stack.cards, stack.may_be_more) == (Estimate(pytest.approx(15), 10, 20, 30), True)
