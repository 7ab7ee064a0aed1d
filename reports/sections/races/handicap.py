"""A plan for a fair table, as a card that a family can follow."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ....analysis.general.break_even import NEAR_EVEN
from ....analysis.races.handicap import Seat
from ....analysis.races.handicap.table import Handicap
from ...document import Section, Table
from ...labels import does
from ...words import capital, count, listing, percent, rate, sentences

_MARGIN = f"within {100 * NEAR_EVEN:.0f} wins in 100"
_QUARTERS = {0.25: "¼", 0.5: "½", 0.75: "¾"}


@dataclass(frozen=True)
class Card:
    seats: Sequence[Seat]
    given: Sequence[Handicap]
    """What each player had before."""
    usual: Handicap
    """What the table's rules give."""
    fair: bool
    sure: bool
    title: str
    unit: str
    target: float | None
    lengths: tuple[float, float]
    """Rounds a game, without the plan and with it."""
    floor: float | None = None
    penalties: Mapping[str, float] = field(default_factory=dict)
    """Of the players who have their own, which the plan counts on."""

    @property
    def changed(self) -> bool:
        return list(map(_handicap, self.seats)) != list(self.given)

    @property
    def games(self) -> str:
        """`rounds`, `matches to 75`, `matches of 5 rounds`"""
        if self.unit == "rounds":
            return self.unit
        if self.target:
            return f"matches to {self.target:,g}"
        return f"matches of {self.lengths[1]:.0f} rounds"


def sections(card: Card, warnings: Sequence[str]) -> list[Section]:
    seats = zip(card.seats, card.given, strict=True)
    rows = [[seat.name, _instructions(card, seat, given)] for seat, given in seats]
    follow = Table("The card", ["Player", "In every round"], rows)
    rows = [[one.name, rate(one.before, 0), rate(one.share_interval)] for one in card.seats]
    shares = Table(f"Shares of {card.games}", ["Player", "Wins now", "With the plan"], rows)
    return [
        Section("How can this table be made fair?", _answer(card), [follow], "", warnings, follow),
        Section("How was that checked?", _check(card), [shares], headline=shares),
    ]


def _handicap(seat: Seat) -> Handicap:
    return Handicap(seat.stack, seat.row, seat.turn, seat.bonus)


def _answer(card: Card) -> str:
    even = 1 / len(card.seats)
    low, high = (percent(pick(seat.share for seat in card.seats), 0) for pick in (min, max))
    wins = f"wins {low if low == high else f'{low} to {high}'} of {card.games}"
    names = [seat.name for seat in card.seats]
    if not card.fair:
        worst = max(card.seats, key=lambda seat: abs(seat.share - even))
        return (
            f"No plan that we found {'comes' if card.sure else 'seems to come'} {_MARGIN} of an "
            f"even share. With the nearest, on the card below, {does(worst.name, 'win', names)} "
            f"{percent(worst.share, 0)} of {card.games}, where {percent(even, 0)} would be even."
        )
    doubt = "" if card.sure else f"That is probably {_MARGIN} of an even share, but not surely."
    if not card.changed:
        return sentences(f"It is fair as it is: everyone {wins}.", doubt)
    least = min(card.seats, key=lambda seat: seat.before.value)
    now = percent(least.before.value, 0) if least.before.value >= 0.005 else "under 1%"
    return sentences(
        f"Follow the card below, and everyone {wins}.",
        f"Without it, {does(least.name, 'win', names)} {now}.",
        doubt or "Real players differ from simulated ones, so try it and keep score.",
    )


def _check(card: Card) -> str:
    before, after = (round(length) for length in card.lengths)
    length = f"A match lasts about {count(after, 'round')}"
    length += f" with it, and {before} without." if before != after else "."
    return sentences(
        f"The plan was played in {card.seats[0].share_interval.n:,} fresh {card.unit} of simulated "
        f"{card.title}, which had no part in choosing it.",
        length if card.target else "",
    )


def _instructions(card: Card, seat: Seat, given: Handicap) -> str:
    """Only what departs from the table's rules."""
    told, usual = [], card.usual
    if seat.stack != usual.stack:
        told.append(f"deal a stack of {seat.stack} instead of {usual.stack}")
    if seat.row != usual.row:
        told.append(f"lay out a row of {seat.row} instead of {usual.row}")
    if seat.turn != usual.turn:
        told.append(f"turn {count(seat.turn, 'card')} at a time instead of {usual.turn}")
    if seat.name in card.penalties:
        told.append(f"still lose {card.penalties[seat.name]:g} for each card left")
    if bonus := abs(seat.bonus):
        told.append(f"{'add' if seat.bonus > 0 else 'take off'} {_points(bonus)}{_in_turn(bonus)}")
    floor = "" if card.floor is None else f"Only then raise a lower score to {card.floor:g}."
    return sentences(
        f"{capital(listing(told) or 'play as usual')}.",
        floor if bonus else "",
        "" if given in (usual, _handicap(seat)) else "Drop your old handicap.",
    )


def _in_turn(points: float) -> str:
    """Whole points that keep a total within half a point of what the fraction would make it."""
    if points % 1 not in _QUARTERS:
        return ""
    totals = [int(points * rounds + 0.5) for rounds in range(3 if points % 1 == 0.5 else 5)]
    return f" (or {listing([f'{new - old:,}' for old, new in pairwise(totals)])} in turn)"


def _points(points: float) -> str:
    """`2½ points`"""
    whole, part = divmod(points, 1)
    amount = f"{whole:,.0f}".lstrip("0") + _QUARTERS[part] if part in _QUARTERS else f"{points:,g}"
    return f"{amount} point{'s' * (points not in (1, *_QUARTERS))}"
