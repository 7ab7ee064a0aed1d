import numpy as np
import pytest
from scipy.stats import chisquare

from cardluck.model.solitaire.dealing import LAST_DEAL, deal_game, numbered_deals, random_deals


def test_every_card_is_as_likely_in_every_place():
    deals = random_deals(1, 0, 5200, 0)
    assert (np.sort(deals) == np.arange(52)).all()
    counts = [np.bincount(place, minlength=52) for place in deals.T]
    assert chisquare(np.ravel(counts), ddof=51).pvalue > 0.001


def test_a_deal_depends_on_seed_game_and_replicate_alone():
    assert (deal_game(3, 7).deal == random_deals(3, 5, 4, 0)[2]).all()
    dealt = [deal_game(*key) for key in [(3, 7), (4, 7), (3, 8), (3, 7, 1)]]
    assert len({each.deal.tobytes() for each in dealt}) == 4
    assert len({each.redeals for each in dealt}) == 4


def test_numbered_deals_are_microsofts(reference):
    for number, deal, _ in reference("freecell-numbered"):
        fallen = numbered_deals(number, 1)[0]
        assert (np.concatenate([fallen[column::8] for column in range(8)]) == deal).all()


@pytest.mark.parametrize("first", [2**31 - 1, 2**32 - 1, LAST_DEAL - 1])
def test_high_numbers_give_whole_decks_of_their_own(first):
    deals = numbered_deals(first, 2)
    assert (np.sort(deals) == np.arange(52)).all()
    assert (deals[1] != deals[0]).any()
    assert (deals[1] != numbered_deals((first + 1) % 2**31, 1)).any()
