"""A player's deck between rounds: gathering it, shuffling it, and how much order is left."""

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.records import record
from ..shuffles import Method, mix_uniformly, shuffle_once
from ..terms import COLOUR_STEP, MOST_CARDS, MOST_SETS, ONE_SET, Part, Stage
from .state import OPENING_ROUND

_SORTED_DECK = np.array(ONE_SET * MOST_SETS, np.uint8)

DECK_STAGE = record(
    game="i8", round="i2", player="i1", stage="i1", step="i2", cards=("u1", MOST_CARDS)
)


@jit
def prepare_deck(table: Record, seat: Record, shuffles: np.ndarray, stages: np.ndarray) -> None:
    """Gather and shuffle the player's deck. If `stages` has any room, note each stage there."""
    if table.round == OPENING_ROUND:
        _shuffle_sorted_deck(table)
        _take_deck(table, seat)
        return
    step = int64(0)
    if len(stages):
        _sort(table)
        _note(table, seat, stages, int64(Stage.FRESH.value), step)
    if seat.traits.gathers:
        gather(table, seat)
        _note(table, seat, stages, int64(Stage.GATHERED.value), step)
    for index in range(len(shuffles)):
        shuffle = shuffles[index]
        for _ in range(shuffle.times):
            if shuffle.method == Method.UNIFORM:
                _shuffle_sorted_deck(table)
            else:
                shuffle_once(table, shuffle)
            step += 1
            _note(table, seat, stages, int64(Stage.SHUFFLED.value), step)
    _take_deck(table, seat)


@jit
def gather(table: Record, seat: Record) -> None:
    """Put the player's cards together in `table.gathered`, top first."""
    deck, count = table.gathered, int64(0)
    for part in table.rules.gather:
        if part == Part.LAID:
            for number in range(table.pile_count):
                pile = table.piles[number]
                for value in range(1, pile.top + 1):
                    if pile.laid_by[value] == seat.number:
                        deck[count] = COLOUR_STEP * pile.colour + value
                        count += 1
        elif part == Part.HAND:
            count = _append(deck, count, seat.hand[: seat.turned])
            count = _append(deck, count, seat.hand[seat.unturned : seat.hand_end])
        elif part == Part.ROW:
            count = _append(deck, count, seat.face_up[1 : table.rules.row + 1])
        else:
            count = _append(deck, count, seat.deck[seat.stack_top : seat.stack_end])
    if table.rules.upside_down:
        for top in range(count // 2):
            deck[top], deck[count - 1 - top] = deck[count - 1 - top], deck[top]
    for position in range(count):
        table.order[position] = position


@jit
def _append(deck: np.ndarray, count: int, cards: np.ndarray) -> int:
    for index in range(len(cards)):
        deck[count + index] = cards[index]
    return count + len(cards)


@jit
def _sort(table: Record) -> None:
    for position in range(table.rules.deck):
        table.gathered[position] = _SORTED_DECK[position]
        table.order[position] = position


@jit
def _shuffle_sorted_deck(table: Record) -> None:
    _sort(table)
    mix_uniformly(table.deal, table.order, table.rules.deck)


@jit
def _take_deck(table: Record, seat: Record) -> None:
    """Hand the shuffled deck to its player, and measure its order."""
    count, new_position = table.rules.deck, table.spare
    for position in range(count):
        seat.deck[position] = table.gathered[table.order[position]]
        new_position[table.order[position]] = position
    rising_sequences, neighbours = 1, 0
    for position in range(count - 1):
        rising_sequences += new_position[position + 1] < new_position[position]
        neighbours += abs(np.int16(seat.deck[position + 1]) - np.int16(seat.deck[position])) == 1
    seat.rising_sequences, seat.neighbours = rising_sequences, neighbours


@inline
def _note(table: Record, seat: Record, stages: np.ndarray, stage: int, step: int) -> None:
    if len(stages):
        note = stages[table.stages_written]
        table.stages_written += 1
        note.game, note.round, note.player = table.game, table.round, seat.number
        note.stage, note.step = stage, step
        for position in range(table.rules.deck):
            note.cards[position] = table.gathered[table.order[position]]
