import numpy as np
import pytest
from scipy.special import expit

from cardluck.analysis.general.win_rate import Standing
from cardluck.analysis.races.opening_row import THIN, effect_of_cards, effect_of_sums


def test_the_map_recovers_a_game_of_differences(made_up, rng):
    effect = effect_of_sums(made_up.dealt(rng, 300_000))
    truth = expit(made_up.ROW_SLOPE * (effect.sums - effect.sums[:, None]))
    assert np.abs(effect.chances - truth)[effect.seen >= THIN].max() < 0.02
    assert effect.chances + effect.chances.T == pytest.approx(1)
    assert effect.seen[0, -1] < THIN < effect.seen[17, 17]
    assert effect.change.standing == Standing.LEVEL


def test_a_game_of_ratios_is_not_one_of_differences(made_up, rng):
    rows = made_up.dealt(rng, 20_000)
    strength = (rng.gumbel(size=len(rows)) - 2 * np.log(rows["row_sum"].to_numpy())).reshape(-1, 2)
    win = (strength == strength.max(axis=1, keepdims=True)).ravel()
    assert effect_of_sums(rows.assign(win=win)).change.standing == Standing.ABOVE


def test_a_larger_table(made_up, rng):
    effect = effect_of_sums(made_up.dealt(rng, 20_000, players=4))
    lead = made_up.ROW_SLOPE * (effect.middle.other - effect.middle.own)
    assert effect.middle.chance.value == pytest.approx(expit(lead - np.log(3)), abs=0.02)


@pytest.mark.parametrize("lead", [-1.0, 1.5])
def test_the_first_players_strength_is_no_part_of_a_rows_worth(made_up, rng, lead):
    rows = made_up.dealt(rng, 20_000, players=3)
    odds = lead * (rows["player"] == "a") - made_up.ROW_SLOPE * rows["row_sum"]
    strength = (odds.to_numpy() + rng.gumbel(size=len(rows))).reshape(-1, 3)
    rows["win"] = (strength == strength.max(axis=1, keepdims=True)).ravel().astype(float)
    middle = effect_of_sums(rows).middle
    even_match = expit(made_up.ROW_SLOPE * (middle.other - middle.own) - np.log(2))
    assert middle.chance.value == pytest.approx(even_match, abs=0.02)
    assert middle.chance.high - middle.chance.low < 0.04
    [(best, worst)] = effect_of_cards(rows, [27]).rows.values()
    assert [best.fitted.value, worst.fitted.value] == pytest.approx([1 / 3] * 2, abs=0.05)


def test_the_worst_row_is_the_one_with_most_repeats(made_up, rng):
    cards = effect_of_cards(made_up.dealt(rng, 30_000, repeat_cost=0.3), [25, 5])
    [(best, worst)] = cards.rows.values()  # there is only one row of 5
    assert sum(best.values) == sum(worst.values) == 25
    assert len(set(best.values)) == 5
    assert len(set(worst.values)) <= 2
    assert worst.fitted.high < 0.5 < best.fitted.low
    assert not best.observed.excludes(best.fitted.value)
