from collections import Counter

import numpy as np
import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.rounds import Duels, Rounds, traits


def test_the_order_of_rows_does_not_matter(made_up, rng):
    rows = made_up.race(rng, 5, 3, 4)
    mixed = Rounds(rows.sample(frac=1, random_state=1))
    seats = np.argsort(mixed.names)
    assert (mixed["points"][:, seats] == Rounds(rows)["points"]).all()


def test_totals_of_games_of_any_length_tie_exactly(made_up):
    points = np.array([[0.1, 0.3], [0.2, 0.0], [5, 7]])
    rows = made_up.as_rows((2, 3, 2), points=points)
    rounds = Rounds(rows[(rows["game"] == 1) | (rows["round"] < 2)])
    assert rounds.totals("points").tolist() == [[0.3, 0.3], [5.3, 7.3]]
    assert rounds.totals("points", 1).tolist() == [[0.1, 0.3]] * 2
    assert rows["points"].sum() == pytest.approx(25.2)


def test_rows_of_two_cells_or_with_a_gap_are_refused(made_up, rng):
    rows = made_up.race(rng, 4)
    for bad in (rows.iloc[1:], rows.iloc[[*range(8), *range(8)]]):
        with pytest.raises(ValueError, match="one cell"):
            Rounds(bad)


@pytest.mark.parametrize("players", [3, 4, 12])
def test_every_pair_meets_equally_often(made_up, rng, players):
    duels = Duels(Rounds(made_up.race(rng, 2 * (players - 1), players=players)))
    met = Counter(zip(duels.one.tolist(), duels.other.tolist(), strict=True))
    assert met == {(a, b): 2 for a in range(players) for b in range(players) if a != b}


def test_alike_players_have_no_traits(made_up, rng):
    with pytest.raises(TooLittleData, match="alike"):
        traits(Rounds(made_up.race(rng, 5, sigma=0)), ["speed"], {"a": 1, "b": 1})
