"""What every report says about play that was cut short."""

from collections.abc import Sequence

from ....analysis.races.endings import ALARMING, CutShort
from ...players import situation
from ...words import count, listing, percent, share, within

_WORDS = {
    "deadlock": ("a deadlock", "round"),
    "time_limit": ("the time limit", "round"),
    "max_rounds": ("the limit on rounds", "game"),
}


def note(endings: Sequence[CutShort]) -> str:
    if not endings:
        return "Every round ended with a player going out."
    clauses = []
    for found in endings:
        cause, unit = _WORDS[found.ending]
        cases = round(found.overall.value * found.overall.n)
        share = percent(found.overall.value, 2)
        clauses.append(f"{cause} ended {cases:,} of {count(found.overall.n, unit)} ({share})")
    return f"In all, {listing(clauses)}. Those are scored as they stood."


def warnings(endings: Sequence[CutShort]) -> list[str]:
    sentences = []
    for found in endings:
        if found.worst.value > ALARMING:
            cause, unit = _WORDS[found.ending]
            where = "" if found.worst.n == found.overall.n else situation(found.worst_cell)
            ended = f"{cause} ended {share(found.worst)} of {count(found.worst.n, unit)}."
            sentences.append(f"{within(where, ended)} They are scored as they stood.")
    return sentences
