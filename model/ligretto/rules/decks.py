"""A player's deck between rounds: gathering it, shuffling it, and how much order is left."""

import numpy as np

from ...native import Record, inline, int64, jit
from ...native.records import record
from ...streams import Purpose, below, open_stream, uniform
from ..shuffles import Method, mix_uniformly, shuffle_once
from ..terms import MOST_CARDS, Part, Stage
from .state import OPENING_ROUND

_PARTS = len(Part)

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
        times, counts = shuffle.times, shuffle.up_to - shuffle.times + 1
        if counts > 1:
            times += below(table.deal, counts)
        for _ in range(times):
            if shuffle.method == Method.UNIFORM:
                _shuffle_sorted_deck(table)
            else:
                shuffle_once(table, shuffle)
            step += 1
            _note(table, seat, stages, int64(Stage.SHUFFLED.value), step)
    _take_deck(table, seat)


@jit
def reorder_deck(table: Record, seat: Record, order: np.ndarray, stages: np.ndarray) -> None:
    """Shuffle the player's unshuffled deck by an order of its positions that was made elsewhere."""
    for position in range(table.rules.deck):
        table.gathered[position], table.order[position] = seat.deck[position], order[position]
    _note(table, seat, stages, int64(Stage.SHUFFLED.value), int64(1))
    _take_deck(table, seat)


@jit
def gather(table: Record, seat: Record) -> None:
    """Put the player's cards together in `table.gathered`, top first."""
    deck, count, rules = table.gathered, int64(0), table.rules
    upside_down = _choose_how_to_gather(table, seat)
    for index in range(_PARTS):
        part = table.order[index]
        if part == Part.LAID:
            for number in range(table.pile_count):
                pile = table.piles[number]
                for value in range(1, pile.top + 1):
                    if pile.laid_by[value] == seat.number:
                        deck[count] = rules.sorted_deck[pile.colour * rules.values + value - 1]
                        count += 1
        elif part == Part.HAND:
            count = _append(deck, count, seat.hand[: seat.turned])
            count = _append(deck, count, seat.hand[seat.unturned : seat.hand_end])
        elif part == Part.ROW:
            for place in range(1, seat.traits.row + 1):
                count = _append(deck, count, seat.beneath[place][: seat.depth[place]])
                if seat.face_up[place]:
                    deck[count] = seat.face_up[place]
                    count += 1
        else:
            count = _append(deck, count, seat.deck[seat.stack_top : seat.stack_end])
    if upside_down:
        for top in range(count // 2):
            deck[top], deck[count - 1 - top] = deck[count - 1 - top], deck[top]
    for position in range(count):
        table.order[position] = position


@jit
def _choose_how_to_gather(table: Record, seat: Record) -> bool:
    """Put this round's order of parts in `table.order`. Return whether the deck is turned over."""
    stream, purpose = table.gathering, int64(Purpose.GATHER.value)
    key = table.game, table.round, seat.number, table.deal_replicate
    open_stream(stream, table.seed, purpose, *key)
    upside_down = uniform(stream) < seat.traits.upside_down
    for index in range(_PARTS):
        table.order[index] = seat.traits.gather[index]
    if seat.traits.any_order:
        mix_uniformly(stream, table.order, int64(_PARTS))
    return upside_down


@jit
def _append(deck: np.ndarray, count: int, cards: np.ndarray) -> int:
    for index in range(len(cards)):
        deck[count + index] = cards[index]
    return count + len(cards)


@jit
def _sort(table: Record) -> None:
    for position in range(table.rules.deck):
        table.gathered[position] = table.rules.sorted_deck[position]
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
