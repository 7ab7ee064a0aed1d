"""Which rule rewards skill: the same rounds rescored, and the cells of a sweep compared."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from cardluck.analysis.races.scoring import Layout, Ranking, Rule, rank_rules
from cardluck.model.ligretto.settings import Rules
from cardluck.model.settings import Settings
from cardluck.questions import skills
from cardluck.questions.design import key_label, setting, value_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.scoring import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run

_USUAL = [
    *({"penalty": penalty} for penalty in (0, 1, 2, 3, 4)),
    {"per_card": 0},
    {"out_bonus": 10},
    {"penalty_cap": 10},
    {"floor": 0},
]


class Scoring(Settings):
    """Changes to the scoring in force. The keys mean what they do under `rules`."""

    per_card: float | None = None
    """Points for each card laid."""
    penalty: float | None = None
    """Points lost for each card left on the stack."""
    out_bonus: float | None = None
    """Points for emptying the stack."""
    penalty_cap: float | None = None
    """The most that the cards left can cost."""
    floor: float | None = None
    """The fewest points that a round can give."""

    @model_validator(mode="after")
    def _be_a_rule(self) -> Self:
        Rules.model_validate(self.model_dump(exclude_unset=True))
        return self


class Options(skills.Limited):
    rules: Annotated[list[Scoring], Field(min_length=1, max_length=100)] | None = None
    """The scorings to try, each as changes to the rule in force, such as `{penalty: 1, floor: 0}`.
    By default penalties of 0 to 4, `per_card: 0`, `out_bonus: 10`, `penalty_cap: 10` and
    `floor: 0`."""


def _lacks(plan: "Plan", _: Options) -> str | None:
    if lack := skills.lack_of_differences(plan):
        return lack
    for key in plan.sweep:
        if key.split(".")[0] == "players":
            return f"every rule must meet the same players, so move '{key}' from sweep to cases."
    if not all(map(skills.differ, plan.cells)):
        return f"let the players differ in every case, as with {skills.DRAW_A_SPEED}."
    return None


def _estimate(run: "Run", options: Options) -> tuple[Ranking, ...]:
    cases = skills.grouped(run.plan.cells, lambda cell: cell.case)
    changes = [rule.model_dump(exclude_unset=True) for rule in options.rules or ()] or _USUAL

    def rank(cells: list["Cell"]) -> Ranking:
        layouts = _layouts(run, sorted(cells, key=_departures), changes, options)
        ranking = rank_rules(layouts, choose=cells is cases[0], tried=len(cells) * len(changes))
        return replace(ranking, case=cells[0].case or "", population=skills.population(cells[0]))

    return tuple(skills.each_possible(cases, rank))


def _departures(cell: "Cell") -> int:
    """Count the swept rules that are not the preset's, so that the usual game comes first."""
    rules = Rules.model_validate({"preset": cell.settings.rules.preset})
    preset = replace(cell, settings=cell.settings.model_copy(update={"rules": rules}))
    keys = ["row" if key == "rules.row" else key for key in cell.swept]
    return sum(setting(cell, key) != setting(preset, key) for key in keys)


def _layouts(
    run: "Run", cells: list["Cell"], changes: list[dict], options: Options
) -> Iterator[Layout]:
    for cell in cells:
        drawn = skills.drawn(cell)
        rows = skills.read(
            run, cell, ["laid", "stack_left", "duration", *drawn], options.most_rounds
        )
        swept = [key for key, values in run.plan.sweep.items() if len(values) > 1]
        name = ", ".join(f"{key_label(key)} {value_label(cell.swept[key])}" for key in swept)
        yield Layout(name, rows, _rules(cell.settings.rules, changes), drawn, skills.kinds(cell))


def _rules(played: Rules, changes: list[dict]) -> list[Rule]:
    from cardluck.model.ligretto.rules.scoring import rescore  # which imports numba

    rules: dict[str, Rule] = {}
    for change in ({}, *changes):
        new = played.model_copy(update=change)
        penalty = new.penalty if set(change) <= {"penalty"} else None
        rules.setdefault(_name(new), Rule(_name(new), partial(rescore, new), penalty))
    return list(rules.values())


def _name(rules: Rules) -> str:
    """Name the penalty, and whatever else is not as printed."""
    unusual = [
        key
        for key in Scoring.model_fields
        if getattr(rules, key) != Rules.model_fields[key].default
    ]
    keys = dict.fromkeys(["penalty", *unusual])
    return ", ".join(f"{value_label(key)} {getattr(rules, key):g}" for key in keys)


ANALYSIS = Analysis(
    summary="Which scoring, stack and row reveal skill soonest, confirmed on fresh games.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
)
