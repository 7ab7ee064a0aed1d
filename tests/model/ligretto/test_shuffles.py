import itertools
import json
import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from cardluck.model.ligretto import shuffles
from cardluck.model.streams import Purpose, new_stream

EXACT = json.loads((Path(__file__).parents[2] / "data" / "riffle-exact.json").read_text())
FROZEN = {"speed": 1e-9}  # such rounds end at once, and leave only the deal to look at


def applied(shuffle, cards, *options, stream=None):
    old = np.array(cards, np.uint8)
    new = np.empty_like(old)
    shuffle(*(() if stream is None else (stream,)), old, new, len(old), *options)
    return tuple(new.tolist())


def tally(shuffle, size, *options, draws=6000):
    stream = new_stream(1, Purpose.DEAL, 0)
    return Counter(applied(shuffle, range(size), *options, stream=stream) for _ in range(draws))


def assert_distributed(counts, chances):
    possible = [order for order, chance in chances.items() if chance]
    assert counts.keys() <= set(possible)
    expected = [chances[order] * counts.total() for order in possible]
    assert stats.chisquare([counts[order] for order in possible], expected).pvalue > 0.001


def rising_sequences(order):
    return 1 + int((np.diff(np.argsort(order)) < 0).sum())


@pytest.mark.parametrize(("cards", "out", "in_"), [(40, 12, 20), (52, 8, 52), (80, 39, 54)])
def test_faros_restore_the_deck(cards, out, in_):
    start = tuple(range(cards))
    for in_shuffle, period in ((False, out), (True, in_)):
        deck, repeats = applied(shuffles.faro, start, in_shuffle), 1
        assert (deck[0] == 0) != in_shuffle
        while deck != start:
            deck, repeats = applied(shuffles.faro, deck, in_shuffle), repeats + 1
        assert repeats == period


def test_a_riffle_has_bayer_and_diaconis_chances():
    chances = {
        order: math.comb(2 + 5 - rising_sequences(order), 5) / 2**5
        for order in itertools.permutations(range(5))
    }
    assert_distributed(tally(shuffles.riffle, 5, 1.0), chances)


@pytest.mark.parametrize(("sets", "times"), [(1, 2), (1, 4), (1, 7), (2, 5), (2, 8)])
def test_riffled_decks_have_the_exact_mean_of_rising_sequences(play, sets, times):
    riffler = FROZEN | {"shuffle": {"method": "riffle", "times": times}}
    found = play(4000, [riffler] * 2, rules={"sets": sets})["rising_sequences"]
    exact = EXACT[str(40 * sets)][str(times)]["mean_rising_sequences"]
    assert found.mean() == pytest.approx(exact, abs=max(4 * found.sem(), 0.001))


def test_clump_sets_how_often_a_riffle_changes_hands():
    def changes(clump):
        decks = tally(shuffles.riffle, 40, clump, draws=200).elements()
        return np.mean([(np.diff(deck) != 1).sum() for deck in decks])

    assert changes(0.0) > changes(0.3) > changes(1.0) > changes(5.0)
    assert changes(1.0) == pytest.approx(20, abs=1)


def test_a_uniform_mix_makes_every_order_equally_likely():
    stream, counts = new_stream(1, Purpose.DEAL, 0), Counter()
    for _ in range(12_000):
        cards = np.arange(7, dtype=np.uint8)
        shuffles.mix_uniformly(stream, cards, 6)  # five swaps, so two draws
        counts[tuple(cards.tolist())] += 1
    assert_distributed(counts, {(*o, 6): 1 / 720 for o in itertools.permutations(range(6))})


def test_an_overhand_shuffle_reverses_packets():
    cut, kept = 1 / 4, 3 / 4
    chances = {(0, 1, 2): kept**2, (1, 2, 0): cut * kept, (2, 0, 1): cut * kept, (2, 1, 0): cut**2}
    assert_distributed(tally(shuffles.overhand, 3, 4.0), chances)


