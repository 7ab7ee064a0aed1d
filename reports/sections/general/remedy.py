"""The section on the least that takes away a player's edge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....analysis.core.labels import Label
from ....analysis.general.remedy import Cure, Edge, Remedy, least_remedy
from ...document import Section, Table
from ...figures import dot_figure
from ...labels import case_name, does, person
from ...players import situation
from ...words import brief, capital, opening, rate, share, shares

QUESTION = "What is the least that takes away the edge?"
_VERDICTS = {Edge.GONE: "gone", Edge.REMAINS: "remains", Edge.UNCLEAR: "not yet sure"}
_METHOD = (
    "Each case is judged by the swept setting in which the player wins most. The edge is gone if "
    "in every setting a 90% interval (Wilson's) ends within 1 in 100 above an even share. It "
    "remains if in one of them a 95% interval, widened by Bonferroni's rule, lies beyond that. "
    "Which case is the least is not measured: it is the order in which the experiment lists them."
)


def section(
    found: Mapping[Label, Remedy],
    ways: Sequence[Label],
    player: str,
    unit: str,
    question: str | None,
) -> Section:
    """`ways` are the cells of the first case."""
    cases = {str(label.case): remedy for label, remedy in found.items()}
    names = [situation(replace(label, case=None), player, "as it is") for label in ways]
    rows = [
        [
            case,
            rate(one.most),
            names[one.rates.index(one.most)],
            _VERDICTS[one.edge],
            f"{one.most.n:,}",
        ]
        for case, one in cases.items()
    ]
    among = ways[0].players.names
    who, wins = person(player, among), does(player, "win", among)
    header = ["Case", "Wins at most", "With", "The edge", "Games a setting"]
    table = Table(f"The most that {wins} in each case", header, rows)
    series = {
        name: {case: one.rates[way] for case, one in cases.items()}
        for way, name in enumerate(names)
    }
    won = f"{capital(unit)} won by {who}"
    caption = f"{won}. The grey line is an even share, and bars are 95% intervals."
    figure = dot_figure("remedies", caption, series, won, line=next(iter(cases.values())).even)
    text = answer(cases, wins, unit)
    return Section(question or QUESTION, text, [table, figure], _METHOD, headline=table)


def answer(cases: Mapping[str, Remedy], wins: str, unit: str) -> str:
    """`wins` is the player with their verb: `you win`."""
    found, plain = least_remedy(cases), next(iter(cases))

    most, more = shares(cases[found.case].most, cases[found.lesser or found.case].most)
    name, reach = case_name(found.case), f"{most} of {unit}"
    against = f"against {share(cases[plain].most)} with {case_name(plain)}"
    nearest = f"The nearest is {name}: {wins} up to {reach}, {against}."
    finding = {
        Cure.NOT_NEEDED: f"Nothing is needed: with {name}, {wins} at most {reach}.",
        Cure.UNTRIED: f"No remedy has been played yet. With {name}, {wins} up to {reach}.",
        Cure.NONE: f"No remedy here is enough. {nearest}",
        Cure.NONE_YET: f"No remedy here is yet shown to be enough. {nearest}",
        Cure.FOUND: f"{opening(name)} is enough: {wins} at most {reach}, {against}.",
    }[found.cure]
    if not found.lesser:
        return brief(finding)
    unsure = cases[found.lesser].edge is Edge.UNCLEAR
    verdict = "may be enough too, at" if unsure else "still leaves"
    return brief(finding, f"{opening(case_name(found.lesser))} {verdict} {more}.")
