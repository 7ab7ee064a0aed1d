"""Everything about a game in play, as one structured record that compiled code gets by reference.

A *place* is where a player can see a card of their own: the stack's top, then the row's slots
from 1, then the hand.
"""

from ...native.records import record
from ...streams import STREAM
from ..settings import TIMED_ACTIONS
from ..terms import (
    CARD_NUMBERS,
    COLOURS,
    LONGEST_ROW,
    MOST_CARDS,
    MOST_PLAYERS,
    MOST_SETS,
    MOST_VALUES,
    Part,
    Phase,
)

STACK_PLACE = 0
HAND_PLACE = LONGEST_ROW + 1
PLACES = HAND_PLACE + 1
BUILD_FROM = PLACES
"""A look's choice is a place to lay from, or this plus a place to build from."""
NOWHERE = -1
IN_PLAY = -1
"""In place of an ending."""
OPENING_ROUND = -1
"""The number of the unrecorded round that gives bad shufflers a deck to gather."""

USUAL_TURN = 3
QUANTILE_BITS = 11
QUANTILES = 1 << QUANTILE_BITS

_PILES_OF_A_COLOUR = MOST_PLAYERS * MOST_SETS
_PILES = len(COLOURS) * _PILES_OF_A_COLOUR
_SHUFFLED = ("u2", MOST_CARDS + USUAL_TURN)
"""One type for all that is shuffled, as numba compiles anew for each. A turn may overshoot."""

TRAITS = record(
    medians=("f8", (len(TIMED_ACTIONS), len(Phase))),  # in microseconds, at the player's speed
    jitter="f8",
    row_attention="u8",  # a card is noticed if 64 random bits are at most this
    hand_attention="u8",
    build_attention="u8",
    search="f8",  # as the medians
    stack="i8",
    row="i8",
    turn="i8",
    penalty="i8",
    bonus="i8",
    hold_back="i8",
    delay="i8",
    builds="i8",
    play_on="i8",
    upside_down="f8",  # a chance
    gather=("u1", len(Part)),
    any_order="?",
    gathers="?",  # whether the last round has any effect on the deck
)
"""What a player is like in one game."""

SHUFFLE = record(
    method="i8",
    times="i8",
    up_to="i8",
    clump="f8",
    packet="f8",
    piles="i8",
    in_shuffle="?",
    anywhere="?",
)

SEAT = record(
    number="i8",
    traits=TRAITS,
    spread="u1",  # which of the table's spreads is that of this player's jitter
    rank="u1",  # seats act in this order at one moment
    play=STREAM,
    # What the player is doing.
    step="u1",  # for the compiled engine only
    action="u1",
    luck="u8",  # decides what is noticed at the next look
    phases=("i8", len(Phase)),  # microseconds that each phase of the present action takes
    next_phases=("i8", (len(TIMED_ACTIONS), len(Phase))),  # likewise, for each kind's next action
    next_bits=("u8", len(TIMED_ACTIONS)),  # from which those were drawn
    place="u1",
    card="u1",
    pile="u1",  # counted among the piles of its colour
    target="u1",  # the place that a build goes to
    waits_until="i8",
    # The player's cards.
    face_up=("u1", PLACES),
    depth=("u1", PLACES),  # how many cards lie beneath the top of a row pile
    shown="i8",  # the set of cards on top of the row and of a playable stack
    copies_shown=("u1", CARD_NUMBERS),
    row_builds="i8",  # the set of cards that could be built from the row or the stack
    hand_builds="i8",  # and of those that would be built as the hand card
    stack_top="u2",  # the stack is deck[stack_top:stack_end]
    stack_end="u2",
    turned="u2",  # the hand is hand[:turned], face up, and then hand[unturned:hand_end]
    unturned="u2",
    hand_end="u2",
    hand=_SHUFFLED,
    deck=("u1", MOST_CARDS),
    # Passes through the hand.
    moves_before_pass="u2",
    quiet_passes="i8",  # in a row, with no move made and none overlooked
    owes_shuffle="?",
    moves_first_card="?",  # in place of that shuffle, as the hand is picked up
    # What is stored.
    intercepted="i8",
    opening_row=("u1", LONGEST_ROW),
    stack_ones="i8",
    rising_sequences="i8",
    neighbours="i8",
    laid="i8",
    built="i8",
    points="i8",
    total="i8",
    win="f8",
    game_win="f8",
    beneath=("u1", (PLACES, MOST_VALUES)),  # each row pile's covered cards, bottom first
)

RULES = record(
    players="i8",
    deck="i8",
    values="i8",
    shuffle_every_pass="?",
    never_shuffle="?",
    move_piles="?",
    stack_top_playable="?",
    deal=("u1", Part.LAID.value),
    per_card="i8",
    per_cleared="i8",
    out_bonus="i8",
    penalty_cap="i8",
    floor="i8",
    target="i8",  # 0 if there is none
    most_rounds="i8",
    # The cards.
    ones="i8",
    colour=("u1", CARD_NUMBERS),
    value=("u1", CARD_NUMBERS),
    takes=("i8", CARD_NUMBERS),  # the set of cards that may be built on each
    goes_on=("i8", CARD_NUMBERS),  # and of those on which each may be built
    sorted_deck=("u1", MOST_CARDS),
)

LANDING = record(time="i8", seat="u1", card="u1", place="u1", pile="u2")

PILE = record(colour="u1", top="u1", laid_by=("u1", MOST_VALUES + 1))

TABLE = record(
    rules=RULES,
    # Which round this is.
    seed="i8",
    deal_replicate="i8",
    play_replicate="i8",
    first_game="i8",
    last_game="i8",
    first_round="i8",
    game="i8",
    round="i8",
    game_over="?",
    game_ending="i1",
    # The round so far.
    now="i8",
    deadline="i8",  # the time limit, or when a player who plays on will call
    playing_on="?",
    ending="i1",
    queue=("i8", MOST_PLAYERS),  # for the compiled engine only
    fitting="i8",  # the set of cards that fit
    reachable="i8",  # the set of cards in any hand, or on top of a row pile or a playable stack
    copies=("u1", CARD_NUMBERS),  # how many of each card are reachable
    # Sets of piles. Bit k stands for the k-th oldest pile of the card's colour.
    piles_for=("i8", CARD_NUMBERS),
    held=("i8", len(COLOURS)),  # for the compiled engine only
    piles_of_colour=("u1", len(COLOURS)),
    pile_number=("u2", (len(COLOURS), _PILES_OF_A_COLOUR)),
    pile_count="u2",
    finished_piles="u2",
    landed="u2",
    # Stalls. A move is a lay or a build. The flags tell of the time since the last move or stall.
    moves="u2",
    last_move="i8",
    idle="i8",  # a set of seats
    saw_fit="?",
    passed_over_fit="?",
    stalled="?",  # since the last move
    stalls="i8",
    stalls_missed="i8",
    stalls_buried="i8",
    first_stall="i8",
    seats=(SEAT, MOST_PLAYERS),
    piles=(PILE, _PILES),
    landings=(LANDING, MOST_PLAYERS * MOST_CARDS),
    spread_jitter=("f8", MOST_PLAYERS),
    spreads=("f8", (MOST_PLAYERS, QUANTILES)),
    # Room for one deck while it is shuffled. A shuffle reorders positions in the gathered deck.
    deal=STREAM,
    gathering=STREAM,
    gathered=("u1", MOST_CARDS),
    order=_SHUFFLED,
    spare=_SHUFFLED,
    # How much of each output buffer is filled.
    results_written="i8",
    landings_written="i8",
    stages_written="i8",
)
