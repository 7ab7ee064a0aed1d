"""How good a play looks: a weighted count of what a good player notices. Higher is better.

The weights were fitted by self-play under the default rules. They only order and choose among
plays, so no verdict depends on them.
"""

from ...native import Record, inline, jit
from ...native.bits import count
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


@jit
def heuristic(layout: Record, before: Record, after: Record, unknown: int) -> float:
    """Judge the play from `before` to `after`, knowing nothing of where `unknown` cards lie."""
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
        _gain(layout, before, after.card)
        # Progress, and room that is kept for later.
        + 2.5 * count(after.home)
        + 4.4 * count(after.stock)
        + 12.1 * count(heads & layout.feet)
        - 5.0 * count(built & KINGS)
        # What can be played next.
        + 7.1 * count(covering & (fitting | next_up & uncovered))
        + 3.7 * count(drawn & next_up)
        + 4.8 * count(drawn & fitting)
        + 6.3 * count(drawn & fitting & wanted)
        - 1.5 * count(drawn & wanted)
        - 2.0 * count(after.stock & next_up & ~drawn)
        - 4.9 * (after.waste > 0)
        # Cards whose twin has taken their place.
        - 5.4 * count(crowded_out & unknown)
        + 2.0 * count(crowded_out & covering)
        - 4.3 * count(crowded_out & (unknown | covering) & ~parent_to_come)
        # What the face-down cards will need.
        - 6.0 * a_guess * count(unknown & next_up)
        + 3.7 * a_guess * count(unknown & children(after.stock) & ~fitting)
    )


@inline
def _gain(layout: Record, before: Record, card: int) -> float:
    """Favour turning a card of a deep pile, and late stock cards, which shift few others."""
    if before.heads >> card & 1 and layout.covers[card]:
        return 11.0 + 4.7 * layout.covers[card]
    if before.stock >> card & 1:
        return 0.35 * count(before.stock & layout.earlier[card])
    return 0.0
