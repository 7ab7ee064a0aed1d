import pytest

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.core.players import Player, Players

TWO = Players((Player("me"), Player("you")))


@pytest.fixture
def label():
    """Make labels of distinct cells. A keyword is a swept rule, such as `stack=10`."""
    made = []

    def make(case=None, players=TWO, swept=(), **rules):
        swept = [*swept, *((f"rules.{key}", value) for key, value in rules.items())]
        swept = tuple(Swept(Key.of(key), value) for key, value in swept)
        made.append(Label("made up", len(made), case, swept, players))
        return made[-1]

    return make


@pytest.fixture
def seen():
    """Make a share as so many games would show it."""
    return lambda share, games=40_000: wilson(share * games, games)
