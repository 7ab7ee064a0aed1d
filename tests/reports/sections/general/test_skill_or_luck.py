"""Games side by side, from made-up findings."""

import pytest

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.core.labels import Label
from cardluck.analysis.general.skill_or_luck import Faster, SkillShare
from cardluck.analysis.solitaires.skill_curve import SkillCurve, Step
from cardluck.reports.document import Figure
from cardluck.reports.sections.general.skill_or_luck import section

SOME = Estimate(10, 9, 11, 500)


def line(*shares, span=(), faster=(), has_expert=True):
    first, *others = (Estimate(share, share - 0.01, share + 0.01, 500) for share in shares)
    steps = [Step("expert", "expert", 10 + won, 0, wilson(won, 1000)) for won in span]
    return SkillShare(
        first,
        SOME,
        2,
        SOME,
        shares={"all": first} | dict(zip(("close", "far"), others, strict=False)),
        faster=[Faster(ratio, wilson(won, 1000)) for ratio, won in faster],
        curve=SkillCurve(steps, None, has_expert=has_expert) if span else None,
    )


GAMES = {
    "Ligretto": line(0.17, 0.01, 0.4, faster=[(1.02, 520), (1.2, 670), (1.6, 840)]),
    "Klondike": line(0.11, 0.02, 0.22, span=(90, 550)),
    "Gaps": line(0.54, 0.04, 0.8, span=(10, 900)),
    "FreeCell": line(0.3, span=(3, 800), has_expert=False),
    "Darts": line(0.3),
}


def told(games, about=None, missing=()):
    found = {Label(game, 0): GAMES[game] for game in games}
    people = dict.fromkeys(found, ("greedy", "expert"))
    return section(found, people, {Label(game, 0): "no games" for game in missing}, about)


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (
            told(["Ligretto", "Klondike", "Gaps"]),
            "Skill lifts wins from 9% to 55% in Klondike and 1% to 90% in Gaps. In Ligretto, "
            "being 20% faster beats a rival 67% of the time.",
        ),
        (
            told(["FreeCell"]),
            "Skill lifts wins from 0.3% to 80% in FreeCell. Our full expert did not play FreeCell.",
        ),
        (
            told(["Ligretto"], missing=["Gaps"]),
            "In Ligretto, being 20% faster beats a rival 67% of the time. There is too little "
            "to go on for Gaps.",
        ),
        (
            told(["Klondike", "Gaps", "Ligretto"], "shares"),
            "Skill's share depends on who plays: here 2% to 22% in Klondike, 4% to 80% in Gaps and "
            "1% to 40% in Ligretto. So this ranks no games.",
        ),
        (
            told(["Darts"], "spans"),
            "Skill's share depends on who plays: here 30% in Darts. Among equals it has none.",
        ),
    ],
)
def test_each_finding_has_its_words(found, words, plain):
    assert plain(found.answer) == words


@pytest.mark.parametrize("games", [["Klondike", "Gaps", "Darts"], ["Gaps", "Darts", "Klondike"]])
def test_the_figure_of_shares_keeps_the_games_in_the_order_listed(games):
    *_, figure = (block for block in told(games).blocks if isinstance(block, Figure))
    assert [name.get_text() for name in figure.draw().axes[0].get_yticklabels()] == games


@pytest.mark.parametrize("about", ["spans", "shares"])
def test_an_answer_on_four_games_is_of_the_usual_length(about):
    games = GAMES | {"FreeCell": line(0.3, 0.01, 0.99, span=(3, 1000))}
    found = {Label(game, 0): one for game, one in games.items() if game != "Darts"}
    answer = section(found, dict.fromkeys(found, ("greedy", "expert")), {}, about).answer
    assert len(answer.split()) <= 35