def test_a_cut_anywhere_takes_every_gap_equally_often():
    chances = {(*range(above, 5), *range(above)): 1 / 4 for above in range(1, 5)}
    assert_distributed(tally(shuffles.cut, 5, True), chances)


def test_a_faro_of_an_odd_deck_keeps_every_card():
    assert applied(shuffles.faro, range(5), False) == (0, 3, 1, 4, 2)
    assert applied(shuffles.faro, range(5), True) == (2, 0, 3, 1, 4)


def test_the_largest_deck_is_mixed_uniformly():
    stream, places = new_stream(1, Purpose.DEAL, 0), Counter()
    for _ in range(5200):
        order = np.arange(260, dtype=np.uint16)
        shuffles.mix_uniformly(stream, order, 260)
        places[order[-1]] += 1
    assert stats.chisquare([places[card] for card in range(260)]).pvalue > 0.001


def test_a_cut_is_binomial():
    chances = {(0, 1, 2): 2 / 8, (1, 2, 0): 3 / 8, (2, 0, 1): 3 / 8}
    assert_distributed(tally(shuffles.cut, 3, False), chances)


def test_piles_are_dealt_face_down_and_stacked():
    assert applied(shuffles.pile, range(8), 3) == (6, 3, 0, 7, 4, 1, 5, 2)
    assert applied(shuffles.pile, range(3), 1) == (2, 1, 0)
    assert applied(shuffles.pile, range(3), 200) == (0, 1, 2)


def decks_of(rows):
    cards = list(zip(rows["colour"], rows["value"], strict=True))
    return [cards[start : start + 40] for start in range(0, len(cards), 40)]


def test_a_list_of_shuffles_is_applied_in_turn_and_recorded(play):
    steps = [{"method": "faro", "times": 2}, {"method": "none"}, {"method": "pile", "piles": 1}]
    tables = play(1, [{"shuffle": steps}, {}], record=["decks"], table=None)
    rows, result = tables["decks"].query("player == 'a'"), tables["results"].iloc[0]
    assert list(rows["stage"][::40]) == ["fresh", "gathered", *["shuffled"] * 3]
    assert list(rows["step"][::40]) == [0, 0, 1, 2, 3]
    fresh, gathered, once, twice, dealt = decks_of(rows)
    assert fresh[:11] == [*(("red", value) for value in range(1, 11)), ("yellow", 1)]
    assert sorted(gathered) == sorted(fresh)
    assert (once[::2], twice[::2], dealt) == (gathered[:20], once[:20], twice[::-1])
    assert [result[f"row_{slot + 1}"] for slot in range(5)] == [value for _, value in dealt[:5]]
    assert result["stack_ones"] == sum(value == 1 for _, value in dealt[5:15])
    pairs = itertools.pairwise(dealt)
    assert result["neighbours"] == sum(a[0] == b[0] and abs(a[1] - b[1]) == 1 for a, b in pairs)
    assert result["rising_sequences"] == rising_sequences([gathered.index(c) for c in dealt])


@pytest.mark.parametrize("method", ["uniform", "riffle", "overhand"])
def test_no_times_is_no_shuffle(play, method):
    none = play(20, [{"shuffle": {"method": "none"}}, {}])
    assert play(20, [{"shuffle": {"method": method, "times": 0}}, {}]).equals(none)


def test_the_order_of_the_deal_is_a_rule(play):
    rules = {"deal": ["hand", "stack", "row"]}
    tables = play(1, rules=rules, record=["decks"], table=None)
    dealt, result = decks_of(tables["decks"].query("player == 'a'"))[-1], tables["results"].iloc[0]
    assert [result[f"row_{slot + 1}"] for slot in range(5)] == [value for _, value in dealt[35:]]
    assert result["stack_ones"] == sum(value == 1 for _, value in dealt[25:35])
