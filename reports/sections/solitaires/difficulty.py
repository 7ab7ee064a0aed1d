"""The section on whether the lost deals were the hard ones."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....analysis.core.labels import Label
from ....analysis.solitaires.deals import SOLVER
from ....analysis.solitaires.difficulty import OTHERS, Difficulty
from ...document import Block, Section, Table
from ...figures import line_figure
from ...words import MISSING, amount, count, listing, percent, rate
from .ladder import MOST_NAMED, by_setting, named, within

QUESTION = "Were the lost deals the hard ones?"
_FIFTHS = ("easiest", "easy", "middle", "hard", "hardest")
_JUDGES = {OTHERS: "the other players lose it", SOLVER: "the solver searches longer"}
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
    label, first = next(iter(result.settings.items()))
    caption = within(
        label,
        "each player's win rate in five equal groups of deals, as the other players and the "
        "solver rank them. Deals proved unwinnable are left out. Bands are 95% intervals.",
    )
    curves = {name: dict(enumerate(one.wins)) for name, one in reversed([*first.players.items()])}
    blocks: list[Block] = [
        line_figure(
            "difficulty", caption, curves, "Fifth of the deals", "Games won", ticks=_FIFTHS
        ),
        _players(result.settings),
        _judges(result),
    ]
    headline, title = _players({label: first}), question or QUESTION
    return Section(title, _answer(result), blocks, _METHOD, headline=headline, estimates=result)


def _signs(found: Difficulty) -> list[str]:
    """Say in which ways a deal shows that it is hard."""
    return [_JUDGES[judge] for judge, odds in found.odds.items() if odds.high < 1]


def _answer(result: Difficulties) -> str:
    (label, found), *others = result.settings.items()
    deals = f"{count(found.deals, 'deal')} not proved hopeless"
    if not _signs(found):
        cause = f"in {deals}, those that others found hard were not clearly lost more often."
        return f"We cannot tell. {within(label, cause)}"
    name, best = list(found.players.items())[-1]
    lean = within(label, f"a deal is lost more often if {listing(_signs(found), 'or')}.")
    sentences = [
        f"They tend to be. {lean}",
        f"Of {deals}, “{name}” wins {rate(best.wins[0])} in the easiest fifth and "
        f"{rate(best.wins[-1])} in the hardest, where {percent(best.losses_in_hardest.value, 0)} "
        "of its losses fall.",
    ]
    if unclear := [label for label, other in others if not _signs(other)]:
        sentences.append(f"We cannot tell with {listing(unclear[:MOST_NAMED], 'or')}.")
    return " ".join(sentences)


def _players(settings: Mapping[str, Difficulty]) -> Table:
    rows = [
        [label, name, *map(rate, (p.wins[0], p.skill, p.wins[-1], p.losses_in_hardest))]
        for label, found in settings.items()
        for name, p in found.players.items()
    ]
    header = ["Player", "Wins, easiest fifth", "Average deal (fitted)", "Hardest fifth"]
    return by_setting("Wins by difficulty", [*header, "Share of losses in it"], rows)


def _judges(result: Difficulties) -> Table:
    rows = [
        [label]
        + [amount(found.odds[judge], 2) if judge in found.odds else MISSING for judge in _JUDGES]
        + [f"{found.deals:,}", f"{found.unwinnable:,}"]
        for label, found in result.settings.items()
    ]
    header = ["Harder for the others", "Harder for the solver", "Deals", "Unwinnable, left out"]
    caption = "The factor on the odds of a win, for a deal that is one standard deviation harder"
    return by_setting(caption, header, rows, folded=True)
