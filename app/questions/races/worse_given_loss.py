"""P(worse player | loss) for a round, an evening and a match, among players of drawn skill."""

from typing import Annotated

import pandas as pd
from pydantic import Field

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Label
from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.worse_given_loss import SPREADS, Contest, Loss, worse_given_loss
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import WHOLE
from cardluck.questions.design import departures, focus, members, number_at, setting, unknown_player
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited, Numbers
from cardluck.questions.players import lack_of_differences, players_of
from cardluck.questions.pooling import DIFFERENCES, first_varied
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.worse_given_loss import QUESTION, edition_name, section


class Options(Limited):
    player: str | None = None
    """Whose own losses to show too. By default the first player in the sweep, or the first."""
    rounds: list[Annotated[int, Field(ge=1), WHOLE]] = Field(default=[1, 5, 20], max_length=20)
    """Besides the whole game, answer for the total of its first so many rounds, if it always has
    that many."""


def _anyone_is_drawn(plan: Plan) -> bool:
    return any(players_of(plan, cell).drawn for cell in plan.cells)


def _lacks(plan: Plan, options: Options) -> str | None:
    return lack_of_differences(plan) or unknown_player(plan, options.player)


def _answer(reading: Reading, options: Options) -> Section:
    plan = reading.plan
    by_chance = any(label.players.drawn for label in reading.cells)
    answered: set[tuple[str, Contest]] = set()  # by a cell that differs only in a game's length

    def estimate(cell: Cell) -> dict[Contest, Loss]:
        players = reading.players(cell)
        if not players.differ:
            raise Unsuited("its players are alike")
        if by_chance and not players.drawn:
            raise Unsuited("its players' skills are fixed, and those of other settings are drawn")
        games = reading.games_in(cell, options.most_rounds)
        rows = reading.rows(cell, ["points", *players.drawn], games)
        table, spreads = _table(reading.label(cell)), SPREADS if by_chance else (1.0,)
        losses = {
            contest: worse_given_loss(
                rows, players.drawn, rounds=contest.rounds, kinds=players.kinds(), spreads=spreads
            )
            for contest in _contests(cell, rows, options)
            if (table, contest) not in answered
        }
        answered.update((table, contest) for contest in losses)
        return losses

    settings: dict[str, tuple[Label, dict[Contest, Loss]]] = {}
    for label, losses in reading.each(reading.cells, estimate).items():
        settings.setdefault(_table(label), (_any_length(label), {}))[1].update(losses)
    whose = {label: focus(plan, cell, options.player) for label, cell in reading.cells.items()}
    rules = {label: _rules(plan, cell) for label, cell in reading.cells.items()}
    return section(dict(settings.values()), whose, rules)


def _rules(plan: Plan, cell: Cell) -> str:
    """Name the rules, if the game has editions."""
    if not isinstance(preset := setting(cell, "rules.preset"), str):
        return ""
    title = getattr(cell.settings, "title", "")
    altered = (key for one in members(cell) for key in departures(one))
    # How cards are gathered is a habit more than a rule.
    changed = bool(title) and any(not key.startswith("gather.") for key in altered)
    return edition_name(title, None if first_varied(plan, ["rules.preset"]) else preset, changed)


def _any_length(label: Label) -> Label:
    return label.without(lambda key: key.path[0] == "match" and key.player is None)


def _table(label: Label) -> str:
    return repr((label.case, _any_length(label).swept))


def _contests(cell: Cell, rows: pd.DataFrame, options: Options) -> list[Contest]:
    """The whole game, and its first so many rounds if every game has that many."""
    rounds, target = number_at(cell, "match.rounds"), number_at(cell, "match.target")
    if rounds is None and target is None:
        lengths = set(rows.groupby("game")["round"].nunique()) if "round" in rows else {1}
        rounds = int(lengths.pop()) if len(lengths) == 1 else None
    # Only close matches reach their later rounds, so those would not be a fair sample.
    shorter = [Contest(some) for some in options.rounds if some <= (rounds or 1)]
    return list(dict.fromkeys([*shorter, Contest(rounds, target)]))


def _numbers(losses: dict[Contest, Loss]) -> Numbers:
    for contest, loss in losses.items():
        about = vars(contest) | {"spread": 1.0}
        yield about, loss
        yield from ((about | {"loser": who}, {"counted": e}) for who, e in loss.by_player.items())
        yield from ((about | {"spread": s}, {"derived": e}) for s, e in loss.derived.items())


def _headlines(plan: Plan, _: Options) -> Headlines:
    def of_a_round(losses: dict[Contest, Loss]) -> Estimate | None:
        return losses[Contest(1)].counted if Contest(1) in losses else None

    def of_the_game(losses: dict[Contest, Loss]) -> Estimate | None:
        return [*losses.values()][-1].counted if losses else None

    return {
        "round": Headline(of_a_round, measures.worse_given_loss("a round"), Scale.SHARE),
        "game": Headline(of_the_game, measures.worse_given_loss("a game"), Scale.SHARE),
    }


ANALYSIS = Analysis(
    summary="How often the loser is the worse player, counted and by Bayes' rule, over priors.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=("points",),
    lacks=_lacks,
    default=_anyone_is_drawn,
    numbers=_numbers,
    fixed=(DIFFERENCES, "match.rounds", "match.target"),
    headlines=_headlines,
)
