"""What the answers about an edge have in common."""

from ....analysis.core.cases import Verdict
from ....analysis.core.doubt import Doubt
from ....analysis.races.edges import Edge
from ...players import situation
from ...words import brief, count, share, shares, within
from ..cases import Check, caveat


def checks(edge: Edge, figure: str) -> list[Check]:
    """Check the edge in the other cases, if it is sure."""
    others = edge.elsewhere.items() if edge.doubt is Doubt.SURE else ()
    return [Check(label.case, figure, edge.chance, other) for label, other in others]


def answer(edge: Edge, cause: str, winner: str, *remarks: str) -> str:
    """`cause` is what may help, such as `a quick start`; `winner` is whoever has it."""
    where, chance = situation(edge.label), edge.chance
    if edge.is_nil:
        return brief(within(where, f"{cause} makes next to no difference."), "", *remarks)
    if edge.doubt is Doubt.OPEN:
        games = count(chance.estimate.n, "game")
        seen = f"{winner} won {share(chance.estimate)} of rounds"
        finding = f"{games} cannot show whether {cause} helps: {seen}."
        return brief(within(where, finding), "", *remarks)
    verb = "help" if chance.effect > 0 else "hurt"
    does = {Doubt.SURE: f"{verb}s", Doubt.PROBABLE: f"probably {verb}s"}.get(
        edge.doubt, f"may {verb}"
    )
    wins, even = shares(chance.estimate, chance.neutral)
    finding = f"{cause} {does}: {winner} wins {wins} of rounds, not {even}."
    return brief(within(where, finding), proviso(edge), *remarks)


def proviso(edge: Edge) -> str:
    """Say what could overturn the edge: chance, another case or another setting."""
    if edge.doubt < Doubt.SURE:
        return "That could still be chance."
    found = checks(edge, "")
    if edge.least and all(check.verdict < Verdict.SMALLER for check in found):
        label, least = edge.least
        against = "" if least.neutral == edge.chance.neutral else f" against {share(least.neutral)}"
        trend = (
            "reversed" if least.is_clear and least.effect * edge.chance.effect < 0 else "smaller"
        )
        return f"With {situation(label)} the edge is {trend}: {share(least.estimate)}{against}."
    return caveat(found, "the edge")
