"""A plan's cells, sorted into the rules that they try and the company in which they try them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardluck.analysis.races.trade_offs import Candidate
from cardluck.analysis.races.trade_offs.measures import COLUMNS, Measure, Play
from cardluck.experiments.planning.plan import Cell, Plan, Varied
from cardluck.questions.design import Pool, departures, rules_of
from cardluck.questions.players import lazy_players, players_of
from cardluck.questions.reading import Reading
from cardluck.questions.rescoring import rescorer, with_own_scoring

Company = dict[str, Cell]
"""The cells that differ only in their rules, by what names those rules. The usual come first."""


def varied_rules(plan: Plan) -> list[str]:
    vary = plan.vary
    return [key for key in vary.keys if _is_rule(key) and not _is_habit(vary, key)] if vary else []


def companies(plan: Plan) -> list[Company]:
    """Cases are rules to choose from if they differ in nothing else. `plan` is the pooled one."""
    firsts = {cell.case: cell for cell in reversed(plan.cells)}.values()
    by_case = len({cell.settings.model_dump_json(exclude={"rules"}) for cell in firsts}) == 1
    found: dict[str, Company] = {}
    for whole in plan.cells:
        others = [value for key, value in whole.swept.items() if not _is_rule(key)]
        company = found.setdefault(repr((by_case or whole.case, others)), {})
        swept = [value for key, value in whole.swept.items() if _is_rule(key)]
        for varied, cell in _split(whole, varied_rules(plan)).items():
            company[repr((by_case and whole.case, swept, varied))] = cell

    def unusual(item: tuple[str, Cell]) -> tuple[bool, int]:
        return by_case and item[1].case != plan.cells[0].case, len(departures(item[1]))

    return [dict(sorted(company.items(), key=unusual)) for company in found.values()]


def shows(plan: Plan, cell: Cell, measure: Measure) -> bool:
    """Whether a cell's design lets it be measured."""
    match measure:
        case Measure.MINUTES:
            return players_of(plan, cell).differ
        case Measure.COMEBACKS:
            return cell.settings.match.most_rounds > 1
        case Measure.SHUFFLE_GAIN:
            return 0 < len(lazy_players(plan, [cell])) < len(cell.settings.players)
    return True


def candidates(
    reading: Reading,
    homes: Mapping[Measure, Company],
    tried: Sequence[tuple[str, Mapping[str, Any]]],
    most_rounds: int,
) -> Iterator[Candidate]:
    """Read each of the `tried` rules with its scoring. A measure is taken in its home company."""
    first = next(iter(homes.values()))
    usual, plays, held = rules_of(next(iter(first.values()))), {}, None
    vary = reading.run.plan.vary
    habits = [key.split(".")[1] for key in vary.keys if _is_habit(vary, key)] if vary else []
    for name, scoring in tried:
        if name != held:
            cells = {id(home[name]): home[name] for home in homes.values()}
            read = {key: _play(reading, cell, most_rounds) for key, cell in cells.items()}
            plays, held = {what: read[id(home[name])] for what, home in homes.items()}, name
        rules = rules_of(first[name]) | dict(scoring)
        changes = {
            k: v for k, v in rules.items() if k not in habits and (k, v) not in usual.items()
        }
        scored = first[name].settings.rules.model_copy(update=scoring)
        yield Candidate(changes, plays, rescorer(reading.plan.game, scored))


def _play(reading: Reading, cell: Cell, most_rounds: int) -> Play:
    players, games = reading.players(cell), reading.games_in(cell, most_rounds)
    rows = reading.rows(cell, [*COLUMNS, *players.drawn], games, may_be_empty=True)
    rows, own = with_own_scoring(rows, cell, players)
    lazy = [player.name for player in players if player.is_lazy]
    return Play(rows, players.drawn, players.kinds(), own, lazy)


def _is_rule(key: str) -> bool:
    return key.partition(".")[0] == "rules"


def _is_habit(vary: Varied, key: str) -> bool:
    """The bundled ranges vary these because they are not known, and not as rules to choose from."""
    return bool(vary.ranges) and key.startswith(("rules.preset", "rules.gather"))


def _split(whole: Cell, keys: Sequence[str]) -> dict[str, Cell]:
    """Make a pool of the settings for each combination of the varied rules."""
    if not (keys and isinstance(whole, Pool)):
        return {"": whole}
    groups: dict[str, list[Cell]] = {}
    for cell in whole.members:
        groups.setdefault(repr([cell.varied[key] for key in keys]), []).append(cell)
    return {
        name: replace(whole, number=own[0].number, settings=own[0].settings, members=tuple(own))
        for name, own in groups.items()
    }
