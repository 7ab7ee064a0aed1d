"""Which scoring rule, stack and row let the better player show soonest."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ..core.clusters import Games, around
from ..core.intervals import Estimate, TooLittleData, adjusted
from ..core.logit import FEWEST_GAMES, require_games
from ..core.players import Kinds
from ..core.rounds import Duels, Rounds, traits
from .margins import Margins, Reveal
from .time_to_know import SURE

BREAK = 60.0
"""Seconds between two rounds, in the check of whether the winner owes its place to having none."""


@dataclass(frozen=True)
class Rule:
    """A way to score: `score` gives points from the cards laid and those left on the stack."""

    name: str
    score: Callable[..., np.ndarray] = field(repr=False)
    penalty: float | None = None
    """Its penalty, if it differs from the rule in force in nothing else."""


@dataclass(frozen=True)
class Layout:
    """The rounds played with one size of stack and row."""

    name: str
    rows: pd.DataFrame
    """With `game`, `round`, `player`, `laid`, `stack_left`, `duration` and the skills."""
    rules: Sequence[Rule]
    """To rescore them by; the first is the one in force."""
    skills: Sequence[str] = ()
    kinds: Kinds | None = None
    scored_by: Sequence[str] = ()
    """Further columns that `score` gets as keywords, such as a `bonus` of each player's own."""


@dataclass(frozen=True)
class Trial:
    layout: str
    rule: Rule
    rounds: Estimate
    minutes: Estimate
    ratio: Estimate
    """Its minutes over those of the first rule in the first layout, paired by game."""


@dataclass(frozen=True)
class Choice:
    """The rule that was quickest in the even-numbered games, as it did in the odd-numbered."""

    trial: Trial
    usual: Estimate
    """The minutes of the rule in force, in those same games."""
    with_breaks: Estimate
    """`trial.ratio` if BREAK seconds pass between rounds."""


@dataclass(frozen=True)
class Ranking:
    trials: tuple[Trial, ...]
    choice: Choice | None
    case: str = ""
    population: str = ""
    left_out: tuple[tuple[str, str, str], ...] = ()
    """What could not be estimated: the layout, the rule or else nothing for all, and why."""


def rank_rules(layouts: Iterable[Layout], *, choose: bool = True, tried: int = 1) -> Ranking:
    """Estimate the minutes until the better player leads with 95%, for each layout and rule.

    The first rule of the first layout is the one to beat. The ratios' intervals are widened to
    hold together if so many are `tried`. Layouts are read one at a time.
    """
    trials: list[Trial] = []
    left_out: list[tuple[str, str, str]] = []
    choice, quickest = None, math.inf
    for place, layout in enumerate(layouts):
        try:
            require_games(Games(layout.rows["game"]), 2 * FEWEST_GAMES)  # for either half
            whole = _Rescorer(layout, layout.rows)
            if place == 0:
                usual = whole.reveal(layout.rules[0])
            trials += [_trial(layout, r, s, usual, tried) for r, s in whole.each(layout.rules)]
            left_out += [(layout.name, name, why) for name, why in whole.left_out.items()]
            if not choose:
                continue
            odd = layout.rows["game"].to_numpy() % 2 == 1
            trying, fresh = (_Rescorer(layout, layout.rows[half]) for half in (~odd, odd))
            if place == 0:
                to_beat = [fresh.reveal(layout.rules[0], pause) for pause in (0, BREAK)]
            seen = [(found.minutes.value, rule) for rule, found in trying.each(layout.rules)]
            minutes, rule = min(seen, key=lambda pair: pair[0], default=(math.inf, layout.rules[0]))
            if minutes < quickest:
                quickest, choice = minutes, _confirm(layout, rule, fresh, *to_beat)
        except TooLittleData as why:
            if place == 0:
                raise
            left_out.append((layout.name, "", str(why)))
    return Ranking(tuple(trials), choice, left_out=tuple(left_out))


def ratio(first: Reveal, second: Reveal, level: float = 0.95) -> Estimate:
    """Estimate one rule's minutes over another's. Games of the same number share their deals."""
    influence = first.influence.sub(second.influence, fill_value=0).to_numpy()
    logs = around(math.log(first.minutes.value / second.minutes.value), influence, level)
    value, low, high = np.exp(np.minimum([logs.value, logs.low, logs.high], 700)).tolist()
    if math.isinf(first.minutes.high) or math.isinf(second.minutes.high):
        low, high = 0.0, math.inf
    return Estimate(value, low, high, logs.n)


class _Rescorer:
    def __init__(self, layout: Layout, rows: pd.DataFrame) -> None:
        rounds = Rounds(rows)
        self._duels = Duels(rounds)
        self._leads = self._duels.leads(traits(rounds, layout.skills, layout.kinds))
        self._cards = rounds["laid"].astype(np.int64), rounds["stack_left"].astype(np.int64)
        self._own = {name: rounds.with_gaps(name) for name in layout.scored_by}
        self._seconds = rounds.of_table("duration")
        self.left_out: dict[str, str] = {}

    def reveal(self, rule: Rule, pause: float = 0.0) -> Reveal:
        points = np.asarray(rule.score(*self._cards, **self._own), np.float64)
        return Margins(self._duels, self._leads, points, self._seconds + pause).reveal(SURE)

    def each(self, rules: Sequence[Rule]) -> Iterable[tuple[Rule, Reveal]]:
        for rule in rules:
            try:
                yield rule, self.reveal(rule)
            except TooLittleData as why:  # such as a rule under which every round is tied
                self.left_out[rule.name] = str(why)


def _trial(layout: Layout, rule: Rule, seen: Reveal, usual: Reveal, tried: int = 1) -> Trial:
    against = ratio(seen, usual, adjusted(0.95, tried))
    return Trial(layout.name, rule, seen.rounds, seen.minutes, against)


def _confirm(layout: Layout, rule: Rule, fresh: _Rescorer, usual: Reveal, paused: Reveal) -> Choice:
    trial = _trial(layout, rule, fresh.reveal(rule), usual)
    return Choice(trial, usual.minutes, ratio(fresh.reveal(rule, BREAK), paused))
