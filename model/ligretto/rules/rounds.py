"""What comes before and after the play of a round: games, decks, the order of seats, and rows."""

import numpy as np

from ...game import Column
from ...native import Record, int64, jit
from ...native.records import copy, record
from ...streams import Purpose, next_bits, open_stream
from ..columns import KEYS, RECORDS, ROUND
from ..terms import POINT, SECOND, Action, Part
from .dealing import deal
from .decks import prepare_deck
from .scoring import score_round
from .state import HAND_PLACE, OPENING_ROUND, STACK_PLACE
from .timing import draw_ahead, prepare_spread


def _row_type(columns: dict[str, Column]) -> np.dtype:
    """Make a record of these columns. With the widest first, it needs no padding."""
    fields = {name: np.dtype(column.dtype) for name, column in columns.items()}
    return record(**dict(sorted(fields.items(), key=lambda field: -field[1].itemsize)))


RESULT = _row_type(KEYS | ROUND)
"""Its `game_win` and `game_ending` are as if this round were the game's last."""
LANDING_ROW = _row_type(KEYS | RECORDS["landings"])

BUFFERED_ROWS = 1 << 12
"""Each buffer holds this many rows, and a round's more. So they stay in the processor's cache."""
_MOST_COUNTED = np.iinfo(np.int32).max


@jit
def has_work(table: Record) -> bool:
    """Whether a round is left to play, and the buffers have room for it."""
    games_left = not table.game_over or table.game < table.last_game
    written = max(table.results_written, table.landings_written, table.stages_written)
    return games_left and written <= BUFFERED_ROWS


@jit
def open_round(table: Record, traits: np.ndarray, shuffles: np.ndarray, stages: np.ndarray) -> None:
    """Go on to the next round, or the next game, and deal.

    `traits` and `shuffles` have an entry for each game of the batch, or one for all.
    """
    table.round += 1
    if table.game_over:
        table.game += 1
    index = table.game - table.first_game
    if table.game_over:
        _open_game(table, traits[min(index, len(traits) - 1)])
    own_shuffles = shuffles[min(index, len(shuffles) - 1)]
    key = table.game, table.round
    deals, plays = int64(Purpose.DEAL.value), int64(Purpose.PLAY.value)
    for number in range(table.rules.players):
        seat = table.seats[number]
        open_stream(table.deal, table.seed, deals, *key, number, table.deal_replicate)
        open_stream(seat.play, table.seed, plays, *key, number, table.play_replicate)
        prepare_deck(table, seat, own_shuffles[number], stages)
        # Builds come last, and take no draw from a player who makes none.
        for action in range(Action.BUILD.value + (seat.traits.builds != 0)):
            draw_ahead(table, seat, action)
    _draw_ranks(table)
    deal(table)


@jit
def _open_game(table: Record, traits: np.ndarray) -> None:
    table.game_over, table.round = False, table.first_round
    for number in range(table.rules.players):
        seat = table.seats[number]
        copy(seat.traits, traits[number])
        seat.total = 0
        prepare_spread(table, seat)


@jit
def _draw_ranks(table: Record) -> None:
    for number in range(table.rules.players):
        seat = table.seats[number]
        seat.luck, seat.rank, seat.action = next_bits(seat.play), 0, Action.WAIT.value
        for earlier in range(number):
            other = table.seats[earlier]
            first = seat.luck < other.luck
            other.rank += first
            seat.rank += not first


@jit
def close_round(
    table: Record, results: np.ndarray, openings: np.ndarray, landings: np.ndarray
) -> None:
    """Score the round, and write its rows. An empty `landings` is not being recorded."""
    if table.round == OPENING_ROUND:
        return
    score_round(table)
    for number in range(table.rules.players):
        seat, row_sum = table.seats[number], 0
        for slot in range(len(openings)):
            value = table.rules.value[seat.opening_row[slot]] if slot < seat.traits.row else 0
            openings[slot, table.results_written] = value
            row_sum += value
        results[table.results_written].row_sum = row_sum
        _write_result(table, seat, results[table.results_written])
        table.results_written += 1
    if len(landings):
        for index in range(table.landed):
            _write_landing(table, table.landings[index], landings[table.landings_written])
            table.landings_written += 1


@jit
def _write_result(table: Record, seat: Record, row: Record) -> None:
    row.game, row.round = table.game, table.round
    row.player = row.seat = seat.number
    row.points, row.win, row.game_win = seat.points / POINT, seat.win, seat.game_win
    row.laid, row.stack_left = seat.laid, seat.stack_end - seat.stack_top
    row.built = seat.built
    row.went_out = seat.stack_end == seat.stack_top
    row.intercepted = min(seat.intercepted, _MOST_COUNTED)
    row.stack_ones, row.neighbours = seat.stack_ones, seat.neighbours
    row.rising_sequences = seat.rising_sequences
    row.duration, row.ending, row.game_ending = table.now / SECOND, table.ending, table.game_ending
    row.stalls = table.stalls
    row.stalls_missed, row.stalls_buried = table.stalls_missed, table.stalls_buried
    row.first_stall = table.first_stall / SECOND if table.stalls else np.nan


@jit
def _write_landing(table: Record, landing: Record, row: Record) -> None:
    row.game, row.round, row.player = table.game, table.round, landing.seat
    row.time, row.pile = landing.time / SECOND, landing.pile
    row.colour, row.value = table.rules.colour[landing.card], table.rules.value[landing.card]
    if landing.place == HAND_PLACE:
        row.source = Part.HAND.value
    else:
        row.source = Part.STACK.value if landing.place == STACK_PLACE else Part.ROW.value
