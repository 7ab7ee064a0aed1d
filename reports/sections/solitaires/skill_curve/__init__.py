"""The section on what skill is worth in a solitaire."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from .....analysis.core.labels import Label
from .....analysis.solitaires.skill_curve import RANDOM, Placed, SkillCurve
from .... import charts
from ....charts import MOST_SERIES, Drawing
from ....document import Block, Figure, Section, Table
from ....labels import person
from ....words import MISSING, number, only_drawn, rate, shares, within
from ..ladder import SPAN, WINNABLE, budget_axis, by_setting, named, span_of, spoken
from .answers import Source, Topic, among_players, answer, source_of

QUESTIONS: Mapping[Topic, str] = {
    "span": "How much can skill win?",
    "people": "Where do people stand?",
}
_MOST_FIGURES = 4
_BUDGETS = (
    "The expert's budget is the positions that it may search before it must move. Games count "
    "positions in different ways. To win as often as the expert on some budget does not mean that "
    "a person thinks through as many."
)
_RANDOM = (
    "The random player picks only among sensible moves, overlooks none, and plays every game to "
    "its end. People can do worse than that."
)
_METHOD = (
    "Every player meets the same deals, and rates have Wilson's intervals. The curve joins the "
    "experts' rates by straight lines over the logarithm of their budgets. A record's budget is "
    "where the curve first reaches its rate, and its range runs between the places where the "
    "record's interval meets the curve's band. A record is taken to be of random deals."
)


def section(
    found: Mapping[Label, SkillCurve],
    sources: Sequence[Source],
    about: Topic | None,
    question: str | None,
) -> Section:
    settings = spoken(found)
    spans, people = _spans(settings), _people(settings, sources)
    tables = [spans, people] if about != "people" else [people, spans]
    blocks: list[Block] = [table for table in tables if table.rows]
    headline = blocks[0]
    assert isinstance(headline, Table)
    for setting, one in [*settings.items()][:_MOST_FIGURES]:
        caption = within(setting, "how often each player wins, with 95% intervals.")
        caption += " The line is the expert, held to ever fewer positions." * bool(one.curve[1:])
        caption += only_drawn(_MOST_FIGURES, len(settings), "setting")
        blocks.append(Figure("skill-curve", caption, partial(_chart, one)))
    if any(one.curve[1:] for one in settings.values()):
        blocks.append(_BUDGETS)
    blocks.append(_steps(settings))
    if any(one.weakest.strategy == RANDOM for one in settings.values()):
        blocks.append(_RANDOM)
    text = answer(settings, sources, about)
    title, warnings = question or QUESTIONS[about or "span"], _warnings(settings, sources)
    return Section(title, text, blocks, _METHOD, warnings, headline, named(found))


def _spans(settings: Mapping[str, SkillCurve]) -> Table:
    rows = [[setting, *span_of(found)] for setting, found in settings.items()]
    return by_setting("The span of skill", SPAN, rows)


def _steps(settings: Mapping[str, SkillCurve]) -> Table:
    rows = [
        [
            setting,
            step.player,
            rate(step.wins),
            f"{step.budget:,}" if step.budget else MISSING,
            number(step.positions, 0),
        ]
        for setting, found in settings.items()
        for step in found.steps
    ]
    return by_setting("Every player", ["Player", "Wins", "Budget", "Positions a game"], rows)


def _people(settings: Mapping[str, SkillCurve], sources: Sequence[Source]) -> Table:
    rows = [
        [
            setting,
            people.name,
            rate(people.wins),
            f"{people.wins.n:,}",
            among_players(people),
            _budget(people),
            source_of(sources, people).source or MISSING,
        ]
        for setting, found in settings.items()
        for people in found.people
    ]
    header = ["Who", "Won", "Games", "That is", "The expert's budget for that", "Source"]
    return by_setting("People's records", header, rows)


def _budget(people: Placed) -> str:
    if not (budget := people.budget):
        return MISSING
    value, low, high = (number(end, 0) for end in (budget.value, budget.low, budget.high))
    if math.isfinite(budget.high):
        return f"{value} ({low} to {high})" if budget.low else f"{value} (at most {high})"
    return f"{value} ({low} or more)" if budget.low else f"{value} (or any other)"


def _warnings(settings: Mapping[str, SkillCurve], sources: Sequence[Source]) -> list[str]:
    warnings = []
    for setting, found in settings.items():
        if found.gap:
            lower, upper = found.gap
            low, high = shares(lower.wins, upper.wins)
            gap = f"no player stands between {person(lower.player)} ({low}) and "
            gap += f"{person(upper.player)} ({high}). Add some, such as experts with other budgets."
            warnings.append(within(setting, gap))
    placed = [source_of(sources, people) for one in settings.values() for people in one.people]
    return warnings[:1] + [
        f"No setting has the rules of the record of {person(one.name)}, so it is left out."
        for one in sources
        if one not in placed
    ]


def _chart(found: SkillCurve) -> Drawing:
    """The players with no budget stand side by side, on the same scale as the curve."""
    curve = found.curve if found.curve[1:] else []
    others = [step for step in found.steps if step not in curve]
    widths = [len(others) + 0.5] * bool(others) + [max(len(others), 5) * 1.2] * bool(curve)
    figure, grid = charts.canvas(
        columns=len(widths), height=4.8, sharey=True, squeeze=False, width_ratios=widths
    )
    left, right = grid[0, 0], grid[0, -1]
    if others:
        charts.scatter(left, range(len(others)), [step.wins for step in others])
        names = [charts.shorten(step.player.removeprefix("the "), 24) for step in others]
        left.set_xticks(range(len(others)), names, rotation=50, ha="right", rotation_mode="anchor")
        left.set_xlim(-0.6, len(others) - 0.4)
    if curve:
        charts.curve(right, [step.budget or 0 for step in curve], [step.wins for step in curve])
        budget_axis(right)
    for axes in grid[0]:
        if found.winnable:
            span = found.winnable.span
            axes.axhspan(span.low, span.high, color=charts.GREY, alpha=0.35, label=WINNABLE)
        for index, people in enumerate(found.people[: MOST_SERIES - 1], start=1):
            style = charts.series(index) | {"marker": ""}
            axes.axhline(people.wins.value, label=people.name, **style)
            axes.axhspan(people.wins.low, people.wins.high, color=style["color"], alpha=0.12, lw=0)
    left.set(ylabel="Games won", ylim=(-0.02, 1.02))
    charts.percent_axis(left)
    charts.legend(figure)
    return figure
