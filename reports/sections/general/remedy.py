"""The section on the least that takes away a player's edge."""

from collections.abc import Mapping, Sequence

from ....analysis.core.labels import Label
from ....analysis.general.remedy import Edge, Remedy
from ...document import Section, Table
from ...figures import dot_figure
from ...labels import person
from ...players import setting_name
from ...words import capital, percent, rate, sentences

QUESTION = "What is the least that takes away the edge?"
_VERDICTS = {Edge.GONE: "gone", Edge.REMAINS: "remains", Edge.UNCLEAR: "cannot tell"}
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
    names = [setting_name(label, player) or "as it is" for label in ways]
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
    who = person(player)
    header = ["Case", "Wins at most", "With", "The edge", "Games a setting"]
    table = Table(f"The most that {who} wins in each case", header, rows)
    series = {
        name: {case: one.rates[way] for case, one in cases.items()}
        for way, name in enumerate(names)
    }
    won = f"{capital(unit)} won by {who}"
    caption = f"{won}. The grey line is an even share, and bars are 95% intervals."
    figure = dot_figure("remedies", caption, series, won, line=next(iter(cases.values())).even)
    text = answer(cases, who, unit)
    return Section(question or QUESTION, text, [table, figure], _METHOD, headline=table)


def answer(cases: Mapping[str, Remedy], who: str, unit: str) -> str:
    (plain, first), *others = cases.items()

    def most(remedy: Remedy) -> str:
        return percent(remedy.most.value, int(abs(remedy.most.value - remedy.even) < 0.03))

    if first.edge is Edge.GONE:
        return f"Nothing is needed: with “{plain}”, {who} wins at most {most(first)} of {unit}."
    if not others:
        return f"No remedy has been played yet. With “{plain}”, {who} wins up to {most(first)}."
    enough = next((at for at, (_, one) in enumerate(others) if one.edge is Edge.GONE), None)
    if enough is None:
        case, best = min(others, key=lambda other: other[1].most.value)
        verdict = "No remedy here is enough"
        if best.edge is Edge.UNCLEAR:
            verdict = "No remedy here is yet shown to be enough"
        return (
            f"{verdict}. The nearest is “{case}”: {who} still wins up to {most(best)} of {unit}, "
            f"against {most(first)} with “{plain}”."
        )
    case, remedy = others[enough]
    finding = (
        f"“{capital(case)}” is enough: {who} then wins at most {most(remedy)} of {unit}, "
        f"against {most(first)} with “{plain}”."
    )
    if not enough:
        return finding
    case, near = min(others[:enough], key=lambda other: other[1].most.value)
    verdict = "may be enough too, at" if near.edge is Edge.UNCLEAR else "still leaves"
    return sentences(finding, f"“{capital(case)}” {verdict} {most(near)}.")
