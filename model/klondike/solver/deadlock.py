"""A quick proof that a position is lost, however much play is left in it. It relaxes the rules."""

from ...native import Record, inline, jit
from ...native.bits import highest, lowest
from ...solitaire.cardsets import KINGS, children_of_pairs, first_parents, next_home, outnumber
from .position import empty_piles, within_reach


@jit
def is_deadlocked(layout: Record, at: Record) -> bool:
    """Whether some card stays out of reach even in a game where no move ever does harm.

    In that game a card that is played takes up no room, and a pile once emptied stays empty. Only
    the cards built already keep their room, until they can go up. Each set below only grows, and
    holds every card that real play could get there, so a deadlock here is a real one.
    """
    home, shown, heads, down = at.home, at.heads | at.built, at.heads, at.down
    drawn, untouched = within_reach(layout, at, at.stock), at.stock
    pile_empty = empty_piles(at) > 0
    while down or drawn != at.stock:
        before = home, shown, heads, drawn
        uncovered = outnumber(shown, first_parents(at.built & ~home))
        pile_empty |= at.built & KINGS & home != 0
        fitting = children_of_pairs(uncovered) | (KINGS if pile_empty else 0)
        home |= next_home(home) & (drawn | shown & uncovered)
        shown |= fitting & drawn
        if layout.worry_back:
            shown |= fitting & at.home & ~((at.home & ~shown) >> 4)
        leaving = heads & (fitting | home)
        heads ^= leaving
        while leaving:
            turned = layout.under[lowest(leaving)]
            down, heads, shown = down ^ turned, heads | turned, shown | turned
            pile_empty |= not turned
            leaving &= leaving - 1
        # Taking a stock card shifts all later ones, and shows the one before it.
        while untouched & (home | shown):
            card = lowest(untouched & (home | shown))
            untouched &= layout.earlier[card]
            drawn |= at.stock & ~untouched | _card_before(layout, at, card)
        if before == (home, shown, heads, drawn):
            return True
    return False


@inline
def _card_before(layout: Record, at: Record, card: int) -> int:
    earlier = at.left & (1 << layout.place[card]) - 1
    return 1 << layout.order[highest(earlier)] if earlier else 0
