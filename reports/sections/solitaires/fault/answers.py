"""What the analysis of lost solitaire deals found, in sentences."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from .....analysis.core.intervals import Estimate
from .....analysis.solitaires.fault import Fault
from .....analysis.solitaires.ladder import Standing
from ....words import amount, count, listing, rate
from ..ladder import MOST_NAMED, bounds, within

Topic = Literal["losses", "deals", "choices"]

_MANY_LOSSES = 20
_SURE = 0.975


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

    def opening(self, sentence: str) -> str:
        """Name the first setting, unless the answer on losses, which comes first, has done so."""
        return within(self.first[0] if self.about else "", sentence)

    def weakest_and_focus(self, names: Collection[str]) -> tuple[str, str]:
        """Of players from the weakest to the best, return the first and the one to speak of."""
        ranked = list(names)
        return ranked[0], self.player if self.player and self.player in names else ranked[-1]


def on_losses(result: Faults) -> list[str]:
    label, found = result.first
    losers = {name: p.winnable for name, p in found.players.items() if p.winnable.least.n}
    if not losers:
        deals = count(found.deciders.all_win.n, "deal")
        return [within(label, f"no player lost any of {deals}, so we cannot tell.")]
    # A player with a handful of losses says little, so the answer rests on the others.
    telling = {name: share for name, share in losers.items() if share.least.n >= _MANY_LOSSES}
    losers = {
        n: share for n, share in losers.items() if n in (telling or losers) or n == result.player
    }
    weakest, best = result.weakest_and_focus(losers)
    losses = count(losers[best].least.n, "deal")
    clause = f"of the {losses} that “{best}” lost, {bounds(losers[best])} could have been won"
    if weakest != best:
        clause += f"; for “{weakest}” the share is {bounds(losers[weakest])}"
    spans = [share.span for share in losers.values()]
    sentences = [f"{_mostly(spans)} {within(label, clause)}."]
    elsewhere = [
        f"{bounds(other.players[best].winnable)} with {setting}"
        for setting, other in list(result.settings.items())[1:MOST_NAMED]
        if best in other.players and other.players[best].winnable.least.n
    ]
    if elsewhere:
        sentences.append(f"For “{best}” it is {'; '.join(elsewhere)}.")
    return sentences


def _mostly(spans: list[Estimate]) -> str:
    """Sum up the players' shares of winnable losses."""
    above, below = [span.low > 0.5 for span in spans], [span.high < 0.5 for span in spans]
    if all(above):
        return "Most lost deals could have been won."
    if all(below):
        return "Most lost deals were hopeless."
    if any(above) and any(below):
        return "It depends on the player."
    if any(above) or any(below):
        kind = "could have been won" if any(above) else "were hopeless"
        return f"For some players most lost deals {kind}; for the others we cannot tell."
    return "We cannot tell whether most lost deals could have been won."


def on_deals(result: Faults) -> list[str]:
    _, found = result.first
    kinds = found.deciders
    clause = (
        f"choices decide {bounds(found.choices_decide)} of {count(kinds.all_win.n, 'deal')}, while "
        f"{rate(kinds.none_can_win)} are hopeless and every player wins {rate(kinds.all_win)}."
    )
    sentences = [result.opening(clause)]
    if kinds.only_solver_wins.value:
        sentences.append(
            f"The first figure includes the {rate(kinds.only_solver_wins)} won only by the solver, "
            "which knows every card and can take moves back."
        )
    if found.variation:
        deal, player = found.variation.deal, found.variation.player
        verdict = "we cannot tell whether the deal matters more than who plays it"
        if deal.low > player.high:
            verdict = "the deal matters more than who plays it"
        elif player.low > deal.high:
            verdict = "who plays matters more than the deal"
        sentences.append(
            f"Among these players {verdict}: the deal explains {rate(deal)} of the variation in "
            f"results and the player {rate(player)}; the rest is how one player's choices happen "
            "to suit one deal."
        )
    return sentences


def on_choices(result: Faults) -> list[str]:
    _, found = result.first
    names = result.weakest_and_focus(found.players)
    weakest, best = (found.players[name] for name in names)
    if not math.isfinite(best.choices.high):
        return ["From one deal we cannot tell how many real choices a game has."]
    clause = (
        f"in a game, “{names[-1]}” meets {amount(best.choices)} real choices among "
        f"{amount(best.moves)} moves"
    )
    if weakest is not best:
        clause += f"; “{names[0]}” meets {amount(weakest.choices)}"
    return [
        result.opening(f"{clause}."),
        "A real choice is a position with more than one sensible move.",
    ]


def on_record(record: Record) -> str:
    standing = record.standing
    below = [rung.player for rung in standing.rungs if rung.p_above > _SURE]
    above = [rung.player for rung in standing.rungs if rung.p_above < 1 - _SURE]
    alike = [rung.player for rung in standing.rungs if rung.player not in below + above]
    places = {
        "is better than": below[-1:],
        "cannot be told from": alike,
        "is worse than": above[:1],
    }
    clauses = [
        f"{words} that of {listing([f'“{name}”' for name in names[:MOST_NAMED]], 'or')}"
        for words, names in places.items()
        if names
    ]
    sentence = (
        f"A person's record of {count(record.won, 'win')} in {count(record.wins.n, 'game')}, "
        f"{rate(record.wins)}, {listing(clauses)}"
    )
    if standing.beyond_winnable:
        return f"{sentence}; it is more than these rules allow."
    if standing.fault is None:
        return f"{sentence}."
    return f"{sentence}; {rate(standing.fault, 0)} of that person's losses could have been won."
