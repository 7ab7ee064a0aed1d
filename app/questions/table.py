"""The table of analyses, and an experiment's requests checked against it before any play."""

import re
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from cardluck.experiments.planning.plan import Plan, Request
from cardluck.experiments.planning.yaml_reader import read_value
from cardluck.model.errors import InputError, suggest
from cardluck.model.settings import Settings
from cardluck.questions.entry import Analysis
from cardluck.questions.pooling import pooled
from cardluck.reports.words import listing

# Each is a module that defines ANALYSIS, in the folder named after it. Defaults run in this order.
NAMES = {
    "sensitivity": "general",
    "win_rate": "general",
    "worse_given_loss": "races",
    "winnability": "solitaires",
    "fault": "solitaires",
    "skill_curve": "solitaires",
    "logistic": "races",
    "luck": "general",
    "difficulty": "solitaires",
    "tips": "solitaires",
    "ratings": "records",
    "own_sheet": "records",
    "time_to_know": "races",
    "break_even": "general",
    "remedy": "general",
    "scoring": "races",
    "trade_offs": "races",
    "opening_row": "races",
    "pace": "races",
    "deadlocks": "races",
    "deck_order": "races",
    "build_up": "races",
    "skill_or_luck": "general",
}

_BEFORE_A_KEY = re.compile(r",(?=\s*\w+\s*=)")


@dataclass(frozen=True)
class Chosen:
    name: str
    analysis: Analysis[Any]
    options: Settings
    asked: bool = True
    """Otherwise it is a default, which is passed over if the rows show that no cell suits it."""


def find_analysis(name: str) -> Analysis[Any]:
    return import_module(f"cardluck.questions.{NAMES[name]}.{name}").ANALYSIS


def choose(plan: Plan) -> list[Chosen]:
    """Return the analyses that an experiment declares, or else those that suit it."""
    if plan.analyses is not None:
        return [resolve(plan, request) for request in plan.analyses]
    suited, whole = [], pooled(plan)
    for name in NAMES:
        analysis = find_analysis(name)
        options = analysis.options()
        if analysis.default(whole) and not _lack(plan, analysis, options):
            suited.append(Chosen(name, analysis, options, asked=False))
    return suited


def parse_request(text: str) -> Request:
    """Read `NAME` or `NAME:KEY=VALUE,...`, in which each value is YAML."""
    place = f"--analysis {text[:80]}"
    name, _, rest = text.partition(":")
    options = {}
    for pair in _BEFORE_A_KEY.split(rest) if rest.strip() else ():
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not (key and equals):
            raise InputError(f"{place}: write it as NAME or NAME:KEY=VALUE,KEY=VALUE.")
        options[key] = read_value(value, place, key).plain()
    return Request(name, options, place)


def resolve(plan: Plan, request: Request) -> Chosen:
    """Look a request up, or say why this experiment cannot support it."""
    name = request.name.strip().casefold().replace("-", "_")
    if name not in NAMES:
        cause = f"unknown analysis '{request.name}'. {suggest(name, NAMES)}"
        raise InputError(f"{request.place}: analyses: {cause}")
    analysis = find_analysis(name)
    try:
        options = analysis.options.model_validate(request.options)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, (name, *first["loc"])))
        raise InputError(f"{request.place}: analyses.{key}: {first['msg']}") from None
    if lack := _lack(plan, analysis, options):
        raise InputError(f"{request.place}: this experiment cannot support '{name}': {lack}")
    return Chosen(name, analysis, options)


def supported(plan: Plan) -> list[str]:
    """Name the analyses that an experiment supports with their default options."""
    every = {name: find_analysis(name) for name in NAMES}
    return [name for name, one in every.items() if not _lack(plan, one, one.options())]


def _lack(plan: Plan, analysis: Analysis[Any], options: Settings) -> str | None:
    """Say what to change, if the experiment's columns or design cannot support an analysis."""
    if plan.parts and not analysis.compares:
        return "it reads one experiment, so ask for it in one of the compared parts."
    if analysis.compares and not plan.parts:
        return "it reads several experiments, so list them under compare."
    if missing := [f"'{name}'" for name in analysis.columns if name not in plan.columns()]:
        return (
            f"it needs the column{'s' * (len(missing) > 1)} {listing(missing)}, as in "
            f"game: {analysis.example}."
        )
    return analysis.lacks(plan, options)
