"""The section on whether the lost deals were the hard ones."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....analysis.core.doubt import Doubt
from ....analysis.core.labels import Label
from ....analysis.solitaires.deals import SOLVER
from ....analysis.solitaires.difficulty import OTHERS, Difficulty
from ....analysis.solitaires.winnability import MANY_UNKNOWN
from ...document import Block, Section, Table
from ...figures import line_figure
from ...labels import does
from ...words import MISSING, amount, brief, hedged, rate, share, shares, within
from .ladder import by_setting, named, spoken

QUESTION = "Were the lost deals the hard ones?"
_FIFTHS = ("easiest", "easy", "middle", "hard", "hardest")
_JUDGES = (OTHERS, SOLVER)
_METHOD = (
    "A logistic model of a win has a skill for each player, and two measures of the deal: how many "
    "of the other players lost it, and the logarithm of the positions that the solver searched. A "
    "player's own result never enters its measure. Errors are clustered by deal. The deals are "
    "ranked by the two measures as the fit weighs them. Deals proved unwinnable are left out, and "
    "so are players with fewer than five wins or losses, who still judge the deals for the others."
)


@dataclass(frozen=True)
class Difficulties:
    settings: Mapping[str, Difficulty]
    left_out: Mapping[str, str]
    question: str | None = None


def section(
    found: Mapping[Label, Difficulty], left_out: Mapping[Label, str], question: str | None
) -> Section:
    result = Difficulties(named(found), named(left_out), question)
    settings = spoken(found)
    label, first = next(iter(settings.items()))
    caption = within(
        label,
        "each player's win rate in five equal groups of deals, as the other players and the "
        "solver rank them. Deals proved unwinnable are left out. Bands are 95% intervals.",
    )
    curves = {name: dict(enumerate(one.wins)) for name, one in reversed([*first.players.items()])}
    blocks: list[Block] = [
        _players(settings),
        line_figure(
            "difficulty", caption, curves, "Fifth of the deals", "Games won", ticks=_FIFTHS
        ),
        _judges(settings),
    ]
    headline, title = _players({label: first}), question or QUESTION
    return Section(title, answer(settings), blocks, _METHOD, headline=headline, estimates=result)


def answer(settings: Mapping[str, Difficulty]) -> str:
    (setting, found), *others = settings.items()
    if found.doubt is Doubt.OPEN:
        cause = "the deals that others found hard were not clearly lost more often."
        return brief(f"We cannot tell. {within(setting, cause)}")
    name, best = list(found.players.items())[-1]
    easy, hard = shares(best.wins[0], best.wins[-1])
    wins = (
        f"{does(name, 'win', found.players)} {easy} of the easiest deals and {hard} of the hardest."
    )
    caveat = "Other players and the solver judge what is hard."
    if found.unknown > MANY_UNKNOWN * found.deals:
        undecided = share(found.unknown / found.deals)
        caveat = f"But {undecided} of the deals are undecided, and may be hopeless, not just hard."
    elif unclear := [name for name, other in others if other.doubt is not Doubt.SURE]:
        caveat = f"With {unclear[0]} that is not clear."
    finding = hedged("hard deals are lost more often", found.doubt)
    return brief(f"{finding} {within(setting, wins)}", caveat)


def _players(settings: Mapping[str, Difficulty]) -> Table:
    rows = [
        [label, name, *map(rate, (p.wins[0], p.skill, p.wins[-1], p.losses_in_hardest))]
        for label, found in settings.items()
        for name, p in found.players.items()
    ]
    header = ["Player", "Wins, easiest fifth", "Average deal (fitted)", "Hardest fifth"]
    return by_setting("Wins by difficulty", [*header, "Share of losses in it"], rows)


def _judges(settings: Mapping[str, Difficulty]) -> Table:
    rows = [
        [label]
        + [amount(found.odds[judge], 2) if judge in found.odds else MISSING for judge in _JUDGES]
        + [f"{found.deals:,}", f"{found.unknown:,}", f"{found.unwinnable:,}"]
        for label, found in settings.items()
    ]
    header = [
        "Harder for the others",
        "Harder for the solver",
        "Deals",
        "Of them undecided",
        "Unwinnable, left out",
    ]
    caption = "The factor on the odds of a win, for a deal that is one standard deviation harder"
    return by_setting(caption, header, rows, folded=True)
