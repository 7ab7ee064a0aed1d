"""The rules that serve a designer's aims best, within their limits."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.core.labels import Label, is_number
from cardluck.analysis.races.trade_offs import Goal, TradeOffs, Trial, compared, find_trade_offs
from cardluck.analysis.races.trade_offs.measures import COLUMNS, Measure
from cardluck.analysis.races.trade_offs.tables import AtTables, at_tables
from cardluck.experiments.planning.nodes import one_line
from cardluck.experiments.planning.plan import Plan
from cardluck.model.settings import Settings, reject
from cardluck.questions.design import departures, members, rules_of
from cardluck.questions.entry import Analysis, Limited, Numbers, Titled
from cardluck.questions.players import DRAW_A_SPEED
from cardluck.questions.pooling import DIFFERENCES, first_varied, pooled
from cardluck.questions.races.scoring import Scoring
from cardluck.questions.races.trade_offs.candidates import (
    Company,
    candidates,
    companies,
    shows,
    varied_rules,
)
from cardluck.questions.reading import Reading
from cardluck.questions.rescoring import lack_of_scorings
from cardluck.reports.document import Section
from cardluck.reports.sections.races.trade_offs import QUESTION, Design, section
from cardluck.reports.sections.races.trade_offs.answer import Checks

Tried = tuple[str, Mapping[str, Any]]
"""What names the rules of play in a company, and the changes to their scoring."""

_NEEDS = {
    Measure.MINUTES: f"let the players differ, as with {DRAW_A_SPEED}",
    Measure.COMEBACKS: "play games of several rounds, as in match: {rounds: 6}",
    Measure.SHUFFLE_GAIN: "give one player a bad shuffle, if only in a case of its own",
}


class Limit(Settings):
    at_most: float | None = Field(default=None, ge=0)
    """The upper bound. Shares are from 0 to 1."""
    at_least: float | None = Field(default=None, ge=0)
    """The lower bound."""
    relative: bool = False
    """Whether these are multiples of the usual rules' figure."""

    @model_validator(mode="after")
    def _bound_something(self) -> Self:
        if self.at_most is None and self.at_least is None:
            reject([], "give at_most or at_least")
        return self


def _spelt_out(limits: Any) -> Any:
    def limit(name: str, given: Any) -> Any:
        side = "at_least" if name in list(Measure) and Measure(name).worse < 0 else "at_most"
        if given == "usual":
            return {side: 1, "relative": True}
        if not (is_number(given) or isinstance(given, dict)):
            reject([name], "must be usual, a number, or such as {at_most: 1.1, relative: true}")
        return {side: given} if is_number(given) else given

    return (
        {k: limit(k, given) for k, given in limits.items()} if isinstance(limits, dict) else limits
    )


_Name = Annotated[Measure, Field(strict=False), WithJsonSchema({"enum": [*map(str, Measure)]})]
_AS_WRITTEN = dict[str, Limit | float | Literal["usual"]]


class Options(Limited, Titled):
    aims: list[_Name] = Field(default=[Measure.MINUTES], min_length=1, max_length=len(Measure))
    """What to improve. The rule card is the best for the first."""
    limits: Annotated[
        dict[_Name, Limit], BeforeValidator(_spelt_out, json_schema_input_type=_AS_WRITTEN)
    ] = Field(default={})
    """Under each measure's name, the worst that it may be: `usual`, a number, or the three keys
    below, as in `{length: {at_most: 1.1, relative: true}}`."""
    scorings: list[Scoring] = Field(default=[], max_length=100)
    """Changes to the scoring, such as `{penalty: 1}`, each tried with all the rules played."""

    @property
    def goals(self) -> list[Goal]:
        return [
            Goal(measure, bound, limit.relative, side)
            for measure, limit in self.limits.items()
            for bound, side in ((limit.at_most, 1), (limit.at_least, -1))
            if bound is not None
        ]

    @property
    def measures(self) -> list[Measure]:
        """Those that are taken from the rows; at least one."""
        asked = dict.fromkeys([*self.aims, *self.limits])
        return [one for one in asked if one is not Measure.CHANGES] or [Measure.LENGTH]

    @property
    def changes(self) -> list[dict[str, Any]]:
        return [{}, *(scoring.model_dump(exclude_unset=True) for scoring in self.scorings)]


def _homes(plan: Plan, among: Sequence[Company], options: Options) -> dict[Measure, Company]:
    """Return the first company in which each measure can be taken, if there is one."""
    homes = {
        what: next((one for one in among if all(shows(plan, c, what) for c in one.values())), None)
        for what in options.measures
    }
    return {what: home for what, home in homes.items() if home}


