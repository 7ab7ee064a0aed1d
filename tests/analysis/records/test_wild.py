import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.records.wild import tame


def table(scores):
    rows = pd.DataFrame(scores).stack().rename("points").astype(float)
    return rows.rename_axis(["round", "player"]).reset_index()


def test_a_typo_is_found_and_counts_like_the_widest_lead():
    scores = [[11, -8], [16, 5], [14, 2], [19, 1500], [9, 12], [20, 3], [7, 6]]
    wild, points = tame(rows := table(scores))
    assert rows["points"][wild].tolist() == [1500]
    assert points.tolist() == [11, -8, 16, 5, 14, 2, 19, 19 + 19, 9, 12, 20, 3, 7, 6]


def test_ordinary_scores_are_seldom_wild():
    dice = np.random.default_rng(3)
    sheets = [dice.normal(8, 9, (dice.integers(5, 40), 2)).round() for _ in range(200)]
    assert sum(tame(table(scores))[0].any() for scores in sheets) <= 2


@given(st.lists(st.lists(st.integers(-(10**6), 10**6), min_size=3, max_size=3), min_size=1))
def test_taming_changes_nobodys_place_in_a_round(scores):
    rows = table(scores)
    places = [points.groupby(rows["round"]).rank() for points in (rows["points"], tame(rows)[1])]
    assert places[0].equals(places[1])
