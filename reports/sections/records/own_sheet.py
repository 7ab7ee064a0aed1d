"""How many rounds a family must write down to learn each thing."""

import math
from collections.abc import Mapping, Sequence

from ....analysis.core.labels import Label
from ....analysis.records.own_sheet import MATTERS, Learning, Lesson
from ....analysis.records.why.scores import Kept
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...players import situation, spoken_cell
from ...words import MISSING, brief, capital, count, percent, rate, rounded

QUESTION = "How many rounds must a family write down?"
_LESSONS = {
    Lesson.BETTER: "who is better",
    Lesson.SHUFFLING: "whom the shuffling favours",
    Lesson.SIZE: f"what skill is worth, to within {100 * MATTERS:.0f} rounds in 100",
}
_KEPT = {Kept.WINS: "Only who won", Kept.POINTS: "Points", Kept.CARDS: "Cards laid and left"}
_METHOD = (
    "Some simulated games were set aside as sheets, and each was fitted as `cardluck why` does, "
    "with the other games as its prior. A sheet has learnt a thing if it is 95% sure of it, and "
    f"right. Shuffling is sought only where it is worth {100 * MATTERS:.0f} rounds in 100 or more. "
    "The truth is the regression's value at the sheet's own table, and the prior is exactly right, "
    "so real sheets need somewhat more. Rounds between those tried are interpolated."
)

_WINS_ALONE = (
    "Wins alone hardly ever show who is better, however many there are. A lazy shuffle wins rounds "
    "just as speed does, and only the scores tell the two apart."
)

Found = Mapping[Label, Sequence[Learning]]


def section(found: Found) -> Section:
    needed = Table(
        "Rounds after which half of all families know it, by what they write down",
        ["Setting", "To learn", *_KEPT.values()],
        [
            [spoken_cell(label), capital(_LESSONS[lesson]), *map(_in_full, some)]
            for label, learnings in found.items()
            for lesson in Lesson
            if (some := [one for one in learnings if one.lesson is lesson])
        ],
    )
    lengths = sorted({n for some in found.values() for one in some for n in one.learnt})
    rows = [
        [
            spoken_cell(label),
            capital(_LESSONS[one.lesson]),
            _KEPT[one.kept],
            *(rate(one.learnt[n], 0) if n in one.learnt else MISSING for n in lengths),
            percent(one.misled.value),
        ]
        for label, learnings in found.items()
        for one in learnings
    ]
    header = ["Setting", "To learn", "Written", *(count(n, "round") for n in lengths), "Misled"]
    detail = Table("Sheets that are sure and right; and sure but wrong", header, rows, folded=True)
    label, first = next(iter(found.items()))
    blocks: list[Block] = [needed, _curves(first, situation(label)), detail]
    if _wins_say_nothing(first):
        blocks.insert(1, _WINS_ALONE)
    return Section(QUESTION, answer(first, situation(label)), blocks, _METHOD, headline=needed)


def answer(learnings: Sequence[Learning], where: str) -> str:
    by = {(one.lesson, one.kept): one for one in learnings}
    points, cards = (_needed(by[Lesson.BETTER, kept]) for kept in (Kept.POINTS, Kept.CARDS))
    half = f"With {where}, half" if where else "Half"
    told = f"{half} of families know who is better after {points} rounds of points"
    told += f", or {cards} of cards laid and left."
    if shuffling := by.get((Lesson.SHUFFLING, Kept.CARDS)):
        told += f" Whom the shuffling favours takes {_needed(shuffling)}, with the cards."
    return brief(told, "Closer players need more.")


def _wins_say_nothing(learnings: Sequence[Learning]) -> bool:
    by = {(one.lesson, one.kept): one.learnt[max(one.learnt)].value for one in learnings}
    return (Lesson.SHUFFLING, Kept.WINS) in by and by[Lesson.BETTER, Kept.WINS] < 0.05


def _needed(one: Learning) -> str:
    return _beyond(one) or rounded(one.rounds, figures=1)


def _in_full(one: Learning) -> str:
    most = f"over {max(one.learnt):,}"
    value, low, high = (
        f"{end:,.0f}" if math.isfinite(end) else most
        for end in (one.rounds.value, one.rounds.low, one.rounds.high)
    )
    return _beyond(one) or f"{value} ({low} to {high})"


def _beyond(one: Learning) -> str:
    """Say so if the rounds needed lie outside those that were tried."""
    if math.isinf(one.rounds.value):
        return f"over {max(one.learnt):,}"
    return f"at most {min(one.learnt):,}" if one.rounds.value < min(one.learnt) + 1e-6 else ""


def _curves(learnings: Sequence[Learning], where: str) -> Figure:
    lessons = list(dict.fromkeys(one.lesson for one in learnings))

    def draw() -> Drawing:
        figure, grid = charts.canvas(len(lessons), 1, 0.9 + 1.9 * len(lessons), sharex=True)
        for one in learnings:
            axes, rounds = grid[lessons.index(one.lesson)], sorted(one.learnt)
            shares = [one.learnt[n] for n in rounds]
            charts.curve(axes, rounds, shares, list(Kept).index(one.kept), _KEPT[one.kept])
            axes.set(title=capital(_LESSONS[one.lesson]), ylim=(0, 1), ylabel="Sheets that know")
            charts.percent_axis(axes)
        charts.log_axis(grid[-1], "x")
        grid[-1].set_xlabel("Rounds written down")
        charts.legend(figure)
        return figure

    caption = "The share of sheets that are sure of each thing, and right"
    caption += f", with {where}." if where else "."
    return Figure("rounds-needed", caption, draw)
