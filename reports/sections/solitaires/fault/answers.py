"""What the analysis of lost solitaire deals found, in sentences."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .....analysis.core.doubt import doubt_about
from .....analysis.core.intervals import Estimate
from .....analysis.solitaires.fault import Fault
from .....analysis.solitaires.ladder import Blame, Hidden, Standing
from .....analysis.solitaires.winnability import MANY_UNKNOWN
from ....labels import does, person, whose
from ....words import (
    MOST_WORDS,
    brief,
    capital,
    count,
    hedged,
    listing,
    rounded,
    sentences,
    share,
    within,
)
from ..ladder import NO_EXPERT, SOLVERS_EDGE, VERDICTS, bounded, place, some

Topic = Literal["losses", "deals", "choices"]

_FEW_LOSSES = 30
_HINDSIGHT = "Hindsight counts as no fault, though a stronger player might win some."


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
    has_expert: bool = True
    """Whether an expert with its usual budget plays in the first setting."""

    @property
    def first(self) -> tuple[str, Fault]:
        return next(iter(self.settings.items()))

    @property
    def loser(self) -> str | None:
        """The player whose losses the answer is about."""
        losers = self.first[1].losers(self.player or "me")
        return self.focus(losers) if losers else None

    def focus(self, names: Sequence[str]) -> str:
        """Of players from the weakest to the best, return the one to speak of."""
        return next((name for name in (self.player, "me") if name and name in names), names[-1])


def on_losses(result: Faults) -> str:
    setting, found = result.first
    record = _on_record(result.record) if result.record else ""
    if (name := result.loser) is None:
        return brief(within(setting, "no player lost a deal, so we cannot tell."), record)
    unknown, blame = found.players[name].kinds.unknown, found.blame(name)
    if unknown.value > 0.5 and blame in (Blame.UNCLEAR, Blame.NOT_SHOWN):
        losses = f"{whose(name, found.players)} losses{f' with {setting}' * bool(setting)}"
        finding = f"We cannot tell: the solver left {some(unknown.value)} of {losses} undecided."
        return brief(sentences(finding, record), "Those may or may not have been winnable.")
    finding = f"{capital(VERDICTS[blame])}. {within(setting, _on_kinds(found, name))}"
    few = f"That rests on only {count(unknown.n, 'loss')}." * (unknown.n < _FEW_LOSSES)
    caveat = _overturns(result, name)
    if len(f"{finding} {record} {caveat}".split()) > MOST_WORDS:
        record = ""  # it has a table of its own
    return brief(sentences(finding, record), caveat, few)


def on_best(setting: str, found: Fault) -> str:
    """Tell the best player's losses, where the answer is about another's."""
    hidden = found.ladder.hidden is not Hidden.NOTHING
    hindsight = hidden and found.players[found.best].kinds.only_solver_won.value > 0
    return sentences(within(setting, _on_kinds(found, found.best)), _HINDSIGHT * hindsight)


def _on_kinds(found: Fault, name: str) -> str:
    """Tell the kinds of loss that a player had."""
    kinds, among = found.players[name].kinds, found.players
    rest = {
        f"could be won by {SOLVERS_EDGE[found.ladder.hidden]}": kinds.only_solver_won,
        "are undecided": kinds.unknown,
        "were hopeless": kinds.hopeless,
    }
    parts = [(some(kind.value), what) for what, kind in rest.items() if kind.value]
    if name == found.best:
        (first, what), *others = parts
        return (
            listing([f"{first} of {whose(name, among)} losses {what}", *map(" ".join, others)])
            + "."
        )
    told = listing([*map(" ".join, parts)])
    saved = f"{person(found.best, among)} won {some(kinds.best_won.value)} of the deals"
    return f"{saved} that {person(name, among)} lost{f'; {told}' * bool(told)}."


def _overturns(result: Faults, name: str) -> str:
    """Say what keeps the best player from being a fair test, or name a setting that differs."""
    (_, found), *others = result.settings.items()
    player, blame = found.players[name], found.blame(name)
    hidden = found.ladder.hidden is not Hidden.NOTHING
    if hidden and blame is Blame.NOT_SHOWN and player.kinds.best_won.value:
        return "But neither is clearly the better player, so those wins may be luck."
    if hidden and not result.has_expert and player.kinds.only_solver_won.value:
        return NO_EXPERT
    own = player.winnable.span
    apart = [
        (
            abs(there.span.value - own.value),
            f"With {setting}, {bounded(there.rest)} were hopeless.",
        )
        for setting, other in others
        if name in other.players
        and (there := other.players[name].winnable).least.n
        and (there.span.low > own.high or there.span.high < own.low)
    ]
    if apart:
        return max(apart)[1]
    if not hidden:
        return "Nothing is hidden, so any winnable loss counts." * bool(own.value)
    if name == found.best and player.kinds.only_solver_won.value:
        return _HINDSIGHT
    return ""


def _on_record(record: Record) -> str:
    winning = f"Winning {record.won:,} of {record.wins.n:,}"
    if record.standing.beyond_winnable:
        return f"{winning} is more than these rules allow."
    return f"{winning} puts a person {place(record.standing)}."


def on_deals(result: Faults) -> str:
    """Where something is hidden, a deal that only the solver wins is not put down to choices."""
    setting, found = result.first
    kinds, hidden = found.deciders, found.ladder.hidden
    split = f"{bounded(found.hopeless)} of the deals are hopeless"
    if hidden is Hidden.NOTHING:
        split += f", and choices decide {bounded(found.choices_decide)}."
    else:
        split += (
            f", and only the solver, {SOLVERS_EDGE[hidden]}, won another "
            f"{share(kinds.only_solver_wins.value)}. "
            f"On {share(kinds.some_win.value)}, some of these players win and some lose."
        )
    if kinds.unknown.value > MANY_UNKNOWN:
        return brief(
            within(setting, split), f"The solver left {share(kinds.unknown.value)} undecided."
        )
    return brief(within(setting, split), _weighed(found))


def _weighed(found: Fault) -> str:
    """Say whether the deal or the player matters more, only if all populations agree."""
    leads = [split.lead for split in found.variations.values()]
    if not leads:
        return ""
    if len({lead.value > 0 for lead in leads}) > 1:
        return "Whether the deal matters more than the player depends on who plays."
    claim = f"the deal matters {'more' if leads[0].value > 0 else 'less'} than who plays it"
    return hedged(f"among these players {claim}", min(map(doubt_about, leads)))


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
