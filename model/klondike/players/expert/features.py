"""What the network is told of a position: a list of small patterns, each by its number.

A pattern says how a card lies, and how those lie that it waits for. None names a suit, and none
says where a face-down card is. After a change here, run `tools/fit_klondike_networks.py`.
"""

from enum import IntEnum
from math import prod
from typing import NamedTuple

import numpy as np

from ....cards import DECK, KING
from ....native import Record, inline, int64, jit
from ....native.bits import count, highest, holds, lowest_index
from ....native.records import record
from ....solitaire.cardsets import (
    EVERY_CARD,
    KINGS,
    children,
    children_of_pairs,
    first_parents,
    next_home,
    whole_suit,
    with_twins,
)
from ...rules import PILES, STOCK_SIZE
from ...solver.position import empty_piles, has_redeals_enough, open_pairs, within_reach

BLANK = 1 << 56
"""Among the `heads`, it stands for a card that is about to be turned."""


class Lie(IntEnum):
    HOME = 0
    BUILT = 1
    FOOT = 2  # a head with nothing under it
    SHALLOW = 3  # a head on one or two cards
    DEEP = 4
    DOWN = 5
    COMING = 6  # in the stock, and within `_foresee`
    STUCK = 7


class Wait(IntEnum):
    """What a card waits for. A king's parent is an empty pile."""

    NOTHING = 0  # it fits on a pile
    PLAYS = 1  # it could be played before any card is turned
    PARENT_IN_STOCK = 2
    PARENT_DOWN = 3
    FOUNDATION = 4  # no parent is to come
    EARLIER_PARENT = 5  # these two are told only of stock cards
    GOES_UP = 6


class _Kind(NamedTuple):
    """A kind of pattern has up to five traits, each a number below its size."""

    first: int
    sizes: tuple[int, ...]


_KINDS: list[_Kind] = []


def _kind(*sizes: int) -> _Kind:
    _KINDS.append(_Kind(sum(prod(kind.sizes) for kind in _KINDS), (*sizes, 1, 1, 1, 1)[:5]))
    return _KINDS[-1]


_PAIRS = len(Lie) * (len(Lie) + 1) // 2  # the ways for two twins to lie
_WAITS = Wait.FOUNDATION.value + 1
_NEEDS = 3  # a card is needed as a parent by none, by a face-down card, or by a head
_SLOTS = 4  # the top card of a packet, the one under it, a deeper one, or the last of the stock

_TWINS_AND_PARENTS = _kind(_PAIRS, _PAIRS + 3)
_TWINS_AND_RANK = _kind(_PAIRS, KING)
_WAY_HOME = _kind(len(Lie), _WAITS, 8, 3)
_HEAD = _kind(PILES, _WAITS, 4, 2)
_HEAD_AND_RANK = _kind(PILES, KING)
_REACH = _kind(_SLOTS, len(Wait), _NEEDS, 3, 3)
_COVER = _kind(_SLOTS, len(Wait), _NEEDS, len(Wait))
_ORDER = _kind(9, _NEEDS, 4, 3)
_TURNING = _kind(PILES, 8)
_RESERVE = _kind(4, 4, 11)
_DOWN = _kind(22, 4)
_STOCK = _kind(STOCK_SIZE + 1, 6)
_ROOM = _kind(4, 5)
_RULES = _kind(5, 4, 2)

PATTERNS = sum(prod(kind.sizes) for kind in _KINDS)
MOST_FEATURES = 2 * DECK + 2 * PILES + 3 * STOCK_SIZE + 6
FEATURES = record(patterns=(np.uint16, MOST_FEATURES), lies=(np.int64, DECK))


class _Sets(NamedTuple):
    uncovered: int
    fitting: int
    playable: int
    """As far as `_foresee` can tell."""
    with_parent_in_stock: int
    with_parent_down: int
    in_reach: int
    coming: int


