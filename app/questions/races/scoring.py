"""Which rule rewards skill: the same rounds rescored, and the cells of a sweep compared."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import EVERYONE, Key
from cardluck.analysis.general.sensitivity.noise import Scale
from cardluck.analysis.races.scoring import Layout, Ranking, Rule, rank_rules
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.model.settings import Settings
from cardluck.questions.design import departures
from cardluck.questions.entry import Analysis, Headline, Headlines, Limited, Numbers, Titled
from cardluck.questions.players import DRAW_A_SPEED, lack_of_differences, players_of
from cardluck.questions.pooling import DIFFERENCES
from cardluck.questions.reading import Reading
from cardluck.questions.rescoring import lack_of_scorings, rescorer, with_own_scoring
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.races.scoring import QUESTION, layout_name, rule_name, section
from cardluck.reports.sections.races.scoring.answer import rule_words

_COLUMNS = ("laid", "stack_left", "duration")
_USUAL: list[dict[str, Any]] = [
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
    per_cleared: float | None = None
    """Points for each card gone from the stack."""
    penalty: float | None = None
    """Points lost for each card left on the stack, by players who have no penalty of their own."""
    out_bonus: float | None = None
    """Points for emptying the stack."""
    penalty_cap: float | None = None
    """The most that the cards left can cost."""
    floor: float | None = None
    """The fewest points that a round can give."""


class Options(Limited, Titled):
    """If a player's `tactics` are swept, that player starts with the first of them, and turns to
    whichever pays best under each rule. A layout's cells then share `most_rounds`."""

    rules: Annotated[list[Scoring], Field(min_length=1, max_length=100)] | None = None
    """The scorings to try, each as changes to the rule in force, such as `{penalty: 1, floor: 0}`.
    By default penalties of 0 to 4, `per_card: 0`, `out_bonus: 10`, `penalty_cap: 10` and
    `floor: 0`."""


def _changes(options: Options) -> list[dict[str, Any]]:
    return [rule.model_dump(exclude_unset=True) for rule in options.rules or ()] or _USUAL


def _lacks(plan: Plan, options: Options) -> str | None:
    if lack := lack_of_scorings(plan, _changes(options), "rules") or lack_of_differences(plan):
        return lack
    for key in plan.sweep:
        if key.split(".")[0] == "players" and not _is_tactic(Key.of(key)):
            return f"every rule must meet the same players, so move '{key}' from sweep to cases."
    differing = {cell.case for cell in plan.cells if players_of(plan, cell).differ}
    if any(cell.case not in differing for cell in plan.cells):
        return f"let the players differ in every case, as with {DRAW_A_SPEED}."
    return None


def _is_tactic(key: Key) -> bool:
    """Whether it is one player's to choose."""
    return key.path[0] == "tactics" and key.player not in (None, EVERYONE)


def _answer(reading: Reading, options: Options) -> Section:
    def rank(cells: list[Cell]) -> Ranking:
        ways: dict[str, list[Cell]] = {}
        for cell in sorted(cells, key=lambda cell: len(departures(cell))):  # the usual game first
            ways.setdefault(repr(reading.label(cell).without(_is_tactic).swept), []).append(cell)
        layouts = (_layout(reading, some, options) for some in ways.values())
        tried = len(ways) * len(_changes(options))
        return rank_rules(layouts, choose=not reading.has_result, tried=tried)

    return section(reading.each(reading.groups(lambda cell: cell.case), rank), options.question)


def _layout(reading: Reading, cells: list[Cell], options: Options) -> Layout:
    """The cells differ only in tactics."""
    ways = []
    for cell in cells:
        label, players = reading.label(cell), reading.players(cell)
        games = reading.games_in(cell, options.most_rounds // len(cells))
        rows = reading.rows(cell, [*_COLUMNS, "ending", *players.drawn], games, may_be_empty=True)
        rows, own = with_own_scoring(rows, cell, players)
        rules, table = _rules(reading.plan, cell, _changes(options)), label.without(_is_tactic)
        way = Layout(layout_name(table), rows, rules, players.drawn, players.kinds(), own)
        tactics = tuple(swept for swept in label.swept if _is_tactic(swept.key))
        ways.append(replace(way, swept=table.swept, tactics=tactics))
    return replace(ways[0], alternatives=[way for way in ways[1:] if not way.rows.empty])


def _rules(plan: Plan, cell: Cell, tried: list[dict[str, Any]]) -> list[Rule]:
    rules: dict[str, Rule] = {}
    for change in ({}, *tried):
        new = cell.settings.rules.model_copy(update=change)
        usual = type(new).model_fields
        unusual = [key for key in Scoring.model_fields if getattr(new, key) != usual[key].default]
        name = rule_name({key: getattr(new, key) for key in ("penalty", *unusual)})
        penalty = new.penalty if set(change) <= {"penalty"} else None
        changes = {k: v for k, v in change.items() if v != getattr(cell.settings.rules, k)}
        rules.setdefault(name, Rule(name, rescorer(plan.game, new), penalty, changes))
    return list(rules.values())


def _numbers(ranking: Ranking) -> Numbers:
    for trial in ranking.trials:
        yield {"rule": trial.rule.name} | ({"layout": trial.layout} if trial.layout else {}), trial


def _headlines(plan: Plan, _: Options) -> Headlines:
    def ratios(ranking: Ranking) -> dict[str, Estimate]:
        usual, *others = ranking.trials
        return {rule_words(one, usual): one.ratio for one in others}

    return {"play_needed": Headline(ratios, measures.PLAY_NEEDED, Scale.FACTOR)}


ANALYSIS = Analysis(
    summary="Which scoring, stack and row reveal skill soonest, confirmed on fresh games.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    numbers=_numbers,
    sets_deadlocks_aside=True,
    fixed=(
        DIFFERENCES,
        *(f"rules.{key}" for key in ("stack", *Scoring.model_fields)),
        *(f"players.*.{key}" for key in ("stack", "penalty", "bonus")),
    ),
    headlines=_headlines,
)
