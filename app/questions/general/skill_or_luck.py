"""What skill is worth in each game of a comparison."""

from dataclasses import replace
from typing import Annotated

from cardluck.analysis.general.skill_or_luck import (
    SkillShare,
    share_among_rivals,
    share_among_solitaires,
)
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import leaves
from cardluck.model.settings import any_case
from cardluck.questions.design import player_names
from cardluck.questions.entry import Analysis, Limited, Numbers
from cardluck.questions.players import DRAW_A_SPEED, players_of
from cardluck.questions.pooling import DIFFERENCES, first_varied
from cardluck.questions.reading import Reading, Unpoolable, Unsuited
from cardluck.questions.solitaires.skill_curve import CURVE_COLUMNS, curve_of
from cardluck.questions.solitaires.solvers import solvers
from cardluck.reports.document import Section
from cardluck.reports.sections.general.skill_or_luck import QUESTIONS, section
from cardluck.reports.sections.general.skill_or_luck.answers import Topic


class Options(Limited):
    """Every cell of every part is one line. `solver` counts as no player, since it cheats."""

    about: Annotated[Topic, any_case(Topic)] | None = None
    """Answer one question: `spans` (what does skill win?) or `shares` (how much of the result is
    due to the player?). By default the answer is on spans, and the shares follow it."""


def _people(plan: Plan, cell: Cell) -> list[str] | None:
    """Name the players who count, each as a kind of their own; None if the game knows kinds."""
    if hasattr(plan.game, "traits_of"):
        return None
    return [name for name in player_names(cell) if name not in solvers(cell)]


def _differ(plan: Plan, cell: Cell) -> bool:
    players, people = players_of(plan, cell), _people(plan, cell)
    return players.differ if people is None else len(people) > 1 or bool(people and players.drawn)


def _lacks(plan: Plan, options: Options) -> str | None:
    for part in plan.parts:
        if part.parts and (lack := _lacks(part, options)):
            return lack
        if not part.parts and not any(_differ(part, cell) for cell in part.cells):
            return (
                f"give '{part.name}' players who differ: several strategies, or a setting such as "
                f"{DRAW_A_SPEED}."
            )
    return None


def _answer(reading: Reading, options: Options) -> Section:
    parts = [
        replace(reading, run=part, part=part.path.relative_to(reading.run.path).as_posix())
        for part in leaves(reading.run)
    ]
    cells = {label: (part, cell) for part in parts for label, cell in part.cells.items()}
    found = reading.each(cells, lambda item: _share(*item, options))
    people = {label: _people(part.plan, cell) for label, (part, cell) in cells.items()}
    return section(found, people, reading.left_out, options.about)


def _share(reading: Reading, cell: Cell, options: Options) -> SkillShare:
    plan, players, people = reading.plan, reading.players(cell), _people(reading.plan, cell)
    assert plan.game
    if first_varied(replace(plan, cells=(cell,)), [DIFFERENCES]):
        raise Unpoolable(DIFFERENCES)
    if not _differ(plan, cell):
        raise Unsuited("its players are alike")
    drawn = [name for name in players.drawn if name in plan.columns()]
    score = "points" if plan.game.rivals and "points" in plan.columns() else "game_win"
    games = reading.games_in(cell, options.most_rounds)
    rows = reading.rows(cell, [score, "duration", *drawn], games)
    if not plan.game.rivals:
        found = share_among_solitaires(rows[rows["player"].isin(people)], drawn)
        if len(people or ()) > 1 and set(CURVE_COLUMNS) <= set(plan.columns()):
            return replace(found, curve=curve_of(reading, [cell], games))
        return found
    kinds = players.kinds() if people is None else {name: name for name in player_names(cell)}
    return share_among_rivals(rows, drawn, kinds, score)


def _numbers(found: SkillShare) -> Numbers:
    yield {}, vars(found) | {f"shares.{name}": share for name, share in found.shares.items()}


ANALYSIS = Analysis(
    summary="Compared games: their spans and skill curves, and the range of the player's share of "
    "the variance.",
    question=QUESTIONS["spans"],
    options=Options,
    answer=_answer,
    lacks=_lacks,
    default=lambda plan: len({part.game.name for part in plan.parts if part.game}) > 1,
    numbers=_numbers,
    compares=True,
)
