"""The section on how long it takes until the better player leads."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ....analysis.core.cases import Measure, Verdict
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Key, Label, counterparts
from ....analysis.races.time_to_know import (
    Evening,
    Example,
    Gap,
    Waits,
    choose_example,
    is_sayable,
)
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...formats.summary import listed
from ...labels import cell_name, value_name
from ...players import differences, population, situation
from ...words import amount, brief, capital, count, duration, listing, rate, rounded, span
from ..cases import Check, cases_table, caveat

QUESTION = "How long until we know who is better?"
_MORE_IS_BETTER = ("speed", "attention")
_EVENINGS = {
    Evening.ENOUGH: "is enough",
    Evening.TOO_SHORT: "is too short",
    Evening.UNCLEAR: "may be enough",
}
_METHOD = (
    "The better player's total after n rounds follows from the mean, variance and skew of one "
    "round's margin (a Cornish-Fisher expansion, which is rough for one or two rounds). Rounds are "
    "taken as independent, which bad shuffling makes untrue. For drawn skills, those moments and "
    "the length of a round are smooth functions of the gap, fitted by least squares. Intervals "
    "come from the delta method, clustered by game. Minutes are those of play, without shuffling "
    "and counting."
)


def section(found: Mapping[Label, Waits], pairs: Mapping[int, tuple[str, str]]) -> Section:
    """`pairs` has the two players who were compared, for each cell whose skills are fixed."""
    found = {k: _fixed(w, k, pairs[k.cell]) if k.cell in pairs else w for k, w in found.items()}
    settings, example = _settings(found, pairs), choose_example(found)
    drawn = example.label.cell not in pairs
    shown = example.waits if drawn else next(one for one in settings if example.gap in one.gaps)
    checks = _checks(example, found) if example.evening else []
    caption = (
        "Play needed until the better player is ahead on total points, on a logarithmic scale. "
        f"The grey line marks {count(shown.evening, 'round')}; bars are 95% intervals."
    )
    blocks: list[Block] = [_table(found), *cases_table(example.label.case, checks)]
    blocks.append(Figure("time-to-know", caption, partial(_chart, shown)))
    if not example.gap.ratio:
        blocks.append(f"The answer is for players with {differences(example.label.players)}.")
    if any_pair := example.waits.any_pair:
        blocks.append(
            f"Over all pairs of {population(example.label.players)}, near equals included, "
            f"19 times in 20 takes {span(any_pair.rounds, 'round')}."
        )
    return Section(QUESTION, answer(example, checks), blocks, _METHOD, estimates=settings)


def answer(example: Example, checks: Sequence[Check]) -> str:
    wait = example.gap.sure
    if example.evening is None:
        games = count(example.gap.margin.n, "game")
        return f"We cannot tell from {games}: neither player is clearly the better."
    needs = _rounds(wait.rounds)
    if math.isfinite(wait.rounds.high):
        needs += f", or {duration(60 * wait.minutes.value)},"
    given = [_where(example.label, example.waits), _gap_name(example.gap, example.waits.skill)]
    longer = [check for check in checks if check.verdict is Verdict.LARGER]  # the worse news
    proviso = caveat(longer or checks, "the wait", _rounds, ("shorter", "longer"))
    if example.is_rough and not longer:
        proviso = f"From so few games that is rough: it could be {_rounds(wait.rounds.high)}."
    return brief(
        f"With {listing([*filter(None, given)])}, the better player needs {needs} to be ahead "
        "19 times in 20.",
        proviso,
        f"An evening of {count(example.waits.evening, 'round')} {_EVENINGS[example.evening]}.",
    )


def _rounds(rounds: Estimate | float) -> str:
    if isinstance(rounds, Estimate) and math.isinf(rounds.high):
        return span(rounds, "round")
    return rounded(rounds, "round")


def _where(label: Label, waits: Waits) -> str:
    """Name a cell, but for the skill that its gap tells of, and the length of its games."""

    def is_told(key: Key) -> bool:
        return key.path[0] == "match" or value_name(key.path[-1]) == waits.skill

    return situation(label.without(is_told))


def _gap_name(gap: Gap, skill: str) -> str:
    if not gap.ratio:
        return f"a gap of {rounded(gap.margin.value, 'point')} a round"
    more = f"{rounded(100 * (gap.ratio - 1))}%"
    if skill not in _MORE_IS_BETTER:
        return f"a gap of {more} in {skill}"
    return f"{rounded(gap.ratio)} times the {skill}" if gap.ratio >= 2 else f"{more} more {skill}"


def _settings(
    found: Mapping[Label, Waits], pairs: Mapping[int, tuple[str, str]]
) -> tuple[Waits, ...]:
    """A cell of drawn skills is a setting of its own. A case's fixed ones give one, a gap each."""
    groups: dict[object, dict[Label, Waits]] = {}
    for label, waits in found.items():
        groups.setdefault(label.case if label.cell in pairs else label, {})[label] = waits
    settings: list[Waits] = []
    for group in groups.values():
        label, first = next(iter(group.items()))
        if label.cell not in pairs:
            settings += listed(group)
            continue
        gaps = sorted((w.gaps[0] for w in group.values()), key=lambda gap: gap.after_evening.value)
        skill = first.skill if len({waits.skill for waits in group.values()}) == 1 else ""
        name = cell_name(replace(label, swept=()))
        settings.append(Waits(tuple(gaps), first.evening, None, skill, name, label.case))
    return tuple(settings)


