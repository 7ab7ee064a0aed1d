import pandas as pd
import pytest


@pytest.fixture
def long():
    """Turn each player's points, round by round, into a long sheet's rows."""

    def rows(**points):
        wide = pd.DataFrame(points).rename_axis("round").reset_index()
        return wide.melt("round", var_name="player", value_name="points").dropna()

    return rows
