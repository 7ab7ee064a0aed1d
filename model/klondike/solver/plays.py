"""The plays from a position. A play moves one card for good, with whatever that takes.

It first turns the stock to the card, or brings *props* to the piles to make room for it: cards from
the foundations and, where the stock is free, from there. A prop that is brought sooner than it is
needed only takes up room, so no win is lost by bringing each at the last moment.
"""

import numpy as np

from ...native import Record, inline, jit
from ...native.bits import count, lowest
from ...native.records import copy
from ...solitaire.cardsets import (
    CLUBS,
    EVERY_CARD,
    KINGS,
    children_of_pairs,
    first_parents,
    next_home,
    other_colour,
    outnumber,
    twins,
    whole_suit,
    with_twins,
)
from .position import (
    empty_piles,
    has_redeals_enough,
    open_pairs,
    raise_built,
    take_from_stock,
    take_head,
    within_reach,
)

_SPARE = 4


@jit
def add_plays(layout: Record, at: Record, out: np.ndarray, end: int) -> int:
    """Write the position after each play to `out`, from index `end`. Return the new end."""
    rising, crossing = _worth_playing(layout, at)
    while rising | crossing and not is_full(out, end):
        goes_up = rising != 0
        card = lowest(rising if goes_up else crossing)
        bit, start = 1 << card, end
        if goes_up:
            rising ^= bit
            room, kept = with_twins(bit & ~at.stock), whole_suit(card)
        else:
            crossing ^= bit
            room, kept = with_twins(first_parents(bit)), 0
        copy(out[start], at)
        out[start].props = 0
        end = _make_room(layout, room, kept, out, start) if room & ~open_pairs(at) else start + 1
        for index in range(start, end):
            _play(layout, out[index], card, goes_up)
    return end


@inline
def is_full(out: np.ndarray, end: int) -> bool:
    """Whether `add_plays` may have left plays out for lack of space."""
    return end + _SPARE >= len(out)


@inline
def _worth_playing(layout: Record, at: Record) -> tuple[int, int]:
    """Return the cards that may be able to go up, and those that may go onto a pile."""
    face_up, uncovered, empty = at.heads | at.built, open_pairs(at), empty_piles(at)
    next_up, safe = next_home(at.home), _safe_home(at.home)
    forced = safe & (face_up & uncovered | _taken_at_no_loss(layout, at, safe))
    if forced:
        return forced & -forced, 0

    props = (at.home if layout.worry_back else 0) | (at.stock if layout.free_stock else 0)
    fitting, propped = children_of_pairs(uncovered) | (KINGS if empty else 0), 0
    while fitting & props & ~propped:
        propped = with_twins(fitting & props)
        fitting |= children_of_pairs(propped)

    if layout.free_stock:
        # A stock card waits at no cost, so it goes up only when the card above it follows.
        drawn, rising = 0, next_up
        while rising & at.stock:
            rising = rising & ~at.stock | (rising & at.stock) << 4 & EVERY_CARD
    else:
        drawn, rising = within_reach(layout, at, next_up | fitting | KINGS), next_up
    rising &= drawn | face_up & (uncovered | propped)

    # Emptying a pile takes up room elsewhere, so it can wait until a king lacks a pile.
    kings = KINGS & (at.heads | drawn | props)
    heads = at.heads if count(kings) > empty else at.heads & ~layout.feet
    crossing = (heads | drawn) & fitting & ~safe
    if layout.worry_back:  # a card that goes up can still come down to where it would have gone
        crossing &= ~(next_up & (drawn | uncovered))
    return rising, crossing


@inline
def _safe_home(home: int) -> int:
    """Return those of the next cards that can go up at no loss.

    Such a card is at most two ranks above both foundations of the other colour, and three above
    its twin's. Whatever could be built on it can go up instead, and so can whatever could be built
    on that, so no win needs it in a pile.
    """
    two_up, three_up = home << 8 | 0xFF, home << 12 | 0xFFF
    return next_home(home) & other_colour(two_up & twins(two_up)) & twins(three_up)


@inline
def _taken_at_no_loss(layout: Record, at: Record, cards: int) -> int:
    """Return those of `cards` whose leaving the stock puts no other card out of reach.

    The last card shifts no others, and can be had without giving up a place within a packet.
    """
    cards &= at.stock
    if layout.free_stock:
        return cards
    while cards and at.waste == 0 and has_redeals_enough(at):
        if at.left >> layout.place[lowest(cards)] == 1:
            return cards & -cards
        cards &= cards - 1
    return 0


@jit
def _make_room(layout: Record, pair: int, kept: int, out: np.ndarray, start: int) -> int:
    """Replace `out[start]` by every least way to uncover one of `pair`. Return their end.

    Each prop needs room in its turn, and brings the cards above it off its foundation. No card of
    `kept` leaves a foundation.
    """
    index, end = start, start + 1
    while index < end:
        way = out[index]
        crowded = outnumber(first_parents(way.built), way.heads | way.built)
        crowded |= pair & ~open_pairs(way)
        if empty_piles(way) >= 0:
            if not crowded:
                index += 1
                continue
            sources = way.home & ~kept if layout.worry_back else 0
            sources |= way.stock if layout.free_stock else 0
            props = with_twins(crowded & -crowded) & sources
            while props:
                if is_full(out, end - 1):
                    return end  # whoever asked will see that `out` is full
                copy(out[end], way)
                _bring(layout, out[end], lowest(props))
                end += 1
                props &= props - 1
        end -= 1
        copy(out[index], out[end])
    return end


@inline
def _bring(layout: Record, at: Record, card: int) -> None:
    brought = 1 << card
    if brought & at.stock:
        take_from_stock(layout, at, card)
    else:
        brought = at.home & CLUBS << card
        at.home ^= brought
    at.built |= brought
    at.props |= brought


@inline
def _play(layout: Record, at: Record, card: int, goes_up: bool) -> None:
    bit = 1 << card
    moved = (bit | bit - 1) & whole_suit(card) & ~at.home if goes_up else bit
    drawn = moved & at.stock
    while drawn:
        take_from_stock(layout, at, lowest(drawn))
        drawn &= drawn - 1
    if bit & at.heads:
        take_head(layout, at, card)
    if goes_up:
        at.built &= ~bit
        at.home |= moved
    else:
        at.built |= bit
    at.card, at.went_up = card, goes_up
    at.depth += 1
    raise_built(layout, at)
