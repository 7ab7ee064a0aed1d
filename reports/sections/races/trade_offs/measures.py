"""The measures of rules in a reader's words."""

from typing import NamedTuple

from .....analysis.core.intervals import Estimate
from .....analysis.races.trade_offs import Goal
from .....analysis.races.trade_offs.measures import CLOSE, Measure
from ....words import amount, duration, gain, number, percent, rate, sentences, share, shares


class Words(NamedTuple):
    column: str
    before: str
    """To stand before the figure in a sentence."""
    after: str
    more: str
    fewer: str
    """What rules bring that have more, or less, of it."""
    meaning: str


WORDS = {
    Measure.MINUTES: Words(
        "minutes to find the better player",
        "finding the better player takes",
        "",
        "a longer wait for the better player",
        "a shorter wait for the better player",
        "The better player is found when they lead on total points 95 times in 100.",
    ),
    Measure.LENGTH: Words(
        "seconds a round", "a round lasts", "", "longer rounds", "shorter rounds", ""
    ),
    Measure.STALLS: Words(
        "rounds with a stall",
        "play stalls in",
        "of rounds",
        "more stalls",
        "fewer stalls",
        "In a stall everyone goes through their hand without laying a card.",
    ),
    Measure.DEADLOCKS: Words(
        "deadlocks",
        "a deadlock ends",
        "of rounds",
        "more deadlocks",
        "fewer deadlocks",
        "In a deadlock nobody can ever lay again.",
    ),
    Measure.CLOSE_FINISHES: Words(
        "close finishes",
        "the finish is close in",
        "of rounds",
        "more close finishes",
        "fewer close finishes",
        f"A finish is close if the runner-up has at most {CLOSE} cards left on their stack.",
    ),
    Measure.COMEBACKS: Words(
        "comebacks",
        "a comeback wins",
        "of matches",
        "more comebacks",
        "fewer comebacks",
        "A comeback wins a match after being behind halfway through its rounds.",
    ),
    Measure.SHUFFLE_GAIN: Words(
        "gain from a bad shuffle",
        "a bad shuffle gains",
        "of rounds",
        "more gain from a bad shuffle",
        "less gain from a bad shuffle",
        "A bad shuffle's gain is its share of the rounds won, less an even share.",
    ),
    Measure.CHANGES: Words("changes", "the changes are", "", "more changes", "fewer changes", ""),
}


def in_full(measure: Measure, figure: Estimate) -> str:
    if measure is Measure.CHANGES:
        return number(figure.value, 0)
    return (
        amount(figure, int(measure is Measure.LENGTH or figure.value < 20))
        if measure.is_time
        else rate(figure)
    )


def change_in_full(measure: Measure, change: Estimate) -> str:
    if not measure.is_time:
        return gain(change)
    low, high = (number(100 * (end - 1), 0, signed=True) for end in (change.low, change.high))
    return f"{change_briefly(measure, change.value)} ({low} to {high})"


def change_briefly(measure: Measure, change: float) -> str:
    if measure.is_time:
        return f"{number(100 * (change - 1), 0, signed=True)}%"
    return f"{number(100 * change, signed=True)} in 100"


def instead(measure: Measure, own: float, usual: float) -> str:
    """`a round lasts 31 seconds instead of 36 seconds`"""
    if measure.is_time:
        unit = 60 if measure is Measure.MINUTES else 1
        new, old = (duration(unit * value).removeprefix("about ") for value in (own, usual))
        old = "slightly more" if new == old and own < usual else old
    elif measure is Measure.CHANGES:
        new, old = number(own, 0), number(usual, 0)
    else:
        new, old = shares(own, usual) if min(own, usual) >= 0 else (percent(own), percent(usual))
    return sentences(WORDS[measure].before, new, WORDS[measure].after, "instead of", old)


def fault(goal: Goal) -> str:
    """What rules bring that miss a goal: `longer rounds`, `longer rounds than allowed`."""
    words = WORDS[goal.measure]
    worse = words.more if goal.sign > 0 else words.fewer
    beyond_usual = goal.relative and goal.sign * (goal.bound - 1) >= 0
    return worse if beyond_usual else f"{worse} than allowed"


def limit_name(goal: Goal) -> str:
    """`no longer rounds`, `deadlocks at most 1%`"""
    if goal.relative and goal.bound == 1:
        return f"no {fault(goal).removeprefix('a ')}"
    plain = goal.measure.is_time or goal.measure is Measure.CHANGES
    bound = f"{goal.bound:g}" if plain else share(goal.bound)
    bound = f"{percent(goal.bound, 0)} of the usual" if goal.relative else bound
    return f"{WORDS[goal.measure].column} at {'most' if goal.sign > 0 else 'least'} {bound}"
