"""The steps from a table and its rounds to the answers."""

from itertools import count
from pathlib import Path

from cardluck.analysis.records.why.causes import Cause
from cardluck.analysis.records.why.checks import Fit
from cardluck.analysis.records.why.explanation import (
    Player,
    by_skill,
    chance_below_even,
    main_cause,
    outruns_prior,
    typical_table,
)
from cardluck.analysis.records.why.gains import Advice
from cardluck.analysis.records.why.priors import EVENING
from cardluck.analysis.records.why.sharper import sharper
from cardluck.experiments.planning.planner import make_plan
from cardluck.jobs.experiment_file import may_be_written, write_experiment
from cardluck.jobs.handicap.result import FairTable, fair_table
from cardluck.jobs.handicap.search import search
from cardluck.jobs.playing import Playing
from cardluck.jobs.why.advice import best_changes
from cardluck.jobs.why.fitting import Fitted, better_preset, check, fit
from cardluck.jobs.why.result import Why, in_words
from cardluck.jobs.why.rounds import TableRounds
from cardluck.jobs.why.simulations import simulate, table_at
from cardluck.jobs.why.table import Table
from cardluck.model.distributions import Distribution
from cardluck.reports.labels import rules_name
from cardluck.reports.sections.records.why import Backdrop
from cardluck.reports.sections.records.why.advice import advice_words
from cardluck.reports.text import quote

_FAR_OFF = 2
"""A sheet that misses a check by so many times its leeway gets no advice and no handicap."""
_A_GUESS = "One table that fits a score sheet. Other speeds and shuffles may fit it just as well."
_WIDE_APART = (
    "The players seem to differ in speed more than the simulated ones do, so the gap may be "
    "greater than shown. State what you expect in a table file, such as "
    "speed: {lognormal: {median: 0.4, sigma: 0.3}}."
)


def explain(
    file: str,
    rounds: TableRounds,
    player: str | None,
    folder: Path,
    simulations: Path,
    playing: Playing,
) -> Why:
    table, sheet, possible = rounds.table, rounds.scores, not rounds.faults
    simulated = simulate(table, simulations, playing)
    playing.say("Fitting the table to the sheet.")
    fitted = fit(simulated, sheet)
    posterior, won = fitted.posterior, sheet.wins.mean(axis=0)
    seat = int(won.argmin()) if player is None else table.names.index(player)
    checks, sheets = check(table, posterior, sheet, playing)
    is_ok, better = possible and all(one.ok for one in checks), None
    if not is_ok:
        playing.say("Trying other rules.")
        better = better_preset(((r.table, r.scores) for r in rounds.under_other_rules), playing)
    if outruns_prior(posterior, table.unstated_speeds):
        rounds.sheet.warn(_WIDE_APART)

    typical = table_at(table, typical_table(posterior, simulated.tables.emulator), 0)
    advice, handicap = [], None
    if possible and not better and all(abs(one.distance) < _FAR_OFF for one in checks):
        playing.say("Trying changes.")
        advice = _advice(fitted, seat, typical, playing)
        handicap = _handicap(typical, playing)
    kept, players = next(sheet.parts())[0], _players(fitted)
    result = Why(
        player=table.names[seat],
        rounds=sheet.rounds,
        kept=kept,
        players=players,
        causes=players[seat].causes,
        main_cause=main_cause(fitted.parts, seat),
        p_worse=chance_below_even(by_skill(fitted.shares), seat),
        advice=advice,
        fit=Fit(is_ok, checks, possible, table.settings.rules.preset, better),
        sharper=sharper(posterior, fitted.parts["skill"][:, seat], kept),
        file=file,
        reading=rounds.sheet.reading,
        handicap=handicap,
        simulations=simulated.folder,
        fitted_table=(path := _write(typical, folder)),
    )
    settings = table.settings
    backdrop = Backdrop(
        rules_name(settings.title, settings.rules.preset),
        sheet,
        sheets,
        table.causes,
        [table.names[seat] for seat in table.unstated_speeds],
        [table.names[seat] for seat in table.unstated_habits],
        quote(str(path)),
    )
    return in_words(result, backdrop)


def _players(fitted: Fitted) -> list[Player]:
    posterior, skill = fitted.posterior, by_skill(fitted.shares)
    won, speeds = fitted.sheet.wins.mean(axis=0), posterior.speeds()
    return [
        Player(
            own.name,
            float(won[seat]),
            speeds[seat],
            posterior.estimate(posterior.traits["attention"][:, seat])
            if isinstance(own.attention, Distribution)
            else None,
            posterior.estimate(skill[:, seat]),
            fitted.causes(seat),
        )
        for seat, own in enumerate(fitted.table.settings.players)
    ]


def _advice(fitted: Fitted, seat: int, typical: Table, playing: Playing) -> list[Advice]:
    names, advice = fitted.table.names, []
    before = float(fitted.shares[fitted.table.causes][:, seat].mean())
    for change, gain in best_changes(fitted, seat, playing):
        other = change.seat if change.about is None else change.about
        rival = None if other is None or other == seat else names[other]
        words = advice_words(change.kind, rival, names)
        keys = change.overrides(typical)
        advice.append(Advice(change.kind, words, not change.kind.sly, gain, before, keys))
    return advice


def _handicap(typical: Table, playing: Playing) -> FairTable:
    plan = make_plan(typical.as_file() | {"match": {"rounds": 1}})
    in_a_row = EVENING if Cause.SHUFFLING in typical.causes else 1
    return fair_table(plan, search(plan, playing, in_a_row), None)


def _write(typical: Table, folder: Path) -> Path:
    """A fitted table that its user has changed stays."""
    names = (f"fitted-table{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    path = next(folder / name for name in names if may_be_written(folder / name, "why"))
    write_experiment(path, {"description": _A_GUESS} | typical.as_file(), "why")
    return path
