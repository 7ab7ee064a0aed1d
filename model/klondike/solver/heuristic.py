"""How good a play looks: a weighted count of what a good player notices. Higher is better.

`tools/fit_klondike_heuristic.py` fits the weights. They only order and choose among plays, so no
verdict depends on them.
"""

from ...native import Record, inline, jit
from ...native.bits import count
from ...native.records import constants
from ...solitaire.cardsets import (
    KINGS,
    children,
    children_of_pairs,
    first_parents,
    next_home,
    outnumber,
    twins,
    with_twins,
)
from .position import empty_piles, within_reach
from .weights import WEIGHTS

_WEIGHTS = constants(WEIGHTS)


@jit
def heuristic(layout: Record, before: Record, after: Record, unknown: int) -> float:
    """Judge the play from `before` to `after`, knowing nothing of where `unknown` cards lie."""
    weight = _WEIGHTS[0]
    heads, built = after.heads & ~unknown, after.built & ~unknown
    covering = heads & ~layout.feet
    uncovered = outnumber(heads | built, first_parents(built))
    fitting = children_of_pairs(uncovered) | (KINGS if empty_piles(after) else 0)
    next_up = next_home(after.home)
    wanted = with_twins(first_parents(covering & ~fitting))
    drawn = within_reach(layout, after, next_up | fitting | wanted)
    crowded_out = twins(built) & ~fitting & ~KINGS
    parent_to_come = children(after.stock | unknown)
    a_guess = 8 / (count(unknown) + 4)  # one of fewer unknown cards is likelier to be turned next
    return (
        _gain(weight, layout, before, after.card)
        # Progress, and room that is kept for later.
        + weight.home * count(after.home)
        + weight.in_stock * count(after.stock)
        + weight.lone_head * count(heads & layout.feet)
        + weight.king_placed * count(built & KINGS)
        # What can be played next.
        + weight.head_playable * count(covering & (fitting | next_up & uncovered))
        + weight.drawn_up * count(drawn & next_up)
        + weight.drawn_fitting * count(drawn & fitting)
        + weight.drawn_fitting_wanted * count(drawn & fitting & wanted)
        + weight.drawn_wanted * count(drawn & wanted)
        + weight.up_out_of_reach * count(after.stock & next_up & ~drawn)
        + weight.within_packet * (after.waste > 0)
        # Cards whose twin has taken their place.
        + weight.crowded_out_unknown * count(crowded_out & unknown)
        + weight.crowded_out_head * count(crowded_out & covering)
        + weight.crowded_out_for_good * count(crowded_out & (unknown | covering) & ~parent_to_come)
        # What the face-down cards will need.
        + weight.unknown_next_up * a_guess * count(unknown & next_up)
        + weight.unknown_with_parent_in_stock
        * a_guess
        * count(unknown & children(after.stock) & ~fitting)
    )


@inline
def _gain(weight: Record, layout: Record, before: Record, card: int) -> float:
    """Favour turning a card of a deep pile, and late stock cards, which shift few others."""
    if before.heads >> card & 1 and layout.covers[card]:
        return weight.card_turned + weight.card_beneath * layout.covers[card]
    if before.stock >> card & 1:
        return weight.earlier_in_stock * count(before.stock & layout.earlier[card])
    return 0.0
