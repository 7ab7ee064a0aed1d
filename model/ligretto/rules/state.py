"""Everything about a game in play, as one structured record that compiled code gets by reference.

A *place* is where a player can see a card of their own: the stack's top, then the row's slots
from 1, then the hand.
"""

from ...native.records import record
from ...streams import STREAM
from ..settings import TIMED_ACTIONS
from ..terms import COLOUR_STEP, COLOURS, MOST_CARDS, MOST_PLAYERS, MOST_SETS, VALUES, Part, Phase

STACK_PLACE = 0
HAND_PLACE = MOST_CARDS
NOWHERE = -1
IN_PLAY = -1
"""In place of an ending."""
OPENING_ROUND = -1
"""The number of the unrecorded round that gives bad shufflers a deck to gather."""

TURNED_AT_ONCE = 3
QUANTILE_BITS = 11
QUANTILES = 1 << QUANTILE_BITS

_CARD_NUMBERS = len(COLOURS) * COLOUR_STEP
_PILES_OF_A_COLOUR = MOST_PLAYERS * MOST_SETS
_PILES = len(COLOURS) * _PILES_OF_A_COLOUR

TRAITS = record(
    medians=("f8", (len(TIMED_ACTIONS), len(Phase))),  # in microseconds, at the player's speed
    jitter="f8",
    row_attention="u8",  # a card is noticed if 64 random bits are at most this
    hand_attention="u8",
    stack="i8",
    hold_back="i8",
    delay="i8",
    gathers="?",  # whether the last round has any effect on the deck
)
"""What a player is like in one game."""

SHUFFLE = record(method="i8", times="i8", in_shuffle="?", clump="f8", packet="f8", piles="i8")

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
    place="u1",
    card="u1",
    pile="u1",  # counted among the piles of its colour
    waits_until="i8",
    # The player's cards.
    face_up=("u1", MOST_CARDS + 1),  # by place
    shown="i8",  # the set of cards in the row and on a playable stack top
    stack_top="u1",  # the stack is deck[stack_top:stack_end]
    stack_end="u1",
    turned="u1",  # the hand is hand[:turned], face up, and then hand[unturned:hand_end]
    unturned="u1",
    hand_end="u1",
    hand=("u1", MOST_CARDS + TURNED_AT_ONCE),
    deck=("u1", MOST_CARDS),
    # Passes through the hand.
    landed_before_pass="u2",
    quiet_passes="i8",  # in a row, with no card landing and none overlooked
    owes_shuffle="?",
    # What is stored.
    intercepted="i8",
    opening_row=("u1", MOST_CARDS),
    stack_ones="i8",
    rising_sequences="i8",
    neighbours="i8",
    laid="i8",
    points="i8",
    total="i8",
    win="f8",
    game_win="f8",
)

RULES = record(
    players="i8",
    deck="i8",
    row="i8",
    shuffle_every_pass="?",
    stack_top_playable="?",
    deal=("u1", Part.LAID.value),
    gather=("u1", len(Part)),
    upside_down="?",
    per_card="i8",
    penalty="i8",
    out_bonus="i8",
    penalty_cap="i8",
    floor="i8",
    target="i8",  # 0 if there is none
    most_rounds="i8",
)

LANDING = record(time="i8", seat="u1", card="u1", place="u1", pile="u1")

PILE = record(colour="u1", top="u1", laid_by=("u1", VALUES + 1))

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
    ending="i1",
    queue=("i8", MOST_PLAYERS),  # for the compiled engine only
    fitting="i8",  # the set of cards that fit
    reachable="i8",  # the set of cards in any row or hand, or on a playable stack top
    copies=("u1", _CARD_NUMBERS),  # how many of each card are reachable
    # Sets of piles. Bit k stands for the k-th oldest pile of the card's colour.
    piles_for=("i8", _CARD_NUMBERS),
    held=("i8", len(COLOURS)),  # for the compiled engine only
    piles_of_colour=("u1", len(COLOURS)),
    pile_number=("u1", (len(COLOURS), _PILES_OF_A_COLOUR)),
    pile_count="u1",
    landed="u2",
    last_landing="i8",
    # Stalls. The flags tell what has happened since the last landing or stall.
    idle="i8",  # a set of seats
    saw_fit="?",
    passed_over_fit="?",
    stalled="?",  # since the last landing
    stalls="i8",
    stalls_missed="i8",
    stalls_buried="i8",
    first_stall="i8",
    seats=(SEAT, MOST_PLAYERS),
    piles=(PILE, _PILES),
    landings=(LANDING, _PILES * VALUES),
    spread_jitter=("f8", MOST_PLAYERS),
    spreads=("f8", (MOST_PLAYERS, QUANTILES)),
    # Room for one deck while it is shuffled. A shuffle reorders positions in the gathered deck.
    deal=STREAM,
    gathered=("u1", MOST_CARDS),
    order=("u1", MOST_CARDS),
    spare=("u1", MOST_CARDS),
    # How much of each output buffer is filled.
    results_written="i8",
    landings_written="i8",
    stages_written="i8",
)
