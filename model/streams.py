"""Keyed random streams (SplitMix64).

A stream is named by what it is for, never by the worker, batch or cell that uses it. So rows are
the same however work is split, any game can be played alone, and cells share their deals.
Stored runs replay through these functions: their output must never change.
"""

from enum import IntEnum

import numpy as np

from .native import Record, inline, jit
from .native.records import new_record, record

STREAM = record(state=np.uint64)
"""A stream is a record of this type, alone or as a field of a larger record."""

_STEP = np.uint64(0x9E3779B97F4A7C15)


class Purpose(IntEnum):
    SKILL = 0  # drawn parameters
    DEAL = 1  # deals, redeals and shuffles between rounds
    PLAY = 2  # timing, attention, ties, slips and hand shuffles
    GATHER = 3  # the order and the side up in which a deck is gathered


@inline
def mix(bits: np.uint64) -> np.uint64:
    """Scramble 64 bits, one to one. Also serves as a hash."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@jit
def open_stream(
    stream: Record, seed: int, purpose: int, game: int, round_: int, seat: int, replicate: int
) -> None:
    """Set `stream` to the start of the sequence with this key."""
    state = mix(np.uint64(seed) + _STEP)
    for part in (np.int64(purpose), np.int64(game), np.int64(round_), np.int64(seat)):
        state = mix((state ^ np.uint64(part)) + _STEP)
    stream["state"] = mix((state ^ np.uint64(replicate)) + _STEP)


def new_stream(
    seed: int, purpose: Purpose, game: int, round_: int = 0, seat: int = 0, replicate: int = 0
) -> Record:
    """Return a fresh stream with this key, for use from Python."""
    stream = new_record(STREAM)
    open_stream(stream, seed, int(purpose), game, round_, seat, replicate)
    return stream


@inline
def next_bits(stream: Record) -> np.uint64:
    """Draw 64 random bits."""
    stream["state"] += _STEP
    return mix(stream["state"])


@inline
def uniform(stream: Record) -> float:
    """Draw a number strictly between 0 and 1."""
    return (float(np.int64(next_bits(stream) >> np.uint64(12))) + 0.5) * 2.0**-52


@inline
def below(stream: Record, bound: int) -> int:
    """Draw a whole number from 0 to `bound - 1`. The bias is under `bound` in 2**32."""
    scaled = (next_bits(stream) >> np.uint64(32)) * np.uint64(bound)
    return int(np.int64(scaled >> np.uint64(32)))


@jit
def normal(stream: Record) -> float:
    """Draw a standard normal number (Box and Muller)."""
    return np.sqrt(-2.0 * np.log(uniform(stream))) * np.cos(2.0 * np.pi * uniform(stream))


@jit
def shuffle(stream: Record, cards: np.ndarray) -> None:
    """Put `cards` in a uniformly random order (Fisher and Yates)."""
    for last in range(len(cards) - 1, 0, -1):
        other = below(stream, last + 1)
        cards[last], cards[other] = cards[other], cards[last]


@jit
def first_uniforms(
    seed: int, purpose: int, games: np.ndarray, round_: int, seat: int, replicate: int
) -> np.ndarray:
    """Return the first uniform number of each game's stream."""
    streams = np.empty(len(games), STREAM)
    draws = np.empty(len(games))
    for index in range(len(games)):
        open_stream(streams[index], seed, purpose, games[index], round_, seat, replicate)
        draws[index] = uniform(streams[index])
    return draws