@jit
def list_features(layout: Record, at: Record, out: Record) -> int:
    """Write the position's patterns to `out`, and count them."""
    down, uncovered, empty = at.down & EVERY_CARD, open_pairs(at) & EVERY_CARD, empty_piles(at)
    fitting = children_of_pairs(uncovered) | (KINGS if empty else 0)
    in_reach = within_reach(layout, at, at.stock)
    playable, coming = _foresee(layout, at, fitting, in_reach)
    with_parent_in_stock = children(at.stock) | (KINGS if at.heads & layout.feet else 0)
    sets = _Sets(
        uncovered, fitting, playable, with_parent_in_stock, children(down), in_reach, coming
    )
    end = _add_cards(layout, at, sets, out, int64(0))
    end = _add_twins(min(empty, 2), out, end)
    if not layout.free_stock:
        end = _add_stock(layout, at, sets, out, end)
    turning = layout.covers[at.card] if at.heads & BLANK else 0
    at_once, covering = fitting | next_home(at.home), at.heads & ~layout.feet
    ready, in_store = min(count(covering & at_once), 3), min(count(covering & playable), 3)
    tenths_playable = 10 * count(down & playable) // max(count(down), 1)
    redeals = 4 if has_redeals_enough(at) else min(at.redeals, 3)
    end = _add(out, end, _TURNING, turning, min(count(down & at_once), 7), 0, 0, 0)
    end = _add(out, end, _RESERVE, ready, in_store, tenths_playable, 0, 0)
    end = _add(out, end, _DOWN, count(down), in_store, 0, 0, 0)
    end = _add(out, end, _STOCK, count(at.stock), min(count(coming), 5), 0, 0, 0)
    end = _add(out, end, _ROOM, min(empty, 3), count(KINGS & ~at.built & ~at.home), 0, 0, 0)
    return _add(out, end, _RULES, redeals, min(_draw(layout), 4) - 1, layout.worry_back, 0, 0)


@inline
def _foresee(layout: Record, at: Record, fitting: int, in_reach: int) -> tuple[int, int]:
    """Return the cards that could be played before any is turned, and those that leave the stock.

    It is an optimist: no play takes up room, and any of the cards taken may be left instead.
    """
    home, coming, places = at.home, 0, 0
    face_up = (at.heads | at.built) & EVERY_CARD
    while True:
        before = home, fitting, coming
        home |= next_home(home) & (face_up | coming)
        playable = fitting | next_home(home) | home
        if playable & at.heads & layout.feet:
            fitting |= KINGS
        if layout.worry_back:
            fitting |= children(fitting & at.home & ~(at.home >> 4))
        cards = at.stock & playable & ~coming
        while cards:
            card = lowest_index(cards)
            cards &= cards - 1
            size = count(at.stock & layout.earlier[card]) + 1
            shifts = count(coming & layout.earlier[card])
            on_top = layout.packets & (2 << size) - (1 << size - shifts)
            if holds(in_reach, card) or on_top or holds(places, size + 1):
                coming, places = coming | 1 << card, places | 1 << size
        fitting |= children(coming & fitting)
        if before == (home, fitting, coming):
            return playable, coming


@inline
def _add_cards(layout: Record, at: Record, sets: _Sets, out: Record, end: int) -> int:
    """Note how each card lies, and what stands between it and its foundation."""
    for card in range(DECK):
        out.lies[card] = (
            Lie.BUILT.value * holds(at.built, card)
            + Lie.DOWN.value * holds(at.down, card)
            + Lie.STUCK.value * holds(at.stock, card)
            - holds(sets.coming, card)
        )
    heads = at.heads & EVERY_CARD
    while heads:
        card = lowest_index(heads)
        heads &= heads - 1
        covers, gap = layout.covers[card], min(count(_lower(at, card)), 3)
        out.lies[card] = Lie.FOOT.value + (covers > 0) + (covers > 2)
        end = _add(out, end, _HEAD, covers, _wait(sets, card), gap, holds(sets.uncovered, card), 0)
        end = _add(out, end, _HEAD_AND_RANK, covers, card >> 2, 0, 0, 0)
    cards = EVERY_CARD & ~at.home
    while cards:
        card = lowest_index(cards)
        cards &= cards - 1
        lower = _lower(at, card)
        gap, hidden = min(count(lower), 7), min(count(lower & at.down), 2)
        end = _add(out, end, _WAY_HOME, out.lies[card], _wait(sets, card), gap, hidden, 0)
    return end


