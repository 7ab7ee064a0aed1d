"""What skill is worth in a solitaire, and where people stand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

import pandas as pd
from pydantic import Field, model_validator

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.core.labels import Label
from cardluck.analysis.solitaires.skill_curve import SkillCurve, place_record, trace_skill
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.errors import InputError
from cardluck.model.settings import Settings, Whole, any_case, reject
from cardluck.questions.design import setting
from cardluck.questions.entry import Analysis, Numbers, Titled
from cardluck.questions.reading import Reading
from cardluck.questions.solitaires.solvers import (
    COLUMNS,
    expert_budgets,
    has_expert,
    hidden_in,
    read_rules,
    solvers,
)
from cardluck.reports.document import Section
from cardluck.reports.sections.solitaires.skill_curve import QUESTIONS, section
from cardluck.reports.sections.solitaires.skill_curve.answers import Source, Topic, step_name

CURVE_COLUMNS = (*COLUMNS, "nodes")


class People(Settings):
    name: str = Field("you", min_length=1, max_length=100)
    """Whose record it is, as it would stand in a sentence."""
    played: Annotated[Whole, Field(ge=1, le=10**12)]
    """The games played."""
    won: Annotated[Whole, Field(ge=0)] | None = None
    """The games won."""
    share: Annotated[float, Field(ge=0, le=1)] | None = None
    """The share of games won, in place of `won`."""
    rules: dict[str, Any] = Field(default_factory=dict)
    """The rules that they played by, where they are not the usual ones."""
    source: str = ""
    """Where the record comes from, for the table."""
    caveat: str = ""
    """A short sentence on what could be wrong with it, for the answer."""

    @model_validator(mode="after")
    def _one_count(self) -> Self:
        if (self.won is None) == (self.share is None) or (self.won or 0) > self.played:
            reject(["won"], "a record needs either won or share, and no more wins than games")
        return self

    @property
    def wins(self) -> Estimate:
        return wilson(self.won or (self.share or 0) * self.played, self.played)


class Options(Titled):
    about: Annotated[Topic, any_case(Topic)] | None = None
    """Answer only on the `span`, or only on the `people`. By default on both."""
    people: list[People] = Field(default_factory=list)
    """Records to place among the players, each as `{name: Ann, won: 13, played: 77}`. One may
    have `share` for `won`, the `rules` that it was played by, a `source`, and a `caveat`."""

    @model_validator(mode="after")
    def _someone_to_place(self) -> Self:
        if self.about == "people" and not self.people:
            reject(["about"], "list the records to place under people")
        return self


def _rules(cell: Cell) -> str:
    return repr(setting(cell, "rules") or cell.swept)


def _lacks(plan: Plan, options: Options) -> str | None:
    try:
        for people in options.people:
            read_rules(plan, people.rules, "people.rules")
    except InputError as error:
        return str(error)
    honest: dict[str, set[str]] = {}
    for cell in plan.cells:
        players = (repr(p) for p in cell.settings.players if p.name not in solvers(cell))
        honest.setdefault(_rules(cell), set()).update(players)
    if max(map(len, honest.values())) < 2:
        return "it needs two players who are no solvers, or a sweep of one player's budget."
    return None


def curve_of(reading: Reading, cells: Sequence[Cell], games: int | None = None) -> SkillCurve:
    """Take the players of cells with the same rules together. A swept one counts as several."""
    seated: dict[str, tuple[Cell, Any]] = {}
    for cell in cells:
        for player in cell.settings.players:
            seated.setdefault(repr(player), (cell, player))
    names = [player.name for _, player in seated.values()]
    stored = {cell.number: reading.rows(cell, CURVE_COLUMNS, games) for cell in cells}
    parts, budgets = [], {}
    for cell, player in seated.values():
        name, rows = player.name, stored[cell.number]
        shown = step_name(name, reading.label(cell)) if names.count(name) > 1 else name
        shown += f" ({cell.number})" * (shown in budgets)
        parts.append(rows[rows["player"] == name].assign(player=shown))
        budgets[shown] = expert_budgets(reading, cell).get(name)
    expert = any(has_expert(reading, cell) for cell in cells)
    return trace_skill(pd.concat(parts), budgets, hidden_in(reading.plan, cells[0]), expert)


def _answer(reading: Reading, options: Options) -> Section:
    def trace(cells: Sequence[Cell]) -> SkillCurve:
        found, rules = curve_of(reading, cells), setting(cells[0], "rules") or Settings()
        placed = [
            place_record(people.name, people.wins, found)
            for people in options.people
            if read_rules(reading.plan, people.rules, "people.rules") == rules
        ]
        return replace(found, people=placed)

    groups = reading.groups(_rules)
    groups = {_of_rules(label, cells): cells for label, cells in groups.items()}
    found = reading.each(groups, trace)
    sources = [Source(one.name, one.wins, one.source, one.caveat) for one in options.people]
    return section(found, sources, options.about, options.question)


def _of_rules(label: Label, cells: Sequence[Cell]) -> Label:
    """Drop from a group's label a case that its cells do not share."""
    return label if len({cell.case for cell in cells}) == 1 else replace(label, case=None)


def _numbers(found: SkillCurve) -> Numbers:
    yield from (({"player": step.player}, step) for step in found.steps)
    yield from (({"people": placed.name}, placed) for placed in found.people)
    yield {}, {"winnable": found.winnable}


ANALYSIS = Analysis(
    summary="A solitaire's span from random play to the best, wins against the positions that "
    "the expert may search, and where people's records stand.",
    question=QUESTIONS["span"],
    options=Options,
    answer=_answer,
    columns=CURVE_COLUMNS,
    example="klondike",
    lacks=_lacks,
    numbers=_numbers,
    fixed=("players.*.strategy", "players.*.budget"),
)
