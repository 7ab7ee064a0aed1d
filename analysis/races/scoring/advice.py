"""What a ranking of rules amounts to."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from . import MOSTLY_DEADLOCKS, Ranking, Trial
from .tactics import Payoff


class Counsel(Enum):
    CHANGE = auto()
    KEEP = auto()
    UNCONFIRMED = auto()  # a rule looked best, but fresh games did not bear it out
    NONE = auto()  # the scores hardly tell the players apart


@dataclass(frozen=True)
class Advice:
    counsel: Counsel
    usual: Trial
    best: Trial
    """As it did in the fresh games."""
    usual_minutes: float
    """In those same games."""
    spoilt: tuple[Payoff, Payoff] | None = None
    """A tactic that pays under the usual rule and not under the best: what it brings under each."""
    deadlocking: int = 0
    """How many layouts or rules were left out for that."""


def advise(ranking: Ranking) -> Advice:
    usual, choice = ranking.trials[0], ranking.choice
    deadlocking = sum(why == MOSTLY_DEADLOCKS for *_, why in ranking.left_out)
    if choice is None or math.isinf(choice.usual.high):
        return Advice(Counsel.NONE, usual, usual, usual.minutes.value, None, deadlocking)
    best, counsel = choice.trial, Counsel.KEEP
    if (best.layout, best.rule.name) != (usual.layout, usual.rule.name):
        counsel = Counsel.CHANGE if best.ratio.high < 1 else Counsel.UNCONFIRMED
    return Advice(counsel, usual, best, choice.usual.value, _spoilt(usual, best), deadlocking)


def milder_penalty(ranking: Ranking) -> Trial | None:
    """Return the quickest rule that only lowers the penalty."""
    usual = ranking.trials[0]
    milder = [
        trial
        for trial in ranking.trials
        if trial.layout == usual.layout
        and trial.rule.penalty is not None
        and trial.rule.penalty < (usual.rule.penalty or 0)
    ]
    return min(milder, key=lambda trial: trial.ratio.value, default=None)


def _spoilt(usual: Trial, best: Trial) -> tuple[Payoff, Payoff] | None:
    if len({tactic.key.player for tactic in usual.adopted}) > 1:
        return None  # a tactic that several take up sets nobody apart
    pairs = [
        (before, after)
        for before in usual.payoffs
        for after in best.payoffs
        if after.tactic == before.tactic
        and before.gain.low > 0 >= after.gain.value
        and after.wins.high < before.wins.low
    ]
    return max(pairs, key=lambda pair: pair[0].gain.value, default=None)
