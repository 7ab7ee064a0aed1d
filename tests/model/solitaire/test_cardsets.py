"""Each bit trick against the same thing said card by card."""

import random

import pytest

from cardluck.model.cards import builds_on, is_red, rank_of, suit_of
from cardluck.model.solitaire import cardsets

DECK = range(52)
PARENTS = [{base for base in DECK if builds_on(card, base)} for card in DECK]
TWIN = [
    next(o for o in DECK if o != c and (rank_of(o), is_red(o)) == (rank_of(c), is_red(c)))
    for c in DECK
]
SETS = [set(random.Random(size).sample(DECK, size)) for size in (0, 1, 5, 17, 26, 40, 50, 52)]


def bits(cards):
    return sum(1 << card for card in set(cards))


def test_a_card_has_two_parents_and_twins_have_them_the_other_way_round():
    for card in range(48):
        first, second = cardsets.parent(card, False), cardsets.parent(card, True)
        assert {first, second} == PARENTS[card]
        assert cardsets.parent(TWIN[card], False) == second


@pytest.mark.parametrize("cards", SETS, ids=lambda cards: str(len(cards)))
def test_parents_children_and_twins_of_a_set(cards):
    given, below_kings = bits(cards), cards - {48, 49, 50, 51}
    assert cardsets.twins(given) == bits(TWIN[card] for card in cards)
    assert cardsets.first_parents(given) == bits(cardsets.parent(c, False) for c in below_kings)
    assert cardsets.second_parents(given) == bits(cardsets.parent(c, True) for c in below_kings)
    children = bits(card for card in DECK if PARENTS[card] & cards)
    assert cardsets.children(given) == children
    assert cardsets.children_of_pairs(cardsets.with_twins(given)) == children
    needed = {base for card in set(DECK) - cards for base in PARENTS[card]}
    assert cardsets.childless(given) & cardsets.EVERY_CARD == bits(set(DECK) - needed)


def test_outnumbering_counts_by_pairs_of_twins():
    for ours in SETS:
        for theirs in SETS:
            more = (c for c in DECK if len(ours & {c, TWIN[c]}) > len(theirs & {c, TWIN[c]}))
            assert cardsets.outnumber(bits(ours), bits(theirs)) == bits(more)


def test_the_foundations_take_the_next_of_each_unfinished_suit():
    tops = (0, 1, 12, 13)
    home = bits(card for card in DECK if rank_of(card) <= tops[suit_of(card)])
    expected = bits(card for card in DECK if rank_of(card) == tops[suit_of(card)] + 1)
    assert cardsets.next_home(home) == expected