@inline
def _add_twins(empty: int, out: Record, end: int) -> int:
    """Go down the ranks, with each pair of twins under the pair that it builds on."""
    red_parents = black_parents = _PAIRS + empty
    for rank in range(KING - 1, -1, -1):
        black = _pair(out.lies[4 * rank], out.lies[4 * rank + 3])
        red = _pair(out.lies[4 * rank + 1], out.lies[4 * rank + 2])
        if not black and not red:
            break
        end = _add(out, end, _TWINS_AND_PARENTS, black, red_parents, 0, 0, 0)
        end = _add(out, end, _TWINS_AND_PARENTS, red, black_parents, 0, 0, 0)
        end = _add(out, end, _TWINS_AND_RANK, black, rank, 0, 0, 0)
        end = _add(out, end, _TWINS_AND_RANK, red, rank, 0, 0, 0)
        red_parents, black_parents = red, black
    return end


@inline
def _add_stock(layout: Record, at: Record, sets: _Sets, out: Record, end: int) -> int:
    """Note for each stock card what it is good for, and what it would take to reach it."""
    next_up, covering = next_home(at.home), at.heads & EVERY_CARD & ~layout.feet
    for_heads = with_twins(first_parents(covering & ~sets.fitting))
    needed = for_heads | with_twins(first_parents(at.down & EVERY_CARD & ~sets.fitting))
    left, cover = int64(at.left), 0
    while left:  # from the last card to the first
        latest = highest(left)
        is_last = left == at.left
        left ^= 1 << latest
        card, place = layout.order[latest] & 63, count(left)
        earlier = at.stock & layout.earlier[card]
        tops = layout.packets >> place + 1
        slot = 3 if is_last else (~tops & 1) + (tops & 3 == 0)
        wait = _wait(sets, card)
        if wait == Wait.PARENT_IN_STOCK and holds(children(earlier), card):
            wait = Wait.EARLIER_PARENT.value
        if holds(next_up, card):
            wait = Wait.GOES_UP.value
        need, shifts = holds(needed, card) + holds(for_heads, card), count(sets.coming & earlier)
        gap = min(count(_lower(at, card)), 3)
        follows = holds(at.stock << 4, card) + holds(earlier << 4, card)
        reach = holds(sets.in_reach | sets.coming, card) + holds(sets.coming & ~sets.in_reach, card)
        end = _add(out, end, _REACH, slot, wait, need, reach, min(shifts, 2))
        end = _add(out, end, _COVER, slot, wait, need, cover, 0)
        end = _add(out, end, _ORDER, min(place, 6 + slot % 3), need, gap, follows, 0)
        cover = wait
    return end


@inline
def _wait(sets: _Sets, card: int) -> int:
    """Return one of the first five of `Wait`, without a branch for the processor to guess."""
    later = sets.playable | sets.with_parent_in_stock
    ever = later | sets.with_parent_down
    early = holds(sets.fitting, card) + holds(sets.playable, card)
    return Wait.FOUNDATION.value - early - holds(later, card) - holds(ever, card)


@inline
def _lower(at: Record, card: int) -> int:
    """Return the cards that must go up before this one."""
    return whole_suit(card) & (1 << card) - 1 & ~at.home


@inline
def _pair(one: int, other: int) -> int:
    high = max(one, other)
    return (high * (high + 1) >> 1) + min(one, other)


@inline
def _draw(layout: Record) -> int:
    return lowest_index(layout.packets - 1)


@inline
def _add(out: Record, end: int, kind: _Kind, a: int, b: int, c: int, d: int, e: int) -> int:
    _, bs, cs, ds, es = kind.sizes
    out.patterns[np.uint64(end)] = kind.first + (((a * bs + b) * cs + c) * ds + d) * es + e
    return end + 1
