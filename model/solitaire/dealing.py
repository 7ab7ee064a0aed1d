"""Deals: those of a run, which only its seed and the game's number fix, and Microsoft's."""

from typing import NamedTuple

import numpy as np

from ..cards import DECK
from ..native import Record, jit
from ..streams import STREAM, Purpose, new_stream, open_stream, shuffle

LAST_DEAL = 2**33 - 1
"""Microsoft's numbers end at 2**31. FreeCell Pro continues them as far as this."""

IN_ORDER = np.arange(DECK, dtype=np.int8)
"""A deal for when any will do."""

_DEAL, _REDEALS = range(2)
"""The `round` in the keys of the deal streams."""


class Dealt(NamedTuple):
    deal: np.ndarray
    redeals: int


def deal_game(seed: int, game: int, replicate: int = 0) -> Dealt:
    redeals = new_stream(seed, Purpose.DEAL, game, _REDEALS, 0, replicate)
    return Dealt(random_deals(seed, game, 1, replicate)[0], stream_state(redeals))


def stream_state(stream: Record) -> int:
    """Return a state to start a stream from. It has 63 bits, so numba gives it one type."""
    return int(stream["state"]) >> 1


@jit
def random_deals(
    seed: int, first: int, count: int, replicate: int, round_: int = _DEAL
) -> np.ndarray:
    """Return the deals of `count` games from game `first`, a row each."""
    deals, streams = np.empty((count, DECK), np.int8), np.empty(1, STREAM)
    for row in range(count):
        stream = streams[0]  # inside the loop, which keeps the array alive
        open_stream(stream, seed, Purpose.DEAL.value, first + row, round_, 0, replicate)
        for card in range(DECK):
            deals[row, card] = card
        shuffle(stream, deals[row])
    return deals


@jit
def numbered_deals(first: int, count: int) -> np.ndarray:
    """Return `count` of Microsoft's deals from `first`, a row each, as the cards fall."""
    deals = np.empty((count, DECK), np.int8)
    deck = np.empty(DECK, np.int8)
    for row in range(count):
        number = first + row
        state = number
        for card in range(DECK):
            deck[card] = card
        for dealt in range(DECK):
            state = (state * 214013 + 2531011) & LAST_DEAL
            left = DECK - dealt
            place = _random_number(state, number) % left
            deals[row, dealt] = deck[place]
            deck[place] = deck[left - 1]
    return deals


@jit
def _random_number(state: int, number: int) -> int:
    """Microsoft's generator has 31 bits of state. Later deals read it in two further ways."""
    if number < 2**31:
        return (state >> 16) & 0x7FFF
    if number < 2**32:
        return (state >> 16) & 0x7FFF | 0x8000
    return ((state >> 16) & 0xFFFF) + 1
