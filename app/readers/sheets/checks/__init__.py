"""Stage four: checks on what was read, whatever its shape."""

from collections import Counter
from datetime import date
from itertools import groupby, pairwise

from cardluck.readers.sheets.cells import quoted
from cardluck.readers.sheets.checks import running_totals
from cardluck.readers.sheets.checks.sums import MEAN, SUM, derived, sum_rows
from cardluck.readers.sheets.names import spell_alike
from cardluck.readers.sheets.sheet import LOST, Measure, Round, Shape, Sheet

_SUM = "a sum of other rows"


def check(sheet: Sheet) -> None:
    """Leave what is no play, and put the rounds in the order of play."""
    spell_alike(sheet)
    _choose_the_measure(sheet)
    if not sheet.rounds:
        raise sheet.refuse("no row holds a score or a result that can be read.")
    is_log, typed = sheet.shape is Shape.LOG, not sheet.export and sheet.measure is Measure.POINTS
    if typed:
        (_leave_a_logs_sums if is_log else _leave_sums)(sheet)
    sheet.rounds = in_order(sheet.rounds)
    if typed and sheet.options.running_totals is not False:
        _leave_empty_rounds(sheet)
        (running_totals.to_daily_counts if is_log else running_totals.to_round_scores)(sheet)
    _leave_empty_rounds(sheet)
    _leave_mirror_images(sheet)
    if lone := [played for played in sheet.rounds if len(played.points) == 1]:
        is_odd = sheet.shape is Shape.LONG or len(lone) == len(sheet.rounds)
        tell = sheet.warn if is_odd else sheet.note
        tell(f"A round with one player's score counts for no pair: see {sheet.at(lone)}.")


def in_order(rounds: list[Round]) -> list[Round]:
    """Sort by date. A sheet with the newest date on top has each day's last round first, too."""
    days = [played.day for played in rounds if played.day]
    newest_first = len(set(days)) > 1 and all(a >= b for a, b in pairwise(days))
    return sorted(rounds[::-1] if newest_first else rounds, key=lambda r: r.day or date.min)


def _choose_the_measure(sheet: Sheet) -> None:
    """Where most rounds have no scores, go by the places or the winners."""
    ranks = {rank for played in sheet.rounds for rank in played.places.values()}
    if ranks and 2 * sum(map(_has_scores, sheet.rounds)) < len(sheet.rounds):
        only_wins = max(ranks) <= LOST
        sheet.measure = Measure.WINS if only_wins else Measure.PLACES
        for played in sheet.rounds:
            places = played.places.items()
            played.points = {name: LOST - p if only_wins else float(p) for name, p in places}
    elif {score for played in sheet.rounds for score in played.points.values()} == {1}:
        for played in sheet.rounds:  # a 1 for the winner, and blanks
            played.points = dict.fromkeys(sheet.players, 0.0) | played.points
    if sheet.unit == "play":  # apps write zeros for a play that nobody scored
        sheet.drop([played for played in sheet.rounds if not _has_scores(played)], "no scores")
    sheet.drop([played for played in sheet.rounds if not played.points], "no scores")


def _has_scores(played: Round) -> bool:
    return any(played.points.values())


def _leave_sums(sheet: Sheet) -> None:
    if not sheet.players:  # players with columns of their own were checked with the layout
        _leave_teams(sheet)
    sheet.drop(sum_rows(sheet, {played: played.points for played in sheet.rounds}), _SUM)


def _leave_teams(sheet: Sheet) -> None:
    """Leave a name whose scores are the sum or the mean of others'."""
    names = dict.fromkeys(name for played in sheet.rounds for name in played.points)
    cells = {name: [played.points.get(name) for played in sheet.rounds[:500]] for name in names}
    for name, why in derived(cells, set(), set()).items():
        if why in (SUM, MEAN):
            sheet.warn(f"The scores of {quoted(name)} were left out: {why}.")
            for played in sheet.rounds:
                if len(played.points) > 1:
                    played.points.pop(name, None)


def _leave_a_logs_sums(sheet: Sheet) -> None:
    if all(sum(tally.points.values()) <= 1 for tally in sheet.rounds):
        return
    for start in (0, 1):  # the total of one game, and then of all games
        counts = {r: r.points | {"played": sum(r.points.values())} for r in sheet.rounds}
        figures = {r: {(r.game[start:], k): n for k, n in own.items()} for r, own in counts.items()}
        sheet.drop(sum_rows(sheet, figures), _SUM)


def _leave_empty_rounds(sheet: Sheet) -> None:
    """Leave a template's runs of zeros, unless such rounds are common in this game."""
    if sheet.shape is Shape.LOG:
        return
    runs = [list(run) for scored, run in groupby(sheet.rounds, _has_scores) if not scored]
    rounds, unplayed = len(sheet.rounds), list[Round]()
    usual = min((sum(len(run) == 1 for run in runs) + 1) / (rounds - sum(map(len, runs)) + 2), 1)
    for run in runs:
        tries = 0.3 if run[-1] is sheet.rounds[-1] else rounds  # the end is where they are expected
        by_chance = usual ** len(run) * tries
        if 1 < len(run) < rounds and by_chance < 0.03:
            unplayed += run
    if unplayed:
        sheet.warn(f"Rounds of zeros alone were left out as unplayed: see {sheet.at(unplayed)}.")
        sheet.drop(unplayed, "an empty row of a template")


def _leave_mirror_images(sheet: Sheet) -> None:
    """Some sheets have each match twice, once from either side."""
    sides = {r: ((r.day, r.game, r.number), [*r.points.items()]) for r in sheet.rounds}
    written = Counter((when, *scores) for when, scores in sides.values())
    mirrored = Counter((when, *scores[::-1]) for when, scores in sides.values() if scores[1:])
    if len(sides) > 3 and sheet.shape is Shape.WIDE and mirrored == written:
        sheet.warn("Every match stands twice, once from either side, and was counted once.")
        sheet.drop([r for r, (_, own) in sides.items() if own[0] > own[-1]], "the same match again")
