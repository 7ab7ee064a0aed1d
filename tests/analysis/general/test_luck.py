import pytest

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.general.luck import split_luck


def test_recovers_the_shares_of_an_additive_game(made_up, rng):
    split = split_luck(made_up.replicated(rng, 4000, {"skill": 5, "deal": 3, "play": 2}), "a")
    shares = [split.skill.value, split.deal.value, split.play.value]
    assert shares == pytest.approx([0.5, 0.3, 0.2], abs=0.02)
    assert all(share.high < 1e-9 for name, share in split.sources.items() if "×" in name)


@pytest.mark.parametrize("source", ["skill × deal", "deal × play", "skill × deal × play"])
def test_noise_is_not_taken_for_a_source(made_up, rng, source):
    split = split_luck(made_up.replicated(rng, 4000, {source: 1}), "a")
    shares = {name: share.value for name, share in split.sources.items()}
    assert shares == pytest.approx({name: float(name == source) for name in shares}, abs=0.03)


def test_equal_players_have_no_share(made_up, rng):
    rows = made_up.replicated(rng, 500, {"deal": 1, "play": 1})
    for some in (rows, rows[rows["skill"] == 0]):
        skill = split_luck(some, "a").skill
        assert skill.low == 0
        assert skill.high < 0.01


def test_a_lasting_lead_is_skill_only_among_rivals(made_up, rng):
    rows = made_up.replicated(rng, 2000, {"deal": 3})
    rows["points"] += rows["player"] == "a"
    assert split_luck(rows, "a").skill.value == pytest.approx(0.25, abs=0.02)
    assert split_luck(rows, "a", rivals=False).skill.value == pytest.approx(0)


def test_too_little(made_up, rng):
    for rows in (made_up.replicated(rng, 12, {"deal": 1}), made_up.replicated(rng, 50, {})):
        with pytest.raises(TooLittleData):
            split_luck(rows, "a")
