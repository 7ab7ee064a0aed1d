"""The best rules for the first aim, and what could overturn them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.core.labels import Label
from .....analysis.races.trade_offs import Goal, TradeOffs, Trial
from .....analysis.races.trade_offs.measures import Measure
from .....analysis.races.trade_offs.tables import AtTables
from ....players import situation
from ....words import brief, clipped, listing, spelled
from .card import changes_name
from .measures import WORDS, fault, instead

_MOST_NAMED = 2


@dataclass(frozen=True)
class Checks:
    """How the rule card does elsewhere."""

    goals: tuple[Goal, ...] = ()
    cases: Mapping[Label, Trial | None] = field(default_factory=dict)
    """A trial has an excess for each goal whose measure it has."""
    tables: AtTables | None = None

    def failed(self, trial: Trial) -> list[Goal]:
        goals = [goal for goal in self.goals if goal.measure in trial.figures]
        return [goal for goal, over in zip(goals, trial.excess, strict=True) if over.low > 0]


def answer(found: TradeOffs, checks: Checks, tables: str) -> str:
    usual, aim = found.trials[0], found.aims[0]
    others = spelled(len(found.trials) - 1, "alternative")
    if not found.best:
        common = max(found.limits, key=lambda g: sum(g.measure in t.missed for t in found.trials))
        return brief(
            f"Neither the usual rules nor {others} keep to all the limits.",
            f"Most often they bring {fault(common)}.",
        )
    card = found.best[0]
    if not card.changes:
        within = " within the limits" if found.limits else ""
        return brief(f"Keep the usual rules: of {others}, none does better{within}.", _price(found))
    name = clipped(changes_name(card.changes), 18)
    gain = instead(aim, card.figures[aim].value, usual.figures[aim].value)
    if broken := _overstepped(found, card, surely=True):
        return brief(f"With {name}, {gain}.", f"But fresh games showed {broken}.")
    if not usual.missed and aim.worse * (card.figures[aim].value - usual.figures[aim].value) >= 0:
        return brief(f"The best found is {name}, but fresh games showed no gain: {gain}.")
    if not usual.missed and (doubt := _doubt(card, aim)) is not Doubt.SURE:
        chance = "is not yet sure" if doubt is Doubt.PROBABLE else "could well be chance"
        return brief(f"The best found is {name}: {gain}.", f"But any gain {chance}.")
    finding = f"Play with {name}. Then {gain}{_besides(found, card)}."
    close = _overstepped(found, card, surely=False)
    doubt_of_limit = f"It may bring {close}." if close else ""
    return brief(
        finding, _fault_elsewhere(checks, tables) or doubt_of_limit or _assurance(checks, tables)
    )


def _doubt(card: Trial, aim: Measure) -> Doubt:
    change, neutral = card.against_usual[aim], float(aim.is_time)
    return doubt_about(change, neutral) if aim.worse * (change.value - neutral) < 0 else Doubt.OPEN


def _overstepped(found: TradeOffs, card: Trial, surely: bool) -> str:
    pairs = zip(found.limits, card.excess, strict=True)
    return listing([fault(goal) for goal, over in pairs if (over.low if surely else over.high) > 0])


def _besides(found: TradeOffs, card: Trial) -> str:
    """Name what else surely gets better."""
    others = [what for what in card.figures if what not in (found.aims[0], Measure.CHANGES)]
    gains = [_gain(what) for what in others if _doubt(card, what) is Doubt.SURE][:_MOST_NAMED]
    return f", with {listing(gains)}" if gains else ""


def _gain(what: Measure) -> str:
    return WORDS[what].fewer if what.worse > 0 else WORDS[what].more


def _price(found: TradeOffs) -> str:
    """Say what would have to be given up for a sure gain."""
    aim = found.aims[0]
    better = [one for one in found.trials if one.missed and _doubt(one, aim) is Doubt.SURE]
    if not better:
        return ""
    best = min(better, key=lambda one: (len(one.missed), aim.worse * one.figures[aim].value))
    faults = listing([fault(goal) for goal in found.limits if goal.measure in best.missed])
    return f"With {clipped(changes_name(best.changes), 12)} you get {_gain(aim)}, but {faults}."


def _fault_elsewhere(checks: Checks, tables: str) -> str:
    for label, trial in checks.cases.items():
        if trial and (failed := checks.failed(trial)):
            return f"But with {clipped(situation(label))} it brings {fault(failed[0])}."
    if checks.tables and checks.tables.failed:
        return f"At some {tables} it brings {fault(checks.tables.failed[0])}."
    return ""


def _assurance(checks: Checks, tables: str) -> str:
    if checks.tables and checks.tables.unsure:
        return f"That holds on average; some {tables} may see {fault(checks.tables.unsure[0])}."
    if checks.tables:
        return f"That holds across {tables}."
    tried = sum(trial is not None for trial in checks.cases.values())
    return f"Nothing speaks against it in {spelled(tried, 'other case')}." if tried else ""