def _fixed(waits: Waits, label: Label, pair: tuple[str, str]) -> Waits:
    """Name the gap between two players of fixed skills."""
    label = replace(label, case=None)
    if not (only := label.players.only_difference(*pair)):
        name = cell_name(label, f"players with {differences(label.players)}")
        return replace(waits, gaps=(replace(waits.gaps[0], label=name),))
    skill, low, high = only
    name = f"{value_name(skill)} {high:g} against {low:g}"
    if rest := cell_name(label.without(lambda key: key.path[-1] == skill), ""):
        name += f" ({rest})"
    ratio = high / low if low > 0 and is_sayable(math.log(high) - math.log(low)) else None
    gap = replace(waits.gaps[0], label=name, ratio=ratio)
    return replace(waits, gaps=(gap,), skill=value_name(skill) if low > 0 else "")


def _checks(example: Example, found: Mapping[Label, Waits]) -> list[Check]:
    """Look the same gap up in each other case."""

    def same_gap(gaps: Sequence[Gap]) -> Measure | None:
        if len(gaps) == len(example.waits.gaps) and not example.gap.ratio:
            return Measure(gaps[example.waits.gaps.index(example.gap)].sure.rounds)
        same = (gap for gap in gaps if gap.label == example.gap.label)
        return next((Measure(gap.sure.rounds) for gap in same), None)

    headline, spell = Measure(example.gap.sure.rounds), partial(span, noun="round")
    return [
        Check(label.case, "until 19 times in 20", headline, same_gap(found[label].gaps), spell)
        for label in counterparts(example.label, found)
    ]


def _cell(estimate: Estimate) -> str:
    if math.isinf(estimate.high):
        return "cannot tell" if math.isinf(estimate.low) else f"at least {estimate.low:,.0f}"
    return (
        amount(estimate, 0)
        if round(estimate.low) < round(estimate.high)
        else f"{estimate.value:,.0f}"
    )


def _table(found: Mapping[Label, Waits]) -> Table:
    several, evening = len(found) > 1, count(next(iter(found.values())).evening, "round")
    header = [*["Setting"] * several, "Gap", f"Ahead after {evening}"]
    header += ["Rounds to 75%", "Minutes to 75%", "Rounds to 95%", "Minutes to 95%", "Games"]
    rows = [
        [
            *[capital(situation(label))] * several,
            _gap_name(gap, waits.skill),
            rate(gap.after_evening),
            *(_cell(e) for wait in (gap.likely, gap.sure) for e in (wait.rounds, wait.minutes)),
            f"{gap.margin.n:,}",
        ]
        for label, waits in found.items()
        for gap in waits.gaps
    ]
    return Table.folding("Until the better player is ahead", header, rows)


def _chart(waits: Waits) -> Drawing:
    figure, (left, right) = charts.canvas(columns=2, sharex=True)
    gaps = [gap for gap in waits.gaps if math.isfinite(gap.sure.rounds.high)]
    skill = waits.skill if all(gap.ratio for gap in gaps) else ""
    x = [100 * (gap.ratio - 1) if skill and gap.ratio else gap.margin.value for gap in gaps]
    levels = {"19 times in 20": [g.sure for g in gaps], "3 times in 4": [g.likely for g in gaps]}
    for index, (name, each) in enumerate(levels.items()):
        charts.scatter(left, x, [wait.rounds for wait in each], index, f"ahead {name}")
        charts.scatter(right, x, [wait.minutes for wait in each], index)
    left.axhline(waits.evening, color=charts.GREY, linewidth=1)
    across = f"Gap in {skill} (%)" if skill else "Mean lead (points a round)"
    for axes, unit in ((left, "Rounds"), (right, "Minutes of play")):
        axes.set(xlabel=across, ylabel=unit)
        axes.set_xlim(left=0)
        if gaps:
            charts.log_axis(axes, "y")
    charts.legend(figure)
    return figure
