"""Games on one scale, from made-up shares."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Label
from cardluck.analysis.general.skill_or_luck import SkillShare
from cardluck.reports.sections.general.skill_or_luck import section


def made_up(*lines, half=0.02, missing=()):
    some = Estimate(10, 9, 11, 500)
    found = {
        Label(game, cell, case): SkillShare(Estimate(x, x - half, x + half, 500), some, 2, some)
        for cell, (game, case, x) in enumerate(lines)
    }
    people = {label: None if label.case else ["greedy", "expert"] for label in found}
    return section(found, people, {Label(game, 0): "no games" for game in missing})


GAPS, HOUSE = ("Gaps", None, 0.54), ("Ligretto", "house", 0.2)
SECTIONS = [
    (
        made_up(HOUSE, ("Ligretto", "standard", 0.1), ("Ligretto", "equals", 0.02), GAPS),
        "Among the players we chose, skill decides 54% of the result in Gaps, and 20% in "
        "Ligretto. But Ligretto goes from 20% to 2% with “equals”.",
    ),
    (
        made_up(HOUSE, ("Ligretto", "standard", 0.19), GAPS),
        "Among the players we chose, skill decides 54% of the result in Gaps, and 20% in "
        "Ligretto. Other players would give other figures.",
    ),
    (
        made_up(GAPS, ("FreeCell", None, 0.48), half=0.05),
        "Among the players we chose, skill decides 54% of the result in Gaps, and 48% in "
        "FreeCell. Probably they differ, but that is not yet sure.",
    ),
    (
        made_up(GAPS, missing=["Klondike"]),
        "Among the players we chose, skill decides 54% of the result in Gaps. There is too little"
        " to go on for Klondike. Other players would give other figures.",
    ),
]


@pytest.mark.parametrize(("told", "words"), SECTIONS, ids=range(len(SECTIONS)))
def test_each_finding_has_its_words(told, words, plain):
    assert plain(told.answer) == words
