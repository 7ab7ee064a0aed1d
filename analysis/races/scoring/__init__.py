"""Which scoring rule, stack and row let the better player show soonest."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from ...core.clusters import Games, around
from ...core.intervals import Estimate, TooLittleData, adjusted, as_ratio
from ...core.labels import Swept
from ...core.logit import FEWEST_GAMES, require_games
from ...core.players import Kinds
from ..margins import Reveal, Unscored
from ..time_to_know import SURE
from .tactics import Outcome, Payoff, adapt, payoffs

BREAK = 60.0
"""Seconds between two rounds, in the check of whether the winner owes its place to having none."""
MOSTLY_DEADLOCKS = "most of its rounds end in deadlock"
_ALL, _TRYING, _FRESH = (0, 1), (0,), (1,)  # games, by their number's remainder of two


@dataclass(frozen=True)
class Rule:
    """A way to score: `score` gives points from the cards laid and those left on the stack."""

    name: str
    score: Callable[..., np.ndarray] = field(repr=False)
    penalty: float | None = None
    """Its penalty, if it differs from the rule in force in nothing else."""
    changes: Mapping[str, float | None] = field(default_factory=dict, repr=False, compare=False)
    """How it differs from the rule in force."""


@dataclass(frozen=True)
class Layout:
    """The rounds played with one size of stack and row."""

    name: str
    rows: pd.DataFrame
    """With `game`, `round`, `player`, `laid`, `stack_left`, `duration` and the skills. With
    `ending` too, it is left out if most of its rounds end in deadlock."""
    rules: Sequence[Rule]
    """To rescore them by; the first is the one in force."""
    skills: Sequence[str] = ()
    kinds: Kinds | None = None
    scored_by: Sequence[str] = ()
    """Further columns that `score` gets as keywords, such as a `bonus` of each player's own."""
    swept: tuple[Swept, ...] = ()
    """What sets it apart from the other layouts."""
    tactics: tuple[Swept, ...] = ()
    """Those in use in these rounds, of the players who have a choice."""
    alternatives: Sequence["Layout"] = ()
    """The same games with other `tactics`, to which players turn if a rule makes them pay."""


@dataclass(frozen=True)
class Trial:
    layout: str
    rule: Rule
    rounds: Estimate
    minutes: Estimate
    ratio: Estimate
    """Its minutes over those of the first rule in the first layout, paired by game."""
    swept: tuple[Swept, ...] = field(default=(), repr=False, compare=False)
    adopted: tuple[Swept, ...] = field(default=(), compare=False)
    """The tactics to which players turned under this rule."""
    payoffs: tuple[Payoff, ...] = field(default=(), compare=False)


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

    The first rule of the first layout that does not mostly deadlock is the one to beat. The ratios'
    intervals are widened to hold together if so many are `tried`. Layouts are read one at a time.
    """
    trials: list[Trial] = []
    left_out: list[tuple[str, str, str]] = []
    choice, quickest = None, math.inf
    for layout in layouts:
        if _mostly_deadlocks(layout):
            left_out.append((layout.name, "", MOSTLY_DEADLOCKS))
            continue
        is_usual = not trials
        try:
            require_games(Games(layout.rows["game"]), 2 * FEWEST_GAMES)  # for either half
            table = _Table(layout)
            if is_usual:
                usual = table.reveal(layout.rules[0])
            trials += [table.trial(r, s, usual, tried) for r, s in table.each(_ALL)]
            left_out += [(layout.name, name, why) for name, why in table.left_out.items()]
            if not choose:
                continue
            if is_usual:
                to_beat = [table.reveal(layout.rules[0], _FRESH, pause) for pause in (0, BREAK)]
            seen = [(found.minutes.value, rule) for rule, found in table.each(_TRYING)]
            minutes, rule = min(seen, key=lambda pair: pair[0], default=(math.inf, layout.rules[0]))
            if minutes < quickest:
                quickest, choice = minutes, table.confirm(rule, *to_beat)
        except TooLittleData as why:
            if is_usual:
                raise
            left_out.append((layout.name, "", str(why)))
    if not trials:
        raise TooLittleData("most rounds end in deadlock under every rule")
    return Ranking(tuple(trials), choice, left_out=tuple(left_out))


def ratio(first: Reveal, second: Reveal, level: float = 0.95) -> Estimate:
    """Estimate one rule's minutes over another's. Games of the same number share their deals."""
    influence = first.influence.sub(second.influence, fill_value=0).to_numpy()
    found = as_ratio(around(math.log(first.minutes.value / second.minutes.value), influence, level))
    endless = math.isinf(first.minutes.high) or math.isinf(second.minutes.high)
    return replace(found, low=0.0, high=math.inf) if endless else found


def _mostly_deadlocks(layout: Layout) -> bool:
    return "ending" in layout.rows and (layout.rows["ending"] == "deadlock").mean() > 0.5


class _Table:
    """A layout at which the players adapt their tactics to each rule."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._ways = layout, [layout, *layout.alternatives]
        self._tactics = [way.tactics for way in self._ways]
        self._parts: dict[tuple[int, tuple[int, ...]], Unscored] = {}
        self._adapted = {
            rule.name: adapt(self._tactics, self._outcomes(rule, _TRYING)) for rule in layout.rules
        }
        self.left_out: dict[str, str] = {}

    def reveal(self, rule: Rule, halves: tuple[int, ...] = _ALL, pause: float = 0.0) -> Reveal:
        return self._part(self._adapted[rule.name], halves).margins(rule.score, pause).reveal(SURE)

    def each(self, halves: tuple[int, ...]) -> Iterable[tuple[Rule, Reveal]]:
        for rule in self._layout.rules:
            try:
                if _mostly_deadlocks(self._ways[self._adapted[rule.name]]):
                    raise TooLittleData(MOSTLY_DEADLOCKS)
                yield rule, self.reveal(rule, halves)
            except TooLittleData as why:  # such as a rule under which every round is tied
                self.left_out[rule.name] = str(why)

    def trial(self, rule: Rule, seen: Reveal, usual: Reveal, tried: int = 1) -> Trial:
        layout, against = self._layout, ratio(seen, usual, adjusted(0.95, tried))
        in_use = self._tactics[self._adapted[rule.name]]
        adopted = tuple(tactic for tactic in in_use if tactic not in layout.tactics)
        pays = payoffs(self._tactics, self._outcomes(rule, _ALL))
        waits = seen.rounds, seen.minutes
        return Trial(layout.name, rule, *waits, against, layout.swept, adopted, pays)

    def confirm(self, rule: Rule, usual: Reveal, paused: Reveal) -> Choice:
        trial = self.trial(rule, self.reveal(rule, _FRESH), usual)
        return Choice(trial, usual.minutes, ratio(self.reveal(rule, _FRESH, BREAK), paused))

    def _outcomes(self, rule: Rule, halves: tuple[int, ...]) -> Callable[[int], Outcome]:
        def outcome(way: int) -> Outcome:
            part = self._part(way, halves)
            return Outcome(part.rounds, part.points(rule.score))

        return outcome

    def _part(self, way: int, halves: tuple[int, ...]) -> Unscored:
        """Return some of the games that were played with one choice of tactics."""
        if (way, halves) not in self._parts:
            own = self._ways[way]
            rows = own.rows[np.isin(own.rows["game"].to_numpy() % 2, halves)]
            self._parts[way, halves] = Unscored(rows, own.skills, own.kinds, own.scored_by)
        return self._parts[way, halves]