def _lacks(plan: Plan, options: Options) -> str | None:
    if lack := lack_of_scorings(plan, options.changes, "scorings"):
        return lack
    plan = pooled(plan)
    every = companies(plan)
    if len(every[0]) * len(options.changes) < 2:
        return "sweep or vary some rules, as in rules.stack: [8, 10, 12], or list scorings."
    if missing := [what for what in options.measures if what not in _homes(plan, every, options)]:
        return f"to measure {missing[0]}, {_NEEDS[missing[0]]}."
    if any(goal.measure.is_time and not goal.bound for goal in options.goals):
        return "a limit on a time must be above 0."
    if Measure.MINUTES in options.measures and first_varied(plan, [DIFFERENCES]):
        return "all rules must meet the same players, so do not vary how the players differ."
    if (
        options.scorings
        and Measure.COMEBACKS in options.measures
        and any(cell.settings.match.target for cell in plan.cells)
    ):
        return "another scoring would end a match elsewhere, so set match.rounds."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    plan, every = reading.plan, companies(reading.plan)
    homes = _homes(plan, every, options)
    home = next(iter(homes.values()))
    usual, tried = next(iter(home.values())), _tried(home, options)

    def estimate(homes: dict[Measure, Company]) -> TradeOffs:
        each = candidates(reading, homes, tried, options.most_rounds)
        return find_trade_offs(each, options.aims, options.goals)

    (found,) = reading.each({reading.label(*home.values()): homes}, estimate).values()
    checks = Checks()
    if found.best and found.best[0].changes:
        pair = [tried[0], tried[found.best[0].place]]
        others = [one for one in every if one is not home]
        checks = Checks(
            _goals(options),
            _in_other_company(reading, others, pair, options),
            _at_tables(reading, pair, options),
        )
    reading.pooled.clear()  # the answer says itself how the tables differ
    varied, chosen = varied_rules(plan), {key for one in found.trials for key in one.changes}
    design = Design(
        rules_of(usual),
        reading.players(usual),
        unusual=bool(varied and chosen & {key.split(".")[0] for key in departures(usual)}),
        confounded=bool(varied and plan.vary and len(plan.vary.keys) > len(varied)),
        plausible=bool(plan.vary and plan.vary.ranges),
    )
    return section(found, checks, design, options.question)


def _tried(company: Company, options: Options) -> list[Tried]:
    """Cross the rules of play with the scorings, leaving out what comes to the same."""
    distinct: dict[str, Tried] = {}
    for name, cell in company.items():
        rules = rules_of(cell)
        for scoring in options.changes:
            distinct.setdefault(repr(rules | scoring), (name, scoring))
    return list(distinct.values())


def _goals(options: Options) -> tuple[Goal, ...]:
    """What the card must do elsewhere too: gain on the first aim, and keep to the limits."""
    goals = (Goal(options.aims[0]), *options.goals)
    return tuple(goal for goal in goals if goal.measure is not Measure.CHANGES)


def _trial(
    reading: Reading, homes: Mapping[Measure, Company], pair: list[Tried], options: Options
) -> Trial | None:
    """Set the card against the usual rules, in the games that did not choose it."""
    goals = [goal for goal in _goals(options) if goal.measure in homes]
    try:
        usual, card = candidates(reading, homes, pair, options.most_rounds)
        return compared(card.changes, card.figures(1), usual.figures(1), goals)
    except TooLittleData:
        return None


def _in_other_company(
    reading: Reading, others: Sequence[Company], pair: list[Tried], options: Options
) -> dict[Label, Trial | None]:
    found = {}
    for company in others:
        homes = _homes(reading.plan, [company], options)
        found[reading.label(*company.values())] = (
            _trial(reading, homes, pair, options) if homes else None
        )
    return found


def _at_tables(reading: Reading, pair: list[Tried], options: Options) -> AtTables | None:
    if not reading.plan.vary or varied_rules(reading.plan):
        return None
    homes, names = _homes(reading.plan, companies(reading.plan), options), dict(pair)
    trials = []
    for number in reading.settings:
        own = {
            what: {name: members(home[name])[number] for name in names}
            for what, home in homes.items()
        }
        trials.append(_trial(reading.at(number), own, pair, options))
    try:
        return at_tables(list(reading.settings.values()), trials, _goals(options))
    except TooLittleData:
        return None


def _numbers(found: TradeOffs) -> Numbers:
    for trial in found.trials:
        about = {"rules": one_line(dict(trial.changes)), "best": trial in found.best}
        yield about, {str(what): figure for what, figure in trial.figures.items()}


ANALYSIS = Analysis(
    summary="The rules that no others beat on every aim, within limits, and a card of the best.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=COLUMNS,
    lacks=_lacks,
    numbers=_numbers,
    fixed=tuple(f"players.*.{key}" for key in ("stack", "penalty", "bonus")),
)
