"""How long until the better player leads, for drawn skills or for a sweep of fixed ones."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from cardluck.analysis.races.time_to_know import Waits, rounds_to_know
from cardluck.model.settings import WHOLE
from cardluck.questions import skills
from cardluck.questions.design import cell_label, focus, value_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.time_to_know import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


class Options(skills.Limited):
    player: str | None = None
    """Where skills are fixed: who is compared with the first opponent who differs. By default the
    first player in the sweep, or the first."""
    rounds: Annotated[int, Field(ge=1, le=10**9), WHOLE] = 20
    """Also say what an evening of this many rounds can and cannot show."""


def _lacks(plan: "Plan", options: Options) -> str | None:
    return skills.lack_of_differences(plan) or skills.unknown_player(plan, options.player)


def _estimate(run: "Run", options: Options) -> tuple[Waits, ...]:
    cells = [cell for cell in run.plan.cells if skills.differ(cell)]
    # Drawn skills give a range of gaps in each cell; fixed ones, one gap a cell.
    groups = skills.grouped(cells, lambda c: (c.case, c.number if skills.drawn(c) else None))
    return tuple(skills.each_possible(groups, lambda group: _waits(run, group, options)))


def _waits(run: "Run", cells: list["Cell"], options: Options) -> Waits:
    first = cells[0]
    if drawn := skills.drawn(first):
        rows = skills.read(run, first, ["points", "duration", *drawn], options.most_rounds)
        waits = rounds_to_know(rows, drawn, kinds=skills.kinds(first), evening=options.rounds)
        label = cell_label(run.plan, first)
        return replace(waits, label=label, case=first.case, population=skills.population(first))
    each = skills.each_possible(cells, lambda cell: _fixed(run, cell, options))
    gaps = sorted((waits.gaps[0] for waits in each), key=lambda gap: gap.after_evening.value)
    skill = each[0].skill if len({waits.skill for waits in each}) == 1 else ""
    label = cell_label(run.plan, replace(first, swept={}))
    return Waits(tuple(gaps), options.rounds, None, skill, label, first.case)


def _fixed(run: "Run", cell: "Cell", options: Options) -> Waits:
    kinds, numbers = skills.kinds(cell), skills.numbers(cell)
    one = focus(run.plan, cell, options.player)
    other = next(name for name in kinds if kinds[name] != kinds[one])
    rows = skills.read(run, cell, ["points", "duration"], options.most_rounds)
    waits = rounds_to_know(rows[rows["player"].isin([one, other])], evening=options.rounds)
    unequal = [name for name, value in numbers[one].items() if numbers[other].get(name) != value]
    others = skills.kinds(cell, ignoring=unequal)
    if len(unequal) != 1 or others[one] != others[other] or skills.of_shuffle(unequal[0]):
        label = cell_label(run.plan, replace(cell, case=None))
        label = label if cell.swept else f"players with {skills.population(cell)}"
        return replace(waits, gaps=(replace(waits.gaps[0], label=label),))
    [name] = unequal
    low, high = sorted(float(str(numbers[who][name])) for who in (one, other))
    label = f"{value_label(name)} {high:g} against {low:g}"
    if any(key.split(".")[-1] != name for key in cell.swept):  # the rest of the sweep matters too
        rest = {key: value for key, value in cell.swept.items() if key.split(".")[-1] != name}
        label += f" ({cell_label(run.plan, replace(cell, case=None, swept=rest))})"
    gap = replace(waits.gaps[0], label=label, ratio=high / low if low else None)
    return replace(waits, gaps=(gap,), skill=value_label(name) if low else "")


ANALYSIS = Analysis(
    summary="Rounds and minutes until the better player leads with 75% and 95%, by skill gap.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
