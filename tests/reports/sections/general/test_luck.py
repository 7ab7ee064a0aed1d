"""Where the luck comes from, from made-up shares."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.core.players import Draw, Player, Players
from cardluck.analysis.general.luck import SOURCES, LuckSplit
from cardluck.reports.sections.general.luck import section

SPEED = {"speed": Draw("lognormal", {"median": 1, "sigma": 0.2})}
PLAYERS = Players((Player("me", SPEED), Player("you", SPEED)))


def made_up(*splits, half=0.01, cases=(), stacks=(), rivals=True):
    found = {}
    for cell, split in enumerate(splits):
        parts = [Estimate(part, part - half, part + half, 500) for part in split]
        swept = (Swept(Key.of("rules.stack"), stacks[cell]),) if stacks else ()
        label = Label("x", cell, cases[cell] if cases else None, swept, PLAYERS)
        found[label] = LuckSplit(*parts, {" × ".join(source): parts[0] for source in SOURCES})
    return section(found, rivals, None if rivals else dict.fromkeys(range(len(splits)), "greedy"))


SECTIONS = [
    (
        made_up((0.31, 0.19, 0.5), (0.1, 0.3, 0.6), cases=["house", "standard"]),
        "Among players whose speeds vary by about 20%, chance in play counts most: 50% of what "
        "decides the margin, against 31% for the players and 19% for the deal. With standard "
        "rules the players' share is smaller: 10%.",
    ),
    (
        made_up((0.45, 0.2, 0.35), half=0.06),
        "Among players whose speeds vary by about 20%, the players probably count most: 45% of "
        "what decides the margin, against 35% for chance in play and 20% for the deal.",
    ),
    (
        made_up((0.5, 0.2, 0.3), (0.1, 0.6, 0.3), stacks=[20, 5]),
        "With a stack of 5, the deal counts most: 60% of what decides the margin, against 30% for"
        " chance in play and 10% for the players. With a stack of 20 the players' share is 50%.",
    ),
    (
        made_up((0, 0.51, 0.49), half=0.05, rivals=False),
        "The deal perhaps counts most: 51% of what decides whether the greedy player wins, "
        "against 49% for chance in play and 0% for the players.",
    ),
]


@pytest.mark.parametrize(("told", "words"), SECTIONS, ids=range(len(SECTIONS)))
def test_each_finding_has_its_words(told, words, plain):
    assert plain(told.answer) == words
