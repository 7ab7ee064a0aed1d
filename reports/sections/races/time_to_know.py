"""The section on how long it takes until the better player leads."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label, counterparts
from ....analysis.races.time_to_know import SURE, Gap, Wait, Waits
from ... import charts
from ...charts import Axes, Drawing
from ...document import Block, Figure, Section, Table
from ...formats.summary import listed
from ...labels import cell_name, value_name
from ...players import differences
from ...words import amount, count, number, rate, sentences, span
from ..cases import Check, cases_table, holding

QUESTION = "How long until we know who is better?"
_TELLING = 0.8  # the best example of a gap that an evening only hints at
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
    settings = _settings(found, pairs)
    main = settings[0]
    example, answer = _answer(main)
    checks = _checks(example, found) if example else []
    caption = (
        "Play needed until the better player is ahead on total points, on a logarithmic scale. "
        f"The grey line marks {count(main.evening, 'round')}; bars are 95% intervals."
    )
    figure = Figure("time-to-know", caption, partial(_chart, main))
    blocks: list[Block] = [figure, *filter(None, [_any_pair(main)]), _table(settings)]
    blocks += cases_table(main.case, checks)
    if example:
        answer = sentences(answer, holding(checks, f"the wait for 19 in 20 with {example.label}"))
    return Section(QUESTION, answer, blocks, _METHOD, estimates=settings)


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
    gap = replace(waits.gaps[0], label=name, ratio=high / low if low > 0 else None)
    return replace(waits, gaps=(gap,), skill=value_name(skill) if low > 0 else "")


def _time(wait: Wait) -> str:
    text = span(wait.rounds, "round")
    if math.isinf(wait.rounds.high):
        return text
    minutes = wait.minutes.value
    about = (
        f"{number(minutes / 60)} hours" if minutes > 120 else count(math.ceil(minutes), "minute")
    )
    return f"{text}, or about {about}"


def _answer(waits: Waits) -> tuple[Gap | None, str]:
    evening = count(waits.evening, "round")
    clear = [gap for gap in waits.gaps if gap.margin.low > 0]
    if not clear:
        games = count(waits.gaps[0].margin.n, "game")
        return None, f"We cannot tell from {games}: neither player is clearly the better."
    shown = [gap for gap in clear if gap.after_evening.low >= SURE]
    hidden = [gap for gap in clear if gap.after_evening.high < SURE]
    example = min(hidden or clear, key=lambda gap: abs(gap.after_evening.value - _TELLING))
    verb = "can show" if example in shown else "may or may not show"
    text = (
        f"With {example.label}, the better player is ahead 3 times in 4 after "
        f"{span(example.likely.rounds, 'round')}, and 19 times in 20 after {_time(example.sure)}. "
        f"So an evening of {evening} {'cannot be trusted to show' if hidden else verb} that gap: "
        f"they end it ahead {rate(example.after_evening)} of the time."
    )
    if hidden and shown:
        least = min(shown, key=lambda gap: gap.after_evening.value)
        text += f" It can show {least.label}, where that is {rate(least.after_evening)}."
    return example, text


def _any_pair(waits: Waits) -> str:
    if not waits.any_pair:
        return ""
    return (
        f"Over all pairs of players with {waits.population}, near equals included, 19 in 20 takes "
        f"{span(waits.any_pair.rounds, 'round')}."
    )


def _checks(example: Gap, found: Mapping[Label, Waits]) -> list[Check]:
    """Look the same gap up in each other case."""

    def same_gap(label: Label) -> Measure | None:
        same = (gap for gap in found[label].gaps if gap.label == example.label)
        return next((Measure(gap.sure.rounds) for gap in same), None)

    main = next(label for label, waits in found.items() if example in waits.gaps)
    figure, spell = f"until 19 times in 20 with {example.label}", partial(span, noun="round")
    return [
        Check(label.case, figure, Measure(example.sure.rounds), same_gap(label), spell)
        for label in counterparts(main, found)
    ]


def _cell(estimate: Estimate) -> str:
    if math.isinf(estimate.high):
        return "cannot tell" if math.isinf(estimate.low) else f"at least {estimate.low:,.0f}"
    return (
        amount(estimate, 0)
        if round(estimate.low) < round(estimate.high)
        else f"{estimate.value:,.0f}"
    )


def _table(settings: Sequence[Waits]) -> Table:
    several = len(settings) > 1
    header = [*["Setting"] * several, "Gap", f"Ahead after {count(settings[0].evening, 'round')}"]
    header += ["Rounds to 75%", "Minutes to 75%", "Rounds to 95%", "Minutes to 95%", "Games"]
    rows = [
        [
            *[waits.label] * several,
            gap.label,
            rate(gap.after_evening),
            *(_cell(e) for wait in (gap.likely, gap.sure) for e in (wait.rounds, wait.minutes)),
            f"{gap.margin.n:,}",
        ]
        for waits in settings
        for gap in waits.gaps
    ]
    return Table.folding("Until the better player is ahead", header, rows)


def _chart(waits: Waits) -> Drawing:
    figure, (left, right) = charts.canvas(columns=2, sharex=True)
    gaps = [gap for gap in waits.gaps if math.isfinite(gap.sure.rounds.high)]
    x = [100 * (gap.ratio - 1) if waits.skill and gap.ratio else gap.margin.value for gap in gaps]
    levels = {"19 times in 20": [g.sure for g in gaps], "3 times in 4": [g.likely for g in gaps]}
    for index, (name, each) in enumerate(levels.items()):
        _marks(left, x, [wait.rounds for wait in each], index, f"ahead {name}")
        _marks(right, x, [wait.minutes for wait in each], index, None)
    left.axhline(waits.evening, color=charts.GREY, linewidth=1)
    across = f"Gap in {waits.skill} (%)" if waits.skill else "Mean lead (points a round)"
    for axes, unit in ((left, "Rounds"), (right, "Minutes of play")):
        axes.set(xlabel=across, ylabel=unit)
        axes.set_xlim(left=0)
        if gaps:
            charts.log_axis(axes, "y")
    charts.legend(figure)
    return figure


def _marks(
    axes: Axes, x: Sequence[float], waits: Sequence[Estimate], index: int, label: str | None
) -> None:
    style = charts.series(index)
    style["linestyle"] = "none"
    axes.vlines(x, [w.low for w in waits], [w.high for w in waits], color=style["color"])
    axes.plot(x, [wait.value for wait in waits], label=label, **style)
