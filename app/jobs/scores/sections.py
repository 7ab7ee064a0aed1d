"""What `cardluck scores` says, in the terminal and in its report."""

from dataclasses import replace
from pathlib import Path

from cardluck.analysis.records.handicap import most_in_need
from cardluck.analysis.records.worse import Verdict, more_games, more_if_looking, over_priors
from cardluck.jobs.scores.result import Scores
from cardluck.model.games import find_game
from cardluck.readers.sheets.sheet import Measure
from cardluck.reports.document import Report, Section
from cardluck.reports.sections.records import (
    form,
    handicap,
    pointer,
    ratings,
    score_sheet,
    sheet_reading,
    solitaire_log,
    worse,
)

_OF_SHEETS = (
    "The sheet holds every round, not only the memorable ones.",
    "A pair's chances and the ratings take each player's skill to be the same throughout.",
)
_OF_LOGS = (
    "The log holds every game, not only the memorable ones.",
    "A record that is set beside our players is of random deals, with no undoing and no second "
    "tries.",
    "For our players, Klondike turns three cards, with unlimited passes. FreeCell has four cells. "
    "Gaps has three deals, and a 2 in the left column stays there.",
)


def sections_of(result: Scores) -> list[Section]:
    """Return the answers, with the sheet's warnings at the first, and last of all the account."""
    first, *others = solitaire_log.sections(result.games) if result.games else _of_rounds(result)
    reading = result.reading
    account = sheet_reading.section(
        reading.columns_used, reading.columns_left, reading.rows_left, reading.notes
    )
    return [replace(first, warnings=result.warnings), *others, account]


def report_of(result: Scores, made_up: bool) -> Report:
    assumptions: tuple[str, ...] = _OF_LOGS if result.games else _OF_SHEETS
    if result.lower_wins:
        place = " A place counts as that many points." * (result.measure is Measure.PLACES)
        assumptions = (
            *assumptions,
            f"Fewer points are better, so a lead is in points saved.{place}",
        )
    if result.prior and any(pair.evening_stack for pair in result.pairs):
        assumptions = (*assumptions, *find_game(result.prior.game.title).assumptions[:2])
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
    sections = [score_sheet.pairs_section(ranked, prior, over_priors(main.weigh, prior))]
    record = main.wins, main.losses, prior.prior()
    if main.verdict is Verdict.UNCLEAR and (once := more_games(*record)).even_chance != 0:
        sections.append(worse.settling(once, more_if_looking(*record), "round"))
    sections.append(played)
    if result.ratings:
        sections.append(ratings.section({"": result.ratings}))
    sections.append(form.section(result.form, result.measure))
    if main.evening_stack:
        need = most_in_need(ranked, result._speeds)
        sections.append(handicap.section(need, ranked, prior.game))
    if result._why:
        sections.append(pointer.of_sheet(result._why))
    return sections
