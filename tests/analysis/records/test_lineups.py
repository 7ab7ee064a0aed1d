import numpy as np
import pytest

from cardluck.analysis.records.lineups import lineups_of


def test_lineups_keep_the_skills_of_players_who_never_met(long):
    rows = long(a=[10, 14, None, None], b=[6, 10, 30, 34], c=[None, None, 28, 32])
    assert lineups_of(rows).plain_skills() == pytest.approx(np.array([4, 0, -2]) - 2 / 3)
