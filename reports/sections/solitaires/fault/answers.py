"""What the analysis of lost solitaire deals found, in sentences."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .....analysis.core.doubt import Doubt, doubt_about
from .....analysis.core.intervals import Estimate
from .....analysis.solitaires.fault import Fault
from .....analysis.solitaires.ladder import Standing
from .....analysis.solitaires.winnability import MANY_UNKNOWN
from ....labels import does, whose
from ....words import brief, capital, hedged, rounded, sentences, share
from ..ladder import bounded, place, within

Topic = Literal["losses", "deals", "choices"]


@dataclass(frozen=True)
class Record:
    """A person's own games."""

    won: int
    wins: Estimate
    standing: Standing


@dataclass(frozen=True)
class Faults:
    settings: Mapping[str, Fault]
    left_out: Mapping[str, str]
    about: Topic | None = None
    player: str | None = None
    record: Record | None = None
    question: str | None = None

    @property
    def first(self) -> tuple[str, Fault]:
        return next(iter(self.settings.items()))

    def focus(self, names: Sequence[str]) -> str:
        """Of players from the weakest to the best, return the one to speak of."""
        return self.player if self.player and self.player in names else names[-1]


def on_losses(result: Faults) -> str:
    setting, found = result.first
    record = _on_record(result.record) if result.record else ""
    if not (losers := found.losers(result.player)):
        return brief(within(setting, "no player lost a deal, so we cannot tell."), record)
    name = result.focus(losers)
    winnable, doubt = found.players[name].winnable, found.players[name].doubt
    losses = f"{whose(name, found.players)} losses{f' with {setting}' * bool(setting)}"
    if winnable.unknown > MANY_UNKNOWN and winnable.least.value <= 0.5 <= winnable.most.value:
        finding = (
            f"We cannot tell: the solver left {share(winnable.unknown)} of {losses} undecided."
        )
        return brief(sentences(finding, record), "Those may or may not have been winnable.")
    if doubt is Doubt.OPEN:
        finding = (
            f"We cannot tell whether most of {losses} could have been won; "
            f"{bounded(winnable)} of those seen could."
        )
    elif winnable.least.value == 1:
        finding = hedged(f"all of {losses} could have been won", doubt)
    elif winnable.span.value > 0.5:
        finding = hedged(f"most of {losses} could have been won ({bounded(winnable)})", doubt)
    else:
        finding = hedged(f"most of {losses} were hopeless ({bounded(winnable.rest)})", doubt)
    return brief(sentences(finding, record), _overturns(result, name))


def _overturns(result: Faults, name: str) -> str:
    """Name the setting that differs most; or else say that a solver's win is no fair test."""
    (_, found), *others = result.settings.items()
    player = found.players[name]
    own = player.winnable.span
    apart = [
        (
            abs(there.span.value - own.value),
            f"With {setting}, {bounded(there)} of losses were winnable.",
        )
        for setting, other in others
        if name in other.players
        and (there := other.players[name].winnable).least.n
        and (there.span.low > own.high or there.span.high < own.low)
    ]
    if apart:
        return max(apart)[1]
    if own.value <= 0.5:
        return ""
    if len(found.players) > 1 and player.won_by_another.value < own.value / 2:
        others_won = share(player.won_by_another)
        return f"It takes a solver that knows every card: other players won only {others_won}."
    return "That is judged with every card known."


def _on_record(record: Record) -> str:
    winning = f"Winning {record.won:,} of {record.wins.n:,}"
    if record.standing.beyond_winnable:
        return f"{winning} is more than these rules allow."
    return f"{winning} puts a person {place(record.standing)}."


def on_deals(result: Faults) -> str:
    setting, found = result.first
    kinds, finding = found.deciders, ""
    if found.variation:
        lead = found.variation.lead
        claim = (
            f"the deal matters {'more' if lead.value > 0 else 'less'} than which of these "
            "players plays it"
        )
        finding = hedged(claim, doubt_about(lead))
    hopeless, decided = bounded(found.hopeless), bounded(found.choices_decide)
    split = f"{hopeless} of the deals are hopeless, and choices decide {decided}."
    caveat = ""
    if kinds.unknown.value > MANY_UNKNOWN:
        caveat = f"The solver left {share(kinds.unknown.value)} undecided."
    elif kinds.only_solver_wins.value:
        caveat = f"That includes {share(kinds.only_solver_wins)} won only by an all-seeing solver."
    return brief(sentences(finding, within(setting, split)), caveat)


def on_choices(result: Faults) -> str:
    setting, found = result.first
    names = [*found.players]
    name = result.focus(names)
    player = found.players[name]
    if not math.isfinite(player.choices.high):
        return "From one deal we cannot tell how many real choices a game has."
    meets = (
        f"{does(name, 'meet', names)} {rounded(player.choices, 'real choice')} in a game of "
        f"{rounded(player.moves, 'move')}."
    )
    weakest = f"{does(names[0], 'meet', names)} {rounded(found.players[names[0]].choices)}."
    return brief(
        within(setting, meets),
        "A real choice has more than one sensible move.",
        capital(weakest) * (name != names[0]),
    )
