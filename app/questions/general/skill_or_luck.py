"""The games of a comparison on one scale of skill against luck."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.skill_or_luck import (
    SkillShare,
    share_among_rivals,
    share_among_solitaires,
)
from cardluck.model.solitaire.settings import SOLVER
from cardluck.questions import skills
from cardluck.questions.design import cell_label, player_names
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.cases import quoted
from cardluck.reports.sections.general.skill_or_luck import QUESTION, section

if TYPE_CHECKING:
    from cardluck.experiments.planning.plan import Cell, Plan
    from cardluck.experiments.storage.run import Run


class Options(skills.Limited):
    """Every cell of every part is one line on the scale. `solver` is left out, as it cheats."""


def _people(cell: "Cell") -> list[str]:
    return [p.name for p in cell.settings.players if getattr(p, "rung", None) != SOLVER]


def _usable(plan: "Plan") -> list["Cell"]:
    if skills.is_ligretto(plan):
        return [cell for cell in plan.cells if skills.differ(cell)]
    return [c for c in plan.cells if len(_people(c)) > 1 or (_people(c) and skills.drawn(c))]


def _lacks(plan: "Plan", options: Options) -> str | None:
    for part in plan.parts:
        if part.parts and (lack := _lacks(part, options)):
            return lack
        if not part.parts and not _usable(part):
            return (
                f"give '{part.name}' players who differ: several strategies, or a setting such as "
                f"{skills.DRAW_A_SPEED}."
            )
    return None


def _leaves(run: "Run") -> Iterator["Run"]:
    for part in run.parts:
        yield from _leaves(part) if part.parts else [part]


def _estimate(run: "Run", options: Options) -> tuple[tuple[SkillShare, ...], dict[str, str]]:
    """Return what could be estimated, and for each line that could not, the cause."""
    shares, causes = [], {}
    for part in _leaves(run):
        plan = part.plan
        for cell in _usable(plan):
            name = f"{plan.name} ({cell_label(plan, cell)})" if len(plan.cells) > 1 else plan.name
            try:
                shares.append(replace(_share(part, cell, options), name=name, experiment=plan.name))
            except TooLittleData as cause:
                causes[name] = str(cause)
    if not shares:
        raise TooLittleData(next(iter(causes.values())))
    return tuple(shares), causes


def _share(run: "Run", cell: "Cell", options: Options) -> SkillShare:
    plan = run.plan
    assert plan.game
    drawn = [name for name in skills.drawn(cell) if name in plan.columns()]
    score = "points" if plan.game.rivals and "points" in plan.columns() else "game_win"
    columns = [name for name in (score, "duration", *drawn) if name in plan.columns()]
    rows = skills.read(run, cell, columns, options.most_rounds)
    if skills.is_ligretto(plan):
        share = share_among_rivals(rows, drawn, skills.kinds(cell))
        return replace(share, population=f"players with {skills.population(cell)}")
    if plan.game.rivals:
        share = share_among_rivals(rows, drawn, {name: name for name in player_names(cell)}, score)
    else:
        share = share_among_solitaires(rows[rows["player"].isin(_people(cell))], drawn)
    draws = f", each with a drawn {' and '.join(drawn)}" if drawn else ""
    return replace(share, population=f"{quoted(_people(cell))} in equal numbers{draws}")


ANALYSIS = Analysis(
    summary="Compared games on one scale: the player's share of the variance, and games to tell.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=lambda found: section(*found),
    question=QUESTION,
    default=lambda plan: len({part.game.name for part in plan.parts if part.game}) > 1,
    compares=True,
)
