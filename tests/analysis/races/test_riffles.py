import json
from pathlib import Path

import pytest

from cardluck.analysis.races.riffles import riffle_distance

EXACT = json.loads((Path(__file__).parents[2] / "data" / "riffle-exact.json").read_text())


@pytest.mark.parametrize("cards", ["40", "52", "80"])
def test_distances_match_the_reference(cards):
    for riffles, exact in EXACT[cards].items():
        found = riffle_distance(int(cards), int(riffles))
        assert (found.total_variation, found.separation, found.rising_sequences) == pytest.approx(
            (exact["tv"], exact["separation"], exact["mean_rising_sequences"]), abs=1e-8
        )
