import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from cardluck.model.solitaire.interface import Verdict
from cardluck.readers.deals.piles import read_piles

DATA = Path(__file__).parents[1] / "data"


class Reference(NamedTuple):
    id: int
    deal: np.ndarray
    verdict: Verdict


@cache
def _load(name):
    deals = []
    for line in map(json.loads, (DATA / f"{name}.jsonl").read_text().splitlines()):
        layout = {
            key: len(piles) if key == "stock" else tuple(map(len, piles))
            for key, piles in line["deal"].items()
        }
        verdict = Verdict[line["verdict"].upper()]
        deals.append(Reference(line["id"], read_piles(line["deal"], layout), verdict))
    return deals


@pytest.fixture(scope="session")
def reference():
    """`reference("klondike-draw3")` lists that file's deals, with other solvers' verdicts."""
    return _load
