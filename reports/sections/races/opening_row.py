"""The section on the opening row."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np

from ....analysis.core.cases import Measure
from ....analysis.core.labels import Label
from ....analysis.general.win_rate import Standing
from ....analysis.races.edges import Edge, largest_edge
from ....analysis.races.opening_row import THIN, CardEffects, Meeting, Row, SumEffect
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...figures import line_figure
from ...labels import by_name
from ...players import situation
from ...words import capital, gain, rate, share, shares
from ..cases import cases_table
from . import edges

QUESTION = "Do high row cards hurt?"
_ONLY_THE_DIFFERENCE = {
    Standing.LEVEL: "Only the difference between the sums matters, to within one win in 100",
    Standing.UNCLEAR: "We cannot tell whether only the difference between the sums matters",
    Standing.ABOVE: "The same lead in the sum is worth more between low rows",
    Standing.BELOW: "The same lead in the sum is worth more between high rows",
}
_METHOD = (
    "One logistic model takes a round's win as a cubic in the difference of the sums and their "
    "total; at a larger table the opponents count by their mean. A second takes how many cards of "
    "each value a row has, its repeated values and its values that follow on; colours and order "
    "are ignored. Among the rows that were dealt, the best and worst are chosen on half of the "
    "games and rated on the other half. Errors are clustered by game. After a bad shuffle a good "
    "row also betrays a good stack, and gets some of the credit for it."
)


@dataclass(frozen=True)
class OpeningRows:
    by_sums: tuple[tuple[str, SumEffect], ...]
    """For each setting, by its label."""
    cards: CardEffects | None
    """In the first setting."""


def section(by_cell: Mapping[Label, tuple[SumEffect, CardEffects | None]]) -> Section:
    sums = {label: effect for label, (effect, _) in by_cell.items()}
    found = OpeningRows(tuple(by_name(sums).items()), next(iter(by_cell.values()))[1])
    edge = largest_edge(
        {label: Measure(one.middle.chance, one.even, is_share=True) for label, one in sums.items()}
    )
    main, where = sums[edge.label], situation(edge.label)
    caption = (
        f"The chance of winning the round{where and f' with {where}'}. Squares with a dot came up "
        f"fewer than {THIN} times, so they rest on the model alone."
    )
    blocks: list[Block] = [_sums_table(sums), _difference(main)]
    blocks += cases_table(edge.label.case, edges.checks(edge, "for the lower of two middle rows"))
    blocks.append(Figure("row-sums", caption, partial(_map, main)))
    if found.cards:
        where = situation(next(iter(sums)))
        caption = "What one card adds to the win rate, against an average card in its place"
        caption += f", with {where}." if where else "."
        names = "Value of the card", "Extra wins in 100 rounds"
        blocks.append(
            line_figure("row-cards", caption, {"": found.cards.worth}, *names, unit="", line=0)
        )
    if found.cards and found.cards.rows:
        blocks += [_extremes(found.cards), _rows_table(found.cards)]
    told = answer(edge, main.middle, unequal=bool(main.shift))
    return Section(QUESTION, told, blocks, _METHOD, estimates=found)


def answer(edge: Edge, rows: Meeting, unequal: bool) -> str:
    """Rows of `unequal` length have sums that cannot be held against each other."""
    lower = f"one that adds up to {rows.own}, against {rows.other},"
    return edges.answer(edge, "a low row", "one that is low for its length" if unequal else lower)


def _versus(meeting: Meeting) -> str:
    return f"{meeting.own} against {meeting.other}"


def _difference(effect: SumEffect) -> str:
    low, high = effect.both_low, effect.both_high
    first, second = shares(low.chance, high.chance)
    return (
        f"{_ONLY_THE_DIFFERENCE[effect.change.standing]}: {_versus(low)} wins {first}, and "
        f"{_versus(high)} wins {second}."
    ) + " That allows for the rows' different lengths." * bool(effect.shift)


def _spell(row: Row) -> str:
    return "-".join(map(str, row.values))


def _extremes(cards: CardEffects) -> str:
    total, (best, worst) = list(cards.rows.items())[len(cards.rows) // 2]
    if best.fitted.low <= worst.fitted.high:
        return f"We cannot tell whether some rows that add up to {total} are better than others."
    return (
        f"Rows with the same sum are not equal: at {total}, the best found is {_spell(best)}, with "
        f"{share(best.fitted)} of wins, and the worst {_spell(worst)}, with {share(worst.fitted)}."
    )


def _sums_table(sums: Mapping[Label, SumEffect]) -> Table:
    rows = [
        [
            capital(situation(label, lone="all games")),
            *(f"{_versus(m)}: {rate(m.chance)}" for m in (e.both_low, e.middle, e.both_high)),
            gain(e.change.estimate),
            f"{e.middle.chance.n:,}",
        ]
        for label, e in sums.items()
    ]
    header = ["Setting", "Low rows", "Middle rows", "High rows", "Low less high", "Games"]
    return Table.folding("The same lead in the sum, at three levels", header, rows)


def _rows_table(cards: CardEffects) -> Table:
    rows = [
        [
            str(total),
            rank,
            _spell(row),
            rate(row.fitted),
            rate(row.observed) if row.observed.n >= THIN else "too rare",
            f"{row.observed.n:,}",
        ]
        for total, pair in cards.rows.items()
        for rank, row in zip(("best", "worst"), pair, strict=True)
    ]
    header = ["Sum", "Rank", "Row", "Wins, by the model", "Wins, as seen", "Games with it"]
    return Table("The best and worst rows for a sum, against any row", header, rows)


def _map(effect: SumEffect) -> Drawing:
    figure, axes = charts.canvas(height=5.4)
    sums, percents = effect.sums, 100 * effect.chances.T
    others = sums + effect.shift
    mesh = axes.pcolormesh(sums, others, percents, cmap=charts.SEQUENTIAL, shading="nearest")
    levels = [level for level in range(10, 100, 10) if percents.min() < level < percents.max()]
    if levels and len(sums) > 1:
        middle = (percents.min() + percents.max()) / 2
        inks = ["black" if level >= middle else "white" for level in levels]
        axes.clabel(
            axes.contour(sums, others, percents, levels, colors=inks, linewidths=1), fmt="%d%%"
        )
    own, other = np.nonzero(effect.seen < THIN)
    axes.scatter(sums[own], others[other], s=6, color="white", edgecolors="black", linewidths=0.3)
    whose = "the opponent's row" if effect.even == 0.5 else "the opponents' rows, on average"
    axes.set(xlabel="Sum of your row", ylabel=f"Sum of {whose}")
    axes.grid(False)
    figure.colorbar(mesh, label="Rounds that you win (%)")
    return figure
