import numpy as np
import pytest

from cardluck.analysis.records.why.gains import gain_at_one_table


@pytest.mark.parametrize(("spread", "widest"), [(0.0, 0.06), (0.02, 0.11), (0.1, 0.48)])
def test_the_interval_holds_the_gain_at_a_table_drawn_like_the_others(spread, widest):
    random, held, widths = np.random.default_rng(0), 0, []
    for _ in range(400):
        truth, *gains = 0.1 + spread * random.standard_normal(65)
        found = gain_at_one_table(
            np.array(gains)[:, None] + 0.15 * random.standard_normal((64, 20))
        )
        held += not found.excludes(truth)
        widths.append(found.high - found.low)
    assert held / 400 >= 0.92
    assert np.median(widths) < widest  # with the games' luck left in: 0.14, 0.17 and 0.45


def test_no_change_gains_or_loses_more_than_every_round():
    found = gain_at_one_table(np.repeat([[-0.99], [0.0], [0.99]], 2, axis=1))
    assert (found.low, found.high) == (-1, 1)
