"""What `cardluck scores` says, in the terminal and in its report."""

from pathlib import Path

from cardluck.analysis.records.form import FEWEST_ROUNDS
from cardluck.analysis.records.handicap import most_in_need
from cardluck.analysis.records.worse import more_games, over_priors
from cardluck.jobs.scores.result import Scores
from cardluck.model.games import find_game
from cardluck.readers.sheets.sheet import Measure
from cardluck.reports.document import Report, Section
from cardluck.reports.sections.records import (
    form,
    handicap,
    ratings,
    score_sheet,
    sheet_reading,
    solitaire_log,
)

_OF_SHEETS = (
    "The sheet holds every round, not only the memorable ones.",
    "A pair's chances and the ratings take each player's skill to be the same throughout.",
)
_OF_LOGS = (
    "The log holds every game, on random deals, with no undoing and no second tries.",
    "Klondike turns three cards, with unlimited passes. FreeCell has four cells. Gaps has three "
    "deals, and a 2 in the left column stays there.",
)


def sections_of(result: Scores) -> list[Section]:
    answers = solitaire_log.sections(result.games) if result.games else _of_rounds(result)
    reading = result.reading
    account = sheet_reading.section(
        reading.columns_used,
        reading.columns_left,
        reading.rows_left,
        reading.notes,
        reading.warnings,
    )
    return [*answers, account]


def report_of(result: Scores, made_up: bool) -> Report:
    assumptions: tuple[str, ...] = _OF_LOGS if result.games else _OF_SHEETS
    if result.lower_wins:
        place = " A place counts as that many points." * (result.measure is Measure.PLACES)
        assumptions = (
            *assumptions,
            f"Fewer points are better, so a lead is in points saved.{place}",
        )
    if any(pair.evening_stack for pair in result.pairs):
        assumptions = (*assumptions, *find_game("ligretto").assumptions[:2])
    return Report(
        f"What {Path(result.file).name} shows",
        result.reading.summary + " It is a made-up example: nobody played these games." * made_up,
        sections_of(result),
        assumptions,
    )


def _of_rounds(result: Scores) -> list[Section]:
    played = score_sheet.players_section(result.players, result.rounds, result.measure)
    if not result.pairs:
        return [
            Section(score_sheet.QUESTION, "We cannot tell: no round has scores for two players."),
            played,
        ]
    ranked = sorted(result.pairs, key=lambda pair: -pair.rounds)
    main, prior = ranked[0], result.prior
    assert prior
    assert main.weigh
    more = more_games(main.wins, main.losses, prior.prior())
    priors = over_priors(main.weigh, prior)
    sections = [score_sheet.pairs_section(ranked, prior, priors, more), played]
    if result.ratings:
        sections.append(ratings.section({"": result.ratings}))
    too_few = f"We cannot tell: nobody has the {FEWEST_ROUNDS} rounds that this takes."
    sections.append(form.section(result.form) if result.form else Section(form.QUESTION, too_few))
    if main.evening_stack:
        sections.append(handicap.section(most_in_need(ranked), ranked, prior.game))
    return sections
