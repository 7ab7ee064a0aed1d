"""The range of another analysis's headline over the settings of `vary`, and what drives it."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import Field

from cardluck.analysis.core.intervals import ABSENT, Estimate, TooLittleData
from cardluck.analysis.core.labels import Label
from cardluck.analysis.core.rounds import UnevenRows
from cardluck.analysis.general.sensitivity import Sensitivity, find_sensitivity
from cardluck.experiments.planning.plan import Plan, Request
from cardluck.model.errors import InputError, suggest
from cardluck.questions.design import focus
from cardluck.questions.entry import Analysis, Headline, Numbers, Titled
from cardluck.questions.reading import Reading, Unsuited
from cardluck.questions.table import NAMES, Chosen, find_analysis, resolve
from cardluck.reports.document import Section
from cardluck.reports.sections.general.sensitivity import NO_LEAD, QUESTION, Line, section

_CASE, _RULE = "case", "rule"

Series = dict[str, dict[int, Estimate]]
"""For each of a cell's headlines, its estimate in each setting that has one."""


class Options(Titled):
    of: str = "win_rate"
    """The analysis whose headline is wanted."""
    headline: str | None = None
    """Which of that analysis's headlines. By default its first."""
    options: dict[str, Any] = Field(default_factory=dict)
    """That analysis's own options, such as `{player: Ann}`."""
    lead: dict[str, Any] = Field(default_factory=dict)
    """What the answer is to be about: a `case`, values of swept keys, or a `rule` of `scoring`.
    Among the rest, the largest effect leads."""


def _source(plan: Plan, options: Options) -> tuple[Chosen, Headline]:
    name = options.of.strip().casefold().replace("-", "_")
    if name not in NAMES or not find_analysis(name).headlines:
        known = [name for name in NAMES if find_analysis(name).headlines]
        raise InputError(f"'{options.of}' is no analysis with a headline. {suggest(name, known)}")
    chosen = resolve(plan, Request(name, options.options, "of"))
    assert chosen.analysis.headlines
    headlines = chosen.analysis.headlines(plan, chosen.options)
    if (wanted := options.headline or next(iter(headlines))) not in headlines:
        raise InputError(f"'{name}' has no headline '{wanted}' here. {suggest(wanted, headlines)}")
    return chosen, headlines[wanted]


def _lacks(plan: Plan, options: Options) -> str | None:
    if plan.vary is None:
        return "say what is uncertain, as in vary: {ranges: plausible}."
    try:
        _source(plan, options)
    except InputError as error:
        return str(error)
    known: dict[str, Any] = {_CASE: plan.cases, **plan.sweep}
    for key, value in options.lead.items():
        if key not in (*known, _RULE):
            return f"lead: '{key}' is not swept. {suggest(key, known)}"
        if key != _RULE and value not in known[key]:
            return f"lead: no cell has {key} at {value!r}."
    return None


def _answer(reading: Reading, options: Options) -> Section:
    plan, settings = reading.plan, reading.settings
    chosen, headline = _source(plan, options)
    every = _gather(reading, chosen, headline)
    tests = sum(map(len, every.values()))

    def estimate(series: Series) -> dict[str, Sensitivity]:
        found, why = {}, TooLittleData("no setting gave an estimate")
        for part, seen in series.items():
            estimates = [seen.get(number, ABSENT) for number in settings]
            try:
                found[part] = find_sensitivity(
                    list(settings.values()), estimates, headline.scale, headline.limits, tests
                )
            except TooLittleData as reason:
                why = reason
        if not found:
            raise why
        return found

    found = reading.each(every, estimate)
    lines = [Line(label, *one) for label, parts in found.items() for one in parts.items()]
    leading = [line for line in lines if _leads(line, options.lead)]
    player = focus(plan, plan.cells[0], getattr(chosen.options, "player", None))
    plausible = bool(reading.run.plan.vary and reading.run.plan.vary.ranges)
    told = section(lines, leading or lines, headline.measure, player, plausible, options.question)
    return told if leading else replace(told, warnings=[*told.warnings, NO_LEAD])


def _gather(reading: Reading, chosen: Chosen, headline: Headline) -> dict[Label, Series]:
    """Run the analysis on each setting alone, and line its cells up across the settings."""
    labels: dict[str, Label] = {}
    every: dict[Label, Series] = {}
    reason: ValueError = TooLittleData("no setting gave an estimate")
    for number in reading.settings:
        one = reading.at(number)
        with suppress(TooLittleData, UnevenRows):  # `outcomes` has the reasons
            (headline.estimate or chosen.analysis.answer)(one, chosen.options)
        reading.cut_to.update(one.cut_to)
        for own, result in one.outcomes.items():
            reason = result if isinstance(result, ValueError) else reason
            picked = {} if isinstance(result, ValueError) else headline.pick(result)
            if isinstance(result, Unsuited) or picked is None:
                continue
            label = labels.setdefault(repr((own.case, own.swept)), _any_setting(own))
            series = every.setdefault(label, defaultdict(dict))
            for part, estimate in (picked if isinstance(picked, Mapping) else {"": picked}).items():
                series[part][number] = estimate
    if not any(every.values()):
        raise TooLittleData(str(reason))
    return every


def _any_setting(label: Label) -> Label:
    return replace(label, setting=None, varied=())


def _leads(line: Line, wanted: Mapping[str, Any]) -> bool:
    own = {_CASE: line.label.case, _RULE: line.part} | {k.dotted: v for k, v in line.label.swept}
    return all(own.get(key, value) == value for key, value in wanted.items())


def _numbers(parts: dict[str, Sensitivity]) -> Numbers:
    for part, found in parts.items():
        yield {_RULE: part or None}, {"range": found.range, "mean": found.mean}
        for driver in (one for one in found.drivers if one.ends):
            lowest, highest = (end.headline for end in driver.ends)
            yield {_RULE: part or None, "key": driver.key}, {"lowest": lowest, "highest": highest}


ANALYSIS = Analysis(
    summary="A headline's range over the settings of `vary`, and the assumptions that drive it.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    lacks=_lacks,
    default=lambda plan: plan.vary is not None,
    numbers=_numbers,
)
